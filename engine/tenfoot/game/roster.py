"""What can be asked about the party's past."""

from tenfoot.game.exchange import Meta

METAS: dict[str, Meta] = {}
