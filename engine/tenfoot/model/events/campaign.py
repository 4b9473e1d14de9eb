"""Going home, and setting out again."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event


class Journeyed(Event, frozen=True):
    notable = True
    apart = True
    to: str
    seconds: int
    how: Literal["home", "out"]


class PlayedOn(Event, frozen=True):
    tone = "note"


class Embarked(Event, frozen=True):
    notable = True
    apart = True
    title: str
    how: Literal["new", "old"]
