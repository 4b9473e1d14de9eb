"""A step: one command carried out, then the monsters' answer to it and the time that it took."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from tenfoot.model.command import Command, Refusal
from tenfoot.model.events import Said
from tenfoot.play import clock, defeat, encounters, fights, hooks, rooms, routine, spoils
from tenfoot.play.act import Act, Stopped
from tenfoot.play.actions import ACTIONS
from tenfoot.play.effects import Vetoed
from tenfoot.rules.referee import MOMENT, Referee


class Outcome(NamedTuple):
    #: An author's hook refused, with nothing changed.
    vetoed: bool = False
    worked: bool = True
    sequel: Command | None = None


def begin(ref: Referee) -> None:
    """Brings a new party into the first room."""
    rooms.put_in(ref, ref.adventure.start)
    rooms.arrive(ref)
    defeat.take_stock(ref)


def glance(ref: Referee, command: Command) -> None:
    """Carries out a command that looks at something, with none of what follows a step."""
    with suppress(Stopped, Vetoed):
        Act(ref, command, ACTIONS).carry_out()


def perform(ref: Referee, command: Command) -> Outcome:
    if ref.party.ending and not (command.action in ACTIONS and ACTIONS[command.action].after_end):
        raise Refusal("ended")
    if command.actor and command.actor not in ref.state.characters:
        command = Command("order", direct=command.actor, text=command.action)
    act = Act(ref, command, ACTIONS)
    if command.also and hooks.awaited(ref, act.deed()._replace(action=command.also)):
        act = Act(ref, replace(command, action=command.also), ACTIONS)
    began = ref.now
    room, facing, fighting = ref.party.room, ref.encounter.bands, ref.encounter.fighting
    try:
        act.carry_out()
    except Stopped:
        act.worked = False
    except Vetoed as veto:
        ref.emit(Said(veto.text))
        if not (ref.changes or ref.rolls):
            return Outcome(vetoed=True, worked=False)
        act.worked = False
        act.seconds = act.seconds or MOMENT
    defeat.take_stock(ref)
    still_facing = facing and ref.encounter.bands and ref.party.room == room
    if act.seconds and still_facing and not (ref.party.ending or (act.on_the_run and ref.encounter.chase)):
        _under_their_eyes(act, fighting)
    else:
        clock.advance(ref, act.seconds)
    defeat.take_stock(ref)
    due = routine.next_step(ref, command.action) if ref.now > began and not act.sequel else None
    return Outcome(worked=act.worked, sequel=act.sequel or due)


def _under_their_eyes(act: Act, was_fighting: bool) -> None:
    ref = act.ref
    spoils.conclude(ref)
    if was_fighting and ref.encounter.fighting:
        fights.play_round(ref, busy=act.actor.id)
        return
    clock.advance(ref, act.seconds)
    if ref.encounter.bands and not ref.encounter.fighting and (act.distracting or not act.worked):
        encounters.provoke(ref)
