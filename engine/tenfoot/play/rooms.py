"""Leaving one room and arriving in another."""

from tenfoot.model.atlas import HOME_TOWN, owner
from tenfoot.model.events import Entered, Looked, Passed
from tenfoot.model.state import Encounter
from tenfoot.play import light, monsters, scene, stocking
from tenfoot.rules.referee import Referee


def break_off(ref: Referee) -> None:
    """Ends any encounter. Those who were fought stay hostile."""
    if ref.encounter != Encounter(""):
        for band in monsters.facing(ref):
            if ref.encounter.fighting:
                ref.edit(band).attitude = "hostile"
        ref.edit(ref.encounter)
        ref.state.encounter = Encounter("")


def depart(ref: Referee) -> None:
    break_off(ref)
    if light.can_see(ref):
        seen = tuple(item.id for item in ref.in_view(ref.party.room))
        if seen != ref.room_state().remembered:
            ref.edit(ref.room_state()).remembered = seen
    for band in ref.bands_here():
        if band.wandering:
            monsters.dismiss(ref, band)


def put_in(ref: Referee, room: str, way_back: str = "") -> None:
    party = ref.edit(ref.party)
    party.room, party.way_back = room, way_back
    if room != HOME_TOWN.id:
        party.adventure = owner(room)
    if ref.room.safe:
        party.refuge = room
    stocking.stock(ref, room)


def look(ref: Referee) -> None:
    if not ref.room_state().seen and light.can_see(ref):
        ref.edit(ref.room_state()).seen = True
    ref.emit(Looked(scene.survey(ref)))


def arrive(ref: Referee, door: bool = False, noisy: bool = False, passing: bool = False) -> None:
    ref.edit(ref.room_state())
    if passing and ref.room_state().seen and not monsters.unsettled(ref):
        ref.emit(Passed(ref.room.name))
    else:
        look(ref)
    ref.emit(Entered(ref.party.room, door, noisy))
