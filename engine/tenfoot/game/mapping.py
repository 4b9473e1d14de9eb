"""The commands that show the map."""

from tenfoot.game.exchange import Exchange, Meta
from tenfoot.model.command import Command
from tenfoot.narration import maps
from tenfoot.play import perception


def _map(exchange: Exchange, command: Command) -> None:
    chart = perception.chart(exchange.session.ref)
    if exchange.width and command.action == "map":
        maps.draw(exchange.page, chart, exchange.width)
    else:
        maps.in_words(exchange.page, chart)
    exchange.done()


METAS: dict[str, Meta] = {"map": _map, "places": _map}
