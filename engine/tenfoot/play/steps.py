"""A step: one command carried out, then the monsters' answer to it and the time that it took."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.model.adventure import DAWN
from tenfoot.model.command import Command, Refusal
from tenfoot.model.events import Said
from tenfoot.play import clock, defeat, encounters, fights, hooks, light, rooms, routine, spoils, ways
from tenfoot.play.act import Act, Action, Stopped
from tenfoot.play.effects import Vetoed
from tenfoot.rules.referee import HOUR, MOMENT, Referee
from tenfoot.rules.ruleset import Ruleset

#: The actions whose bare verb is also a gesture that an author may have given to a thing.
_GESTURES = {"go-hunting": "hunt", "dig-up": "dig", "saddle-up": "ride"}


class Outcome(Struct, frozen=True):
    #: An author's hook refused, with nothing changed.
    vetoed: bool = False
    worked: bool = True
    sequel: Command | None = None


def actions(ref: Referee) -> Mapping[str, Action]:
    return _actions_under(ref.rules)


@cache
def _actions_under(rules: Ruleset) -> Mapping[str, Action]:
    from tenfoot.play.actions.every import ACTIONS  # Not before the first prompt.

    return {**ACTIONS, **cast(Mapping[str, Action], rules.actions)}


def provides_for(ref: Referee, command: Command) -> bool:
    """Whether this game has the action, or else an author's hook answers it."""
    if command.action in actions(ref) or not ref.can_act():
        return True
    deed = Act(ref, replace(command, actor=""), actions(ref)).deed()
    return any(hooks.awaited(ref, deed._replace(action=each)) for each in (command.action, command.also))


def begin(ref: Referee) -> None:
    """Brings a new party into the first room."""
    ref.edit(ref.state.clock).seconds += (ref.adventure.hour - DAWN) % 24 * HOUR
    rooms.put_in(ref, ref.adventure.start)
    light.strike_if_dark(ref)
    rooms.arrive(ref)
    defeat.take_stock(ref)


def glance(ref: Referee, command: Command) -> None:
    """Carries out a command that looks at something, with none of what follows a step."""
    with suppress(Stopped, Vetoed):
        Act(ref, command, actions(ref)).carry_out()


def perform(ref: Referee, command: Command) -> Outcome:
    known = actions(ref)
    if ref.party.ending and not (command.action in known and known[command.action].after_end):
        raise Refusal("ended")
    if command.actor and command.actor not in ref.state.characters:
        command = Command("order", direct=command.actor, text=command.action)
    act = Act(ref, command, known)
    if not command.direct and (meant := _with_evident_object(act)):
        command, act = meant, Act(ref, meant, known)
    if command.also in ref.atlas.heeded and hooks.awaited(ref, act.deed()._replace(action=command.also)):
        act = Act(ref, replace(command, action=command.also), known)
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
    finally:
        ref.owed = 0
    defeat.take_stock(ref)
    told = len(ref.events)
    still_facing = facing and ref.encounter.bands and ref.party.room == room
    if act.seconds and still_facing and not (ref.party.ending or (act.on_the_run and ref.encounter.chase)):
        _under_their_eyes(act, fighting)
    else:
        clock.advance(ref, act.seconds)
    if facing or len(ref.events) > told:
        defeat.take_stock(ref)
    light.renew(ref)
    if ref.party.routine and ref.now > began and not act.sequel:
        act.sequel = routine.next_step(ref, command.action)
    return Outcome(worked=act.worked, sequel=act.sequel)


def _with_evident_object(act: Act) -> Command | None:
    """A bare `knock` or `fish` is done to the one thing in sight that its author meant it for."""
    ref, command = act.ref, act.command
    gesture = _GESTURES.get(command.action, command.action)
    if gesture in actions(ref) or not light.can_see(ref) or hooks.awaited(ref, act.deed()):
        return None
    doors = [door for way in ways.apparent(ref) if (door := ways.gate(ref, way))]
    meant = {item.id for item in (*ref.in_view(ref.party.room), *doors) if hooks.answers(item, gesture)}
    return replace(command, action=gesture, direct=meant.pop()) if len(meant) == 1 else None


def _under_their_eyes(act: Act, was_fighting: bool) -> None:
    ref = act.ref
    spoils.conclude(ref)
    if was_fighting and ref.encounter.fighting:
        fights.play_round(ref, busy=act.actor.id)
        return
    clock.advance(ref, act.seconds)
    if ref.encounter.bands and not ref.encounter.fighting and (act.distracting or not act.worked):
        encounters.provoke(ref)
