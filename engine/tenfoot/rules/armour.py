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


class _Harness(Struct, frozen=True):
    #: The first thing in use that has each tag.
    tagged: dict[str, Item]
    armour_class: int
    magic: int


@until_contents_change
def _harness(ref: Referee, creature: str) -> _Harness:
    tagged: dict[str, Item] = {}
    steps = magic = 0
    for item in reversed(ref.holdings[creature].equipped):
        tagged |= dict.fromkeys(item.spec.tags, item)
        steps += _STEPS.get(item.spec.gear, 0)
        magic += 0 if "weapon" in item.spec.tags else item.spec.bonus
    return _Harness(tagged, UNARMOURED - steps, magic)


def worn(ref: Referee, creature: Creature, tag: str) -> Item | None:
    return _harness(ref, creature.id).tagged.get(tag)


def raised_shield(ref: Referee, creature: Creature) -> Item | None:
    """A shield is no use to someone who has both hands on a bow."""
    shield = worn(ref, creature, "shield")
    weapon = in_hand(ref, creature) if shield and creature.id in ref.encounter.wielding else None
    return None if weapon and ref.rules.combat.hands(ref, creature, weapon) == 2 else shield


def armour_class(ref: Referee, creature: Creature) -> int:
    """Descending from 9, for the games that have one."""
    favour = knacks.of(ref, creature).get("armour class", 0)
    if type(creature) is Monster:
        return ref.stats(creature).armour_class - favour
    harness = _harness(ref, creature.id)
    slung = "shield" in harness.tagged and not raised_shield(ref, creature)
    return harness.armour_class + slung - ("warded" in creature.conditions) - harness.magic - favour


def protection(ref: Referee, creature: Creature) -> int:
    """The magic in all that someone wears."""
    return _harness(ref, creature.id).magic + knacks.total(ref, creature, "armour class")


def worn_armour_class(ref: Referee, creature: Creature) -> int:
    return _harness(ref, creature.id).armour_class
