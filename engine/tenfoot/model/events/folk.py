"""Peoples and classes that are found, writing that cannot be read, and weapons with wills."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class FolkFound(Event, frozen=True):
    notable = True
    apart = True
    tone = "good"
    name: str
    how: Literal["people", "class"]
    text: str
    #: What to type to make one.
    command: str


class Deciphered(Event, frozen=True):
    thing: Noun
    tongue: str
    how: Literal["read", "unread"]
    who: Noun | None = None


class Willed(Event, frozen=True):
    """A weapon has shown that it has a mind of its own."""

    who: Noun
    thing: Noun
    how: Literal["burns", "obeys", "masters", "drives", "challenges", "felt"]
    #: The damage of a burn, or else its Ego.
    amount: int = 0
    side: str = ""


class Bequeathed(Event, frozen=True):
    who: Noun
    dead: str
    things: tuple[Noun, ...]


class Noticed(Event, frozen=True):
    tone = "good"
    who: Noun
    how: Literal["door", "trap", "stonework"]
