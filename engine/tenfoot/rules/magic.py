"""Spells, and who can cast which."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from tenfoot.model.state import Character, Monster
from tenfoot.rules.referee import Referee

Aim = Literal["monster", "person", "member", "thing"]


@dataclass(frozen=True)
class Casting:
    caster: Character
    level: int
    #: The id of what it is cast at, if the player named anything.
    target: str
    #: The monsters that it can reach, the named one first.
    foes: tuple[Monster, ...]


@dataclass(frozen=True)
class Spell:
    name: str
    summary: str
    cast: Callable[[Referee, Casting], None]
    #: What it can be cast at.
    aims: tuple[Aim, ...] = ()
    level: int = 1
    #: Whether casting it at monsters is the first blow of a fight.
    violent: bool = False
    #: Whether it finds its own target when none is named. Any spell for monsters does.
    unaimed: bool = False


class Magic:
    def __init__(self, spells: Iterable[Spell], casts_in_melee: bool = False) -> None:
        self.casts_in_melee = casts_in_melee
        self.spells = {spell.name: spell for spell in spells}

    def slots_left(self, ref: Referee, caster: Character) -> tuple[int, ...]:
        slots = ref.rules.characters.slots(caster)
        return tuple(count - caster.spent.count(level) for level, count in enumerate(slots, 1))

    def slot_for(self, ref: Referee, caster: Character, spell: Spell) -> int:
        """The lowest free slot that will hold the spell, or 0."""
        left = enumerate(self.slots_left(ref, caster), 1)
        return next((level for level, count in left if count > 0 and level >= spell.level), 0)
