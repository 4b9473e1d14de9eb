"""Target 20, with criticals, helmets, ripostes and the shield that can be given up."""

from msgspec.structs import replace

from tenfoot.dice import Check, Modifier
from tenfoot.model.events import Event
from tenfoot.model.events.clashing import RoundBegan
from tenfoot.model.nouns import Noun
from tenfoot.model.state import NOWHERE, Character, Creature, Monster
from tenfoot.rules import combat
from tenfoot.rules.combat import BLIND_PENALTY, Beat, Blow, Plan, armour_class, worn
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom.characters import fighting_ability
from tenfoot.rulesets.venom.figures import TABLES, missile_bonus

TARGET = 20
RIPOSTE_BELOW = 7


class Initiative(Event, frozen=True):
    how: str


class ShieldShattered(Event, frozen=True):
    who: Noun
    attacker: Noun


class HelmetRang(Event, frozen=True):
    who: Noun


class Riposted(Event, frozen=True):
    #: The blow that follows is told by itself.
    announces = True
    who: Noun


def _is_fighter(creature: Creature) -> bool:
    return isinstance(creature, Character) and creature.sheet.trade == "fighter"


class Combat(combat.Combat):
    round_seconds = 60

    def order(self, ref: Referee, plans: list[Plan]) -> list[Beat]:
        ours = sorted((plan for plan in plans if plan.ours), key=lambda plan: plan.deed == "melee")
        theirs = [plan for plan in plans if not plan.ours]
        if ours and theirs:
            lead = combat.roll_for_lead(ref)
            ref.emit(Initiative("party" if lead > 0 else "foes" if lead < 0 else "tied"))
            if lead == 0:
                return [ours + theirs]
            if lead < 0:
                ours, theirs = theirs, ours
        return [[plan] for plan in ours + theirs]

    def strike(self, ref: Referee, blow: Blow, riposte: bool = False) -> None:
        actor, target = blow.plan.actor, blow.target
        plus, armour = self._bonus(ref, blow), armour_class(ref, target)
        bonus, parts = plus.total, (*plus.parts, ("the target's AC", armour))
        check = ref.dice.against(
            "d20", TARGET, "attack", ref.name(actor).name, bonus=bonus + armour, parts=parts
        )
        natural = check.rolled
        if not (check.passed or natural == 20):
            self.land(ref, blow, 0, check)
            if natural + bonus < RIPOSTE_BELOW and not (
                riposte or blow.missile or blow.parting or blow.unawares
            ):
                self._riposte(ref, target, actor)
            return
        damage, critical = self._damage(ref, blow), natural == 20
        if critical and worn(ref, target, "helmet"):
            ref.emit(HelmetRang(ref.name(target)))
            critical = False
        damage *= 2 if critical else 1
        if not self._shield_takes_it(ref, blow, damage, check):
            self.land(ref, blow, damage, check, critical)

    def _bonus(self, ref: Referee, blow: Blow) -> Modifier:
        actor, plus = blow.plan.actor, combat.edge(ref, blow)
        plus["fighting ability"] = fighting_ability(ref, actor)
        plus |= {"surprise": 2 * blow.unawares, "darkness": BLIND_PENALTY * blow.plan.blind}
        if blow.missile and isinstance(actor, Character):
            plus["Dexterity"] = missile_bonus(actor.abilities.dexterity)
            plus["a Hobb's eye"] = actor.level if actor.sheet.people == "hobb" else 0
        return plus

    def _damage(self, ref: Referee, blow: Blow) -> int:
        actor, name = blow.plan.actor, ref.name(blow.plan.actor).name
        if not blow.plan.gear:
            dice = (ref.stats(actor).damage or "1d6") if isinstance(actor, Monster) else combat.FISTS
            return max(1, ref.dice.roll(dice, "damage", name).total)
        size = TABLES.weapons[blow.plan.gear].size
        rolls = [ref.dice.roll("1d6", "damage", name).total for _ in range(1 if size == "medium" else 2)]
        magic = blow.plan.weapon.spec.bonus if blow.plan.weapon else 0
        return max(1, (min(rolls) if size == "light" else max(rolls)) + magic)

    def _shield_takes_it(self, ref: Referee, blow: Blow, damage: int, check: Check) -> bool:
        """The player is asked only when it matters: when the blow would take half of what is left."""
        target = blow.target
        shield = worn(ref, target, "shield")
        if not (shield and _is_fighter(target) and target.able and 2 * damage >= target.hp):
            return False
        who, attacker = ref.name(target), ref.name(blow.plan.actor)
        key = "shield-or-die" if damage >= target.hp else "shield"
        if (
            ref.ask(key, target.id, ("yes", "no"), who=who, attacker=attacker, damage=damage, hp=target.hp)
            == "no"
        ):
            return False
        ref.move(shield, NOWHERE)
        ref.emit(ShieldShattered(who, attacker, check=check))
        return True

    def _riposte(self, ref: Referee, defender: Creature, attacker: Creature) -> None:
        blade = worn(ref, defender, "weapon")
        if not (
            blade
            and isinstance(defender, Character)
            and _is_fighter(defender)
            and defender.able
            and attacker.able
        ):
            return
        weapon = TABLES.weapons.get(blade.spec.gear)
        if weapon and defender.sheet.ripostes < weapon.ripostes:
            ref.edit(defender).sheet = replace(defender.sheet, ripostes=defender.sheet.ripostes + 1)
            ref.emit(Riposted(ref.name(defender)))
            self.strike(ref, Blow(Plan(defender, "melee", blade), attacker, [attacker]), riposte=True)


def ready_ripostes(ref: Referee, event: RoundBegan) -> None:
    for member in ref.living():
        if member.sheet.ripostes:
            ref.edit(member).sheet = replace(member.sheet, ripostes=0)
