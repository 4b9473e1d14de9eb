"""An adventure and the state laid over it: the rooms, and who is in them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from tenfoot.model.adventure import Adventure, Room, Thing
from tenfoot.model.atlas import gathered
from tenfoot.model.items import Item
from tenfoot.model.state import (
    OUT_OF_ACTION,
    Band,
    Change,
    Character,
    Creature,
    Monster,
    RoomState,
    State,
)
from tenfoot.model.things import Things

__all__ = ["Item", "World"]


class World(Things):
    __slots__ = (
        "_able", "_able_among", "adventures", "edited_rooms", "gates", "member_edited", "of_everything",
        "room",
    )  # fmt: skip

    def __init__(self, adventures: Iterable[Adventure], state: State, gear: Mapping[str, Thing]) -> None:
        self.adventures = {adventure.key: adventure for adventure in adventures}
        super().__init__(gathered(self.adventures.values()), state, gear)
        # A save may stand in a room that its author has since removed. Mending it moves the party.
        here = state.party.room
        self._look_at(here if here in self.atlas.rooms else next(iter(self.atlas.rooms)))
        #: What holds until anything changes: see `keeping`.
        self.of_everything: dict[object, Any] = {}
        #: Whether a member's record has been handed out in this step, and so may yet be changed.
        self.member_edited = False
        #: Those who were last found able, and the party that they were among.
        self._able: list[Character] = []
        self._able_among: object = None
        #: The rooms whose records have been written since the gazetteer last took them in.
        self.edited_rooms: set[str] = set()
        self._watchers |= {"characters": self._forget_party, "rooms": self.edited_rooms.add}

    def take_in(self, adventure: Adventure) -> None:
        """Makes another adventure part of the world, in place of any with its key."""
        self.adventures[adventure.key] = adventure
        self.atlas = gathered(self.adventures.values())
        self.gear |= adventure.kinds
        self._holders.update(adventure.contents)
        self._start_afresh()
        self.revision += 1

    def _forget_party(self, member: str) -> None:
        self.of_party.clear()
        self.member_edited, self._able_among = True, None

    def take_changes(self) -> list[Change]:
        self.member_edited = False
        return super().take_changes()

    def revert(self, changes: Sequence[Change]) -> None:
        super().revert(changes)
        self._look_at(self.party.room)

    @property
    def adventure(self) -> Adventure:
        """The one in play."""
        return self.adventures[self.state.party.adventure]

    @property
    def now(self) -> int:
        return self.state.clock.seconds

    def stand_in(self, room: str) -> None:
        """Changes where the party is, and nothing else."""
        self.edit(self.party).room = room
        self._look_at(room)

    def _look_at(self, room: str) -> None:
        #: Where the party is. It is moved by `stand_in`, and the room is changed by `alter_room`.
        self.room = self.room_now(room)
        #: What the room's exits pass through: doors and named ways, hidden or not.
        self.gates = [way.through for way in self.room.exits if way.through]

    def alter_room(self, room: str, quality: str, value: bool) -> None:
        """Makes a room `lit` or `safe`, or not."""
        setattr(self.edit(self.room_state(room)), quality, value)
        self._look_at(self.party.room)

    def room_now(self, identity: str) -> Room:
        """A room as scripts have left it."""
        room, state = self.atlas.rooms[identity], self.state.rooms.get(identity)
        if state is None or (state.lit is None and state.safe is None):
            return room
        lit, safe = (
            (room.lit if state.lit is None else state.lit),
            (room.safe if state.safe is None else state.safe),
        )
        return replace(room, lit=lit, safe=safe)

    def room_state(self, room: str = "") -> RoomState:
        room = room or self.party.room
        return self.state.rooms.get(room) or RoomState(room)

    def members(self) -> list[Character]:
        """The party in marching order, the dead included."""
        return list(map(self.state.characters.__getitem__, self.party.members))

    def living(self) -> list[Character]:
        characters = self.state.characters
        return [one for member in self.party.members if "dead" not in (one := characters[member]).conditions]

    def able(self) -> list[Character]:
        if self._able_among is self.party.members:
            return self._able.copy()
        characters = self.state.characters
        able = [
            one
            for member in self.party.members
            if not (one := characters[member]).conditions or OUT_OF_ACTION.isdisjoint(one.conditions)
        ]
        if not self.member_edited:
            self._able, self._able_among = able.copy(), self.party.members
        return able

    def can_act(self) -> bool:
        """Whether anyone is able."""
        if self._able_among is self.party.members:
            return bool(self._able)
        for member in self.party.members:
            conditions = self.state.characters[member].conditions
            if not conditions or OUT_OF_ACTION.isdisjoint(conditions):
                return True
        return False

    def creature(self, identity: str) -> Creature | None:
        return self.state.characters.get(identity) or self.state.monsters.get(identity)

    def bands_here(self) -> list[Band]:
        here = self.state.rooms.get(self.party.room)
        return [self.state.bands[band] for band in here.bands] if here and here.bands else []

    def monsters_of(self, band: Band) -> list[Monster]:
        monsters = self.state.monsters
        return [monsters[member] for member in band.members]
