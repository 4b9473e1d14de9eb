"""The events that powers answer to."""

from tenfoot.model.events import Entered, TimerFired, clashing
from tenfoot.model.events.fighting import Landed, Unharmed
from tenfoot.play.powers import ailments, blows, bodies, presence, turns
from tenfoot.rules.listening import Reactions

REACTIONS: Reactions = {
    clashing.Met: (bodies.on_meeting, turns.on_meeting),
    clashing.RoundBegan: (presence.on_round,),
    Landed: (blows.on_blow,),
    clashing.Struck: (blows.on_striking,),
    Unharmed: (bodies.on_unharmed,),
    clashing.Fell: (bodies.on_fall,),
    clashing.Recovered: (ailments.on_recovery,),
    clashing.FightEnded: (presence.release,),
    Entered: (presence.release,),
    TimerFired: (ailments.on_timer, turns.on_timer),
}
