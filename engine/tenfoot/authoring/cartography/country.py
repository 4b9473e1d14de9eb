"""Drawing one region: its hexes, with the ways out of them listed underneath."""

from math import sqrt
from xml.etree.ElementTree import Element

from tenfoot.authoring.cartography import marks, svg
from tenfoot.authoring.cartography.survey import Note, Survey, label
from tenfoot.authoring.cartography.svg import FAINT, Panel, Point, add
from tenfoot.language.lines import key
from tenfoot.language.outline import Report, outline
from tenfoot.model import hexes
from tenfoot.model.adventure import Room
from tenfoot.model.hexes import WATER, Cell

RADIUS = 52
_HALF = RADIUS * sqrt(3) / 2
_EDGE, _NAME, _NOTE, _LINE = 48, 10, 12, 20
_PENS = {"road": {"stroke-linecap": "round"}, "trail": {"stroke-dasharray": "6 4"}}
_CORNERS = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]


def regions(survey: Survey) -> dict[str, dict[Cell, Room]]:
    found: dict[str, dict[Cell, Room]] = {}
    for room in survey.rooms.values():
        if room.hex:
            found.setdefault(room.hex.region, {})[hexes.cell_of(room.hex)] = room
    return found


def region_name(survey: Survey, region: str) -> str:
    """A compiled adventure keeps only the folded name, so the written one is found in its heading."""
    files, folded = survey.adventure.source.files.items(), region.partition("/")[2]
    headings = (line for file, text in files for line in outline(file, text, Report()))
    titles = (line.text.split(maxsplit=1)[-1] for line in headings if line.text.lower().startswith("region"))
    return next((title for title in titles if key(title).replace("/", "-") == folded), folded)


class Country:
    def __init__(self, survey: Survey, rooms: dict[Cell, Room]) -> None:
        self._survey = survey
        self._rooms = dict(sorted(rooms.items()))
        terrain: dict[Cell, str] = {}
        for cell, room in self._rooms.items():
            assert room.hex
            terrain[cell] = room.hex.terrain
            terrain |= {hexes.beside(cell, shore): WATER for shore in room.hex.shores}
        self._terrain = terrain
        self._corner = min(x for x, _ in terrain), min(y for _, y in terrain)
        self._notes: dict[str, list[Note]] = {room.id: [] for room in self._rooms.values()}
        for passage in survey.passages:
            if passage.name or passage.marks or not hexes.is_step(survey.rooms[passage.start], passage.way):
                for end, note in survey.notes(passage):
                    self._notes.get(end, []).append(note)

    def _centre(self, cell: Cell) -> Point:
        across, down = cell[0] - self._corner[0], cell[1] - self._corner[1]
        return _EDGE + RADIUS * (1 + 1.5 * across), _EDGE / 2 + _HALF * (1 + down)

    def draw(self) -> Panel:
        drawing = Element("g")
        for cell, terrain in self._terrain.items():
            x, y = self._centre(cell)
            edge = svg.through([(x + a * RADIUS / 2, y + b * _HALF) for a, b in _CORNERS])
            add(drawing, "path", class_="hex", d=f"{edge}Z", fill=marks.GROUNDS[terrain], stroke="#948d80")
        for cell, room in self._rooms.items():
            self._draw_trails(drawing, cell, room)
        for cell in self._terrain:
            self._draw_contents(add(drawing, "g", text_anchor="middle"), cell)
        centres = [self._centre(cell) for cell in self._terrain]
        width = max(max(x for x, _ in centres) + RADIUS + _EDGE, 560)
        y = max(y for _, y in centres) + _HALF + _LINE / 2
        for room in self._rooms.values():
            for note in self._notes[room.id]:
                y = _list(drawing, room, note, y, width)
        return Panel(drawing, width, y + _EDGE / 2)

    def _draw_trails(self, drawing: Element, cell: Cell, room: Room) -> None:
        for way in room.exits:
            if way.trail and (beyond := hexes.beside(cell, way.direction)) > cell:
                path, look = svg.through([self._centre(cell), self._centre(beyond)]), marks.TRAILS[way.trail]
                line = add(
                    drawing, "path", class_=way.trail, d=path, stroke=look.line, stroke_width=look.width
                )
                line.attrib |= _PENS[way.trail]

    def _draw_contents(self, group: Element, cell: Cell) -> None:
        (x, y), terrain, room = self._centre(cell), self._terrain[cell], self._rooms.get(cell)
        # An edge in the ground's colour keeps words clear of a road that runs behind them.
        halo = {"stroke": marks.GROUNDS[terrain], "stroke_width": "4", "stroke_linejoin": "round"}
        halo["paint_order"] = "stroke"
        svg.write(group, hexes.number(cell), x, y - _HALF + 12, 9, fill=FAINT, **halo)
        found = []
        if room and room.hex:
            svg.tip(group, self._survey.summary(room))
            found = list(dict.fromkeys((*self._sites(room), *self._survey.findings(room))))
            lines = svg.wrap(room.name, _NAME, 1.35 * RADIUS, 2) if room.hex.keyed else []
            for place, line in enumerate(lines):
                svg.write(group, line, x, y + 21 + 11 * place, _NAME, **halo)
        if found:
            across = len(found) * (marks.SIZE + 2) + 4
            add(group, "rect", x=x - across / 2, y=y - 10, width=across, height=20, rx=6, fill=svg.PAPER)
            marks.put_row(group, found, x, y)
        trodden = room and any(way.trail for way in room.exits)
        marks.put(group, terrain, *((x - 14, y - 21) if trodden else (x, y - 20 * bool(found))))

    def _sites(self, room: Room) -> list[str]:
        beyond = (self._survey.rooms[way.to] for way in room.exits)
        return ["town" if site.town else "site" for site in beyond if not site.hex]


def _list(drawing: Element, room: Room, note: Note, y: float, width: float) -> float:
    """Writes a note under the map, and returns where the next goes."""
    indent = _EDGE + len(note.marks) * (marks.SIZE + 2)
    marks.put_row(drawing, note.marks, (_EDGE + indent) / 2 - 2, y + _LINE - 4)
    for line in svg.wrap(f"{label(room)}: {note.text}", _NOTE, width - indent - _EDGE, 3):
        svg.write(drawing, line, indent, y := y + _LINE, _NOTE)
    return y
