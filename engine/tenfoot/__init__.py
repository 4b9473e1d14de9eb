"""Tenfoot: a solo-play text adventure engine. The names here are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenfoot.game.game import Game
    from tenfoot.game.library import load_adventure
    from tenfoot.game.reply import Reply
    from tenfoot.game.savefiles import SaveError
    from tenfoot.language import AdventureError

__all__ = ["AdventureError", "Game", "Reply", "SaveError", "load_adventure"]

_MODULES = {
    "AdventureError": "language",
    "Game": "game.game",
    "Reply": "game.reply",
    "SaveError": "game.savefiles",
    "load_adventure": "game.library",
}


def __getattr__(name: str) -> object:
    """Each is imported on first use, since pytest loads this package for its plugin on every run."""
    if name not in _MODULES:
        raise AttributeError(f"module 'tenfoot' has no attribute {name!r}")
    return getattr(import_module(f"tenfoot.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
