"""Dice as written, the streams that roll them, and loading them."""

from collections import Counter

import pytest

from table import arena, play, start
from tenfoot.dice import Check, Dice, DiceError, Roller, draw


@pytest.mark.parametrize(
    ("text", "written", "least", "most"),
    [
        ("d6", "1d6", 1, 6),
        ("2D6 + 1", "2d6+1", 3, 13),
        ("1d6-1", "1d6-1", 0, 5),
        ("1d6*10", "1d6x10", 10, 60),
        ("7", "7", 7, 7),
    ],
)
def test_dice_are_read_as_written(text, written, least, most):
    dice = Dice.parse(text)
    assert (str(dice), dice.least, dice.most) == (written, least, most)


@pytest.mark.parametrize("text", ["", "d", "0d6", "1d0", "1001d6", "1d1001", "2d6+", "-3", "six", "9" * 30])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(DiceError):
        Dice.parse(text)


def test_a_roll_is_recorded_and_a_plain_number_is_not():
    record = []
    roller = Roller(lambda purpose, sides: 3, record)
    assert roller.roll("2d6+1x10", "treasure", bonus=2).total == 72
    assert roller.roll("5", "treasure").total == 5
    assert [(roll.purpose, roll.results) for roll in record] == [("treasure", (3, 3))]


def test_a_check_passes_on_its_number_from_either_side():
    assert [Check("d20", face, 1, 12).passed for face in (10, 11)] == [False, True]
    assert [Check("d6", face, 0, 2, under=True).passed for face in (2, 3)] == [True, False]


def test_a_seed_gives_the_faces_that_saved_games_rely_on():
    assert [draw(1, "attack", position, 20) for position in range(1, 7)] == [3, 15, 1, 16, 14, 16]


@pytest.mark.parametrize(("seed", "stream"), [(2, "attack"), (1, "damage")])
def test_streams_are_fair_and_independent(seed, stream):
    pairs = Counter((draw(1, "attack", at, 6), draw(seed, stream, at, 6)) for at in range(7200))
    # Chi-squared with 35 degrees of freedom passes 67 about once in a thousand.
    assert len(pairs) == 36 and sum((count - 200) ** 2 / 200 for count in pairs.values()) < 67


def test_one_seed_gives_one_fight(rules):
    def fight(seed):
        game = start(arena("4 orc, attacking"), rules, seed=seed)
        return [play(game, line).rolls for line in ("north", "attack", "attack")]

    assert fight(5) == fight(5) != fight(6)
