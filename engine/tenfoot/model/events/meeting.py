"""What can pass between the party and monsters, short of blows or after them."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun

Odds = Literal["easy", "good", "even", "poor", "hopeless"]


class Weighed(Event, frozen=True):
    how: Odds


class Gauged(Event, frozen=True):
    foes: Noun
    feet: int
    how: Literal["apart", "close"]


class Crept(Event, frozen=True):
    foes: Noun
    how: Literal["past", "close", "heard"]


class Fumbled(Event, frozen=True):
    who: Noun


class Bribed(Event, frozen=True):
    who: Noun
    foes: Noun
    gift: Noun
    how: Literal["offered", "trifle"]


class Challenged(Event, frozen=True):
    who: Noun
    foes: Noun
    how: Literal["called", "defied"]


class Pursued(Event, frozen=True):
    foes: Noun
    how: Literal["after", "caught", "lost", "let-go", "food", "treasure", "fire", "spurned", "shut-out"]
    distance: int = 0


class Guarded(Event, frozen=True):
    """What becomes of the party's prisoners."""

    who: Noun
    how: Literal["bound", "freed", "slipped", "escaped", "ransomed", "mute", "ignorant"]
    sum: str = ""


class Confessed(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["door", "trap", "foes", "treasure"]
    #: Where it is, as the directions to take from here.
    route: tuple[str, ...]
    things: tuple[Noun, ...] = ()
    direction: str = ""


class Overpowered(Event, frozen=True):
    """The party has lost, and lived."""

    alarming = True
    notable = True
    tone = "danger"
    foes: Noun
    how: Literal["robbed", "left", "captured", "marched-out"]


class Struggled(Event, frozen=True):
    who: Noun
    how: Literal[
        "gave-up", "free", "not-free", "caught", "gear", "woke", "pleaded", "unmoved", "let-go", "paid"
    ]
    sum: str = ""


class Reclaimed(Event, frozen=True):
    how: Literal["gear", "dropped"]
    things: tuple[Noun, ...] = ()
