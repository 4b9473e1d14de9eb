"""The party's money. Every sum here is in hundredths of the game's standard coin."""

from tenfoot.model.command import Refusal
from tenfoot.rules.referee import Referee


def funds(ref: Referee) -> int:
    return ref.rules.treasure.value(ref.party.purse)


def add(ref: Referee, coin: str, count: int) -> None:
    purse = ref.party.purse
    ref.edit(ref.party).purse = purse | {coin: purse.get(coin, 0) + count}


def earn(ref: Referee, amount: int) -> None:
    """In standard coins and small change. What is less than the smallest coin is lost."""
    money = ref.rules.treasure.money
    for coin, value in sorted(money.values.items(), key=lambda entry: -entry[1]):
        if value <= min(amount, money.values[money.standard]):
            add(ref, coin, amount // value)
            amount %= value


def spend(ref: Referee, amount: int) -> None:
    """The small coins go first, since they weigh the most."""
    treasure = ref.rules.treasure
    if amount > funds(ref):
        raise Refusal("cannot-afford", price=treasure.written(amount), purse=treasure.written(funds(ref)))
    for coin, value in sorted(treasure.money.values.items(), key=lambda entry: entry[1]):
        if amount > 0 and (count := min(ref.party.purse.get(coin, 0), -(-amount // value))):
            add(ref, coin, -count)
            amount -= count * value
    earn(ref, -amount)
