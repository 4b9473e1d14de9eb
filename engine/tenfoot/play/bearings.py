"""Where the party believes that it is. While it is lost, its map and its exits follow that belief.

It stays lost only so long as all that it sees agrees with its map, so nothing shown can give the error away.
"""

from msgspec.structs import replace

from tenfoot.model import hexes
from tenfoot.model.adventure import Exit, Hex, Room
from tenfoot.model.hexes import Cell, Country, Plot
from tenfoot.model.state.overland import Trek
from tenfoot.model.world import World


def hex_of(room: Room) -> Hex:
    assert room.hex
    return room.hex


def strayed(world: World) -> dict[str, Cell]:
    return world.read(Trek("")).strayed


def believed(world: World, room: Room) -> Cell:
    return strayed(world).get(room.id) or hexes.cell_of(hex_of(room))


def _been_in(world: World, room: str) -> bool:
    return room in world.atlas.rooms and (room == world.party.room or world.room_state(room).seen)


def _drawn_at(world: World, region: str, cell: Cell) -> str:
    """The hex that the party has been in and has drawn at this cell, if any."""
    for room, drawn in sorted(strayed(world).items()):
        if drawn == cell and room in world.atlas.rooms:
            return room
    room = hexes.room_id(region, cell)
    return room if _been_in(world, room) and room not in strayed(world) else ""


def _thought_beyond(world: World, room: Room, way: Exit) -> str:
    return _drawn_at(world, hex_of(room).region, hexes.beside(believed(world, room), way.direction))


def exits(world: World, room: Room) -> tuple[Exit, ...]:
    """A room's exits, each leading where the party thinks that it does."""
    if not (room.hex and strayed(world)):
        return room.exits
    return tuple(
        replace(way, to=_thought_beyond(world, room, way) or way.to) if hexes.is_step(room, way) else way
        for way in room.exits
    )


def _note_exits(world: World, room: Room) -> None:
    steps = [way for way in room.exits if hexes.is_step(room, way)]
    before, ids = world.room_state(room.id).known, {way.id for way in steps}
    known = (
        *(each for each in before if each not in ids),
        *(way.id for way in steps if _thought_beyond(world, room, way)),
    )
    if set(known) != set(before):
        world.edit(world.room_state(room.id)).known = known


def chart(world: World) -> None:
    """Joins this hex to those beside it on the map, so that `go to` can use them."""
    _note_exits(world, world.room)
    for direction in hexes.STEPS:
        cell = hexes.beside(believed(world, world.room), direction)
        if other := _drawn_at(world, hex_of(world.room).region, cell):
            _note_exits(world, world.atlas.rooms[other])


def _visited(world: World) -> list[Room]:
    rooms = (world.atlas.rooms[room] for room in sorted(world.state.rooms) if _been_in(world, room))
    return [room for room in rooms if room.hex]


def redraw(world: World) -> None:
    """Puts every hex where it belongs."""
    world.edit(Trek("")).strayed = {}
    for room in _visited(world):
        _note_exits(world, room)


def sites(world: World, room: Room, unvisited: bool = False) -> tuple[str, ...]:
    """The names of the ways in that the party has found in a hex."""
    gates = (
        world.item(way.through)
        for way in room.exits
        if way.through and not hexes.is_step(room, way) and not (unvisited and _been_in(world, way.to))
    )
    return tuple(gate.spec.name for gate in gates if room.hex and not gate.is_("hidden"))


def _around(world: World, room: Room, cell: Cell) -> dict[Cell, str]:
    """The terrain to be seen from a hex, if it were at this cell. Beyond the map's edge there is none."""
    seen = dict.fromkeys(hexes.STEPS, "") | dict.fromkeys(hex_of(room).shores, hexes.WATER)
    for way in room.exits:
        if hexes.is_step(room, way):
            seen[way.direction] = hex_of(world.atlas.rooms[way.to]).terrain
    return {hexes.beside(cell, direction): terrain for direction, terrain in seen.items()}


def _plots(world: World, region: str) -> dict[Cell, Plot]:
    visited = [room for room in _visited(world) if hex_of(room).region == region]
    plots = {
        cell: Plot(terrain)
        for room in visited
        for cell, terrain in _around(world, room, believed(world, room)).items()
    }
    for room in visited:
        place, trail = hex_of(room), any(way.trail for way in room.exits)
        plots[believed(world, room)] = Plot(place.terrain, room.name, place.keyed, sites(world, room), trail)
    return plots


def country(world: World, room: Room) -> Country:
    plots = _plots(world, hex_of(room).region)
    return Country(believed(world, room), {cell: plot for cell, plot in plots.items() if plot.terrain})


def could_be(world: World, room: Room, cell: Cell) -> bool:
    """Whether the party, coming to this hex, could take it for the one at that cell."""
    place = hex_of(room)
    if _been_in(world, room.id):
        return strayed(world).get(room.id) == cell
    if cell == hexes.cell_of(place) or any(way.trail for way in room.exits):
        return False
    plots = _plots(world, place.region)
    seen = _around(world, room, cell) | {cell: place.terrain}
    return not _drawn_at(world, place.region, cell) and all(
        plots[each].terrain == terrain for each, terrain in seen.items() if each in plots
    )
