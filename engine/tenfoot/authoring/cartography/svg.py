"""Pieces of SVG. Text only ever goes in through the XML writer, so a name cannot become markup."""

import re
import unicodedata
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from tenfoot.text.folding import printable

INK, PAPER, FAINT = "#23201c", "#ffffff", "#6b655c"

Point = tuple[float, float]

#: What `printable` leaves in place of a control character, and the two others that XML forbids.
_NOT_TEXT = re.compile("[\ufffd-\uffff]")


class Panel(NamedTuple):
    """A drawing with its top left at the origin."""

    drawing: Element
    width: float
    height: float


def figure(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """An underscore in an attribute's name stands for a hyphen, or is dropped from the end."""
    return SubElement(
        parent,
        tag,
        {
            name.rstrip("_").replace("_", "-"): value if isinstance(value, str) else figure(value)
            for name, value in attributes.items()
        },
    )


def moved(x: float, y: float) -> str:
    return f"translate({figure(x)} {figure(y)})"


def through(points: list[Point]) -> str:
    """The path that joins these points."""
    return "M" + "L".join(f"{figure(x)} {figure(y)}" for x, y in points)


def plain(text: str) -> str:
    return " ".join(_NOT_TEXT.sub("", printable(text)).split())


def write(parent: Element, text: str, x: float, y: float, size: float, **style: str | float) -> None:
    add(parent, "text", x=x, y=y, font_size=size, **style).text = plain(text)


def tip(parent: Element, lines: list[str]) -> None:
    """What a browser shows under the pointer."""
    add(parent, "title").text = "\n".join(map(plain, lines))


def _ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.35 if letter in " iljtfrI.,:;'!()" else 0.76 if letter.isupper() else 0.64


def breadth(text: str, size: float) -> float:
    """The reader's font is unknown, so this errs on the wide side."""
    return size * sum(map(_ems, text))


def wrap(text: str, size: float, width: float, most: int) -> list[str]:
    """At most so many lines. A word is broken only if it has a line to itself and still does not fit."""
    lines = [""]
    for word in plain(text).split():
        if lines[-1] and breadth(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        for letter in f" {word}" if lines[-1] else word:
            if breadth(lines[-1] + letter, size) > width:
                lines.append("")
            lines[-1] += letter
            if len(lines) > most:
                return [*lines[: most - 1], _cut_short(lines[most - 1], size, width)]
    return lines


def _cut_short(line: str, size: float, width: float) -> str:
    while line and breadth(line, size) + size > width:
        line = line[:-1]
    return f"{line.rstrip()}\u2026"
