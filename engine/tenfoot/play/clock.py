"""One clock, in seconds. It announces timers, turns and days, and knows nothing of who listens."""

from operator import attrgetter

from tenfoot.model.events import DayPassed, TimerFired, TurnPassed
from tenfoot.rules.referee import DAY, TURN, Referee

_DUE = attrgetter("due")


def today(ref: Referee) -> int:
    return ref.now // DAY + 1


def advance(ref: Referee, seconds: int, heedful: bool = False) -> bool:
    """Lets time pass. Returns False if an encounter, or the end of the game, cut it short.

    If `heedful`, so does anything that an author's timer has to say.
    """
    clock, timers = ref.state.clock, ref.state.timers
    until = clock.seconds + seconds
    short = 0 < seconds < TURN - clock.seconds % TURN
    if short and not (ref.party.ending or [timer for timer in timers.values() if timer.due <= until]):
        ref.edit(clock).seconds = until
        return True
    facing, news = ref.encounter.bands, False
    while (now := ref.state.clock.seconds) < until:
        if news or ref.party.ending or (ref.encounter.bands and not facing):
            return False
        # Nobody counts turns in town or on the road, where weeks may go by.
        beat = DAY if ref.room.town or ref.room.hex else TURN
        next_beat = (now // beat + 1) * beat
        stop, due = until if until < next_beat else next_beat, []
        if coming := [timer for timer in timers.values() if timer.due <= stop]:
            stop = max(now + 1, min(map(_DUE, coming)))
            due = sorted([timer.id for timer in coming if timer.due <= stop])
        ref.edit(ref.state.clock).seconds = stop
        for identity in due:
            if (timer := timers.get(identity)) and timer.due <= stop:
                ref.delete(timer)
                told = len(ref.events)
                ref.emit(TimerFired(timer.kind, timer.subject, timer.detail))
                news |= heedful and timer.kind == "alarm" and ref.told_since(told)
        if stop % DAY == 0:
            ref.emit(DayPassed(today(ref)))
        if stop == next_beat and beat == TURN:
            ref.emit(TurnPassed(stop // TURN))
    return True
