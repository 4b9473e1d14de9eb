"""Source as an outline: each line with the lines indented under it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tenfoot.language.problems import Mistake, Problem
from tenfoot.text.folding import printable

DEEPEST = 40
LONGEST_LINE = 10_000
TAB = 4

_COMMENT = re.compile(r'("[^"]*"|\u201c[^\u201d]*\u201d)|(?:^|\s)#(?:\s.*|$)|^#.*')
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")


@dataclass
class Line:
    file: str
    number: int
    raw: str
    #: The line without its indentation or comment, and the column where that starts.
    text: str
    column: int
    children: list["Line"] = field(default_factory=list)

    @property
    def is_prose(self) -> bool:
        return self.text.startswith("|")

    def walk(self) -> Iterator["Line"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Report:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def add(self, line: Line, code: str, message: str, column: int = 0) -> None:
        self.problems.append(
            Problem(line.file, line.number, column or line.column, code, message, line.raw[:200])
        )

    @contextmanager
    def on(self, line: Line) -> Iterator[None]:
        """Notes a mistake in this line, and carries on after the block."""
        try:
            yield
        except Mistake as mistake:
            self.add(line, mistake.code, mistake.message, mistake.column)


def outline(file: str, source: str, report: Report) -> list[Line]:
    top: list[Line] = []
    # Each open level: its indentation, and the lines so far at that level.
    levels: list[tuple[int, list[Line]]] = []
    for number, written in enumerate(source.split("\n"), 1):
        raw = _INVISIBLE.sub("", written).rstrip()
        text = raw.lstrip()
        column = len(raw) - len(text) + 1
        if not text.startswith("|"):
            text = _COMMENT.sub(lambda found: found[1] or "", text).rstrip()
        if not text:
            continue
        line = Line(file, number, raw, printable(text.replace("\u00a0", " ")), column)
        indent = len(raw[: column - 1].expandtabs(TAB))
        if not levels:
            levels.append((indent, top))
        if len(text) > LONGEST_LINE:
            report.add(line, "too-long", f"A line may have at most {LONGEST_LINE:,} characters.")
        elif _place(line, indent, levels, report):
            levels[-1][1].append(line)
    return top


def _place(line: Line, indent: int, levels: list[tuple[int, list[Line]]], report: Report) -> bool:
    """Opens or closes levels until the last is the one that this line belongs to."""
    siblings = levels[-1][1]
    if indent > levels[-1][0] and siblings:
        if siblings[-1].is_prose:
            if not line.is_prose:
                report.add(
                    line,
                    "indent",
                    "This line is indented under read-aloud text. Start it with | or line it up.",
                )
            return line.is_prose
        if len(levels) > DEEPEST:
            report.add(line, "too-deep", f"Lines may be nested at most {DEEPEST} deep.")
            return False
        levels.append((indent, siblings[-1].children))
    elif indent < levels[-1][0]:
        if all(indent != depth for depth, _ in levels):
            report.add(
                line,
                "indent",
                "This line does not line up with any above it. Check for a mix of tabs and spaces.",
            )
            return False
        while indent < levels[-1][0]:
            levels.pop()
    return True


def prose(lines: list[Line]) -> str:
    """Read-aloud lines, run together. A bar by itself starts a new paragraph."""
    text = " ".join(line.text[1:].strip() or "\n\n" for line in lines if line.is_prose)
    return re.sub(r" *\n\n[ \n]*", "\n\n", text).strip()
