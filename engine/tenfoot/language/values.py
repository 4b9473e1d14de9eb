"""Small values inside a line: dice, numbers, odds and words from a list."""

import re
from collections.abc import Collection, Iterable

from tenfoot.dice import Dice, DiceError
from tenfoot.language.lines import Text
from tenfoot.model.adventure import DAWN, DUSK
from tenfoot.model.script import ABILITIES, KNACKS, Chance, Span
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean, fold

MOST_MONSTERS = 200
_UNITS = {"round": 0, "minute": 60, "turn": 600, "hour": 3600, "day": 86400, "week": 7 * 86400}
SPAN = re.compile(rf"(?:(\w+) )?({'|'.join(_UNITS)})s?")
#: A comma that is not inside square brackets.
COMMA = r",(?![^\[]*\])"


def dice(text: Text) -> str:
    try:
        return str(Dice.parse(fold(text.written)))
    except DiceError as error:
        raise text.mistake("bad-dice", f"{english.capital(str(error))}.") from error


def head_count(text: Text) -> str:
    """Dice for a number of monsters."""
    amount = dice(text)
    if Dice.parse(amount).most > MOST_MONSTERS:
        raise text.mistake("bad-number", f"At most {MOST_MONSTERS} monsters can appear together.")
    return amount


def number(text: Text, least: int, most: int, unit: str = "") -> int:
    found = re.fullmatch(rf"(-?\d{{1,9}})(?: ?(?:{unit}))?", fold(text.written), re.ASCII)
    if not found or not least <= int(found[1]) <= most:
        raise text.mistake(
            "bad-number", f"Expected a number from {least} to {most:,} here, not '{text.written}'."
        )
    return int(found[1])


def coins(text: Text) -> int:
    """A price or a value. Authors think in gold, whichever coin a game counts by."""
    if re.fullmatch(r"\d+ ?(?:[csep]p|(?:copper|silver|electrum|platinum)(?: pieces?)?)", text.folded):
        raise text.mistake("bad-number", "Give it in plain coins, as in '10 coins'. Each game uses its own.")
    return number(text, 0, 10**9, "coins?|gp|gold(?: pieces?)?")


def hour(text: Text) -> int:
    """`6 pm`, `noon` or `dusk`, from 0 to 23."""
    named = {"midnight": 0, "dawn": DAWN, "noon": 12, "dusk": DUSK}
    found = re.fullmatch(r"(1[0-2]|[1-9]) ?([ap])m", text.folded)
    if not (found or text.folded in named):
        message = f"'{text.written}' is not an hour, such as '6 pm', 'dawn', 'noon', 'dusk' or 'midnight'."
        raise text.mistake("bad-number", message)
    return int(found[1]) % 12 + 12 * (found[2] == "p") if found else named[text.folded]


def knack(text: Text, abilities: bool) -> str:
    """What a bonus is on."""
    spelt = {"ac": "armour class", "armor class": "armour class", "saving throws": "saves", "attack": "hit"}
    known = (*KNACKS, *(ABILITIES if abilities else ()))
    return spelt.get(text.folded) or one_of(text, known, "something that a bonus can be on")


def odds(text: Text) -> Chance | None:
    """`2 in 6`, or None if it is not of that form."""
    found = re.fullmatch(r"(\d{1,4})[ -]in[ -](\d{1,3})", fold(text.written), re.ASCII)
    if found and not int(found[1]) <= int(found[2]) > 0:
        raise text.mistake(
            "bad-number", f"'{text.written}' is not a possible chance. The smaller number comes first."
        )
    return Chance(int(found[1]), int(found[2])) if found else None


def one_of(text: Text, known: Collection[str], what: str) -> str:
    if text.folded not in known:
        choices = f"Use {english.series(list(known), 'or')}."
        raise text.mistake(
            "unknown-word", f"'{text.written}' is not {what}.{did_you_mean(text.written, known, choices)}"
        )
    return text.folded


def after(text: Text, labels: Iterable[str]) -> tuple[str, Text] | None:
    """For `hit dice 2`: the label that it starts with, and the value."""
    for label in sorted(labels, key=len, reverse=True):
        if found := re.match(r"\s+".join(label.split()) + r"(?:\s+|$)", text.written, re.IGNORECASE):
            return label, Text(text.written[found.end() :], text.column + found.end())
    return None


def pieces(text: Text, separator: str) -> list[Text]:
    """The parts between matches of a pattern, each with its own column."""
    parts, start = [], 0
    for found in (*re.finditer(separator, text.written, re.IGNORECASE), None):
        part = text.written[start : found.start() if found else None]
        if part.strip():
            parts.append(Text(part.strip(), text.column + start + len(part) - len(part.lstrip())))
        start = found.end() if found else 0
    return parts


def alternatives(text: Text) -> list[Text]:
    return pieces(text, r"\s+or\s+(?![^\[]*\])")


def span(text: Text) -> Span:
    """`3 turns`, or `an hour`."""
    found = SPAN.fullmatch(fold(text.written))
    if not found:
        units = english.series(list(_UNITS), "or")
        raise text.mistake(
            "bad-number", f"'{text.written}' is not a length of time, such as '3 turns'. Use {units}."
        )
    words = {"a": "1", "an": "1", "": "1"} | {word: str(count) for count, word in enumerate(english.NUMBERS)}
    count = number(Text(words.get(found[1] or "", found[1]), text.column), 1, 10_000)
    return Span(count * _UNITS[found[2]], count * (found[2] == "round"))
