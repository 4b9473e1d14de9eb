"""An error inside the engine: telling the player, and writing a script that reproduces it."""

import platform
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import metadata
from itertools import count
from pathlib import Path
from textwrap import shorten

from tenfoot import folders
from tenfoot.game import library, recording, savefiles, saves, snapshots
from tenfoot.game.exchange import Exchange
from tenfoot.game.game import Game, as_heard
from tenfoot.game.reply import Reply
from tenfoot.game.scripts import Playthrough
from tenfoot.game.session import Session
from tenfoot.language import AdventureError
from tenfoot.model.adventure import Source
from tenfoot.text.folding import printable

SCRIPT = f"fault{snapshots.SCRIPT_SUFFIX}"
#: A game of more lines than this is first tried from a save made just before the error.
LONG_GAME = 2000

_Script = tuple[dict[str, str], list[str]]


def signature(error: BaseException) -> tuple[object, ...]:
    """The same for two errors of one kind that were raised at one place."""
    frames = traceback.extract_tb(error.__traceback__)[-1:]
    if isinstance(error, RecursionError):  # Where the stack gives out depends on where it began.
        frames = []
    return type(error), *((frame.filename, frame.lineno) for frame in frames)


def in_command(game: Game, line: str, error: Exception, answered: bool) -> Reply:
    """`answered` says that the line itself ran, and that the error came in showing or saving the game."""
    if answered:
        game._take_back()
    session = game._session
    lines = [as_heard(line), *["options", "save"] * answered]
    sources = [adventure.source for adventure in session.ref.adventures.values()]
    return _report(game, error, "fault.undone", lines, sources)


def in_edit(game: Game, error: Exception) -> Reply:
    """Loading the game as it was, over the files as they are, takes up the same edit."""
    sources = []
    for adventure in game._session.ref.adventures.values():
        with suppress(AdventureError):
            sources.append(library.read_source(adventure.source.origin))
    return _report(game, error, "fault.edit", [], sources or [game._session.ref.adventure.source])


def _report(game: Game, error: Exception, key: str, lines: Sequence[str], sources: Sequence[Source]) -> Reply:
    session = game._session
    exchange = Exchange(session, {}, game.map_width)
    exchange.say(key, "danger", error=_brief(error))
    folder = folders.home() / "faults"
    try:
        folder = _new_folder(folder, game.name)
        snapshots.write(folder / "traceback.txt", _account(error))
        reproduced = _write_script(game, error, folder, lines, sources)
    except OSError as failure:
        exchange.say("fault.unwritten", path=printable(str(folder)), cause=failure.strerror or failure)
    else:
        script = printable(str(folder / SCRIPT))
        exchange.say("fault.reproduced" if reproduced else "fault.not-reproduced", script=script)
        exchange.say("fault.send", "note")
    if session.dialogue.asking:
        exchange.ask(session.dialogue.asking)
    return exchange.finish()


def _brief(error: Exception) -> str:
    return printable(shorten(f"{type(error).__name__}: {error}".removesuffix(": "), 200, placeholder="..."))


def _account(error: Exception) -> str:
    version = "(not installed)"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("tenfoot")
    heading = f"Tenfoot {version}, Python {platform.python_version()}, {platform.system()}\n\n"
    return printable(heading + "".join(traceback.format_exception(error)))


def _new_folder(parent: Path, name: str) -> Path:
    stem = (savefiles.named(name) or Path("game")).stem
    parent.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        with suppress(FileExistsError):
            (folder := parent / f"{stem}-{number}").mkdir()
            break
    return folder


def _write_script(
    game: Game, error: Exception, folder: Path, lines: Sequence[str], sources: Sequence[Source]
) -> bool:
    """Replays each way of getting there until one raises the same error. Failing that, the first is left."""
    width = "" if game.map_width == Game.map_width else str(game.map_width or "words")
    heading = f"# {_brief(error)}\n# To see it again: tenfoot test {SCRIPT}\n"
    ways = list(_ways(game._session, folder, sources, whole=bool(lines)))
    if len(game._session.tape) > LONG_GAME:
        ways.reverse()
    last = [f"> {line}" for line in lines]
    texts = [
        "\n".join([heading + recording.labelled(settings | {"map width": width}), *tape, *last, ""])
        for settings, tape in ways
    ]
    found = next((text for text in texts if _raises(folder / SCRIPT, text, error)), None)
    snapshots.write(folder / SCRIPT, found or next(iter(texts), heading))
    return found is not None


def _ways(session: Session, folder: Path, sources: Sequence[Source], whole: bool) -> Iterator[_Script]:
    """From where the game began or was loaded, and from just before the error."""
    places = [_place(folder, number, source) for number, source in enumerate(sources, 1)]
    author = {"author": "yes" * session.author}
    if whole and not session.unrepeatable:
        yield recording.settings(session, places[0]), session.tape
    elif whole and session.loaded and session.unrepeatable == "loaded":
        (folder / "start.save").write_bytes(session.loaded.data)
        yield {"adventure": places[0], "load": "start.save"} | author, session.tape
    try:
        data = saves.encoded(session)
    except Exception:  # That may be the very error.
        return
    (folder / "before.save").write_bytes(data)
    for place in places:
        yield {"adventure": place, "load": "before.save"} | author, []


def _place(folder: Path, number: int, source: Source) -> str:
    """How the script names an adventure. One that is not shipped as it is played is copied beside it."""
    shipped = source.origin in library.shipped_names()
    if shipped and not saves.differs(source, library.read_source(source.origin)):
        return source.origin
    name = "adventure" + f"-{number}" * (number > 1)
    # A stranger's save may have named the files, so only their order is kept.
    for order, text in enumerate(source.files.values(), 1):
        snapshots.write(folder / name / f"{order:0{len(str(len(source.files)))}}.adv", text)
    return name


def _raises(path: Path, text: str, error: Exception) -> bool:
    try:
        Playthrough.parse(path, text).run()
    except Exception as again:
        return signature(again) == signature(error)
    return False
