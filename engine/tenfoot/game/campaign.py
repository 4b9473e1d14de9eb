"""Choosing the next adventure."""

from tenfoot.game.exchange import Meta

METAS: dict[str, Meta] = {}
