"""The rule reference, in play."""

from tenfoot.game.exchange import Meta

METAS: dict[str, Meta] = {}
