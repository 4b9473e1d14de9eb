"""The techniques that follow on a blow, or on what the enemy does."""

from collections.abc import Sequence
from typing import Literal

from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import conditions, fights, monsters, tactics
from tenfoot.play.magic.spellwork import is_armed
from tenfoot.rules.combat import Blow, Plan
from tenfoot.rules.manoeuvres import set_tally
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom import arms

BOUNCES_ON = 4
#: The feet that each point throws a foe, and how far it must go to lose a round in coming back.
YARD = 3
OUT_OF_REACH = 5


class FollowedUp(Event, frozen=True):
    """A technique gives a blow, which is then told by itself."""

    announces = True
    who: Noun
    how: Literal["cleave", "bounce", "spear", "parting-shot"]


class Outfought(Event, frozen=True):
    """What a technique did to a foe, or failed to."""

    who: Noun
    target: Noun
    how: Literal[
        "stunned", "unstunned", "dented", "flung", "rocked", "unmoved",
        "tripped", "untripped", "stripped", "unstripped"
    ]  # fmt: skip
    amount: int = 0
    thing: Noun | None = None


def after_a_hit(ref: Referee, blow: Blow, rolled: int, dealt: int) -> None:
    """`rolled` is the damage before any doubling."""
    plan, target = blow.plan, blow.target
    others = [foe for foe in blow.in_reach if foe is not target and foe.able]
    match arms.technique(plan.actor, plan.weapon):
        case "cleave" if not target.alive and others and plan.actor.able and not blow.parting:
            ref.emit(FollowedUp(ref.name(plan.actor), "cleave"))
            fights.strike(ref, plan, others)
        case "bounce" if plan.thrown and dealt >= BOUNCES_ON and others:
            ref.emit(FollowedUp(ref.name(plan.actor), "bounce"))
            fights.strike(ref, plan, others)
        case "dent" if target.alive and arms.armour_of(ref, target) < arms.BATTERED:
            arms.worsen(ref, target, arms.DENTS)
            ref.emit(Outfought(ref.name(plan.actor), ref.name(target), "dented"))
        case "fling" if target.able and type(target) is Monster:
            _fling(ref, plan.actor, target, YARD * (rolled - ref.stats(target).hit_dice.whole))


def _fling(ref: Referee, who: Creature, foe: Monster, feet: int) -> None:
    if feet < 1:
        return
    check = ref.rules.saves.roll(ref, foe, "paralysis")
    how: Literal["unmoved", "flung", "rocked"] = (
        "unmoved" if check.passed else "flung" if feet >= OUT_OF_REACH else "rocked"
    )
    ref.emit(Outfought(ref.name(who), ref.name(foe), how, feet, check=check))
    if how == "flung":
        set_tally(ref, "flung", foe.id, 1)


def stun(ref: Referee, who: Creature, foe: Creature) -> None:
    check = ref.rules.saves.roll(ref, foe, "paralysis")
    ref.emit(Outfought(ref.name(who), ref.name(foe), "unstunned" if check.passed else "stunned", check=check))
    if not check.passed:
        set_tally(ref, "stunned", foe.id, 1)


def tear_away(ref: Referee, foe: Monster, shield: bool) -> Noun:
    """Takes the weapon, or the shield if that is wanted or is all there is. It falls to the floor."""
    shield = arms.has_shield(ref, foe) and (shield or not is_armed(ref, foe))
    name = "shield" if shield else ref.stats(foe).weapon or "weapon"
    if shield:
        arms.worsen(ref, foe, arms.STRIPPED)
    else:
        conditions.add(ref, foe, "disarmed")
    own = next((item for item in ref.contents(foe.id) if item.tagged("shield" if shield else "weapon")), None)
    if own:
        own.set("hidden", False)
        ref.move(own, ref.party.room)
    elif name in ref.rules.catalogue.gear:
        ref.make(name, ref.party.room)
    return noun(own.spec.name if own else name)


def receive(ref: Referee, plans: list[Plan]) -> set[str]:
    """Held spears strike at those who come on."""
    coming = [plan.actor for plan in plans if not plan.ours and plan.deed == "melee"]
    struck = set()
    for plan in plans:
        if plan.manoeuvre == "set-spear" and (foes := [foe for foe in coming if foe.able]):
            ref.emit(FollowedUp(ref.name(plan.actor), "spear"))
            fights.strike(ref, plan, foes)
            struck.add(plan.actor.id)
    return struck


def trippers(ref: Referee, runners: Sequence[Monster]) -> list[tuple[Character, Monster]]:
    """Each staff in the melee has a chance at as many as its wielder could hold off."""
    near = [one for one in ref.able() if tactics.toe_to_toe(ref, one) or one.id in ref.encounter.wielding]
    staves = [one for one in near if arms.wielded(ref, one) == "trip"]
    return list(zip(staves * tactics.HELD_OFF, runners, strict=False))


def shoot_in_leaving(ref: Referee) -> None:
    for member in ref.able():
        bow = tactics.missile_weapon(ref, member)
        free = member.standing != "hold" and not tactics.engaged(ref, member)
        if free and arms.technique(member, bow) == "skirmish" and monsters.threats(ref):
            ref.emit(FollowedUp(ref.name(member), "parting-shot"))
            fights.shoot(ref, Plan(member, "shoot", bow))
