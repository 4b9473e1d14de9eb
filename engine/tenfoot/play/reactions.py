"""Who listens for which event. Nothing here is called from inside a verb."""

from tenfoot.model import events
from tenfoot.play import bases, conditions, encounters, hooks, light, overland, party, roster, town, wandering
from tenfoot.rules.referee import Reactions

_SHARED: Reactions = {
    events.Entered: (bases.note_comings_and_goings, hooks.on_entering, encounters.meet_residents),
    events.TimerFired: (light.burn_down, conditions.wear_off, encounters.meet_the_recovered),
    events.TurnPassed: (wandering.check,),
    events.Noise: (encounters.wake_at_noise,),
    events.Fell: (party.share_out,),
    events.Defeated: (hooks.on_defeat,),
}
_AREAS = (_SHARED, overland.REACTIONS, roster.REACTIONS, town.REACTIONS)

REACTIONS: Reactions = {
    kind: tuple(react for area in _AREAS for react in area.get(kind, ()))
    for listed in _AREAS
    for kind in listed
}
