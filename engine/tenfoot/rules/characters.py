"""Classes, and the ready-made characters of each."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, product
from typing import Any

from tenfoot.dice import Dice
from tenfoot.model.adventure import MonsterKind, Thing
from tenfoot.model.plot import SIDES
from tenfoot.model.state import Abilities, Character
from tenfoot.model.world import Item
from tenfoot.rules.catalogue import Figures
from tenfoot.rules.creation import Creation
from tenfoot.rules.referee import Referee
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean, fold

LARGEST_PARTY = 12

NAMES = (
    *("Corm", "Hesper", "Dunn", "Yara", "Pell", "Tove", "Garrick", "Nessa", "Ulf", "Marl", "Quill", "Edda"),
    *("Aldous", "Bryn", "Cade", "Dervla", "Emmet", "Fenna", "Gorse", "Hild", "Ivo", "Jessamy", "Kester"),
    *("Lorne", "Merrin", "Noll", "Orla", "Perrin", "Rafe", "Sunniva", "Tamsin", "Una", "Vesna", "Wystan"),
    *("Ysolde", "Zeb", "Anwen", "Bertil", "Cressa", "Drogo", "Elspeth", "Falk", "Gerda", "Hamo", "Isaut"),
    *("Joss", "Ketil", "Linnet"),
)
_WANTED = re.compile(r"(?P<calling>-?\d+|.+?)(?: ?(?:level )?(?P<level>-?\d{1,9}))?")


class PartyError(ValueError):
    """A party that this game cannot make."""


class Calling(Figures, frozen=True, kw_only=True):
    """A class. Its lists run from first level up."""

    called: tuple[str, ...] = ()
    hit_dice: tuple[str, ...]
    slots: tuple[tuple[int, ...], ...] = ()
    #: The experience at which each level begins.
    experience: tuple[int, ...] = ()
    #: The ability that matters most to it.
    prime: str = "STR"
    #: The gear, or tags of gear, that it may wield or wear.
    arms: tuple[str, ...] = ("weapon", "armour", "shield", "helmet")
    #: The class that it is a variety of, if any.
    like: str = ""
    #: Whether it is a hireling's trade, which no player's character takes up.
    hired: bool = False
    # The ready-made character:
    name: str
    abilities: tuple[int, int, int, int, int, int]
    front: bool
    kit: dict[str, int]
    spells: tuple[str, ...] = ()
    tongues: tuple[str, ...] = ()


def good_roll(dice: Dice, per_die: int) -> int:
    """A ready-made character's hit points: the first die at its best, the rest just over average."""
    faces = [dice.sides] + [dice.sides // 2 + 1] * (dice.count - 1)
    return total_hp(faces, per_die) + dice.bonus


def total_hp(faces: Iterable[int], per_die: int) -> int:
    """No die is worth less than 1."""
    return sum(max(1, face + per_die) for face in faces)


def side_of(words: Iterable[str]) -> str:
    return next((SIDES[word] for word in words if word in SIDES), "")


def languages(tongues: Iterable[str]) -> str:
    return ", ".join(map(str.title, tongues)) or "nothing"


def spare_name(ref: Referee, preferred: Iterable[str]) -> str:
    """One that nobody has, in the party, on the roll of the fallen or in the adventure."""
    state = ref.state
    taken = {fold(one.name) for one in state.characters.values()}
    taken.update([fold(grave.name) for grave in state.graves.values()])
    for adventure in ref.adventures.values():
        # The atlas may also hold an adventure that was embarked on, and then undone.
        if adventure.key in state.ventures:
            others = [(one.name, *one.called) for one in adventure.things.values() if one.kind == "person"]
            others += [(kind.name, *kind.called) for kind in adventure.monsters.values()]
            taken.update([word for name in chain(*others) for word in fold(name).split()])
    for name in chain(preferred, NAMES, _coined()):
        if fold(name) not in taken:
            return name
    return f"{NAMES[0]} {ref.party.serial}"


def _coined() -> Iterator[str]:
    for first, last in product(NAMES, repeat=2):
        yield first + last.lower()


class Characters(ABC):
    def __init__(
        self,
        callings: Mapping[str, Calling],
        party: tuple[str, ...],
        purse: dict[str, int],
        creation: Creation,
    ) -> None:
        self.callings = callings
        self.creation = creation
        self.party = party
        #: What each ready-made character has left after buying their kit.
        self.purse = purse

    @abstractmethod
    def new_sheet(self, calling: str) -> Any: ...

    @abstractmethod
    def starting_hp(self, ref: Referee, character: Character) -> int: ...

    @abstractmethod
    def rolled_hp(self, ref: Referee, character: Character) -> int:
        """All of someone's Hit Dice, rolled afresh."""

    @abstractmethod
    def figures(self, ref: Referee, character: Character) -> dict[str, str]:
        """The lines of a character sheet that belong to this game."""

    def cost(self, ref: Referee, kit: Mapping[str, int]) -> int:
        """In hundredths, at shop prices."""
        return sum(ref.rules.town.price(gear, count) or 0 for gear, count in kit.items())

    def sees_in_dark(self, character: Character) -> bool:
        return False

    def is_a(self, character: Character, calling: str) -> bool:
        return calling in self.counts_as(character)

    def alignment(self, character: Character) -> str:
        """In the game's own words, if it has alignments."""
        return ""

    def side(self, character: Character) -> str:
        """`lawful`, `chaotic`, or neither."""
        return side_of(self.alignment(character).split())

    def reads(self, character: Character, tongue: str) -> bool:
        return tongue in ("common", *character.tongues)

    def will_of(self, ref: Referee, item: Item) -> tuple[int, str]:
        """The Ego of a thing that would master whoever wields it, or 0; and the side that it is on."""
        return item.spec.ego, side_of(item.spec.tags)

    def shrugs_off(self, character: Character, power: str, kind: MonsterKind) -> bool:
        """Whether someone is proof by nature against one power of a kind of monster."""
        return False

    def eats(self, character: Character) -> bool:
        return True

    @cached_property
    def classes(self) -> dict[str, Calling]:
        return {name: calling for name, calling in self.callings.items() if not calling.hired}

    def levels(self, character: Character) -> dict[str, int]:
        """Each class that someone has, and their level in it."""
        return {character.calling: character.level}

    def counts_as(self, character: Character) -> set[str]:
        """The classes whose privileges someone has."""
        return set(self.levels(character))

    def trade(self, character: Character) -> str:
        """`fighter`, or `fighter/thief`."""
        return "/".join(self.levels(character))

    def hit_dice(self, character: Character) -> Dice:
        return Dice.parse(self.callings[character.calling].hit_dice[character.level - 1])

    def slots(self, character: Character) -> tuple[int, ...]:
        slots = self.callings[character.calling].slots
        return slots[character.level - 1] if slots else ()

    def may_use(self, character: Character, thing: Thing) -> bool:
        arms = self.callings[character.calling].arms
        return thing.gear in arms or any(map(arms.__contains__, thing.tags))

    def read_party(self, wanted: str | None, level: int) -> list[tuple[str, int]]:
        """The classes and levels in `fighter 3, thief`. With no text, the ready-made party at `level`."""
        if wanted is None:
            return [(name, min(level, len(self.callings[name].hit_dice))) for name in self.party]
        parts = [part.strip() for part in re.split(r",|;|\band\b", fold(wanted)) if part.strip()]
        if not 1 <= len(parts) <= LARGEST_PARTY:
            raise PartyError(f'A party has 1 to {LARGEST_PARTY} members, such as "{", ".join(self.party)}".')
        return [self._read_member(part) for part in parts]

    def _read_member(self, part: str) -> tuple[str, int]:
        found = _WANTED.fullmatch(part)
        assert found
        word, level = found["calling"], int(found["level"] or 1)
        for name, calling in self.classes.items():
            if word == name or word in calling.called:
                if not 1 <= level <= len(calling.hit_dice):
                    raise PartyError(
                        f"In this game a {name} has levels 1 to {len(calling.hit_dice)}, not {level}."
                    )
                return name, level
        known = english.series(list(self.classes))
        raise PartyError(
            f"This game has no class '{word}'. It has {known}.{did_you_mean(word, self.classes)}"
        )

    def recruit(self, ref: Referee, calling: str, level: int, name: str = "") -> Character:
        """Adds a ready-made character to the party, with empty hands."""
        ready = self.callings[calling]
        name = name or spare_name(ref, [ready.name])
        identity = f"@{name.lower()}"
        character = Character(
            f"{identity}/{ref.serial()}" if identity in ref.state.characters else identity,
            name,
            0,
            0,
            calling=calling,
            level=level,
            abilities=Abilities(*ready.abilities),
            front=ready.front,
            experience=ready.experience[level - 1] if ready.experience else 0,
            tongues=ready.tongues,
            sheet=self.new_sheet(calling),
        )
        character.spells = ref.rules.magic.ready_made(ref, character)
        ref.edit(ref.party).members += (character.id,)
        return ref.edit(character)
