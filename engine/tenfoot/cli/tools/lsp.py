"""`tenfoot lsp`."""

import argparse
import sys

from tenfoot.cli.tools import INPUT_ERROR, Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "lsp",
        help="run the language server, for an editor",
        description="Runs the language server on standard input and output. An editor starts this itself.",
    )
    parser.add_argument("--stdio", action="store_true", help="changes nothing: some editors always pass it")
    parser.set_defaults(run=_serve)


def _serve(options: argparse.Namespace) -> int:
    try:
        from tenfoot.authoring.editing.server import serve
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in ("pygls", "lsprotocol"):
            raise
        print(
            "tenfoot: The language server needs pygls 2 or later. Install it with:\n"
            f'    "{sys.executable}" -m pip install "pygls>=2,<4"',
            file=sys.stderr,
        )
        return INPUT_ERROR
    return serve()
