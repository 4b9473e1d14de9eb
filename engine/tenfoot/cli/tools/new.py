"""`tenfoot new`."""

import argparse
import os
import shlex
import subprocess
from pathlib import Path

from tenfoot.cli.encodings import legible
from tenfoot.cli.tools import Commands
from tenfoot.text.folding import printable


def register(commands: Commands) -> None:
    new = commands.add_parser(
        "new",
        help="start an adventure of your own",
        description="Writes a small commented adventure, with a playthrough that passes.",
    )
    new.add_argument("folder", metavar="DIR", help="the folder to make; its name is the title")
    new.set_defaults(run=_new, usage_error=new.error)


def _typeable(folder: Path) -> str:
    name = f".{os.sep}{folder}" if str(folder).startswith(("-", "~")) else str(folder)
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


def _new(options: argparse.Namespace) -> int:
    from tenfoot.authoring import beginning

    if not options.folder.strip():
        options.usage_error("Give the name of a folder, such as my-cave.")
    folder = Path(os.path.expanduser(options.folder))  # noqa: PTH111
    title, files = beginning.create(folder)
    where = _typeable(folder)
    lines = (
        f"{title} is ready:",
        *(f"  {file}" for file in files),
        "",
        "Play it, and edit the first of those files as you go:",
        f"  tenfoot play {where} --watch",
        "In play, RECORD keeps the game so far as a playthrough. To run them all:",
        f"  tenfoot test {where}",
    )
    print(legible(printable("\n".join(lines))))
    return 0
