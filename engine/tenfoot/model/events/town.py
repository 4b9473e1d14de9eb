"""Business in town, and with those who are paid to follow. Sums are as the game writes them."""

from __future__ import annotations

from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun


class Welcomed(Event, frozen=True):
    tone = "note"
    apart = True
    commands: tuple[str, ...]


class CoinChanged(Event, frozen=True):
    before: int
    after: int


class AlmsGiven(Event, frozen=True):
    tone = "good"
    things: tuple[Noun, ...]


class Priced(Event, frozen=True):
    apart = True
    how: Literal["weapons", "armour", "supplies", "gear", "livestock", "wares", "quote"]
    goods: str


class PurseCounted(Event, frozen=True):
    tone = "note"
    apart = True
    how: Literal["shop", "band"]
    purse: str
    theirs: str = ""


class Valued(Event, frozen=True):
    apart = True
    thing: Noun
    price: str


class Dealt(Event, frozen=True):
    how: Literal["bought", "sold"]
    things: tuple[Noun, ...]
    price: str


class Shouldered(Event, frozen=True):
    who: Noun
    things: tuple[Noun, ...]
    how: Literal["some", "all"]


class Forgone(Event, frozen=True):
    """What a command that deals in many things left out, and why."""

    how: Literal["dear", "heavy", "kept", "beyond-them"]
    things: tuple[Noun, ...]


class TradeOpened(Event, frozen=True):
    foes: Noun
    how: Literal["wares", "bare"]


class Lodged(Event, frozen=True):
    how: Literal["inn", "barn", "home"]
    nights: Noun
    price: str = ""


class Convalesced(Event, frozen=True):
    #: Such as `Brand 7/9`.
    scores: tuple[str, ...]


class TempleOffered(Event, frozen=True):
    apart = True
    how: Literal["prayer", "hurt", "curse", "repair", "raise"]
    price: str = ""
    who: tuple[Noun, ...] = ()
    chance: int = 0


class Tended(Event, frozen=True):
    who: Noun
    how: Literal["prayed", "unaffordable", "workshop", "by-hand", "botched"]
    price: str = ""


class Repaired(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["patched", "as-new"]
    penalty: int = 0


class Raised(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["risen", "lost"]
    price: str


class Gossiped(Event, frozen=True):
    how: Literal["round", "stale"]
    price: str = ""


class Rumoured(Event, frozen=True):
    notable = True
    how: Literal["told", "lair", "hoard", "prize", "trap", "door"]
    text: str = ""
    room: str = ""
    thing: Noun | None = None
    direction: str = ""


class ForHire(Event, frozen=True):
    apart = True
    how: Literal["any", "some", "none"]
    who: Noun
    wage: str
    command: str


class InService(Event, frozen=True):
    apart = True
    who: Noun
    calling: str
    wage: str
    day: int
    how: Literal["sullen", "doubtful", "steady", "loyal", "devoted", "unwaged"]


class Hired(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["town", "met", "gratis", "met-gratis"]
    calling: str
    wage: str
    was: Noun | None = None


class Courted(Event, frozen=True):
    who: Noun
    other: Noun
    how: Literal["willing", "unwilling", "misunderstood"]


class WagePaid(Event, frozen=True):
    who: Noun
    how: Literal["wage", "bonus", "unpaid"]
    price: str


class Wavered(Event, frozen=True):
    who: Noun
    how: Literal["stood", "grumbled", "cowered", "rallied"]


class LeftService(Event, frozen=True):
    notable = True
    who: Noun
    how: Literal["dismissed", "unpaid", "hungry", "afraid"]


class Banked(Event, frozen=True):
    how: Literal["deposited", "withdrawn", "held"]
    store: Noun
    price: str
    balance: str = ""


class Warehoused(Event, frozen=True):
    how: Literal["stored", "fetched", "held", "empty"]
    store: Noun
    things: tuple[Noun, ...] = ()


class Repelled(Event, frozen=True):
    """The party's own defences have kept wanderers off."""
