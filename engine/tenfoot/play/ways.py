"""The exits that the party knows of, and routes over them."""

from collections import deque
from collections.abc import Callable, Collection
from typing import NamedTuple

from tenfoot.model.adventure import Exit
from tenfoot.model.command import NoEffect
from tenfoot.model.world import Item, World
from tenfoot.play import bearings


def gate(world: World, way: Exit) -> Item | None:
    """The door or named way that an exit passes through."""
    return world.item(way.through) if way.through else None


def apparent(world: World, room: str = "") -> list[Exit]:
    exits = bearings.exits(world, world.atlas.rooms[room or world.party.room])
    return [way for way in exits if not (way.through and world.item(way.through).is_("hidden"))]


def named(world: World, identity: str) -> Exit | None:
    """The exit here with this id, or through the door with this id."""
    return next((way for way in apparent(world) if identity and identity in (way.id, way.through)), None)


def obstacle(door: Item | None) -> str:
    """`shut`, `spiked`, `barred`, `stuck` or `locked`, so far as the party knows, or else nothing."""
    if door is None or not door.opens or door.is_("open"):
        return ""
    if door.is_("spiked"):
        return "spiked"
    if door.is_("barred") and door.is_("tried") and door.spec.bar != door.world.party.room:
        return "barred"
    if door.is_("tried"):
        return "locked" if door.is_("locked") else "stuck" if door.is_("stuck") else "shut"
    return "shut"


class Route(NamedTuple):
    goal: str
    #: The exit here that starts it; none if the party is there already.
    first: Exit | None


def route(
    world: World, goals: Collection[str], known_only: bool = True, shun: Callable[[str], object] | None = None
) -> Route | None:
    """To the nearest of these rooms, through none that it is to `shun`."""
    queue = deque([Route(world.party.room, None)])
    reached = {world.party.room}
    while queue:
        room, first = found = queue.popleft()
        if room in goals:
            return found
        if first and shun and shun(room):
            continue
        known = world.room_state(room).known
        for way in apparent(world, room):
            if (way.id in known or not known_only) and way.to not in reached:
                reached.add(way.to)
                queue.append(Route(way.to, first or way))
    return None


def first_step(world: World, destination: str) -> Exit | None:
    found = route(world, (destination,))
    return found.first if found else None


def last_seen_in(world: World, item: Item) -> str:
    """The other room where the party remembers a thing. Of several, it is where the party left it."""
    rooms = sorted(room.id for room in world.state.rooms.values() if item.id in room.remembered)
    elsewhere = [room for room in rooms if room != world.party.room]
    return max(elsewhere, key=lambda room: room in world.places_of(item), default="")


def learn(world: World, way: Exit) -> None:
    for room, known in ((world.party.room, way.id), (way.to, way.back)):
        if known and known not in world.room_state(room).known:
            world.edit(world.room_state(room)).known += (known,)


def directions(world: World) -> tuple[str, ...]:
    return tuple(dict.fromkeys(way.direction for way in apparent(world)))


def no_way(world: World, direction: str) -> NoEffect:
    exits = directions(world)
    return NoEffect("no-way" if exits else "no-way-at-all", direction=direction, exits=exits)


def traps_in_exits(ref: World) -> list[Item]:
    """Those set in the doors and ways that the party can see, whether or not it knows of them."""
    gates = dict.fromkeys(way.through for way in apparent(ref) if way.through)
    return [
        ref.item(inner)
        for each in gates
        for inner in ref.atlas.contents.get(each, ())
        if ref.item(inner).place == each
    ]
