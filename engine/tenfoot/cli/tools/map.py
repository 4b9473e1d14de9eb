"""`tenfoot map`."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path

from tenfoot.cli.encodings import legible
from tenfoot.cli.tools import INPUT_ERROR, Commands
from tenfoot.game import library
from tenfoot.model.adventure import Source
from tenfoot.text.folding import printable


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "map", help="draw the referee's map", description="Draws the referee's map, secrets and all, as SVG."
    )
    parser.add_argument("adventure", metavar="ADVENTURE", help="a shipped name, an .adv file or a folder")
    parser.add_argument("-o", "--output", required=True, metavar="FILE.svg", help="the file to write")
    parser.set_defaults(run=_map)


def _map(options: argparse.Namespace) -> int:
    from tenfoot.authoring.cartography import draw_map

    adventure = library.load_adventure(options.adventure)
    # Unlike Path's, this expanduser does not raise for an unknown user.
    name = os.path.expanduser(options.output)  # noqa: PTH111
    fault = _objection(name, adventure.source) or _write(Path(name), draw_map(adventure))
    if fault:
        print(printable(f"{options.output or 'tenfoot'}: The map was not written. {fault}"), file=sys.stderr)
        return INPUT_ERROR
    print(legible(printable(f"Wrote {options.output}.")))
    return 0


def _objection(name: str, source: Source) -> str:
    path = Path(name)
    with suppress(OSError, ValueError):
        if not name or name.endswith(("/", os.sep)) or path.is_dir():
            return "Name a file for it, such as map.svg, and not just a folder."
        if any(path.samefile(file) for file in source.files):
            return "This is the adventure's own source. Name another file, such as map.svg."
    if path.suffix.lower() == ".adv":
        return "A file ending in .adv would be read as an adventure. End its name in .svg."
    return ""


def _write(path: Path, drawing: str) -> str:
    """Returns what went wrong, if anything."""
    try:
        path.write_bytes(drawing.encode())
    except FileNotFoundError:
        return f"There is no folder called '{path.parent}'."
    except OSError as error:
        return f"{error.strerror}."
    except ValueError:
        return "This is not a possible file name."
    return ""
