"""What is told of class skills, and of the conduct for which a character is graded."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun

Deed = Literal[
    "slew", "healed", "turned", "cast", "thieved", "spared", "kept-faith", "did-justice", "ambushed", "cowed",
    "made-peace", "ran", "withheld", "brawled", "caught", "butchered", "betrayed", "stole", "broke-faith",
    "relented", "informed",
]  # fmt: skip


class Invoked(Event, frozen=True):
    who: Noun
    how: Literal["raised", "turned", "destroyed", "unmoved", "hint"]
    foes: Noun | None = None


class Thieved(Event, frozen=True):
    who: Noun
    how: Literal[
        "hid",
        "not-hid",
        "lifted",
        "empty",
        "caught",
        "deciphered",
        "baffled",
        "mastered",
        "baffled-by",
        "fizzled",
    ]
    other: Noun | None = None
    things: tuple[Noun, ...] = ()


class Faulted(Event, frozen=True):
    """A breach, as it happens. What it was follows."""

    notable = True
    tone = "note"
    who: tuple[Noun, ...]


class Cited(Event, frozen=True):
    """One reason for a grade."""

    notable = True
    tone = "note"
    how: Deed


class Recalled(Cited, frozen=True, tag="cited"):
    """The same when it is only asked after, and so is no news for the journal."""

    notable = False


class Graded(Event, frozen=True):
    notable = True
    apart = True
    tone = "note"
    who: tuple[Noun, ...]
    how: Literal["exemplary", "fair", "poor", "bad"]
    grade: int


class Averaged(Event, frozen=True):
    apart = True
    tone = "note"
    who: Noun
    how: Literal["some", "none", "pending"]
    grades: tuple[int, ...]
    weeks: str
    fee: str
