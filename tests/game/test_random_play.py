"""A player who types anything that comes to mind, checked against what must always hold."""

import random

import msgspec
import pytest

from tenfoot import Game, load_adventure

ONE = [
    "take",
    "drop",
    "open",
    "close",
    "search",
    "examine",
    "read",
    "wear",
    "wield",
    "remove",
    "eat",
    "drink",
    "use",
    "light",
    "douse",
    "throw",
    "break",
    "push",
    "pick",
    "force",
    "lock",
    "unlock",
    "disarm",
    "attack",
    "shoot",
    "wake",
    "talk",
    "climb",
    "enter",
    "fill",
]
TWO = (
    "put {} in {}",
    "give {} to {}",
    "throw {} at {}",
    "use {} on {}",
    "cast {} on {}",
    "attack {} with {}",
)
PLAIN = [
    "attack",
    "flee",
    "talk",
    "search",
    "listen",
    "loot",
    "rest",
    "camp",
    "wait",
    "back",
    "shout",
    "light",
    "look",
    "yes",
    "no",
    "1",
    "map",
    "i",
    "party",
    "help",
    "take_all",
    "drop_all",
]


def something(game, chance):
    view = game.view()
    near = [thing.name for thing in view.things if "held" not in thing.traits]

    def thing():
        return chance.choice(near if chance.random() < 0.7 else [thing.name for thing in view.things])

    spells = [thing.name for thing in view.things if "spell" in thing.traits] or ["nothing"]
    line = chance.choice(
        [
            chance.choice([way.direction for way in view.scene.exits] or ["north"]),
            chance.choice([way.direction for way in view.scene.exits if not way.to] or ["attack"]),
            f"{chance.choice(ONE)} {thing()}",
            f"{chance.choice(ONE)} {thing()}",
            chance.choice(TWO).format(thing(), thing()),
            chance.choice(PLAIN).replace("_", " "),
            chance.choice(PLAIN).replace("_", " "),
            f"cast {chance.choice(spells)}" + chance.choice(["", f" on {thing()}"]),
        ]
    )
    return f"{chance.choice(view.party).name}, {line}" if chance.random() < 0.1 else line


def world(game, path):
    game.save(path)
    return msgspec.json.decode(path.read_bytes())["state"]


def wander(rules, seed, commands, path, adventure="tallow-deep"):
    chance = random.Random(seed)
    game = Game(load_adventure(adventure), rules=rules, seed=seed)
    waiting, typed = False, []
    for _ in range(commands):
        line, before = something(game, chance), world(game, path)
        typed.append(line)
        copy = Game.load(path)
        reply = game.send(line)
        after = world(game, path)
        assert copy.send(line) == reply, typed
        if reply.status in ("refused", "unclear"):
            assert (after, reply.rolls) == (before, []), typed
        elif after != before and not waiting:
            copy.send("undo")
            assert world(copy, path) == before, typed
        assert reply.text, typed
        waiting = reply.status == "asked"
        if reply.mode == "ended":
            game.send("undo")


@pytest.mark.parametrize("seed", [1, 2])
def test_refusals_change_nothing_undo_restores_and_a_reload_plays_the_same(rules, seed, tmp_path):
    wander(rules, seed, 120, tmp_path / "game.save")
