"""What can be looked up about an adventure without playing it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tenfoot.model import script
from tenfoot.model.adventure import Adventure, MonsterKind, Room, Thing
from tenfoot.model.atlas import HOME_TOWN
from tenfoot.model.conditions import Node
from tenfoot.model.walking import found
from tenfoot.play.truth import COINS
from tenfoot.rules.catalogue import all_gear
from tenfoot.rules.ruleset import Ruleset


class Owned(NamedTuple):
    """A hook, and the room, thing, kind or monster that it is written under."""

    owner: str
    hook: script.Hook


def hooks_in(adventure: Adventure) -> Iterator[Owned]:
    for table in (adventure.rooms, adventure.things, adventure.kinds, adventure.monsters):
        for owner, entry in table.items():
            yield from (Owned(owner, hook) for hook in entry.hooks)


class Ground:
    def __init__(self, adventure: Adventure, rules: Ruleset) -> None:
        self.adventure, self.rules = adventure, rules
        self.rooms = adventure.rooms | ({} if adventure.town else {HOME_TOWN.id: HOME_TOWN})
        self.base = adventure.town or HOME_TOWN.id
        self.markets = [one.id for one in self.rooms.values() if one.town and "shops" not in one.town.lacks]
        self.things = adventure.things
        self.gear = {**all_gear(), **adventure.kinds}
        self.monsters = {**rules.catalogue.monsters, **adventure.monsters}
        people = {one.id: one for one in self.things.values() if one.kind == "person"}
        self.beings: dict[str, Thing | MonsterKind] = {**people, **adventure.monsters}
        self.script = found(adventure, Node)
        #: The rooms that each door or way is in.
        self.sides: dict[str, list[str]] = {}
        for room in self.rooms.values():
            for gate in dict.fromkeys(way.through for way in room.exits if way.through):
                self.sides.setdefault(gate, []).append(room.id)
        #: The things that count as each kind of gear.
        self.instances: dict[str, list[str]] = {}
        for thing in self.things.values():
            for kind in filter(None, (thing.gear, thing.like)):
                self.instances.setdefault(kind, []).append(thing.id)
        #: Who will accept each thing or, under no name, anything.
        self.wishes: dict[str, list[str]] = {}
        for being in self.beings.values():
            for cause in (cause for hook in being.hooks for cause in hook.causes if cause.action == "give"):
                self.wishes.setdefault(cause.other, []).append(being.id)
        #: Where the author sends each thing or monster.
        self.sent: dict[str, list[str]] = {}
        for patrol in adventure.patrols:
            self.sent.setdefault(patrol.who, []).extend(patrol.rooms)
        alterations = (script.Now, script.Remove, script.Take)
        #: All that an effect changes by name.
        self.altered = {node.thing for node in self.script if isinstance(node, alterations)}
        self._set: set[tuple[str, str]] = set()
        for node in self.script:
            if isinstance(node, script.Place) and node.thing:
                self.sent.setdefault(node.thing, []).append(node.place)
            elif isinstance(node, script.Now) and node.set:
                self._set.add((node.thing, node.state))
            elif isinstance(node, script.Remove):
                self._set.add((node.thing, "gone"))

    def spec(self, reference: str) -> Thing | None:
        return self.things.get(reference) or self.gear.get(reference)

    def pooled(self, reference: str) -> str:
        """Every kind of coin counts as money."""
        return COINS if reference in self.rules.treasure.money.values else reference

    def aliases(self, reference: str) -> tuple[str, ...]:
        """The names that an effect on this could be written with."""
        thing = self.things.get(reference)
        others = (thing.gear, thing.like) if thing else self.instances.get(reference, ())
        return (reference, *filter(None, others))

    def may_be(self, reference: str, state: str) -> bool:
        spec = self.spec(reference)
        scripted = any((name, state) in self._set for name in self.aliases(reference))
        removed = state == "hidden" and bool(spec and spec.kind == "way") and self.may_be(reference, "gone")
        return bool(spec and state in spec.states) or scripted or removed

    def opens(self, reference: str) -> bool:
        spec = self.spec(reference)
        return bool(spec and (spec.kind == "door" or "lidded" in spec.tags))

    def is_a(self, reference: str, *kinds: str) -> bool:
        spec = self.spec(reference)
        return bool(spec and spec.kind in kinds)

    def is_portable(self, reference: str) -> bool:
        if reference == COINS or self.is_a(reference, "thing"):
            return True
        hooks = self.hooks(reference) if self.is_a(reference, "feature") else ()
        return any(hook.when == "on" and cause.action == "take" for hook in hooks for cause in hook.causes)

    def hooks(self, owner: str) -> tuple[script.Hook, ...]:
        entry = self.rooms.get(owner) or self.spec(owner) or self.monsters.get(owner)
        return entry.hooks if entry else ()

    def watchers(self, place: str) -> list[Owned]:
        """Its own hooks, and those of the traps set in it."""
        return [
            Owned(owner, hook) for owner in (*self._traps.get(place, ()), place) for hook in self.hooks(owner)
        ]

    @cached_property
    def _traps(self) -> dict[str, list[str]]:
        held = self.adventure.contents.items()
        return {place: [one for one in inside if self.is_a(one, "trap")] for place, inside in held}

    @cached_property
    def stalls(self) -> dict[str, dict[str, int]]:
        """By ware: who sells it, and for how much."""
        offers: dict[str, dict[str, int]] = {}
        sellers: tuple[Room | Thing, ...] = (*self.rooms.values(), *self.things.values())
        for seller in sellers:
            for ware in seller.wares:
                offers.setdefault(ware.thing, {})[seller.id] = ware.price
        return offers

    @cached_property
    def roving(self) -> list[str]:
        """The monsters that a script may bring to any room."""
        met = [node.monster for node in self.script if isinstance(node, script.Meet)]
        return list(dict.fromkeys((*met, *(one for one in self.sent if one in self.monsters))))

    @cached_property
    def settings(self) -> dict[str, list[str]]:
        """What each counter is set to, anywhere."""
        amounts: dict[str, list[str]] = {}
        for node in self.script:
            if isinstance(node, script.Tally) and node.how == "set":
                amounts.setdefault(node.counter, []).append(node.amount)
        return amounts

    def watched(self, owner: str) -> str:
        return self.things[owner].place if owner in self.things and self.is_a(owner, "trap") else owner

    def outwards(self, reference: str) -> list[str]:
        """It, what it starts in, and so on out to a room."""
        places = [reference]
        while places[-1] in self.things and self.things[places[-1]].place:
            places.append(self.things[places[-1]].place)
        return places

    def home(self, reference: str) -> str:
        """The room that it starts in, if there is just one."""
        outermost = self.outwards(reference)[-1]
        return outermost if outermost in self.rooms else ""

    def stays(self, reference: str) -> bool:
        """Whether it is in one room from first to last."""
        places = self.outwards(reference)[:-1]
        loose = (self.is_portable(one) or self.is_a(one, "person") or one in self.sent for one in places)
        return bool(self.home(reference)) and not any(loose)

    def name(self, identity: str) -> str:
        """As it would stand in a sentence."""
        if room := self.rooms.get(identity):
            return room.name if not room.hex or room.hex.keyed else f"hex {identity[-4:]}"
        if entry := self.spec(identity) or self.monsters.get(identity):
            return entry.name if entry.name[:1].isupper() else f"the {entry.name}"
        plot = self.adventure
        named = (plot.endings, plot.tables, plot.quests, plot.factions, plot.timers)
        written = next((table[identity].name for table in named if identity in table), "")
        return f"'{written or identity.rpartition('/')[2]}'" if "/" in identity else identity
