"""`tenfoot list`."""

import argparse
import json

from tenfoot.cli.encodings import legible
from tenfoot.cli.tools import Commands
from tenfoot.game import library


def register(commands: Commands) -> None:
    listing = commands.add_parser("list", help="list the shipped adventures")
    listing.add_argument("--json", action="store_true", help="print them as JSON")
    listing.set_defaults(run=_list)


def _list(options: argparse.Namespace) -> int:
    entries = []
    for name in library.shipped_names():
        adventure = library.load_adventure(name)
        entries.append(
            {
                "name": name,
                "title": adventure.title,
                "rules": adventure.rules,
                "rooms": len(adventure.written),
            }
        )
    if options.json:
        print(json.dumps(entries))
        return 0
    for entry in entries:
        print(legible("{name:<15} {title} ({rooms} rooms, written for {rules})".format_map(entry)))
    return 0
