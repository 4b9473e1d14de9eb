"""The ways of talking to a player that need no cursor control: plain text and JSON."""

import codecs
import io
import os
import shutil
import sys

from tenfoot.cli.wrapping import wrapped
from tenfoot.game.game import Game
from tenfoot.game.reply import Reply
from tenfoot.narration.page import Passage
from tenfoot.text.folding import printable

NARROWEST = 20
WIDEST = 100


def width() -> int:
    """Read afresh for every reply, so that wrapping follows a resize."""
    try:
        columns = os.get_terminal_size().columns
    except OSError:
        columns = 0
    return max(NARROWEST, min(WIDEST, (columns or shutil.get_terminal_size().columns) - 1))


class Console:
    """Append-only text, for pipes, dumb terminals and screen readers."""

    def __init__(self, interactive: bool, plain: bool = False) -> None:
        self.interactive = interactive
        self.plain = plain
        self._input: io.TextIOWrapper | None = None

    def map_width(self) -> int | None:
        return None if self.plain else width() if self.interactive else Game.map_width

    def ask(self, prompt: str) -> str:
        """Raises EOFError at the end of input."""
        while self.interactive:
            try:
                return input(prompt)
            except KeyboardInterrupt:
                print()
            except UnicodeDecodeError:
                self.remark("That could not be read as text.")
        if self._input is None:
            self._input = _piped_text()
        if not (line := self._input.readline()):
            raise EOFError
        return line.rstrip("\n")

    def read(self, game: Game) -> str:
        line = self.ask("> ")
        if not self.interactive:
            print(f"> {printable(line)}")
        return line

    def greet(self, reply: Reply) -> None:
        self.show(reply)

    def show(self, reply: Reply) -> None:
        self.write(reply.passages)

    def remark(self, text: str) -> None:
        self.write([Passage("note", printable(text))])

    def warn(self, text: str) -> None:
        print(text, file=sys.stderr)

    def write(self, passages: list[Passage]) -> None:
        lines = wrapped(passages, width()) if self.interactive else passages
        print("".join(passage.text for passage in lines), end="\n\n", flush=True)


class JsonConsole(Console):
    """One object for each line of input, and nothing else."""

    def read(self, game: Game) -> str:
        return self.ask("")

    def greet(self, reply: Reply) -> None:
        """The opening answers no line."""

    def remark(self, text: str) -> None:
        """Nor does a remark."""

    def show(self, reply: Reply) -> None:
        print(reply.to_json(), flush=True)


def _piped_text() -> io.TextIOWrapper:
    """Standard input, in UTF-8 or, as PowerShell pipes it, UTF-16."""
    source = sys.stdin.buffer if sys.stdin else io.BytesIO()
    start = source.peek(2)[:2] if isinstance(source, io.BufferedReader) else b""
    encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    return io.TextIOWrapper(source, encoding, errors="replace")


def choose(plain: bool, as_json: bool) -> Console:
    interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
    if as_json:
        return JsonConsole(interactive=False, plain=plain)
    if plain or not interactive or os.environ.get("TERM") in ("dumb", "unknown"):
        return Console(interactive, plain)
    from tenfoot.cli.terminal import Terminal  # prompt-toolkit is slow to import.

    return Terminal.open() or Console(interactive)
