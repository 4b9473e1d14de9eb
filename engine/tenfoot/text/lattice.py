"""Reading words by a lark grammar when the words alone do not say what they are.

`up` may be a direction, a preposition or half of `Mr. Up`. So both of our grammars leave lexing to a
scanner, which offers every token that could start at a position. We follow each offer that the parser
accepts, and yield the paths that reach the end. Parser states and trees depend only on the classes of
the tokens, so each is worked out once.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

MOST_STEPS = 20_000
END = "$END"


class Piece(NamedTuple):
    """The words from `start` to `end`, read as a token. With no `kind` they are passed over."""

    kind: str
    start: int
    end: int
    value: Any = None


class Node(NamedTuple):
    """A rule of the grammar and its parts. An optional part that is absent is None."""

    rule: str
    parts: tuple[Any, ...]


class Point:
    """A state of the parser."""

    def __init__(self, parser: InteractiveParser, known: dict[tuple[object, ...], "Point"]) -> None:
        self._parser = parser
        self._known = known
        self._next: dict[str, Point | None] = {}
        self.accepts = frozenset(kind for kind in parser.choices() if kind.isupper() and self._feed(kind))

    def _feed(self, kind: str) -> InteractiveParser | None:
        parser: InteractiveParser = self._parser.copy(deepcopy_values=False)
        try:
            parser.feed_token(Token(kind, ""))
        except UnexpectedToken:
            return None
        return parser

    def after(self, kind: str) -> "Point | None":
        if kind not in self._next:
            parser = self._feed(kind) if kind in self.accepts else None
            point = None
            if parser is not None:
                stack = tuple(parser.parser_state.state_stack)
                point = self._known.get(stack) or self._known.setdefault(stack, Point(parser, self._known))
            self._next[kind] = point
        return self._next[kind]


Offers = Callable[[int, frozenset[str], tuple[Piece, ...]], Iterable[Piece]]


class _NoLexer(Lexer):
    def __init__(self, configuration: object) -> None:
        """Tokens are fed by hand."""

    def lex(self, *arguments: object, **options: object) -> Iterator[Token]:
        return iter(())


class Grammar:
    def __init__(self, source: str, starts: list[str]) -> None:
        self._lark = Lark(source, parser="lalr", lexer=_NoLexer, start=starts)
        known: dict[tuple[object, ...], Point] = {}
        self._starts = {
            start: Point(self._lark.parse_interactive("", start=start), known) for start in starts
        }
        self._shape = lru_cache(maxsize=2048)(self._parse)
        self.keywords = {terminal.pattern.value: terminal.name for terminal in self._lark.terminals}

    def readings(self, start: str, length: int, offers: Offers) -> Iterator[tuple[Piece, ...]]:
        """Each way to read `length` words, in the order of the offers.

        `offers` is given a position, the kinds of token that may come next, and the pieces so far.
        """
        stack: list[tuple[int, Point, tuple[Piece, ...]]] = [(0, self._starts[start], ())]
        for _ in range(MOST_STEPS):
            if not stack:
                return
            position, point, pieces = stack.pop()
            if position >= length and END in point.accepts:
                yield pieces
                continue
            for piece in reversed(list(offers(position, point.accepts, pieces))):
                if not piece.kind:
                    stack.append((piece.end, point, pieces))
                elif following := point.after(piece.kind):
                    stack.append((piece.end, following, (*pieces, piece)))

    def tree(self, start: str, pieces: tuple[Piece, ...]) -> Node:
        """The parse tree of a reading, with its pieces as leaves."""

        def fill(shape: Tree[Token] | Token | None) -> Any:
            if isinstance(shape, Tree):
                return Node(str(shape.data), tuple([fill(child) for child in shape.children]))
            return None if shape is None else pieces[int(shape)]

        node: Node = fill(self._shape(start, tuple([piece.kind for piece in pieces])))
        return node

    def _parse(self, start: str, kinds: tuple[str, ...]) -> Tree[Token]:
        parser = self._lark.parse_interactive("", start=start)
        for index, kind in enumerate(kinds):
            parser.feed_token(Token(kind, str(index)))
        shape: Tree[Token] = parser.feed_token(Token(END, ""))
        return shape
