"""Drawing one level: its rooms, and the corridors between them."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, degrees, dist
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tenfoot.authoring.cartography import marks, svg
from tenfoot.authoring.cartography.routing import Box, Router
from tenfoot.authoring.cartography.survey import Note, Passage, Survey, label
from tenfoot.authoring.cartography.svg import FAINT, INK, PAPER, Panel, Point, add
from tenfoot.narration.maps import STEPS, Cell

#: The pixels in a square of the routing grid; and in squares, a room's width and the space around it.
GRID = 16
WIDTH, LEAST_HEIGHT, GAP, EDGE = 8, 4, 5, 3
#: Rooms that are more cells apart than this are joined in words, not by a line.
FARTHEST = 12
_NAME, _NOTE, _LINE, _PADDING = 12, 10, 15, 7
_INSIDE = WIDTH * GRID - 2 * _PADDING
_WALLS = {"fill": "#faf6ea", "stroke": INK, "stroke_width": "1.5"}


class _Corridor(NamedTuple):
    passage: Passage
    course: list[Point]
    #: Where each of its marks goes.
    places: list[Point]


class Floor:
    def __init__(self, survey: Survey, cells: dict[str, Cell]) -> None:
        self._survey = survey
        self._cells = cells
        self._passages = [each for each in survey.passages if each.start in cells or each.way.to in cells]
        self._lineless = {each for each in self._passages if not self._is_near(each)}
        # An exit that finds no course is written in its rooms, which may grow, and so move all the rest.
        self._measure()
        while True:
            boxes, self._corridors = self._boxes, self._route()
            self._measure()
            if boxes == self._boxes:
                break

    def _span(self, passage: Passage) -> int:
        (x, y), (a, b) = self._cells[passage.start], self._cells[passage.way.to]
        return abs(a - x) + abs(b - y)

    def _is_near(self, passage: Passage) -> bool:
        if passage.start not in self._cells or passage.way.to not in self._cells:
            return False
        (x, y), (a, b) = self._cells[passage.start], self._cells[passage.way.to]
        return x == a or y == b or self._span(passage) <= FARTHEST

    def _measure(self) -> None:
        self._notes: dict[str, list[Note]] = {room: [] for room in self._cells}
        for passage in self._passages:
            ends = zip(self._survey.notes(passage), (passage.way, passage.back), strict=True)
            for (room, note), way in ends:
                # A line cannot show that an exit is up, in or by name.
                if room in self._notes and passage in self._lineless:
                    self._notes[room].append(note)
                elif way and room in self._notes and way.direction not in STEPS:
                    stairs = tuple(mark for mark in note.marks if mark == way.direction)
                    self._notes[room].append(note._replace(marks=stairs))
        heights = {
            room: max(LEAST_HEIGHT, 2 * ceil((self._depth(room) + 2 * _PADDING) / GRID / 2))
            for room in self._cells
        }
        rows: dict[int, int] = {}
        for room, (_, row) in self._cells.items():
            rows[row] = max(heights[room], rows.get(row, 0))
        middles, top = {}, EDGE
        for row, height in sorted(rows.items()):
            middles[row], top = top + height // 2, top + height + GAP - 1
        columns = sorted({column for column, _ in self._cells.values()})
        lefts = {column: EDGE + place * (WIDTH + GAP) for place, column in enumerate(columns)}
        self._boxes = {
            room: Box(
                lefts[x], middles[y] - heights[room] // 2, lefts[x] + WIDTH, middles[y] + heights[room] // 2
            )
            for room, (x, y) in self._cells.items()
        }
        self._size = lefts[columns[-1]] + WIDTH + EDGE, top - GAP + 1 + EDGE

    def _name(self, room: str) -> list[str]:
        return svg.wrap(self._survey.rooms[room].name, _NAME, _INSIDE, 5)

    def _depth(self, room: str) -> int:
        """The height of all that is written in a room."""
        spec = self._survey.rooms[room]
        notes = sum(len(_worded(note)) for note in self._notes[room])
        lines = bool(spec.key) + len(self._name(room)) + notes
        return _LINE * lines + (_LINE + 3) * bool(self._survey.findings(spec))

    def _route(self) -> list[_Corridor]:
        """Straight corridors have first choice, and then the short before the long."""
        router, corridors = Router(list(self._boxes.values()), *self._size), []
        waiting = sorted((each for each in self._passages if each not in self._lineless), key=self._span)
        for find in (router.straight, router.winding):
            passages, waiting = waiting, []
            for passage in passages:
                start, end = self._boxes[passage.start], self._boxes[passage.way.to]
                if corners := find(start, passage.way.direction, end, passage.arrival):
                    course: list[Point] = [(x * GRID, y * GRID) for x, y in corners]
                    places = _places(course, passage, router)
                    for x, y in places:
                        router.keep_clear(x / GRID, y / GRID)
                    corridors.append(_Corridor(passage, course, places))
                else:
                    waiting.append(passage)
        self._lineless.update(waiting)
        return corridors

    def draw(self) -> Panel:
        drawing = Element("g")
        for corridor in self._corridors:
            self._draw_corridor(drawing, corridor)
        for room, box in self._boxes.items():
            self._draw_room(drawing, room, box)
        for passage, course, places in self._corridors:
            for mark, place in zip(passage.marks, places, strict=True):
                marks.put(drawing, mark, *place)
            if passage.back is None:
                (x, y), (a, b) = course[-2:]
                marks.put(drawing, "one way", *_along(course[:-3:-1], 7), degrees(atan2(b - y, a - x)))
        return Panel(drawing, self._size[0] * GRID, self._size[1] * GRID)

    def _draw_corridor(self, drawing: Element, corridor: _Corridor) -> None:
        passage, rooms, path = corridor.passage, self._survey.rooms, svg.through(corridor.course)
        group = add(drawing, "g", class_="exit", fill="none", stroke_linejoin="round")
        course = f"{label(rooms[passage.start])}: {passage.way.direction} to {label(rooms[passage.way.to])}"
        svg.tip(group, [", ".join(filter(None, (course, passage.name, f"{passage.way.feet} feet")))])
        # The white edge makes a crossing read as a bridge, and not as a junction.
        add(group, "path", d=path, stroke=PAPER, stroke_width=8)
        line = add(group, "path", d=path, stroke=INK, stroke_width=2)
        if "secret" in passage.marks:
            line.set("stroke-dasharray", "4 3")

    def _draw_room(self, drawing: Element, room: str, box: Box) -> None:
        spec, group = self._survey.rooms[room], add(drawing, "g", class_="room")
        left, top, right, bottom = (side * GRID for side in box)
        svg.tip(group, self._survey.summary(spec))
        add(group, "rect", x=left, y=top, width=right - left, height=bottom - top, **_WALLS)
        x, y = (left + right) / 2, (top + bottom - self._depth(room)) / 2
        if spec.key:
            key = svg.wrap(spec.key, _NAME + 3, _INSIDE, 1)[0]
            svg.write(
                group, key, x, (y := y + _LINE) - 3, _NAME + 1, text_anchor="middle", font_weight="bold"
            )
        for line in self._name(room):
            svg.write(group, line, x, (y := y + _LINE) - 3, _NAME, text_anchor="middle")
        if found := self._survey.findings(spec):
            marks.put_row(group, list(found), x, (y := y + _LINE + 3) - _LINE / 2)
        for note in self._notes[room]:
            lines, indent = _worded(note), len(note.marks) * marks.SIZE
            start = x - (indent + max(svg.breadth(line, _NOTE) for line in lines)) / 2
            for place, mark in enumerate(note.marks):
                marks.put(group, mark, start + (place + 0.5) * marks.SIZE - 2, y + _LINE / 2 + 1)
            for line in lines:
                svg.write(group, line, start + indent + 2, (y := y + _LINE) - 3, _NOTE, fill=FAINT)


def _worded(note: Note) -> list[str]:
    return svg.wrap(note.text, _NOTE, max(_INSIDE - len(note.marks) * marks.SIZE, 3 * _NOTE), 4)


def _along(course: list[Point], distance: float) -> Point:
    for (x, y), (a, b) in pairwise(course):
        length = dist((x, y), (a, b))
        if distance <= length:
            return x + (a - x) * distance / length, y + (b - y) * distance / length
        distance -= length
    return course[-1]


def _places(course: list[Point], passage: Passage, router: Router) -> list[Point]:
    """A corridor's marks go together, at the nearest place to its middle with no bend or crossing."""
    number = len(passage.marks)
    length = sum(dist(*leg) for leg in pairwise(course)) - 12 * (passage.back is None)
    pitch = min(GRID, length / max(number, 1))

    def rows() -> Iterator[list[Point]]:
        spare = int((length - number * pitch) / GRID)
        for shift in sorted(range(-spare, spare + 1), key=abs):
            middle = (length + shift * GRID) / 2
            yield [_along(course, middle + (place - (number - 1) / 2) * pitch) for place in range(number)]

    clear = (row for row in rows() if not any(router.is_taken(x / GRID, y / GRID) for x, y in row))
    return next(clear, None) or next(rows())
