"""However a source is damaged, it either plays or is refused with a place for each mistake."""

import random
from pathlib import Path

import pytest

from tenfoot import Game, rulesets
from tenfoot.game import library
from tenfoot.language import AdventureError
from tenfoot.model.adventure import Source

SOURCE = Path(__file__).with_name("salt-mill.adv").read_text(encoding="utf-8")
SCRAPS = [*SOURCE.split(), *',:"[]|#-\t\u0301\u200d\u201c\u00b2', "[]", "0", "d0", "the"]
COMMANDS = [
    *(f"{verb} lever" for verb in ("pull", "push", "turn", "touch", "rub")),
    *("take all", "talk to miller", "give rope to miller", "say please", "open red door", "eat chips"),
    *("up", "down", "south", "climb ladder", "go through red door", "search", "attack", "wait"),
]


def damaged(chance):
    lines = SOURCE.split("\n")
    at = chance.randrange(len(lines) - 1)
    line, scrap = lines[at], chance.choice(SCRAPS)
    margin, words = line[: len(line) - len(line.lstrip())], line.split()
    cut, word = chance.randrange(len(line) + 1), chance.randrange(len(words) + 1)
    lines[at] = chance.choice(
        [
            "",
            margin + chance.choice(lines).strip(),
            " " * chance.randrange(8) + line.strip(),
            line[:cut],
            line[:cut] + scrap + line[cut + 1 :],
            margin + " ".join(words[:word] + words[word + 1 :]),
            margin + " ".join([*words[:word], scrap, *words[word:]]),
        ]
    )
    return "\n".join(lines)


def compiled(text):
    return library.compiled(Source("mill.adv", {"mill.adv": text}))


def test_the_undamaged_source_compiles():
    adventure = compiled(SOURCE)
    assert (adventure.rules, adventure.levels, len(adventure.rooms)) == ("venom", (1, 3), 4)


@pytest.mark.parametrize("seed", range(60))
def test_a_damaged_source_plays_or_is_refused_line_by_line(seed):
    chance = random.Random(seed)
    text = damaged(chance)
    try:
        adventure = compiled(text)
    except AdventureError as error:
        lines = text.split("\n")
        for problem in error.problems:
            assert 1 <= problem.column <= len(lines[problem.line - 1]) + 1
            assert problem.message.endswith((".", "?"))
        return
    game = Game(adventure, rules=chance.choice(rulesets.NAMES), seed=seed)
    for command in chance.sample(COMMANDS, 12):
        assert game.send(command).text
