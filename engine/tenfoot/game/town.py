"""What can be asked about a town."""

from tenfoot.game.exchange import Meta

METAS: dict[str, Meta] = {}
