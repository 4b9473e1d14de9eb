"""The course of an encounter, from first sight to the spoils, and what befalls those in it."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Attitude, Deed


class Met(Event, frozen=True):
    notable = True
    tone = "danger"
    alarming = True
    foes: tuple[Noun, ...]
    distance: int
    how: Literal["found", "arrived", "woke", "dark"]


class Surprised(Event, frozen=True):
    foes: Noun
    how: Literal["party", "foes", "both"]


class Reacted(Event, frozen=True):
    foes: Noun
    how: Attitude


class Faced(Event, frozen=True):
    """The party has a choice to make about what it has met."""

    tone = "note"
    apart = True
    how: Literal["standoff", "wary", "unseen", "attacked", "chased", "captive", "prisoners"]
    foes: Noun | None = None


class Parleyed(Event, frozen=True):
    who: Noun
    foes: Noun
    how: Literal["tried", "signs", "soothed", "mindless"]


class Ordered(Event, frozen=True):
    tone = "note"
    who: Noun
    how: Deed
    target: Noun | None = None
    spell: str = ""


class RoundBegan(Event, frozen=True):
    round: int


class Advanced(Event, frozen=True):
    foes: Noun
    distance: int
    how: Literal["nearer", "contact"]


class Struck(Event, frozen=True):
    who: Noun
    target: Noun
    weapon: Noun | None
    how: Literal["hit", "miss", "critical", "helpless"]
    missile: bool = False
    damage: int = 0
    #: The dice behind the damage, where no roll to hit was made.
    dice: str = ""
    #: It was struck in the same instant that its striker fell.
    falling: bool = False


class Backstabbed(Event, frozen=True):
    who: Noun


class Paused(Event, frozen=True):
    """Someone's round passed without a blow."""

    who: Noun
    how: Literal["reloading", "interrupted"]


class Harmed(Event, frozen=True):
    tone = "danger"
    alarming = True
    who: Noun
    damage: int
    how: Literal["plain", "by"] = "plain"
    culprit: Noun | None = None


class Healed(Event, frozen=True):
    tone = "good"
    who: Noun
    amount: int
    how: Literal["some", "none"]


class Fell(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["dead", "down", "wounded", "damaged"]
    member: bool


class Saved(Event, frozen=True):
    who: Noun
    hazard: str
    how: Literal["passed", "failed", "resisted", "succumbed", "equal", "unequal"]


class Routed(Event, frozen=True):
    notable = True
    foes: Noun
    how: Literal["fled", "surrendered"]


class FightEnded(Event, frozen=True):
    notable = True
    how: Literal["won", "lost"]


class Defeated(Event, frozen=True):
    silent = True
    kind: str
    #: How many were killed, routed or taken.
    count: int
    #: The room that they belonged to, if they were beaten in another.
    lair: str = ""


class Spoils(Event, frozen=True):
    notable = True
    tone = "good"
    apart = True
    things: tuple[Noun, ...]


class Inherited(Event, frozen=True):
    who: Noun
    dead: Noun


class Cast(Event, frozen=True):
    who: Noun
    spell: str
    how: Literal["cast", "raised", "read", "invoked", "nothing"] = "cast"
    level: int = 1
    #: The scroll or wand that it came from.
    thing: Noun | None = None


class Afflicted(Event, frozen=True):
    who: tuple[Noun, ...]
    how: str


class Recovered(Event, frozen=True):
    who: Noun
    how: str
