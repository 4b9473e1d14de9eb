"""The part of a fight that a game owns: who goes when, what a blow does, and what 0 hp means."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from tenfoot.dice import Check, Dice, Roller
from tenfoot.model.events import Fell, Struck
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.referee import Referee

Deed = Literal["melee", "shoot", "cast", "reload"]

BLIND_PENALTY = -4


@dataclass(frozen=True)
class Plan:
    """What someone means to do this round."""

    actor: Creature
    deed: Deed
    weapon: Item | None = None
    #: The target that the player chose, if any.
    target: str = ""
    spell: str = ""
    engaged: bool = False
    surprised: bool = False
    blind: bool = False

    @property
    def gear(self) -> str:
        return self.weapon.spec.gear if self.weapon else ""

    @property
    def ours(self) -> bool:
        return isinstance(self.actor, Character)


@dataclass(frozen=True)
class Blow:
    plan: Plan
    target: Creature
    #: Everyone on the target's side who is in reach, the target included.
    in_reach: Sequence[Creature]
    distance: int = 0
    unawares: bool = False
    #: The target is running from melee.
    parting: bool = False

    @property
    def missile(self) -> bool:
        return self.plan.deed == "shoot"


#: Plans that happen at once: whoever is able as the beat begins acts, even if felled during it.
Beat = list[Plan]


def in_beats(plans: Iterable[Plan], rank: Callable[[Plan], Any]) -> list[Beat]:
    """The plans in rising order of rank, with ties at once."""
    return [list(beat) for _, beat in groupby(sorted(plans, key=rank), key=rank)]


def roll_for_lead(ref: Referee) -> int:
    """A d6 a side: above 0 if the party goes first, and 0 for a tie."""
    return (
        ref.dice.roll("1d6", "initiative", "party").total - ref.dice.roll("1d6", "initiative", "foes").total
    )


class Combat(ABC):
    round_seconds = 10
    hit_die = 6
    counts_ammunition = True

    def monster_hp(self, stats: Stats, dice: Roller) -> int:
        written = stats.hit_dice
        sides = written.sides or self.hit_die
        rolled = Dice(written.count, sides, written.bonus) if written.count else Dice(1, sides // 2)
        return max(1, dice.roll(rolled, "hit points", secret=True).total)

    def speed(self, ref: Referee, creature: Creature) -> int:
        """Feet covered in a round."""
        return 10 * ref.stats(creature).move if isinstance(creature, Monster) else 120

    def attacks(self, ref: Referee, creature: Creature) -> int:
        """Blows struck in a round of melee."""
        return ref.stats(creature).attacks if isinstance(creature, Monster) else 1

    @abstractmethod
    def order(self, ref: Referee, plans: list[Plan]) -> list[Beat]: ...

    @abstractmethod
    def strike(self, ref: Referee, blow: Blow) -> None: ...

    def fall(self, ref: Referee, creature: Creature) -> None:
        """What happens to someone brought below 1 hp."""
        ref.edit(creature).conditions = ("dead",)
        ref.emit(Fell(ref.name(creature), "dead", isinstance(creature, Character)))

    def wound(self, ref: Referee, creature: Creature, damage: int) -> None:
        if not creature.alive or damage < 1:
            return
        ref.edit(creature).hp = max(0, creature.hp - damage)
        if creature.hp == 0:
            self.fall(ref, creature)

    def land(
        self,
        ref: Referee,
        blow: Blow,
        damage: int,
        check: Check | None,
        critical: bool = False,
        dice: str = "",
    ) -> None:
        """Tells of a blow, and deals its damage. With none, it was a miss."""
        how: Literal["hit", "miss", "critical"] = "miss" if not damage else "critical" if critical else "hit"
        who, target = ref.name(blow.plan.actor), ref.name(blow.target)
        falling = not blow.plan.actor.able
        ref.emit(
            Struck(
                who,
                target,
                weapon_name(ref, blow.plan),
                how,
                blow.missile,
                damage,
                dice,
                falling,
                check=check,
            )
        )
        self.wound(ref, blow.target, damage)


def weapon_name(ref: Referee, plan: Plan) -> Noun | None:
    """What lands the blow: the sword, the arrow or the claws."""
    if plan.weapon is None:
        name = ref.stats(plan.actor).weapon if isinstance(plan.actor, Monster) else "fist"
        return noun(name) if name else None
    if plan.deed == "shoot":
        return noun(ref.rules.catalogue.weapons[plan.gear].ammunition or "shot")
    return noun(plan.weapon.spec.name, plan.weapon.id, tags=plan.weapon.spec.tags)


def worn(ref: Referee, creature: Creature, tag: str) -> Item | None:
    return next((item for item in ref.equipped(creature) if item.tagged(tag)), None)


def armour_class(ref: Referee, creature: Creature) -> int:
    """Descending from 9, for the games that have one."""
    if isinstance(creature, Monster):
        return ref.stats(creature).armour_class
    return worn_armour_class(ref, creature) - ("warded" in creature.conditions)


def worn_armour_class(ref: Referee, creature: Creature) -> int:
    steps = {"leather armour": 2, "chain mail": 4, "plate armour": 6, "shield": 1}
    return 9 - sum(steps.get(item.spec.gear, 0) for item in ref.equipped(creature))
