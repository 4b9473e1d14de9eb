"""Putting bonuses and penalties on creatures, and taking them off."""

from msgspec.structs import replace

from tenfoot.model import script
from tenfoot.model.events import TimerFired
from tenfoot.model.events.plot import Adjusted
from tenfoot.model.state import Adjustment, Character, Creature
from tenfoot.rules.referee import Referee

LOWEST, HIGHEST = 3, 18


def adjust(ref: Referee, creature: Creature, effect: script.Adjust) -> None:
    who, seconds = ref.name(creature), ref.seconds_in(effect.span)
    if effect.knack in script.ABILITIES:
        if type(creature) is Character:
            score = min(HIGHEST, max(LOWEST, getattr(creature.abilities, effect.knack) + effect.amount))
            ref.edit(creature).abilities = replace(creature.abilities, **{effect.knack: score})
            ref.emit(Adjusted(who, effect.knack, str(score), "ability"))
        return
    others = tuple(each for each in creature.adjustments if each.source != effect.id)
    fresh = others == creature.adjustments
    ref.edit(creature).adjustments = (*others, Adjustment(effect.id, effect.knack, effect.amount, ref.hushed))
    if fresh and not ref.hushed:
        ref.emit(
            Adjusted(who, effect.knack, f"{effect.amount:+}", "timed" if seconds else "lasting", seconds)
        )
    if seconds:
        ref.set_timer("adjustment", creature.id, seconds, effect.id)


def penalties(creature: Creature) -> list[Adjustment]:
    return [each for each in creature.adjustments if each.amount < 0]


def lift(ref: Referee, creature: Creature, source: str) -> None:
    ref.stop_timer("adjustment", creature.id, source)
    had = creature.adjustments
    ref.edit(creature).adjustments = tuple(each for each in had if each.source != source)
    for each in had:
        told = creature.alive and type(creature) is Character and not (each.quiet or ref.hushed)
        if each.source == source and told:
            ref.emit(Adjusted(ref.name(creature), each.knack, f"{each.amount:+}", "ended"))


def lift_from_all(ref: Referee, source: str) -> None:
    for creature in (*ref.members(), *ref.state.monsters.values()):
        if any(each.source == source for each in creature.adjustments):
            lift(ref, creature, source)


def wear_off(ref: Referee, event: TimerFired) -> None:
    if event.kind == "adjustment" and (creature := ref.creature(event.subject)):
        lift(ref, creature, event.detail)


def on_sheet(creature: Creature) -> dict[str, str]:
    listed = ", ".join(f"{each.amount:+} to {each.knack}" for each in creature.adjustments)
    return {"For now": listed} if listed else {}
