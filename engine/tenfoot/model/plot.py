"""What an adventure declares besides its places and what is in them."""

from msgspec import Struct

from tenfoot.model.script import Effect, Span


class Alarm(Struct, frozen=True):
    """An author's timer."""

    name: str
    span: Span
    effects: tuple[Effect, ...]
    repeats: bool = False
    #: Whether it is started when the party first comes to the adventure.
    running: bool = False


class Quest(Struct, frozen=True):
    name: str
    text: str
    #: Experience, in a game that counts it.
    award: int = 0


class Faction(Struct, frozen=True):
    name: str
    enemies: tuple[str, ...] = ()


class Verb(Struct, frozen=True):
    words: tuple[str, ...]
    #: What is said when no hook answers it.
    text: str = ""


class Patrol(Struct, frozen=True):
    """A person, or the placed monsters of a kind, going round some rooms."""

    who: str
    rooms: tuple[str, ...]
    turns: int = 1


class Ware(Struct, frozen=True):
    thing: str
    #: In coins.
    price: int


class Hero(Struct, frozen=True):
    """One of an adventure's own ready-made characters."""

    name: str
    #: Their class in each game.
    callings: dict[str, str]
    level: int
    abilities: dict[str, int]
    #: Gear besides their class's usual kit.
    carries: dict[str, int]
