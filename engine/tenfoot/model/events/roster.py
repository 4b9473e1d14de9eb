"""Joining the party, rising in it, and leaving it. Sums of money and experience come ready written."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun

Start = Literal["money", "spells", "studies", "hp"]


class ScoresRolled(Event, frozen=True):
    apart = True
    scores: str


class ScoreRaised(Event, frozen=True):
    apart = True
    ability: str
    score: int


class StartRolled(Event, frozen=True):
    """Dice for something that a new character starts with."""

    apart = True
    how: Start
    dice: str
    faces: str
    total: str


class SpellTried(Event, frozen=True):
    spell: str
    how: Literal["known", "unknown"]


class Mustered(Event, frozen=True):
    notable = True
    apart = True
    tone = "good"
    who: Noun
    kind: Noun
    hp: int


class Outfitted(Event, frozen=True):
    apart = True
    scores: str
    kit: str
    money: str
    how: Literal["both", "kit", "money"]


class Schooled(Event, frozen=True):
    who: Noun
    names: tuple[str, ...]
    how: Literal["tongues", "spells", "learned", "studying", "every", "offered"]


class Followed(Event, frozen=True):
    apart = True
    who: Noun
    patron: Noun


class Succeeded(Event, frozen=True):
    notable = True
    apart = True
    who: Noun
    dead: str
    amount: str
    how: Literal["place", "heir"]


class Disbanded(Event, frozen=True):
    notable = True
    apart = True
    who: tuple[Noun, ...]
    place: str
    how: Literal["replaced", "lost"]


class Canvassed(Event, frozen=True):
    apart = True
    name: str
    how: Literal["some", "none", "hint"]


class Volunteered(Event, frozen=True):
    apart = True
    name: str
    kind: Noun
    scores: str


class Retired(Event, frozen=True):
    notable = True
    apart = True
    who: tuple[Noun, ...]
    money: str
    how: Literal["paid", "unpaid"]


class HandedOn(Event, frozen=True):
    who: Noun
    things: tuple[Noun, ...]


class Mourned(Event, frozen=True):
    apart = True
    tone = "note"
    who: tuple[Noun, ...]
    first: Noun
    how: Literal["replace", "hirelings"]


class Buried(Event, frozen=True):
    notable = True
    apart = True
    who: tuple[Noun, ...]
    how: Literal["now", "before"]


class Hauled(Event, frozen=True):
    """What an expedition brought home that counts towards a level."""

    notable = True
    apart = True
    tone = "good"
    treasure: str
    monsters: str
    how: Literal["both", "treasure", "monsters", "victory"]


class Earned(Event, frozen=True):
    who: tuple[Noun, ...]
    amount: str
    how: Literal["one", "each", "frozen"]


class Qualified(Event, frozen=True):
    apart = True
    tone = "note"
    who: tuple[Noun, ...]
    fee: str
    seconds: int


class Trained(Event, frozen=True):
    notable = True
    apart = True
    who: tuple[Noun, ...]
    paid: str
    owed: str
    seconds: int
    how: Literal["paid", "owing"]


class Repaid(Event, frozen=True):
    apart = True
    paid: str
    owed: str
    how: Literal["all", "some"]


class Levelled(Event, frozen=True):
    notable = True
    apart = True
    tone = "good"
    who: Noun
    level: int
    hp: int
    slots: int
    how: Literal["plain", "caster"]
