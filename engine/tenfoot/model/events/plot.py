"""What an author's counters, quests, factions, traps and magic bring about."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Quested(Event, frozen=True):
    notable = True
    apart = True
    tone = "good"
    name: str
    how: Literal["open", "done", "failed"]
    text: str = ""


class Awarded(Event, frozen=True):
    notable = True
    amount: str


class Regarded(Event, frozen=True):
    """A faction's feeling for the party has changed."""

    notable = True
    faction: Noun
    how: Literal["attacking", "hostile", "wary", "amiable", "friendly"]


class Roamed(Event, frozen=True):
    who: tuple[Noun, ...]
    how: Literal["came", "went"]


class Parted(Event, frozen=True):
    """The party has had to give something up."""

    what: Noun


class Exhausted(Event, frozen=True):
    thing: Noun
    how: Literal["last", "none"]


class Uncursed(Event, frozen=True):
    thing: Noun
    who: Noun


class Jammed(Event, frozen=True):
    who: Noun
    trap: Noun
    thing: Noun


class Snared(Event, frozen=True):
    foes: Noun
    how: Literal["caught", "removed"]
    trap: Noun | None = None


class Lured(Event, frozen=True):
    who: Noun
    how: Literal["called", "nothing"]


class Sensed(Event, frozen=True):
    """A sound or a smell from next door."""

    direction: str
    text: str


class Peddled(Event, frozen=True):
    seller: Noun
    how: Literal["listed", "sold"]
    wares: tuple[str, ...] = ()
    thing: Noun | None = None
    price: str = ""


class SwungOpen(Event, frozen=True):
    """A script opened something, and its author gave it no words."""

    thing: Noun


class Adjusted(Event, frozen=True):
    who: Noun
    knack: str
    #: With its sign.
    amount: str
    how: Literal["lasting", "timed", "ended", "ability"]
    seconds: int = 0
