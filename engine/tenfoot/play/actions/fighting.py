"""Attacking, and giving orders for a round."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events.clashing import Ordered
from tenfoot.model.events.fighting import Instructed, Unharmed
from tenfoot.model.nouns import Noun
from tenfoot.model.state import BEGUILED, HELPLESS, STOPPED, Character, Deed, Monster, Order
from tenfoot.model.world import Item
from tenfoot.play import conditions, fights, hooks, light, manoeuvres, monsters, party, spoils, tactics
from tenfoot.play.act import Act, Action, Pace
from tenfoot.rules.armour import worn
from tenfoot.rules.combat import Plan, shrugs_off, weapon_name
from tenfoot.rules.referee import MOMENT, Referee

_CLOSE_WORK: dict[str, Deed] = {"punch": "punch", "grapple": "grapple", "hurl": "throw"}


def victim_of(act: Act, identity: str) -> Monster | None:
    """The monster that was named. A person who is attacked becomes one."""
    ref, item = act.ref, act.ref.find(identity)
    if identity and act.command.action != "attack":
        # A shot, a fist or a spell is an attack as well.
        hooks.fire(ref, "before", hooks.Deed("attack", act.actor, hooks.subject(ref, identity)))
    if item and item.spec.kind == "person":
        if item.tagged("unfightable"):
            raise NoEffect("beyond-harm", thing=item.noun)
        return ref.monsters_of(monsters.embody(ref, item))[0]
    monster = ref.state.monsters.get(identity)
    if monster and not monster.alive:
        raise Refusal("already-dead", thing=ref.name(monster))
    return monster


def pick_a_fight(ref: Referee, victim: Monster) -> None:
    """Brings a band that was asleep or at peace into a fight, at arm's length."""
    band, unwary = ref.state.bands[victim.band], "oblivious" in victim.conditions
    for condition in BEGUILED:
        conditions.remove(ref, victim, condition)
    if band.id in ref.encounter.bands:
        return
    dozing = [monster for monster in ref.monsters_of(band) if conditions.remove(ref, monster, "dozing")]
    ref.edit(band).attitude = "attacking"
    encounter = ref.edit(ref.encounter)
    if (dozing or unwary) and not encounter.bands:
        encounter.surprised, encounter.free_round = "foes", True
    encounter.bands += (band.id,)


def _has_others_to_order(act: Act) -> bool:
    """An order to one member by name holds the round, so that the rest can be given theirs."""
    return bool(act.command.actor) and len(act.ref.able()) > 1


def give_order(act: Act, order: Order, may_wait: bool = True) -> bool:
    """Records an order. Returns whether the round should wait for the player's word."""
    ref = act.ref
    ref.edit(ref.encounter).orders = ref.encounter.orders | {act.actor.id: order}
    if not (may_wait and _has_others_to_order(act)):
        return False
    ref.emit(Ordered(act.who, order.deed, act.name(order.target) if order.target else None, order.spell))
    return True


def attack(act: Act) -> None:
    ref, command = act.ref, act.command
    if command.direct in ref.state.characters:
        raise Refusal("own-side", who=act.name(command.direct))
    victim = victim_of(act, command.direct)
    if command.direct and victim is None and command.action in _CLOSE_WORK:
        raise NoEffect("too-solid", thing=act.name(command.direct))
    if command.direct and victim is None:
        act.instead("break", command.direct)
        return
    had_encounter = bool(ref.encounter.bands)
    if not had_encounter and victim is None:
        victim = _unnamed_victim(ref)
    if victim and HELPLESS & set(victim.conditions):
        if command.action == "grapple":
            act.instead("bind", victim.id)
            return
        _finish_off(act, [victim] if command.direct else monsters.present(ref))
        return
    if victim:
        pick_a_fight(ref, victim)
    target, weapon = victim.id if victim else "", ref.find(command.indirect)
    own = command.action in ref.rules.combat.manoeuvres
    if name := command.action if own else had_encounter and _implied(act):
        _manoeuvre(act, name, victim, had_encounter)
        return
    if deed := _CLOSE_WORK.get(command.action):
        if not give_order(act, _special(act, deed, target, weapon), had_encounter):
            fights.play_round(ref, focus=target)
        return
    shooting = command.action == "shoot"
    if weapon:
        act.actor = _wielder(act, weapon.id)
        shooting = bool(ref.rules.catalogue.weapons[weapon.spec.gear].range)
        if (
            not shooting
            and worn(ref, act.actor, "shield")
            and ref.rules.combat.hands(ref, act.actor, weapon.spec) > 1
        ):
            raise Refusal("shield-in-the-way", who=act.who, thing=weapon.noun)
    elif shooting:
        act.prefer(lambda member: _can_shoot(ref, member))
    if shooting and not _can_shoot(ref, act.actor):
        has_bow = tactics.missile_weapon(ref, act.actor)
        raise Refusal("too-close" if has_bow else "nothing-to-shoot-with", who=act.who)
    if command.actor or weapon or shooting:
        order = Order(
            "shoot" if shooting else "melee" if weapon else "attack", target, weapon.id if weapon else ""
        )
        if give_order(act, order, had_encounter):
            return
    fights.play_round(ref, focus=target)


def _implied(act: Act) -> str:
    """The manoeuvre that a word such as `charge` asks for, if the game has it and anyone has the means."""
    ref, name = act.ref, manoeuvres.named(act.ref, act.command.verb)
    if not name:
        return ""
    members = [act.actor] if act.command.actor else ref.able()
    return name if any(tactics.has_means(ref, member, name) for member in members) else ""


def _manoeuvre(act: Act, name: str, victim: Monster | None, may_wait: bool) -> None:
    """Gives it to the member who was named, or else to whoever is fittest, or to all who are fit."""
    ref, manoeuvre = act.ref, act.ref.rules.combat.manoeuvres[name]
    foe = victim or next(iter(monsters.threats(ref)), None)
    if foe is None:
        raise NoEffect("nothing-to-fight")
    if weapon := act.command.indirect:
        act.actor = _wielder(act, weapon)
    named = bool(act.command.actor or weapon)
    able = [act.actor] if named else [one for one in ref.able() if one.standing != "hold"]
    armed = [one for one in able if tactics.has_means(ref, one, name)]
    if not armed:
        raise Refusal(manoeuvre.lacking)
    fit = [one for one in armed if not manoeuvre.hindrance(ref, one, foe)]
    if not fit:
        raise Refusal(manoeuvre.hindrance(ref, armed[0], foe), who=ref.name(armed[0]), foe=ref.name(foe))
    if manoeuvre.deed == "melee":
        front = party.front_rank(ref)
        fit = [one for one in fit if one in front or (manoeuvre.still and manoeuvre.together)] or fit
    order = Order("attack", victim.id if victim else "", weapon, manoeuvre=name)
    act.actor = fit[0]
    ref.edit(ref.encounter).orders = ref.encounter.orders | {
        one.id: order for one in (fit if manoeuvre.together else fit[:1])
    }
    if may_wait and _has_others_to_order(act):
        ref.emit(Instructed((act.who,), f"now.{name}", ref.name(foe)))
    else:
        fights.play_round(ref, focus=order.target)


def reload(act: Act) -> None:
    """It is done unasked by anyone who means to shoot again."""
    ref, named = act.ref, act.command.direct
    members = [act.actor] if act.command.actor else ref.able()
    held = (item for member in members for item in tactics.usable(ref, member) if named in ("", item.id))
    weapon = next((item for item in held if tactics.unloaded(ref, item)), None)
    if weapon is None:
        raise NoEffect("nothing-to-reload")
    act.instead("shoot", "", weapon.id)


def _special(act: Act, deed: Deed, target: str, missile: Item | None) -> Order:
    """An order to use bare hands, or to throw a weapon or burning oil."""
    ref = act.ref
    if deed != "throw" or missile is None:
        front = party.front_rank(ref)
        act.prefer(lambda member: 20 * (member in front) + member.abilities.strength)
        return Order(deed, target)
    if not tactics.is_throwable(missile):
        raise Refusal("not-for-throwing", thing=missile.noun)
    if missile.tagged("weapon"):
        act.actor = _wielder(act, missile.id)
    elif not any(item.spec.burns for item in light.burning(ref)):
        raise Refusal("no-flame")
    else:
        missile = act.holding(missile)
        act.prefer(lambda member: _as_a_thrower(ref, member, missile))
    if not ref.rules.combat.throwing_ranges(ref, act.actor, missile):
        raise Refusal("not-for-throwing", thing=missile.noun)
    if not tactics.carries_to(ref, act.actor, missile):
        raise Refusal("too-far-to-throw")
    return Order(deed, target, missile.id)


def _as_a_thrower(ref: Referee, member: Character, missile: Item) -> int:
    reaches = tactics.carries_to(ref, member, missile)
    return 40 * reaches - 20 * tactics.engaged(ref, member) + member.abilities.dexterity


def _unnamed_victim(ref: Referee) -> Monster:
    """A bare `attack` never falls on a friend."""
    for monster in monsters.present(ref):
        peaceful = ref.state.bands[monster.band].attitude in monsters.PEACEFUL
        if {*STOPPED, "dozing", "oblivious"} & set(monster.conditions) and not peaceful:
            return monster
    raise NoEffect("nothing-to-fight")


def _finish_off(act: Act, victims: list[Monster]) -> None:
    for victim in victims:
        if HELPLESS & set(victim.conditions) and (len(victims) == 1 or "yielded" not in victim.conditions):
            _dispatch(act, victim)
    spoils.conclude(act.ref)
    act.spend(MOMENT)


def _dispatch(act: Act, victim: Monster) -> None:
    """It falls to someone whose weapon will bite."""
    ref = act.ref
    for member in (act.actor, *(() if act.command.actor else ref.able())):
        if not shrugs_off(ref, Plan(member, "melee", tactics.best_weapon(ref, member, victim)), victim):
            fights.dispatch(ref, member, victim)
            return
    plan = Plan(act.actor, "melee", tactics.best_weapon(ref, act.actor, victim))
    ref.emit(Unharmed(ref.name(victim), "weapon", weapon_name(ref, plan)))


def _can_shoot(ref: Referee, member: Character) -> bool:
    return bool(tactics.missile_weapon(ref, member)) and not tactics.engaged(ref, member)


def _wielder(act: Act, identity: str) -> Character:
    ref, weapon = act.ref, act.ref.find(identity)
    if weapon is None:
        creature = ref.creature(identity)
        raise Refusal("not-a-weapon", thing=ref.name(creature) if creature else Noun("that", proper=True))
    bearer = ref.bearer(weapon)
    if weapon.spec.gear not in ref.rules.catalogue.weapons:
        raise Refusal("not-a-weapon", thing=weapon.noun)
    if bearer is None or not bearer.able or (act.command.actor and bearer is not act.actor):
        raise Refusal("not-held-by", thing=weapon.noun, who=act.who)
    if not ref.rules.characters.may_use(bearer, weapon.spec):
        raise Refusal("untrained", who=ref.name(bearer), calling=bearer.calling, thing=weapon.noun)
    return bearer


def defend(act: Act) -> None:
    """Holds back for a round: one member if named, or else everyone."""
    ref = act.ref
    if not ref.encounter.bands and act.command.actor and "back" in act.command.verb:
        act.instead("to-rear")
        return
    if not ref.encounter.bands:
        raise NoEffect("nothing-to-fight")
    if name := manoeuvres.named(ref, act.command.verb):
        _manoeuvre(act, name, None, True)
        return
    if act.command.actor and give_order(act, Order("hold")):
        return
    act.instead("wait")


#: The action for each of a game's manoeuvres.
MANOEUVRE = Action(attack, Pace.OWN)

ACTIONS = {
    "reload": Action(reload, Pace.OWN),
    "attack": Action(attack, Pace.OWN),
    "shoot": Action(attack, Pace.OWN),
    "punch": Action(attack, Pace.OWN),
    "grapple": Action(attack, Pace.OWN),
    "hurl": Action(attack, Pace.OWN),
    "defend": Action(defend, Pace.OWN),
}
