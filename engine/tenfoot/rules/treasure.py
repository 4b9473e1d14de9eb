"""Money, and what is found in hoards and pockets."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import Struct, field

from tenfoot.dice import Roller
from tenfoot.model.adventure import TREASURE_TYPES
from tenfoot.rules.catalogue import Figures, Stats, read_figures, shared_gear

_KIND = re.compile(r"\{(.+?)\}")
_TRIES = 50


class Line(Figures, frozen=True, array_like=True):
    """One column of a treasure table: the percentage chance, the dice, and what is found."""

    chance: int
    dice: str
    #: A coin, a sort of valuable, or a kind of magic.
    gear: str
    #: Kinds of magic that come with it, one of each.
    also: tuple[str, ...] = ()


class Hoards(Figures, frozen=True, kw_only=True):
    """A game's `treasure.toml`."""

    #: The type for each neutral grade, and for a person with no `carries`.
    grades: dict[str, str]
    pocket: str = ""
    types: dict[str, list[Line]]
    #: For each sort of valuable, equally likely values.
    valuables: dict[str, list[str]] = field(default_factory=dict)
    magic: dict[str, list[str]]


class Lot(Struct, frozen=True, gc=False):
    gear: str
    amount: int
    worth: int | None = None


class Money(Figures, frozen=True):
    #: The coin that an adventure's `coins` are, and how it is written.
    standard: str
    symbol: str
    #: What each coin is worth, in hundredths of the standard.
    values: dict[str, int]


class Treasure:
    def __init__(self, money: Money, beside: str) -> None:
        """Reads the `treasure.toml` that lies beside a game's module."""
        self.money = money
        self.tables = read_figures(Path(beside).with_name("treasure.toml"), Hoards)
        weapons = [
            name for name, gear in shared_gear().items() if "weapon" in gear.tags and "magic" not in gear.tags
        ]
        shared = read_figures(Path(__file__).with_name("finds.toml"), dict[str, list[str]])
        self.magic = shared | {"weapon": weapons} | self.tables.magic

    def value(self, purse: Mapping[str, int]) -> int:
        return sum(self.money.values[coin] * count for coin, count in purse.items())

    def written(self, hundredths: int) -> str:
        whole, part = divmod(hundredths, 100)
        return f"{whole:,}{f'.{part:02}'.rstrip('.0') if part else ''} {self.money.symbol}"

    def roll(self, table: str, dice: Roller) -> list[Lot]:
        return [
            lot
            for line in self.tables.types[table]
            if line.chance == 100 or dice.chance(line.chance, 100, "treasure", secret=True).passed
            for lot in self._lots(line, dice)
        ]

    def _lots(self, line: Line, dice: Roller) -> list[Lot]:
        amount = dice.roll(line.dice, "treasure", secret=True).total
        if values := self.tables.valuables.get(line.gear):
            rolls = (dice.roll(dice.pick(values, "treasure"), "treasure", secret=True) for _ in range(amount))
            return [Lot(line.gear, 1, worth.total) for worth in rolls]
        if line.gear in self.magic:
            return [self.find(kind, dice) for kind in (*[line.gear] * amount, *line.also)]
        return [Lot(line.gear, amount)]

    def find(self, kind: str, dice: Roller) -> Lot:
        """One magic item of a kind."""
        entry = dice.pick(self.magic[kind], "treasure")
        return Lot(_KIND.sub(lambda inner: self.find(inner[1], dice).gear, entry), 1)

    def table_for(self, grade: str) -> str:
        """Another game's type is taken as the grade that is nearest to it."""
        own = grade in self.tables.types
        return grade if own else self.tables.grades[TREASURE_TYPES.get(grade, grade)]

    def hoard(self, grade: str, dice: Roller) -> list[Lot]:
        """An author who writes `treasure:` means some to be there, so a hoard of no worth is rolled again."""
        table = self.table_for(grade)
        only_magic = all(line.gear in self.magic for line in self.tables.types[table])
        for _ in range(_TRIES):
            lots = self.roll(table, dice)
            if any(only_magic or lot.worth or lot.gear in self.money.values for lot in lots):
                return lots
        return []

    def lair(self, owners: Sequence[Stats]) -> str:
        """The type kept by the greatest of these that has one, or else a grade to suit the greatest."""
        ranked = sorted(owners, key=lambda stats: -stats.hit_dice.count)
        named = (stats.written.get("lair", "").upper() for stats in ranked)
        size = ranked[0].hit_dice.count if ranked else 0
        suited = "meagre" if size < 2 else "modest" if size < 6 else "rich"
        return next((each for each in named if each in TREASURE_TYPES), suited)

    def carried(self, stats: Stats, dice: Roller) -> list[Lot]:
        """What one beaten monster had on it."""
        table = stats.written.get("carries", "pocket" if "person" in stats.tags else "")
        table = self.tables.pocket if table == "pocket" else table
        return self.roll(table, dice) if table in self.tables.types else []
