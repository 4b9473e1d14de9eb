"""What spells do and show."""

from __future__ import annotations

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun
from tenfoot.model.view import Scene


class Wrought(Event, frozen=True):
    """A spell has changed something. Each `how` uses the fields that it needs."""

    how: str
    who: Noun | None = None
    things: tuple[Noun, ...] = ()
    amount: int = 0
    text: str = ""


class Perceived(Event, frozen=True):
    """A spell has made something known."""

    how: str
    things: tuple[Noun, ...] = ()
    #: The way from here to where it is.
    route: tuple[str, ...] = ()
    who: Noun | None = None
    text: str = ""


class Envisioned(Event, frozen=True):
    """A room has been seen from afar."""

    scene: Scene


class Lapsed(Event, frozen=True):
    """An enchantment has ended."""

    silent = True
    spell: str
    effect: str
    subject: str
    amount: int
