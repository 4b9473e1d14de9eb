"""Doors by 2d6, helpers at a stuck one, locks, and encounter distance in inches."""

from tenfoot.dice import Check, Roller
from tenfoot.model.state import Character, Creature
from tenfoot.rules import encounters, exploration
from tenfoot.rules.combat import worn
from tenfoot.rules.exploration import DoorState
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme.figures import TABLES, Sheet

HUMAN_MOVE = 30
UNTRAINED_PICKING = 11


def move(ref: Referee, member: Creature) -> int:
    """Feet in a round. Metal armour takes off a quarter."""
    armour = worn(ref, member, "armour")
    return HUMAN_MOVE * 3 // 4 if armour and armour.tagged("metal") else HUMAN_MOVE


def _lock_target(who: Character[Sheet]) -> int:
    locks = TABLES.callings[who.calling].locks
    return locks[who.level - 1] if locks else UNTRAINED_PICKING


class Exploration(exploration.Exploration):
    wandering_turns = 3

    def feet_a_turn(self, ref: Referee) -> int:
        return 12 * min(move(ref, member) for member in ref.living())

    def door_state(self, dice: Roller) -> DoorState:
        total = dice.roll("2d6", "door", secret=True).total
        return "free" if total <= 7 else "stuck" if total <= 10 else "locked"

    def forcing(
        self, ref: Referee, first: Character[Sheet], named: bool
    ) -> tuple[list[Character[Sheet]], int]:
        pushers = [first] if named else ref.able()[:3]
        return pushers, 1 + len(pushers)

    def lock_skill(self, ref: Referee, who: Character[Sheet]) -> int:
        return 13 - _lock_target(who) if ref.party_has("lockpicks") else 0

    def pick_lock(self, ref: Referee, who: Character[Sheet]) -> Check:
        return ref.dice.against("2d6", _lock_target(who), "pick", who.name)

    def trap_skill(self, ref: Referee, who: Character[Sheet]) -> int:
        traps = TABLES.callings[who.calling].traps
        return traps[who.level - 1] if traps else 0

    def disarm(self, ref: Referee, who: Character[Sheet]) -> Check:
        return ref.dice.chance(self.trap_skill(ref, who), 100, "disarm", who.name)

    def listening(self, who: Character[Sheet]) -> tuple[int, int]:
        hearing = TABLES.callings[who.calling].hearing
        return (hearing[who.level - 1], 100) if hearing else (1, 6)


class Encounters(encounters.Encounters):
    light_gives_warning = False

    def distance(self, ref: Referee, surprise: bool) -> int:
        inches = ref.dice.roll(
            "1d3" if surprise else "2d6+2" if ref.room.outdoors else "1d6+1", "distance"
        ).total
        return inches * (30 if ref.room.outdoors else 10)
