"""The fight as the engine owns it: who is in it, how far apart they are, flight and the end."""

from collections.abc import Sequence

from tenfoot.model.events import Advanced, Defeated, FightEnded, Paused, RoundBegan, Routed, Spoils, Struck
from tenfoot.model.state import Band, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import belongings, casting, clock, conditions, monsters, rooms, scene, tactics
from tenfoot.rules.combat import Blow, Plan, weapon_name
from tenfoot.rules.referee import Referee


def play_round(ref: Referee, focus: str = "", busy: str = "") -> None:
    encounter = ref.edit(ref.encounter)
    if not encounter.free_round:
        encounter.round += 1
    plans = tactics.plans(ref, focus, busy)
    encounter.fighting = True
    ref.emit(RoundBegan(encounter.round))
    closed = began_close = encounter.distance == 0
    acted: set[str] = set()
    for beat in ref.rules.combat.order(ref, plans):
        for plan in [plan for plan in beat if plan.actor.able]:
            if plan.deed == "melee" and not closed and monsters.threats(ref) and plan.actor.able:
                closed = True
                _close(ref, plans)
            if plan.deed == "shoot" and not began_close and tactics.toe_to_toe(ref, plan.actor):
                if plan.actor.id in acted:
                    continue
                plan = tactics.hand_to_hand(ref, plan)
            acted.add(plan.actor.id)
            if not ref.party.ending:
                _carry_out(ref, plan, plans)
        if not (monsters.threats(ref) and ref.able()):
            break
    encounter = ref.edit(ref.encounter)
    encounter.orders, encounter.free_round = {}, False
    for band in monsters.facing(ref):
        _test_nerve(ref, band)
    conclude(ref)
    if ref.living():
        clock.advance(ref, ref.rules.combat.round_seconds)


def _close(ref: Referee, plans: list[Plan]) -> None:
    """Each side comes on at the pace of its slowest."""
    pace = 0
    for ours in (True, False):
        movers = [
            plan.actor for plan in plans if plan.deed == "melee" and plan.ours == ours and plan.actor.able
        ]
        pace += min((ref.rules.combat.speed(ref, mover) for mover in movers), default=0)
    encounter = ref.edit(ref.encounter)
    encounter.distance = max(0, encounter.distance - pace)
    foes = monsters.together(ref, monsters.threats(ref))
    ref.emit(Advanced(foes, encounter.distance, "nearer" if encounter.distance else "contact"))


def _carry_out(ref: Referee, plan: Plan, plans: list[Plan]) -> None:
    if plan.deed == "cast":
        casting.cast_in_round(ref, plan)
    elif plan.deed == "reload":
        ref.emit(Paused(ref.name(plan.actor), "reloading"))
    elif plan.deed == "shoot":
        _shoot(ref, plan)
    elif ref.encounter.distance == 0:
        for _ in range(ref.rules.combat.attacks(ref, plan.actor)):
            _strike(ref, plan, monsters.threats(ref) if plan.ours else tactics.exposed(ref, plans))


def _shoot(ref: Referee, plan: Plan) -> None:
    assert plan.weapon
    supply = tactics.ammunition(ref, plan.weapon)
    if not supply or not monsters.threats(ref):
        return
    if isinstance(supply, Item):
        belongings.use_up(ref, supply)
    if rounds := ref.rules.catalogue.weapons[plan.gear].reload:
        ref.set_timer("reload", plan.actor.id, (rounds + 1) * ref.rules.combat.round_seconds)
    _strike(ref, plan, monsters.threats(ref))


def _strike(ref: Referee, plan: Plan, in_reach: Sequence[Creature], parting: bool = False) -> None:
    if not in_reach:
        return
    if plan.ours:
        chosen = [foe for foe in in_reach if foe.id == plan.target]
        # The party cannot see hit points, but it can see who is hurt.
        target = chosen[0] if chosen else min(in_reach, key=lambda foe: foe.hp == foe.max_hp)
    else:
        target = ref.dice.pick(in_reach, "target", ref.name(plan.actor).name)
    encounter = ref.encounter
    ref.rules.combat.strike(
        ref, Blow(plan, target, in_reach, encounter.distance, encounter.free_round, parting)
    )


def parting_blows(ref: Referee) -> None:
    """Monsters in melee strike at the backs of those who run."""
    if ref.encounter.fighting and ref.encounter.distance == 0:
        for foe in monsters.threats(ref):
            _strike(ref, Plan(foe, "melee", engaged=True), tactics.exposed(ref, []), parting=True)


def dispatch(ref: Referee, who: Creature, victim: Monster) -> None:
    """Kills a monster that cannot defend itself."""
    ref.emit(Struck(ref.name(who), ref.name(victim), weapon_name(ref, Plan(who, "melee")), "helpless"))
    for condition in victim.conditions:
        ref.stop_timer("condition", victim.id, condition)
    victim = ref.edit(victim)
    victim.hp, victim.conditions = 0, ("dead",)


def _test_nerve(ref: Referee, band: Band) -> None:
    """Once at a third lost and once at two thirds; one who fights alone, at half its hit points."""
    members, left = ref.monsters_of(band), monsters.standing(ref, band)
    if not (left and ref.able()):
        return
    due = (
        3 * (len(members) - len(left)) // len(members)
        if len(members) > 1
        else 2 * left[0].hp <= left[0].max_hp
    )
    if due <= band.tested:
        return
    ref.edit(band).tested = int(due)
    nerve = ref.rules.encounters.nerve(ref, band)
    if nerve != "holds":
        ref.emit(Routed(monsters.together(ref, left), nerve))
        for monster in left:
            if nerve == "surrendered":
                conditions.add(ref, monster, "yielded")
            conditions.add(ref, monster, "fled")


def conclude(ref: Referee) -> None:
    """Ends the encounter if nobody is left to face, and leaves what the beaten had on the floor."""
    if ref.party.ending or monsters.threats(ref) or not ref.living():
        return
    if ref.encounter.fighting and ref.encounter.bands:
        ref.emit(FightEnded("won"))
    rooms.break_off(ref)
    for band in ref.bands_here():
        _strip(ref, band)
        gone = all({"dead", "down", "fled"} & set(monster.conditions) for monster in ref.monsters_of(band))
        if gone and not band.beaten:
            ref.edit(band).beaten = True
            ref.emit(Defeated(band.kind, len(band.members)))


def _strip(ref: Referee, band: Band) -> None:
    stats, pile = ref.stats(band.kind), f"{band.id}/spoils"
    for monster in ref.monsters_of(band):
        helpless = {"dead", "down", "asleep", "held", "yielded"} & set(monster.conditions)
        if helpless and not monster.looted:
            ref.edit(monster).looted = True
            dice = ref.keyed(f"{monster.id}/treasure")
            belongings.lay_out(ref, ref.rules.treasure.carried(stats, ref.tags(monster), dice), pile)
            for item in ref.contents(monster.id):
                item.set("hidden", False)
                ref.move(item, pile)
    if spoils := scene.loose(ref, pile):
        for item in ref.contents(pile):
            belongings.stow(ref, item, band.room)
        ref.emit(Spoils(spoils))
