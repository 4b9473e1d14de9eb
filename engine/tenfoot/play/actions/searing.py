"""Putting a flame to a monster, or to the slime on a friend."""

from tenfoot.model.command import Refusal
from tenfoot.model.events.powers import Seared
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import light, spoils
from tenfoot.play.act import Act
from tenfoot.play.actions.fighting import pick_a_fight
from tenfoot.play.magic import spellwork
from tenfoot.play.powers import ailments
from tenfoot.rules.referee import MOMENT

THRUST = "1d6"
SCALD = "1d4"
#: The chance in 6 of touching something that can dodge, and the best move of something that cannot.
ODDS = 3
SLUGGISH = 2


def _flame(act: Act) -> Item:
    ref = act.ref
    flames = [item for item in light.burning(ref) if item.spec.burns]
    if flames:
        return flames[0]
    spare = light.spare(ref)
    if not (spare and spare.spec.burns):
        raise Refusal("no-flame-to-sear")
    light.kindle(ref, spare, act.actor)
    return next(item for item in light.burning(ref) if item.spec.burns)


def cauterise(act: Act) -> None:
    """It hurts, but never fells."""
    ref = act.ref
    slimed = [member for member in ref.living() if "slimed" in member.conditions]
    patient: Character | None = ref.state.characters.get(act.command.direct) or next(iter(slimed), None)
    if patient is None or patient not in slimed:
        raise Refusal("not-slimed")
    ref.emit(Seared(act.who, ref.name(patient), _flame(act).noun, "cleansed"))
    ailments.scour(ref, patient)
    if damage := min(patient.hp - 1, ref.dice.roll(SCALD, "damage").total):
        spellwork.harm(ref, patient, damage, "fire")
    act.spend(MOMENT)


def _thrust(act: Act, foe: Monster) -> None:
    """Whatever is too slow to dodge can be walked up to, and is not missed."""
    ref, flame = act.ref, _flame(act)
    still = not foe.able or ref.stats(foe).move <= SLUGGISH
    if ref.encounter.distance and not still:
        raise Refusal("beyond-the-flame", thing=ref.name(foe))
    pick_a_fight(ref, foe)
    ref.edit(ref.encounter).distance = 0
    check = None if still else ref.dice.chance(ODDS, 6, "attack", act.actor.name)
    hit = check is None or check.passed
    ref.emit(Seared(act.who, ref.name(foe), flame.noun, "thrust" if hit else "missed", check=check))
    if hit:
        spellwork.harm(ref, foe, ref.dice.roll(THRUST, "damage", act.actor.name).total, "fire")
    ref.encounter.fighting = True
    spoils.conclude(ref)
    act.spend(MOMENT)


def burn(act: Act, creature: Creature) -> None:
    if type(creature) is Monster:
        _thrust(act, creature)
    else:
        cauterise(act)
