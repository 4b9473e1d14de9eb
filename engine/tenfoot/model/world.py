"""An adventure and the state laid over it: where everything is now."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from tenfoot.model.adventure import Adventure, Room, Thing
from tenfoot.model.atlas import gathered
from tenfoot.model.command import Refusal
from tenfoot.model.gear import UNMASKED, Gear
from tenfoot.model.items import UNTOUCHED, Holding, Item, states_of
from tenfoot.model.ledger import Ledger
from tenfoot.model.state import (
    NOWHERE,
    OUT_OF_ACTION,
    Band,
    Change,
    Character,
    Creature,
    Monster,
    Record,
    RoomState,
    State,
    ThingState,
)

__all__ = ["Item", "World"]

#: How many others a thing may be inside.
DEEPEST = 50

_PARTY = ("party", "")
_ID, _STATE = attrgetter("id"), attrgetter("state")
_BY_ARRIVAL = attrgetter("state.arrived", "id")


class _Holdings(dict[str, Holding]):
    """By place. Each is gathered when it is first asked for."""

    def __init__(self, gather: Callable[[str], Holding]) -> None:
        self._gather = gather

    def __missing__(self, place: str) -> Holding:
        holding = self[place] = self._gather(place)
        return holding


class World(Ledger):
    __slots__ = (
        "_able", "_able_among", "_arrivals", "_empty", "_gone", "_holders", "_items", "_listed", "adventures",
        "atlas", "edited_rooms", "gates", "gear", "holdings", "member_edited", "of_everything", "of_packs",
        "of_party", "of_things", "room",
    )  # fmt: skip

    def __init__(self, adventures: Iterable[Adventure], state: State, gear: Mapping[str, Thing]) -> None:
        super().__init__(state)
        self.adventures = {adventure.key: adventure for adventure in adventures}
        self.atlas = gathered(self.adventures.values())
        #: All that can be made in play: the catalogue's gear, and the adventures' kinds.
        self.gear = Gear(gear)
        self.gear |= self.atlas.kinds
        #: Where the party is. It is moved by `stand_in`, and the room is changed by `alter_room`.
        #: A save may stand in a room that its author has since removed. Mending it moves the party.
        here = state.party.room
        self._look_at(here if here in self.atlas.rooms else next(iter(self.atlas.rooms)))
        # The rest follows from the state, so it is not saved. First, what has been moved into each place.
        self._arrivals: dict[str, set[str]] = {}
        #: Every place that has ever had anything in it.
        self._holders = set(self.atlas.contents)
        #: The things that have been asked for, and those that have left the game in this step.
        self._items: dict[str, Item] = {}
        self._gone: dict[str, Item] = {}
        self._start_afresh()
        for thing in state.things.values():
            self._index(thing.id, None, thing.place)
        #: The rooms whose records have been written since the gazetteer last took them in.
        self.edited_rooms: set[str] = set()
        self._watchers = {
            "things": self._forget,
            "characters": self._forget_party,
            "rooms": self.edited_rooms.add,
        }

    def _start_afresh(self) -> None:
        self._empty = Holding()
        self.holdings = _Holdings(self._gather)
        #: For each thing, the place whose holding has it.
        self._listed: dict[str, str] = {}
        #: What the decorators in `keeping` keep, by what it follows from.
        self.of_things: dict[str, dict[Hashable, Any]] = {}
        self.of_packs: dict[object, Any] = {}
        self.of_party: dict[object, Any] = {}
        self.of_everything: dict[object, Any] = {}
        #: Whether a member's record has been handed out in this step, and so may yet be changed.
        self.member_edited = bool(self.changes)
        #: Those who were last found able, and the party that they were among.
        self._able: list[Character] = []
        self._able_among: object = None

    def take_in(self, adventure: Adventure) -> None:
        """Makes another adventure part of the world."""
        self.adventures[adventure.key] = adventure
        self.atlas = gathered(self.adventures.values())
        self.gear |= adventure.kinds
        self._holders.update(adventure.contents)
        self._start_afresh()
        self.revision += 1

    def _forget(self, thing: str) -> None:
        self.of_things.pop(thing, None)
        if thing in self._listed:
            self._forget_contents(self._listed.pop(thing))

    def _forget_contents(self, place: str) -> None:
        """Of a place, and of each place that it is inside."""
        self.holdings.pop(place, None)
        if place in self._listed:
            self._forget_contents(self._listed.pop(place))
        elif place in self.state.characters:
            self.of_packs.clear()
            self.of_party.clear()

    def _forget_party(self, member: str) -> None:
        self.of_party.clear()
        self.member_edited, self._able_among = True, None

    def _replaced(self, record: Record) -> None:
        if type(record) is ThingState:
            self.refresh(record.id)

    def take_changes(self) -> list[Change]:
        self.member_edited = False
        self._gone.clear()
        return super().take_changes()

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

    def serial(self) -> int:
        party = self.party if _PARTY in self._noted else self.edit(self.party)
        party.serial += 1
        return party.serial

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

    def find(self, identity: str) -> Item | None:
        if identity in self._items:
            return self._items[identity]
        if identity not in self.state.things and identity not in self.atlas.things:
            return None
        state = self.state.things.get(identity, UNTOUCHED)
        if not (spec := self.atlas.things.get(identity) or self._made_as(state)):
            return None
        item = self._items[identity] = Item(self, identity, spec, state, states_of(spec, state))
        return item

    def _made_as(self, state: ThingState) -> Thing | None:
        if not state.made:
            return None
        spec = self.gear[state.made]
        return self.gear.disguised(spec) if spec.guise and not state.states.get(UNMASKED) else spec

    def refresh(self, identity: str) -> None:
        """Has a thing's `Item` follow its record, once that has been replaced or its states have changed."""
        if item := self._items.pop(identity, None) or self._gone.pop(identity, None):
            item.state = state = self.state.things.get(identity, UNTOUCHED)
            if spec := self._made_as(state) or self.atlas.things.get(identity):
                item.spec = spec
            item.states = states_of(item.spec, state)
            (self._items if spec else self._gone)[identity] = item

    def item(self, identity: str) -> Item:
        found = self._items.get(identity) or self.find(identity)
        if found is None:
            raise KeyError(identity)
        return found

    def contents(self, place: str) -> tuple[Item, ...]:
        """What is directly in a room, container or creature's hands, hidden things included."""
        return self.holdings[place].contents

    def equipped(self, creature: Creature) -> tuple[Item, ...]:
        return self.holdings[creature.id].equipped

    def _gather(self, place: str) -> Holding:
        if place not in self._holders:
            return self._empty
        here = []
        if written := self.atlas.contents.get(place):
            here = [item for item in map(self.item, written) if item.state.place is None]
        if moved := self._arrivals.get(place):
            known = self._items.__getitem__ if self._items.keys() >= moved else self.item
            here += sorted(map(known, moved), key=_BY_ARRIVAL)
        if not here:
            return self._empty
        holding = Holding(contents := tuple(here), in_view=contents)
        listed, holders, plain = self._listed, self._holders, True
        for item in contents:
            listed[item.id] = place
            if item.spec.knacks:
                holding.charmed = True
            if item.states:
                plain = plain and "hidden" not in item.states
                if "equipped" in item.states and place not in self.atlas.rooms:
                    holding.equipped += (item,)
            if item.id in holders:
                plain = False
        if not plain:
            self._look_into(holding)
        holding.lit = tuple([one for one in holding.in_view if "lit" in one.states])
        return holding

    def _look_into(self, holding: Holding) -> None:
        seen: list[Item] = []
        shut: list[Item] = []
        for item in holding.contents:
            if "hidden" in item.states:
                continue
            seen.append(item)
            if item.id in self._holders and item.shows_contents:
                seen += self.holdings[item.id].in_view
                shut += self.holdings[item.id].shut
            elif item.id in self._holders:
                shut.append(item)
        holding.in_view, holding.shut = tuple(seen), tuple(shut)

    def may_hold(self, place: str) -> bool:
        """If not, it is surely empty."""
        return place in self._holders

    def in_view(self, place: str) -> tuple[Item, ...]:
        """The things in a place that are neither hidden nor shut away, however deep."""
        return self.holdings[place].in_view

    def carried(self) -> tuple[Item, ...]:
        kept: tuple[object, tuple[Item, ...]] | None = self.of_packs.get("carried")
        members = self.party.members
        if kept is None or kept[0] is not members:
            kept = self.of_packs["carried"] = (members, sum(map(self.in_view, members), ()))
        return kept[1]

    def places_of(self, item: Item) -> list[str]:
        """What it is in, what that is in, and so on out to a room or a creature."""
        places = [item.place]
        while (outer := self.find(places[-1])) and outer.place not in places:
            places.append(outer.place)
        return places

    def bearer(self, item: Item) -> Character | None:
        return self.state.characters.get(self.places_of(item)[-1])

    def made_in(self, place: str, gear: str) -> list[Item]:
        """What is directly in a place and was made as this gear, in the order that it came."""
        things = self.state.things
        alike = [self.item(thing) for thing in self._arrivals.get(place, ()) if things[thing].made == gear]
        return sorted(alike, key=_BY_ARRIVAL) if alike[1:] else alike

    def make(self, gear: str, place: str, count: int = 1) -> Item:
        """Brings gear from the catalogue into the game."""
        [item] = self.furnish(place, {gear: count})
        return item

    def furnish(self, place: str, goods: Mapping[str, int], equipped: Container[str] = ()) -> list[Item]:
        """Makes so many of each sort of gear."""
        serial, made = self.party.serial, []
        for gear, count in goods.items():
            spec, serial = self.gear[gear], serial + 2
            if spec.guise:
                spec = self.gear.disguised(spec)
            record, states = ThingState(f"#{serial - 1}", place, serial, gear, count), spec.states
            if gear in equipped:
                record.states, states = {"equipped": True}, (*states, "equipped")
            made.append(Item(self, record.id, spec, UNTOUCHED if place == NOWHERE else record, states))
        self.edit(self.party).serial = serial
        if place != NOWHERE:
            self.create(list(map(_STATE, made)))
            self._items.update(items := dict(zip(map(_ID, made), made, strict=True)))
            self._arrivals.setdefault(place, set()).update(items)
            self._holders.add(place)
            self._forget_contents(place)
        return made

    def move(self, item: Item, place: str) -> None:
        if place in self.atlas.things or place in self.state.things:
            self._check_depth(item, self.item(place))
        if "equipped" in item.states:
            item.set("equipped", False)
        state, arrived = item.edit(), self.serial()
        self._index(item.id, state.place, place)
        state.place, state.arrived = place, arrived
        if place == NOWHERE and state.made:
            del self.state.things[item.id]
            self.refresh(item.id)

    def _check_depth(self, item: Item, holder: Item) -> None:
        inside = [item]
        for _ in range(DEEPEST + 1 - len(self.places_of(holder))):
            if not (inside := [each for outer in inside for each in self.contents(outer.id)]):
                return
        raise Refusal("too-deep", most=DEEPEST)

    def revert(self, changes: Sequence[Change]) -> None:
        things = self.state.things
        moved = {change.old.id for change in changes if isinstance(change.old, ThingState)}
        before = {thing: things.get(thing, UNTOUCHED).place for thing in moved}
        super().revert(changes)
        for thing, place in before.items():
            now = things.get(thing, UNTOUCHED).place
            self._index(thing, place, now)
            if now is None and thing in self.atlas.things:
                self._forget_contents(self.atlas.things[thing].place)
        self._look_at(self.party.room)

    def _index(self, thing: str, old: str | None, new: str | None) -> None:
        if old in self._arrivals:
            self._arrivals[old].discard(thing)
        if new and new != NOWHERE:
            self._arrivals.setdefault(new, set()).add(thing)
            self._holders.add(new)
            if new in self.holdings or new in self._listed:
                self._forget_contents(new)
