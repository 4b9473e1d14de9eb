"""What each combatant sets out to do in a round: as ordered, or as good sense suggests."""

from dataclasses import replace

from tenfoot.model.state import Character, Creature, Order
from tenfoot.model.world import Item
from tenfoot.play import light, monsters, party
from tenfoot.rules.combat import Deed, Plan
from tenfoot.rules.referee import Referee

#: How many foes one member of the front rank can keep from those behind.
HELD_OFF = 2


def _weapons(ref: Referee, member: Character, missile: bool) -> list[Item]:
    """Those that the member can use, the one in hand first."""
    table = ref.rules.catalogue.weapons
    shielded = any(item.tagged("shield") for item in ref.equipped(member))
    usable = [
        item
        for item in ref.contents(member.id)
        if (weapon := table.get(item.spec.gear))
        and bool(weapon.range) == missile
        and ref.rules.characters.may_use(member, item.spec)
        and (missile or weapon.hands == 1 or not shielded)
        and (not weapon.ammunition or ammunition(ref, item))
    ]
    return sorted(usable, key=lambda item: not item.is_("equipped"))


def ammunition(ref: Referee, weapon: Item) -> Item | bool:
    """The stack that a weapon shoots from; True where the game does not count it; False if none is left."""
    figures = ref.rules.catalogue.weapons[weapon.spec.gear]
    if not (figures.ammunition and ref.rules.combat.counts_ammunition):
        return True
    return ref.party_has(figures.ammunition) or False


def missile_weapon(ref: Referee, member: Character) -> Item | None:
    table = ref.rules.catalogue.weapons
    in_range = (
        item
        for item in _weapons(ref, member, True)
        if 3 * table[item.spec.gear].range >= ref.encounter.distance
    )
    return next(in_range, None)


def toe_to_toe(ref: Referee, member: Creature) -> bool:
    return ref.encounter.distance == 0 and member in party.front_rank(ref)


def engaged(ref: Referee, member: Character) -> bool:
    """Whether the member is in melee as the round begins."""
    return ref.encounter.fighting and toe_to_toe(ref, member)


def hand_to_hand(ref: Referee, plan: Plan) -> Plan:
    """What becomes of a plan to shoot when the enemy arrives first."""
    blades = _weapons(ref, ref.state.characters[plan.actor.id], False)
    return replace(plan, deed="melee", weapon=next(iter(blades), None))


def exposed(ref: Referee, plans: list[Plan]) -> list[Creature]:
    """Whom the monsters can reach: the front rank, any who step up to it, and all if it is outflanked."""
    front = party.front_rank(ref)
    if len(monsters.threats(ref)) > HELD_OFF * len(front):
        return list(ref.able())
    table = ref.rules.catalogue.weapons
    stepped = {
        plan.actor.id for plan in plans if plan.deed == "melee" and not (plan.gear and table[plan.gear].reach)
    }
    return [member for member in ref.able() if member in front or member.id in stepped]


def _choose(ref: Referee, member: Character, order: Order | None) -> tuple[Deed, Item | None] | None:
    if order and order.deed in ("hold", "cast"):
        return ("cast", None) if order.deed == "cast" else None
    chosen = ref.find(order.weapon) if order else None
    if chosen and chosen.place != member.id:
        chosen = None
    bow = missile_weapon(ref, member)
    # An ambush at arm's length can open with a shot, but only by order.
    too_close = engaged if order and order.deed == "shoot" else toe_to_toe
    if bow and not too_close(ref, member) and not (order and order.deed == "melee"):
        return ("reload", bow) if ref.timer("reload", member.id) else ("shoot", chosen or bow)
    blade = (
        chosen
        if order and order.deed == "melee" and chosen
        else next(iter(_weapons(ref, member, False)), None)
    )
    reach = blade is not None and ref.rules.catalogue.weapons[blade.spec.gear].reach
    return ("melee", blade) if order or reach or member in party.front_rank(ref) else None


def plans(ref: Referee, focus: str, busy: str) -> list[Plan]:
    """Everyone's plan. `focus` is the target of those with no orders; `busy` has used this round already."""
    encounter = ref.encounter
    caught = encounter.surprised if encounter.round <= 1 else ""
    made = []
    if not (encounter.free_round and caught == "party"):
        blind = not light.can_see(ref)
        for member in ref.able():
            order = encounter.orders.get(member.id)
            if member.id != busy and (choice := _choose(ref, member, order)):
                target, spell = (order.target or focus, order.spell) if order else (focus, "")
                if order and spell:
                    target = order.target
                made.append(
                    Plan(member, *choice, target, spell, engaged(ref, member), caught == "party", blind)
                )
    if not (encounter.free_round and caught == "foes"):
        close = encounter.distance == 0
        made += [
            Plan(foe, "melee", engaged=close, surprised=caught == "foes") for foe in monsters.threats(ref)
        ]
    return made
