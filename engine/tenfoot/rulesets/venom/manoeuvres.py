"""The techniques that are a choice, and the standing order for shields."""

from collections.abc import Callable
from typing import Literal

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Equipped, Event
from tenfoot.model.events.fighting import Instructed
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character, Monster
from tenfoot.model.world import Item
from tenfoot.play import monsters, pace, tactics
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions import commanding, fighting
from tenfoot.rules.combat import Plan
from tenfoot.rules.listening import Reactions
from tenfoot.rules.manoeuvres import Manoeuvre, set_tally, tally
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom import arms
from tenfoot.rulesets.venom.figures import Technique
from tenfoot.text.folding import fold, words_in

SHIELD_ORDERS = ("sacrifice", "keep-shield")


class Poised(Event, frozen=True):
    who: Noun
    how: Literal["aiming", "waiting", "gave-ground", "dazed", "returning"]
    amount: int = 0


class Versed(Event, frozen=True):
    """A fighter is reminded of the technique of a weapon that they take up."""

    tone = "note"
    who: Noun
    how: str


class Armed(Event, frozen=True):
    apart = True
    who: Noun
    thing: Noun


def _with(technique: Technique) -> Callable[[Referee, Character, Item], bool]:
    return lambda ref, member, weapon: arms.technique(member, weapon) == technique


def _no_shot(ref: Referee, member: Character, foe: Monster) -> str:
    if tactics.engaged(ref, member):
        return "too-close"
    return "" if tactics.missile_weapon(ref, member) else "nothing-to-shoot-with"


MANOEUVRES = {
    "strip": Manoeuvre(
        words="strip, disarm",
        deed="melee",
        suits=_with("strip"),
        lacking="no-stripper",
        hindrance=lambda ref, member, foe: "" if arms.can_be_stripped(ref, foe) else "nothing-to-strip",
    ),
    "unshield": Manoeuvre(
        words="strip shield, strip shields",
        deed="melee",
        suits=_with("strip"),
        lacking="no-stripper",
        hindrance=lambda ref, member, foe: "" if arms.has_shield(ref, foe) else "no-shield-to-strip",
    ),
    "stun": Manoeuvre(
        words="stun, daze",
        deed="melee",
        suits=_with("stun"),
        lacking="no-stunner",
        # Stunning wins no fight by itself.
        apt=lambda ref, member, foe: len(ref.able()) > 1 and not tally(ref, "stunned", foe.id),
    ),
    "take-aim": Manoeuvre(
        words="aim",
        deed="ready",
        suits=_with("aim"),
        lacking="no-aimer",
        hindrance=_no_shot,
        apt=lambda ref, member, foe: not tally(ref, "aim", member.id),
        together=True,
    ),
    "skirmish": Manoeuvre(
        words="skirmish",
        deed="shoot",
        suits=_with("skirmish"),
        lacking="no-skirmisher",
        hindrance=lambda ref, member, foe: (
            _no_shot(ref, member, foe) if ref.encounter.distance else "at-grips"
        ),
        together=True,
        still=True,
    ),
    "set-spear": Manoeuvre(
        words="set, brace, hold spear, hold spears",
        deed="melee",
        suits=_with("set"),
        lacking="no-spearman",
        hindrance=lambda ref, member, foe: "" if ref.encounter.distance else "at-grips",
        apt=lambda ref, member, foe: tactics.are_coming(ref),
        together=True,
        still=True,
    ),
}


def declare(ref: Referee, plans: list[Plan]) -> None:
    """Ripostes are renewed, an aim is lost by doing anything else, and skirmishers fall back."""
    steady = {plan.actor.id for plan in plans if plan.deed in ("ready", "shoot") and not plan.thrown}
    for member in ref.living():
        set_tally(ref, "ripostes", member.id, 0)
        if member.id not in steady:
            set_tally(ref, "aim", member.id, 0)
    for plan in plans:
        if plan.manoeuvre == "set-spear":
            ref.emit(Poised(ref.name(plan.actor), "waiting"))
    skirmisher = next((plan.actor for plan in plans if plan.manoeuvre == "skirmish"), None)
    closing = any(plan.ours and plan.deed == "melee" and not plan.still for plan in plans)
    room_to = ref.room.outdoors or not tally(ref, "gave ground")
    if skirmisher and room_to and not closing and monsters.threats(ref):
        set_tally(ref, "gave ground", "", 1)
        gap = min(tactics.MONSTER_RANGE, ref.encounter.distance + pace.speed(ref, ref.living()) // 2)
        if gap > ref.encounter.distance:
            ref.edit(ref.encounter).distance = gap
            ref.emit(Poised(ref.name(skirmisher), "gave-ground", gap))


def take_aim(ref: Referee, plan: Plan) -> None:
    rounds = tally(ref, "aim", plan.actor.id) + 1
    set_tally(ref, "aim", plan.actor.id, rounds)
    ref.emit(Poised(ref.name(plan.actor), "aiming", rounds))


def order_shields(act: Act) -> None:
    words = set(words_in(fold(f"{act.command.verb} {act.command.text}")))
    order = "" if "ask" in words else "keep-shield" if words & {"never", "keep"} else "sacrifice"
    fighters = [member for member in commanding.subjects(act) if arms.is_fighter(member)]
    if not fighters:
        raise Refusal("no-sacrificer")
    for member in fighters:
        commanding.drill(act.ref, member, SHIELD_ORDERS, order)
    act.ref.emit(Instructed(tuple(map(act.ref.name, fighters)), f"always.{order or 'ask'}"))


def list_techniques(act: Act) -> None:
    ref = act.ref
    known = {
        (member.id, technique): (member, item)
        for member in ref.living()
        for item in ref.contents(member.id)
        if (technique := arms.technique(member, item))
    }
    if not known:
        raise NoEffect("no-techniques")
    for (_, technique), (member, item) in known.items():
        ref.emit(Armed(ref.name(member), item.noun))
        ref.emit(Versed(ref.name(member), technique))


def on_wielding(ref: Referee, event: Equipped) -> None:
    member = ref.creature(event.who.id)
    if event.how == "wielded" and member and (technique := arms.technique(member, ref.find(event.thing.id))):
        ref.emit(Versed(event.who, technique))


ACTIONS = {
    **dict.fromkeys(MANOEUVRES, fighting.MANOEUVRE),
    "sacrifice": Action(order_shields, Pace.FREE),
    "techniques": Action(list_techniques, Pace.FREE),
}
REACTIONS: Reactions = {Equipped: (on_wielding,)}
