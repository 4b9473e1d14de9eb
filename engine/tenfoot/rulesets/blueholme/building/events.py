"""What is told of building. Sums of money come ready written."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Tendered(Event, frozen=True):
    """A line in the list of what can be built."""

    apart = True
    how: Literal["heading", "simple", "engineered", "hint"]
    what: str = ""
    uses: tuple[str, ...] = ()
    price: str = ""
    days: Noun | None = None


class Quoted(Event, frozen=True):
    apart = True
    how: Literal["plain", "engineered", "sped"]
    what: Noun
    size: str
    hours: str
    crew: tuple[Noun, ...]
    days: Noun
    #: The days that it would take if an engineer saved the most.
    fewest: Noun
    materials: str
    wages: str
    months: Noun
    total: str


class Promised(Event, frozen=True):
    """What something is, or would be, good for."""

    how: Literal["seen", "beds", "stores", "defence", "too-small", "in-town", "order"]
    number: int = 0
    text: str = ""


class Commissioned(Event, frozen=True):
    notable = True
    how: Literal["plain", "sped"]
    what: Noun
    place: str
    crew: tuple[Noun, ...]
    paid: str
    day: int
    saving: int


class Progressed(Event, frozen=True):
    notable = True
    apart = True
    how: Literal["paid", "unpaid", "abandoned", "home", "store", "defence"]
    what: Noun
    place: str
    wages: str = ""


class Inspected(Event, frozen=True):
    apart = True
    how: Literal["land", "place", "built", "rising", "idle", "housed", "defence", "stored"]
    things: tuple[Noun, ...] = ()
    text: str = ""
    number: int = 0


class Billeted(Event, frozen=True):
    notable = True
    how: Literal["left", "fetched"]
    who: tuple[Noun, ...]
    place: str


class Raided(Event, frozen=True):
    notable = True
    alarming = True
    apart = True
    how: Literal["repelled", "robbed"]
    place: str
    lost: tuple[str, ...] = ()
