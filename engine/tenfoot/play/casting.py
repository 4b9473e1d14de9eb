"""Casting a spell: the slot, the target, and the spell's own effect."""

from tenfoot.model.events.clashing import Cast, Paused
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.state import Character, Monster
from tenfoot.play import monsters
from tenfoot.rules.combat import Plan
from tenfoot.rules.magic import Casting, Spell
from tenfoot.rules.referee import Referee


def within_reach(ref: Referee, target: str) -> tuple[Monster, ...]:
    """The monsters that a spell can fall on: those being faced, else any that are awake or dozing."""
    foes = monsters.threats(ref) or [
        one for one in monsters.present(ref) if one.able or "dozing" in one.conditions
    ]
    named = ref.state.monsters.get(target)
    if named is None or not named.alive:
        return tuple(foes)
    return (named, *(foe for foe in foes if foe.id != target))


def cast(ref: Referee, caster: Character, spell: Spell, target: str) -> None:
    level = ref.rules.magic.slot_for(ref, caster, spell)
    ref.edit(caster).spent += (level,)
    ref.emit(Cast(ref.name(caster), spell.name))
    before = len(ref.events)
    foes = within_reach(ref, target) if "monster" in spell.aims else ()
    proof = [foe for foe in foes if "magic" in ref.stats(foe).listed("immune")]
    if proof and (proof[0].id == target or len(proof) == len(foes)) and not ref.find(target):
        ref.emit(Unharmed(monsters.together(ref, proof), "spell"))
    else:
        spell.cast(ref, Casting(caster, level, target, tuple(foe for foe in foes if foe not in proof)))
    if not ref.told_since(before):
        ref.emit(Cast(ref.name(caster), spell.name, "nothing"))


def cast_in_round(ref: Referee, plan: Plan) -> None:
    caster, spell = ref.state.characters[plan.actor.id], ref.rules.magic.spells[plan.spell]
    gone = plan.target and not (ref.creature(plan.target) or ref.find(plan.target))
    if gone or not ref.rules.magic.slot_for(ref, caster, spell):
        ref.emit(Paused(ref.name(caster), "interrupted"))
    else:
        cast(ref, caster, spell, plan.target)
