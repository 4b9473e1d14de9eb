"""Testing an adventure by its playthroughs. The game layer reads and plays them, since `record` does too."""

from tenfoot.game.scripts import Playthrough, PlaythroughError

__all__ = ["Playthrough", "PlaythroughError"]
