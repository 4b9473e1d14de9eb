"""Monsters going from room to room by themselves."""

from tenfoot.model.events.plot import Roamed
from tenfoot.model.state import Band
from tenfoot.play import encounters, light, monsters, stocking
from tenfoot.rules.referee import Referee


def is_free(ref: Referee, band: Band) -> bool:
    return bool(monsters.standing(ref, band)) and band.id not in (*ref.encounter.bands, ref.party.captors)


def shift(ref: Referee, band: Band, room: str) -> None:
    """Tells of it if the party is at either end."""
    if band.room == room or not monsters.remaining(ref, band):
        return
    who, facing = monsters.counted(ref, monsters.remaining(ref, band)), band.id in ref.encounter.bands
    if band.room == ref.party.room and light.can_see(ref):
        ref.emit(Roamed(who, "went"))
    stocking.stock(ref, room)
    monsters.relocate(ref, band, room)
    band.home = ""
    if facing:
        ref.edit(ref.encounter).bands = tuple(other for other in ref.encounter.bands if other != band.id)
        encounters.follow_attitudes(ref)
    if room != ref.party.room or ref.party.captors:
        return
    if band in monsters.unsettled(ref):
        encounters.meet(ref, [band], "arrived")
    elif light.can_see(ref):
        ref.emit(Roamed(who, "came"))
