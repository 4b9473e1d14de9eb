"""Powers that work on whoever is near, as each round begins."""

from tenfoot.dice import Check
from tenfoot.model.events import Entered
from tenfoot.model.events.clashing import FightEnded, Recovered, RoundBegan
from tenfoot.model.events.fighting import Grappled
from tenfoot.model.script import Hazard
from tenfoot.model.state import Character, Monster
from tenfoot.play import conditions, light, party
from tenfoot.play.powers.common import having, ready, rounds, saves, tell
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import TURN, Referee

#: How far a gaze, a stench and the like carry, in feet.
NEAR = 30
#: Each is saved against once a turn, and leaves a condition for that long.
_AURAS: dict[str, tuple[Hazard, str]] = {"stench": ("poison", "sickened"), "dread": ("magic", "shaken")}


@only_with("powers")
def on_round(ref: Referee, event: RoundBegan) -> None:
    if ref.encounter.free_round and ref.encounter.surprised == "party" and having(ref, "slime"):
        # It drops from overhead.
        ref.edit(ref.encounter).distance = 0
    for member in ref.able():
        if "gripped" in member.conditions:
            _struggle(ref, member)
    if ref.encounter.distance > NEAR:
        return
    for power in _AURAS:
        if foes := having(ref, power):
            _pervade(ref, foes[0], power)
    if foes := having(ref, "hush"):
        _hush(ref, foes[0])
    if not (ref.encounter.free_round and ref.encounter.surprised == "foes"):
        for foe in having(ref, "gaze"):
            _gaze(ref, foe)


def _pervade(ref: Referee, foe: Monster, power: str) -> None:
    hazard, condition = _AURAS[power]
    if fresh := [member for member in ref.able() if ready(ref, member.id, power, TURN)]:
        tell(ref, foe, power)
        overcome = [one for one in fresh if not ref.rules.saves.roll(ref, one, hazard).passed]
        conditions.afflict(ref, overcome, condition, TURN)


def _hush(ref: Referee, foe: Monster) -> None:
    speakers = [member for member in ref.able() if member.spells]
    if any("muted" not in member.conditions for member in speakers):
        tell(ref, foe, "hush")
    for member in speakers:
        conditions.add(ref, member, "muted", rounds(ref, 2))


def _gaze(ref: Referee, foe: Monster) -> None:
    """It catches the eye of one in front. A mirror sends it back."""
    lit = light.is_lit(ref)
    seeing = [
        member
        for member in party.front_rank(ref)
        if {"blind", "invisible"}.isdisjoint(member.conditions) and (lit or light.has_dark_sight(ref, member))
    ]
    if not seeing or "blind" in foe.conditions:
        return
    member = ref.dice.pick(seeing, "target", ref.name(foe).name)
    mirrored = lit and ref.has(member, "mirror")
    tell(ref, foe, "mirrored" if mirrored else "gazed", member)
    victim = foe if mirrored else member
    if not saves(ref, victim, "stone"):
        conditions.afflict(ref, [victim], "petrified")


def _struggle(ref: Referee, member: Character) -> None:
    holder = next((foe for foe in having(ref, "grab") if foe.prey == member.id), None)
    if holder:
        ours, theirs = (ref.rules.combat.wrestle(ref, each) for each in (member, holder))
        check = Check("d6s", ours, 0, theirs + 1)
        ref.emit(
            Grappled(
                ref.name(member),
                ref.name(holder),
                "broke-free" if check.passed else "still-held",
                check=check,
            )
        )
        if not check.passed:
            return
    conditions.remove(ref, member, "gripped")


@only_with("powers")
def release(ref: Referee, event: FightEnded | Entered) -> None:
    """Grips and songs end with the fight."""
    for member in ref.living():
        conditions.remove(ref, member, "gripped")
        if ref.timer("song", member.id) and conditions.remove(ref, member, "entranced"):
            ref.emit(Recovered(ref.name(member), "entranced"))
