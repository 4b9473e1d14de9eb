"""The rule reference, in play."""

from tenfoot.game.exchange import Exchange, Meta
from tenfoot.model.command import Command


def _rules(exchange: Exchange, command: Command) -> None:
    from tenfoot.game.reference import pages  # Most games never open it.

    if pages.look_up(exchange.page, exchange.session.ref.rules, command.text, exchange.width):
        exchange.done()


METAS: dict[str, Meta] = {"rules": _rules}
