"""Carrying out what the player rules as referee."""

from typing import assert_never

from tenfoot.model.command import Refusal
from tenfoot.model.events.clashing import Harmed
from tenfoot.model.events.solo import Elapsed, Forfeited, Ruled, Settled, WrittenOut
from tenfoot.model.rulings import Aimed, Delay, Ruling, Scripted, Toll
from tenfoot.model.state import Character, Creature, Stream
from tenfoot.play import clock, conditions, effects, light, party, purse, spoils
from tenfoot.rules.referee import Referee


def apply(ref: Referee, ruling: Ruling, actor: Character) -> None:
    ref.emit(Ruled(ruling.text))
    told = len(ref.events)
    match ruling:
        case Scripted():
            effects.run(ref, ruling.effects, effects.Cue(actor))
        case Aimed():
            for creature in filter(None, map(ref.creature, ruling.creatures)):
                _aim(ref, ruling, creature)
            spoils.conclude(ref)
        case Delay():
            if ref.encounter.bands:
                raise Refusal("no-time")
            seconds = max(0, ref.dice.roll(ruling.amount, "time").total) * ruling.unit
            ref.emit(Elapsed(seconds))
            clock.advance(ref, seconds)
        case Toll():
            amount = min(ruling.unit * max(0, ref.dice.roll(ruling.amount, "toll").total), purse.funds(ref))
            if amount:
                purse.spend(ref, amount)
                ref.emit(Forfeited(ref.rules.treasure.written(amount)))
        case _:
            assert_never(ruling)
    if not ref.told_since(told):
        changed = any(not isinstance(change.old, Stream) for change in ref.changes)
        ref.emit(Settled("changed" if changed else "unchanged"))


def _aim(ref: Referee, ruling: Aimed, creature: Creature) -> None:
    name = ref.name(creature)
    if ruling.deed == "remove":
        _write_out(ref, creature)
    elif not creature.alive:
        raise Refusal("dead", who=name)
    elif ruling.deed == "kill":
        ref.rules.combat.kill(ref, creature)
    elif ruling.deed == "hurt":
        damage = max(0, ref.dice.roll(ruling.amount, "damage").total)
        ref.emit(Harmed(name, damage))
        ref.rules.combat.wound(ref, creature, damage)
    else:
        ref.rules.recovery.heal(ref, creature, ref.dice.roll(ruling.amount, "healing").total)


def _write_out(ref: Referee, creature: Creature) -> None:
    ref.emit(WrittenOut(ref.name(creature)))
    if type(creature) is not Character:
        conditions.add(ref, creature, "fled")
        return
    if all(member.id == creature.id for member in ref.living()):
        raise Refusal("last-member", who=ref.name(creature))
    was_light = light.can_see(ref)
    party.discharge(ref, creature)
    if was_light:
        light.notice_dark(ref)
