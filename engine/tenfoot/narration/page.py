"""Text being put together for the player, in styled runs."""

from typing import Literal, NamedTuple

from tenfoot.text.folding import printable

#: `fixed` text is laid out in columns, and must not be wrapped.
Style = Literal["", "title", "exits", "dice", "note", "danger", "good", "question", "fixed"]


class Passage(NamedTuple):
    style: Style
    text: str


class Page:
    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self._gap = ""

    def write(self, text: str, style: Style = "") -> None:
        """Goes on from the last sentence, unless a break has been asked for."""
        if text:
            if self.passages:
                self.passages.append(Passage("", self._gap or " "))
            self.passages.append(Passage(style, printable(text)))
            self._gap = ""

    def new_line(self) -> None:
        self._gap = self._gap or "\n"

    def new_paragraph(self) -> None:
        self._gap = "\n\n"

    def line(self, text: str, style: Style = "") -> None:
        if text:
            self.new_line()
            self.write(text, style)
            self.new_line()

    def __str__(self) -> str:
        return "".join(passage.text for passage in self.passages)
