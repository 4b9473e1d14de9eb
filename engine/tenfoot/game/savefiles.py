"""Save files on disk: their names, and writing one so that nothing can be lost."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tenfoot import folders
from tenfoot.text.folding import fold, printable

SUFFIX = ".save"
LONGEST_NAME = 60

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class SaveError(Exception):
    """A save cannot be read or written. It prints as `file:line:column: message`."""

    def __init__(self, path: Path, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(path, message, line, column)
        self.path = path
        self.message = message
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return printable(f"{self.path}:{self.line}:{self.column}: {self.message}")


def previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def fallback(path: Path) -> str:
    return f" The save before it is {previous(path)}." if previous(path).is_file() else ""


def damaged(path: Path, cause: str, line: int = 1, column: int = 1) -> SaveError:
    return SaveError(path, f"This save is damaged: {cause}.{fallback(path)}", line, column)


def folder() -> Path:
    return folders.home() / "saves"


def named(name: str) -> Path | None:
    """The file for a name that a player typed. Whatever the name, it is inside the saves folder."""
    plain = "-".join(re.findall(r"\w+", fold(name).removesuffix(SUFFIX)))[:LONGEST_NAME]
    return folder() / f"{plain}{'-game' * bool(_RESERVED.fullmatch(plain))}{SUFFIX}" if plain else None


def newest_first() -> list[Path]:
    dated = []
    for path in folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def replace(path: Path, data: bytes, verify: Callable[[bytes], object]) -> None:
    """Writes beside the file, syncs, reads it back, keeps the old one, and only then takes its place."""
    temporary = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=".saving-")
        temporary = Path(name)
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        verify(temporary.read_bytes())
        if path.is_file():
            shutil.copyfile(path, previous(path))
        temporary.replace(path)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SaveError(path, f"The game could not be saved: {cause}.") from error
    finally:
        if temporary:
            with suppress(OSError):
                temporary.unlink()
