"""osrlib's side of the same workloads, by its public API. It has the same functions as `ours`."""

import json
from functools import cache
from itertools import product

from osrlib import messages, persistence
from osrlib.core import alignment, character, events, rng, ruleset
from osrlib.crawl import adventure, commands, dungeon, party, session

from . import worlds

MOST_ROUNDS = 200
_SEEN = events.Visibility.PLAYER
_GEAR = ("sword", "leather")


@cache
def _grid(side):
    areas, edges = [], {}
    for column, row in product(range(side), repeat=2):
        name = f"Room {column} {row}"
        areas.append(dungeon.AreaSpec(id=name, name=name, description="Damp stone.", cells=[(column, row)]))
        for wall in ["west"] * bool(column) + ["north"] * bool(row):
            edges[f"{column},{row}:{wall}"] = dungeon.Edge(kind="open")
    quiet = dungeon.WanderingSpec(chance_in_six=0)
    floor = dungeon.LevelSpec(
        number=1, entrance=(0, 0), width=side, height=side, areas=areas, edges=edges, wandering=quiet
    )
    return adventure.Adventure(
        name="Grid",
        dungeons=[dungeon.DungeonSpec(id="grid", name="Grid", levels=[floor])],
        town=adventure.TownSpec(name="Town", travel_turns={"grid": 1}),
    )


def _party(seed):
    alike = {
        "class_id": "fighter",
        "alignment": alignment.Alignment.NEUTRAL,
        "purchases": [(gear, 1) for gear in _GEAR],
        "equip_ids": _GEAR,
        "ruleset": ruleset.Ruleset(),
        "stream": rng.RngStreams(master_seed=seed).get(character.CHARACTER_CREATION_STREAM),
    }
    return party.Party(members=[character.create_character(name=name, **alike).character for name in "ABCD"])


def _do(game, command):
    outcome = game.execute(command)
    if outcome.rejections:
        raise RuntimeError(f"osrlib refused {command!r}: {outcome.rejections}")
    return outcome.events


def _begin(members, side, seed):
    game = session.GameSession.new(members, _grid(side), seed=seed)
    _do(game, commands.EnterDungeon(dungeon_id="grid"))
    return game


def walker():
    return _begin(_party(1), worlds.SIDE, 1)


def walk(game, directions):
    for direction in directions:
        for event in _do(game, commands.MoveParty(direction=direction)):
            if event.visibility is _SEEN:
                messages.format_message(event)


def saved(game, folder):
    return json.dumps(persistence.save_game(game), separators=(",", ":")).encode()


def entrants(seeds):
    """Its parties are made beforehand, and that is not timed."""
    return [(_party(seed), seed) for seed in seeds]


def _order(member, encounter):
    goblins = encounter.groups[0]
    if goblins.distance_feet > 5:
        return {"action": "move", "move": "close", "target_group_id": goblins.id}
    if member in encounter.front_rank:
        return {"action": "attack", "target_group_id": goblins.id, "weapon_id": _GEAR[0]}
    return {"action": "hold"}


def battle(members, seed):
    game = _begin(members, 2, seed)
    _do(game, commands.SpawnMonsters(template_id="goblin", distance_feet=10, count_fixed=4))
    if game.mode is commands.SessionMode.ENCOUNTER:
        _do(game, commands.EngageBattle())
    for rounds in range(MOST_ROUNDS):
        if game.mode is not commands.SessionMode.BATTLE:
            return rounds
        encounter = game.view(_SEEN).encounter
        orders = [
            commands.BattleDeclaration(character_id=member, **_order(member, encounter))
            for member in encounter.declarers
        ]
        _do(game, commands.ResolveBattleRound(declarations=orders))
    raise RuntimeError(f"osrlib's battle {seed} did not end.")
