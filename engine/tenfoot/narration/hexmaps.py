"""The player's map of a region, drawn or in words."""

import math
from string import ascii_uppercase

from tenfoot.model import hexes
from tenfoot.model.hexes import Cell, Country, Plot
from tenfoot.narration.page import Page
from tenfoot.text import english

COLUMN = 4
#: Lines drawn above and below the party.
REACH = 20
_POINTS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")


def _bearing(here: Cell, there: Cell) -> str:
    if here == there:
        return "you are here"
    angle = math.atan2((there[0] - here[0]) * math.sqrt(3), here[1] - there[1])
    count = hexes.distance(here, there)
    return f"{english.number(count)} hex{'es' * (count > 1)} {_POINTS[round(angle / (math.pi / 4)) % 8]}"


def _entry(country: Country, cell: Cell) -> str:
    plot = country.plots[cell]
    sites = f", with {english.series(plot.sites)}" if plot.sites else ""
    return f"{plot.name} ({plot.terrain}{sites}): {_bearing(country.here, cell)}."


def _nearest_first(country: Country) -> list[Cell]:
    return sorted(country.plots, key=lambda cell: (hexes.distance(country.here, cell), cell))


def in_words(page: Page, country: Country) -> None:
    for cell in _nearest_first(country):
        if country.plots[cell].name:
            page.line(_entry(country, cell))
    beside = ((each, country.plots.get(hexes.beside(country.here, each))) for each in hexes.STEPS)
    if unvisited := [f"{each} ({plot.terrain})" for each, plot in beside if plot and not plot.name]:
        page.line(f"Unexplored from here: {', '.join(unvisited)}.")


def _glyph(plot: Plot, letter: str) -> str:
    left, right = "==" if plot.trail else "[]" if plot.name else "  "
    return f"{left}{letter or hexes.MARKS[plot.terrain]}{right}"


def draw(page: Page, country: Country, width: int) -> None:
    (x, y), fit = country.here, max(1, width // COLUMN)
    columns = [column for column, _ in country.plots]
    first = max(min(columns), min(x - fit // 2, max(columns) - fit + 1))
    shown = [
        cell for cell in _nearest_first(country) if 0 <= cell[0] - first < fit and abs(cell[1] - y) <= REACH
    ]
    named = [cell for cell in shown[1:] if country.plots[cell].landmark or country.plots[cell].sites]
    letters = {country.here: "*"} | dict(zip(named, ascii_uppercase, strict=False))
    glyphs = {cell: _glyph(country.plots[cell], letters.get(cell, "")) for cell in shown}
    heights = [height for _, height in shown]
    lines = (
        "".join(
            glyphs.get((column, height), "").ljust(COLUMN) for column in range(first, first + fit)
        ).rstrip()
        for height in range(min(heights), max(heights) + 1)
    )
    page.new_paragraph()
    page.line("\n".join(lines), "fixed")
    page.new_paragraph()
    for cell, letter in letters.items():
        page.line(f"{letter} {_entry(country, cell)}")
    if len(shown) < len(country.plots) or len(named) >= len(letters):
        page.line("There is more than fits here. PLACES lists all of it.")
    used = "".join(glyphs.values())
    key = {mark: terrain for terrain, mark in hexes.MARKS.items()} | {
        "[ ]": "visited",
        "= =": "road or trail",
    }
    page.line("   ".join(f"{mark} {meaning}" for mark, meaning in key.items() if mark[0] in used), "note")
