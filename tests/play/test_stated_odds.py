"""The odds that the rules state are the odds that play gives.

Seeds are fixed. A share passes if it is within 3.5 standard errors of the stated chance, which is at most
11 points in 240 trials. No result may fall outside the stated range.
"""

from collections import Counter
from functools import cache
from math import sqrt

import pytest

from delving import told
from table import compiled, events, rolls
from tenfoot import Game

TRIALS = 240
STANDARD_ERRORS = 3.5


def assert_shares(results, expected):
    counts = Counter(results)
    assert set(counts) <= set(expected)
    for result, chance in expected.items():
        tolerance = STANDARD_ERRORS * sqrt(chance * (1 - chance) / len(results))
        assert counts[result] / len(results) == pytest.approx(chance, abs=tolerance), result


@cache
def first_moves(rules, source):
    adventure = compiled(source)
    return [Game(adventure, rules, seed, "fighter").send("north") for seed in range(TRIALS)]


def meetings(rules):
    return first_moves(rules, "room Gate\n  lit\n  north to Hall\nroom Hall\n  lit\n  here: commoner")


def doorways(rules, state=""):
    return first_moves(rules, f"room Gate\n  lit\n  north to Hall through door{state}\nroom Hall\n  lit")


def test_the_state_of_a_door(rules):
    states = [
        "stuck"
        if events(reply, "forced")
        else "locked"
        if "found-locked" in told(reply, "worked")
        else "free"
        for reply in doorways(rules)
    ]
    by_2d6 = {"free": 21 / 36, "stuck": 12 / 36, "locked": 3 / 36}
    assert_shares(states, by_2d6 if rules == "blueholme" else {"free": 1})


@pytest.mark.parametrize(("rules", "odds"), [("immelore", 3), ("venom", 3), ("blueholme", 2)])
def test_forcing_a_door(rules, odds):
    """Immelore's fighter has a crowbar, and Venom's is strong."""
    assert_shares(
        [reply.room for reply in doorways(rules, ", stuck")], {"Hall": odds / 6, "Gate": 1 - odds / 6}
    )


def test_surprise(rules):
    sides = [(*told(reply, "surprised"), "neither")[0] for reply in meetings(rules)]
    assert_shares(sides, {"neither": 4 / 9, "party": 2 / 9, "foes": 2 / 9, "both": 1 / 9})


def test_distance(rules):
    feet = {True: [], False: []}
    for reply in meetings(rules):
        feet[bool(told(reply, "surprised"))].append(events(reply, "met")[0].distance)
    if rules == "blueholme":
        assert_shares(feet[True], dict.fromkeys((10, 20, 30), 1 / 3))
        assert_shares(feet[False], dict.fromkeys(range(20, 80, 10), 1 / 6))
    else:
        assert_shares(feet[True], dict.fromkeys(range(10, 70, 10), 1 / 6))
        assert_shares(feet[False], {10 * total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})


def test_reaction(rules):
    moods = [told(reply, "reacted")[0] for reply in meetings(rules) if rolls(reply, "reaction")]
    ways = {"attacking": 1, "hostile": 9, "wary": 16, "amiable": 9, "friendly": 1}
    assert len(moods) > TRIALS / 2
    assert_shares(moods, {mood: count / 36 for mood, count in ways.items()})


@pytest.mark.parametrize(("rules", "every"), [("immelore", 1), ("venom", 1), ("blueholme", 3)])
def test_wandering_monsters(rules, every):
    source = 'adventure T\n  wanderers: Noises\nroom Hall\n  lit\ntable Noises\n  - "Footsteps."'
    game = Game(compiled(source), rules, 1, "fighter")
    days = [game.send("wait 1 day") for _ in range(5 * every)]
    checks, came = (
        sum(len(found(day, kind)) for day in days) for found, kind in ((rolls, "wandering"), (events, "said"))
    )
    assert checks == 5 * 144
    assert_shares([True] * came + [False] * (checks - came), {True: 1 / 6, False: 5 / 6})
