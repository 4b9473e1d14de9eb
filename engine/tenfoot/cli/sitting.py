"""Playing until the player leaves, and keeping the game safe meanwhile."""

import os
from itertools import count
from pathlib import Path

from tenfoot.cli.consoles import Console
from tenfoot.game import savefiles
from tenfoot.game.game import Game
from tenfoot.game.savefiles import SaveError
from tenfoot.language import AdventureError
from tenfoot.model.events import Left

AUTOSAVE = "autosave-"


class Sitting:
    def __init__(
        self, game: Game, console: Console, loaded: Path | None, keep: bool, watch: bool = False
    ) -> None:
        """With `keep`, the game is saved however the player leaves. Otherwise it is saved only on QUIT."""
        self.game = game
        self.console = console
        self.keep = keep
        self.watch = watch
        #: The mistakes that were last shown, so long as they stand.
        self._mistakes = ""
        self._left = False
        self._failed = False
        # Each game has an autosave of its own, so that starting one never overwrites another.
        is_autosave = loaded and loaded.name.startswith(AUTOSAVE) and loaded.parent == savefiles.folder()
        self._slots = {game.name: loaded} if loaded and is_autosave else {}

    def run(self) -> int:
        self.console.greet(self.game.opening)
        if self.watch:
            self.console.remark("Edits will show at the next command. AUTHOR HELP lists your short cuts.")
        try:
            while not self._left:
                self._turn()
        except EOFError:
            pass
        except (OSError, KeyboardInterrupt):
            if self.keep:
                self._autosave()
            raise
        except Exception as error:
            # Nothing is saved now, so the autosave still holds the game as it was before this command.
            error.add_note(f"The game was {self.game.name}: its adventure, rules and seed.")
            raise
        if not self.keep:
            return 0
        self._failed = False
        if not self._autosave():
            return 1
        if self.game.view().mode != "ended":
            self.console.remark("Your game is saved. Start Tenfoot again to continue it.")
        return 0

    def _turn(self) -> None:
        try:
            line = self.console.read(self.game)
            if self.watch:
                self._take_up_edits()
            self.game.map_width = self.console.map_width()
            reply = self.game.send(line)
            if any(isinstance(event, Left) for event in reply.events):
                self._left = self.keep = True
            self.console.show(reply)
            if self.console.interactive and reply.status in ("done", "asked") and not self._left:
                self._autosave()
        except KeyboardInterrupt:
            # At a terminal, Ctrl-C never ends the game, even between two prompts.
            if not self.console.interactive:
                raise
            print()

    def _take_up_edits(self) -> None:
        try:
            self.game.reload()
        except AdventureError as error:
            if str(error) != self._mistakes:
                self.console.warn(f"{error}\nPlay goes on with the last version that worked.")
            self._mistakes = str(error)
        else:
            self._mistakes = ""

    def _slot(self) -> Path:
        name = self.game.name
        if name not in self._slots:
            # A name that is too long loses its end, so the number goes at the front.
            paths = (savefiles.named(f"{AUTOSAVE}{f'{number}-' * (number > 1)}{name}") for number in count(1))
            self._slots[name] = next(path for path in paths if path and not os.path.lexists(path))
        return self._slots[name]

    def _autosave(self) -> bool:
        try:
            self.game.save(self._slot())
        except SaveError as error:
            if not self._failed:
                self.console.warn(f"{error} Set TENFOOT_HOME to keep saves somewhere else.")
            self._failed = True
        else:
            self._failed = False
        return not self._failed
