"""Target 20, with criticals, helmets, techniques and the shield that can be given up."""

from collections.abc import Sequence

from tenfoot.dice import Check, Modifier
from tenfoot.model.events import Event, Noise
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import fights, wandering
from tenfoot.play.manoeuvres import neighbours
from tenfoot.rules import combat, natures
from tenfoot.rules.armour import armour_class, worn
from tenfoot.rules.combat import BLIND_PENALTY, Beat, Blow, Plan
from tenfoot.rules.manoeuvres import in_hand, set_tally, tally
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom import arms, manoeuvres, shields, techniques
from tenfoot.rulesets.venom.characters import fighting_ability
from tenfoot.rulesets.venom.figures import TABLES, missile_bonus
from tenfoot.rulesets.venom.manoeuvres import Poised
from tenfoot.rulesets.venom.techniques import Outfought

TARGET = 20
RIPOSTE_BELOW = 7
STRIP_COSTS = 3
#: What is added to attacks on the stunned, on those beside a polearm, and on one with a two-handed axe.
STUNNED = 2
GUARDED = -2
WIDE_OPEN = 1
EXPLODES_ON = 6
#: Those whose blows do a dwarf only half damage.
CLUMSY = ("ogre", "giant")
#: Only loaded dice get this far.
_MOST_EXPLOSIONS = 20
#: As the sheet names them.
TECHNIQUES = {
    "strip": "STRIP", "stun": "STUN", "aim": "AIM", "skirmish": "SKIRMISH", "set": "HOLD SPEAR",
    "grapple": "stabs in a grapple", "round-shields": "ignores shields", "cleave": "cleaves",
    "bounce": "bounces", "pierce": "ignores armour", "guard": "guards neighbours", "shear": "shears armour",
    "dent": "dents armour", "trip": "catches runners", "riposte": "ripostes", "grenade": "slings oil",
    "explode": "sixes roll again", "fling": "knocks back",
}  # fmt: skip


class Initiative(Event, frozen=True):
    how: str


class HelmetRang(Event, frozen=True):
    who: Noun


class Riposted(Event, frozen=True):
    #: The blow that follows is told by itself.
    announces = True
    who: Noun


class Boomed(Event, frozen=True):
    who: Noun


class Combat(combat.Combat):
    round_seconds = 60
    manoeuvres = manoeuvres.MANOEUVRES
    drills = {"sacrifice": "sacrifice", "keep": "sacrifice", "ask": "sacrifice"}

    def figures(self, ref: Referee, member: Character) -> dict[str, str]:
        known = {
            item.spec.gear: TECHNIQUES[technique]
            for item in ref.contents(member.id)
            if (technique := arms.technique(member, item))
        }
        return {"Techniques": ", ".join(f"{name} ({gear})" for gear, name in known.items())} if known else {}

    def throwing_ranges(self, ref: Referee, member: Creature, missile: Item) -> tuple[int, ...]:
        slung = any(arms.technique(member, item) == "grenade" for item in ref.contents(member.id))
        if slung and not missile.tagged("weapon"):
            return tuple(band * TABLES.weapons["sling"].range for band in (1, 2, 3))
        return super().throwing_ranges(ref, member, missile)

    def in_a_hold(self, ref: Referee, member: Character, weapon: Item) -> bool:
        return arms.technique(member, weapon) == "grapple"

    def shoots_on_the_move(self, ref: Referee, plan: Plan) -> bool:
        return arms.technique(plan.actor, plan.weapon) == "skirmish"

    def declare(self, ref: Referee, plans: list[Plan]) -> list[Plan]:
        manoeuvres.declare(ref, plans)
        return plans

    def meet(self, ref: Referee, plans: list[Plan]) -> set[str]:
        return techniques.receive(ref, plans)

    def prepare(self, ref: Referee, plan: Plan) -> None:
        manoeuvres.take_aim(ref, plan)

    def loses_turn(self, ref: Referee, creature: Creature) -> bool:
        stunned, flung = tally(ref, "stunned", creature.id), tally(ref, "flung", creature.id)
        if stunned or flung:
            set_tally(ref, "stunned", creature.id, 0)
            set_tally(ref, "flung", creature.id, 0)
            ref.emit(Poised(ref.name(creature), "dazed" if stunned else "returning"))
        return bool(stunned or flung)

    def harry(self, ref: Referee, runners: Sequence[Monster]) -> None:
        for member, foe in techniques.trippers(ref, runners):
            check, who, target = ref.rules.saves.roll(ref, foe, "breath"), ref.name(member), ref.name(foe)
            ref.emit(Outfought(who, target, "untripped" if check.passed else "tripped", check=check))
            if not check.passed:
                blow = Blow(Plan(member, "melee", in_hand(ref, member)), foe, [foe], parting=True)
                self.land(ref, blow, self._damage(ref, blow), None)

    def as_party_flees(self, ref: Referee) -> None:
        techniques.shoot_in_leaving(ref)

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

    def strike(self, ref: Referee, blow: Blow) -> None:
        plan = blow.plan
        check, hit = self._roll(ref, blow)
        set_tally(ref, "aim", plan.actor.id, 0)
        loud = blow.missile and bool(plan.gear) and TABLES.weapons[plan.gear].loud
        if loud:
            ref.emit(Boomed(ref.name(plan.actor)))
        if not hit:
            self.land(ref, blow, 0, check)
            self._riposte(ref, blow, check)
        elif plan.manoeuvre == "stun" and not combat.shrugs_off(ref, plan, blow.target):
            techniques.stun(ref, plan.actor, blow.target)
        else:
            self._hit(ref, blow, check)
        if loud:
            ref.emit(Noise(loud=False))
            wandering.on_din(ref)

    def _roll(self, ref: Referee, blow: Blow) -> tuple[Check, bool]:
        plus = self.bonus(ref, blow)
        armour = arms.armour_against(ref, blow.target, arms.technique(blow.plan.actor, blow.plan.weapon))
        name, parts = ref.name(blow.plan.actor).name, (*plus.parts, ("the target's AC", armour))
        check = ref.dice.against("d20", TARGET, "attack", name, bonus=plus.total + armour, parts=parts)
        return check, check.passed or check.rolled == 20

    def _hit(self, ref: Referee, blow: Blow, check: Check) -> None:
        target, rolled, critical = blow.target, self._damage(ref, blow), check.rolled == 20
        if critical and worn(ref, target, "helmet"):
            ref.emit(HelmetRang(ref.name(target)))
            critical = False
        damage = rolled * (1 + critical)
        if shields.takes_it(ref, blow, self.dealt(ref, blow, damage), check):
            return
        set_tally(ref, "aim", target.id, 0)
        wanted = blow.plan.manoeuvre in ("strip", "unshield") and arms.can_be_stripped(ref, target)
        stripping = wanted and damage >= STRIP_COSTS
        if damage := damage - STRIP_COSTS * stripping:
            self.land(ref, blow, damage, check, critical)
        if stripping and target.able and type(target) is Monster:
            self._strip(ref, blow, target)
        elif not combat.shrugs_off(ref, blow.plan, target):
            techniques.after_a_hit(ref, blow, rolled, self.dealt(ref, blow, damage))

    def _strip(self, ref: Referee, blow: Blow, foe: Monster) -> None:
        check, hit = self._roll(ref, blow)
        thing = techniques.tear_away(ref, foe, blow.plan.manoeuvre == "unshield") if hit else None
        who, target = ref.name(blow.plan.actor), ref.name(foe)
        ref.emit(Outfought(who, target, "stripped" if hit else "unstripped", thing=thing, check=check))

    def bonus(self, ref: Referee, blow: Blow) -> Modifier:
        actor, target, plus = blow.plan.actor, blow.target, combat.edge(ref, blow)
        plus["fighting ability"] = fighting_ability(ref, actor)
        plus |= {"surprise": 2 * blow.unawares, "darkness": BLIND_PENALTY * blow.plan.blind}
        plus["a stunned target"] = STUNNED * tally(ref, "stunned", target.id)
        if type(target) is Character:
            guarded = any(arms.wielded(ref, one) == "guard" for one in neighbours(ref, target))
            plus["a polearm's guard"] = GUARDED * (guarded and not blow.missile)
            plus["an open guard"] = WIDE_OPEN * (arms.wielded(ref, target) == "explode")
        if blow.missile and type(actor) is Character:
            plus["Dexterity"] = missile_bonus(actor.abilities.dexterity)
            plus["a Hobb's eye"] = actor.level if actor.sheet.people == "hobb" else 0
            plus["aiming"] = tally(ref, "aim", actor.id) * (arms.technique(actor, blow.plan.weapon) == "aim")
        return plus

    def _damage(self, ref: Referee, blow: Blow) -> int:
        actor, name = blow.plan.actor, ref.name(blow.plan.actor).name
        if not blow.plan.gear:
            dice = natures.damage(ref, actor, blow.missile) if type(actor) is Monster else combat.FISTS
            return max(1, ref.dice.roll(dice, "damage", name).total)
        size = TABLES.weapons[blow.plan.gear].size
        rolls = [ref.dice.roll("1d6", "damage", name).total for _ in range(1 if size == "medium" else 2)]
        kept = [min(rolls) if size == "light" else max(rolls)]
        explodes = arms.technique(actor, blow.plan.weapon) == "explode"
        while explodes and kept[-1] == EXPLODES_ON and len(kept) < _MOST_EXPLOSIONS:
            kept.append(ref.dice.roll("1d6", "damage", name).total)
        return max(1, sum(kept) + (blow.plan.weapon.spec.bonus if blow.plan.weapon else 0))

    def dealt(self, ref: Referee, blow: Blow, rolled: int) -> int:
        damage, foe, target = super().dealt(ref, blow, rolled), blow.plan.actor, blow.target
        dwarf = type(target) is Character and target.sheet.people == "dwarf"
        if dwarf and type(foe) is Monster and natures.is_a(ref.kind(foe.kind), *CLUMSY):
            return (damage + 1) // 2
        return damage

    def _riposte(self, ref: Referee, blow: Blow, check: Check) -> None:
        """Only a member can riposte, so there is none to a riposte."""
        defender, attacker, blade = blow.target, blow.plan.actor, in_hand(ref, blow.target)
        if blow.missile or blow.parting or blow.unawares or not (blade and attacker.able):
            return
        if {"gripped", "stunned"} & set(defender.conditions):
            return
        score, made = check.total - armour_class(ref, defender), tally(ref, "ripostes", defender.id)
        versed = arms.wielded(ref, defender) == "riposte" and made < TABLES.weapons[blade.spec.gear].ripostes
        if versed and score < RIPOSTE_BELOW:
            set_tally(ref, "ripostes", defender.id, made + 1)
            ref.emit(Riposted(ref.name(defender)))
            fights.strike(ref, Plan(defender, "melee", blade), [attacker])
