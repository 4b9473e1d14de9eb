"""What the player perceives. The parser, the status bar and the map read nothing else."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from tenfoot.model.nouns import Noun

Mode = Literal["exploring", "encounter", "combat", "town", "overland", "ended"]
Road = Literal["", "home", "out"]


class Seen(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Something that the player can name."""

    id: str
    #: What the game calls it. Typed back, it means this and nothing else.
    name: str
    called: tuple[str, ...] = ()
    #: What the player can tell about it: its kind, and such words as `held`, `shut` or `foe`.
    traits: tuple[str, ...] = ()
    #: Things of one sort are alike, and the player is never asked to choose between them.
    sort: str = ""
    place: str = ""
    count: int = 1
    #: Whether its name takes no article.
    proper: bool = False


class ExitView(Struct, frozen=True, gc=False):
    #: The id of the `Seen` that stands for it.
    id: str
    direction: str
    through: str
    #: `shut`, `stuck` or `locked`, so far as the party knows.
    state: str
    #: Where it leads, once the party has been that way.
    to: str
    to_id: str
    door: bool


class Company(Struct, frozen=True):
    """Monsters in the room that are all in one state: an attitude, `asleep`, `dead` and so on."""

    who: Noun
    state: str


class Heap(Struct, frozen=True):
    """Things on or in something."""

    holder: Noun
    inside: bool
    things: tuple[Noun, ...]


class Scene(Struct, frozen=True, kw_only=True, gc=False):
    name: str
    lit: bool
    description: str = ""
    clues: tuple[str, ...] = ()
    #: Sounds and smells from next door, each after its direction.
    senses: tuple[tuple[str, str], ...] = ()
    people: tuple[Noun, ...] = ()
    company: tuple[Company, ...] = ()
    things: tuple[Noun, ...] = ()
    heaps: tuple[Heap, ...] = ()
    traps: tuple[Noun, ...] = ()
    exits: tuple[ExitView, ...] = ()
    #: Which way the road between town and adventure goes from here, if it does.
    road: Road = ""


class Carried(Struct, frozen=True):
    thing: Noun
    #: `worn`, `in hand` or `lit`.
    use: str = ""
    worth: str = ""
    contents: tuple[Noun, ...] = ()


class MemberView(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    calling: str
    level: int
    hp: int
    max_hp: int
    front: bool
    conditions: tuple[str, ...]
    abilities: dict[str, int]
    #: The lines of the sheet that belong to the game being played.
    figures: dict[str, str]
    spells: dict[str, str]
    #: Spell slots left today, from first level up.
    slots: tuple[int, ...]
    carried: tuple[Carried, ...]
    standing: str = ""
    hired: bool = False
    #: The lowest slot that each spell takes.
    spell_levels: dict[str, int] = {}


class View(Struct, frozen=True, kw_only=True):
    adventure: str
    rules: str
    seed: int
    mode: Mode
    room: str
    scene: Scene
    seconds: int
    #: The turn of the day.
    turn: int
    day: int
    set_out_at_dawn: bool = True
    #: Whether time is counted in days here, as in town and open country, and not in turns.
    by_day: bool
    gait: str
    #: How much each member and beast carries, by name; and for how many seconds each supply will last.
    loads: dict[str, str]
    supplies: dict[str, int]
    #: The longest-lasting light that is burning, and the seconds it has left.
    light: str
    light_left: int
    money: str
    #: The purse, in hundredths of a coin.
    funds: int
    party: tuple[MemberView, ...]
    foes: tuple[Company, ...]
    distance: int
    things: tuple[Seen, ...]
    #: What each person here can be asked about.
    topics: dict[str, tuple[str, ...]]
    #: The commands for what this town offers.
    business: tuple[str, ...] = ()
    #: Whether there is anything that resupplying would buy.
    short: bool = False
    #: The spells at work nearby, each with the seconds that it has left, or 0 if time does not end it.
    enchantments: dict[str, int] = {}
    victory: bool = False
    captive: bool = False
    #: Whether the monsters have yet to notice the party, and whether they are chasing it.
    unseen: bool = False
    chased: bool = False


class ChartRoom(Struct, frozen=True):
    id: str
    name: str
    exits: tuple[ExitView, ...]


class Chart(Struct, frozen=True):
    """The rooms that the party has been in, from the first outwards."""

    here: str
    rooms: tuple[ChartRoom, ...]
