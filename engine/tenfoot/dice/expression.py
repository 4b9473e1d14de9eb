"""Dice as they are written: `d6`, `2d6+1`, `1d6x10`, or a plain number."""

import re
from functools import lru_cache

from msgspec import Struct

MOST_DICE = 1000
MOST_SIDES = 1000

_NOTATION = re.compile(
    r"(?:(?P<count>\d{0,9})d(?P<sides>\d{1,9})(?P<bonus>[+-]\d{1,9})?|(?P<flat>\d{1,9}))"
    r"(?:[x*\u00d7](?P<times>\d{1,9}))?",
    re.ASCII,
)


class DiceError(ValueError):
    """Text that is not a dice expression."""


class Dice(Struct, frozen=True):
    count: int
    sides: int
    bonus: int = 0
    times: int = 1

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Dice":
        found = _NOTATION.fullmatch(text.replace(" ", "").lower())
        if not found:
            raise DiceError(f"'{text}' is not a number or a dice roll such as 2d6+1")
        times = int(found["times"] or 1)
        if found["flat"]:
            return Dice(0, 0, int(found["flat"]), times)
        count, sides = int(found["count"] or 1), int(found["sides"])
        if not (1 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise DiceError(f"'{text}' must roll 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides")
        return Dice(count, sides, int(found["bonus"] or 0), times)

    @property
    def least(self) -> int:
        return (self.count + self.bonus) * self.times

    @property
    def most(self) -> int:
        return (self.count * self.sides + self.bonus) * self.times

    def __str__(self) -> str:
        text = str(self.bonus)
        if self.count:
            text = f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")
        return text if self.times == 1 else f"{text}x{self.times}"
