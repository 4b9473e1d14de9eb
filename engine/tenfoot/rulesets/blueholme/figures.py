"""The game's tables, and its character sheet."""

from bisect import bisect_right
from operator import add
from pathlib import Path
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from tenfoot.dice import Dice
from tenfoot.model.state import Saved
from tenfoot.rules import catalogue, characters, creation
from tenfoot.rules.catalogue import Figures, HitDice, read_figures
from tenfoot.rules.saves import row_for
from tenfoot.rules.treasure import Money

SpeciesName = Literal["human", "dwarf", "elf", "halfling"]


class Sheet(Saved):
    species: SpeciesName = "human"
    alignment: str = "neutral"
    #: The grade for each adventure at this level, and what will count towards the next.
    grades: tuple[int, ...] = ()
    deeds: tuple[str, ...] = ()


class Species(creation.People, frozen=True, kw_only=True):
    save_bonus: int = 0
    #: The sides of the Hit Die, for the classes in which it is smaller than a human's.
    hit_die: dict[str, int] = field(default_factory=dict)
    too_big: tuple[str, ...] = ()


class Calling(characters.Calling, frozen=True, kw_only=True):
    attack: dict[int, int]
    saves: dict[int, tuple[int, ...]]
    damage: tuple[int, ...] = ()
    #: A thief's number on 2d6 for locks.
    locks: tuple[int, ...] = ()


class Combination(Figures, frozen=True):
    """Two classes in one, named for both."""

    called: tuple[str, ...]
    #: The one whose limits on arms and armour hold, and whose kit it starts with.
    armed_as: str
    name: str
    abilities: tuple[int, int, int, int, int, int]
    extra: dict[str, int]


class Weapon(catalogue.Weapon, frozen=True, kw_only=True):
    size: Literal["light", "normal", "heavy"] = "normal"
    quick: bool = False
    #: Whether it can be set against a charge.
    pole: bool = False
    shots: int = 1


class Tables(Figures, frozen=True):
    party: tuple[str, ...]
    purse: dict[str, int]
    monster_attack: dict[int, int]
    least_saves: tuple[int, ...]
    money: Money
    alignments: tuple[str, ...]
    tongues: tuple[str, ...]
    starting_coins: str
    prime_bonus: dict[int, int]
    spell_lore: dict[int, tuple[int, int, int]]
    monster_experience: tuple[tuple[int, int], ...]
    powers: tuple[str, ...]
    peoples: dict[str, Species]
    callings: dict[str, Calling]
    combinations: dict[str, Combination]
    weapons: dict[str, Weapon]


def _combined(one: Calling, other: Calling, usual: Calling, how: Combination) -> Calling:
    """It needs the experience of both, has the average of their Hit Dice, and the better of all else."""
    levels = range(1, len(one.hit_dice) + 1)
    sides = (Dice.parse(one.hit_dice[0]).sides + Dice.parse(other.hit_dice[0]).sides) // 2
    return replace(
        usual,
        called=how.called,
        name=how.name,
        abilities=how.abilities,
        kit=usual.kit | how.extra,
        prime=one.prime,
        hit_dice=tuple(f"{level}d{sides}" for level in levels),
        experience=tuple(map(add, one.experience, other.experience)),
        attack={at: min(row_for(one.attack, at), row_for(other.attack, at)) for at in levels},
        saves={at: tuple(map(min, row_for(one.saves, at), row_for(other.saves, at))) for at in levels},
        damage=one.damage or other.damage,
        locks=one.locks or other.locks,
        slots=one.slots or other.slots,
        spells=one.spells or other.spells,
    )


def _with_combinations(tables: Tables) -> Tables:
    plain, combined = tables.callings, {}
    for name, how in tables.combinations.items():
        one, other = name.split("/")
        combined[name] = _combined(plain[one], plain[other], plain[how.armed_as], how)
    peoples = {
        name: replace(each, classes=(*each.classes, *combined)) for name, each in tables.peoples.items()
    }
    return replace(tables, callings=plain | combined, peoples=peoples)


TABLES = _with_combinations(read_figures(Path(__file__).with_name("figures.toml"), Tables))


def monster_level(dice: HitDice) -> int:
    """Whole Hit Dice, or 0 for anything under 1d8."""
    return 0 if dice.count == 1 and 0 < dice.sides < 8 else dice.whole


def hp_bonus(constitution: int) -> int:
    return bisect_right((15, 17, 18), constitution) - (constitution <= 6)


def missile_bonus(dexterity: int) -> int:
    return (dexterity >= 13) - (dexterity <= 8)
