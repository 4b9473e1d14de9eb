"""The ten-second round: spells, then missiles, then melee in order of DEX."""

from collections.abc import Sequence

from tenfoot.model.adventure import Thing
from tenfoot.model.events.clashing import Backstabbed
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import fights, holdings, monsters, party, tactics
from tenfoot.play.powers import turns
from tenfoot.rules import combat, knacks, natures
from tenfoot.rules.armour import armour_class, worn, worn_armour_class
from tenfoot.rules.combat import BLIND_PENALTY, Beat, Blow, Plan
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme import manoeuvres, volleys
from tenfoot.rulesets.blueholme.characters import number_to_hit
from tenfoot.rulesets.blueholme.figures import TABLES, missile_bonus
from tenfoot.rulesets.blueholme.skills import classes

SECOND_ARROW = 9
AIMING = -2
AT_THEIR_BACKS = 2
BACKSTAB = 4
CHARGING = 2
PARRIED = -2
#: What a set weapon multiplies its damage by, against one who charges.
RECEIVED = 2
BARE_HEAD = 9
PARTIAL_COVER = -2
#: The least defence that gives the party something to stand behind.
BREASTWORK = 2


def dexterity(ref: Referee, creature: Creature) -> int:
    if type(creature) is Character:
        return creature.abilities.dexterity
    assert type(creature) is Monster
    band = ref.state.bands[creature.band]
    if not band.initiative:
        stated = ref.stats(creature).written.get("dexterity")
        rolled = (
            int(stated)
            if stated
            else ref.keyed(f"{band.id}/dexterity").roll("3d6", "initiative", creature.name).total
        )
        ref.edit(band).initiative = rolled
    return band.initiative + knacks.total(ref, creature, "dexterity")


def count(ref: Referee, plan: Plan) -> int:
    """DEX, with the four modifiers."""
    actor = plan.actor
    if type(actor) is Monster:
        weapon = manoeuvres.monsters_weapon(ref, actor)
        unarmed = plan.grappling or "disarmed" in actor.conditions or ref.stats(actor).weapon == "fist"
    else:
        weapon, unarmed = TABLES.weapons.get(gear := plan.gear), not gear
    arms = 2 if unarmed and plan.deed == "melee" else 1 if weapon and weapon.quick else 0
    return dexterity(ref, actor) + arms - (2 if plan.surprised else 0) - (4 if plan.blind else 0)


def range_modifier(short: int, distance: int) -> int:
    return 1 if distance <= short else 0 if distance <= 2 * short else -1


def _short_range(plan: Plan) -> int:
    if weapon := TABLES.weapons.get(plan.gear):
        return weapon.range or weapon.thrown[0]
    return tactics.MONSTER_RANGE // 3


def _armour_against(ref: Referee, blow: Blow) -> int:
    """Without a helmet, armour is no help against what comes from above."""
    attacker, target = blow.plan.actor, blow.target
    armour = armour_class(ref, target)
    if type(target) is not Character or blow.plan.deed == "shoot" or worn(ref, target, "helmet"):
        return armour
    if "fly" in natures.of(ref, attacker) or "overhead" in ref.tags(attacker):
        return armour + BARE_HEAD - worn_armour_class(ref, target)
    return armour


def _has_cover(ref: Referee, blow: Blow) -> bool:
    """It is left behind by those who charge, and is no use once the sides have met."""
    if not blow.distance or ref.encounter.stances.get(blow.target.id) == "charge":
        return False
    if type(blow.target) is Character and holdings.here(ref).defence >= BREASTWORK:
        return True
    wooded = bool(ref.room.hex and ref.room.hex.terrain == "woods")
    return wooded or any(thing.tagged("cover") for thing in ref.in_view(ref.party.room))


def _marksmanship(ref: Referee, blow: Blow) -> dict[str, int]:
    actor = blow.plan.actor
    plus = {
        "range": range_modifier(_short_range(blow.plan), blow.distance),
        "cover": PARTIAL_COVER * _has_cover(ref, blow),
    }
    if type(actor) is Character:
        plus["aiming"] = AIMING * volleys.is_aimed(blow)
        plus["Dexterity"] = missile_bonus(actor.abilities.dexterity)
        plus["a halfling's eye"] = int(actor.sheet.species == "halfling")
    return plus


class Combat(combat.Combat):
    declares_powers = True
    hit_die = 8
    even_match = 0.8
    manoeuvres = manoeuvres.MANOEUVRES
    drills = {"shield": "cover", "cover": "cover", "protect": "cover"}

    def hands(self, ref: Referee, member: Creature, weapon: Thing) -> int:
        """To a halfling, each weapon is a size heavier."""
        figures = TABLES.weapons[weapon.gear]
        small = type(member) is Character and member.sheet.species == "halfling"
        return 2 if small and figures.size != "light" else figures.hands

    def declare(self, ref: Referee, plans: list[Plan]) -> list[Plan]:
        return manoeuvres.declare(ref, turns.declare(ref, plans))

    def meet(self, ref: Referee, plans: list[Plan]) -> set[str]:
        return manoeuvres.receive(ref, plans)

    def direct(self, ref: Referee, blow: Blow) -> Blow:
        return volleys.direct(ref, blow)

    def harry(self, ref: Referee, runners: Sequence[Monster]) -> None:
        for member in party.front_rank(ref):
            foes = [foe for foe in runners if foe.able]
            blade = foes and tactics.best_weapon(ref, member, foes[0])
            hindered = {"blind", "stunned"} & set(member.conditions) or member.id in ref.encounter.holds
            if blade and member.standing in (None, "melee", "shoot", "throw") and not hindered:
                fights.strike(ref, Plan(member, "melee", blade, engaged=True), foes, parting=True)

    def as_some_fall_back(self, ref: Referee, members: Sequence[Character]) -> None:
        """One foe has its round's blows at each of them, then and there."""
        foes = [foe for foe in fights.free_to_strike(ref) if not ref.timer("busy", foe.id)]
        for member, foe in zip(tactics.visible(members), foes, strict=False):
            ref.set_timer("busy", foe.id, 1)
            for _ in range(self.attacks(ref, foe)):
                fights.strike(ref, Plan(foe, "melee", engaged=True), [member] * member.able, parting=True)

    def as_party_flees(self, ref: Referee) -> None:
        """Movement is the last phase, so the missiles come first."""
        for foe in monsters.threats(ref):
            plan = tactics.monster_plan(ref, foe, False)
            if plan.deed == "shoot" and "stunned" not in foe.conditions and not ref.encounter.chase:
                fights.strike(ref, plan, tactics.visible(ref.able()))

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
        sides: dict[int, tuple[Beat, Beat]] = {}
        for number, plan in counted:
            if number not in sides:
                sides[number] = [], []
            sides[number][type(plan.actor) is Character].append(plan)
        for _, (theirs, ours) in sorted(sides.items(), reverse=True):
            if lead := combat.roll_for_lead(ref) if ours and theirs else 1:
                beats += [[plan] for plan in (ours + theirs if lead > 0 else theirs + ours)]
            else:
                beats.append(ours + theirs)
        return beats

    def strike(self, ref: Referee, blow: Blow) -> None:
        plan, actor = blow.plan, blow.plan.actor
        plus, times = combat.edge(ref, blow), 1
        if plan.blind:
            plus["darkness"] = BLIND_PENALTY
        if blow.parting:
            plus["a turned back"] = AT_THEIR_BACKS
        if plan.manoeuvre == "charge":
            plus["a charge"] = CHARGING
        if plan.deed == "shoot":
            plus |= _marksmanship(ref, blow)
        else:
            stance = ref.encounter.stances.get(blow.target.id)
            if stance == "parry":
                plus["a parry"] = PARRIED
            if stance == "charge" and plan.manoeuvre == "set-spear":
                times = RECEIVED
            if blow.unawares and type(actor) is Character and "thief" in classes(actor):
                ref.emit(Backstabbed(ref.name(actor)))
                plus["a backstab"], times = BACKSTAB, 2 if actor.level <= 4 else 3
        needed, name = number_to_hit(ref, actor) - _armour_against(ref, blow), ref.name(actor).name
        bonus, parts = (plus.total, plus.parts) if plus else (0, ())
        check = ref.dice.against("d20", needed, "attack", name, bonus=bonus, parts=parts)
        self.land(ref, blow, times * self._damage(ref, plan, name) if check.passed else 0, check)

    def _damage(self, ref: Referee, plan: Plan, name: str) -> int:
        actor, dice, bonus = plan.actor, "1d6", 0
        if type(actor) is Monster:
            dice = natures.damage(ref, actor, plan.deed == "shoot")
        elif type(actor) is Character:
            extra = TABLES.callings[actor.calling].damage
            dice, bonus = dice if plan.gear else combat.FISTS, extra[actor.level - 1] if extra else 0
            # A magic sword is only the surer. Any other weapon also bites the deeper.
            bonus += plan.weapon.spec.bonus if plan.weapon and "sword" not in plan.gear else 0
        return max(1, ref.dice.roll(dice, "damage", name, bonus=bonus).total)
