"""No line may raise, hang, or cost anything when it is not understood."""

import random
import time

import pytest

from parser.hall import hall
from tenfoot.parser import vocabulary

MARKS = [*".,;:!?\"'()*#-&>_", "0", "1", "3rd", "9" * 30, "zork", "tkae"]
MARKS += ["²", "٣", "\u0301", "ß", "İ", "😀", "\u200b", "½", "\x00", "\ud800"]


@pytest.mark.parametrize("seed", range(4))
def test_random_lines(seed):
    chance, words, game = random.Random(seed), vocabulary(), hall()
    small = [" ".join(phrase) for kind in words.phrases.values() for phrase in kind]
    small += sorted(words.prepositions)
    things = [word for thing in game.view().things for word in (thing.name, *thing.name.split())]
    before = game.send("look")
    for _ in range(150):
        head = chance.choice(chance.choice([words.first_words, words.common, things, MARKS]))
        tail = [
            chance.choice(chance.choice([things, things, small, MARKS])) for _ in range(chance.randrange(6))
        ]
        line = " ".join((head, *tail))
        reply = game.send(line)
        assert reply.text, line
        if reply.status in ("unclear", "refused"):
            assert (reply.seconds, reply.rolls) == (before.seconds, []), line
        before = reply


@pytest.mark.parametrize(
    "line",
    [
        "take " + "cup, " * 390 + "zork",
        "take " + "red gem and " * 40 + "cpu",
        "take " + "up, " * 490,
        "take " + "zork and " * 200,
        "take all except " + "it and that and " * 120,
        "rub " + "in up " * 300,
        "put all of them",
        "set lever to 5 on cup with key",
        '"' * 1999,
        "x" * 100_000,
    ],
    ids=lambda line: line[:20],
)
def test_long_and_tangled_lines_are_answered_quickly(line):
    game, began = hall(), time.process_time()
    assert game.send(line).text
    assert time.process_time() - began < 2
