"""The ways of talking to a player that need no cursor control: plain text and JSON."""

import io
import os
import shutil
import sys

from tenfoot.cli.encodings import legible, piped_text
from tenfoot.game.game import Game
from tenfoot.game.reply import Reply
from tenfoot.narration.page import Passage
from tenfoot.narration.wrapping import wrapped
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
                print(prompt, end="", flush=True)
                return input()
            except EOFError:
                print()
                raise
            except UnicodeDecodeError:
                self.remark("That could not be read as text.")
        if self._input is None:
            self._input = piped_text()
        if not (line := self._input.readline()):
            raise EOFError
        return line.rstrip("\n")

    def observe(self, game: Game) -> None:
        """Takes what the next prompt will show of the game."""

    def read(self, game: Game) -> str:
        line = self.ask("> ")
        if not self.interactive:
            print(f"> {legible(printable(line))}")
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
        print("".join(passage.text for passage in self._fitted(passages)), end="\n\n", flush=True)

    def _fitted(self, passages: list[Passage]) -> list[Passage]:
        passages = [Passage(style, legible(text)) for style, text in passages]
        return wrapped(passages, width()) if self.interactive else passages


class JsonConsole(Console):
    """One object for each line of input, and nothing else."""

    def read(self, game: Game) -> str:
        return self.ask("")

    def greet(self, reply: Reply) -> None:
        """The opening answers no line."""

    def remark(self, text: str) -> None:
        """Nor does a remark."""

    def show(self, reply: Reply) -> None:
        import json  # Not before a terminal's first prompt.

        text = reply.to_json()
        # Escaped to ASCII, it reads the same in any encoding.
        print(text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":")), flush=True)


def choose(plain: bool, as_json: bool) -> Console:
    interactive = bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())
    if as_json:
        return JsonConsole(interactive=False, plain=plain)
    if plain or not interactive or os.environ.get("TERM") in ("dumb", "unknown"):
        return Console(interactive, plain)
    from tenfoot.cli.terminal import Terminal  # prompt-toolkit is slow to import.

    return Terminal.open() or Console(interactive)
