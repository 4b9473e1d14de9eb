"""One clock, in seconds. It announces timers and turns, and knows nothing of who listens."""

from tenfoot.model.events import TimerFired, TurnPassed
from tenfoot.rules.referee import TURN, Referee


def advance(ref: Referee, seconds: int) -> bool:
    """Lets time pass. Returns False if an encounter, or the end of the game, cut it short."""
    until = ref.now + seconds
    facing = ref.encounter.bands
    while ref.now < until:
        if ref.party.ending or (ref.encounter.bands and not facing):
            return False
        next_turn = (ref.now // TURN + 1) * TURN
        timers = ref.state.timers
        stop = max(ref.now + 1, min(until, next_turn, *(timer.due for timer in timers.values())))
        ref.edit(ref.state.clock).seconds = stop
        for identity in sorted(timer.id for timer in timers.values() if timer.due <= stop):
            if (timer := timers.get(identity)) and timer.due <= stop:
                ref.delete(timer)
                ref.emit(TimerFired(timer.kind, timer.subject, timer.detail))
        if stop == next_turn:
            ref.emit(TurnPassed(stop // TURN))
    return True
