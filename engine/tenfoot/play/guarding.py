"""Keeping hold of prisoners."""

from tenfoot.model.events import DayPassed
from tenfoot.model.events.meeting import Guarded
from tenfoot.play import conditions, monsters
from tenfoot.rules.referee import Referee

#: The chance in 6 that roped prisoners get away in a night.
ESCAPE = 1


def overnight(ref: Referee, event: DayPassed) -> None:
    for band in ref.bands_here():
        held = monsters.remaining(ref, band) if "captive" in band.flags else []
        if held and ref.dice.chance(ESCAPE, 6, "escape", secret=True).passed:
            ref.emit(Guarded(monsters.together(ref, held), "escaped"))
            for monster in held:
                for item in ref.contents(monster.id):
                    ref.move(item, ref.party.room)
                conditions.add(ref, monster, "fled")
