"""Reading a line, with what the player perceives as its scope."""

import re

from msgspec.structs import replace

from tenfoot import parser
from tenfoot.game.session import Session
from tenfoot.model.command import Command
from tenfoot.parser import Parsed, Scope
from tenfoot.parser.outcomes import LONGEST_LINE, Understood
from tenfoot.play import perception, ways
from tenfoot.play import scope as nameable
from tenfoot.rules.referee import Referee

#: The name after `record` is taken as typed, even if a thing in view has that name.
_RECORD = (
    r"(?ia)\s*(?P<line>(?P<again>re-?)?record(?: (?:the |this |a )?(?:game|playthrough))?(?: as)?"
    r"(?:\s+(?P<name>\S.*?))??)(?:[.;]\s+(?P<rest>.*)|\.?\s*)"
)
MOST_FAMILIAR = 1000
#: The readings of lines, under an adventure's own verbs, that depended on nothing or on one exit alone.
_familiar: dict[tuple[str, object], Understood] = {}


def _verbs(ref: Referee) -> tuple[tuple[str, tuple[str, ...]], ...]:
    return tuple((action, verb.words) for action, verb in ref.atlas.verbs.items())


def scope_of(session: Session) -> Scope:
    ref, dialogue = session.ref, session.dialogue
    return Scope(
        lambda: nameable.things(ref),
        lambda: nameable.exits(ref),
        lambda: session.gazetteer,
        lambda: perception.topics(ref),
        dialogue.pronouns,
        dialogue.prose,
        _verbs(ref),
    )


def _recording(line: str, scope: Scope) -> Understood | None:
    if len(line) > LONGEST_LINE or not (found := re.fullmatch(_RECORD, line)):
        return None
    # `record name in ledger` is a deed in the story.
    parsed = parser.read_line(found["line"], scope)
    if isinstance(parsed, Understood) and parsed.commands[0].indirect:
        return None
    action = "rerecord" if found["again"] else "record"
    return Understood(
        (Command(action, action, text=found["name"] or ""),), found["line"], found["rest"] or ""
    )


def dictated(line: str, session: Session) -> Understood | None:
    scope = scope_of(session)
    return _recording(line, scope) or parser.dictated(line, scope)


def read_in(line: str, scope: Scope) -> Parsed:
    return _recording(line, scope) or parser.read_line(line, scope)


def read_line(line: str, session: Session) -> Parsed:
    """A line such as `attack` or `north` means the same anywhere, so it is parsed only once."""
    key = (line, _verbs(session.ref) if session.ref.atlas.verbs else ())
    if known := _familiar.get(key):
        command = known.commands[0]
        if not command.direct:
            return known
        leading = [way for way in ways.apparent(session.ref) if way.direction == command.direction]
        if len(leading) == 1:
            command = replace(command, direct=leading[0].through or leading[0].id)
            return Understood((command,), known.line)
    scope = scope_of(session)
    parsed = read_in(line, scope)
    if isinstance(parsed, Understood) and _holds_anywhere(parsed, scope):
        if len(_familiar) >= MOST_FAMILIAR:
            _familiar.clear()
        _familiar[key] = parsed
    return parsed


def _holds_anywhere(parsed: Understood, scope: Scope) -> bool:
    command = parsed.commands[0]
    if parsed.commands[1:] or parsed.rest or parsed.note:
        return False
    if command.direct:
        return bool(command.direction) and scope.consulted == {"exits"}
    return not scope.consulted


def is_guess(line: str) -> bool:
    """Whether a line tries to answer a riddle. Many an answer is also a command, such as "time" or "map"."""
    line = line.strip().lower()
    aside = line in ("undo", "save", "quit", "hint", "help", "look", "l")
    return not (aside or line.startswith(("x ", "examine ", "look at ")))
