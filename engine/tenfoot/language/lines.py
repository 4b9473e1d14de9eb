"""Reading one line by the grammar."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tenfoot import folders
from tenfoot.language.outline import Line
from tenfoot.language.problems import Mistake
from tenfoot.model.adventure import OPPOSITE
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean, fold
from tenfoot.text.lattice import Grammar, Node, Piece

LONGEST_NAME = 16
PARTS = ("thing", "feature", "person", "trap")
SHORTHANDS = {
    "open": ("open", True),
    "close": ("open", False),
    "lock": ("locked", True),
    "unlock": ("locked", False),
    "wake": ("asleep", False),
    "hide": ("hidden", True),
}

_TOKEN = re.compile(r'"(?:.*"(?=\s*$)|[^"]*")|\u201c.*\u201d|\[[^\]]*\]|[,:"\u201c]|[^\s,:"\u201c\[]+|\[')
_AMOUNT = re.compile(r"\d*d\d+(?:[+-]\d+)?(?:[x*\u00d7]\d+)?|\d+", re.ASCII)
_RANGE = re.compile(r"(\d{1,6})(?:-(\d{1,6}))?", re.ASCII)
_KEY = re.compile(r"[a-z]{0,2}\d+[a-z]?\.|[a-z]\.", re.ASCII)
_CLASSES = {
    "DIRECTION": {*OPPOSITE, "north-east", "north-west", "south-east", "south-west"},
    "PART": set(PARTS),
    "WHEN": {"before", "on"},
    "WHOM": {"everyone", "someone", "player", "front rank"},
    "SAVE": {"save", "saves"},
    "COINS": {"coin", "coins"},
    "NOT": {"not"},
    "SHORTHAND": set(SHORTHANDS),
}
_DESCRIBED = {
    "NAME": "a name",
    "WORDS": "some words",
    "TITLE": "a name",
    "STRING": "text in quotes",
    "RANGE": "a number or a range such as 1-3",
    "AMOUNT": "a number or dice",
    "STATE": "a state",
    "DIRECTION": "a direction",
}
_STARTS = {
    "heading": "A line at the left margin starts with adventure, room, monster, table or ending. What belongs to one of those is indented.",
    "row": "A row of a table starts with its numbers and a colon, as in '1-3:', or with '-'.",
    "effect": "This is not an effect. Put text to be read out in quotes, or start its line with |.",
}


class Text(NamedTuple):
    """Part of a line, as written."""

    written: str
    column: int

    @property
    def folded(self) -> str:
        return key(self.written)

    def mistake(self, code: str, message: str) -> Mistake:
        return Mistake(code, message, self.column)


def key(name: str) -> str:
    """How a name is compared: folded, and without brackets or a leading article."""
    return re.sub(r"^(?:the|an?) (?=\S)", "", re.sub(r"\s*([,:])\s*", r"\1 ", fold(name).strip("[] ")))


@cache
def grammar() -> Grammar:
    source = (folders.shipped("grammar") / "adventure.lark").read_text(encoding="utf-8")
    return Grammar(source, ["heading", "member", "row", "effect"])


def read(line: Line, start: str, names: frozenset[str] | set[str] = frozenset()) -> Node:
    """The line's tree, with each leaf a `Text`. A name in `names` is preferred to any other reading."""
    scanner = _Scanner(line, names)
    for scanner.guessing in (False, True):
        for pieces in grammar().readings(start, len(scanner.words), scanner.offers):
            return _with_texts(grammar().tree(start, pieces))
    raise scanner.fault(start)


def _with_texts(node: Node) -> Node:
    parts = (_with_texts(part) if isinstance(part, Node) else part and part.value for part in node.parts)
    return Node(node.rule, tuple(parts))


class _Scanner:
    def __init__(self, line: Line, names: frozenset[str] | set[str]) -> None:
        self.line = line
        self.names = names
        self.found = list(_TOKEN.finditer(line.text))
        self.words = [fold(found[0]) for found in self.found]
        self.guessing = False
        self.furthest: tuple[int, frozenset[str]] = (-1, frozenset())

    def text(self, start: int, end: int) -> Text:
        first = self.found[start].start()
        return Text(self.line.text[first : self.found[end - 1].end()], self.line.column + first)

    def offers(self, at: int, accepts: frozenset[str], pieces: tuple[Piece, ...]) -> Iterator[Piece]:
        # A guessed name swallows anything, so only what was read without guessing shows where a line goes wrong.
        if at > self.furthest[0] and not self.guessing:
            self.furthest = at, accepts
        if at >= len(self.words):
            return
        for kind, end in self._tokens(at, accepts):
            if kind in accepts:
                text = self.text(at, end)
                yield Piece(
                    kind, at, end, text._replace(written=text.written[1:-1]) if kind == "STRING" else text
                )

    def _tokens(self, at: int, accepts: frozenset[str]) -> Iterator[tuple[str, int]]:
        word, words = self.words[at], self.words
        if len(word) > 1 and word[0] == '"':
            yield "STRING", at + 1
        keyword = grammar().keywords.get(word, "")
        classes = [kind for kind, members in _CLASSES.items() if word in members]
        if "NAME" in accepts and keyword != "PLAYER":
            for end in range(min(len(words), at + LONGEST_NAME), at, -1):
                if self.text(at, end).folded in self.names:
                    yield "NAME", end
        yield from ((kind, at + 1) for kind in (keyword, *classes))
        if words[at : at + 2] == ["front", "rank"]:
            yield "WHOM", at + 2
        for kind, pattern in (("KEY", _KEY), ("AMOUNT", _AMOUNT), ("RANGE", _RANGE)):
            for end in (at + 3, at + 1) if kind != "KEY" else (at + 1,):
                if (
                    end <= len(words)
                    and pattern.fullmatch("".join(words[at:end]))
                    and (end == at + 1 or not words[at + 1].isalnum())
                ):
                    yield kind, end
        yield "TITLE", len(words)
        run = next((end for end in range(at, len(words)) if words[end][0] in ',:"'), len(words))
        # A line that opens with a keyword is held to it, so that its mistakes are named for what they are.
        opens = at == 0 and any(kind in accepts for kind in (keyword, *classes))
        if not opens:
            yield from (("WORDS", end) for end in range(run, at, -1))
        yield from (("STATE", end) for end in range(at + 1, min(run, at + 4) + 1) if word != "not")
        if self.guessing and keyword != "PLAYER":
            yield from (("NAME", end) for end in range(at + 1, min(run, at + LONGEST_NAME) + 1))

    def fault(self, start: str) -> Mistake:
        at, accepts = self.furthest
        if '"' in self.words:
            return self.text(at := self.words.index('"'), at + 1).mistake(
                "syntax", "This quotation is never closed."
            )
        keywords = [word for word, kind in grammar().keywords.items() if kind in accepts]
        keywords += sorted(
            word
            for kind, members in _CLASSES.items()
            if kind in accepts and kind not in _DESCRIBED
            for word in members
        )
        if at == 0 and start in _STARTS:
            return Mistake("syntax", _STARTS[start] + did_you_mean(self.words[0], keywords))
        wanted = [f"'{word}'" for word in keywords] + sorted(
            {_DESCRIBED[kind] for kind in accepts if kind in _DESCRIBED}
        )
        if "COLON" in accepts and at >= len(self.words):
            wanted = ["a colon"]
        elif "STRING" in accepts and len(wanted) > 8:
            wanted = ["an effect", "text in quotes"]
        expected = english.series(wanted, "or") or "the end of the line"
        if at >= len(self.words):
            return Mistake(
                "syntax",
                f"This line stops short: {expected} should come next.",
                self.line.column + len(self.line.text),
            )
        here = self.text(at, at + 1)
        return here.mistake(
            "syntax", f"Expected {expected} here, not '{here.written}'.{did_you_mean(here.folded, keywords)}"
        )
