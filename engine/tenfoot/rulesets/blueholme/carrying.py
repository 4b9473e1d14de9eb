"""Pounds, at ten coins to the pound."""

from functools import lru_cache

from tenfoot.model.adventure import Thing
from tenfoot.model.state import Character
from tenfoot.rules import carrying
from tenfoot.rules.referee import Referee

_POUNDS = {"heavy": 40, "armour": 25, "key": 0, "small": 1}


@lru_cache(maxsize=256)
def _pounds(tags: tuple[str, ...]) -> int:
    return next((pounds for tag, pounds in _POUNDS.items() if tag in tags), 4)


class Carrying(carrying.Carrying):
    unit = "pounds"
    coins = 10
    beast = 350

    def weight(self, thing: Thing, count: int) -> int:
        return 0 if thing.gear == "jewel" else _pounds(thing.tags) * carrying.lots(thing, count)

    def easy(self, ref: Referee, member: Character, gear: int) -> int:
        return 60

    def most(self, ref: Referee, member: Character) -> int:
        return 150


CARRYING = Carrying()
