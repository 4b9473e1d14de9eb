"""Where a playthrough and its transcript are kept, and reading and writing them."""

import os
from contextlib import suppress
from pathlib import Path

from tenfoot.text.files import read_text

SCRIPTS, SCRIPT_SUFFIX = "playthroughs", ".play"
SNAPSHOTS, SNAPSHOT_SUFFIX = "snapshots", ".txt"


def home(script: Path) -> Path:
    """The folder that holds a script's `playthroughs` folder or, if it is in none, the script itself."""
    folder = script.parent if script.parent.name not in ("", "..") else script.parent.resolve()
    return folder.parent if folder.name == SCRIPTS else folder


def path_for(script: Path) -> Path:
    return home(script) / SNAPSHOTS / f"{script.stem}{SNAPSHOT_SUFFIX}"


def lines_of(transcript: str) -> list[str]:
    """As they are compared: without the spaces at their ends, which editors strip."""
    return [line.rstrip() for line in transcript.rstrip().split("\n")]


def read(path: Path) -> str | None:
    """None if there is no such snapshot. Raises UnreadableError."""
    return read_text(path) if os.path.lexists(path) else None


def write(path: Path, text: str) -> None:
    """In UTF-8 with plain newlines on every system. A failure leaves the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".writing-{os.getpid()}")
    try:
        temporary.write_bytes(text.encode())
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from error
