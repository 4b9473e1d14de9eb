"""Finding the way round a draft: what a name means, where it is declared, and a file's outline."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, get_args

from tenfoot.authoring.editing.drafts import Draft
from tenfoot.game import library
from tenfoot.language.lines import LONGEST_NAME, Text
from tenfoot.language.names import Declared, Sort
from tenfoot.language.outline import QUOTES, Line, Report, outline
from tenfoot.language.problems import Mistake

_WORD = re.compile(rf"[{QUOTES}][^{QUOTES}]*[{QUOTES}]?|[^\s,:{QUOTES}]+")
_MOST_SHOWN = 12


class Symbol(NamedTuple):
    name: str
    #: The word that declares it.
    sort: str
    line: Line
    children: list["Symbol"]


def _outline(draft: Draft, file: str) -> list[Line]:
    return outline(file, draft.documents[file].text, Report())


def symbols(draft: Draft, file: str) -> list[Symbol]:
    """Every heading, with the things and doors under it."""
    declarations = draft.index.declarations

    def inside(parent: Line) -> Iterator[Symbol]:
        for line in parent.children:
            declared = declarations.get((file, line.number))
            if declared and declared.sort == "thing":
                yield Symbol(declared.name, declared.kind, line, list(inside(line)))
            else:
                yield from inside(line)

    return [
        Symbol(line.text.split(maxsplit=1)[-1], line.text.split()[0].lower(), line, list(inside(line)))
        for line in _outline(draft, file)
        if not line.is_prose
    ]


def meaning(draft: Draft, file: str, number: int, column: int) -> Declared | None:
    """What the name at this place stands for."""
    index = draft.index
    for name, declared in index.references.get((file, number), {}).items():
        if name.column <= column <= name.column + len(name.written):
            return declared
    # The compiler looks up nothing on a line that it cannot read, nor a name where it is declared.
    for heading in _outline(draft, file):
        line = next((line for line in heading.walk() if line.number == number), None)
        if line is None or line.is_prose:
            continue
        own, block = (index.declarations.get((file, each.number)) for each in (line, heading))
        for name in _phrases(line, column):
            if own and any(each is own for each in index.names.lookup(name.folded, [own.sort])):
                return own
            with suppress(Mistake):
                if index.names.lookup(name.folded, get_args(Sort)):
                    return index.names.find(name, get_args(Sort), block.id if block else "")
    return None


def _phrases(line: Line, column: int) -> list[Text]:
    """The runs of words that include this column, longest first."""
    words = [word for word in _WORD.finditer(line.text) if word[0][0] not in QUOTES]
    at = column - line.column
    if not any(word.start() <= at <= word.end() for word in words):
        return []
    starts = [word.start() for word in words if word.start() <= at][-LONGEST_NAME:]
    ends = [word.end() for word in words if word.end() >= at][:LONGEST_NAME]
    phrases = (Text(line.text[start:end], line.column + start) for start in starts for end in ends)
    return sorted(phrases, key=lambda phrase: -len(phrase.written))


def declaration(draft: Draft, declared: Declared) -> Line | None:
    """None for gear and the bestiary. A hex is declared by its region, unless it is written up."""
    if declared.line and declared.id in draft.index.names.hexes:
        number = declared.kind.split()[-1]
        written = re.compile(rf"hex\s+{number[:2]}\.?{number[2:]}\b", re.IGNORECASE)
        headings = [line for file in draft.documents for line in _outline(draft, file)]
        place = headings.index(declared.line)
        return next((line for line in headings[place:] + headings if written.match(line.text)), declared.line)
    return declared.line


def description(draft: Draft, declared: Declared) -> str:
    """The start of its declaration, or what the catalogue says of it."""
    if line := declaration(draft, declared):
        shown = [each.raw[min(line.column, each.column) - 1 :] for each in line.walk()]
        return "\n".join(shown[:_MOST_SHOWN] + ["\u2026"] * (len(shown) > _MOST_SHOWN))
    lexicon = library.lexicon()
    if declared.sort == "monster" and (kind := lexicon.bestiary.get(declared.id)):
        figures = ", ".join(f"{label} {value}" for label, value in kind.stats.items())
        return f"{declared.name}, from the bestiary\n{kind.description}\n{figures}"
    gear = lexicon.gear.get(declared.id)
    return f"{declared.name}, from the catalogue\n{gear.description if gear else ''}".strip()
