"""Keeping the journal: a line for each step in which anything of note happened."""

import re
from itertools import count, filterfalse, islice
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
_PROMPT = r"(?<=[.!?]) [^.!?]*\b[Tt]ype [A-Z]{2}[^.!?]*\."
_OLD, _SECRET = attrgetter("old"), attrgetter("secret")
_ASIDES = (solo.Rolled, solo.Consulted, solo.Prompted)
_VERBATIM = (solo.Ruled, Rumoured, *_ASIDES)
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
    identity = next(filterfalse(journal.__contains__, map(str, count(len(journal) + 1))))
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
    is_news = isinstance(ref.events[0], solo.Ruled) or not all(map(_SECRET, ref.rolls))
    if is_news or not _is_recent(ref, text):
        write(ref, text)


def _is_recent(ref: Referee, text: str) -> bool:
    last = len(ref.state.journal)
    recent = map(ref.state.journal.get, map(str, range(last, max(0, last - RECENT), -1)))
    return text in [entry.text for entry in recent if entry]


def _worded(session: Session, event: events.Event, moment: int) -> str:
    ref = session.ref
    if type(event) is events.Looked:
        room = _first_seen(ref, event.scene.name)
        if room is None or any(isinstance(each, Journeyed) for each in ref.events):
            return ""
        return session.narrator.wording.say("journal.visited", {"room": scene.place(room)})
    if type(event) is Disbanded and event.how == "replaced":
        # A party that is swapped for another before it has done anything is no part of the story.
        if first := ref.state.journal.get("1"):
            title = next(iter(ref.adventures.values())).title
            ref.edit(first).text = session.narrator.wording.say("journal.began-anew", {"title": title})
        return ""
    if type(event) is events.Ended:
        return session.narrator.wording.say(f"journal.{event.how}", {"name": event.name})
    if event.notable or (isinstance(event, events.Handled) and _is_treasure(ref, event)):
        text = session.narrator.sentence(event, moment)
        text = re.sub(_PROMPT, "", text) if "ype " in text and not isinstance(event, _VERBATIM) else text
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
