"""Everything that play changes. This is the save format: see docs/saves.md before changing a field.

A record is changed only through `Ledger.edit`, and the tuples and dicts inside one are replaced, never
changed in place. Nothing may depend on the order of a table, since undo can alter it.
"""

from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

# Each game has its own sheet. The shared layers write plain `Character`, and never look inside it.
if TYPE_CHECKING:
    import typing_extensions

    Sheet = typing_extensions.TypeVar("Sheet", default=Any)
else:
    Sheet = TypeVar("Sheet")

#: The place of whatever has left the game.
NOWHERE = "nowhere"

Attitude = Literal["", "attacking", "hostile", "wary", "amiable", "friendly"]
Side = Literal["", "party", "foes"]

#: Conditions that keep a creature from acting, or take it out of a fight.
OUT_OF_ACTION = frozenset({"dead", "down", "fled", "asleep", "dozing", "held", "charmed"})


class Saved(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Part of a save."""


class Record(Saved, tag_field="record"):
    id: str
    #: The field of `State` that holds it.
    table: ClassVar[str]


class Party(Record, tag="party"):
    table = "party"
    room: str
    members: tuple[str, ...] = ()
    #: The exit of this room that leads back the way the party came.
    way_back: str = ""
    #: The last safe room that it was in.
    refuge: str = ""
    purse: dict[str, int] = {}
    #: It has put out its light on purpose, so none is lit unasked.
    unlit: bool = False
    ending: str = ""
    #: The last number given to something made or moved in play.
    serial: int = 0


class Clock(Record, tag="clock"):
    table = "clock"
    seconds: int = 0


class Order(Saved):
    deed: Literal["attack", "melee", "shoot", "cast", "hold"]
    target: str = ""
    weapon: str = ""
    spell: str = ""


class Encounter(Record, tag="encounter"):
    """The monsters that the party is facing. With no bands, there is no encounter."""

    table = "encounter"
    bands: tuple[str, ...] = ()
    distance: int = 0
    surprised: Side = ""
    #: The other side has yet to take the free round that surprise gives it.
    free_round: bool = False
    fighting: bool = False
    round: int = 0
    orders: dict[str, Order] = {}


class Abilities(Saved):
    strength: int
    intelligence: int
    wisdom: int
    constitution: int
    dexterity: int
    charisma: int


class Creature(Record):
    name: str
    hp: int
    max_hp: int
    conditions: tuple[str, ...] = ()

    @property
    def able(self) -> bool:
        return OUT_OF_ACTION.isdisjoint(self.conditions)

    @property
    def alive(self) -> bool:
        return "dead" not in self.conditions


class Character(Creature, Generic[Sheet], tag="character", kw_only=True):
    table = "characters"
    calling: str
    level: int
    abilities: Abilities
    front: bool
    spells: tuple[str, ...] = ()
    #: The level of each spell slot used today.
    spent: tuple[int, ...] = ()
    sheet: Sheet


class Monster(Creature, tag="monster", kw_only=True):
    table = "monsters"
    kind: str
    band: str
    #: Its place among several of a kind, or 0 if it is alone.
    number: int = 0
    looted: bool = False


class Band(Record, tag="band"):
    """Monsters of one kind that were met together."""

    table = "bands"
    kind: str
    room: str
    members: tuple[str, ...]
    attitude: Attitude = ""
    wandering: bool = False
    #: Rolled once for the band by a game that orders its fights by a score.
    initiative: int = 0
    #: How many checks of morale it has faced.
    tested: int = 0
    beaten: bool = False


class ThingState(Record, tag="thing"):
    table = "things"
    #: None while it is where the author put it.
    place: str | None = None
    arrived: int = 0
    #: For something made in play, its name in the catalogue.
    made: str = ""
    count: int = 1
    states: dict[str, bool] = {}
    #: Seconds of light left, once it has been lit and put out.
    fuel: int | None = None
    worth: int | None = None


class RoomState(Record, tag="room"):
    table = "rooms"
    seen: bool = False
    stocked: tuple[str, ...] = ()
    bands: tuple[str, ...] = ()
    #: The exits whose far end the party knows.
    known: tuple[str, ...] = ()
    #: The things that the party saw here as it last left.
    remembered: tuple[str, ...] = ()


class Fact(Record, tag="fact"):
    """A mark that is set, or a `once` hook that has fired."""

    table = "facts"


class Timer(Record, tag="timer"):
    table = "timers"
    due: int
    kind: str
    subject: str
    detail: str = ""


class Stream(Record, tag="stream"):
    """The dice for one purpose: how many are drawn, and any faces loaded to come first."""

    table = "dice"
    drawn: int = 0
    loaded: tuple[int, ...] = ()
    repeat: bool = False


class State(Saved, Generic[Sheet]):
    seed: int
    party: Party
    clock: Clock
    encounter: Encounter
    characters: dict[str, Character[Sheet]] = {}
    monsters: dict[str, Monster] = {}
    bands: dict[str, Band] = {}
    things: dict[str, ThingState] = {}
    rooms: dict[str, RoomState] = {}
    facts: dict[str, Fact] = {}
    timers: dict[str, Timer] = {}
    dice: dict[str, Stream] = {}

    @staticmethod
    def new(seed: int, room: str) -> "State[Any]":
        return State(seed, Party("", room, refuge=room), Clock(""), Encounter(""))


class Change(Saved, Generic[Sheet]):
    """A record as it was before a write. If `new`, it was not there at all."""

    old: (
        Party | Clock | Encounter | Character[Sheet] | Monster | Band | ThingState | RoomState | Fact | Timer
        | Stream
    )  # fmt: skip
    new: bool = False
