"""The ten-second round: spells, then missiles, then melee in order of DEX."""

from dataclasses import replace

from tenfoot.model.events.clashing import Backstabbed
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.rules import combat
from tenfoot.rules.combat import BLIND_PENALTY, Beat, Blow, Plan, armour_class
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme.characters import number_to_hit
from tenfoot.rulesets.blueholme.figures import TABLES, missile_bonus

SECOND_ARROW = 9
AIMING = -2
AT_THEIR_BACKS = 2
BACKSTAB = 4


def dexterity(ref: Referee, creature: Creature) -> int:
    if isinstance(creature, Character):
        return creature.abilities.dexterity
    assert isinstance(creature, Monster)
    band = ref.state.bands[creature.band]
    if not band.initiative:
        stated = ref.stats(creature).written.get("dexterity")
        rolled = (
            int(stated)
            if stated
            else ref.keyed(f"{band.id}/dexterity").roll("3d6", "initiative", creature.name).total
        )
        ref.edit(band).initiative = rolled
    return band.initiative


def count(ref: Referee, plan: Plan) -> int:
    """DEX, with the four modifiers."""
    unarmed = plan.ours and plan.deed == "melee" and not plan.gear
    quick = bool(plan.gear) and TABLES.weapons[plan.gear].quick
    return dexterity(ref, plan.actor) + 2 * unarmed + quick - 2 * plan.surprised - 4 * plan.blind


def range_modifier(short: int, distance: int) -> int:
    return 1 if distance <= short else 0 if distance <= 2 * short else -1


class Combat(combat.Combat):
    hit_die = 8
    even_match = 0.8

    def order(self, ref: Referee, plans: list[Plan]) -> list[Beat]:
        if ref.encounter.free_round:
            return self._by_count(ref, [(count(ref, plan), plan) for plan in plans])
        missiles = [plan for plan in plans if plan.deed in ("shoot", "reload")]
        melee = [(count(ref, plan), plan) for plan in plans if plan.deed == "melee"]
        again = [
            (SECOND_ARROW, plan) for plan in missiles if plan.gear and TABLES.weapons[plan.gear].shots > 1
        ]
        return [
            [plan for plan in plans if plan.deed == "cast"],
            missiles,
            *self._by_count(ref, melee + again),
        ]

    def _by_count(self, ref: Referee, counted: list[tuple[int, Plan]]) -> list[Beat]:
        """Highest first. Where the two sides tie, a d6 each decides."""
        beats: list[Beat] = []
        for number in sorted({number for number, _ in counted}, reverse=True):
            ours = [plan for at, plan in counted if at == number and plan.ours]
            theirs = [plan for at, plan in counted if at == number and not plan.ours]
            lead = 1
            if ours and theirs:
                lead = combat.roll_for_lead(ref)
            beats += (
                [ours + theirs]
                if lead == 0
                else [[plan] for plan in (ours + theirs if lead > 0 else theirs + ours)]
            )
        return beats

    def strike(self, ref: Referee, blow: Blow) -> None:
        actor = blow.plan.actor
        plus, times = combat.edge(ref, blow), 1
        plus |= {"darkness": BLIND_PENALTY * blow.plan.blind, "a turned back": AT_THEIR_BACKS * blow.parting}
        if blow.missile and isinstance(actor, Character):
            blow, plus["aiming"] = self._volley(ref, blow)
            plus["Dexterity"] = missile_bonus(actor.abilities.dexterity)
            plus["range"] = range_modifier(
                TABLES.weapons[blow.plan.gear].range or combat.THROWN, blow.distance
            )
            plus["a halfling's eye"] = int(actor.sheet.species == "halfling")
        elif isinstance(actor, Character) and actor.calling == "thief" and blow.unawares:
            ref.emit(Backstabbed(ref.name(actor)))
            plus["a backstab"], times = BACKSTAB, 2 if actor.level <= 4 else 3
        needed = number_to_hit(ref, actor) - armour_class(ref, blow.target)
        check = ref.dice.against(
            "d20", needed, "attack", ref.name(actor).name, bonus=plus.total, parts=plus.parts
        )
        self.land(ref, blow, times * self._damage(ref, blow.plan) if check.passed else 0, check)

    def _volley(self, ref: Referee, blow: Blow) -> tuple[Blow, int]:
        """Missiles fall at random unless aimed. Nobody volleys into a melee with friends in it."""
        in_melee = blow.distance == 0
        if len(blow.in_reach) == 1 and not in_melee:
            return blow, 0
        if in_melee or blow.plan.target == blow.target.id:
            return blow, AIMING
        return replace(blow, target=ref.dice.pick(blow.in_reach, "target", blow.plan.actor.name)), 0

    def _damage(self, ref: Referee, plan: Plan) -> int:
        actor, dice, bonus = plan.actor, "1d6", 0
        if isinstance(actor, Monster):
            dice = ref.stats(actor).damage or dice
        elif isinstance(actor, Character):
            extra = TABLES.callings[actor.calling].damage
            dice, bonus = dice if plan.gear else combat.FISTS, extra[actor.level - 1] if extra else 0
            # A magic sword is only the surer. Any other weapon also bites the deeper.
            bonus += plan.weapon.spec.bonus if plan.weapon and "sword" not in plan.gear else 0
        return max(1, ref.dice.roll(dice, "damage", ref.name(actor).name, bonus=bonus).total)
