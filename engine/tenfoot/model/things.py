"""Where every thing is, and what each place holds."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from operator import attrgetter
from typing import Any

from tenfoot.model.adventure import Atlas, Thing
from tenfoot.model.command import Refusal
from tenfoot.model.gear import UNMASKED, Gear
from tenfoot.model.items import UNTOUCHED, Holding, Item, states_of
from tenfoot.model.ledger import Ledger
from tenfoot.model.state import (
    NOWHERE,
    Change,
    Character,
    Creature,
    Record,
    State,
    ThingState,
)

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


class Things(Ledger):
    __slots__ = (
        "_arrivals", "_empty", "_gone", "_holders", "_items", "_listed", "atlas", "gear", "holdings",
        "of_packs", "of_party", "of_things",
    )  # fmt: skip

    def __init__(self, atlas: Atlas, state: State, gear: Mapping[str, Thing]) -> None:
        super().__init__(state)
        self.atlas = atlas
        #: All that can be made in play: the catalogue's gear, and the adventures' kinds.
        self.gear = Gear(gear)
        self.gear |= atlas.kinds
        # The rest follows from the state, so it is not saved. First, what has been moved into each place.
        self._arrivals: dict[str, set[str]] = {}
        #: Every place that has ever had anything in it.
        self._holders = set(atlas.contents)
        self._start_afresh()
        for thing in state.things.values():
            self._index(thing.id, None, thing.place)
        self._watchers["things"] = self._forget

    def _start_afresh(self) -> None:
        #: The things that have been asked for, and those that have left the game in this step.
        self._items: dict[str, Item] = {}
        self._gone: dict[str, Item] = {}
        self._empty = Holding()
        self.holdings = _Holdings(self._gather)
        #: For each thing, the place whose holding has it.
        self._listed: dict[str, str] = {}
        #: What the decorators in `keeping` keep, by what it follows from.
        self.of_things: dict[str, dict[Hashable, Any]] = {}
        self.of_packs: dict[object, Any] = {}
        self.of_party: dict[object, Any] = {}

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

    def _replaced(self, record: Record) -> None:
        if type(record) is ThingState:
            self.refresh(record.id)

    def take_changes(self) -> list[Change]:
        self._gone.clear()
        return super().take_changes()

    def serial(self) -> int:
        party = self.party if _PARTY in self._noted else self.edit(self.party)
        party.serial += 1
        return party.serial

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

    def _index(self, thing: str, old: str | None, new: str | None) -> None:
        if old in self._arrivals:
            self._arrivals[old].discard(thing)
        if new and new != NOWHERE:
            self._arrivals.setdefault(new, set()).add(thing)
            self._holders.add(new)
            if new in self.holdings or new in self._listed:
                self._forget_contents(new)
