"""The shape of a hex map. Hexes stand in columns, and the even columns are half a hex lower."""

from msgspec import Struct

from tenfoot.model.adventure import Exit, Hex, Room

#: A column, and a height counted in half hexes, so that a step is the same from any column.
Cell = tuple[int, int]

#: Clockwise from the top.
STEPS = {
    "north": (0, -2),
    "northeast": (1, -1),
    "southeast": (1, 1),
    "south": (0, 2),
    "southwest": (-1, 1),
    "northwest": (-1, -1),
}
WATER = "water"
#: Each terrain's mark, on an author's map and on the player's.
MARKS = {"open": ".", "woods": "f", "hills": "h", "mountains": "m", "swamp": "s", "desert": "d", WATER: "~"}


def cell_at(column: int, row: int) -> Cell:
    return column, 2 * row + 1 - column % 2


def cell_of(place: Hex) -> Cell:
    return cell_at(place.column, place.row)


def number(cell: Cell) -> str:
    return f"{cell[0]:02}{cell[1] // 2:02}"


def room_id(region: str, cell: Cell) -> str:
    return f"{region} {number(cell)}"


def beside(cell: Cell, direction: str) -> Cell:
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def distance(one: Cell, other: Cell) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return across + max(0, down - across) // 2


def turned(direction: str, sixths: int) -> str:
    return list(STEPS)[(list(STEPS).index(direction) + sixths) % 6]


def is_step(room: Room, way: Exit) -> bool:
    """Whether an exit leads to the hex next door, and not to a site or through a tunnel."""
    if room.hex is None or way.direction not in STEPS:
        return False
    return way.to == room_id(room.hex.region, beside(cell_of(room.hex), way.direction))


class Plot(Struct, frozen=True):
    """A hex on the player's map. One that has only been seen from afar has no name."""

    terrain: str
    name: str = ""
    #: Whether its author wrote it up, so that it is worth naming under the map.
    landmark: bool = False
    sites: tuple[str, ...] = ()
    trail: bool = False


class Country(Struct, frozen=True):
    """A region as the party believes it to be."""

    here: Cell
    plots: dict[Cell, Plot]
