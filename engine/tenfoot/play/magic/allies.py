"""Monsters that fight for the party: those that a spell has called up, or turned."""

from collections.abc import Sequence

from tenfoot.model.events.magic import Lapsed, Wrought
from tenfoot.model.state import Band, Monster
from tenfoot.play import conditions, monsters
from tenfoot.play.magic import enchantments, spellwork
from tenfoot.rules.combat import Blow, Plan
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee

#: The flag of a band that goes where the party goes.
RETINUE = "retinue"


def present(ref: Referee) -> list[Monster]:
    # Only a spell makes an ally.
    here = monsters.present(ref) if ref.state.enchantments else ()
    return [one for one in here if "allied" in one.conditions and one.hp > 0]


def summon(
    ref: Referee, casting: Casting, kind: str, count: int, seconds: int, tasks: int = 0
) -> list[Monster]:
    """They earn nothing and leave nothing."""
    band = monsters.spawn(ref, f"#{ref.serial()}", kind, count, ref.dice, "friendly", ref.party.room)
    band.beaten, band.wandering, band.flags = True, True, (RETINUE, "summoned")
    called = ref.monsters_of(band)
    for monster in called:
        monster.conditions, monster.looted = ("allied",), True
        enchantments.lay(ref, casting, "conjured", monster.id, seconds, amount=tasks)
    ref.emit(Wrought("summoned", things=monsters.counted(ref, called)))
    return called


def turn(ref: Referee, casting: Casting, foes: Sequence[Monster], seconds: int, prey: str = "") -> None:
    """They fight their own side, but stay where they are."""
    spellwork.bewitch(ref, casting, foes, "allied", seconds, detail=prey)


def enthral(ref: Referee, casting: Casting, foe: Monster, seconds: int, focus: bool = False) -> None:
    """It fights for the party and follows it, and bears a grudge afterwards."""
    spellwork.bewitch(ref, casting, [foe], "allied", seconds, focus=focus)
    if "allied" in foe.conditions:
        conditions.remove(ref, foe, "dozing")
        facing = ref.encounter.bands
        band = monsters.detach(ref, [foe], ref.party.room)
        ref.edit(ref.encounter).bands = facing
        band.attitude = "hostile"
        monsters.flag(ref, band, RETINUE)


def follows(ref: Referee, band: Band) -> bool:
    return RETINUE in band.flags and any("allied" in one.conditions for one in monsters.remaining(ref, band))


def fight(ref: Referee) -> None:
    """Their part in a round."""
    for ally in present(ref):
        bond = enchantments.on(ref, ally.id, "allied")
        for _ in range(ref.rules.combat.attacks(ref, ally)):
            if not (foes := monsters.threats(ref)) or ref.party.ending:
                return
            prey = next((foe for foe in foes if bond and foe.id == bond.detail), None)
            blow = Blow(Plan(ally, "melee"), prey or min(foes, key=lambda foe: foe.hp == foe.max_hp), foes)
            if not enchantments.stops(ref, blow):
                ref.rules.combat.strike(ref, blow)


def on_lapse(ref: Referee, event: Lapsed) -> None:
    monster = ref.state.monsters.get(event.subject)
    if monster and not follows(ref, band := ref.state.bands[monster.band]):
        monsters.flag(ref, band, RETINUE, False)
