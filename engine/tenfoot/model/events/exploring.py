"""Care, toil and gear."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Gait


class Paced(Event, frozen=True):
    how: Gait
    feet: int


class Burdened(Event, frozen=True):
    who: tuple[Noun, ...]
    how: Literal["slowed", "full", "change", "no-room"]


class Arranged(Event, frozen=True):
    front: tuple[Noun, ...]
    rear: tuple[Noun, ...]
    how: Literal["ranks", "line"]


class Entrusted(Event, frozen=True):
    """Who is to hold the light."""

    who: Noun


class Drilled(Event, frozen=True):
    """What the party's routine now is."""

    habits: tuple[str, ...]
    how: Literal["some", "none", "hurried", "no-pole"]


class Tired(Event, frozen=True):
    apart = True
    tone = "note"
    how: Literal["weary", "winded", "fought", "rested"]


class Provisioned(Event, frozen=True):
    apart = True
    tone = "note"
    how: Literal["low", "last", "dry", "filled"]
    days: int = 0


class Famished(Event, frozen=True):
    alarming = True
    notable = True
    tone = "danger"
    who: tuple[Noun, ...]
    how: Literal["hungry", "thirsty", "starving"]


class Probed(Event, frozen=True):
    who: Noun
    how: Literal["ahead", "here", "thing", "sound"]
    thing: Noun | None = None


class Scouted(Event, frozen=True):
    who: Noun
    direction: str
    how: Literal["mirror", "bare", "empty", "foes", "sleepers", "noticed"]
    foes: tuple[Noun, ...] = ()


class Climbed(Event, frozen=True):
    who: Noun
    how: Literal["roped", "by-rope", "led", "not-led", "made", "fell", "beast"]


class Bandaged(Event, frozen=True):
    who: Noun


class Tampered(Event, frozen=True):
    """Someone has tried to hack, sabotage or repair a thing, or that has had an effect."""

    who: Noun
    thing: Noun
    how: str
