"""What a town offers, and paying for it."""

import re

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Entered, Returned
from tenfoot.model.events.town import CoinChanged, Welcomed
from tenfoot.model.state.town import Account
from tenfoot.play import bases, purse
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee
from tenfoot.text import english
from tenfoot.text.folding import fold

#: How long a piece of business takes.
ERRAND = 60
#: Fewer coins saved than this are not worth a visit to the money changer.
WORTH_CHANGING = 10

_COMMANDS = {
    "shops": ("SHOP", "SELL TREASURE", "RESUPPLY"),
    "inn": ("INN", "RUMOURS"),
    "temple": ("TEMPLE",),
    "hirelings": ("HIRELINGS",),
    "strongroom": ("STRONGROOM",),
}
_SUM = r"(\d{1,12}(?:\.\d{1,2})?|[a-z]+) ?(.*)"
_ANY_COIN = ("", "coin", "coins", "credit", "credits")


def offers(ref: Referee, service: str) -> bool:
    return ref.room.town is not None and service not in ref.room.town.lacks


def require(ref: Referee, service: str) -> None:
    if service in bases.town_here(ref).lacks:
        raise NoEffect("town-lacks", town=ref.room.name, service=service)


def written(ref: Referee, amount: int) -> str:
    return ref.rules.treasure.written(amount)


def rounded(ref: Referee, amount: int, up: bool = False) -> int:
    """To a sum that can be paid in coin."""
    least = min(ref.rules.treasure.money.values.values())
    return amount + -amount % least if up else amount - amount % least


def read_sum(ref: Referee, text: str) -> int | None:
    """`20`, `2.5`, `ten coins` or `40 sp`."""
    money = ref.rules.treasure.money
    found = re.fullmatch(
        _SUM, fold(text).replace(",", "").replace(money.symbol, f" {money.standard}").strip()
    )
    if not found or not (found[1][0].isdigit() or found[1] in english.NUMBERS):
        return None
    number = float(found[1]) if found[1][0].isdigit() else english.NUMBERS.index(found[1])
    unit = found[2].strip()
    for coin, value in money.values.items():
        metal = coin.split()[0]
        names = (
            coin,
            f"{coin}s",
            metal,
            f"{metal}s",
            f"{metal} coin",
            f"{metal} coins",
            *ref.gear[coin].called,
        )
        if coin == money.standard if unit in _ANY_COIN else unit in names:
            return rounded(ref, round(number * value))
    return None


def sum_in(ref: Referee, text: str) -> int:
    amount = read_sum(ref, text)
    if amount is None:
        raise Refusal("not-a-sum", words=text)
    return amount


def means(ref: Referee) -> int:
    """The purse, and the strongroom if it is at hand."""
    return purse.funds(ref) + offers(ref, "strongroom") * max(0, ref.read(Account("")).banked)


def settle(ref: Referee, amount: int) -> bool:
    """Pays a standing charge, from the strongroom if the purse is short. Returns False if it cannot."""
    if amount > means(ref):
        return False
    if short := max(0, amount - purse.funds(ref)):
        ref.edit(Account("")).banked -= short
    purse.spend(ref, amount - short)
    return True


def change_coin(ref: Referee, event: Returned) -> None:
    money = ref.rules.treasure.money
    standard = money.values[money.standard]
    small = {coin: count for coin, count in ref.party.purse.items() if money.values[coin] < standard}
    worth, before = ref.rules.treasure.value(small), sum(small.values())
    if offers(ref, "shops") and worth >= standard and before >= WORTH_CHANGING:
        others = sum(ref.party.purse.values()) - before
        purse.spend(ref, worth)
        purse.earn(ref, worth)
        ref.emit(CoinChanged(before, sum(ref.party.purse.values()) - others))


def commands(ref: Referee) -> tuple[str, ...]:
    return tuple(word for service, words in _COMMANDS.items() if offers(ref, service) for word in words)


@only_with("room.town")
def welcome(ref: Referee, event: Entered) -> None:
    """Comes after whatever the town's author has to say."""
    if event.room == ref.party.room and not (ref.party.ending or ref.encounter.bands):
        ref.emit(Welcomed((*commands(ref), *(() if offers(ref, "inn") else ("SLEEP",)), "SET OUT")))
