"""What is declared before initiative: the charge, the set spear and the parry."""

from typing import Literal

from msgspec.structs import replace

from tenfoot.dice import Check
from tenfoot.model.events import Event
from tenfoot.model.events.clashing import Faced
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import fights, light, livestock, load, monsters, tactics
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions import fighting
from tenfoot.play.town import loyalty
from tenfoot.rules.combat import Plan
from tenfoot.rules.encounters import FEARLESS, HOLDS_FAST, STEADY_MORALE
from tenfoot.rules.listening import Reactions
from tenfoot.rules.manoeuvres import Manoeuvre
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme.figures import TABLES, Weapon, monster_level

#: The feet of clear ground that a charge needs.
RUN_UP = 10
BAD_GOING = ("woods", "mountains", "swamp")
#: The least morale at which those who think will charge.
BOLD = 9
#: The tags of a monster that is daunting in a charge, whatever its Hit Dice.
LOOMING = ("mounted", "large")


class Braced(Event, frozen=True):
    who: tuple[Noun, ...]
    how: Literal["set", "parry", "charge", "flinched", "steady", "hint"]


class Impaled(Event, frozen=True):
    #: The blow that follows is told by itself.
    announces = True
    who: Noun


def _figures(item: Item) -> Weapon:
    return TABLES.weapons[item.spec.gear]


def _for_melee(ref: Referee, member: Character, weapon: Item) -> bool:
    return not _figures(weapon).range


def _bars_charging(ref: Referee, creature: Creature) -> str:
    if ref.encounter.distance < RUN_UP:
        return "no-run-up"
    if ref.room.hex and ref.room.hex.terrain in BAD_GOING:
        return "bad-going"
    if {"blind", "slowed"} & set(creature.conditions):
        return "unfit-to-charge"
    if type(creature) is Character:
        if not (light.is_lit(ref) or light.has_dark_sight(ref, creature)):
            return "charge-in-the-dark"
        if creature in load.slowed(ref):
            return "unfit-to-charge"
    return ""


MANOEUVRES = {
    "charge": Manoeuvre(
        words="charge, rush",
        deed="melee",
        suits=_for_melee,
        lacking="no-hand-weapon",
        hindrance=lambda ref, member, foe: _bars_charging(ref, member),
        together=True,
    ),
    "set-spear": Manoeuvre(
        words="set, brace, receive",
        deed="melee",
        suits=lambda ref, member, weapon: _figures(weapon).pole,
        lacking="no-pole-weapon",
        hindrance=lambda ref, member, foe: "" if ref.encounter.distance else "no-time-to-set",
        apt=lambda ref, member, foe: tactics.are_coming(ref),
        together=True,
        still=True,
    ),
    "parry": Manoeuvre(
        words="parry, block",
        deed="ready",
        suits=_for_melee,
        lacking="no-hand-weapon",
        apt=lambda ref, member, foe: tactics.engaged(ref, member),
        together=True,
    ),
    "volley": Manoeuvre(
        words="volley",
        deed="shoot",
        suits=lambda ref, member, weapon: 3 * _figures(weapon).range >= max(1, ref.encounter.distance),
        lacking="nothing-to-volley-with",
        hindrance=lambda ref, member, foe: "too-close" * tactics.engaged(ref, member),
        together=True,
    ),
}


def monsters_weapon(ref: Referee, foe: Monster) -> Weapon | None:
    name = ref.stats(foe).weapon
    return None if "disarmed" in foe.conditions else TABLES.weapons.get("dagger" if name == "knife" else name)


def _monsters_choice(ref: Referee, plan: Plan, charged: bool) -> Plan:
    """Spears are set against a charge. Otherwise beasts and the bold make one."""
    foe = plan.actor
    if type(foe) is not Monster or plan.deed != "melee" or plan.grappling or plan.surprised:
        return plan
    wits, weapon, stats = monsters.wits(ref, foe.kind), monsters_weapon(ref, foe), ref.stats(foe)
    if charged and wits == "thinking" and weapon and weapon.pole:
        return replace(plan, manoeuvre="set-spear", still=True)
    eager = wits == "animal" or (wits == "thinking" and stats.morale >= BOLD)
    return (
        replace(plan, manoeuvre="charge") if eager and stats.move and not _bars_charging(ref, foe) else plan
    )


def _doing(plans: list[Plan], manoeuvre: str, ours: bool) -> list[Plan]:
    return [plan for plan in plans if plan.manoeuvre == manoeuvre and plan.ours == ours and plan.actor.able]


def _tell(ref: Referee, plans: list[Plan], how: Literal["set", "parry", "charge"]) -> None:
    foes = [plan.actor for plan in plans if type(plan.actor) is Monster]
    who = (monsters.together(ref, foes),) if foes else tuple(ref.name(plan.actor) for plan in plans)
    if who:
        ref.emit(Braced(who, how))


def declare(ref: Referee, plans: list[Plan]) -> list[Plan]:
    if ref.encounter.distance < RUN_UP and not [plan for plan in plans if plan.manoeuvre]:
        return plans
    charged = bool(_doing(plans, "charge", True))
    plans = [plan if plan.ours else _monsters_choice(ref, plan, charged) for plan in plans]
    if not [plan for plan in plans if plan.manoeuvre]:
        return plans
    for ours in (True, False):
        _tell(ref, _doing(plans, "set-spear", ours), "set")
        _tell(ref, _doing(plans, "charge", ours), "charge")
    _tell(ref, _doing(plans, "parry", True), "parry")
    return plans


def _size(ref: Referee, creature: Creature) -> int:
    if type(creature) is Monster:
        return monster_level(ref.stats(creature).hit_dice)
    return creature.level if type(creature) is Character else 0


def _looms(ref: Referee, creature: Creature) -> bool:
    if type(creature) is Monster:
        return any(tag in ref.tags(creature) for tag in LOOMING)
    return bool(ref.room.outdoors or ref.room.hex) and livestock.conveyance(ref)[0].how == "riding"


def _nerve(ref: Referee, setter: Creature, chargers: list[Creature]) -> Check | None:
    """Hirelings and monsters need it to stand against something greater than themselves."""
    if not any(
        _size(ref, charger) > _size(ref, setter) or _looms(ref, charger) > _looms(ref, setter)
        for charger in chargers
    ):
        return None
    if type(setter) is Character:
        return loyalty.test(ref, setter, setter.terms) if setter.terms else None
    assert type(setter) is Monster
    morale, name = ref.stats(setter).morale, ref.name(setter).name
    if morale >= FEARLESS:
        return None
    return ref.dice.against("2d6", HOLDS_FAST, "morale", name, bonus=morale - STEADY_MORALE)


def receive(ref: Referee, plans: list[Plan]) -> set[str]:
    """Set weapons strike at those who charge. Against any others they are used in the usual order."""
    spent = set()
    for plan in [plan for plan in plans if plan.manoeuvre == "set-spear"]:
        chargers = tactics.visible([each.actor for each in _doing(plans, "charge", not plan.ours)])
        if not (chargers and plan.actor.able):
            continue
        spent.add(plan.actor.id)
        check, who = _nerve(ref, plan.actor, chargers), ref.name(plan.actor)
        if check:
            ref.emit(Braced((who,), "steady" if check.passed else "flinched", check=check))
        if not check or check.passed:
            ref.emit(Impaled(who))
            fights.strike(ref, plan, chargers)
    return spent


def on_facing(ref: Referee, event: Faced) -> None:
    """Reminds the player, once in a campaign, when there is a spear to set and time to set it."""
    if event.how != "attacked" or ref.encounter.distance < RUN_UP or ref.marked("@set-spear"):
        return
    for member in ref.able():
        if (blade := tactics.best_weapon(ref, member, None)) and _figures(blade).pole:
            ref.mark("@set-spear")
            ref.emit(Braced((ref.name(member),), "hint"))
            return


def defend(act: Act) -> None:
    """With a pole weapon to hand, and the enemy yet to come, that is to set it."""
    ref = act.ref
    members = [act.actor] if act.command.actor else [one for one in ref.able() if one.standing != "hold"]
    in_time = act.command.verb == "defend" and ref.encounter.bands and ref.encounter.distance
    if in_time and any(tactics.has_means(ref, one, "set-spear") for one in members):
        act.instead("set-spear")
    else:
        fighting.defend(act)


ACTIONS = dict.fromkeys(("set-spear", "volley"), fighting.MANOEUVRE) | {"defend": Action(defend, Pace.OWN)}
REACTIONS: Reactions = {Faced: (on_facing,)}
