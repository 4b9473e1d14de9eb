"""Conditions on creatures: sleep, holding, charm, and how they wear off."""

from collections.abc import Sequence

from tenfoot.model.events import TimerFired
from tenfoot.model.events.clashing import Afflicted, Recovered
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.state import Creature, Monster
from tenfoot.rules.referee import Referee

#: The immunity that keeps off each condition.
_PROOF = {"asleep": "sleep", "charmed": "charm", "held": "hold", "entranced": "hold", "allied": "charm"}


def add(ref: Referee, creature: Creature, condition: str, seconds: int = 0) -> None:
    if condition not in creature.conditions:
        ref.edit(creature).conditions += (condition,)
    if seconds:
        ref.set_timer("condition", creature.id, seconds, condition)


def remove(ref: Referee, creature: Creature, condition: str) -> bool:
    if condition not in creature.conditions:
        return False
    ref.edit(creature).conditions = tuple(each for each in creature.conditions if each != condition)
    ref.stop_timer("condition", creature.id, condition)
    if spell := ref.state.enchantments.get(f"{condition}:{creature.id}"):
        ref.stop_timer("enchantment", spell.id)
        ref.delete(spell)
    return True


def afflict(ref: Referee, creatures: Sequence[Creature], condition: str, seconds: int = 0) -> list[Creature]:
    """Gives a condition, says so, and returns who has it. With no `seconds`, time does not end it."""
    proof = [
        one
        for one in creatures
        if type(one) is Monster and _PROOF.get(condition) in ref.stats(one).listed("immune")
    ]
    for monster in proof:
        ref.emit(Unharmed(ref.name(monster), "spell"))
    creatures = [creature for creature in creatures if creature not in proof]
    for creature in creatures:
        add(ref, creature, condition, seconds)
    if creatures:
        ref.emit(Afflicted(tuple(ref.name(creature) for creature in creatures), condition))
    return list(creatures)


def wear_off(ref: Referee, event: TimerFired) -> None:
    creature = ref.creature(event.subject) if event.kind == "condition" else None
    if creature and remove(ref, creature, event.detail):
        away = type(creature) is Monster and ref.state.bands[creature.band].room != ref.party.room
        if not away:
            ref.emit(Recovered(ref.name(creature), event.detail))
