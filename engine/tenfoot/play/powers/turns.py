"""Where powers step into a round: in place of an attack, or between a blow and its target."""

from collections.abc import Sequence

from msgspec.structs import replace

from tenfoot.model.events import Noise, TimerFired
from tenfoot.model.events.clashing import Met
from tenfoot.model.state import NOWHERE, Character, Creature, Monster
from tenfoot.play import conditions, effects, monsters, party, tactics
from tenfoot.play.magic import spellwork, wards
from tenfoot.play.powers import ailments, blows, presence, sorcery
from tenfoot.play.powers.common import having, ready, reinforce, rested, rounds, saves, tell
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.combat import Blow, Plan
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import HOUR, TURN, Referee

#: Rounds from one breath or summons to the next, and how many can be summoned at once.
RECHARGE = 3
MOST_SUMMONED = 3
#: Rounds for which a song entrances.
SONG = "2d4"
#: Chances in 6.
SPORES = 3
DEFLECTION = 2
BODYGUARD = 3
_TAKING_A_TURN = frozenset(
    {"blood drain", "theft", "alarm", "song", "mending", "breath", "fire breath", "summons", "casts"}
)


def _only_strikes(stats: Stats) -> bool:
    return _TAKING_A_TURN.isdisjoint(stats.written) and "caster" not in stats.tags


def takes_turn(ref: Referee, plan: Plan) -> bool:
    """Whether a power uses up someone's round."""
    foe = plan.actor
    if type(foe) is not Monster:
        if "gripped" not in foe.conditions:
            return False
        blade = plan.weapon if plan.deed == "melee" else None
        return not (blade and type(foe) is Character and ref.rules.combat.in_a_hold(ref, foe, blade))
    if foe.id in ref.encounter.holds.values() or not ref.can_act():
        return plan.deed == "cast"
    if _only_strikes(stats := ref.stats(foe)):
        return plan.deed == "cast" or not stats.attacks
    deeds = [blows.suck, _make_off, _raise_alarm, _sing, _mend, _breathe, _summon, sorcery.cast]
    if plan.deed != "cast" and ref.rules.combat.declares_powers:
        deeds = [blows.suck, _make_off, _raise_alarm, _mend]
    return any(deed(ref, foe) for deed in deeds) or plan.deed == "cast" or not stats.attacks


def declare(ref: Referee, plans: list[Plan]) -> list[Plan]:
    """Monsters with a spell or the like to use stand still for it. One song serves a whole band."""
    if not ref.powers:
        return plans
    made, singers = [], set()
    for plan in plans:
        foe = plan.actor
        if type(foe) is Monster and not (plan.grappling or _only_strikes(ref.stats(foe))):
            sings = _would_sing(ref, foe) and foe.band not in singers
            if sings:
                singers.add(foe.band)
            if sings or _breath(ref, foe) or _would_summon(ref, foe) or _would_cast(ref, foe):
                plan = replace(plan, deed="cast")
        made.append(plan)
    return made


def _would_cast(ref: Referee, foe: Monster) -> bool:
    """One with no fighters to stand before it is in melee as soon as the sides have met."""
    if not sorcery.next_spell(ref, foe):
        return False
    pressed = ref.encounter.distance == 0 and ref.encounter.round > 1 and not ref.rules.magic.casts_in_melee
    return not pressed or any(not sorcery.known(ref, one.kind) for one in monsters.threats(ref))


def _make_off(ref: Referee, foe: Monster) -> bool:
    if not ref.timer("getaway", foe.id):
        return False
    for item in ref.contents(foe.id):
        if item.tagged("coin"):
            ref.move(item, NOWHERE)
    tell(ref, foe, "made-off")
    conditions.add(ref, foe, "fled")
    return True


def _raise_alarm(ref: Referee, foe: Monster) -> bool:
    odds = ref.stats(foe).written.get("alarm")
    if not odds or "muted" in foe.conditions or not ready(ref, foe.band, "alarm", TURN):
        return False
    tell(ref, foe, "alarm")
    # A moment's delay lets the party choke it off, and keeps one meeting from starting inside another.
    ref.set_timer("outcry", foe.id, rounds(ref, 1), odds)
    return True


@only_with("powers")
def on_meeting(ref: Referee, event: Met) -> None:
    """One that can do nothing else does not wait for a fight."""
    for foe in having(ref, "alarm"):
        if not ref.stats(foe).attacks:
            _raise_alarm(ref, foe)


def on_timer(ref: Referee, event: TimerFired) -> None:
    crier = ref.state.monsters.get(event.subject) if event.kind == "outcry" else None
    if not (crier and crier.able and ref.able()) or ref.room.safe or ref.party.captors:
        return
    ref.emit(Noise(loud=False))
    wanderers = ref.room.wanderers or ref.adventure.wanderers
    if wanderers and wanderers.table and ref.dice.chance(int(event.detail), 6, "power", secret=True).passed:
        effects.roll_on(ref, wanderers.table, effects.Cue(ref.able()[0]))


def _would_sing(ref: Referee, foe: Monster) -> bool:
    return (
        "song" in ref.stats(foe).written and "muted" not in foe.conditions and rested(ref, foe.band, "song")
    )


def _sing(ref: Referee, foe: Monster) -> bool:
    if not (_would_sing(ref, foe) and ready(ref, foe.band, "song", HOUR)):
        return False
    tell(ref, foe, "song")
    seconds = rounds(ref, ref.dice.roll(SONG, "power", secret=True).total)
    lulled = [member for member in ref.able() if not saves(ref, member, "magic")]
    for member in conditions.afflict(ref, lulled, "entranced", seconds):
        ref.set_timer("song", member.id, seconds)
    return True


def _mend(ref: Referee, foe: Monster) -> bool:
    amount = int(ref.stats(foe).written.get("mending", 0))
    hurt = (
        [one for one in monsters.threats(ref) if one.id != foe.id and one.hp < one.max_hp] if amount else []
    )
    if hurt:
        patient = min(hurt, key=lambda one: one.hp)
        tell(ref, foe, "mended", patient)
        ref.rules.recovery.heal(ref, patient, amount)
    return bool(hurt)


def _breath(ref: Referee, foe: Monster) -> str:
    """The sort that it has, if that would reach the party now."""
    power = next((each for each in ("breath", "fire breath") if each in ref.stats(foe).written), "")
    reaches = power and ref.encounter.distance <= presence.NEAR and not wards.parts_from(ref, foe)
    return power if reaches and rested(ref, foe.id, "breath") else ""


def _breathe(ref: Referee, foe: Monster) -> bool:
    if power := _breath(ref, foe):
        ready(ref, foe.id, "breath", rounds(ref, RECHARGE))
        tell(ref, foe, power)
        engulf(ref, ref.stats(foe).written[power], "fire" if power == "fire breath" else "")
    return bool(power)


def engulf(ref: Referee, dice: str, element: str = "") -> None:
    """The whole front rank, with a save for half."""
    damage = ref.dice.roll(dice, "damage").total
    for member in party.front_rank(ref):
        spellwork.harm(ref, member, max(1, damage // 2) if saves(ref, member, "breath") else damage, element)


def _would_summon(ref: Referee, foe: Monster) -> bool:
    kind = ref.stats(foe).written.get("summons")
    if not kind or "muted" in foe.conditions or not rested(ref, foe.id, "summons"):
        return False
    return sum(one.kind == kind for one in monsters.threats(ref)) < MOST_SUMMONED


def _summon(ref: Referee, foe: Monster) -> bool:
    if not (_would_summon(ref, foe) and ready(ref, foe.id, "summons", rounds(ref, RECHARGE))):
        return False
    tell(ref, foe, "summoned", reinforce(ref, ref.stats(foe).written["summons"]))
    return True


def within_reach(ref: Referee, plan: Plan, usual: Sequence[Creature]) -> Sequence[Creature]:
    """What hugs or grabs keeps to one victim, and no rank holds off what flies or has a long grasp."""
    foe = plan.actor
    if type(foe) is not Monster or plan.deed != "melee":
        return usual
    nature = ref.stats(foe).written
    if nature.keys().isdisjoint(("fly", "grab", "hug")):
        return usual
    if {"fly", "grab"} & nature.keys():
        usual = [*usual, *(member for member in tactics.visible(ref.able()) if member not in usual)]
    kept = [one for one in usual if one.id == foe.prey and {"hug", "grab"} & nature.keys()]
    return kept or usual


def intercept(ref: Referee, blow: Blow) -> Blow | None:
    """The blow as it is left by its target's defences, if at all."""
    member, foe = blow.plan.actor, blow.target
    if not (type(member) is Character and type(foe) is Monster):
        return blow
    nature, guards = ref.stats(foe).written, having(ref, "bodyguard")
    if guards and "bodyguard" not in nature and _chances(ref, BODYGUARD):
        tell(ref, guards[0], "shielded", foe)
        return replace(blow, target=guards[0])
    if "deflection" in nature and not blow.unawares and _chances(ref, DEFLECTION):
        tell(ref, foe, "deflected", member)
        return None
    if "spores" in nature and not blow.missile and _chances(ref, SPORES):
        tell(ref, foe, "spores", member)
        if not saves(ref, member, "poison"):
            ailments.succumb(ref, member)
            return None
    return blow


def _chances(ref: Referee, odds: int) -> bool:
    return ref.dice.chance(odds, 6, "power", secret=True).passed
