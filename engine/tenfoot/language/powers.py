"""Reading a monster's special powers as statistics."""

import re

from tenfoot.language import values
from tenfoot.language.lines import Text
from tenfoot.model.adventure import IMMUNITIES
from tenfoot.text import english

WORDS = ("poison", "paralyses", "drains", "regenerates", "immune to", "shoots", "speaks", "surprises")
#: The statistics that a second line adds to.
LISTS = ("immune", "speaks")

_EXAMPLES = {
    "drains": "1 level",
    "regenerates": "3",
    "immune to": "fire or sleep",
    "shoots": "arrows",
    "speaks": "Goblin or Common",
    "surprises": "4 in 6",
}


def _singular(name: str) -> str:
    head = english.head_noun(name)
    if not english.looks_plural(name):
        return name
    for ending, one in ((r"(ss|ch|sh)es$", r"\1"), (r"(?<=\w\w)ies$", "y"), ("knives$", "knife"), ("s$", "")):
        if re.search(ending, head):
            return name.replace(head, re.sub(ending, one, head), 1)
    return name


def read(text: Text) -> tuple[str, str] | None:
    """The statistic and its value, or None if this is no power."""
    word, value = values.after(text, (*WORDS, "paralyzes")) or ("", text)
    if word in _EXAMPLES and not value.written:
        raise text.mistake("empty", f"This stops short. Write it as in '{word} {_EXAMPLES[word]}'.")
    listed = values.pieces(value, r"\s+(?:or|and)\s+")
    match word:
        case "poison":
            return "poison", values.dice(value) if value.written else "deadly"
        case "paralyses" | "paralyzes":
            if value.written:
                raise value.mistake("syntax", f"Write '{word}' by itself. Each game says for how long.")
            return "paralysis", "yes"
        case "drains":
            return "drain", str(values.number(value, 1, 9, "levels?"))
        case "regenerates":
            return "regeneration", str(values.number(value, 1, 100))
        case "immune to":
            return "immune", ", ".join(values.one_of(each, IMMUNITIES, "an immunity") for each in listed)
        case "shoots":
            return "shoots", _singular(value.folded)
        case "speaks":
            return "speaks", ", ".join(each.folded for each in listed)
        case "surprises":
            chance = values.odds(value)
            if not chance or chance.sides != 6:
                raise value.mistake("bad-number", "Give the chance out of six, as in 'surprises 4 in 6'.")
            return "stealth", str(chance.odds)
    return None
