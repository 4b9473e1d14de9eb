"""Holds, powers and orders in a fight."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Landed(Event, frozen=True):
    """A monster's blow has done its damage, and any power that it carries takes effect."""

    silent = True
    who: str
    target: str


class Broke(Event, frozen=True):
    """A band has lost its nerve and run. This is the first of them."""

    silent = True
    who: str


class Grappled(Event, frozen=True):
    who: Noun
    target: Noun
    how: Literal["pinned", "shaken-off", "broke-free", "still-held"]


class Unharmed(Event, frozen=True):
    target: Noun
    how: Literal["weapon", "spell", "fire"]
    weapon: Noun | None = None


class Poisoned(Event, frozen=True):
    who: Noun


class Drained(Event, frozen=True):
    alarming = True
    notable = True
    tone = "danger"
    who: Noun
    level: int
    how: Literal["level", "life"]


class Regenerated(Event, frozen=True):
    who: Noun


class Stood(Event, frozen=True):
    """Standing orders."""

    who: tuple[Noun, ...]
    how: Literal["melee", "shoot", "hold", "punch", "grapple", "throw", "none"]


class Interrupted(Event, frozen=True):
    """A fight that was running by itself needs a decision."""

    alarming = True
    apart = True
    tone = "note"
    how: Literal["fallen", "hurt", "stricken", "useless", "newcomers", "dark", "stalemate"]
    who: tuple[Noun, ...] = ()


class Instructed(Event, frozen=True):
    """An order that only this game has, which also words it."""

    tone = "note"
    who: tuple[Noun, ...]
    how: str
    #: The foe, or the friend, that it concerns.
    target: Noun | None = None
