"""Where things stand, for a player who has been away."""

from tenfoot.game import journal
from tenfoot.game.exchange import Exchange
from tenfoot.model.command import Command
from tenfoot.play import clock, perception, purse

LATELY = 6


def _standing(exchange: Exchange) -> None:
    ref, page, say = exchange.session.ref, exchange.page, exchange.session.narrator.wording.say
    living = tuple(
        say("recap.member", {"name": one.name, "calling": one.calling, "hp": one.hp, "max_hp": one.max_hp})
        for one in ref.living()
    )
    fields = {"day": clock.today(ref), "party": living, "money": ref.rules.treasure.written(purse.funds(ref))}
    page.new_line()
    page.write(say("recap.now" if living else "recap.nobody", fields))
    if living and (dead := tuple(ref.name(one) for one in ref.members() if not one.alive)):
        page.write(say("recap.dead", {"dead": dead}))


def _deeds(exchange: Exchange) -> list[str]:
    return [entry.text for entry in journal.entries(exchange.session.ref) if entry.kind == "deed"]


def brief(exchange: Exchange) -> None:
    """On loading, when the room is about to be shown."""
    _standing(exchange)
    if deeds := _deeds(exchange):
        exchange.say("recap.last", text=" ".join(deeds[-2:]))


def full(exchange: Exchange, command: Command) -> None:
    ref = exchange.session.ref
    _standing(exchange)
    exchange.say("recap.where", room=perception.room_name(ref), title=ref.adventure.title)
    if deeds := _deeds(exchange):
        exchange.say("recap.lately")
        for text in deeds[-LATELY:]:
            exchange.page.line(f"  {text}")
    if notes := [entry.text for entry in journal.entries(ref) if entry.kind == "note"]:
        exchange.say("recap.note", text=notes[-1])
    exchange.done()
