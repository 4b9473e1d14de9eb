"""Stand-ins from the 1974 game for the mage's own supplement, which we do not have."""

from tenfoot.play import classic_spells, spellwork
from tenfoot.rules.magic import Casting, Spell
from tenfoot.rules.referee import TURN, Referee


def light(ref: Referee, casting: Casting) -> None:
    spellwork.conjure_light(ref, casting.caster, (6 + casting.caster.level) * TURN)


SPELLS = (
    classic_spells.CHARM_PERSON,
    Spell("Light", "An orb lights the way for six turns, and one more a level.", light),
    classic_spells.PROTECTION_FROM_EVIL,
    classic_spells.SLEEP,
)
