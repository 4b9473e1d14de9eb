"""The full terminal: line editing, history, completion, colour and a status bar."""

import os
from contextlib import suppress

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.application import get_app
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from tenfoot import folders
from tenfoot.cli.completion import Completions
from tenfoot.cli.consoles import Console, width
from tenfoot.cli.wrapping import wrapped
from tenfoot.game.game import Game
from tenfoot.game.reply import Reply
from tenfoot.model.view import View
from tenfoot.narration import panels
from tenfoot.narration.page import Passage

STYLE = Style.from_dict(
    {
        "title": "bold",
        "exits": "ansicyan",
        "dice": "ansibrightblack",
        "note": "ansiyellow",
        "danger": "ansired bold",
        "good": "ansigreen",
        "question": "ansimagenta bold",
        "bottom-toolbar low": "bg:ansired bold",
    }
)


class _ForgivingHistory(FileHistory):
    """A history that cannot be written is no reason to stop playing."""

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)


def _history() -> History:
    path = folders.home() / "history"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("a+b").close()
    except OSError:
        return InMemoryHistory()
    return _ForgivingHistory(path)


def status_bar(view: View, columns: int) -> FormattedText:
    """As much as fits. Names shrink to initials first, and then the room's name is cut."""
    parts, size = panels.status(view), len(view.party)

    def excess() -> int:
        return sum(len(text) + 3 for _, text in parts) - 1 - columns

    if excess() > 0:
        parts[:size] = [(mood, f"{text[0]} {text.rpartition(' ')[2]}") for mood, text in parts[:size]]
    if excess() > 0:
        room = parts[size][1]
        parts[size] = "", room[: max(3, len(room) - excess() - 1)] + "\u2026"
    bar = []
    for index, (mood, text) in enumerate(parts):
        bar += [
            ("", " " if not index else " \u00b7 " if index < size else " \u2502 "),
            (mood and f"class:{mood}", text),
        ]
    return FormattedText(bar)


class Terminal(Console):
    def __init__(self) -> None:
        super().__init__(interactive=True)
        self._depth = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None
        self._choices: list[str] = []
        self._session: PromptSession[str] = PromptSession(
            history=_history(),
            auto_suggest=AutoSuggestFromHistory(),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=3,
            style=STYLE,
            color_depth=self._depth,
        )

    @classmethod
    def open(cls) -> "Terminal | None":
        """None where there is no console to drive, as under Git Bash."""
        try:
            return cls()
        except Exception:  # Each platform raises its own kind, which cannot be imported on the others.
            return None

    def ask(self, prompt: str) -> str:
        try:
            line = PromptSession[str](prompt, color_depth=self._depth).prompt()
        except KeyboardInterrupt as interrupt:
            raise EOFError from interrupt
        print()
        return line

    def read(self, game: Game) -> str:
        view = game.view()
        while True:
            with suppress(KeyboardInterrupt):
                return self._session.prompt(
                    "> ",
                    completer=Completions(view, game.places, self._choices),
                    bottom_toolbar=lambda: status_bar(view, get_app().output.get_size().columns),
                )

    def show(self, reply: Reply) -> None:
        self._choices = reply.choices
        super().show(reply)

    def write(self, passages: list[Passage]) -> None:
        runs = [(style and f"class:{style}", text) for style, text in wrapped(passages, width())]
        print_formatted_text(FormattedText(runs), style=STYLE, color_depth=self._depth, end="\n\n")
