"""Which playthroughs a path means, and which snapshots have lost theirs."""

import os
from pathlib import Path

from tenfoot import folders
from tenfoot.game import library, snapshots
from tenfoot.game.scripts import Playthrough, PlaythroughError
from tenfoot.text.folding import did_you_mean


def place(typed: str) -> Path:
    """A file or folder, or else a shipped adventure's. Raises PlaythroughError if there is none."""
    # Unlike Path's methods, these do not raise for an unknown user or an overlong name.
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    if typed and os.path.exists(path):  # noqa: PTH110
        return path
    if typed in library.shipped_names():
        return folders.shipped("adventures") / typed
    hint = did_you_mean(typed, library.shipped_names())
    raise PlaythroughError(path, 1, f"There is no such playthrough, adventure or folder.{hint}")


def _files(top: Path) -> list[Path]:
    """All that is under a folder, but for what is hidden or has been installed there."""
    found: list[Path] = []
    for folder, inner, names in os.walk(top):
        inner[:] = [
            name
            for name in inner
            if not name.startswith(".")
            and name != "node_modules"
            and not os.path.lexists(Path(folder, name, "pyvenv.cfg"))
        ]
        found += (Path(folder, name) for name in names if not name.startswith("."))
    return sorted(found)


def _is_script(path: Path) -> bool:
    return path.suffix.lower() == snapshots.SCRIPT_SUFFIX and path.is_file()


def _plays(path: Path, source: Path) -> bool:
    """Whether a script is for this file. One that cannot be read may be, and must not go unreported."""
    try:
        where = Playthrough.read(path).where
    except PlaythroughError:
        return snapshots.home(path).resolve() == source.parent.resolve()
    return isinstance(where, Path) and os.path.realpath(where) in map(
        os.path.realpath, (source, source.parent)
    )


def scripts(path: Path) -> list[Path]:
    if path.is_dir():
        return [file for file in _files(path) if _is_script(file)]
    if path.suffix.lower() == ".adv":
        near = (*sorted(path.parent.glob("*")), *_files(path.parent / snapshots.SCRIPTS))
        return [file for file in near if _is_script(file) and _plays(file, path)]
    if not _is_script(path):
        raise PlaythroughError(path, 1, "This is not a .play file, an .adv file or a folder.")
    return [path]


def owners(snapshot: Path) -> list[Path]:
    """The scripts whose transcript this would be. There should be just one."""
    home = snapshot.parent.parent
    near = (*home.glob("*"), *home.glob(f"{snapshots.SCRIPTS}/*"))
    return sorted(file for file in near if file.stem == snapshot.stem and _is_script(file))


def orphans(path: Path, found: list[Path]) -> list[Path]:
    """Other tools keep `snapshots` folders too, so only those beside a script or an adventure count."""
    if not path.is_dir():
        return []
    homes = {snapshots.home(script) for script in found}
    homes |= {file.parent for file in _files(path) if file.suffix.lower() == ".adv"}
    kept = (
        file for home in homes for file in home.glob(f"{snapshots.SNAPSHOTS}/*{snapshots.SNAPSHOT_SUFFIX}")
    )
    return sorted(file for file in kept if not owners(file))
