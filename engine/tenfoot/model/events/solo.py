"""What comes of the solo player's tools."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Rolled(Event, frozen=True):
    notable = True
    dice: str
    label: str
    working: str
    total: int
    how: Literal["plain", "worked"]


class Consulted(Event, frozen=True):
    notable = True
    tone = "note"
    question: str
    odds: str
    how: Literal["aloud", "silently"]


class Answered(Event, frozen=True):
    notable = True
    how: Literal["yes-and", "yes", "yes-but", "no-but", "no", "no-and"]


class Twisted(Event, frozen=True):
    notable = True
    apart = True
    text: str


class Prompted(Event, frozen=True):
    notable = True
    title: str
    text: str


class Ruled(Event, frozen=True):
    """The player has stepped in as referee. What comes of it follows."""

    notable = True
    apart = True
    tone = "note"
    text: str


class Settled(Event, frozen=True):
    """A ruling had nothing else to show for itself."""

    how: Literal["changed", "unchanged"]


class Elapsed(Event, frozen=True):
    seconds: int


class Forfeited(Event, frozen=True):
    amount: str


class WrittenOut(Event, frozen=True):
    notable = True
    who: Noun


class Sworn(Event, frozen=True):
    """Iron mode has begun."""

    notable = True


class Unsworn(Event, frozen=True):
    """The player thought better of iron mode."""
