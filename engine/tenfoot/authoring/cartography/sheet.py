"""The whole sheet: the title, a panel for each region and level, and the legend."""

from xml.etree.ElementTree import Element, indent, tostring

from tenfoot.authoring.cartography import layout, marks, svg
from tenfoot.authoring.cartography.country import Country, region_name, regions
from tenfoot.authoring.cartography.floors import Floor
from tenfoot.authoring.cartography.survey import Survey
from tenfoot.authoring.cartography.svg import FAINT, INK, PAPER, Panel, add
from tenfoot.model.adventure import Adventure

_MARGIN, _NARROWEST = 24, 560
_TITLE, _HEADING, _ENTRY = 24, 15, 12


def draw_map(adventure: Adventure) -> str:
    panels = _panels(Survey(adventure))
    width = max(_NARROWEST, *(panel.width for _, panel in panels))
    body = Element("g", {"font-family": "Verdana, 'DejaVu Sans', sans-serif", "fill": INK})
    y = _heading(body, adventure.title, _MARGIN, _MARGIN / 2, _TITLE, width) + _MARGIN / 2
    for name, panel in panels:
        group = add(body, "g", class_="panel")
        top, y = y, _heading(group, name, 1.5 * _MARGIN, y + 4, _HEADING, width - _MARGIN) if name else y
        panel.drawing.set("transform", svg.moved(_MARGIN + (width - panel.width) / 2, y))
        group.append(panel.drawing)
        y += panel.height
        add(group, "rect", x=_MARGIN, y=top, width=width, height=y - top, fill="none", stroke="#c9c3b6")
        y += _MARGIN / 2
    used = marks.used_in(body)
    height = _legend(add(body, "g", class_="legend"), used, y, width) + _MARGIN
    size = {"width": svg.figure(width + 2 * _MARGIN), "height": svg.figure(height)}
    spaces = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
    sheet = Element("svg", {**spaces, **size, "viewBox": f"0 0 {size['width']} {size['height']}"})
    svg.tip(sheet, [adventure.title])
    marks.define(sheet, used)
    add(sheet, "rect", fill=PAPER, **size)
    sheet.append(body)
    indent(sheet, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(sheet, "unicode")}\n'


def _panels(survey: Survey) -> list[tuple[str, Panel]]:
    panels = [
        (region_name(survey, region), Country(survey, rooms).draw())
        for region, rooms in regions(survey).items()
    ]
    for name, rooms in layout.levels(survey):
        panels.append((name, Floor(survey, layout.arrange(rooms)).draw()))
    return panels


def _heading(parent: Element, text: str, left: float, y: float, size: float, width: float) -> float:
    # Bold letters are wider.
    for line in svg.wrap(text, size * 1.15, width, 3):
        svg.write(parent, line, left, y := y + size * 1.3, size, font_weight="bold")
    return y


def _legend(parent: Element, used: list[str], y: float, width: float) -> float:
    x, y = float(_MARGIN), y + _ENTRY
    for mark in used:
        across = marks.SIZE + svg.breadth(mark, _ENTRY) + 26
        if x + across > width + _MARGIN:
            x, y = _MARGIN, y + 2 * _ENTRY
        if mark in marks.GROUNDS:
            add(parent, "rect", x=x - 1, y=y - 9, width=18, height=18, fill=marks.GROUNDS[mark])
        marks.put(parent, mark, x + 8, y)
        svg.write(parent, mark, x + 22, y + 4, _ENTRY)
        x += across
    svg.write(parent, "North is at the top. Not to scale.", _MARGIN, y + 2.2 * _ENTRY, _ENTRY - 1, fill=FAINT)
    return y + 2 * _ENTRY
