"""Keeping the journal: a line for each step in which anything of note happened."""

from itertools import count

from tenfoot.game.session import Session
from tenfoot.model import events
from tenfoot.model.events import solo
from tenfoot.model.state import RoomState
from tenfoot.model.state.solo import Entry, EntryKind
from tenfoot.narration.reckoning import sentence
from tenfoot.play import belongings, clock, scene
from tenfoot.rules.referee import Referee

#: How far back a line is looked for before it is written again, so that going round in circles adds nothing.
RECENT = 8

_ASIDES = (solo.Rolled, solo.Consulted, solo.Prompted)


def entries(ref: Referee) -> list[Entry]:
    return sorted(ref.state.journal.values(), key=lambda entry: (len(entry.id), entry.id))


def write(ref: Referee, text: str, kind: EntryKind = "deed") -> None:
    journal = ref.state.journal
    identity = next(str(number) for number in count(len(journal) + 1) if str(number) not in journal)
    ref.edit(Entry(identity, clock.today(ref), text, kind))


def record(session: Session, moment: int) -> None:
    """Writes up the step that has just been run. Its changes must still be in the log."""
    ref = session.ref
    text = " ".join(filter(None, (_worded(session, event, moment) for event in ref.events)))
    if not text:
        return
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
        first = _first_seen(ref, event.scene.name)
        return session.narrator.wording.say("journal.visited", {"room": event.scene.name}) if first else ""
    if isinstance(event, events.Ended):
        return session.narrator.wording.say(f"journal.{event.how}", {"name": event.name})
    if event.notable or (isinstance(event, events.Handled) and _is_treasure(ref, event)):
        text = sentence(session.narrator, event, moment)
        return text + "." * text[-1:].isalnum()
    return ""


def _first_seen(ref: Referee, name: str) -> bool:
    unseen = (
        change.old.id for change in ref.changes if isinstance(change.old, RoomState) and not change.old.seen
    )
    return any(ref.room_state(room).seen and scene.room_name(ref, room) == name for room in unseen)


def _is_treasure(ref: Referee, event: events.Handled) -> bool:
    if event.how not in ("took", "received"):
        return event.how == "pocketed"
    item = ref.find(event.thing.id)
    return bool(item and belongings.is_valuable(item))
