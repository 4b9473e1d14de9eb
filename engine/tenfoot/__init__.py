"""Tenfoot: a solo-play text adventure engine. The names here are the whole public API."""

from tenfoot.game.game import Game
from tenfoot.game.library import load_adventure
from tenfoot.game.reply import Reply
from tenfoot.game.savefiles import SaveError
from tenfoot.language import AdventureError

__all__ = ["AdventureError", "Game", "Reply", "SaveError", "load_adventure"]
