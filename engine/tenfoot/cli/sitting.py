"""Playing until the player leaves, and keeping the game safe meanwhile."""

from itertools import count
from pathlib import Path

from tenfoot.cli.consoles import Console
from tenfoot.game import savefiles
from tenfoot.game.game import Game
from tenfoot.game.savefiles import SaveError
from tenfoot.model.events import Left

AUTOSAVE = "autosave-"


class Sitting:
    def __init__(self, game: Game, console: Console, loaded: Path | None, keep: bool) -> None:
        """With `keep`, the game is saved as it goes. Otherwise it is saved only if the player quits."""
        self.game = game
        self.console = console
        self.keep = keep
        self._failed = False
        # Each game has an autosave of its own, so that starting one never overwrites another.
        is_autosave = loaded and loaded.name.startswith(AUTOSAVE) and loaded.parent == savefiles.folder()
        self._slots = {game.name: loaded} if loaded and is_autosave else {}

    def run(self) -> int:
        self.console.greet(self.game.opening)
        quit_typed = False
        while not quit_typed:
            try:
                line = self.console.read(self.game)
            except EOFError:
                break
            self.game.map_width = self.console.map_width()
            reply = self.game.send(line)
            self.console.show(reply)
            quit_typed = any(isinstance(event, Left) for event in reply.events)
            if self.console.interactive and reply.status in ("done", "asked") and not quit_typed:
                self._autosave()
        if not (self.keep or quit_typed):
            return 0
        self._failed = False
        if not self._autosave():
            return 1
        if self.game.view().mode != "ended":
            self.console.remark("Your game is saved. Start Tenfoot again to continue it.")
        return 0

    def _slot(self) -> Path:
        name = self.game.name
        if name not in self._slots:
            paths = (savefiles.named(f"{AUTOSAVE}{name}{f'-{number}' * (number > 1)}") for number in count(1))
            self._slots[name] = next(path for path in paths if path and not path.exists())
        return self._slots[name]

    def _autosave(self) -> bool:
        try:
            self.game.save(self._slot())
        except (SaveError, OSError) as error:
            if not self._failed:
                self.console.warn(str(error))
            self._failed = True
        else:
            self._failed = False
        return not self._failed
