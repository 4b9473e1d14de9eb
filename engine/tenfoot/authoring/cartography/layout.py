"""Which level each room is on, and its cell there. No two rooms of a level share a cell."""

from collections import deque
from collections.abc import Iterator
from itertools import count
from math import isqrt

from tenfoot.authoring.cartography.survey import Passage, Survey
from tenfoot.model.view import Chart, ChartRoom, ExitView
from tenfoot.narration import maps
from tenfoot.narration.maps import STEPS, Cell

Level = dict[str, ChartRoom]


def levels(survey: Survey) -> list[tuple[str, Level]]:
    """Each level's name and rooms. Rooms that are on none of the author's go by depth, and hexes on none."""
    start = survey.adventure.start
    order = sorted(survey.rooms.values(), key=lambda room: room.id != start)
    exits: dict[str, list[ExitView]] = {room.id: [] for room in order if not room.hex}
    for passage in survey.passages:
        if passage.start in exits and passage.way.to in exits:
            for room, view in _both_ways(passage):
                exits[room].append(view)
    named: dict[str, Level] = {"": {}} | {room.level: {} for room in survey.rooms.values()}
    for room, ways in exits.items():
        named[survey.rooms[room].level][room] = ChartRoom(room, "", tuple(ways))
    depths = maps.by_depth(Chart(start, tuple(named.pop("").values())))
    found = [(maps.level_name(depth), rooms) for depth, rooms in sorted(depths.items())]
    if len(found) == 1:
        found = [("Other rooms" if named else "Sites" if len(exits) < len(order) else "", found[0][1])]
    return found + [(f"Level {name}" if name[0].isdigit() else name, rooms) for name, rooms in named.items()]


def _both_ways(passage: Passage) -> Iterator[tuple[str, ExitView]]:
    """Even a passage that is one way says where each of its rooms lies from the other."""
    start, way = passage.start, passage.way
    for room, direction, to in ((start, way.direction, way.to), (way.to, passage.arrival, start)):
        yield room, ExitView(way.id, direction, through="", state="", to="", to_id=to, door=False)


def arrange(rooms: Level) -> dict[str, Cell]:
    """Parts that nothing joins are shelved side by side, with the top left at (0, 0)."""
    waiting, parts = dict(rooms), []
    while waiting:
        parts.append(_part(waiting))
    sizes = [(max(x for x, _ in part.values()) + 1, max(y for _, y in part.values()) + 1) for part in parts]
    shelf = max(5, isqrt(sum(across * down for across, down in sizes)), *(across for across, _ in sizes))
    cells: dict[str, Cell] = {}
    left = top = bottom = 0
    for part, (across, down) in zip(parts, sizes, strict=True):
        if left + across > shelf:
            left, top = 0, bottom
        cells |= {room: (left + x, top + y) for room, (x, y) in part.items()}
        left, bottom = left + across, max(bottom, top + down)
    return cells


def _part(waiting: Level) -> dict[str, Cell]:
    """Takes out the first room and all that is joined to it.

    The player's layout places what straight corridors join. Each such group then goes as near as it
    can to the exit that leads to it.
    """
    cells: dict[str, Cell] = {}
    taken: set[Cell] = set()
    queue = deque([(next(iter(waiting)), (0, 0), "")])
    while queue:
        first, beside, direction = queue.popleft()
        if first not in waiting:
            continue
        plan = maps.Plan({first: waiting[first]} | waiting)
        x, y = plan.cells[first]
        shape = {(a - x, b - y) for a, b in (*plan.cells.values(), *maps.corridors(plan.cells, plan.links))}
        left, top = next(
            (left, top)
            for left, top in _around(beside, direction)
            if not any((left + a, top + b) in taken for a, b in shape)
        )
        taken |= {(left + a, top + b) for a, b in shape}
        for room, (a, b) in plan.cells.items():
            cells[room] = left + a - x, top + b - y
            queue += [(way.to_id, cells[room], way.direction) for way in waiting.pop(room).exits]
    left, top = min(x for x, _ in cells.values()), min(y for _, y in cells.values())
    return {room: (x - left, y - top) for room, (x, y) in cells.items()}


def _around(centre: Cell, direction: str) -> Iterator[Cell]:
    """Cells in widening rings, keeping to the side that the direction names."""
    dx, dy = STEPS.get(direction, (0, 0))
    for reach in count(1):
        span = range(-reach, reach + 1)
        ring = {cell for n in span for edge in (-reach, reach) for cell in ((n, edge), (edge, n))}
        for x, y in sorted(
            ring, key=lambda cell: (abs(cell[0] - dx) + abs(cell[1] - dy), -cell[0], -cell[1])
        ):
            if (not dx or x * dx > 0) and (not dy or y * dy > 0):
                yield centre[0] + x, centre[1] + y
