"""Turning a dungeon's own fittings to use: jamming traps, barring doors, and luring monsters in."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Worked
from tenfoot.model.events.plot import Jammed, Lured
from tenfoot.play import (
    belongings,
    conditions,
    curses,
    encounters,
    hooks,
    monsters,
    scouting,
    spoils,
    traps,
    ways,
)
from tenfoot.play.act import Act, Action, Pace

#: The chance in 6 that the mindless, animals and those who think come to see what the noise was.
LURED = {"mindless": 5, "animal": 4, "thinking": 3}


def jam(act: Act) -> None:
    """With what was named, or else with the commonest thing that will do."""
    ref, trap = act.ref, act.thing("no-jamming")
    if not trap.spec.jams:
        raise NoEffect("no-jamming", thing=trap.noun)
    if traps.is_jammed(ref, trap):
        raise Refusal("harmless", thing=trap.noun)
    spare = [
        item
        for item in ref.carried()
        if item.state.made and not (item.is_("equipped") or item.is_("lit") or belongings.is_valuable(item))
    ]
    fitting = sorted(
        (item for item in spare if traps.would_jam(trap, item)), key=lambda item: -item.state.count
    )
    wedge = act.thing("not-held", act.command.indirect) if act.command.indirect else next(iter(fitting), None)
    if wedge is None:
        raise Refusal("nothing-to-jam-with", thing=trap.noun)
    if not traps.would_jam(trap, wedge):
        raise NoEffect("will-not-jam", thing=trap.noun, other=wedge.noun)
    curses.forbid_parting(ref, wedge)
    wedge = belongings.split(ref, act.holding(wedge), 1)
    ref.move(wedge, trap.id)
    ref.emit(Jammed(act.who, trap.noun, wedge.noun))


def bar(act: Act) -> None:
    """A door with no bar on this side can only be spiked."""
    ref, door = act.ref, act.thing("not-a-door")
    if door.spec.bar != ref.party.room:
        act.instead("spike-shut", door.id)
        return
    if door.is_("barred"):
        raise Refusal("bar-in-place")
    if door.is_("open"):
        act.first("close", door.id)
    door.set("barred")
    ref.emit(Worked(act.who, door.noun, "barred"))


def lure(act: Act) -> None:
    ref, direction = act.ref, act.command.direction
    named = ways.named(ref, act.command.direct)
    if direction and not named:
        raise ways.no_way(ref, direction)
    if named and (door := ways.gate(ref, named)) and ways.obstacle(door):
        raise Refusal("shut-way", thing=door.noun)
    ref.emit(Lured(act.who, "called"))
    act.spend(scouting.PRECAUTION)
    exits = [
        way
        for way in ([named] if named else ways.apparent(ref))
        if not (way.sheer or ways.obstacle(ways.gate(ref, way)))
    ]
    near = (
        band
        for way in exits
        if way.back and not (ref.room.safe or ref.room.hex)
        for band in scouting.bands_beyond(ref, way)
    )
    coming = []
    for band in {band.id: band for band in near}.values():
        rooted = "guardian" in ref.kind(band.kind).tags or not ref.stats_of(band.kind).move
        if band.beaten or rooted or band.attitude in monsters.PEACEFUL:
            continue
        for monster in ref.monsters_of(band):
            conditions.remove(ref, monster, "dozing")
        monsters.flag(ref, band, "alert")
        odds = LURED[monsters.wits(ref, band.kind)]
        if monsters.standing(ref, band) and ref.dice.chance(odds, 6, "lure", secret=True).passed:
            coming.append(band)
    for band in coming:
        ref.edit(band).home, band.flags = band.home or band.room, ("lured",)
        monsters.relocate(ref, band, ref.party.room)
        hooks.snare(ref, band)
    ref.edit(ref.party).hiding = True
    encounters.meet(ref, [band for band in coming if band.room == ref.party.room], "arrived")
    ref.edit(ref.party).hiding = False
    spoils.conclude(ref)
    if not coming:
        ref.emit(Lured(act.who, "nothing"))


ACTIONS = {"jam": Action(jam, needs_light=True), "bar": Action(bar), "lure": Action(lure, Pace.LONG)}
