"""What spells that are at work add to a Save, a blow or a skill as it is rolled."""

from msgspec.structs import replace

from tenfoot.dice import Check, Dice
from tenfoot.model.events.clashing import Cast
from tenfoot.model.events.magic import Wrought
from tenfoot.model.script import Hazard
from tenfoot.model.state import Character, Creature
from tenfoot.play.magic import enchantments, wards
from tenfoot.rules import combat
from tenfoot.rules.combat import Blow
from tenfoot.rules.referee import Referee


def extra_dice(ref: Referee, who: Creature, use: str) -> list[int]:
    """The faces of the dice that Precognition gives for this roll, which uses it up."""
    warning = enchantments.on(ref, who.id, "forewarned")
    if warning is None or warning.detail not in ("", use):
        return []
    enchantments.forget(ref, warning)
    faces = ref.dice.roll(Dice(warning.level, 6), "precognition", who.name).results
    ref.emit(Wrought("foreseen", ref.name(who), text=", ".join(map(str, faces))))
    return list(faces)


def murk(ref: Referee) -> int:
    """What Fog adds to the number for every Save here."""
    fog = enchantments.on(ref, ref.party.room, wards.COVER)
    return fog.level if fog else 0


def improve_save(ref: Referee, who: Creature, check: Check, hazard: Hazard | None) -> Check:
    check = replace(check, modifier=check.modifier + max(extra_dice(ref, who, "save"), default=0))
    return _boon(ref, who, check, hazard) if type(who) is Character and hazard and not check.passed else check


def _boon(ref: Referee, who: Character, check: Check, hazard: Hazard) -> Check:
    """The player is asked only if a slot would change the result."""
    spell, half = ref.rules.magic.spells["Boon"], -(-check.target // 2)
    short = (half if hazard == "death" and who.hp == 0 and check.total < half else check.target) - check.total
    for caster in (member for member in ref.able() if spell.name in member.spells and member.hp > 0):
        slots = enumerate(ref.rules.magic.slots_left(ref, caster), 1)
        if level := next((level for level, left in slots if left > 0 and level >= short), 0):
            fields = {"who": ref.name(who), "caster": ref.name(caster), "short": short}
            if ref.ask("boon", who.id, ("yes", "no"), **fields) == "no":
                break
            ref.edit(caster).spent += (level,)
            ref.emit(Cast(ref.name(caster), spell.name, "raised" if level > 1 else "cast", level))
            return replace(check, modifier=check.modifier + level)
    return check


def extra_damage(ref: Referee, blow: Blow) -> int:
    """From Boon, Human Torch, Shift and Finger."""
    striker, total = blow.plan.actor, 0
    if not (ref.state.enchantments and type(striker) is Character):
        return 0
    if (boon := enchantments.on(ref, striker.id, "boon")) and (
        giver := ref.state.characters.get(boon.caster)
    ):
        total += ref.dice.roll(ref.rules.characters.hit_dice(giver), "damage", giver.name).total
    fire = enchantments.on(ref, striker.id, "aflame")
    if fire and not (blow.missile or combat.is_fireproof(ref, blow.target)):
        total += ref.dice.roll(Dice(fire.level, 6), "damage", striker.name).total
    if blow.missile and (guide := enchantments.on(ref, striker.id, "guided")):
        enchantments.forget(ref, guide)
        total += guide.amount
    if striker.sheet.type == "construct" and (mark := enchantments.on(ref, blow.target.id, "fingered")):
        total += mark.level * ref.rules.characters.hit_dice(striker).count
    return total
