"""What someone wears, and what it is worth to them."""

from msgspec import Struct

from tenfoot.model.keeping import until_contents_change
from tenfoot.model.state import Creature, Monster
from tenfoot.model.world import Item
from tenfoot.rules import knacks
from tenfoot.rules.manoeuvres import in_hand
from tenfoot.rules.referee import Referee

UNARMOURED = 9
_STEPS = {"leather armour": 2, "chain mail": 4, "plate armour": 6, "shield": 1}


class Harness(Struct, frozen=True):
    #: The first thing in use that has each tag.
    tagged: dict[str, Item]
    armour_class: int
    magic: int
    metal: bool


@until_contents_change
def harness(ref: Referee, creature: str) -> Harness:
    tagged: dict[str, Item] = {}
    steps = magic = 0
    for item in reversed(ref.holdings[creature].equipped):
        spec = item.spec
        for tag in spec.tags:
            tagged[tag] = item
        steps += _STEPS.get(spec.gear, 0)
        magic += 0 if "weapon" in spec.tags else spec.bonus
    metal = "armour" in tagged and "metal" in tagged["armour"].spec.tags
    return Harness(tagged, UNARMOURED - steps, magic, metal)


def worn(ref: Referee, creature: Creature, tag: str) -> Item | None:
    return harness(ref, creature.id).tagged.get(tag)


def in_metal(ref: Referee, creature: Creature) -> bool:
    return harness(ref, creature.id).metal


def _has_both_hands_full(ref: Referee, creature: Creature) -> bool:
    weapon = in_hand(ref, creature) if creature.id in ref.encounter.wielding else None
    return weapon is not None and ref.rules.combat.hands(ref, creature, weapon.spec) == 2


def raised_shield(ref: Referee, creature: Creature) -> Item | None:
    """A shield is no use to someone who has both hands on a bow."""
    shield = worn(ref, creature, "shield")
    return None if shield and _has_both_hands_full(ref, creature) else shield


def armour_class(ref: Referee, creature: Creature) -> int:
    """Descending from 9, for the games that have one."""
    favour = knacks.of(ref, creature).get("armour class", 0)
    if type(creature) is Monster:
        return ref.stats(creature).armour_class - favour
    gear = harness(ref, creature.id)
    slung = "shield" in gear.tagged and _has_both_hands_full(ref, creature)
    return gear.armour_class + slung - ("warded" in creature.conditions) - gear.magic - favour


def protection(ref: Referee, creature: Creature) -> int:
    """The magic in all that someone wears."""
    return harness(ref, creature.id).magic + knacks.total(ref, creature, "armour class")


def worn_armour_class(ref: Referee, creature: Creature) -> int:
    return harness(ref, creature.id).armour_class
