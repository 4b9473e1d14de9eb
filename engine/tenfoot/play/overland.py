"""Crossing country, a hex at a time."""

from typing import Literal, get_args

from tenfoot.model import hexes
from tenfoot.model.adventure import OPPOSITE, Exit, Land
from tenfoot.model.command import NoEffect
from tenfoot.model.events import DayPassed, Entered, Moved, Peered, TimerFired
from tenfoot.model.events.exploring import Burdened
from tenfoot.model.events.husbandry import Conveyed
from tenfoot.model.events.overland import (
    Approached,
    Crossed,
    Discovered,
    Halted,
    Marched,
    Reoriented,
    Sighted,
    TimeOfDay,
)
from tenfoot.model.state.overland import Trek
from tenfoot.model.world import Item
from tenfoot.play import bearings, camping, changes, clock, livestock, load, monsters, rooms, ways, wilds
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import DAY, HOUR, Referee

_TIMES: tuple[TimeOfDay, ...] = get_args(TimeOfDay)


def _terrain_beyond(ref: Referee, way: Exit) -> Land:
    return bearings.hex_of(ref.atlas.rooms[way.to]).terrain


def _seconds(ref: Referee, way: Exit) -> int:
    going, pace = _conveyance(ref, way)
    laden = going.how in ("hauling", "jolting") or (going.how == "walking" and bool(load.slowed(ref)))
    return (
        ref.rules.overland.seconds_to_cross(_terrain_beyond(ref, way), bool(way.trail), laden) * 100 // pace
    )


def _conveyance(ref: Referee, way: Exit) -> tuple[Conveyed, int]:
    return livestock.conveyance(ref, rough=not way.trail and _terrain_beyond(ref, way) != "open")


def _step(ref: Referee, direction: str) -> Exit | None:
    here = ref.room
    return next((way for way in here.exits if way.direction == direction and hexes.is_step(here, way)), None)


def cross(ref: Referee, way: Exit, fleeing: bool, passing: bool) -> bool:
    """Travels to the next hex, and sees to the time. Returns whether the party got to one."""
    # A lost party is mistaken about where the exit leads.
    way = next(each for each in ref.room.exits if each.id == way.id)
    began, resumed = ref.now, wilds.under_way(ref, way.id)
    rooms.depart(ref)
    # There is room enough out here to lose whatever has no lair.
    for band in [band for band in ref.bands_here() if fleeing and band.wandering and not band.beaten]:
        if not monsters.holds_anything(ref, band):
            monsters.dismiss(ref, band)
    if fleeing and not monsters.unsettled(ref):
        ref.emit(Halted("scattered"))
        clock.advance(ref, ref.rules.overland.scatter)
        return False
    ref.emit(Moved(way.direction, way.to, "flee" if fleeing else "walk"))
    ref.emit(Marched(way.direction, "resumed" if resumed else way.trail or "across"))
    _mention_loads(ref)
    _mention_conveyance(ref, way)
    if not wilds.toil(ref, way.id, _seconds(ref, way), lambda: _steer(ref, way)):
        return False
    quarter = _TIMES[min(3, ref.now % DAY // (4 * HOUR))]
    ref.emit(Crossed(max(1, round((ref.now - began) / HOUR)) * HOUR, clock.today(ref), quarter))
    _come_to(ref, way)
    for gate in _unfound(ref):
        if ref.dice.chance(ref.rules.overland.passing_odds, 6, "search", secret=True).passed:
            discover(ref, gate)
    rooms.arrive(ref, passing=passing)
    return True


def _mention_loads(ref: Referee) -> None:
    slowed = load.slowed(ref)
    if bool(slowed) != ref.read(Trek("")).laden:
        ref.edit(Trek("")).laden = bool(slowed)
        if slowed:
            ref.emit(Burdened(tuple(ref.name(member) for member in slowed), "slowed"))


def _mention_conveyance(ref: Referee, way: Exit) -> None:
    going = _conveyance(ref, way)[0]
    if going.how != ref.read(Trek("")).going:
        ref.edit(Trek("")).going = going.how
        if going.how != "walking":
            ref.emit(going)


def _can_stray(ref: Referee, way: Exit) -> bool:
    return hexes.is_step(ref.room, way) and not (way.trail or way.through)


def _steer(ref: Referee, way: Exit) -> bool:
    """The day's check for losing the way. A lost party that passes it finds itself, and stops to think."""
    if not _can_stray(ref, way) or ref.read(Trek("")).checked == clock.today(ref):
        return True
    trek = ref.edit(Trek(""))
    trek.checked = clock.today(ref)
    if misjudges(ref, _terrain_beyond(ref, way)):
        trek.veer = (-1, 1)[ref.dice.roll("1d2", "veer", secret=True).total - 1]
        return True
    return not reorient(ref, "sun")


def misjudges(ref: Referee, terrain: str) -> bool:
    return ref.dice.chance(ref.rules.overland.terrains[terrain].lost, 6, "lost", secret=True).passed


def reorient(ref: Referee, how: Literal["land", "sun"]) -> bool:
    """Sets a lost party right. Returns whether it was lost."""
    if not bearings.strayed(ref):
        return False
    bearings.redraw(ref)
    ref.edit(Trek("")).veer = 0
    ref.emit(Reoriented(how))
    return True


def _veered(ref: Referee, way: Exit) -> Exit:
    """Nobody blunders into a hex whose author guards the way in."""
    veer = ref.read(Trek("")).veer
    for turn in (veer, -veer) if veer and _can_stray(ref, way) else ():
        other = _step(ref, hexes.turned(way.direction, turn))
        hooks = ref.atlas.rooms[other.to].hooks if other else ()
        guarded = any(
            hook.when == "before" and cause.action == "enter" for hook in hooks for cause in hook.causes
        )
        if other and not (other.through or guarded):
            return other
    return way


def _come_to(ref: Referee, meant: Exit) -> None:
    way = _veered(ref, meant)
    room, astray = ref.atlas.rooms[way.to], way != meant or bool(bearings.strayed(ref))
    unaware = False
    if astray and hexes.is_step(ref.room, meant):
        cell = hexes.beside(bearings.believed(ref, ref.room), meant.direction)
        unaware = bearings.could_be(ref, room, cell)
        ref.edit(Trek("")).strayed = bearings.strayed(ref) | {room.id: cell}
    ref.edit(Trek("")).veer = 0
    back = way.back
    if unaware:
        back = next((each.id for each in room.exits if each.direction == OPPOSITE[meant.direction]), "")
    else:
        ways.learn(ref, way)
    rooms.depart(ref)
    rooms.put_in(ref, room.id, back)
    if not unaware:
        reorient(ref, "land")
    bearings.chart(ref)


def _unfound(ref: Referee) -> list[Item]:
    """The hidden ways here. What an author reveals by a hook is found by that hook alone."""
    gates = (ref.item(way.through) for way in ref.room.exits if way.through)
    return [gate for gate in gates if gate.is_("hidden") and not gate.is_("scripted")]


def hidden(ref: Referee) -> list[Item]:
    things = (item for item in ref.contents(ref.party.room) if not item.is_("scripted"))
    return [*_unfound(ref), *(item for item in things if item.is_("hidden"))]


def discover(ref: Referee, item: Item) -> None:
    if item.spec.kind in ("door", "way"):
        item.set("hidden", False)
        ref.emit(Discovered(ref.name(ref.able()[0]), item.noun))
    else:
        changes.reveal(ref, item, ref.able()[0])


def approach(ref: Referee, way: Exit) -> int:
    """The walk between a site and its hex. It is all out of doors, so it returns the time left to spend."""
    seconds = ref.rules.overland.approach
    if not (ref.room.hex or ref.atlas.rooms[way.to].hex):
        return 0
    camping.put_out_flames(ref)
    ref.emit(Approached(seconds, "site" if ref.room.hex else "country"))
    if not ref.room.hex:
        return seconds
    reorient(ref, "land")
    ref.stop_timer(wilds.TIMER, "")
    clock.advance(ref, seconds)
    return 0


def no_way(ref: Referee, direction: str) -> NoEffect | None:
    """Why there is no going this way from a hex, if the map is the reason."""
    if not ref.room.hex:
        return None
    exits = tuple(dict.fromkeys(way.direction for way in ways.apparent(ref)))
    either = tuple(each for each in hexes.STEPS if each.endswith(direction))
    if direction in ("east", "west") and (slants := tuple(each for each in either if each in exits)):
        return NoEffect("between-hexes", direction=direction, ways=slants)
    if not exits or direction not in (*hexes.STEPS, "east", "west"):
        return None
    if set(either) & set(ref.room.hex.shores):
        return NoEffect("deep-water", direction=direction, exits=exits)
    return NoEffect("off-the-map", direction=direction, exits=exits)


def _entered(ref: Referee, event: Entered) -> None:
    """Covers every way of coming to a hex or leaving one, an author's `move` among them."""
    if not (ref.room.hex or ref.state.treks or ref.timer(wilds.TIMER, "")):
        return
    if ref.party.room not in bearings.strayed(ref):
        reorient(ref, "land")
    if ref.read(Trek("")).task:
        ref.edit(Trek("")).task = ""
    if not ref.room.hex:
        ref.stop_timer(wilds.TIMER, "")
        return
    # Whoever comes out of a hidden place knows the way back in.
    for way in ref.room.exits:
        if way.id == ref.party.way_back and way.through and ref.item(way.through).tagged("site"):
            ref.item(way.through).set("hidden", False)
    bearings.chart(ref)
    wilds.keep_watch(ref)


def _dawn(ref: Referee, event: DayPassed) -> None:
    if ref.room.hex:
        wilds.keep_watch(ref)


def _sight(ref: Referee, event: Peered) -> None:
    if way := _step(ref, event.direction):
        ref.emit(Sighted(_seconds(ref, way) // HOUR, _terrain_beyond(ref, way)))


REACTIONS: Reactions = {
    Entered: (_entered,),
    DayPassed: (_dawn,),
    TimerFired: (wilds.check,),
    Peered: (_sight,),
}
