"""What an author sets going by the clock: timers, patrols, and hooks for each turn."""

from tenfoot.model.atlas import owner
from tenfoot.model.events import Entered, TimerFired, TurnPassed
from tenfoot.model.events.plot import Roamed
from tenfoot.model.plot import Patrol
from tenfoot.model.state import Venture
from tenfoot.play import effects, hooks, light, roaming, truth
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee


@only_with("atlas.timers")
def on_entering(ref: Referee, event: Entered) -> None:
    """Starts the timers that run from the first, and those that waited while the party was away."""
    timers = ref.adventure.timers
    if not timers or ref.room.town:
        return
    fresh = not ref.read(Venture(ref.party.adventure)).wound
    if fresh:
        ref.edit(Venture(ref.party.adventure)).wound = True
    for identity, alarm in timers.items():
        if (fresh and alarm.running) or ref.marked(f"{identity}/paused"):
            effects.wind(ref, identity, True)


def on_timer(ref: Referee, event: TimerFired) -> None:
    if event.kind == "reset" and (trap := ref.find(event.subject)):
        trap.set("spent", False)
    alarm = ref.atlas.timers.get(event.subject) if event.kind == "alarm" else None
    if alarm is None or not ref.living():
        return
    elsewhere = bool(alarm.name) and owner(event.subject) != ref.party.adventure
    if elsewhere or (alarm.repeats and ref.room.town):
        ref.mark(f"{event.subject}/paused")
        return
    if alarm.repeats:
        effects.wind(ref, event.subject, True)
    who, _, target = event.detail.partition("|")
    actor = next((member for member in ref.living() if member.id == who), (ref.able() or ref.living())[0])
    effects.run(ref, alarm.effects, effects.Cue(actor, target))


def on_turn(ref: Referee, event: TurnPassed) -> None:
    for patrol in ref.adventure.patrols:
        if event.turn % patrol.turns == 0 and not ref.party.ending:
            _go_round(ref, patrol)
    if "each turn" in ref.atlas.heeded and ref.can_act():
        hooks.fire(ref, "on", hooks.Deed("each turn", ref.able()[0]))


def _go_round(ref: Referee, patrol: Patrol) -> None:
    """Whoever is fighting, asleep or following the party misses a step, and takes it later."""
    person = ref.find(patrol.who)
    bands = [] if person else [band for band in truth.placed(ref, patrol.who) if roaming.is_free(ref, band)]
    if not (person.place in ref.atlas.rooms and not person.is_("hidden") if person else bands):
        return
    key, here = f"{patrol.who}/patrol", person.place if person else bands[0].room
    step = ref.count(key) % len(patrol.rooms)
    step = (step + (patrol.rooms[step] == here)) % len(patrol.rooms)
    ref.set_count(key, step)
    room = patrol.rooms[step]
    for band in bands:
        roaming.shift(ref, band, room)
    if person and room != here:
        if ref.party.room in (here, room) and light.can_see(ref):
            ref.emit(Roamed((person.noun,), "went" if ref.party.room == here else "came"))
        ref.move(person, room)
