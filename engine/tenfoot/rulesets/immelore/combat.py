"""Fights with no roll to hit: Hit Dice are damage, and a save decides what 0 hp means."""

from typing import Literal

from msgspec.structs import replace

from tenfoot.dice import Dice, Roller
from tenfoot.model.events import Event
from tenfoot.model.events.clashing import Backstabbed, Fell
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Attitude, Band, Character, Creature, Monster
from tenfoot.play import conditions, monsters
from tenfoot.rules import combat, encounters
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.combat import Beat, Blow, Plan, in_beats
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.immelore import foresight, options
from tenfoot.rulesets.immelore.characters import HP_A_DIE, INJURIES
from tenfoot.rulesets.immelore.figures import TABLES, bhb, bonus, levels, levels_as, repairs

Fate = Literal["down", "wounded", "dead"]

NATURAL_RANK = 4
UNARMED_RANK = 7
#: The ranks among missiles of what is thrown: a dagger, and anything heavier.
THROWN_DAGGER_RANK = 5
THROWN_RANK = 4


class Led(Event, frozen=True):
    """The leader's save to decide how a meeting goes."""

    who: Noun
    how: Literal["passed", "failed"]


class CarriedThrough(Event, frozen=True):
    """What was left of a fighter's blow fell on another foe."""

    target: Noun
    damage: int


def fate_at_zero_hp(total: int, target: int) -> Fate:
    if total >= target:
        return "down"
    # Doubling the roll avoids rounding half of an odd target: against 15, an 8 survives.
    return "wounded" if 2 * total >= target else "dead"


def hit_dice(ref: Referee, creature: Creature) -> Dice:
    if type(creature) is Character:
        return ref.rules.characters.hit_dice(creature)
    assert type(creature) is Monster
    dice = ref.stats(creature).hit_dice
    return Dice(dice.count, 6, dice.bonus) if dice.count else Dice(1, 3)


def _weapon_rank(plan: Plan) -> int:
    if not plan.gear:
        return UNARMED_RANK if plan.ours else NATURAL_RANK
    weapon = TABLES.weapons[plan.gear]
    if plan.thrown:
        return THROWN_DAGGER_RANK if weapon.per_die < 0 else THROWN_RANK
    return weapon.rank


def _is_a(creature: Creature, calling: str) -> bool:
    return type(creature) is Character and bool(levels_as(creature, calling))


class Encounters(encounters.Encounters):
    def first_attitude(self, ref: Referee, band: Band, foes: Noun, leader: Character) -> Attitude:
        if band.attitude in (*monsters.PEACEFUL, "wary"):
            return self.declare(ref, band, foes)
        check = ref.rules.saves.roll(ref, leader, None)
        ref.emit(Led(ref.name(leader), "passed" if check.passed else "failed", check=check))
        if check.passed:
            # The choice is the leader's even in an ambush, so the foes lose their free round.
            if ref.encounter.surprised == "party":
                encounter = ref.edit(ref.encounter)
                encounter.surprised, encounter.free_round = "", False
            return "hostile" if band.attitude else "wary"
        if band.attitude == "hostile":
            ref.edit(band).attitude = "attacking"
        return super().first_attitude(ref, band, foes, leader)


class Combat(combat.Combat):
    counts_ammunition = False
    rolls_to_hit = False

    def monster_hp(self, stats: Stats, dice: Roller) -> int:
        return self.usual_hp(stats)

    def usual_hp(self, stats: Stats) -> int:
        return max(1, (HP_A_DIE * stats.hit_dice.count or HP_A_DIE // 2) + stats.hit_dice.bonus)

    def menace(self, ref: Referee, creature: Creature, target: Creature) -> float:
        dice = hit_dice(ref, creature)
        skill = bhb(creature) if type(creature) is Character else 0
        skill *= 1 if options.chosen(ref, options.BHB_ONCE) else dice.count
        return self.attacks(ref, creature) * ((dice.least + dice.most) / 2 + skill)

    def attacks(self, ref: Referee, creature: Creature) -> int:
        """Hit Dice are the whole of an attack, unless an author gives more for this game by name."""
        own = ref.kind(creature.kind).under.get(ref.rules.name, {}) if type(creature) is Monster else {}
        return int(own.get("attacks", 1))

    def order(self, ref: Referee, plans: list[Plan]) -> list[Beat]:
        ties_won = options.chosen(ref, options.PARTY_WINS_TIES)

        def rank(plan: Plan) -> tuple[bool, bool, int, bool]:
            quick = type(plan.actor) is Character and bonus(plan.actor.abilities.dexterity)
            weapon = 0 if plan.deed == "cast" else _weapon_rank(plan)
            return plan.deed == "melee", not quick, weapon, ties_won and not plan.ours

        return in_beats(plans, rank)

    def strike(self, ref: Referee, blow: Blow) -> None:
        actor, target = blow.plan.actor, blow.target
        damage, dice = self._damage(ref, blow)
        if _is_a(actor, "thief") and blow.unawares and not blow.missile:
            ref.emit(Backstabbed(ref.name(actor)))
            damage = 2 * damage + 4
        if blow.plan.blind:
            damage = max(1, damage // 2)
        damage = max(1, damage + combat.edge(ref, blow).total + foresight.extra_damage(ref, blow))
        overage = (
            0 if combat.shrugs_off(ref, blow.plan, target) else damage + self.might(ref, blow) - target.hp
        )
        self.land(ref, blow, damage, None, dice=dice)
        if not _is_a(actor, "fighter"):
            return
        for foe in blow.in_reach:
            if overage > 0 and foe.able and not combat.shrugs_off(ref, blow.plan, foe):
                ref.emit(CarriedThrough(ref.name(foe), overage))
                damage, overage = overage, overage - foe.hp
                self.wound(ref, foe, damage)

    def _damage(self, ref: Referee, blow: Blow) -> tuple[int, str]:
        actor, gear = blow.plan.actor, blow.plan.gear
        dice, per_die, once, flat = hit_dice(ref, actor), 0, 0, 0
        if type(actor) is Character:
            if not (gear or "monk" in levels(actor)):
                return dice.count, "1 a Hit Die"
            once = bhb(actor) * options.chosen(ref, options.BHB_ONCE)
            per_die = bhb(actor) - once + (TABLES.weapons[gear].per_die if gear else 0) - repairs(actor)
            if blow.missile:
                flat = bonus(actor.abilities.dexterity)
            elif _is_a(actor, "fighter"):
                flat = bonus(actor.abilities.strength)
        parts = (
            ("BHB and weapon", per_die * dice.count + once),
            ("Dexterity" if blow.missile else "Strength", flat),
        )
        flat += once
        roll = ref.dice.roll(
            dice, "damage", ref.name(actor).name, bonus=per_die * dice.count + flat, parts=parts
        )
        faces = sorted([*roll.results, *foresight.extra_dice(ref, actor, "attack")])[-dice.count :]
        damage = max(1, sum(max(1, face + per_die) for face in faces) + dice.bonus + flat)
        return damage, str(Dice(dice.count, dice.sides, dice.bonus + per_die * dice.count + flat))

    def fall(self, ref: Referee, creature: Creature) -> None:
        check = ref.rules.saves.roll(ref, creature, "death")
        fate = fate_at_zero_hp(check.total, check.target)
        name, member = ref.name(creature), type(creature) is Character
        if fate == "dead" or (fate == "wounded" and set(INJURIES) & set(creature.conditions)):
            ref.edit(creature).conditions = ("dead",)
            ref.emit(Fell(name, "dead", member, check=check))
            return
        conditions.add(ref, creature, "down")
        if fate == "down" or type(creature) is not Character:
            ref.emit(Fell(name, fate, member, check=check))
        elif creature.sheet.type == "construct":
            conditions.add(ref, creature, "damaged")
            ref.emit(Fell(name, "damaged", member, check=check))
        else:
            weeks = ref.dice.roll("1d6", "recovery", creature.name).total
            conditions.add(ref, creature, "wounded")
            ref.edit(creature).sheet = replace(creature.sheet, mending=7 * weeks, abed=0)
            ref.emit(Fell(name, "wounded", member, check=check))
