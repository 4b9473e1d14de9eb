"""What an editor needs to know of a source, sound or broken. It is learnt by watching the compiler."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from tenfoot.language import lines
from tenfoot.language.compiler import compile_adventure
from tenfoot.language.context import Context
from tenfoot.language.lexicon import Lexicon
from tenfoot.language.lines import Text
from tenfoot.language.names import Declared, Names, Sort
from tenfoot.language.outline import Line, Report
from tenfoot.language.problems import AdventureError
from tenfoot.model.adventure import Source
from tenfoot.text.lattice import Node, Piece

#: A file, and the number of a line in it.
Where = tuple[str, int]

#: No name or keyword starts like this.
NONSENSE = "zqx"
_FILLERS = dict.fromkeys(("NAME", "WORDS", "TITLE", "STATE"), NONSENSE)
_LONGEST_ENDING = 3


class _Report(Report):
    def __init__(self) -> None:
        super().__init__()
        self.reading: list[Line] = []

    @contextmanager
    def on(self, line: Line) -> Iterator[None]:
        self.reading.append(line)
        with super().on(line):
            yield
        self.reading.pop()


class _Names(Names):
    def __init__(self, lexicon: Lexicon, report: _Report) -> None:
        super().__init__("adventure", lexicon)
        self._report = report
        self.references: dict[Where, dict[Text, Declared]] = {}

    def find(self, name: Text, sorts: Collection[Sort], room: str = "") -> Declared:
        found = super().find(name, sorts, room)
        for line in self._report.reading[-1:]:
            self.references.setdefault((line.file, line.number), {})[name] = found
        return found


class Index(Context):
    def __init__(self, source: Source, lexicon: Lexicon) -> None:
        report = _Report()
        names = _Names(lexicon, report)
        super().__init__(lexicon, names, report)
        #: What each name on each line was taken to mean.
        self.references = names.references
        #: The rule of the grammar that each indented line was read by.
        self.rules: dict[Where, str] = {}
        with suppress(AdventureError):
            compile_adventure(source, lexicon, names.adventure, self)
        self.declarations: dict[Where, Declared] = {
            (each.line.file, each.line.number): each
            for each in names.by_id.values()
            if each.line and each.id not in names.hexes
        }

    def read(self, line: Line, start: str) -> Node:
        self.rules[line.file, line.number] = start
        return super().read(line, start)


def token_classes() -> dict[str, list[str]]:
    """The words that the grammar knows by their class, such as DIRECTION."""
    return {kind: sorted(words) for kind, words in lines._CLASSES.items()}


class Opening:
    """The start of a line, and what the grammar allows after it."""

    def __init__(self, text: str, rule: str, names: set[str]) -> None:
        self._rule = rule
        self._scanner = lines._Scanner(Line("", 0, text, text, 1), names)
        self._length = len(self._scanner.words)
        self._words = token_classes() | {kind: [word] for word, kind in lines.grammar().keywords.items()}
        self._next: set[str] = set()
        for guessing in (False, True):
            if not self._next and "" not in self._scanner.words:
                self._scanner.guessing = guessing
                self._shortest("", 0)

    def keywords(self) -> dict[str, str]:
        """Each that may come next, and its kind of token."""
        words = ((word, kind) for kind in sorted(self._next) for word in self._words.get(kind, ()))
        return {word: kind for word, kind in words if word.replace(" ", "").isalpha()}

    def endings(self) -> set[str]:
        """Ways to finish the line after a name or some words."""
        return {self.ending(kind) for kind in _FILLERS if kind in self._next}

    def ending(self, kind: str) -> str:
        """The fewest words that finish the line after a token of this kind."""
        for extra in range(_LONGEST_ENDING + 1):
            if pieces := self._shortest(kind, extra):
                spelt = (piece.value for piece in pieces if piece.start > self._length)
                return "".join(f" {word}" for word in spelt).replace(" :", ":")
        return ""

    def _shortest(self, first: str, extra: int) -> tuple[Piece, ...]:
        end = self._length + 1 + extra

        def offers(at: int, accepts: frozenset[str], pieces: tuple[Piece, ...]) -> Iterator[Piece]:
            if at < self._length:
                yield from self._scanner.offers(at, accepts, pieces)
            elif at == self._length:
                self._next |= accepts
                yield from [Piece(first, at, at + 1)] * bool(first)
            elif at < end:
                for kind in sorted(accepts):
                    if word := _FILLERS.get(kind) or self._words.get(kind, [""])[0]:
                        yield Piece(kind, at, at + 1, word)

        return next(lines.grammar().readings(self._rule, end, offers), ())
