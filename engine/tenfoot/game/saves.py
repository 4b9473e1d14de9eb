"""Turning a session into a save, and a save into a session."""

import copy
import os
import zlib
from functools import lru_cache
from os import PathLike
from pathlib import Path

import msgspec

from tenfoot import rulesets
from tenfoot.dungeons.order import Order
from tenfoot.game import library, migrations, reconciling, savefiles, saveformat
from tenfoot.game.savefiles import SaveError
from tenfoot.game.saveformat import NewerSaveError, Save, Standing, Visit
from tenfoot.game.session import Loaded, Session
from tenfoot.language import AdventureError
from tenfoot.model.adventure import Adventure, Atlas, Source
from tenfoot.model.atlas import gathered
from tenfoot.model.ledger import Ledger
from tenfoot.play import clock, light, monsters, perception, stocking
from tenfoot.play.reactions import REACTIONS
from tenfoot.rules.referee import Referee
from tenfoot.rules.ruleset import Ruleset
from tenfoot.text.files import MOST_BYTES
from tenfoot.text.folding import printable

UNDO_SAVED = 10


def _texts(source: Source) -> tuple[tuple[str, str], ...]:
    """The files by their bare names, so that a save does not depend on where Tenfoot is installed."""
    return tuple((printable(Path(name).name), text) for name, text in source.files.items())


def differs(source: Source, other: Source) -> bool:
    """In what they say, whatever their files are called."""
    return list(source.files.values()) != list(other.files.values())


@lru_cache(maxsize=4)
def _packed(texts: tuple[tuple[str, str], ...]) -> bytes:
    return zlib.compress(msgspec.json.encode(dict(texts)))


def encoded(session: Session) -> bytes:
    ref = session.ref
    visited = (adventure for adventure in ref.adventures.values() if adventure.key in ref.state.ventures)
    room, mode = perception.room_name(ref), perception.mode(ref)
    save = Save(
        migrations.latest(),
        ref.rules.name,
        session.party,
        next(iter(ref.adventures)),
        Standing(ref.adventure.title, room, mode, clock.today(ref), session.ending),
        ref.state,
        session.reckon(),
        session.pending,
        session.history[-UNDO_SAVED:],
        {each.key: Visit(printable(each.source.origin), _packed(_texts(each.source))) for each in visited},
    )
    return saveformat.encode(save)


def vetted(session: Session) -> bytes:
    """A save that is known to load. One that would not is the engine's fault, and so is no SaveError."""
    ref, data = session.ref, encoded(session)
    state = saveformat.decoder(ref.rules.name).decode(data).state
    if flaw := reconciling.flaw(state, ref.rules, ref.atlas):
        raise RuntimeError(f"This game would not load again: {flaw}")
    return data


def store(path: Path, data: bytes, over_own: bool = False) -> None:
    """`over_own` says that the file is known to be as this game left it."""
    if len(data) > MOST_BYTES:
        raise SaveError(path, f"The game could not be saved: it is over the limit of {MOST_BYTES >> 20} MB.")
    savefiles.replace(path, data, over_own or sound(path) is not None)


def write(session: Session, path: str | PathLike[str]) -> None:
    store(_expanded(path), vetted(session))


def _expanded(path: str | PathLike[str]) -> Path:
    # Unlike Path's, this expanduser does not raise for an unknown user.
    return Path(os.path.expanduser(path))  # noqa: PTH111


def inspected(path: Path) -> Save:
    """A save, checked as far as it can be without its adventures. Raises SaveError."""
    save, _ = saveformat.read(path)
    if flaw := reconciling.flaw(save.state, rulesets.ruleset(save.rules), None):
        raise savefiles.damaged(path, flaw)
    return save


def sound(path: Path) -> Save | None:
    try:
        return inspected(path) if savefiles.is_file(path) else None
    except SaveError:
        return None


def offer_previous(error: SaveError) -> SaveError:
    before = savefiles.previous(error.path)
    if not isinstance(error, NewerSaveError) and sound(before):
        error.previous = before
        error.message += f" The save before it is sound: {before}"
    return error


def read(path: str | PathLike[str], moved: Adventure | None = None) -> Session:
    """`moved` is one of the save's adventures, from wherever it is now."""
    path = _expanded(path)
    try:
        save, data = saveformat.read(path)
        pointed = {_key_for(path, save, moved): moved} if moved else {}
        if "" not in pointed:
            session = _session(path, save, pointed)
            session.loaded = Loaded(path, data)
            return session
    except SaveError as error:
        raise offer_previous(error) from error.__cause__
    other = pointed[""]
    raise SaveError(
        path, f"This is a save of {save.standing.title}, and {other.source.origin} is a different adventure."
    )


def _session(path: Path, save: Save, pointed: dict[str, Adventure]) -> Session:
    rules = rulesets.ruleset(save.rules)
    notices: list[str] = []
    keys = dict.fromkeys((save.adventure, *save.state.ventures))
    found = [_adventure(path, save, key, pointed.get(key), notices) for key in keys]
    adventures, edited = [adventure for adventure, _ in found], any(edited for _, edited in found)
    atlas = gathered(adventures)
    if flaw := reconciling.flaw(save.state, rules, None if edited else atlas):
        raise savefiles.damaged(path, flaw)
    if not edited:
        _check_history(path, save, rules, atlas, notices)
    ref = Referee(adventures, save.state, rules, REACTIONS)
    session = Session(ref, save.party, save.dialogue, save.pending, notices=notices, unrepeatable="loaded")
    if edited:
        lay_over(session, adventures)
    else:
        session.history.extend(save.undo)
    return session


def lay_over(session: Session, adventures: list[Adventure]) -> None:
    """Goes on with a game in the edited forms of its adventures. What went before cannot be undone."""
    state, rules = copy.deepcopy(session.ref.state), session.ref.rules
    if session.pending:
        Ledger(state).revert(session.pending.changes)
        session.pending = None
        session.notices.append(
            "The step that was waiting for your answer has been taken back. Give the command again."
        )
    start = next(each.start for each in adventures if each.key == state.party.adventure)
    session.notices += reconciling.fit(state, gathered(adventures), start, rules)
    ref = session.ref = Referee(adventures, state, rules, REACTIONS)
    # Other rooms take up what has been added to them as they are entered.
    met = ref.room_state().bands
    stocking.stock(ref, ref.party.room)
    added = [one for band in monsters.unsettled(ref) if band.id not in met for one in ref.monsters_of(band)]
    if added:
        who = tuple(monsters.counted(ref, added))
        session.notices.append(session.narrator.wording.say("watch.monsters", {"who": who}))
    if light.can_see(ref):
        ref.edit(ref.room_state()).seen = True
    ref.take_changes()
    session.history = []


def _check_history(path: Path, save: Save, rules: Ruleset, atlas: Atlas, notices: list[str]) -> None:
    """Goes back through a copy, step by step, since a flaw in an old record would show only on undo."""
    past = Ledger(copy.deepcopy(save.state))
    for changes in (save.pending.changes, save.pending.earlier.changes) if save.pending else ():
        past.revert(changes)
        if reconciling.flaw(past.state, rules, atlas):
            raise savefiles.damaged(
                path, "the step that awaits an answer cannot be taken back - at `$.pending`"
            )
    for undo in reversed(save.undo):
        past.revert(undo.changes)
        if reconciling.flaw(past.state, rules, atlas):
            notices.append(
                "The save's record for UNDO is damaged, and has been dropped. The game itself is whole."
            )
            save.undo = []
            return


def _kept(path: Path, save: Save, key: str) -> Source:
    try:
        visit = save.adventures[key]
        unpacked = zlib.decompressobj().decompress(visit.source, MOST_BYTES)
        return Source(visit.origin, msgspec.json.decode(unpacked, type=dict[str, str]))
    except (KeyError, zlib.error, msgspec.DecodeError) as error:
        raise savefiles.damaged(
            path, "its copy of the adventure cannot be read - at `$.adventures`"
        ) from error


def _as_it_was(path: Path, kept: Source, key: str) -> Adventure:
    try:
        return library.compiled(kept, key)
    except (AdventureError, StopIteration) as error:
        raise savefiles.damaged(
            path, "its copy of the adventure does not compile - at `$.adventures`"
        ) from error


def _key_for(path: Path, save: Save, moved: Adventure) -> str:
    """Which of the save's adventures this is, if any: it has the same title, or most of the same rooms."""
    rooms = {room.partition("/")[2] for room in moved.rooms}

    def likeness(key: str) -> float:
        had = _as_it_was(path, _kept(path, save, key), key).rooms
        shared = sum(room.partition("/")[2] in rooms for room in had) / len(had)
        return shared + (key.rstrip("+") == moved.key and shared > 0)

    key = max(save.adventures, key=likeness, default="")
    return key if key and likeness(key) > 0.5 else ""


def _adventure(
    path: Path, save: Save, key: str, moved: Adventure | None, notices: list[str]
) -> tuple[Adventure, bool]:
    """The adventure as it is now if it can be had, else as it was. And whether those differ."""
    kept = _kept(path, save, key)
    if not moved and Order.named(kept.origin):  # Another version, or more themes, would make another.
        return _as_it_was(path, kept, key), False
    where, advice = moved.source.origin if moved else kept.origin, ""
    point = f" If it has moved, point to it with: tenfoot play NEW-PLACE --load {savefiles.argument(path)}"
    try:
        source = moved.source if moved else library.read_source(kept.origin)
        current = moved if moved and moved.key == key else library.compiled(source, key)
    except AdventureError as error:
        missing = error.problems[0].code in ("not-found", "unreadable")
        trouble = "cannot be found" if missing else f"has a mistake at line {error.problems[0].line}"
        advice = point * missing
    else:
        if not differs(current.source, kept):
            return current, False
        if any(room in current.rooms for room in save.state.rooms):
            notices.append("The adventure has been edited since this save, and the changes now apply.")
            return current, True
        trouble, advice = "is now a different adventure", point
    notices.append(printable(f"{where} {trouble}, so the copy inside the save is being used.{advice}"))
    return _as_it_was(path, kept, key), False
