"""Where each room, table, ending and passage of text stands in an adventure's source."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from msgspec import Struct

from tenfoot.game import library
from tenfoot.language import lines
from tenfoot.language.context import Context
from tenfoot.language.declarations import declare
from tenfoot.language.names import Names
from tenfoot.language.outline import QUOTES, Line, Report, outline, prose
from tenfoot.model.adventure import Adventure
from tenfoot.model.walking import parts

_QUOTED = re.compile(rf"[{QUOTES}](?:(.*)[{QUOTES}]$|([^{QUOTES}]*)[{QUOTES}])")


@dataclass(eq=False)
class Passage:
    """A run of read-aloud lines, or some text in quotes."""

    line: Line
    column: int
    text: str
    #: The line that it is written on or under.
    holder: Line
    #: The very strings that it was compiled to, which tell it from another passage of the same words.
    compiled: list[str] = field(default_factory=list)


class Layout:
    def __init__(self, adventure: Adventure) -> None:
        names, report = Names(adventure.key, library.lexicon()), Report()
        top = [line for file, text in adventure.source.files.items() for line in outline(file, text, report)]
        headings = ((line, lines.read(line, "heading")) for line in top)
        found = declare(
            Context(library.lexicon(), names, report), [one for one in headings if one[1].rule != "adventure"]
        )
        #: The line that declares each id.
        self.lines = {identity: each.line for identity, each in names.by_id.items() if each.line}
        # A hex is declared by its map, and may be written up elsewhere.
        self.lines |= {block.declared.id: block.line for block in found.blocks}
        self.passages = [passage for line in top for passage in _passages(line)]
        self._by_text: dict[str, list[Passage]] = {}
        for passage in self.passages:
            self._by_text.setdefault(passage.text, []).append(passage)
        self._pair(adventure)

    def _pair(self, adventure: Adventure) -> None:
        """Gives each compiled string to the first passage of those words in the block that it belongs to."""
        found = [(text, owner) for text, owner in self._strings(adventure) if text in self._by_text]
        # What is declared inside a block takes its own passages before that block can.
        found.sort(key=lambda each: -each[1].column if each[1] else 0)
        for text, owner in found:
            alike = self._by_text[text]
            if owner and len(alike) > 1:
                inside = {id(line) for line in owner.walk()}
                alike = [passage for passage in alike if id(passage.line) in inside]
            for passage in [passage for passage in alike if not passage.compiled][:1]:
                passage.compiled.append(text)

    def _strings(self, adventure: Adventure) -> Iterator[tuple[str, Line | None]]:
        waiting: list[tuple[object, Line | None]] = [(adventure, None)]
        while waiting:
            value, owner = waiting.pop()
            if isinstance(value, str):
                yield value, owner
                continue
            inside = parts(value)
            keys: Iterable[object] = value if isinstance(value, dict) else [None] * len(inside)
            if isinstance(value, Struct):
                owner = self.lines.get(getattr(value, "id", ""), owner)
            waiting += reversed(
                [(part, self.lines.get(str(key), owner)) for key, part in zip(keys, inside, strict=True)]
            )


def _passages(line: Line) -> Iterator[Passage]:
    for found in _QUOTED.finditer(line.text):
        if text := found[1] or found[2]:
            yield Passage(line, line.column + found.start(), text, line)
    for is_prose, group in groupby(line.children, key=lambda child: child.is_prose):
        run = list(group)
        if not is_prose:
            yield from (passage for child in run for passage in _passages(child))
        elif text := prose(run):
            yield Passage(run[0], run[0].column, text, line)
