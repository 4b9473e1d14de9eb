"""Keeping track of what the player's next words may refer to: pronouns, and the nouns in prose."""

from collections.abc import Sequence

from tenfoot.game.session import Dialogue
from tenfoot.model import events
from tenfoot.model.command import SCENERY, Command
from tenfoot.model.events import clashing
from tenfoot.model.nouns import Noun
from tenfoot.rules.referee import Referee

MOST_PROSE = 4000
_TELLING = frozenset(
    {events.Moved, events.Looked, events.Said, events.Found, events.Listed, clashing.Spoils}
    | {events.Worked, events.Forced}
)


def note_commands(ref: Referee, dialogue: Dialogue, commands: Sequence[Command]) -> None:
    named = tuple([command.direct for command in commands if command.direct and not command.direction])
    if not (named or commands[0].indirect):
        return
    pronouns = {"it" if len(named) == 1 else "them": named} if named and SCENERY not in named else {}
    for identity in (commands[0].indirect, *named[:1]):
        item = ref.find(identity)
        if ref.creature(identity) or (item and item.spec.kind == "person"):
            pronouns["him"] = (identity,)
            # `ask Maud about it` leaves `it` as it was.
            if identity not in ref.state.monsters and pronouns.get("it") == (identity,):
                del pronouns["it"]
    dialogue.pronouns = dialogue.pronouns | pronouns


def note_events(dialogue: Dialogue, told: Sequence[events.Event]) -> None:
    for event in told:
        if type(event) not in _TELLING:
            continue
        if type(event) is events.Moved:
            dialogue.prose = ""
        elif type(event) is events.Looked:
            scene = event.scene
            _keep(dialogue, " ".join((scene.description, *scene.clues)) if scene.clues else scene.description)
        elif isinstance(event, events.Said):
            _keep(dialogue, event.text)
        elif isinstance(event, events.Found) and event.thing:
            _point_at(dialogue, (event.thing,))
        elif isinstance(event, events.Listed | clashing.Spoils) and event.things:
            _point_at(dialogue, event.things, it=not isinstance(event, events.Listed))
        elif isinstance(event, events.Worked | events.Forced):
            _point_at(dialogue, (event.thing,))


def _keep(dialogue: Dialogue, prose: str) -> None:
    if prose not in dialogue.prose:
        dialogue.prose = f"{dialogue.prose} {prose}"[-MOST_PROSE:]


def _point_at(dialogue: Dialogue, things: Sequence[Noun], it: bool = True) -> None:
    word = "it" if it and len(things) == 1 else "them"
    dialogue.pronouns = dialogue.pronouns | {word: tuple(thing.id for thing in things)}
