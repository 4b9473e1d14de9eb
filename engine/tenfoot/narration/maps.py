"""The player's map, drawn or in words."""

from collections import deque
from itertools import count

from tenfoot.model.view import Chart, ChartRoom, ExitView
from tenfoot.narration.narrator import exit_text
from tenfoot.narration.page import Page

Cell = tuple[int, int]

WIDEST_LABEL = 20
NARROWEST_LABEL = 9
GAP = 3
_STEPS = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
_CLIMBS = {"up": -1, "down": 1}
_DOORS = {"shut": "+", "stuck": "+", "locked": "#"}
KEY = "* you   ? unexplored   + shut   # locked   ' open door"


def in_words(page: Page, chart: Chart) -> None:
    for room in chart.rooms:
        here = " (you are here)" if room.id == chart.here else ""
        ways = [exit_text(way) + ("" if way.to else ", unexplored") for way in room.exits]
        page.line(f"{room.name}{here}: {'; '.join(ways) or 'no exits'}.")


def draw(page: Page, chart: Chart, width: int) -> None:
    levels = _lay_out(chart)
    for number, depth in enumerate(sorted(levels), 1):
        page.new_paragraph()
        if len(levels) > 1:
            page.line(f"Level {number}", "title")
        drawing = _Drawing(levels[depth], chart.here, width)
        page.line(drawing.text(), "fixed")
        for note in drawing.notes:
            page.line(note)
    page.new_paragraph()
    page.line(KEY, "note")


def _lay_out(chart: Chart) -> dict[int, dict[Cell, ChartRoom]]:
    """A cell on a level for each room: the next one in the exit's direction, or the first free beyond it."""
    rooms = {room.id: room for room in chart.rooms}
    levels: dict[int, dict[Cell, ChartRoom]] = {}
    placed: set[str] = set()
    for first in chart.rooms:
        queue = deque([(first, 0, (0, 0), (0, 0))])
        while queue:
            room, depth, (x, y), (dx, dy) = queue.popleft()
            if room.id in placed:
                continue
            placed.add(room.id)
            level = levels.setdefault(depth, {})
            candidates = ((x + dx * n, y + dy * n) if dx or dy else (x + 2 * n - 2, y) for n in count(1))
            cell = next(cell for cell in candidates if cell not in level)
            level[cell] = room
            for way in room.exits:
                if way.to_id in rooms:
                    # Rooms on this level come first, so that a stair does not decide where they go.
                    add = queue.appendleft if way.direction in _STEPS else queue.append
                    add(
                        (
                            rooms[way.to_id],
                            depth + _CLIMBS.get(way.direction, 0),
                            cell,
                            _STEPS.get(way.direction, (0, 0)),
                        )
                    )
    return levels


class _Drawing:
    def __init__(self, level: dict[Cell, ChartRoom], here: str, width: int) -> None:
        self.notes: list[str] = []
        columns = sorted({x for x, _ in level})
        most = max(1, (width - GAP) // (NARROWEST_LABEL + GAP))
        centre = next((x for (x, _), room in level.items() if room.id == here), columns[0])
        left = max(columns[0], min(centre - most // 2, columns[-1] - most + 1))
        self.level = {cell: room for cell, room in level.items() if left <= cell[0] < left + most}
        if len(self.level) < len(level):
            self.notes.append("The level goes on beyond the edge. PLACES lists all of it.")
        span = min(most, columns[-1] - left + 1)
        longest = max(len(room.name) for room in self.level.values()) + 3
        self.label = max(NARROWEST_LABEL, min(WIDEST_LABEL, longest, (width - GAP) // span - GAP))
        self.left, self.top = left, min(y for _, y in self.level)
        self.marks: dict[Cell, str] = {}
        for cell, room in self.level.items():
            self._room(cell, room, room.id == here)

    def _corner(self, cell: Cell) -> Cell:
        return GAP + (cell[0] - self.left) * (self.label + GAP), 1 + 2 * (cell[1] - self.top)

    def _put(self, x: int, y: int, text: str) -> None:
        self.marks |= {(x + offset, y): letter for offset, letter in enumerate(text)}

    def _room(self, cell: Cell, room: ChartRoom, here: bool) -> None:
        name, room_for = "*" * here + room.name, self.label - 2
        name = name if len(name) <= room_for else name[: room_for - 1] + "."
        self._put(*self._corner(cell), f"[{name.center(room_for)}]")
        directions = [way.direction for way in room.exits]
        undrawn = [
            way for way in room.exits if directions.count(way.direction) > 1 or not self._way(cell, way)
        ]
        if undrawn:
            ways = (exit_text(way) + ("" if way.to else ", unexplored") for way in undrawn)
            self.notes.append(f"{room.name}: {'; '.join(ways)}.")

    def _way(self, cell: Cell, way: ExitView) -> bool:
        """Draws an exit if it leads to the next cell, or to an empty one that is unexplored."""
        if way.direction not in _STEPS:
            return False
        dx, dy = _STEPS[way.direction]
        beyond = self.level.get((cell[0] + dx, cell[1] + dy))
        if (beyond.id if beyond else "") != way.to_id:
            return False
        x, y = self._corner(cell)
        door = _DOORS.get(way.state, "'" if way.door else "")
        unknown = "" if way.to_id else "?"
        if not dy:
            line = f"-{door or '-'}{unknown or '-'}"
            self._put(x + self.label if dx > 0 else x - GAP, y, line if dx > 0 else line[::-1])
        elif not dx:
            self._put(x + self.label // 2, y + dy, (door or "|") + unknown)
        else:
            self._put(
                x + self.label if dx > 0 else x - GAP,
                y + dy,
                f"{door or ' '}{chr(92) if dx == dy else '/'}{unknown}",
            )
        return True

    def text(self) -> str:
        rows = range(min(y for _, y in self.marks), max(y for _, y in self.marks) + 1)
        columns = range(max(x for x, _ in self.marks) + 1)
        return "\n".join("".join(self.marks.get((x, y), " ") for x in columns).rstrip() for y in rows)
