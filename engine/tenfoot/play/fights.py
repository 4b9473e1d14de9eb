"""The fight as the engine owns it: who is in it, how far apart they are, and who does what."""

from collections.abc import Iterable, Sequence

from tenfoot.model.events.clashing import Advanced, Paused, RoundBegan, Struck
from tenfoot.model.events.leaving import HeldOff
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import (
    belongings,
    clock,
    grappling,
    light,
    livestock,
    monsters,
    morale,
    pace,
    spoils,
    tactics,
)
from tenfoot.play.magic import allies, casting, enchantments
from tenfoot.play.powers import bodies, turns
from tenfoot.rules.combat import Blow, Plan, known_useless, weapon_name
from tenfoot.rules.manoeuvres import set_tally
from tenfoot.rules.referee import Referee


def play_round(ref: Referee, focus: str = "", busy: str = "") -> None:
    encounter = ref.edit(ref.encounter)
    ambushed = encounter.free_round and encounter.surprised == "foes"
    if not encounter.free_round:
        encounter.round += 1
    grappling.loosen(ref, focus)
    plans = tactics.plans(ref, focus, busy)
    encounter.fighting, encounter.chase = True, False
    ref.emit(RoundBegan(encounter.round))
    began = len(ref.events)
    if busied := [timer.subject for timer in ref.state.timers.values() if timer.kind == "busy"]:
        plans = [plan for plan in plans if plan.actor.id not in busied]
    plans = ref.rules.combat.declare(ref, _without_the_useless(ref, plans) if ref.powers else plans)
    encounter.stances = {plan.actor.id: plan.manoeuvre for plan in plans if plan.manoeuvre}
    _take_up(ref, plans)
    _play_out(ref, plans)
    allies.fight(ref)
    livestock.fight(ref)
    encounter = ref.edit(ref.encounter)
    encounter.orders, encounter.stances, encounter.free_round = {}, {}, False
    hurt = [event for event in ref.events[began:] if getattr(event, "damage", 0)]
    encounter.lull = 0 if hurt else encounter.lull + 1
    if ref.powers:
        bodies.after_round(ref)
    morale.test_all(ref, ambushed)
    spoils.conclude(ref)
    if ref.living():
        clock.advance(ref, ref.rules.combat.round_seconds)


def _take_up(ref: Referee, plans: Iterable[Plan]) -> None:
    wielding = ref.encounter.wielding | {
        plan.actor.id: plan.weapon.id if plan.weapon else ""
        for plan in plans
        if type(plan.actor) is Character and not plan.thrown
    }
    if wielding != ref.encounter.wielding:
        ref.edit(ref.encounter).wielding = wielding


def _without_the_useless(ref: Referee, plans: list[Plan]) -> list[Plan]:
    """Unless they are told to, members do not go on with what they have seen to fail."""
    foes = monsters.threats(ref)
    if foes and not any(flag.startswith("proof against") for flag in ref.state.bands[foes[0].band].flags):
        return plans
    idle = [
        plan
        for plan in plans
        if plan.ours
        and plan.deed in ("melee", "shoot")
        and not (plan.grappling or plan.actor.id in ref.encounter.orders)
        and all(known_useless(ref, plan, foe) for foe in foes)
    ]
    if idle and foes:
        ref.emit(HeldOff(tuple(ref.name(plan.actor) for plan in idle), monsters.together(ref, foes)))
    return [plan for plan in plans if plan not in idle]


def _play_out(ref: Referee, plans: list[Plan]) -> None:
    closed = began_close = ref.encounter.distance == 0
    acted: set[str] = set()
    spent: set[str] = set()
    room, combat = ref.party.room, ref.rules.combat
    for later, beat in enumerate(combat.order(ref, plans)):
        if not (acting := [plan for plan in beat if not plan.actor.conditions or plan.actor.able]):
            continue
        if later and (ref.party.room != room or not (monsters.any_threat(ref) and ref.can_act())):
            break
        for plan in acting:
            actor = plan.actor
            if not closed and plan.deed == "melee" and monsters.any_threat(ref) and actor.able:
                closed = True
                spent = _close(ref, plans)
            if actor.id in spent or combat.loses_turn(ref, actor):
                continue
            if not began_close and plan.deed == "shoot" and tactics.toe_to_toe(ref, actor):
                if actor.id in acted:
                    continue
                if not combat.shoots_on_the_move(ref, plan):
                    plan = tactics.hand_to_hand(ref, plan)
                    _take_up(ref, [plan])
            acted.add(actor.id)
            gone = ref.party.ending or ref.party.room != room
            if gone or ((ref.powers or actor.conditions) and turns.takes_turn(ref, plan)):
                continue
            if plan.deed != "melee":
                _from_afar(ref, plan)
            elif ref.encounter.distance == 0:
                _melee(ref, plan, plans)


def _close(ref: Referee, plans: list[Plan]) -> set[str]:
    """Each side comes on at the pace of its slowest. Returns those whose round ends as the two meet."""
    plans = [plan for plan in plans if plan.actor.able]
    movers = [plan for plan in plans if plan.deed == "melee" and not plan.still]
    if not movers:
        return set()
    encounter = ref.edit(ref.encounter)
    for ours in (False, True):
        if encounter.distance:
            side = [plan.actor for plan in movers if plan.ours == ours]
            encounter.distance -= pace.covered(ref, side, encounter.distance)
    foes = monsters.together(ref, monsters.threats(ref))
    ref.emit(Advanced(foes, encounter.distance, "nearer" if encounter.distance else "contact"))
    if encounter.distance:
        return set()
    return ref.rules.combat.meet(ref, plans) | {plan.actor.id for plan in plans if not plan.actor.able}


def _from_afar(ref: Referee, plan: Plan) -> None:
    if plan.deed == "cast":
        casting.cast_in_round(ref, plan)
    elif plan.deed == "ready":
        ref.rules.combat.prepare(ref, plan)
    elif plan.deed == "reload":
        assert plan.weapon
        set_tally(ref, "unloaded", plan.weapon.id, tactics.unloaded(ref, plan.weapon) - 1)
        ref.emit(Paused(ref.name(plan.actor), "reloading"))
    elif not plan.ours:
        strike(ref, plan, tactics.visible(ref.able()))
    else:
        for _ in range(1 if plan.thrown else _haste(ref, plan.actor)):
            (_throw if plan.thrown else shoot)(ref, plan)


def _melee(ref: Referee, plan: Plan, plans: list[Plan]) -> None:
    actor = plan.actor
    ours = type(actor) is Character
    if ref.encounter.holds and grappling.is_pinned(ref, actor):
        if plan.grappling:
            grappling.struggle(ref, actor)
    elif ours and plan.grappling:
        if free := [foe for foe in monsters.threats(ref) if not grappling.is_pinned(ref, foe)]:
            grappling.seize(ref, actor, tactics.target(ref, plan, free))
    else:
        blows = ref.rules.combat.attacks(ref, actor)
        for _ in range(blows * _haste(ref, actor) if actor.conditions else blows):
            strike(ref, plan, monsters.threats(ref) if ours else tactics.exposed(ref, plans))


def _haste(ref: Referee, creature: Creature) -> int:
    """How many rounds' worth of blows someone has in this one."""
    if "slowed" in creature.conditions:
        return ref.encounter.round % 2
    return 1 + ("hasted" in creature.conditions)


def shoot(ref: Referee, plan: Plan) -> None:
    assert plan.weapon
    foes = monsters.threats(ref)
    if not (foes and tactics.ammunition(ref, plan.weapon)) or tactics.unloaded(ref, plan.weapon):
        return
    set_tally(ref, "unloaded", plan.weapon.id, ref.rules.catalogue.weapons[plan.gear].reload)
    plan = tactics.with_shot(ref, plan, tactics.target(ref, plan, foes))
    if plan.shot:
        belongings.use_up(ref, plan.shot)
    strike(ref, plan, foes)


def _throw(ref: Referee, plan: Plan) -> None:
    missile = plan.weapon and ref.find(plan.weapon.id)
    if not (missile and ref.bearer(missile) and monsters.threats(ref)):
        return
    strike(ref, plan, monsters.threats(ref))
    if plan.fiery:
        belongings.use_up(ref, missile)
        return
    missile = belongings.split(ref, missile, 1)
    ref.move(missile, ref.party.room)
    ref.edit(ref.encounter).dropped = ref.encounter.dropped | {missile.id: plan.actor.id}


def strike(ref: Referee, plan: Plan, in_reach: Sequence[Creature], parting: bool = False) -> None:
    if not in_reach:
        return
    actor, encounter, combat = plan.actor, ref.encounter, ref.rules.combat
    if plan.weapon and ref.holdings[actor.id].lit and tactics.needs_both_hands(ref, plan):
        light.set_down(ref, actor, "set-down")
    target = tactics.target(ref, plan, turns.within_reach(ref, plan, in_reach) if ref.powers else in_reach)
    unawares = encounter.free_round or "invisible" in actor.conditions or "blind" in target.conditions
    blow = Blow(plan, target, in_reach, encounter.distance, unawares, parting)
    if plan.deed == "shoot":
        blow = combat.direct(ref, blow)
    if ref.state.enchantments and enchantments.stops(ref, blow):
        return
    if unturned := turns.intercept(ref, blow) if ref.powers else blow:
        (combat.lob if plan.thrown and plan.fiery else combat.strike)(ref, unturned)


def parting_blows(ref: Referee) -> None:
    """Monsters in melee strike at the backs of those who run."""
    if not ref.encounter.fighting:
        return
    ref.rules.combat.as_party_flees(ref)
    if ref.encounter.distance == 0:
        for foe in free_to_strike(ref):
            if not ref.rules.combat.loses_turn(ref, foe):
                strike(ref, Plan(foe, "melee", engaged=True), tactics.exposed(ref, []), parting=True)


def free_to_strike(ref: Referee) -> list[Monster]:
    armed = [foe for foe in monsters.threats(ref) if ref.stats(foe).attacks]
    return [
        foe
        for foe in armed
        if not (grappling.is_pinned(ref, foe) or {"blind", "stunned"} & set(foe.conditions))
    ]


def dispatch(ref: Referee, who: Creature, victim: Monster) -> None:
    """Kills a monster that cannot defend itself."""
    ref.emit(Struck(ref.name(who), ref.name(victim), weapon_name(ref, Plan(who, "melee")), "helpless"))
    for condition in victim.conditions:
        ref.stop_timer("condition", victim.id, condition)
    victim = ref.edit(victim)
    victim.hp, victim.conditions = 0, ("dead",)
