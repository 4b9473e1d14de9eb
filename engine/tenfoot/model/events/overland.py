"""Crossing country, and living off it."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.adventure import Land
from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun

#: Four hours each, from dawn.
TimeOfDay = Literal["morning", "midday", "afternoon", "evening"]


class Marched(Event, frozen=True):
    #: The way that the party means to go.
    direction: str
    how: Literal["across", "road", "trail", "resumed"]


class Halted(Event, frozen=True):
    how: Literal["night", "rest-day", "scattered"]


class Beset(Event, frozen=True):
    """Something is about to be met in the wild."""

    how: Literal["day", "night"]


class Crossed(Event, frozen=True):
    seconds: int
    day: int
    how: TimeOfDay


class Approached(Event, frozen=True):
    seconds: int
    how: Literal["site", "country"]


class Sighted(Event, frozen=True):
    hours: int
    how: Land


class Reoriented(Event, frozen=True):
    """The party learns that it was lost, and where it is."""

    alarming = True
    notable = True
    how: Literal["land", "sun"]


class Ranged(Event, frozen=True):
    how: Literal["search", "forage", "hunt", "bearings"]


class Reckoned(Event, frozen=True):
    """Bearings showed nothing amiss."""


class Foraged(Event, frozen=True):
    count: int
    how: Literal["forage", "hunt", "nothing"]


class Discovered(Event, frozen=True):
    alarming = True
    notable = True
    tone = "good"
    who: Noun
    site: Noun
