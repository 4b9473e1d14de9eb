"""The exits that the party knows of, and routes over them."""

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter

from msgspec import Struct

from tenfoot.model.adventure import Exit
from tenfoot.model.command import NoEffect
from tenfoot.model.world import Item, World
from tenfoot.play import bearings

_THROUGH = attrgetter("through")


def gate(world: World, way: Exit) -> Item | None:
    """The door or named way that an exit passes through."""
    return world.item(way.through) if way.through else None


def gates(world: World) -> list[Item]:
    """Those of this room, hidden or not."""
    return [world.item(gate) for gate in world.gates]


def _is_hidden(world: World, way: Exit) -> bool:
    return bool(way.through) and world.item(way.through).is_("hidden")


def apparent(world: World, room: str = "") -> Sequence[Exit]:
    if not (room or world.gates or world.room.hex):
        return world.room.exits
    here = world.atlas.rooms[room] if room else world.room
    exits = bearings.exits(world, here) if here.hex else here.exits
    return [way for way in exits if not (way.through and _is_hidden(world, way))]


def named(world: World, identity: str) -> Exit | None:
    """The exit here with this id, or through the door with this id."""
    for way in (apparent(world) if world.room.hex else world.room.exits) if identity else ():
        if identity in (way.id, way.through) and not (way.through and _is_hidden(world, way)):
            return way
    return None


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


class Route(Struct, frozen=True):
    #: The exit here that starts it; none if the party is there already.
    first: Exit | None
    #: The way on from there: for each room in turn, the number of the exit to take.
    onward: str = ""


def route(
    world: World, goals: Collection[str], known_only: bool = True, shun: Callable[[str], object] | None = None
) -> Route | None:
    """To the nearest of these rooms, through none whose monsters it is to `shun`."""
    here, rooms, states = world.party.room, world.atlas.rooms, world.state.rooms
    came_by: dict[str, tuple[str, int]] = {here: ("", 0)}
    for room in (queue := [here]):
        if room in goals:
            return _retraced(world, came_by, room)
        state, spec = states.get(room), rooms[room]
        if shun and state and state.bands and room != here and shun(room):
            continue
        known = state.known if state else ()
        for number, way in enumerate(bearings.exits(world, spec) if spec.hex else spec.exits):
            if way.to not in came_by and (way.id in known or not known_only) and not _is_hidden(world, way):
                came_by[way.to] = room, number
                queue.append(way.to)
    return None


def _retraced(world: World, came_by: dict[str, tuple[str, int]], room: str) -> Route:
    numbers = []
    while room != world.party.room:
        room, number = came_by[room]
        numbers.append(number)
    if not numbers:
        return Route(None)
    return Route(bearings.exits(world, world.room)[numbers.pop()], " ".join(map(str, reversed(numbers))))


def resumed(world: World, onward: str) -> Route | None:
    """The rest of a route, if its next step is still open. Overland, where the party strays, none is kept."""
    (number, _, rest), exits = onward.partition(" "), world.room.exits
    if world.room.hex or not number.isdecimal() or int(number) >= len(exits):
        return None
    way = exits[int(number)]
    return None if _is_hidden(world, way) else Route(way, rest)


def first_step(world: World, destination: str) -> Exit | None:
    found = route(world, (destination,)) if destination else None
    return found.first if found else None


def last_seen_in(world: World, item: Item) -> str:
    """The other room where the party remembers a thing. Of several, it is where the party left it."""
    here, lies = world.party.room, world.places_of(item)[-1]
    if lies not in ("", here) and item.id in world.room_state(lies).remembered:
        return lies
    rooms = (room.id for room in world.state.rooms.values() if item.id in room.remembered)
    return min((room for room in rooms if room != here), default="")


def learn(world: World, way: Exit) -> None:
    here, there = world.room_state(), world.room_state(way.to)
    if way.id not in here.known:
        world.edit(here).known += (way.id,)
    if way.back and way.back not in there.known:
        world.edit(there).known += (way.back,)


def directions(world: World) -> tuple[str, ...]:
    return tuple(dict.fromkeys(way.direction for way in apparent(world)))


def no_way(world: World, direction: str) -> NoEffect:
    exits = directions(world)
    return NoEffect("no-way" if exits else "no-way-at-all", direction=direction, exits=exits)


def traps_in_exits(ref: World) -> list[Item]:
    """Those set in the doors and ways that the party can see, whether or not it knows of them."""
    if not ref.gates:
        return []
    return [
        ref.item(inner)
        for each in dict.fromkeys(filter(None, map(_THROUGH, apparent(ref))))
        for inner in ref.atlas.contents.get(each, ())
        if ref.item(inner).place == each
    ]
