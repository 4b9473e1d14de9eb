"""Dice as a player asks for them: `d%`, `d66`, `4d6 drop lowest`, `2d6+1d4-1`, `3d6x10 for gold`."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tenfoot.dice.expression import MOST_DICE, MOST_SIDES, Dice, DiceError

MOST_TERMS = 20
LARGEST_NUMBER = 1_000_000

_FLAGS = re.IGNORECASE | re.ASCII
_START = re.compile(r"(?<![^\s:])[(+-]*(?:\d+\s*[-+x*]\s*)*\d*d[\d%]", _FLAGS)
_TERM = re.compile(
    r"(?:(?P<count>\d*)d(?P<sides>\d+|%)"
    r"(?:(?P<short>k[hl]?|d[hl]?)(?P<few>\d*)"
    r"|,?\s+(?P<verb>keep|drop)(?:\s+the)?(?:\s+(?P<before>\d+))?"
    r"(?:\s+(?P<end>highest|high|best|top|lowest|low|worst))?(?:\s+(?P<after>\d+))?)?"
    r"|(?P<flat>\d+))",
    _FLAGS,
)
_SIGN = re.compile(r"\s*(?:([-+*\u00d7])|(x)(?=\s*\d))\s*", _FLAGS)
_LOW = ("l", "lowest", "low", "worst")
_EXAMPLES = "Try 2d6+1, d%, d66, 4d6 drop lowest or 3d6x10"


class Term(Struct, frozen=True):
    #: `+`, `-`, or `x`, which multiplies all that comes before it.
    sign: str
    #: With no dice in it, a plain number.
    dice: Dice
    #: How many of the highest faces count or, if negative, of the lowest. With 0 they all do.
    keep: int = 0
    #: The faces are read as tens and units, as on a d66.
    digits: bool = False

    def kept(self, faces: Sequence[int]) -> list[bool]:
        ranked = sorted(range(len(faces)), key=lambda at: faces[at], reverse=self.keep > 0)
        counted = set(ranked[: abs(self.keep) or None])
        return [at in counted for at in range(len(faces))]

    def value(self, faces: Sequence[int]) -> int:
        if self.digits:
            return 10 * faces[0] + faces[1]
        return self.dice.bonus + sum(face * kept for face, kept in zip(faces, self.kept(faces), strict=True))

    def shown(self, faces: Sequence[int]) -> str:
        """`[6, 4, (1), 3]`, with what was dropped in brackets."""
        marked = zip(faces, self.kept(faces), strict=True)
        listed = ", ".join(str(face) if kept else f"({face})" for face, kept in marked)
        return f"[{listed}]" if faces else str(self.dice)

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return "d66" if self.digits else f"{self.dice}{keep}"


class Formula(Struct, frozen=True):
    terms: tuple[Term, ...]
    label: str

    @staticmethod
    def parse(text: str) -> "Formula":
        """Raises DiceError. Words before or after the dice are their label."""
        text = text.replace("\u2212", "-")
        start = _START.search(text)
        if not start:
            raise DiceError(f"'{text}' is not a dice roll. {_EXAMPLES}")
        terms: list[Term] = []
        at, sign = start.start() + start[0].startswith("("), "+"
        while True:
            found = _TERM.match(text, at)
            if not found:
                raise DiceError(f"'{text}' needs dice or a number on each side of a sign. {_EXAMPLES}")
            terms.append(_term(sign, found))
            at = found.end() + (start[0].startswith("(") and text.startswith(")", found.end()))
            if not (joint := _SIGN.match(text, at)):
                break
            at, sign = joint.end(), joint[1] if joint[1] in ("+", "-") else "x"
        if re.match(r"[^\s,:?]|\s*(?:/|\d*d[\d%])", text[at:], _FLAGS):
            raise DiceError(f"The dice make sense as far as '{text[:at]}', but not the rest. {_EXAMPLES}")
        if len(terms) > MOST_TERMS or sum(term.dice.count for term in terms) > MOST_DICE:
            raise DiceError(f"One roll may have at most {MOST_DICE} dice, in {MOST_TERMS} parts")
        words = f"{re.sub(r'(?i)^an? $', '', text[: start.start()])} {text[at:].lstrip(',: ')}"
        return Formula(tuple(terms), re.sub(r"(?i)^for ", "", " ".join(words.split()).strip(",: ")))

    def total(self, thrown: Sequence[Sequence[int]]) -> int:
        total = 0
        for term, faces in zip(self.terms, thrown, strict=True):
            value = term.value(faces)
            total = total * value if term.sign == "x" else total + (value if term.sign == "+" else -value)
        return total

    def working(self, thrown: Sequence[Sequence[int]]) -> str:
        return self._joined([term.shown(faces) for term, faces in zip(self.terms, thrown, strict=True)], " ")

    def _joined(self, parts: Sequence[str], gap: str) -> str:
        text, is_sum = parts[0], False
        for term, part in zip(self.terms[1:], parts[1:], strict=True):
            text = f"({text})" if is_sum and term.sign == "x" else text
            text, is_sum = gap.join((text, term.sign, part)), term.sign != "x"
        return text

    def __str__(self) -> str:
        return self._joined([str(term) for term in self.terms], "")


def _number(digits: str) -> int:
    if len(digits) > 9 or int(digits) > LARGEST_NUMBER:
        raise DiceError(
            f"That is too large. The most is {MOST_DICE} dice of {MOST_SIDES} sides, "
            f"and {LARGEST_NUMBER:,} for a plain number"
        )
    return int(digits)


def _term(sign: str, found: re.Match[str]) -> Term:
    if found["flat"]:
        return Term(sign, Dice(0, 0, _number(found["flat"])))
    count, sides = _number(found["count"] or "1"), 100 if found["sides"] == "%" else _number(found["sides"])
    dice = Dice.parse(f"{count}d{sides}")
    how = (found["short"] or found["verb"] or "").lower()
    if not how:
        return Term(sign, Dice(2, 6), digits=True) if (count, sides) == (1, 66) else Term(sign, dice)
    few = _number(found["few"] or found["before"] or found["after"] or "1")
    keeping = how[0] == "k"
    end = (how[1:] if found["short"] else found["end"] or "").lower()
    low = end in _LOW if end else not keeping
    kept = few if keeping else count - few
    if not 1 <= kept <= count:
        raise DiceError(f"'{found[0]}' must keep at least one die, and no more than it rolls")
    return Term(sign, dice, -kept if low == keeping else kept)
