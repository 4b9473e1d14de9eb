"""Rolling dice for a purpose, and keeping a record of each roll."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from tenfoot.dice.expression import Dice

T = TypeVar("T")

REFEREE = "referee"


class Roll(Struct, frozen=True):
    purpose: str
    by: str
    results: tuple[int, ...]
    total: int
    dice: str
    secret: bool = False


class Check(Struct, frozen=True):
    """A roll against a number: to meet or beat it or, if `under`, to stay at or below it."""

    dice: str
    rolled: int
    modifier: int
    target: int
    under: bool = False

    @property
    def total(self) -> int:
        return self.rolled + self.modifier

    @property
    def passed(self) -> bool:
        return self.total <= self.target if self.under else self.total >= self.target


class Roller:
    """Rolls with faces from `face(purpose, sides)`, and appends each roll to `record`."""

    def __init__(self, face: Callable[[str, int], int], record: list[Roll]) -> None:
        self._face = face
        self._record = record

    def roll(
        self, dice: Dice | str, purpose: str, by: str = REFEREE, *, bonus: int = 0, secret: bool = False
    ) -> Roll:
        if isinstance(dice, str):
            dice = Dice.parse(dice)
        results = tuple([self._face(purpose, dice.sides) for _ in range(dice.count)])
        total = (sum(results) + dice.bonus) * dice.times + bonus
        roll = Roll(purpose, by, results, total, str(dice), secret)
        if results:
            self._record.append(roll)
        return roll

    def against(self, dice: str, target: int, purpose: str, by: str = REFEREE, *, bonus: int = 0) -> Check:
        roll = self.roll(dice, purpose, by, bonus=bonus)
        return Check(dice, roll.total - bonus, bonus, target)

    def chance(
        self, odds: int, sides: int, purpose: str, by: str = REFEREE, *, secret: bool = False
    ) -> Check:
        """An `odds`-in-`sides` chance."""
        roll = self.roll(Dice(1, sides), purpose, by, secret=secret)
        return Check(f"d{sides}", roll.total, 0, odds, under=True)

    def pick(self, options: Sequence[T], purpose: str, by: str = REFEREE) -> T:
        if len(options) == 1:
            return options[0]
        return options[self.roll(Dice(1, len(options)), purpose, by, secret=True).total - 1]
