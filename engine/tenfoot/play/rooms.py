"""Leaving one room and arriving in another."""

from msgspec.structs import replace

from tenfoot.model.atlas import HOME_TOWN, owner
from tenfoot.model.events import Entered, Looked, Passed
from tenfoot.model.events.leaving import LeftBehind
from tenfoot.model.events.meeting import Guarded, Reclaimed
from tenfoot.model.state import Band, Encounter
from tenfoot.play import belongings, conditions, light, monsters, restocking, scene, stocking, ways
from tenfoot.play.magic import allies
from tenfoot.rules.referee import Referee

_PEACE = Encounter("")


def break_off(ref: Referee) -> None:
    """Ends any encounter. Those who were fought stay hostile."""
    if ref.encounter != _PEACE:
        for band in monsters.facing(ref):
            if ref.encounter.fighting:
                ref.edit(band).attitude = "hostile"
        ref.store(Encounter(""))


def hold_the_field(ref: Referee) -> None:
    """Ends an encounter that the party need not run from, so it can pick up what it threw or set down."""
    lying = [
        (item, ref.state.characters.get(member))
        for identity, member in sorted(ref.encounter.dropped.items())
        if (item := ref.find(identity)) and item.place == ref.party.room and ref.able()
    ]
    if lying:
        ref.emit(Reclaimed("dropped", tuple(dict.fromkeys(replace(item.noun, id="") for item, _ in lying))))
    for item, member in lying:
        belongings.hand_back(ref, item, member if member and member.alive else ref.able()[-1])
    break_off(ref)


def depart(ref: Referee) -> None:
    if ref.encounter != _PEACE:
        dropped = map(ref.find, sorted(ref.encounter.dropped))
        left = [replace(item.noun, id="") for item in dropped if item and item.place == ref.party.room]
        if left and ref.can_act():
            ref.emit(LeftBehind(tuple(dict.fromkeys(left))))
        break_off(ref)
    state = ref.edit(ref.room_state())
    state.left, state.visits = ref.now or 1, state.visits + state.seen
    here = ref.in_view(ref.party.room)
    if (here or state.remembered) and light.can_see(ref):
        state.remembered = tuple([item.id for item in here])
    for band in ref.bands_here() if state.bands else ():
        led = "captive" in band.flags and monsters.remaining(ref, band)
        if not (led or allies.follows(ref, band)):
            _leave_behind(ref, band)


def _leave_behind(ref: Referee, band: Band) -> None:
    """Prisoners make off, pursuers go home, and dead wanderers are forgotten. The rest stay."""
    monsters.flag(ref, band, "captive", False)
    loose = [one for one in monsters.remaining(ref, band) if "yielded" in one.conditions]
    if loose:
        ref.emit(Guarded(monsters.together(ref, loose), "slipped"))
    for monster in loose:
        conditions.add(ref, monster, "fled")
    if band.wandering and band.beaten and not monsters.holds_anything(ref, band):
        monsters.dismiss(ref, band)
    elif band.home in ref.atlas.rooms and monsters.standing(ref, band):
        monsters.relocate(ref, band, band.home)
        band.home = ""


def put_in(ref: Referee, room: str, way_back: str = "") -> None:
    restocking.catch_up(ref, room)
    for band in ref.bands_here():
        if "captive" in band.flags or allies.follows(ref, band):
            monsters.relocate(ref, band, room)
    ref.stand_in(room)
    party = ref.party
    party.way_back = way_back
    if room != HOME_TOWN.id:
        party.adventure = owner(room)
    if ref.room.safe:
        party.refuge = room
    for door in ways.gates(ref):
        if door.spec.plain_from == room and door.is_("hidden"):
            door.set("hidden", False)
    if ref.room.here or ref.room.treasure or ref.room.hoards:
        stocking.stock(ref, room)


def look(ref: Referee) -> None:
    state = ref.room_state()
    if not state.seen and light.can_see(ref):
        ref.edit(state).seen = True
    ref.emit(Looked(scene.survey(ref)))


def arrive(
    ref: Referee, door: bool = False, noisy: bool = False, passing: bool = False, quiet: bool = False
) -> None:
    if ref.party.room not in ref.state.rooms:
        ref.edit(ref.room_state())
    if passing and ref.room_state().seen and not monsters.unsettled(ref):
        ref.emit(Passed(scene.place(ref.room)))
    else:
        look(ref)
    ref.emit(Entered(ref.party.room, door, noisy, quiet))
