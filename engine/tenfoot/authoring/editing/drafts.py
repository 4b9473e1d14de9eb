"""An adventure as it stands in an editor: unsaved text first, and the disk for the rest."""

import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tenfoot.authoring.checking import problems_of
from tenfoot.game import library
from tenfoot.language import Problem
from tenfoot.language.indexing import Index
from tenfoot.language.outline import tidied
from tenfoot.model.adventure import Source
from tenfoot.text.files import UnreadableError, read_text

#: The compiler starts a new line at these, and an editor does not.
_SOFT_BREAKS = re.compile("[\u2028\u2029\x0c]")
_TITLE = re.compile(r"^\ufeff?adventure[^\S\n]+\S", re.IGNORECASE | re.MULTILINE)


class Document:
    """A file's text. The compiler counts places in it from 1, after tidying; an editor from 0, as typed."""

    def __init__(self, text: str) -> None:
        self.rows = re.split(r"\r\n|\r|\n", text)
        #: For each of the compiler's lines: its row, where in that it starts, and its text.
        self._lines: list[tuple[int, int, str]] = []
        for row, written in enumerate(self.rows):
            offset = 0
            for part in _SOFT_BREAKS.split(written):
                self._lines.append((row, offset, part))
                offset += len(part) + 1
        self.text = "\n".join(part for _, _, part in self._lines).rstrip("\x1a")

    def line(self, number: int) -> str:
        return tidied(self._lines[min(number, len(self._lines)) - 1][2])

    def to_editor(self, number: int, column: int) -> tuple[int, int]:
        row, offset, text = self._lines[min(number, len(self._lines)) - 1]
        before = bisect_right(range(len(text) + 1), column - 1, key=lambda end: len(tidied(text[:end])))
        return row, offset + max(before - 1, 0)

    def from_editor(self, row: int, offset: int) -> tuple[int, int]:
        number = max(1, bisect_right(self._lines, (row, offset), key=lambda line: line[:2]))
        _, start, text = self._lines[number - 1]
        return number, len(tidied(text[: offset - start])) + 1


@dataclass(frozen=True)
class Draft:
    documents: dict[str, Document]
    #: Its files that could not be read.
    unreadable: tuple[Problem, ...] = ()

    @property
    def source(self) -> Source:
        return Source("", {file: document.text for file, document in self.documents.items()})

    @property
    def index(self) -> Index:
        return _indexed(tuple(self.source.files.items()))


@lru_cache(maxsize=4)
def _indexed(files: tuple[tuple[str, str], ...]) -> Index:
    return Index(Source("", dict(files)), library.lexicon())


def draft_of(file: str, unsaved: dict[str, str]) -> Draft:
    """The adventure that an open file is part of: its folder, unless that holds several titles."""
    path, texts, problems = Path(file), {file: unsaved[file]}, []
    if _is_source(path):
        texts |= {
            other: text
            for other, text in unsaved.items()
            if _is_source(Path(other)) and Path(other).parent == path.parent
        }
        with suppress(OSError, ValueError):
            for other in library.sources_in(path.parent):
                try:
                    if str(other) not in texts:
                        texts[str(other)] = read_text(other)
                except UnreadableError as error:
                    problems.append(Problem(str(other), 1, 1, "unreadable", str(error)))
    documents = {name: Document(texts[name]) for name in sorted(texts, key=Path)}
    if sum(bool(_TITLE.search(document.text)) for document in documents.values()) > 1:
        return Draft({file: documents[file]})
    return Draft(documents, tuple(problems))


def _is_source(path: Path) -> bool:
    return path.is_absolute() and path.suffix.lower() == ".adv" and not path.name.startswith(".")


def diagnose(source: Source) -> list[tuple[str, Problem]]:
    """All that is underlined in an editor, each as an `error` or a `warning`."""
    return list(problems_of(source))
