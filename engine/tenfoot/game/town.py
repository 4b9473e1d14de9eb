"""The calendar."""

from tenfoot.game.exchange import Exchange, Meta
from tenfoot.model.command import Command
from tenfoot.play import clock
from tenfoot.play.town import hirelings
from tenfoot.rules.town import MONTH_DAYS
from tenfoot.text import english


def _calendar(exchange: Exchange, command: Command) -> None:
    ref, lines = exchange.session.ref, exchange.session.narrator.wording.lines
    weekdays, months, day = lines["calendar.weekdays"], lines["calendar.months"], clock.today(ref)
    months_gone, date = divmod(day - 1, MONTH_DAYS)
    years_gone, month = divmod(months_gone, len(months))
    exchange.say(
        "calendar.today",
        weekday=weekdays[date % len(weekdays)],
        date=english.ordinal(date + 1),
        month=months[month],
        year=years_gone + 1,
        day=day,
    )
    for member, terms in hirelings.serving(ref):
        if terms.wage:
            key = "calendar.arrears" if 0 < terms.due <= day else "calendar.wage"
            wage = ref.rules.treasure.written(terms.wage)
            exchange.say(key, who=ref.name(member), wage=wage, day=terms.due or day + 1)
    exchange.done()


METAS: dict[str, Meta] = {"calendar": _calendar}
