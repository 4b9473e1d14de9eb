"""Rolling dice for a purpose, and keeping a record of each roll."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import TypeVar

from msgspec import Struct

from tenfoot.dice.expression import Dice
from tenfoot.dice.throws import Throw

T = TypeVar("T")

REFEREE = "referee"

#: What a modifier is made of, such as `(("strength", 1), ("range", -1))`.
Parts = tuple[tuple[str, int], ...]
_AMOUNT = itemgetter(1)


@lru_cache(maxsize=1024)
def _read(dice: Dice | str) -> tuple[Dice, str]:
    """With the usual way of writing them."""
    parsed = Dice.parse(dice) if isinstance(dice, str) else dice
    return parsed, str(parsed)


@lru_cache(maxsize=128)
def _die(sides: int) -> tuple[Dice, str]:
    return _read(Dice(1, sides))


class Modifier(dict[str, int]):
    """What is added to a roll, by the name of each part."""

    __slots__ = ()

    @property
    def total(self) -> int:
        return sum(self.values())

    @property
    def parts(self) -> Parts:
        return tuple(filter(_AMOUNT, self.items()))


class Check(Struct, frozen=True, gc=False):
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
        total = self.rolled + self.modifier
        return total <= self.target if self.under else total >= self.target


class Roll(Struct, frozen=True, gc=False):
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

    __slots__ = ("_face", "_record", "by_hand", "throws")

    def __init__(
        self,
        face: Callable[[str, int], int],
        record: list[Roll],
        by_hand: Callable[[Throw, str, str], tuple[int, ...]] | None = None,
    ) -> None:
        self._face = face
        self._record = record
        self.by_hand = by_hand
        #: How many rolls it has made that a player could have thrown.
        self.throws = 0

    def faces(
        self, dice: Dice, purpose: str, by: str, secret: bool = False, each: bool = False
    ) -> tuple[int, ...]:
        """The bare faces, with no record made. With `each`, a player cannot give just their total."""
        count, sides = dice.count, dice.sides
        if not secret and count and sides > 1:
            thrown = self.by_hand and self.by_hand(Throw(count, sides, each), purpose, by)
            self.throws += 1
            if thrown:
                return thrown
        if count == 1:
            return (self._face(purpose, sides),)
        return tuple([self._face(purpose, sides) for _ in range(count)])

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
        dice, written = _read(dice)
        results = self.faces(dice, purpose, by, secret)
        total = (sum(results) + dice.bonus) * dice.times + bonus
        roll = Roll(purpose, by, results, total, written, secret, bonus, parts)
        if results:
            self._record.append(roll)
        return roll

    def against(
        self, dice: str, target: int, purpose: str, by: str = REFEREE, *, bonus: int = 0, parts: Parts = ()
    ) -> Check:
        parsed, written = _read(dice)
        results = self.faces(parsed, purpose, by)
        rolled = (sum(results) + parsed.bonus) * parsed.times
        check = Check(dice, rolled, bonus, target, False, parts)
        if results:
            self._record.append(
                Roll(purpose, by, results, rolled + bonus, written, False, bonus, parts, check)
            )
        return check

    def chance(
        self, odds: int, sides: int, purpose: str, by: str = REFEREE, *, secret: bool = False
    ) -> Check:
        """An `odds`-in-`sides` chance."""
        die, written = _die(sides)
        results = self.faces(die, purpose, by, secret)
        check = Check(f"d{sides}", results[0], 0, odds, True)
        self._record.append(Roll(purpose, by, results, results[0], written, secret, 0, (), check))
        return check

    def pick(self, options: Sequence[T], purpose: str, by: str = REFEREE) -> T:
        if (sides := len(options)) == 1:
            return options[0]
        die, written = _die(sides)
        results = self.faces(die, purpose, by, True)
        self._record.append(Roll(purpose, by, results, results[0], written, True))
        return options[results[0] - 1]
