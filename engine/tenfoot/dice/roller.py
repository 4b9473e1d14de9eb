"""Rolling dice for a purpose, and keeping a record of each roll."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.dice.expression import Dice
from tenfoot.dice.throws import Throw

T = TypeVar("T")

REFEREE = "referee"

#: What a modifier is made of, such as `(("strength", 1), ("range", -1))`.
Parts = tuple[tuple[str, int], ...]


class Modifier(dict[str, int]):
    """What is added to a roll, by the name of each part."""

    @property
    def total(self) -> int:
        return sum(self.values())

    @property
    def parts(self) -> Parts:
        return tuple((name, amount) for name, amount in self.items() if amount)


class Check(Struct, frozen=True):
    """A roll against a number: to meet or beat it or, if `under`, to stay at or below it."""

    dice: str
    rolled: int
    modifier: int
    target: int
    under: bool = False
    parts: Parts = ()

    @property
    def total(self) -> int:
        return self.rolled + self.modifier

    @property
    def passed(self) -> bool:
        return self.total <= self.target if self.under else self.total >= self.target


class Roll(Struct, frozen=True):
    purpose: str
    by: str
    results: tuple[int, ...]
    total: int
    dice: str
    secret: bool = False
    #: What was added to the dice as written, and the named parts of that.
    bonus: int = 0
    parts: Parts = ()
    #: The number that it was rolled against, if any.
    check: Check | None = None


class Roller:
    """Rolls with faces from `face(purpose, sides)`, and appends each roll to `record`.

    An open roll is first offered to `by_hand(throw, purpose, by)`, which may give the faces of real dice.
    """

    def __init__(
        self,
        face: Callable[[str, int], int],
        record: list[Roll],
        by_hand: Callable[[Throw, str, str], tuple[int, ...]] | None = None,
    ) -> None:
        self._face = face
        self._record = record
        self._by_hand = by_hand

    def faces(
        self, dice: Dice, purpose: str, by: str, *, secret: bool = False, each: bool = False
    ) -> tuple[int, ...]:
        """The bare faces, with no record made. With `each`, a player cannot give just their total."""
        by_hand = None if secret or dice.sides < 2 or not dice.count else self._by_hand
        thrown = by_hand(Throw(dice.count, dice.sides, each), purpose, by) if by_hand else ()
        return thrown or tuple([self._face(purpose, dice.sides) for _ in range(dice.count)])

    def roll(
        self,
        dice: Dice | str,
        purpose: str,
        by: str = REFEREE,
        *,
        bonus: int = 0,
        secret: bool = False,
        parts: Parts = (),
    ) -> Roll:
        if isinstance(dice, str):
            dice = Dice.parse(dice)
        results = self.faces(dice, purpose, by, secret=secret)
        total = (sum(results) + dice.bonus) * dice.times + bonus
        roll = Roll(purpose, by, results, total, str(dice), secret, bonus, parts)
        if results:
            self._record.append(roll)
        return roll

    def against(
        self, dice: str, target: int, purpose: str, by: str = REFEREE, *, bonus: int = 0, parts: Parts = ()
    ) -> Check:
        roll = self.roll(dice, purpose, by, bonus=bonus, parts=parts)
        return self._noted(roll, Check(dice, roll.total - bonus, bonus, target, parts=parts))

    def chance(
        self, odds: int, sides: int, purpose: str, by: str = REFEREE, *, secret: bool = False
    ) -> Check:
        """An `odds`-in-`sides` chance."""
        roll = self.roll(Dice(1, sides), purpose, by, secret=secret)
        return self._noted(roll, Check(f"d{sides}", roll.total, 0, odds, under=True))

    def _noted(self, roll: Roll, check: Check) -> Check:
        if roll.results:
            self._record[-1] = replace(roll, check=check)
        return check

    def pick(self, options: Sequence[T], purpose: str, by: str = REFEREE) -> T:
        if len(options) == 1:
            return options[0]
        return options[self.roll(Dice(1, len(options)), purpose, by, secret=True).total - 1]
