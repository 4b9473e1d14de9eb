"""What comes of holy water and herbs."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Abjured(Event, frozen=True):
    who: Noun
    thing: Noun
    foes: Noun
    how: Literal["scalded", "etched", "missed", "wetted", "brandished", "driven-off", "endured"]
    damage: int = 0
