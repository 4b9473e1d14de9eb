"""Valuables by Hit Dice, with a d20 a die for something magical."""

from bisect import bisect_left

from msgspec.structs import replace

from tenfoot.dice import Roller
from tenfoot.model.events.plot import Adjusted
from tenfoot.rules import treasure
from tenfoot.rules.catalogue import HitDice, Stats
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee
from tenfoot.rules.treasure import Lot
from tenfoot.rulesets.immelore import characters
from tenfoot.rulesets.immelore.figures import TABLES

_MOST_DICE_IN_ROW = (1, 2, 4, 6, 8, 10)


def valuables(hit_dice: HitDice) -> str:
    """A bonus moves a monster up: 2 is in the second row, and 2+1 in the third."""
    return TABLES.valuables[bisect_left(_MOST_DICE_IN_ROW, hit_dice.count + (hit_dice.bonus > 0))]


class Treasure(treasure.Treasure):
    def __init__(self) -> None:
        super().__init__(TABLES.money, __file__)

    def carried(self, stats: Stats, dice: Roller) -> list[Lot]:
        if "animal" in stats.tags:
            return []
        lots = [Lot(self.money.standard, dice.roll(valuables(stats.hit_dice), "treasure", secret=True).total)]
        for _ in range(max(1, stats.hit_dice.count)):
            if dice.roll("1d20", "treasure", secret=True).total == 20:
                lots.append(self.find("item", dice))
        return lots


def on_adjusted(ref: Referee, event: Adjusted) -> None:
    """Armour is hit points here, so magic that betters it lends some."""
    member = ref.state.characters.get(event.who.id)
    if member and member.hp and (change := characters.armour_hp(ref, member) - member.sheet.armour):
        member = ref.edit(member)
        member.hp, member.max_hp = max(1, member.hp + change), member.max_hp + change
        member.sheet = replace(member.sheet, armour=member.sheet.armour + change)


REACTIONS: Reactions = {Adjusted: (on_adjusted,)}
