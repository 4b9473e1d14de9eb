"""The bonuses and penalties that authors put on creatures and things."""

from tenfoot.model.adventure import Thing
from tenfoot.model.keeping import until_contents_change
from tenfoot.model.state import Character, Creature
from tenfoot.rules import folk
from tenfoot.rules.referee import Referee

_IN_USE = ("wearable", "weapon", "armour", "shield", "helmet")


@until_contents_change
def _charms(ref: Referee, creature: str) -> tuple[Thing, ...]:
    """The things with knacks that someone has in use, or that need only be carried."""
    return tuple(
        [
            item.spec
            for item in ref.contents(creature)
            if item.spec.knacks and (item.is_("equipped") or not any(map(item.tagged, _IN_USE)))
        ]
    )


def of(ref: Referee, creature: Creature) -> dict[str, int]:
    """All that someone has, summed. Higher is better, for armour class too."""
    if not (ref.holdings[creature.id].charmed or creature.adjustments or ref.atlas.folk):
        return {}
    totals: dict[str, int] = {}
    charms = [thing for thing in _charms(ref, creature.id) if suits(ref, creature, thing)]
    for knack, amount in (
        *[each for thing in charms for each in thing.knacks],
        *[each for people in folk.of(ref, creature) for each in people.knacks],
        *[(each.knack, each.amount) for each in creature.adjustments],
    ):
        totals[knack] = totals.get(knack, 0) + amount
    return totals


def total(ref: Referee, creature: Creature, knack: str) -> int:
    return of(ref, creature).get(knack, 0)


def suits(ref: Referee, creature: Creature, thing: Thing) -> bool:
    """Whether someone is of a class that can use a thing. In a game with no such class, anyone can."""
    if not thing.users or type(creature) is not Character:
        return not thing.users
    callings = ref.rules.characters.callings
    fit = [name for name, each in callings.items() if not {name, *each.called}.isdisjoint(thing.users)]
    return not (fit and ref.rules.characters.counts_as(creature).isdisjoint(fit))


def enjoys(ref: Referee, creature: Creature, gift: str) -> bool:
    """Whether someone has a condition, was born with it, or wears a thing that is tagged with it."""
    return (
        gift in creature.conditions
        or folk.has_gift(ref, creature, gift)
        or any(item.tagged(gift) for item in ref.equipped(creature))
    )


def is_aloft(creature: Creature) -> bool:
    """Whether heights mean nothing to them."""
    return not {"flying", "floating", "nimble"}.isdisjoint(creature.conditions)
