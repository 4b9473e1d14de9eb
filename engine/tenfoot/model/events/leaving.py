"""Parting from monsters, from things and from a finished story."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Sidestepped(Event, frozen=True):
    """Wary wanderers and the party have gone their own ways."""

    foes: Noun


class LeftBehind(Event, frozen=True):
    tone = "danger"
    things: tuple[Noun, ...]


class HeldOff(Event, frozen=True):
    """These have seen that their blows do nothing."""

    who: tuple[Noun, ...]
    foes: Noun


class Beckoned(Event, frozen=True):
    """What there is to do after a victory."""

    tone = "note"
    apart = True
    how: Literal["away", "in-town", "stayed"]


class Shunned(Event, frozen=True):
    """A newcomer to a party that has lost too many."""

    who: Noun
