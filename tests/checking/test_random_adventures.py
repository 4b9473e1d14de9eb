"""The solver against the engine, on adventures that nobody designed."""

from random import Random

from checking.dungeons import labyrinth, tangle
from table import compiled
from tenfoot import Game
from tenfoot.authoring.checking.solver import Solver
from tenfoot.model.command import Command, Refusal
from tenfoot.play import steps, ways
from tenfoot.rulesets import NAMES


def choices(ref):
    near = [item.id for item in ref.in_view(ref.party.room)]
    held = [item.id for item in ref.carried() if not item.state.made]
    doors = [way.through for way in ways.apparent(ref)]
    yield from (Command(action) for action in ("search", "pray", "sing", "dance"))
    yield from (Command(action, direct=door) for door in doors for action in ("go", "go", "open", "close"))
    yield from (Command("take", direct=thing) for thing in near)
    yield from (Command("drop", direct=thing) for thing in held)
    yield from (Command("put", direct=thing, indirect=urn) for thing in held for urn in near if "urn" in urn)


def wins_at_random(adventure, rules, games, moves=80):
    """It skips the parser, to get through many more moves."""
    for seed in range(games):
        ref, dice = Game(adventure, rules, seed)._session.ref, Random(seed)
        for _ in range(moves):
            ref.begin_step({})
            try:
                steps.perform(ref, dice.choice(list(choices(ref))))
            except Refusal:
                ref.revert(ref.take_changes())
            ref.take_changes()
            if ref.party.ending in adventure.endings:
                return True
    return False


def test_a_yes_wins_its_replay_and_a_no_cannot_be_won_by_luck():
    verdicts, lucky = [], []
    for seed in range(24):
        source, rules = tangle(seed), NAMES[seed % len(NAMES)]
        solver = Solver(adventure := compiled(source), rules)
        verdicts.append(solver.solve().verdict)
        assert solver.prove().verdict == verdicts[-1], source
        if wins_at_random(adventure, rules, games=3):
            lucky.append(verdicts[-1])
    assert min(verdicts.count("yes"), verdicts.count("no")) >= 5
    assert set(lucky) == {"yes"}


def test_a_long_dungeon_is_won_with_its_keys():
    solution = Solver(compiled(labyrinth(40)), "immelore").prove()
    assert solution.verdict == "yes"
    assert any(step.command.startswith("unlock") for step in solution.route)
