"""Gear and monsters. What they are is shared; each game supplies the figures."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tenfoot.caching import read_toml
from tenfoot.model.adventure import MonsterKind, Thing
from tenfoot.model.gear import enchanted

T = TypeVar("T")

_HIT_DICE = re.compile(r"(?:(?P<half>1/2)|(?P<count>[1-9]\d?)(?:d(?P<sides>[1-9]\d?))?(?P<bonus>[+-]\d\d?)?)")
_ARMOUR_CLASSES = {"none": 9, "leather": 7, "chain": 5, "plate": 3}
#: What can be changed in a monster without changing what it is worth.
_TRAPPINGS = {"like", "fights with", "speaks", "morale", "move"}
#: The statistics that give a monster nothing to do but fight in the usual way.
_ORDINARY = _TRAPPINGS | {
    "hit dice", "armour", "armour class", "damage", "shoots", "daylight", "stealth", "alignment", "carries",
    "lair", "experience",
}  # fmt: skip


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a game's data file."""


def read_figures(path: Path, shape: type[T]) -> T:
    return msgspec.convert(read_toml(path), shape, str_keys=True)


class Weapon(Figures, frozen=True, kw_only=True):
    hands: Literal[1, 2] = 1
    #: Short range in feet, if it shoots. Medium is twice this, and long three times.
    range: int = 0
    ammunition: str = ""
    #: Rounds spent reloading after each shot.
    reload: int = 0
    #: Whether it strikes from behind the front rank.
    reach: bool = False
    #: Short, medium and long range, for one that is tagged `throwable`. With none, the game forbids it.
    thrown: tuple[int, ...] = (10, 20, 30)


class HitDice(Struct, frozen=True):
    #: Whole dice: 0 for half a die.
    count: int
    bonus: int = 0
    #: 0 for the game's own die.
    sides: int = 0

    @property
    def whole(self) -> int:
        """Like half a die, 1-1 falls short of one."""
        return 0 if self.count == 1 and self.bonus < 0 else self.count

    @staticmethod
    def parse(text: str) -> "HitDice | None":
        found = _HIT_DICE.fullmatch(text.replace(" ", "").replace("\u2044", "/"))
        if not found:
            return None
        return HitDice(int(found["count"] or 0), int(found["bonus"] or 0), int(found["sides"] or 0))


class Stats(Struct, frozen=True):
    """A monster's statistics under one game."""

    hit_dice: HitDice
    armour_class: int
    #: Empty for the game's usual damage.
    damage: str
    attacks: int
    morale: int
    #: Its pace against a human's 12.
    move: int
    weapon: str
    tags: tuple[str, ...]
    #: Every statistic as written, for those that only one game reads.
    written: dict[str, str]

    @property
    def has_powers(self) -> bool:
        return "caster" in self.tags or not _ORDINARY.issuperset(self.written)

    def listed(self, label: str) -> tuple[str, ...]:
        """A statistic that is a list, such as `speaks` or `immune`."""
        return tuple(filter(None, self.written.get(label, "").split(", ")))


def _read_folder(folder: str, shape: type[dict[str, T]]) -> dict[str, T]:
    paths = sorted(Path(__file__).with_name(folder).glob("*.toml"))
    return {name: entry for path in paths for name, entry in read_figures(path, shape).items()}


@cache
def shared_gear() -> dict[str, Thing]:
    entries = _read_folder("gear", dict[str, Thing])
    return {
        name: replace(thing, id=name, name=name, gear=thing.gear or name, like=name if thing.gear else "")
        for name, thing in entries.items()
    }


@cache
def all_gear() -> dict[str, Thing]:
    """With the magic arms that are made from the common ones."""
    return shared_gear() | enchanted(shared_gear())


@cache
def shared_bestiary() -> dict[str, MonsterKind]:
    entries = _read_folder("bestiary", dict[str, MonsterKind])
    return {name: replace(kind, id=name, name=name) for name, kind in entries.items()}


def _overlay(general: dict[str, str], particular: dict[str, str]) -> dict[str, str]:
    """Armour can be written in two ways, and either replaces the other."""
    if "armour" in particular:
        general = {label: value for label, value in general.items() if label != "armour class"}
    return general | particular


class Catalogue:
    def __init__(
        self,
        game: str,
        weapons: Mapping[str, Any],
        beside: str,
        statistics: tuple[str, ...] = (),
    ) -> None:
        """`beside` is a file next to the game's `monsters.toml`; `statistics` are those that only it has."""
        own = read_figures(Path(beside).with_name("monsters.toml"), dict[str, dict[str, str]])
        self.game = game
        self.gear = shared_gear()
        self.weapons: Mapping[str, Weapon] = weapons
        self.monsters = {
            name: replace(kind, under={game: own.get(name, {})}) for name, kind in shared_bestiary().items()
        }
        #: The monsters that this game counts as its own.
        self.natives = list(own)
        self.statistics = statistics
        self._stats: dict[str, Stats] = {}

    def stats_of(self, name: str) -> Stats:
        """For a monster of the bestiary."""
        if name not in self._stats:
            self._stats[name] = self.translate(self.monsters[name])
        return self._stats[name]

    def translate(self, kind: MonsterKind) -> Stats:
        written = _overlay(kind.stats, kind.under.get(self.game, {}))
        if "like" in written:
            model = self.translate(self.monsters[written["like"]]).written
            if written.keys() - _TRAPPINGS:
                model = {label: value for label, value in model.items() if label != "experience"}
            written = _overlay(model, written)
        return Stats(
            hit_dice=HitDice.parse(written.get("hit dice", "1")) or HitDice(1),
            armour_class=int(written.get("armour class") or _ARMOUR_CLASSES[written.get("armour", "none")]),
            damage=written.get("damage", ""),
            attacks=int(written.get("attacks", 1)),
            morale=12 if "mindless" in kind.tags else int(written.get("morale", 8)),
            move=int(written.get("move", 12)),
            weapon=written.get("fights with", ""),
            tags=kind.tags,
            written=written,
        )
