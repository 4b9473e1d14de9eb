"""Casting a spell: the slot or the thing that pays for it, whom it reaches, and its own effect."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.model.command import Refusal
from tenfoot.model.events.clashing import Cast, Paused
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.events.plot import Exhausted
from tenfoot.model.keeping import until_packs_change
from tenfoot.model.state import Character, Monster, Order
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, clock, monsters, ways
from tenfoot.play.magic import enchantments
from tenfoot.rules.combat import Plan
from tenfoot.rules.magic import Casting, Spell
from tenfoot.rules.referee import HOUR, Referee


class Means(Struct, frozen=True):
    """What pays for a casting: a thing, an earlier casting that is not used up, or else a slot."""

    level: int
    thing: Item | None = None
    echo: Enchantment | None = None


def uses_left(ref: Referee, thing: Item) -> int | None:
    """None if there is no limit."""
    if thing.spec.daily:
        return thing.spec.daily - used_today(ref, thing.id)
    return thing.spec.charges - ref.count(f"{thing.id}/charges") if thing.spec.charges else None


def used_today(ref: Referee, power: str) -> int:
    return ref.count(f"{power}/used") if ref.count(f"{power}/day") == clock.today(ref) else 0


def use_today(ref: Referee, power: str) -> None:
    ref.set_count(f"{power}/used", used_today(ref, power) + 1)
    ref.set_count(f"{power}/day", clock.today(ref))


def implements(ref: Referee, spell: str = "") -> list[Item]:
    """What the party carries that holds this spell, or any."""
    return [item for item in _implements(ref) if spell in ("", item.spec.spell)]


@until_packs_change
def _implements(ref: Referee) -> list[Item]:
    return [item for item in ref.carried() if item.spec.spell and ref.rules.magic.has(item.spec.spell)]


def means(ref: Referee, caster: Character, spell: Spell, order: Order) -> Means | None:
    """Unless the player chose, whatever costs least: a scroll comes last."""
    magic, echo = ref.rules.magic, enchantments.on(ref, caster.id, "echo")
    ready = [
        thing
        for thing in implements(ref, spell.name)
        if order.weapon in ("", thing.id)
        and magic.may_invoke(ref, caster, thing)
        and uses_left(ref, thing) != 0
    ]
    if not order.weapon and spell.name in caster.spells:
        if echo and echo.spell == spell.name and not order.slot:
            return Means(echo.level, echo=echo)
        if level := magic.slot_for(ref, caster, spell, order.slot):
            return Means(level)
    thing = min(ready, key=lambda thing: thing.tagged("scroll"), default=None)
    return Means(spell.level, thing) if thing and not order.slot else None


def within_reach(ref: Referee, spell: Spell, target: str) -> tuple[Monster, ...]:
    """The monsters that a spell can fall on: those being faced, else any that are awake or dozing."""
    foes = monsters.threats(ref) or [
        one for one in monsters.present(ref) if one.able or "dozing" in one.conditions
    ]
    named = ref.state.monsters.get(target)
    if named and named.alive:
        foes = [named, *(foe for foe in foes if foe.id != target)]
    elif spell.unaimed:
        foes = [foe for foe in foes if ref.state.bands[foe.band].attitude not in monsters.PEACEFUL]
    return tuple(foe for foe in foes if spell.suits is None or spell.suits(ref, foe))


def prepare(ref: Referee, caster: Character, spell: Spell, order: Order, level: int) -> Casting:
    """Raises a Refusal if the spell has nothing to work on."""
    named = ref.state.monsters.get(order.target)
    at_foes = bool(named and named.alive) if order.target else spell.aims[:1] == ("monster",)
    foes = within_reach(ref, spell, order.target) if at_foes and "monster" in spell.aims else ()
    if not (foes or order.target or spell.unaimed) and spell.aims:
        raise Refusal("needs-target", spell=spell.name)
    casting = Casting(caster, level, order.target, foes, order.words, spell.name)
    if spell.check:
        spell.check(ref, casting)
    return casting


def cast(ref: Referee, caster: Character, spell: Spell, order: Order, paid: Means) -> None:
    casting = prepare(ref, caster, spell, order, paid.level)
    if paid.thing and ref.rules.magic.botches(ref, caster, paid.thing):
        return
    enchantments.distract(ref, caster.id)
    raised = paid.level > ref.rules.magic.level_for(ref, caster, spell)
    how: Literal["cast", "raised", "read", "invoked"] = "raised" if raised else "cast"
    if paid.thing:
        casting = replace(casting, fixed_level=ref.rules.magic.level_of_thing(ref, spell))
        how = "read" if paid.thing.tagged("scroll") else "invoked"
    ref.emit(Cast(ref.name(caster), spell.name, how, paid.level, paid.thing.noun if paid.thing else None))
    emptied = _pay(ref, caster, paid)
    if spell.repeats and paid.level > 1 and not (paid.thing or paid.echo):
        enchantments.lay(ref, casting, "echo", caster.id, HOUR, amount=paid.level - 1)
    before = len(ref.events)
    proof = [foe for foe in casting.foes if "magic" in ref.stats(foe).listed("immune")]
    if proof and (proof[0].id == order.target or len(proof) == len(casting.foes)):
        ref.emit(Unharmed(monsters.together(ref, proof), "spell"))
    else:
        reached = tuple(foe for foe in casting.foes if foe not in proof)
        spell.cast(ref, replace(casting, foes=reached))
    if not ref.told_since(before):
        ref.emit(Cast(ref.name(caster), spell.name, "nothing"))
    if emptied:
        ref.emit(emptied)


def _pay(ref: Referee, caster: Character, paid: Means) -> Exhausted | None:
    if paid.echo:
        ref.edit(paid.echo).amount -= 1
        if not paid.echo.amount:
            enchantments.forget(ref, paid.echo)
    elif paid.thing is None:
        ref.edit(caster).spent += (paid.level,)
    elif paid.thing.tagged("scroll"):
        changes.remove(ref, paid.thing)
    elif paid.thing.spec.daily:
        use_today(ref, paid.thing.id)
    elif left := uses_left(ref, paid.thing):
        ref.set_count(f"{paid.thing.id}/charges", paid.thing.spec.charges - left + 1)
        return Exhausted(paid.thing.noun, "last") if left == 1 else None
    return None


def cast_in_round(ref: Referee, plan: Plan) -> None:
    """The slot is kept if the fight has left the spell nothing to do."""
    caster, spell = ref.state.characters[plan.actor.id], ref.rules.magic.named(plan.spell)
    order = ref.encounter.orders.get(caster.id) or Order("cast", plan.target, spell=plan.spell)
    paid = means(ref, caster, spell, order)
    try:
        if paid is None or not _is_still_there(ref, spell, order.target):
            raise Refusal("needs-target")
        prepare(ref, caster, spell, order, paid.level)
    except Refusal:
        ref.emit(Paused(ref.name(caster), "interrupted"))
        return
    cast(ref, caster, spell, order, paid)


def _is_still_there(ref: Referee, spell: Spell, target: str) -> bool:
    creature = ref.creature(target)
    if type(creature) is Monster and not (creature.alive or "body" in spell.aims):
        return False
    if creature:
        return "fled" not in creature.conditions
    return not target or bool(ref.find(target) or ways.named(ref, target))
