"""Nets and snares."""

from tenfoot.model.events import DayPassed
from tenfoot.model.events.clashing import Met
from tenfoot.model.events.husbandry import Plied
from tenfoot.model.state import Monster
from tenfoot.model.world import Item
from tenfoot.play import conditions, livestock, monsters
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee

MOST_HIT_DICE = 3
ROUNDS = "1d4+1"
#: A snare's chance in 6 of game overnight, and the rations in it.
GAME, CATCH = 3, "1d3"
SET = "set"


def holds(ref: Referee, foe: Monster) -> bool:
    stats = ref.stats(foe)
    return stats.hit_dice.count <= MOST_HIT_DICE and "hold" not in stats.listed("immune")


def tangle(ref: Referee, foe: Monster) -> None:
    rounds = ref.dice.roll(ROUNDS, "recovery", secret=True).total
    conditions.afflict(ref, [foe], "netted", rounds * ref.rules.combat.round_seconds)


def _snares(ref: Referee) -> list[Item]:
    return [item for item in ref.contents(ref.party.room) if item.spec.gear == "snare" and item.is_(SET)]


def on_meeting(ref: Referee, event: Met) -> None:
    for snare in _snares(ref) if event.how == "arrived" else ():
        foe = next((one for one in monsters.threats(ref) if holds(ref, one)), None)
        if foe is None:
            return
        snare.set(SET, False)
        if not ref.rules.saves.roll(ref, foe, "falling").passed:
            ref.emit(Plied(ref.name(foe), "snared"))
            tangle(ref, foe)


def at_dawn(ref: Referee, event: DayPassed) -> None:
    for snare in _snares(ref) if ref.room.outdoors and not ref.room.town and ref.living() else ():
        if ref.dice.chance(GAME, 6, "forage").passed:
            livestock.provide(ref, snare.noun, ref.dice.roll(CATCH, "rations").total, "snare")


REACTIONS: Reactions = {Met: (on_meeting,), DayPassed: (at_dawn,)}
