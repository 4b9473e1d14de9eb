"""Keeping the journal: a line for each step in which anything of note happened."""

import re
from itertools import count, islice
from operator import attrgetter

from tenfoot.game.session import Session
from tenfoot.model import events
from tenfoot.model.adventure import Room
from tenfoot.model.events import solo
from tenfoot.model.events.campaign import Journeyed
from tenfoot.model.events.roster import Disbanded
from tenfoot.model.events.town import Rumoured
from tenfoot.model.state import RoomState
from tenfoot.model.state.solo import Entry, EntryKind
from tenfoot.play import belongings, clock, scene
from tenfoot.rules.referee import Referee

#: How far back a line is looked for before it is written again, so that going round in circles adds nothing.
RECENT = 8

#: A sentence that tells the player what to type.
_PROMPT = re.compile(r"(?<=[.!?]) [^.!?]*\b[Tt]ype [A-Z]{2}[^.!?]*\.")
_OLD = attrgetter("old")
_ASIDES = (solo.Rolled, solo.Consulted, solo.Prompted)
#: What may belong in the journal, though it is not always notable.
_SOMETIMES = frozenset({events.Looked, events.Ended, events.Handled, Disbanded})


def entries(ref: Referee) -> list[Entry]:
    return sorted(ref.state.journal.values(), key=lambda entry: (len(entry.id), entry.id))


def latest(ref: Referee, most: int, kind: EntryKind | None = None) -> list[Entry]:
    """The last few, in order, without going through the rest."""
    journal = ref.state.journal
    backwards = (journal.get(str(number)) for number in range(len(journal), 0, -1))
    return list(islice((each for each in backwards if each and kind in (None, each.kind)), most))[::-1]


def write(ref: Referee, text: str, kind: EntryKind = "deed") -> None:
    journal = ref.state.journal
    identity = next(str(number) for number in count(len(journal) + 1) if str(number) not in journal)
    ref.edit(Entry(identity, clock.today(ref), text, kind))


def record(session: Session, moment: int) -> None:
    """Writes up the step that has just been run. Its changes must still be in the log."""
    ref, lines = session.ref, []
    for event in ref.events:
        if (event.notable or type(event) in _SOMETIMES) and (line := _worded(session, event, moment)):
            lines.append(line)
    if not lines:
        return
    text = " ".join(lines)
    if isinstance(ref.events[0], _ASIDES):
        write(ref, text, "aside")
        return
    last = len(ref.state.journal)
    recent = (ref.state.journal.get(str(number)) for number in range(last, last - RECENT, -1))
    is_news = isinstance(ref.events[0], solo.Ruled) or any(not roll.secret for roll in ref.rolls)
    if is_news or not any(entry and entry.text == text for entry in recent):
        write(ref, text)


def _worded(session: Session, event: events.Event, moment: int) -> str:
    ref = session.ref
    if isinstance(event, events.Looked):
        room = _first_seen(ref, event.scene.name)
        if room is None or any(isinstance(each, Journeyed) for each in ref.events):
            return ""
        return session.narrator.wording.say("journal.visited", {"room": scene.place(room)})
    if isinstance(event, Disbanded) and event.how == "replaced":
        # A party that is swapped for another before it has done anything is no part of the story.
        if first := ref.state.journal.get("1"):
            title = next(iter(ref.adventures.values())).title
            ref.edit(first).text = session.narrator.wording.say("journal.began-anew", {"title": title})
        return ""
    if isinstance(event, events.Ended):
        return session.narrator.wording.say(f"journal.{event.how}", {"name": event.name})
    if event.notable or (isinstance(event, events.Handled) and _is_treasure(ref, event)):
        text = session.narrator.sentence(event, moment)
        text = text if isinstance(event, (solo.Ruled, Rumoured, *_ASIDES)) else _PROMPT.sub("", text)
        return text + "." * text[-1:].isalnum()
    return ""


def _first_seen(ref: Referee, name: str) -> Room | None:
    for old in map(_OLD, ref.changes):
        if type(old) is RoomState and not old.seen and scene.room_name(ref, old.id) == name:
            return ref.atlas.rooms[old.id] if ref.room_state(old.id).seen else None
    return None


def _is_treasure(ref: Referee, event: events.Handled) -> bool:
    if event.how not in ("took", "received"):
        return event.how == "pocketed"
    item = ref.find(event.thing.id)
    return bool(item and belongings.is_valuable(item))
