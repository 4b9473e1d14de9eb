"""The solo player's tools."""

from tenfoot.game.exchange import Meta

METAS: dict[str, Meta] = {}
