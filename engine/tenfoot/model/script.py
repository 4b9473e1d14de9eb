"""What an author can make happen: hooks, the conditions they test and the effects they have.

A `thing` here is the id of a thing or a monster kind, or the name of gear from the catalogue.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Whom = Literal["actor", "everyone", "front rank", "someone"]
Hazard = Literal["death", "poison", "paralysis", "stone", "breath", "magic", "wands", "falling"]

#: What is noticed by everything in the room, and everything carried.
OVERHEARD = ("say", "enter", "leave")
#: What sets off a hook, besides the verbs.
HAPPENINGS = ("enter", "leave", "defeat", "halt", "destroy", "operate")


class _Node(Struct, frozen=True, tag=True):
    pass


class Has(_Node, frozen=True):
    thing: str


class Is(_Node, frozen=True):
    thing: str
    state: str


class Within(_Node, frozen=True):
    """A thing is in a room or another thing. With no `thing`, the party is; with no `place`, it is here."""

    thing: str
    place: str


class Marked(_Node, frozen=True):
    mark: str


class Chance(_Node, frozen=True):
    odds: int
    sides: int


class Not(_Node, frozen=True):
    condition: Condition


class AllOf(_Node, frozen=True):
    conditions: tuple[Condition, ...]


class AnyOf(_Node, frozen=True):
    conditions: tuple[Condition, ...]


Condition = Has | Is | Within | Marked | Chance | Not | AllOf | AnyOf


class Say(_Node, frozen=True):
    text: str


class Refuse(_Node, frozen=True):
    text: str


class If(_Node, frozen=True):
    condition: Condition
    then: tuple[Effect, ...]
    otherwise: tuple[Effect, ...] = ()


class Under(_Node, frozen=True):
    game: str
    then: tuple[Effect, ...]


class SaveOr(_Node, frozen=True):
    hazard: Hazard
    whom: Whom
    then: tuple[Effect, ...]


class Give(_Node, frozen=True):
    thing: str
    amount: str = "1"


class Pay(_Node, frozen=True):
    amount: str


class Mark(_Node, frozen=True):
    mark: str
    set: bool = True


class Reveal(_Node, frozen=True):
    thing: str


class Remove(_Node, frozen=True):
    thing: str


class Place(_Node, frozen=True):
    """Moves a thing or, with no `thing`, the party."""

    thing: str
    place: str


class Now(_Node, frozen=True):
    thing: str
    state: str
    set: bool = True


class Hurt(_Node, frozen=True):
    amount: str
    whom: Whom = "actor"


class Heal(_Node, frozen=True):
    amount: str
    whom: Whom = "actor"


class Douse(_Node, frozen=True):
    pass


class Meet(_Node, frozen=True):
    monster: str
    amount: str = "1"
    manner: str = ""


class RollOn(_Node, frozen=True):
    table: str


class End(_Node, frozen=True):
    ending: str


Effect = (
    Say | Refuse | If | Under | SaveOr | Give | Pay | Mark | Reveal | Remove | Place | Now | Hurt | Heal
    | Douse | Meet | RollOn | End
)  # fmt: skip


class Cause(Struct, frozen=True):
    """An action or happening, perhaps only with one `other` thing, or only with certain `words`."""

    action: str
    other: str = ""
    words: str = ""


class Hook(Struct, frozen=True):
    id: str
    when: Literal["before", "on"]
    causes: tuple[Cause, ...]
    effects: tuple[Effect, ...]
    once: bool = False
    chance: Chance | None = None


class Topic(Struct, frozen=True):
    names: tuple[str, ...]
    effects: tuple[Effect, ...]
    secret: bool = False
