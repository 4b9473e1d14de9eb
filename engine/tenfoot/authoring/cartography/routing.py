"""Finding a course for each corridor on a fine grid: round the rooms, and never along another corridor."""

from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from tenfoot.narration.maps import STEPS, Cell

_BEND, _CROSSING, _BESIDE_A_WALL = 3, 8, 1
#: A corridor that takes more search than this would be too long or tangled for the eye to follow.
_MOST_STEPS = 4000
_SQUARE = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Box(NamedTuple):
    """A room's walls. Its sides are of even length, so that its centre is on the grid."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Cell:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def doorways(self, side: Cell) -> list[Cell]:
        """The places on a wall, from its middle outwards; or else the corner."""
        (x, y), (dx, dy) = self.centre, side
        across = [(self.left, self.right)[dx > 0]] if dx else range(self.left + 1, self.right)
        down = [(self.top, self.bottom)[dy > 0]] if dy else range(self.top + 1, self.bottom)
        return sorted(((a, b) for a in across for b in down), key=lambda cell: _apart(cell, (x, y)))


class _Door(NamedTuple):
    place: Cell
    outwards: Cell
    #: How much worse it is than the best place for this exit.
    cost: int

    @property
    def porch(self) -> Cell:
        return self.place[0] + self.outwards[0], self.place[1] + self.outwards[1]


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _under(x: float, y: float) -> set[Cell]:
    """The places of the grid that a mark here would touch."""
    return {(int(x + a), int(y + b)) for a in (0.2, 0.8) for b in (0.2, 0.8)}


class Router:
    def __init__(self, boxes: list[Box], width: int, height: int) -> None:
        self._size = width, height
        self._blocked: set[Cell] = set()
        self._fringe: set[Cell] = set()
        self._used: set[Cell] = set()
        #: Where corridors run straight, and whether from side to side. Others may cross there.
        self._runs: dict[Cell, bool] = {}
        #: The squares that slanting corridors pass through.
        self._slants: set[Cell] = set()
        for left, top, right, bottom in boxes:
            self._blocked |= {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
            self._fringe |= {(x, y) for x in range(left - 1, right + 2) for y in (top - 1, bottom + 1)}
            self._fringe |= {(x, y) for x in (left - 1, right + 1) for y in range(top, bottom + 1)}

    def straight(self, start: Box, direction: str, end: Box, arrival: str) -> list[Cell] | None:
        """One line between facing walls or corners, if nothing is in its way."""
        side = STEPS.get(direction)
        if side is None or STEPS.get(arrival) != (-side[0], -side[1]):
            return None
        (x, y), (a, b) = ends = start.doorways(side)[0], end.doorways(STEPS[arrival])[0]
        if (_sign(a - x), _sign(b - y)) != side or not self._used.isdisjoint(ends):
            return None
        length = max(abs(a - x), abs(b - y))
        course = [
            (x + round((a - x) * n / length), y + round((b - y) * n / length)) for n in range(length + 1)
        ]
        if not self._blocked.isdisjoint(course[1:-1]):
            return None
        if not all(side):
            return self._lay(course)
        if not self._slants.isdisjoint(course) or length > 3 * min(abs(a - x), abs(b - y)):
            return None
        self._used.update(ends)
        self._slants.update(course)
        return list(ends)

    def winding(self, start: Box, direction: str, end: Box, arrival: str) -> list[Cell] | None:
        """A short course from a free place on one wall to one on the other."""
        leaving, entering = self._doors(start, direction), self._doors(end, arrival)
        if start == end and leaving:
            leaving = leaving[-1:] if direction == arrival else leaving[:1]
            entering = [door for door in entering if _apart(door.place, leaving[0].place) > 1]
        goals = {door.porch: door for door in entering}
        if not goals:
            return None
        xs, ys = zip(*goals, strict=True)
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        # Each entry: the estimate, the cost so far (negated, to finish what is begun), the place,
        # the heading, and the step before.
        heap: list[tuple[int, int, Cell, Cell, tuple[Cell, Cell] | None]] = []
        for door in leaving:
            heappush(heap, (door.cost, -door.cost, door.porch, door.outwards, None))
        came: dict[tuple[Cell, Cell], tuple[Cell, Cell] | None] = {}
        while heap and len(came) < _MOST_STEPS:
            _, spent, place, heading, previous = heappop(heap)
            if (place, heading) in came:
                continue
            came[place, heading] = previous
            if place in self._blocked:
                return self._lay(_retraced(came, (place, heading)))
            if goal := goals.get(place):
                inwards = (-goal.outwards[0], -goal.outwards[1])
                cost = goal.cost + _BEND * (heading != inwards) - spent
                heappush(heap, (cost, -cost, goal.place, inwards, (place, heading)))
            for step in (heading,) if place in self._runs else _SQUARE:
                x, y = ahead = place[0] + step[0], place[1] + step[1]
                if step[0] * heading[0] + step[1] * heading[1] >= 0 and self._is_open(ahead, step):
                    cost = 1 + _BEND * (step != heading) + self._toll(ahead) - spent
                    remaining = max(left - x, 0, x - right) + max(top - y, 0, y - bottom)
                    # Overrating what remains gives nearly as good a course for far less search.
                    heappush(heap, (cost + remaining * 3 // 2, -cost, ahead, step, (place, heading)))
        return None

    def keep_clear(self, x: float, y: float) -> None:
        """No later corridor may run under a mark that is here."""
        self._blocked |= _under(x, y)

    def is_taken(self, x: float, y: float) -> bool:
        under = _under(x, y)
        return not (under.isdisjoint(self._blocked) and under.isdisjoint(self._slants))

    def _is_open(self, place: Cell, step: Cell) -> bool:
        inside = 0 < place[0] < self._size[0] and 0 < place[1] < self._size[1]
        return inside and place not in self._blocked and self._runs.get(place) != bool(step[0])

    def _toll(self, place: Cell) -> int:
        crosses = place in self._runs or place in self._slants
        return _CROSSING * crosses + _BESIDE_A_WALL * (place in self._fringe)

    def _doors(self, box: Box, direction: str) -> list[_Door]:
        """An exit that is not a point of the compass may use any wall."""
        sides = [STEPS[direction]] if direction in STEPS else _SQUARE
        doors = [
            _Door(place, side, _apart(place, box.doorways(side)[0]) // 2)
            for side in sides
            for place in box.doorways(side)
        ]
        return [
            door
            for door in doors
            if door.place not in self._used and not (door.porch in self._blocked or door.porch in self._runs)
        ]

    def _lay(self, course: list[Cell]) -> list[Cell]:
        """Takes up the ground, and returns the ends and bends."""
        self._used |= {course[0], course[-1]}
        corners = [course[0]]
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(course)]
        for place, (before, after) in zip(course[1:], pairwise(steps), strict=False):
            if before != after:
                corners.append(place)
            if before != after or place in self._runs:
                self._blocked.add(place)
            self._runs[place] = bool(after[0])
        return [*corners, course[-1]]


def _retraced(came: dict[tuple[Cell, Cell], tuple[Cell, Cell] | None], last: tuple[Cell, Cell]) -> list[Cell]:
    course = [last[0]]
    while previous := came[last]:
        course.append((last := previous)[0])
    (x, y), (dx, dy) = last
    return [(x - dx, y - dy), *reversed(course)]
