"""The rooms, text and endings of an adventure that no playthrough reached."""

import re
from collections.abc import Iterator
from textwrap import shorten
from typing import Any, NamedTuple

from msgspec.structs import replace

from tenfoot.authoring.playthroughs.passages import Layout, Passage
from tenfoot.game.scripts import Played
from tenfoot.language.outline import Line
from tenfoot.model.adventure import Adventure
from tenfoot.model.events import Ended, Entered
from tenfoot.model.walking import walk
from tenfoot.text.folding import fold

KINDS = ("room", "text", "table row", "ending")
QUOTED = 60

#: Text that is shorter than this may turn up inside other text by chance.
_DISTINCT = 20


class Gap(NamedTuple):
    file: str
    line: int
    column: int
    kind: str
    name: str


class _Effects(tuple[Any, ...]):
    """A row's effects, which note that they were run. No event says which row a table gave."""

    run = False

    def __iter__(self) -> Iterator[Any]:
        self.run = True
        return super().__iter__()


class Coverage:
    def __init__(self, adventure: Adventure) -> None:
        tables = {
            identity: replace(
                table, rows=tuple(replace(row, effects=_Effects(row.effects)) for row in table.rows)
            )
            for identity, table in adventure.tables.items()
        }
        #: The adventure that the playthroughs must be given.
        self.adventure = replace(adventure, tables=tables)
        self._rooms: set[str] = set()
        self._endings: set[str] = set()
        #: Every string in the events, by its words and then by its identity.
        self._told: dict[str, dict[int, str]] = {}
        self._replies: set[str] = set()

    def add(self, played: Played) -> None:
        for reply in played.replies:
            self._replies.add(reply.text)
            for value in walk(reply.events):
                if isinstance(value, str):
                    self._told.setdefault(value, {})[id(value)] = value
                elif isinstance(value, Entered):
                    self._rooms.add(value.room)
                elif isinstance(value, Ended):
                    self._endings.add(value.name)

    def report(self) -> tuple[dict[str, tuple[int, int]], list[Gap]]:
        """How many of each kind were reached out of how many, and the rest in the order written."""
        layout = Layout(self.adventure)
        tally = dict.fromkeys(KINDS, (0, 0))
        gaps: list[Gap] = []
        missed: set[int] = set()

        def count(kind: str, reached: bool) -> None:
            tally[kind] = tally[kind][0] + reached, tally[kind][1] + 1

        for kind, line, name, reached in self._blocks(layout):
            count(kind, reached)
            if not reached:
                gaps.append(Gap(line.file, line.number, line.column, kind, name))
                missed.add(id(line))
        everything = fold("\n".join(self._replies))
        for passage in layout.passages:
            # The words of a room, row or ending that is listed need no line of their own.
            listed = id(passage.holder) in missed
            count("text", reached := not listed and self._shown(passage, everything))
            if not (reached or listed):
                line = passage.line
                gaps.append(Gap(line.file, line.number, passage.column, "text", f'"{_brief(passage.text)}"'))
        return tally, sorted(gaps)

    def _blocks(self, layout: Layout) -> Iterator[tuple[str, Line, str, bool]]:
        adventure, lines = self.adventure, layout.lines
        for room in adventure.written:
            yield "room", lines[room], adventure.rooms[room].name, room in self._rooms
        for identity, ending in adventure.endings.items():
            yield "ending", lines[identity], ending.name, ending.name in self._endings
        for identity, table in adventure.tables.items():
            written = lines[identity].children if identity in lines else []
            for row, line in zip(table.rows, written, strict=False):
                reached = isinstance(row.effects, _Effects) and row.effects.run
                yield "table row", line, f"{table.name}, {_brief(line.text)}", reached

    def _shown(self, passage: Passage, everything: str) -> bool:
        if told := self._told.get(passage.text):
            return not passage.compiled or any(id(text) in told for text in passage.compiled)
        # It may have been shown with no event, as a hint is, or be made up afresh from parts that vary.
        pieces = [piece for piece in map(fold, re.split(r"[][{}|]", passage.text)) if re.search(r"\w", piece)]
        telling = [piece for piece in pieces if len(piece) >= _DISTINCT]
        return any(piece in everything for piece in telling) or (
            not telling and any(_stands_alone(piece, everything, len(pieces) > 1) for piece in pieces)
        )


def _stands_alone(piece: str, everything: str, fragment: bool) -> bool:
    """Whether it appears as whole words and, unless it is a fragment, starts a sentence."""
    before = r"(?<!\w)" if fragment else r"(?<!\w)(?<![\w,] )"
    return piece in everything and bool(re.search(rf"{before}{re.escape(piece)}(?!\w)", everything))


def _brief(text: str) -> str:
    short = shorten(text, QUOTED, placeholder="...")
    return short if short != "..." else f"{text[:QUOTED]}..."
