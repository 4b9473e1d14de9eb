"""The exits that the party knows of, and routes over them."""

from collections import deque
from collections.abc import Iterator

from tenfoot.model.adventure import Exit
from tenfoot.model.world import Item, World


def gate(world: World, way: Exit) -> Item | None:
    """The door or named way that an exit passes through."""
    return world.item(way.through) if way.through else None


def apparent(world: World, room: str = "") -> list[Exit]:
    exits = world.adventure.rooms[room or world.party.room].exits
    return [way for way in exits if not (way.through and world.item(way.through).is_("hidden"))]


def named(world: World, identity: str) -> Exit | None:
    """The exit here with this id, or through the door with this id."""
    return next((way for way in apparent(world) if identity and identity in (way.id, way.through)), None)


def obstacle(door: Item | None) -> str:
    """`shut`, `stuck` or `locked`, so far as the party knows; nothing if the way is clear."""
    if door is None or not door.opens or door.is_("open"):
        return ""
    if door.is_("tried"):
        return "locked" if door.is_("locked") else "stuck" if door.is_("stuck") else "shut"
    return "shut"


def explored(world: World) -> Iterator[tuple[str, Exit | None]]:
    """Each room that known ways lead to, nearest first, with the exit here that starts the route."""
    queue: deque[tuple[str, Exit | None]] = deque([(world.party.room, None)])
    reached = {world.party.room}
    while queue:
        room, first = queue.popleft()
        yield room, first
        known = world.room_state(room).known
        for way in apparent(world, room):
            if way.id in known and way.to not in reached:
                reached.add(way.to)
                queue.append((way.to, first or way))


def first_step(world: World, destination: str) -> Exit | None:
    return next((first for room, first in explored(world) if room == destination), None)


def last_seen_in(world: World, item: Item) -> str:
    """The other room where the party remembers a thing. Of several, it is where the party left it."""
    rooms = sorted(room.id for room in world.state.rooms.values() if item.id in room.remembered)
    elsewhere = [room for room in rooms if room != world.party.room]
    return max(elsewhere, key=lambda room: room in world.places_of(item), default="")
