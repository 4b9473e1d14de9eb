"""What happens in play, as facts. The wording for each is under its tag, and its `how`, in narration."""

from __future__ import annotations

from typing import ClassVar, Literal

from msgspec import Struct

from tenfoot.dice import Check
from tenfoot.model.nouns import Noun
from tenfoot.model.view import Scene

_HYPHENS = {ord(letter): f"-{letter.lower()}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}


def _tag(name: str) -> str:
    return name.translate(_HYPHENS).removeprefix("-")


class Event(Struct, frozen=True, kw_only=True, tag=_tag, tag_field="type", gc=False):
    check: Check | None = None
    #: Whether it stops a chain of commands.
    alarming: ClassVar[bool] = False
    #: Whether it is bookkeeping that the player is not told of.
    silent: ClassVar[bool] = False
    #: Whether it belongs in the journal.
    notable: ClassVar[bool] = False
    #: Whether it is told on a line of its own, and whether it is good or bad news or an aside.
    apart: ClassVar[bool] = False
    tone: ClassVar[Literal["", "good", "danger", "note"]] = ""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Said(Event, frozen=True):
    """The author's own words."""

    text: str


class Looked(Event, frozen=True):
    scene: Scene


class Moved(Event, frozen=True):
    direction: str
    room: str
    how: Literal["walk", "flee", "sneak", "withdraw"]


class Passed(Event, frozen=True):
    """A known room, on the way to another."""

    room: str


class Entered(Event, frozen=True):
    silent = True
    room: str
    #: Whether the party came through a door that was shut, and whether it gave warning or crept.
    door: bool = False
    noisy: bool = False
    quiet: bool = False


class Examined(Event, frozen=True):
    thing: Noun
    how: Literal["plain", "open", "shut", "locked", "lit", "hurt", "body", "asleep", "scenery", "unopened"]


class Located(Event, frozen=True):
    thing: Noun
    how: Literal["here", "arrived", "carried", "left", "towards"]
    #: A member, a room or a direction.
    where: str = ""


class Appraised(Event, frozen=True):
    thing: Noun
    worth: str


class Peered(Event, frozen=True):
    direction: str
    how: Literal["known", "unknown", "wall"]
    room: str = ""


class Listed(Event, frozen=True):
    holder: Noun
    things: tuple[Noun, ...]
    how: Literal["in", "on", "empty"]


class Heard(Event, frozen=True):
    how: Literal["nothing", "movement"]
    direction: str = ""


class Handled(Event, frozen=True):
    who: Noun
    thing: Noun
    how: Literal[
        "took", "dropped", "put-in", "put-on", "gave", "received", "joined", "threw", "ate", "drank",
        "broke", "pocketed", "threw-at", "shed",
    ]  # fmt: skip
    other: Noun | None = None


class Equipped(Event, frozen=True):
    who: Noun
    thing: Noun
    how: Literal["worn", "wielded", "removed"]


class Worked(Event, frozen=True):
    """A door or a lid was opened, shut, locked or unlocked, or proved to be locked."""

    who: Noun
    thing: Noun
    how: Literal[
        "opened",
        "closed",
        "locked",
        "unlocked",
        "sprung",
        "found-locked",
        "found-stuck",
        "found-unlocked",
        "wrong-key",
        "spiked-shut",
        "spiked-open",
        "unspiked",
        "rattled",
        "barred",
        "unbarred",
        "found-barred",
    ]
    key: Noun | None = None


class Forced(Event, frozen=True):
    who: tuple[Noun, ...]
    thing: Noun
    how: Literal["stuck", "again", "bash"]


class GaveWay(Event, frozen=True):
    thing: Noun
    how: Literal["yes", "no", "never"]


class Tinkered(Event, frozen=True):
    who: Noun
    thing: Noun
    how: Literal["picked", "not-picked", "unpickable", "disarmed", "not-disarmed"]


class LightChanged(Event, frozen=True):
    thing: Noun
    how: Literal[
        "lit", "filled", "doused", "guttering", "spent", "blown-out", "conjured", "set-down", "dropped"
    ]
    who: Noun | None = None


class Darkened(Event, frozen=True):
    tone = "danger"
    apart = True
    alarming = True
    how: Literal["spare", "none", "seer"]
    #: Who could lead the way without a light.
    who: Noun | None = None


class Searched(Event, frozen=True):
    how: Literal["room", "thing"]
    seconds: int
    thing: Noun | None = None


class Found(Event, frozen=True):
    tone = "good"
    who: Noun
    how: Literal["thing", "fixture", "door", "trap", "nothing"]
    thing: Noun | None = None
    direction: str = ""


class Sprung(Event, frozen=True):
    alarming = True
    silent = True
    trap: Noun


class Avoided(Event, frozen=True):
    trap: Noun


class Spoke(Event, frozen=True):
    who: Noun
    how: Literal["said", "greeted", "no-answer", "unknown-topic", "topics", "unheeded", "cold"]
    text: str = ""
    topics: tuple[str, ...] = ()


class Gestured(Event, frozen=True):
    """A verb that changes nothing, unless a hook answers it."""

    action: str
    verb: str
    who: Noun
    how: Literal["alone", "thing", "being"]
    thing: Noun | None = None


class Unanswered(Event, frozen=True):
    """Something was tried, and its author gave no words for it. If it is `done`, it had some effect."""

    how: Literal["idle", "done"] = "idle"


class Rested(Event, frozen=True):
    seconds: int
    how: Literal["wait", "rest", "camp", "woke", "pause", "broken", "no-better", "hide", "nobody-came"]


class Refreshed(Event, frozen=True):
    """Hit points were rolled anew."""

    who: Noun
    hp: int


class TurnPassed(Event, frozen=True):
    silent = True
    turn: int


class DayPassed(Event, frozen=True):
    silent = True
    #: The day that has begun. Play starts on day 1.
    day: int


class SetOut(Event, frozen=True):
    """The party has gone somewhere unsafe, for the first time since it was in town."""

    silent = True


class Returned(Event, frozen=True):
    """The party has come into a town."""

    silent = True
    #: Whether it has been anywhere unsafe since the last.
    from_danger: bool


class TimerFired(Event, frozen=True):
    silent = True
    kind: str
    subject: str
    detail: str


class Noise(Event, frozen=True):
    silent = True
    #: Whether it carries far enough to draw wanderers.
    loud: bool = True


class Ended(Event, frozen=True):
    notable = True
    alarming = True
    name: str
    text: str
    how: Literal["victory", "defeat", "death"]
    seconds: int
    treasure: str
    rooms: int
    of_rooms: int
    dead: tuple[Noun, ...]


class Left(Event, frozen=True):
    """The player has asked to stop playing."""

    silent = True
