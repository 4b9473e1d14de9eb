"""What is wrong with an adventure, and where."""

from collections.abc import Iterable
from typing import NamedTuple

from tenfoot.text.folding import printable


class Problem(NamedTuple):
    file: str
    line: int
    column: int
    code: str
    message: str
    #: The line as the author wrote it.
    quote: str = ""

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}:{self.column}: {self.message}"
        if self.quote:
            indent = len(self.quote) - len(self.quote.lstrip())
            text += f"\n    {self.quote.strip()}\n    {' ' * (self.column - 1 - indent)}^"
        return printable(text)


class AdventureError(Exception):
    """An adventure cannot be loaded. `problems` lists every mistake that was found."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(Exception):
    """Abandons one line. The compiler notes it and goes on to the next."""

    def __init__(self, code: str, message: str, column: int = 0) -> None:
        self.code = code
        self.message = message
        self.column = column
