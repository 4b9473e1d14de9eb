"""Waiting, resting and making camp."""

from tenfoot.model.events import Rested
from tenfoot.model.events.exploring import Tired
from tenfoot.model.state import Order
from tenfoot.play import camping, clock, encounters, fights, pace
from tenfoot.play.act import Act, Action, Pace
from tenfoot.rules.referee import DAY, MOMENT, TURN


def wait(act: Act) -> None:
    ref = act.ref
    if ref.encounter.fighting:
        # Those who have orders follow them, and the rest hold back.
        idle = {member.id: Order("hold") for member in ref.able()}
        ref.edit(ref.encounter).orders = idle | ref.encounter.orders
        fights.play_round(ref)
    elif ref.encounter.bands:
        ref.emit(Rested(MOMENT, "pause"))
        clock.advance(ref, MOMENT)
        encounters.provoke(ref)
    elif ref.room.town and act.command.count >= DAY:
        act.instead("lodge")
    else:
        seconds = min(act.command.count or TURN, DAY)
        at, began = len(ref.events), ref.now
        ref.emit(Rested(seconds, "wait"))
        if not pace.idle(ref, seconds, heedful=True):
            ref.events[at] = Rested(ref.now - began, "wait")


def rest(act: Act) -> None:
    ref, seconds = act.ref, pace.rest_needed(act.ref)
    weary = any("weary" in member.conditions for member in ref.living())
    ref.emit(Rested(seconds, "rest"))
    act.worked = pace.idle(ref, seconds)
    if not act.worked:
        return
    mended = ref.rules.recovery.short_rest(ref)
    if weary:
        ref.emit(Tired("rested"))
    elif not mended and any(one.hp < one.max_hp for one in ref.living()):
        ref.emit(Rested(seconds, "no-better"))


def camp(act: Act) -> None:
    ref = act.ref
    if ref.room.town:
        act.instead("lodge")
        return
    seconds = ref.rules.recovery.camp_seconds(ref)
    ref.emit(Rested(seconds, "camp"))
    act.worked = camping.sleep(ref, seconds)


ACTIONS = {
    "wait": Action(wait, Pace.OWN, while_bound=True),
    "rest": Action(rest, Pace.LONG),
    "camp": Action(camp, Pace.LONG),
}
