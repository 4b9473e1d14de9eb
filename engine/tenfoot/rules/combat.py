"""The part of a fight that a game owns: who goes when, what a blow does, and what 0 hp means."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal

from msgspec import Struct

from tenfoot.dice import Check, Dice, Modifier, Roller
from tenfoot.model.events.clashing import Fell, Struck
from tenfoot.model.events.fighting import Landed, Unharmed
from tenfoot.model.events.powers import Exerted
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.rules import knacks, natures
from tenfoot.rules.armour import armour_class
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.manoeuvres import Fieldcraft
from tenfoot.rules.referee import Referee

Deed = Literal["melee", "shoot", "cast", "reload", "ready"]

BLIND_PENALTY = -4
#: What these conditions add to their owner's attacks, and what a foe who is pinned gives away.
HANDICAPS = {"weary": -1, "hungry": -1, "diseased": -2, "sickened": -2, "shaken": -1}
PINNED = 4
OIL_DAMAGE = "1d8"
OIL_TARGET = 11
FISTS = "1d2"


class Plan(Struct, frozen=True, gc=False):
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
    #: Whether the weapon itself is the missile, and whether the aim is a hold or to break one.
    thrown: bool = False
    grappling: bool = False
    #: One of the game's own, and whether the actor waits for the enemy instead of closing.
    manoeuvre: str = ""
    still: bool = False
    #: What is shot, where that matters.
    shot: Item | None = None

    @property
    def gear(self) -> str:
        """The weapon's name in the game's table. Fists and flasks have none."""
        return self.weapon.spec.gear if self.weapon and "weapon" in self.weapon.spec.tags else ""

    @property
    def fiery(self) -> bool:
        return self.thrown and not self.gear

    @property
    def ours(self) -> bool:
        return type(self.actor) is Character


class Blow(Struct, frozen=True, gc=False):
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


def edge(ref: Referee, blow: Blow) -> Modifier:
    """What the state of the two adds to an attack, in any game."""
    plan, target, plus = blow.plan, blow.target, Modifier()
    actor, holds = plan.actor, ref.encounter.holds
    if actor.conditions:
        plus |= {f"being {name}": HANDICAPS[name] for name in HANDICAPS if name in actor.conditions}
    if type(actor) is Monster:
        plus |= natures.edge(ref, actor, target)
    if (holds and target.id in holds.values()) or "gripped" in target.conditions:
        plus["a pinned target"] = PINNED
    if plan.weapon and plan.weapon.spec.bonus:
        plus["the weapon's magic"] = plan.weapon.spec.bonus
    if own := knacks.of(ref, actor):
        plus["fortune"] = own.get("hit", 0) + own.get("attacks", 0)
    if plan.deed == "shoot":
        plus["fortune"] = plus.get("fortune", 0) - knacks.total(ref, target, "armour against missiles")
    return plus


def is_fireproof(ref: Referee, creature: Creature) -> bool:
    immune = type(creature) is Monster and "fire" in ref.stats(creature).listed("immune")
    return immune or knacks.enjoys(ref, creature, "fireproof")


def shrugs_off(ref: Referee, plan: Plan, target: Creature) -> bool:
    """Whether this kind of blow cannot harm its target."""
    if plan.thrown and plan.fiery:
        return is_fireproof(ref, target)
    if type(target) is not Monster or "immune" not in ref.stats(target).written:
        return False
    immune = ref.stats(target).listed("immune")
    tags = [tag for item in (plan.weapon, plan.shot) if item for tag in item.spec.tags]
    return (
        "weapons" in immune
        or ("missiles" in immune and plan.deed == "shoot")
        or ("unenchanted weapons" in immune and "magic" not in tags)
        or ("normal weapons" in immune and "magic" not in tags and "silver" not in tags)
    )


def known_useless(ref: Referee, plan: Plan, foe: Monster) -> bool:
    """Whether the party has seen that this kind of blow does nothing."""
    return f"proof against {plan.deed}" in ref.state.bands[foe.band].flags and shrugs_off(ref, plan, foe)


@lru_cache(maxsize=64)
def _average(written: str) -> float:
    dice = Dice.parse(written)
    return (dice.least + dice.most) / 2


def roll_for_lead(ref: Referee) -> int:
    """A d6 a side: above 0 if the party goes first, and 0 for a tie."""
    return (
        ref.dice.roll("1d6", "initiative", "party").total - ref.dice.roll("1d6", "initiative", "foes").total
    )


class Combat(Fieldcraft, ABC):
    round_seconds = 10
    hit_die = 6
    counts_ammunition = True
    rolls_to_hit = True
    #: The party's strength, as a multiple of the monsters', at which it wins half its fights.
    even_match = 0.52

    def monster_hp(self, stats: Stats, dice: Roller) -> int:
        written = stats.hit_dice
        sides = written.sides or self.hit_die
        rolled = Dice(written.count, sides, written.bonus) if written.count else Dice(1, sides // 2)
        return max(1, dice.roll(rolled, "hit points", secret=True).total)

    def attacks(self, ref: Referee, creature: Creature) -> int:
        """Blows struck in a round of melee."""
        return ref.stats(creature).attacks if type(creature) is Monster else 1

    @abstractmethod
    def order(self, ref: Referee, plans: list[Plan]) -> list[Beat]: ...

    @abstractmethod
    def strike(self, ref: Referee, blow: Blow) -> None: ...

    def bonus(self, ref: Referee, blow: Blow) -> Modifier:
        """What is added to a throw of burning oil, and to any other attack if the game wishes."""
        return edge(ref, blow)

    def lob(self, ref: Referee, blow: Blow) -> None:
        """Burning oil cares nothing for armour."""
        name, plus = ref.name(blow.plan.actor).name, self.bonus(ref, blow)
        check = (
            ref.dice.against("d20", OIL_TARGET, "attack", name, bonus=plus.total, parts=plus.parts)
            if self.rolls_to_hit
            else None
        )
        hit = check is None or check.passed
        self.land(ref, blow, ref.dice.roll(OIL_DAMAGE, "damage", name).total if hit else 0, check)

    def wrestle(self, ref: Referee, creature: Creature) -> int:
        """One side of a grapple: a d6 for each Hit Die, and 1 more for the strong."""
        if type(creature) is Character:
            count, bonus = ref.rules.characters.hit_dice(creature).count, creature.abilities.strength >= 13
        else:
            assert type(creature) is Monster
            count, bonus = max(1, ref.stats(creature).hit_dice.count), False
        return ref.dice.roll(Dice(count, 6), "grapple", ref.name(creature).name, bonus=int(bonus)).total

    def menace(self, ref: Referee, creature: Creature, target: Creature) -> float:
        """About how much damage one does the other in a round, for judging the odds."""
        dice, skill = "1d6", 1
        if type(creature) is Monster:
            stats = ref.stats(creature)
            dice, skill = stats.damage or dice, stats.hit_dice.whole
        elif type(creature) is Character:
            skill = (creature.level + 1) // 2
        chance = max(1, min(19, skill + armour_class(ref, target) + 1)) / 20
        return self.attacks(ref, creature) * chance * _average(dice)

    def usual_hp(self, stats: Stats) -> float:
        written = stats.hit_dice
        return max(1, (written.count or 0.5) * ((written.sides or self.hit_die) + 1) / 2 + written.bonus)

    def fall(self, ref: Referee, creature: Creature) -> None:
        """What happens to someone brought below 1 hp."""
        self.kill(ref, creature)

    def kill(self, ref: Referee, creature: Creature) -> None:
        for condition in creature.conditions:
            ref.stop_timer("condition", creature.id, condition)
        creature = ref.edit(creature)
        creature.hp, creature.conditions = 0, ("dead",)
        ref.emit(Fell(ref.name(creature), "dead", type(creature) is Character))

    def wound(self, ref: Referee, creature: Creature, damage: int) -> None:
        if not creature.alive or damage < 1:
            return
        ref.edit(creature).hp = max(0, creature.hp - damage)
        if "bandaged" in creature.conditions:
            creature.conditions = tuple(each for each in creature.conditions if each != "bandaged")
        if creature.hp == 0:
            self.fall(ref, creature)

    def might(self, ref: Referee, blow: Blow) -> int:
        """What fortune adds to damage. With no roll to hit, `edge` has counted a bonus to attacks already."""
        if not (own := knacks.of(ref, blow.plan.actor)):
            return 0
        counted = {"damage": True, "melee damage": not blow.missile, "attacks": self.rolls_to_hit}
        return sum(own.get(knack, 0) for knack, counts in counted.items() if counts)

    def dealt(self, ref: Referee, blow: Blow, rolled: int) -> int:
        """What a hit comes to, once the state of the two is allowed for."""
        actor, weapon = blow.plan.actor, blow.plan.weapon
        damage = max(1, rolled + self.might(ref, blow)) * (1 + ("enlarged" in actor.conditions))
        if type(actor) is Monster and "disarmed" in actor.conditions:
            damage = min(damage, max(1, ref.stats(actor).hit_dice.count))
        return (
            natures.tempered(ref, blow.target, weapon.spec.tags, damage) if weapon and ref.powers else damage
        )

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
        if damage and (ref.powers or blow.plan.thrown) and self._does_no_harm(ref, blow, check):
            return
        plan, actor = blow.plan, blow.plan.actor
        damage = damage and self.dealt(ref, blow, damage)
        how: Literal["hit", "miss", "critical"] = "miss" if not damage else "critical" if critical else "hit"
        who, target, means = ref.name(actor), ref.name(blow.target), weapon_name(ref, plan)
        falling = not (actor.able or "allied" in actor.conditions) if actor.conditions else False
        ref.emit(Struck(who, target, means, how, plan.deed == "shoot", damage, dice, falling, check=check))
        if damage:
            self._take(ref, blow, damage)

    def _does_no_harm(self, ref: Referee, blow: Blow, check: Check | None) -> bool:
        """Whether a hit is shrugged off, or is only a touch. If so, it is told."""
        plan, target = blow.plan, blow.target
        if shrugs_off(ref, plan, target):
            if type(target) is Monster and not plan.fiery and not known_useless(ref, plan, target):
                ref.edit(ref.state.bands[target.band]).flags += (f"proof against {plan.deed}",)
            means = weapon_name(ref, plan)
            ref.emit(Unharmed(ref.name(target), "fire" if plan.fiery else "weapon", means, check=check))
            return True
        if not blow.missile and "harmless" in natures.of(ref, plan.actor):
            ref.emit(Exerted(ref.name(plan.actor), "touched", ref.name(target), check=check))
            if type(target) is Character:
                ref.emit(Landed(plan.actor.id, target.id))
            return True
        return False

    def _take(self, ref: Referee, blow: Blow, damage: int) -> None:
        plan, target = blow.plan, blow.target
        ours = type(plan.actor) is Character
        if ours and not plan.weapon and damage >= target.hp > 0 and "undead" not in ref.tags(target):
            # Fists do not kill the living.
            target = ref.edit(target)
            target.hp, target.conditions = 0, (*target.conditions, "down")
            ref.emit(Fell(ref.name(target), "down", False))
            return
        if plan.thrown and plan.fiery:
            # A burn never closes by itself.
            ref.edit(target).max_hp = max(1, target.max_hp - damage)
        self.wound(ref, target, damage)
        if not ours and not blow.missile and type(target) is Character:
            ref.emit(Landed(plan.actor.id, target.id))


def weapon_name(ref: Referee, plan: Plan) -> Noun | None:
    """What lands the blow: the sword, the arrow or the claws."""
    actor, weapon = plan.actor, plan.weapon
    if weapon is None:
        if type(actor) is not Monster:
            return noun("fist")
        if plan.deed == "shoot":
            return noun(ref.stats(actor).written["shoots"])
        name = "fist" if "disarmed" in actor.conditions else ref.stats(actor).weapon
        return noun(name) if name else None
    if plan.thrown and plan.fiery:
        return noun("burning oil", tags=("uncounted",))
    if plan.deed == "shoot" and not plan.thrown:
        usual = ref.rules.catalogue.weapons[plan.gear].ammunition
        return noun(plan.shot.spec.name if plan.shot else usual or "shot")
    return noun(weapon.spec.name, weapon.id, 1, weapon.spec.tags)
