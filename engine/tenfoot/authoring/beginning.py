"""A small adventure for an author to begin from, with a playthrough and its snapshot."""

import os
import re
from contextlib import suppress
from pathlib import Path

from tenfoot.game import library, savefiles, snapshots
from tenfoot.game.scripts import Playthrough
from tenfoot.language import AdventureError, Problem
from tenfoot.model.adventure import Adventure, Source
from tenfoot.text.folding import printable

UNTITLED = "Untitled"


def _sample(name: str) -> str:
    return (Path(__file__).with_name("sample") / f"{name}.txt").read_text(encoding="utf-8")


def _titled(name: str) -> Adventure:
    """Titled with as much of a folder's name as the language can hold."""
    words = printable(name).replace("_", " ").replace("\ufffd", " ").split()
    if len(words) == 1:
        words = words[0].replace("-", " ").split()
    if name.islower():
        words = [word[0].upper() + word[1:] for word in words]
    whole = " ".join(words)
    for title in (whole, " ".join(re.findall(r"\w+(?:['\u2019]\w+)*", whole))):
        with suppress(AdventureError):
            if (adventure := _compiled(title)).title == title:
                return adventure
    return _compiled(UNTITLED)


def _compiled(title: str) -> Adventure:
    return library.compiled(Source("", {"": _sample("adventure").replace("TITLE", title, 1)}))


def create(folder: Path) -> tuple[str, list[Path]]:
    """The title, and the files written. Raises AdventureError first if anything is in the way."""
    adventure = _titled(Path(os.path.abspath(folder)).name)  # noqa: PTH100
    named = savefiles.named(adventure.title)
    script = folder / snapshots.SCRIPTS / f"win{snapshots.SCRIPT_SUFFIX}"
    source, commands = folder / f"{named.stem if named else 'adventure'}.adv", _sample("playthrough")
    files = {
        source: adventure.source.files[""],
        script: commands,
        snapshots.path_for(script): Playthrough.parse(script, commands).play(adventure).transcript,
    }
    # Any other .adv file would become part of the same adventure.
    obstacles = [*sorted(folder.glob("*.[aA][dD][vV]")), *filter(os.path.lexists, files)]
    obstacles += (file.parent for file in files if os.path.lexists(file.parent) and not file.parent.is_dir())
    for obstacle in obstacles:
        message = "This already exists, so nothing was written. Choose another folder."
        raise AdventureError([Problem(str(obstacle), 1, 1, "exists", message)])
    for file, text in files.items():
        snapshots.write(file, text)
    return adventure.title, list(files)
