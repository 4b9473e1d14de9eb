"""Scripted playthroughs: plain text files that play a game and say what must and must not appear."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tenfoot.game.game import Game
from tenfoot.game.library import load_adventure
from tenfoot.game.reply import Reply
from tenfoot.narration.wrapping import wrapped
from tenfoot.text.files import UnreadableError, read_text
from tenfoot.text.folding import did_you_mean, fold, printable

SUFFIX = ".play"
WIDTH = 96

_SETTINGS = ("adventure", "rules", "seed", "party")
_CHECKS = ("expect", "forbid", "status", "mode", "room")
_LABELS = (*_SETTINGS, *_CHECKS, "dice")


class PlaythroughError(Exception):
    """A script cannot be read, or one of its checks failed."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(printable(f"{path}:{line}:1: {message}"))


@dataclass(frozen=True)
class Line:
    number: int
    #: `>` for a command.
    label: str
    text: str


@dataclass
class Playthrough:
    path: Path
    settings: dict[str, Line] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)

    @staticmethod
    def read(path: Path) -> "Playthrough":
        try:
            source = read_text(path)
        except UnreadableError as error:
            raise PlaythroughError(path, 1, str(error)) from error
        script = Playthrough(path)
        for number, raw in enumerate(source.split("\n"), 1):
            if (text := raw.strip()) and not text.startswith("#"):
                script._add(number, text)
        return script

    def _add(self, number: int, text: str) -> None:
        label, colon, value = (">", ":", text[1:]) if text[0] == ">" else text.partition(":")
        line = Line(number, fold(label), value.strip())
        if not colon or line.label not in (">", *_LABELS):
            hint = did_you_mean(
                label, _LABELS, f"A command starts with >, and other lines with {', '.join(_LABELS)}."
            )
            raise self._error(line, f"This line is not a command, a setting or a check.{hint}")
        if not line.text and line.label != ">":
            raise self._error(line, "Nothing follows this colon.")
        if line.label not in _SETTINGS:
            self.lines.append(line)
        elif line.label in self.settings or any(earlier.label == ">" for earlier in self.lines):
            raise self._error(line, f"Give the {line.label} once, before the first command.")
        else:
            self.settings[line.label] = line

    def _error(self, line: Line, message: str) -> PlaythroughError:
        return PlaythroughError(self.path, line.number, message)

    def _start(self) -> Game:
        given = {label: line.text for label, line in self.settings.items()}
        if not re.fullmatch(r"-?[0-9]{1,18}", given.setdefault("seed", "1")):
            raise self._error(self.settings["seed"], "The seed is a whole number.")
        # By default a script lies in a `playthroughs` folder inside its adventure's own.
        beside = self.path.parent / given.get("adventure", "..")
        adventure = load_adventure(beside if beside.exists() else given["adventure"])
        try:
            return Game(
                adventure, fold(given.get("rules", "")) or None, int(given["seed"]), given.get("party")
            )
        except ValueError as error:
            blamed = self.settings["rules" if "no game" in str(error) else "party"]
            raise self._error(blamed, str(error)) from error

    def run(self, between: Callable[[Game], Game] = lambda game: game) -> str:
        """The transcript. `between` is applied to the game after every command."""
        game = self._start()
        reply, transcript = game.opening, [_wrapped(game.opening)]
        banned: list[Line] = []
        for line in self.lines:
            if line.label == ">":
                reply = game.send(line.text)
                transcript.append(f"> {line.text}\n{_wrapped(reply)}")
                game = between(game)
                for ban in banned:
                    self._check(ban, reply, game)
            elif line.label == "dice":
                self._load_dice(line, game)
            else:
                self._check(line, reply, game)
                banned += [line] if line.label == "forbid" and len(transcript) == 1 else []
        return "\n\n".join(transcript) + "\n"

    def _load_dice(self, line: Line, game: Game) -> None:
        found = re.fullmatch(r"([a-z ]+?) ((?:[1-9][0-9]{0,3},? ?)+)(always)?", fold(line.text))
        if not found:
            raise self._error(
                line, "Give a purpose and faces, such as 'dice: attack 20 3' or 'dice: wandering 6 always'."
            )
        game.load_dice(found[1], *map(int, re.findall(r"\d+", found[2])), repeat=bool(found[3]))

    def _check(self, line: Line, reply: Reply, game: Game) -> None:
        wanted, appears = fold(line.text), fold(line.text) in fold(reply.text)
        if line.label == "expect" and not appears:
            failure = f'"{line.text}" did not appear'
        elif line.label == "forbid" and appears:
            failure = f'"{line.text}" appeared'
        elif line.label in ("status", "mode", "room") and fold(getattr(reply, line.label)) != wanted:
            failure = f"The {line.label} was {getattr(reply, line.label)}, not {line.text}"
        else:
            return
        raise self._error(line, f"{failure}, with seed {game.view().seed}. The game said:\n{_wrapped(reply)}")


def _wrapped(reply: Reply) -> str:
    return "".join(passage.text for passage in wrapped(reply.passages, WIDTH))
