"""Who has which technique, and how well a foe is guarded against it."""

from tenfoot.model.state import Adjustment, Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play.magic.spellwork import is_armed
from tenfoot.rules.armour import armour_class
from tenfoot.rules.manoeuvres import in_hand
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom.figures import TABLES, Technique

UNARMOURED = 9
#: The best armour class that counts against a halberd, and the worst that a mace can leave.
BATTERED = 7
DENTS = "dents"
STRIPPED = "stripped shield"
#: The tags of monsters whose armour class is not armour.
ELUSIVE = ("swift", "incorporeal")


def is_fighter(creature: Creature) -> bool:
    return type(creature) is Character and creature.sheet.trade == "fighter"


def technique(creature: Creature, weapon: Item | None) -> Technique | None:
    figures = TABLES.weapons.get(weapon.spec.gear) if weapon else None
    return figures.technique if figures and is_fighter(creature) else None


def wielded(ref: Referee, creature: Creature) -> Technique | None:
    return technique(creature, in_hand(ref, creature)) if creature.able else None


def lost(creature: Creature, source: str) -> int:
    """The points of armour class that have been lost to one cause."""
    return -sum(each.amount for each in creature.adjustments if each.source == source)


def worsen(ref: Referee, foe: Creature, source: str) -> None:
    ref.edit(foe).adjustments += (Adjustment(source, "armour class", -1, quiet=True),)


def has_shield(ref: Referee, foe: Creature) -> bool:
    """Each sort of armour gives an odd armour class, so an armed person with an even one has a shield."""
    if type(foe) is not Monster or lost(foe, STRIPPED):
        return False
    carried = any(item.tagged("shield") for item in ref.contents(foe.id))
    return carried or ("person" in ref.tags(foe) and ref.stats(foe).armour_class % 2 == 0)


def can_be_stripped(ref: Referee, foe: Creature) -> bool:
    return is_armed(ref, foe) or has_shield(ref, foe)


def armour_of(ref: Referee, foe: Creature) -> int:
    """The armour class that a monster has from hide, armour and shield alone."""
    if type(foe) is not Monster or set(ELUSIVE) & set(ref.tags(foe)):
        return UNARMOURED
    return min(UNARMOURED, ref.stats(foe).armour_class + lost(foe, DENTS) + lost(foe, STRIPPED))


def armour_against(ref: Referee, target: Creature, used: Technique | None) -> int:
    armour = armour_class(ref, target)
    match used:
        case "round-shields":
            return armour + has_shield(ref, target)
        case "pierce":
            return armour + UNARMOURED - armour_of(ref, target)
        case "shear":
            return max(armour, BATTERED)
    return armour
