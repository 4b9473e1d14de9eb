"""What animals, vehicles and the odder kinds of gear do."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Conveyed(Event, frozen=True):
    how: Literal["riding", "walking", "hauling", "jolting", "parked", "hitched"]
    things: tuple[Noun, ...] = ()
    seats: int = 0


class Savaged(Event, frozen=True):
    """One of the party's animals has had its turn in a fight."""

    animal: Noun
    foe: Noun
    how: Literal["hit", "miss", "useless", "hurt", "killed"]
    damage: int = 0


class Yielded(Event, frozen=True):
    """Food has come of something that the party keeps."""

    source: Noun
    rations: Noun
    how: Literal["milk", "meat", "snare", "runner"]


class Flown(Event, frozen=True):
    bird: Noun
    how: Literal["scout", "nothing", "home"]


class Plied(Event, frozen=True):
    """A piece of gear has been put to its use."""

    who: Noun
    how: Literal[
        "netted", "dodged", "snare-set", "snared", "dug", "staked", "hooked", "brewed", "spoilt",
        "won", "lost", "checkers", "checkers-liked", "tent", "fed",
    ]  # fmt: skip
    other: Noun | None = None
    amount: str = ""
