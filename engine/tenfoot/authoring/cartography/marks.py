"""The map's symbols. Each has a shape of its own, so that the map can be printed without colour."""

from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tenfoot.authoring.cartography.svg import FAINT, INK, PAPER, add, moved

#: The room that one symbol needs.
SIZE = 15
_RED, _GOLD, _GREEN, _BLUE, _BROWN = "#b3261e", "#e0a911", "#1e7a3c", "#2a5db0", "#7a4a1e"


class Stroke(NamedTuple):
    path: str
    fill: str = "none"
    line: str = INK
    width: float = 1.3


_SQUARE = "M-6-6H6V6H-6Z"
_DISC = "M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0Z"
#: The colour of each terrain's hexes.
GROUNDS = {
    "open": "#f1f0cf",
    "woods": "#c3deb0",
    "hills": "#e6d0a6",
    "mountains": "#cfc9c4",
    "swamp": "#bfd8cd",
    "desert": "#fae3a5",
    "water": "#b9d9f2",
}
_TERRAINS = {
    "open": "M-3 3l-2-4M0 3v-6M3 3l2-4",
    "woods": "M0 6V3M-4 3H4L0-6Z",
    "hills": "M-7 3Q-3-6 1 3M0 0Q4-5 7 3",
    "mountains": "M-7 5L-2-5L3 5M1 1L3-2L7 5",
    "swamp": "M-7 2H7M-4 5H4M0 2v-7M-2 2l-2-5M2 2l2-5",
    "desert": "M-7 0Q-3-4 1 0M-1 4Q3 0 7 4M4-4h1M-5 4h1",
    "water": "M-6-2q3-3 6 0t6 0M-6 3q3-3 6 0t6 0",
}
TRAILS = {
    "road": Stroke("M-8 0H8", line=_BROWN, width=3),
    "trail": Stroke("M-8 0h6M2 0h6", line=_BROWN, width=2),
}

#: By what the legend calls them, in its order.
MARKS: dict[str, tuple[Stroke, ...]] = {
    "start": (Stroke("M0-7L2-2.4L7-2L3.2 1.3L4.3 6L0 3.5L-4.3 6L-3.2 1.3L-7-2L-2-2.4Z", _GREEN, "none"),),
    "town": (Stroke("M-5 6V-1L0-6L5-1V6Z", INK), Stroke("M-1.5 6V1h3V6Z", PAPER, "none")),
    "site": (Stroke("M-6 6V0a6 6 0 0 1 12 0V6H2.5V1a2.5 2.5 0 0 0-5 0V6Z", INK, "none"),),
    "monsters": (
        Stroke("M-3.5 7V3.5A6 6 0 1 1 3.5 3.5V7Z", _RED, "none"),
        Stroke("M-4-2.5h3v3h-3ZM1-2.5h3v3h-3ZM-1.7 4.5h1V7h-1ZM.7 4.5h1V7h-1Z", PAPER, "none"),
    ),
    "trap": (Stroke("M0-6.5L7 6H-7Z", PAPER, _RED), Stroke("M0-2V2M0 3V4.6", line=_RED, width=1.6)),
    "treasure": (Stroke("M-3.5-5H3.5L6.5-1L0 6L-6.5-1ZM-6.5-1H6.5", _GOLD, _BROWN, 1),),
    "door": (Stroke(_SQUARE, PAPER),),
    "locked": (
        Stroke(_SQUARE, INK),
        Stroke("M-2 4L-1 .3A2.4 2.4 0 1 1 1 .3L2 4Z", PAPER, "none"),
    ),
    "stuck": (Stroke(_SQUARE, PAPER), Stroke("M-6-6L6 6M6-6L-6 6")),
    "barred": (Stroke(_SQUARE, PAPER), Stroke("M-7.5 0H7.5", width=3.5)),
    "secret": (Stroke(_DISC, PAPER, _BLUE), Stroke("M2.5-2.8C-3-6-4-.8 0 0S3 6-2.7 2.8", line=_BLUE)),
    "sheer": (Stroke(_SQUARE, PAPER, "none"), Stroke("M-5 0L0-5L5 0M-5 5L0 0L5 5", line=_BROWN, width=2)),
    "only if": (
        Stroke("M0-8L8 0L0 8L-8 0Z", PAPER, _BLUE),
        Stroke("M-2-1.5C-2-5 4-3.5 1.2-.7L0 .3V1.8M0 2.8V4.2", line=_BLUE),
    ),
    "one way": (Stroke("M-5-5.5L7 0L-5 5.5L-2.5 0Z", INK, "none"),),
    "up": (Stroke("M0-6L5.5 0H2V6H-2V0H-5.5Z", PAPER, INK, 1.1),),
    "down": (Stroke("M0 6L5.5 0H2V-6H-2V0H-5.5Z", FAINT, INK, 1.1),),
    **{name: (stroke,) for name, stroke in TRAILS.items()},
    **{name: (Stroke(path, line=FAINT, width=1.1),) for name, path in _TERRAINS.items()},
}


def identity(mark: str) -> str:
    return mark.replace(" ", "-")


def put(parent: Element, mark: str, x: float, y: float, degrees: float = 0) -> None:
    turn = f" rotate({round(degrees)})" if degrees else ""
    add(parent, "use", transform=moved(x, y) + turn).set("xlink:href", f"#{identity(mark)}")


def put_row(parent: Element, marks: Sequence[str], x: float, y: float) -> None:
    """Side by side, centred on a point."""
    for place, mark in enumerate(marks):
        put(parent, mark, x + (place - (len(marks) - 1) / 2) * (SIZE + 2), y)


def used_in(drawing: Element) -> list[str]:
    used = {element.get("xlink:href", "")[1:] or element.get("class") for element in drawing.iter()}
    return [mark for mark in MARKS if identity(mark) in used]


def define(parent: Element, marks: list[str]) -> None:
    definitions = add(parent, "defs")
    for mark in marks:
        group = add(definitions, "g", id=identity(mark), stroke_linejoin="round")
        for path, fill, line, width in MARKS[mark]:
            add(group, "path", d=path, fill=fill, stroke=line, stroke_width=width)
