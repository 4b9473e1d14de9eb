"""What each combatant sets out to do in a round: as ordered, or as good sense suggests."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.model.keeping import until_member_changes
from tenfoot.model.state import Character, Creature, Monster, Order
from tenfoot.model.world import Item
from tenfoot.play import curses, grappling, light, manoeuvres, monsters, party
from tenfoot.play.magic import allies, enchantments
from tenfoot.rules.armour import harness, worn
from tenfoot.rules.combat import Plan, known_useless, shrugs_off
from tenfoot.rules.manoeuvres import tally
from tenfoot.rules.referee import Referee

#: How many foes one member of the front rank can keep from those behind.
HELD_OFF = 2
#: How far a monster can shoot, in feet.
MONSTER_RANGE = 150


class _Arms(Struct, frozen=True):
    """The weapons that a member can use in melee and for shooting, each with the one in hand first."""

    blades: list[Item]
    bows: list[Item]
    #: The weapon whose will they are doing.
    master: Item | None


@until_member_changes
def _arms(ref: Referee, member: Character) -> _Arms:
    rules, holding = ref.rules, ref.holdings[member.id]
    table, blades, bows = rules.catalogue.weapons, [], []
    arms = [item for item in holding.contents if item.spec.gear in table and "equipped" not in item.states]
    arms[:0] = [item for item in holding.equipped if item.spec.gear in table]
    for item in () if "disarmed" in member.conditions else arms:
        if not rules.characters.may_use(member, item.spec):
            continue
        if table[item.spec.gear].range:
            bows.append(item)
        elif rules.combat.hands(ref, member, item.spec) == 1 or not worn(ref, member, "shield"):
            blades.append(item)
    return _Arms(blades, bows, curses.master_of(ref, member))


def _weapons(ref: Referee, member: Character, missile: bool) -> list[Item]:
    """Those that the member can use now, the one in hand first."""
    arms = _arms(ref, member)
    if not missile:
        return arms.blades
    fit = [item for item in arms.bows if ammunition(ref, item)]
    return sorted(fit, key=lambda item: unloaded(ref, item) > 0) if ref.encounter.tallies else fit


def usable(ref: Referee, member: Character) -> list[Item]:
    return _weapons(ref, member, False) + _weapons(ref, member, True)


def has_means(ref: Referee, member: Character, manoeuvre: str) -> bool:
    return bool(manoeuvres.first_suited(ref, member, manoeuvre, usable(ref, member)))


def unloaded(ref: Referee, weapon: Item) -> int:
    """The rounds that must be spent on it before it can shoot again."""
    return tally(ref, "unloaded", weapon.id)


def ammunition(ref: Referee, weapon: Item) -> Item | bool:
    """The stack that a weapon shoots from; True where the game does not count it; False if none is left."""
    figures = ref.rules.catalogue.weapons[weapon.spec.gear]
    if not (figures.ammunition and ref.rules.combat.counts_ammunition):
        return True
    return ref.party_has(figures.ammunition) or _silver_shot(ref, weapon) or False


def _silver_shot(ref: Referee, weapon: Item) -> Item | None:
    return ref.party_has(f"silver {ref.rules.catalogue.weapons[weapon.spec.gear].ammunition}")


def with_shot(ref: Referee, plan: Plan, foe: Creature | None) -> Plan:
    """Silver is kept for what nothing else will harm."""
    assert plan.weapon
    supply = ammunition(ref, plan.weapon)
    plain = replace(plan, shot=supply if isinstance(supply, Item) else None)
    silver = replace(plan, shot=_silver_shot(ref, plan.weapon))
    return silver if foe and shrugs_off(ref, plain, foe) and not shrugs_off(ref, silver, foe) else plain


def missile_weapon(ref: Referee, member: Character) -> Item | None:
    for item in _weapons(ref, member, True):
        if 3 * ref.rules.catalogue.weapons[item.spec.gear].range >= ref.encounter.distance:
            return item
    return None


def best_weapon(ref: Referee, member: Character, foe: Creature | None) -> Item | None:
    """For melee: the one in hand, unless only another can harm this foe."""
    blades = _arms(ref, member).blades
    if len(blades) == 1:
        return blades[0]
    biting = (blade for blade in blades if not (foe and shrugs_off(ref, Plan(member, "melee", blade), foe)))
    return next(biting, blades[0] if blades else None)


def is_throwable(item: Item) -> bool:
    return item.tagged("throwable") or item.spec.gear == "flask of oil"


def strikes_from_behind(ref: Referee, member: Character) -> bool:
    return bool(_weapons(ref, member, True)) or _reaches(ref, best_weapon(ref, member, None))


def _reaches(ref: Referee, blade: Item | None) -> bool:
    return blade is not None and ref.rules.catalogue.weapons[blade.spec.gear].reach


def needs_both_hands(ref: Referee, plan: Plan) -> bool:
    """Whether there is no hand left for a light."""
    if not (plan.weapon and plan.gear) or plan.thrown:
        return False
    shielded = plan.deed == "melee" and worn(ref, plan.actor, "shield")
    return bool(shielded) or ref.rules.combat.hands(ref, plan.actor, plan.weapon.spec) == 2


def toe_to_toe(ref: Referee, creature: Creature) -> bool:
    return ref.encounter.distance == 0 and (type(creature) is not Character or party.in_front(ref, creature))


def engaged(ref: Referee, member: Character) -> bool:
    """Whether the member is in melee as the round begins."""
    return ref.encounter.fighting and toe_to_toe(ref, member)


def hand_to_hand(ref: Referee, plan: Plan) -> Plan:
    """What becomes of a plan to shoot when the enemy arrives first."""
    member = ref.state.characters.get(plan.actor.id)
    blade = best_weapon(ref, member, next(iter(monsters.threats(ref)), None)) if member else None
    return replace(plan, deed="melee", weapon=blade, thrown=False, manoeuvre="", shot=None)


def exposed(ref: Referee, plans: list[Plan]) -> list[Creature]:
    """Whom the monsters can reach: the front rank, any who step up to it, and all if it is outflanked."""
    near = able = ref.able()
    front = party.front_of(able)
    if len(front) < len(able) and len(monsters.threats(ref)) <= HELD_OFF * len(front):
        stepped = {plan.actor.id for plan in plans if plan.deed == "melee" and not _reaches(ref, plan.weapon)}
        stepped.update(ref.encounter.holds)
        near = [member for member in able if member.front or member.id in stepped]
    return visible([*near, *allies.present(ref)]) or visible(able)


def visible(creatures: Sequence[Creature]) -> list[Creature]:
    return [one for one in creatures if "invisible" not in one.conditions]


def target(ref: Referee, plan: Plan, in_reach: Sequence[Creature]) -> Creature:
    if type(plan.actor) is Monster:
        return ref.dice.pick(_prey(ref, plan.actor, in_reach), "target", ref.name(plan.actor).name)
    if len(in_reach) == 1:
        return in_reach[0]
    for foe in in_reach if plan.target else ():
        if foe.id == plan.target:
            return foe
    # The party cannot see hit points, but it can see who is hurt.
    ranked = [foe for foe in in_reach if foe.hp != foe.max_hp]
    ranked += in_reach
    for foe in ranked if ref.powers or plan.thrown else ():
        if not shrugs_off(ref, plan, foe):
            return foe
    return ranked[0]


def _prey(ref: Referee, foe: Monster, in_reach: Sequence[Creature]) -> Sequence[Creature]:
    """Animals go for blood, and those who think pick on whoever has no metal to hide in."""
    if len(in_reach) == 1 or (wits := monsters.wits(ref, foe.kind)) == "mindless":
        return in_reach
    if wits == "animal":
        liked = [one for one in in_reach if one.hp < one.max_hp]
    else:
        liked = [one for one in in_reach if not harness(ref, one.id).metal]
    # A preference doubles someone's share of the blows.
    return (*in_reach, *liked) if len(liked) < len(in_reach) else in_reach


def carries_to(ref: Referee, member: Character, missile: Item) -> bool:
    """Whether a throw would reach the enemy."""
    return ref.encounter.distance <= max(ref.rules.combat.throwing_ranges(ref, member, missile), default=-1)


def _to_throw(ref: Referee, member: Character, chosen: Item | None) -> Item | None:
    if chosen:
        return chosen if carries_to(ref, member, chosen) else None
    blades = [
        one for one in _weapons(ref, member, False) if is_throwable(one) and carries_to(ref, member, one)
    ]
    return blades[-1] if blades and not engaged(ref, member) else None


def _manoeuvre(ref: Referee, member: Character, order: Order | None, foe: Monster) -> Plan | None:
    name = order.manoeuvre if order else manoeuvres.drilled(ref, member)
    if not name:
        return None
    manoeuvre = ref.rules.combat.manoeuvres[name]
    arms = sorted(usable(ref, member), key=lambda item: not (order and item.id == order.weapon))
    weapon = manoeuvres.first_suited(ref, member, name, arms)
    if not weapon or unloaded(ref, weapon) or manoeuvre.hindrance(ref, member, foe):
        return None
    placed = manoeuvre.deed != "melee" or _reaches(ref, weapon) or party.in_front(ref, member)
    if not (order or (placed and manoeuvre.apt(ref, member, foe))):
        return None
    return Plan(member, manoeuvre.deed, weapon, manoeuvre=name, still=manoeuvre.still)


def _lies_low(member: Character) -> bool:
    """Someone in the rear who cannot be seen does not give that up unless told to."""
    return "invisible" in member.conditions and not (member.front or member.standing)


def _intent(ref: Referee, member: Character, order: Order | None, foe: Monster | None) -> Plan | None:
    arms = _arms(ref, member)
    if arms.master:
        return Plan(member, "melee", arms.master)
    deed = order.deed if order else member.standing
    if deed == "hold" or ref.timer("fumble", member.id):
        return None
    if held_foe := ref.encounter.holds.get(member.id):
        knife = grappling.knife(ref, member, order)
        return Plan(member, "melee", knife, held_foe) if knife else None
    told = order or deed or member.drills
    if not (told or arms.bows or arms.blades[1:] or member.conditions or ref.state.enchantments):
        # Most rounds, most members have one weapon and nothing else on their minds.
        blade = arms.blades[0] if arms.blades else None
        return Plan(member, "melee", blade) if party.in_front(ref, member) or _reaches(ref, blade) else None
    if not order and (enchantments.is_focused(ref, member) or _lies_low(member)):
        return None
    if deed == "cast":
        return Plan(member, "cast")
    if foe and (order or member.drills) and (plan := _manoeuvre(ref, member, order, foe)):
        return plan
    if deed in ("punch", "grapple"):
        return Plan(member, "melee", grappling=deed == "grapple")
    chosen = ref.find(order.weapon) if order else None
    held = chosen and (ref.bearer(chosen) if deed == "throw" else chosen.place == member.id)
    if not held or "disarmed" in member.conditions:
        chosen = None
    if deed == "throw" and (missile := _to_throw(ref, member, chosen)):
        return Plan(member, "shoot", missile, thrown=True)
    bow, blade = missile_weapon(ref, member), best_weapon(ref, member, foe)
    if bow and not order and type(foe) is Monster and known_useless(ref, Plan(member, "shoot", bow), foe):
        bow = None
    # An ambush at arm's length can open with a shot, but only by order.
    too_close = engaged if deed == "shoot" else toe_to_toe
    if bow and not too_close(ref, member) and deed != "melee":
        bow = chosen if chosen and deed == "shoot" else bow
        return Plan(member, "reload" if unloaded(ref, bow) else "shoot", bow)
    if deed == "melee" and chosen:
        blade = chosen
    willing = order or deed == "melee" or _reaches(ref, blade) or party.in_front(ref, member)
    return Plan(member, "melee", blade) if willing else None


def monster_plan(ref: Referee, foe: Monster, surprised: bool) -> Plan:
    distance, pinned = ref.encounter.distance, foe.id in ref.encounter.holds.values()
    blind = "blind" in foe.conditions
    can_shoot = "shoots" in ref.stats(foe).written and not (blind or "disarmed" in foe.conditions)
    if can_shoot and 0 < distance <= MONSTER_RANGE:
        return Plan(foe, "shoot", surprised=surprised)
    return Plan(foe, "melee", engaged=distance == 0, surprised=surprised, blind=blind, grappling=pinned)


def are_coming(ref: Referee) -> bool:
    """Whether any of the monsters will close this round."""
    ready = not (ref.encounter.free_round and ref.encounter.surprised == "foes")
    foes = [foe for foe in monsters.threats(ref) if ref.stats(foe).move]
    return ready and any(monster_plan(ref, foe, False).deed == "melee" for foe in foes)


def plans(ref: Referee, focus: str, busy: str) -> list[Plan]:
    """Everyone's plan. `focus` is the target of those with no orders; `busy` has used this round already."""
    encounter, foes = ref.encounter, monsters.threats(ref)
    caught = encounter.surprised if encounter.round <= 1 else ""
    made = []
    if not (encounter.free_round and caught == "party"):
        made = _party_plans(ref, focus, busy, foes[0] if foes else None, caught == "party")
    if not (encounter.free_round and caught == "foes"):
        made += [monster_plan(ref, foe, caught == "foes") for foe in foes]
    return [plan for plan in made if "stunned" not in plan.actor.conditions]


def _party_plans(ref: Referee, focus: str, busy: str, nearest: Monster | None, caught: bool) -> list[Plan]:
    orders, dark, made, waiting = ref.encounter.orders, not light.is_lit(ref), [], False
    for member in ref.able():
        order = orders.get(member.id)
        aim = order.target if order and (order.target or order.spell) else focus
        foe = ref.state.monsters.get(aim, nearest)
        if member.id == busy or not (plan := _intent(ref, member, order, foe)):
            continue
        if plan.deed == "shoot" and not plan.thrown:
            plan = with_shot(ref, plan, foe)
        blind = (dark or "blind" in member.conditions) and not light.has_dark_sight(ref, member)
        if aim or order or caught or blind:
            spell = order.spell if order else ""
            plan = replace(plan, target=plan.target or aim, spell=spell, surprised=caught, blind=blind)
        made.append(replace(plan, engaged=True) if engaged(ref, member) else plan)
        waiting |= plan.still
    # The line waits with those who have cause to.
    return [one if one.actor.id in orders else replace(one, still=True) for one in made] if waiting else made
