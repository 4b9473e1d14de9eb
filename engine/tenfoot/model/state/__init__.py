"""Everything that play changes. This is the save format: see docs/saves.md before changing a field.

A record is changed only through `Ledger.edit`, and the tuples and dicts inside one are replaced, never
changed in place. Nothing may depend on the order of a table, since undo can alter it.
"""

from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from tenfoot.model.state.magic import Enchantment
from tenfoot.model.state.overland import Trek
from tenfoot.model.state.records import Record as Record
from tenfoot.model.state.records import Saved as Saved
from tenfoot.model.state.roster import Expedition, Grave
from tenfoot.model.state.sites import Site
from tenfoot.model.state.solo import Entry, Options
from tenfoot.model.state.town import Account, Terms

# Each game has its own sheet. The shared layers write plain `Character`, and never look inside it.
if TYPE_CHECKING:
    import typing_extensions

    Sheet = typing_extensions.TypeVar("Sheet", default=Any)
else:
    Sheet = TypeVar("Sheet")

#: The place of whatever has left the game.
NOWHERE = "nowhere"
#: The place of whatever is stored in town.
STRONGROOM = "@strongroom"

Attitude = Literal["", "attacking", "hostile", "wary", "amiable", "friendly"]
Side = Literal["", "party", "foes"]
Gait = Literal["cautious", "walking", "running"]
Habit = Literal["listen", "probe", "search", "relight", "rest"]
Deed = Literal["attack", "melee", "shoot", "cast", "hold", "punch", "grapple", "throw"]

#: Conditions that leave a creature where it is and at anyone's mercy, until they wear off.
STOPPED = (
    "asleep",
    "held",
    "crashed",
    "entranced",
    "webbed",
    "netted",
    "hoisted",
    "transfigured",
    "petrified",
)
HELPLESS = frozenset({*STOPPED, "down", "yielded"})
#: Conditions that turn a monster from the party until it is attacked.
BEGUILED = ("allied", "charmed", "oblivious")
#: Conditions that keep a creature from acting, or take it out of a fight.
OUT_OF_ACTION = frozenset({*HELPLESS, *BEGUILED, "dead", "fled", "dozing", "paralysed"})


class Party(Record, tag="party"):
    table = "party"
    room: str
    #: The key of the adventure in play.
    adventure: str = ""
    members: tuple[str, ...] = ()
    #: The exit of this room that leads back the way the party came.
    way_back: str = ""
    #: The last safe room that it was in.
    refuge: str = ""
    purse: dict[str, int] = {}
    #: It has put out its light on purpose, so none is lit unasked.
    unlit: bool = False
    #: Who has been told to hold the light.
    bearer: str = ""
    gait: Gait = "cautious"
    routine: tuple[Habit, ...] = ()
    #: Turns of work since it last rested, and whether it has run since then.
    toil: int = 0
    winded: bool = False
    #: Whether it is lying in wait.
    hiding: bool = False
    #: Draughts drunk from the waterskins since they were filled.
    drunk: int = 0
    #: Whether it has been anywhere unsafe since it was last in town.
    away: bool = False
    #: The band that holds it prisoner.
    captors: str = ""
    ending: str = ""
    #: The last number given to something made or moved in play.
    serial: int = 0


class Venture(Record, tag="venture"):
    """How the party stands with one adventure, by its key."""

    table = "ventures"
    #: The victory that was won there.
    won: str = ""
    #: The room by which the party last left it, and when it last came back.
    left_by: str = ""
    returned: int = 0
    #: Whether the timers that run from its start have been started.
    wound: bool = False


class Clock(Record, tag="clock"):
    table = "clock"
    seconds: int = 0


class Order(Saved):
    deed: Deed
    target: str = ""
    weapon: str = ""
    spell: str = ""
    #: For a spell: what else the player said of it, and the level of slot if they chose one.
    words: str = ""
    slot: int = 0
    #: One of the game's own.
    manoeuvre: str = ""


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
    #: Whether the player has been told the odds.
    weighed: bool = False
    #: The party is running, and has not been caught yet.
    chase: bool = False
    #: What the party has let fall to tempt pursuers.
    bait: tuple[str, ...] = ()
    #: What has been thrown or set down, to be picked up if the fight is won, and by whom.
    dropped: dict[str, str] = {}
    #: The monster that each member has hold of.
    holds: dict[str, str] = {}
    #: Rounds since anyone was hurt.
    lull: int = 0
    #: The manoeuvre that each is making this round, and the weapon that each member last fought with.
    stances: dict[str, str] = {}
    wielding: dict[str, str] = {}
    #: Whatever else is counted until the fight is over, such as rounds spent aiming.
    tallies: dict[str, int] = {}


class Abilities(Saved):
    strength: int
    intelligence: int
    wisdom: int
    constitution: int
    dexterity: int
    charisma: int


class Adjustment(Saved):
    """A bonus or a penalty that an author has put on a creature."""

    source: str
    knack: str
    amount: int
    #: Whether its coming and going are left to the author's words.
    quiet: bool = False


class Creature(Record):
    name: str
    hp: int
    max_hp: int
    conditions: tuple[str, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()

    @property
    def able(self) -> bool:
        return not self.conditions or OUT_OF_ACTION.isdisjoint(self.conditions)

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
    experience: int = 0
    #: The languages known besides Common, in lower case.
    tongues: tuple[str, ...] = ()
    #: What to do in a round when given no order.
    standing: Deed | None = None
    #: The standing orders that only this game has, each with the member that it concerns, if any.
    drills: dict[str, str] = {}
    #: Days gone without food or water.
    hunger: int = 0
    #: Only a hireling has terms, and only one who was met as a monster has a kind.
    terms: Terms | None = None
    kind: str = ""
    #: The people and the class, of those found in play, that they belong to.
    folk: tuple[str, ...] = ()
    #: The things that they had when they last died.
    estate: tuple[str, ...] = ()
    sheet: Sheet


class Monster(Creature, tag="monster", kw_only=True):
    table = "monsters"
    kind: str
    band: str
    #: Its place among several of a kind, or 0 if it is alone.
    number: int = 0
    looted: bool = False
    #: The member that it last hit.
    prey: str = ""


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
    #: The lair that it left to give chase.
    home: str = ""
    #: What has passed between it and the party, such as `scouted`, `alert`, `questioned` or `captive`.
    flags: tuple[str, ...] = ()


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
    #: The member that it was taken from.
    owner: str = ""


class RoomState(Record, tag="room"):
    table = "rooms"
    seen: bool = False
    stocked: tuple[str, ...] = ()
    bands: tuple[str, ...] = ()
    #: The exits whose far end the party knows.
    known: tuple[str, ...] = ()
    #: The things that the party saw here as it last left.
    remembered: tuple[str, ...] = ()
    #: How often the party has left it, and when it last did.
    visits: int = 0
    left: int = 0
    #: What has been seen to here, once: an exit listened at, a routine `search`, a prisoner having `told`.
    heeded: tuple[str, ...] = ()
    #: Whether it is lit and whether it is safe, where a script has changed that.
    lit: bool | None = None
    safe: bool | None = None


class Fact(Record, tag="fact"):
    """A mark that is set, or a `once` hook that has fired."""

    table = "facts"


class Counter(Record, tag="counter"):
    """A counter, a quest's stage, a faction's standing, or the charges used of a thing."""

    table = "counters"
    value: int = 0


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
    counters: dict[str, Counter] = {}
    enchantments: dict[str, Enchantment] = {}
    dice: dict[str, Stream] = {}
    ventures: dict[str, Venture] = {}
    accounts: dict[str, Account] = {}
    expeditions: dict[str, Expedition] = {}
    graves: dict[str, Grave] = {}
    sites: dict[str, Site] = {}
    treks: dict[str, Trek] = {}
    options: dict[str, Options] = {}
    journal: dict[str, Entry] = {}

    @staticmethod
    def new(seed: int, adventure: str, room: str) -> "State[Any]":
        party = Party("", room, adventure, refuge=room)
        return State(seed, party, Clock(""), Encounter(""), ventures={adventure: Venture(adventure)})


class Change(Saved, Generic[Sheet]):
    """A record as it was before a write. If `new`, it was not there at all."""

    old: (
        Party | Clock | Encounter | Character[Sheet] | Monster | Band | ThingState | RoomState | Fact | Timer
        | Stream | Venture | Account | Expedition | Grave | Trek | Options | Entry | Counter | Enchantment
        | Site
    )  # fmt: skip
    new: bool = False
