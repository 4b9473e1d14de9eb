"""Who listens for which event. Nothing here is called from inside a verb."""

from tenfoot.model import events
from tenfoot.play import conditions, encounters, hooks, light, party, wandering
from tenfoot.rules.referee import Reactions

REACTIONS: Reactions = {
    events.Entered: (hooks.on_entering, encounters.meet_residents),
    events.TimerFired: (light.burn_down, conditions.wear_off, encounters.meet_the_recovered),
    events.TurnPassed: (wandering.check,),
    events.Noise: (encounters.wake_at_noise,),
    events.Fell: (party.share_out,),
    events.Defeated: (hooks.on_defeat,),
}
