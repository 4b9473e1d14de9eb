"""What monsters' powers do."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Exerted(Event, frozen=True):
    """A monster uses a power. `target` is whoever it is used on, if anyone."""

    who: Noun
    how: str
    target: Noun | None = None
    thing: Noun | None = None
    amount: str = ""


class Ailed(Event, frozen=True):
    """A turn in a member's sickness."""

    alarming = True
    notable = True
    tone = "danger"
    who: Noun
    how: Literal["fever", "slime", "sapped", "withered"]
    score: int = 0


class Seared(Event, frozen=True):
    who: Noun
    target: Noun
    thing: Noun
    how: Literal["thrust", "missed", "cleansed"]


class RemedyOffered(Event, frozen=True):
    apart = True
    who: Noun
    price: str
    ailments: tuple[str, ...]
