"""Pounds, at ten coins to the pound."""

from tenfoot.model.adventure import Thing
from tenfoot.model.state import Character
from tenfoot.rules import carrying
from tenfoot.rules.referee import Referee

_POUNDS = {"heavy": 40, "armour": 25, "key": 0, "small": 1}


class Carrying(carrying.Carrying):
    unit = "pounds"
    coins = 10
    beast = 350

    def weight(self, thing: Thing, count: int) -> int:
        each = next((pounds for tag, pounds in _POUNDS.items() if tag in thing.tags), 4)
        return 0 if thing.gear == "jewel" else each * carrying.lots(thing, count)

    def easy(self, ref: Referee, member: Character, gear: int) -> int:
        return 60

    def most(self, ref: Referee, member: Character) -> int:
        return 150


CARRYING = Carrying()
