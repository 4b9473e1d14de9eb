"""Reading the command line, and turning errors into messages."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tenfoot import rulesets
from tenfoot.cli import consoles, menu, tools
from tenfoot.cli.sitting import Sitting, debugging
from tenfoot.cli.tools import INPUT_ERROR
from tenfoot.game import library, savefiles
from tenfoot.game.game import Game
from tenfoot.game.savefiles import SaveError
from tenfoot.language import AdventureError
from tenfoot.text.folding import did_you_mean, printable

INTERRUPTED = 130


def _parser(with_tools: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tenfoot",
        description="A referee for solo adventures. With no command, it continues or starts a game.",
    )
    parser.add_argument(
        "--plain", action="store_true", help="no colour, status bar or drawn map: for screen readers"
    )
    parser.add_argument("--menu", action="store_true", help="choose a new game instead of continuing")
    parser.set_defaults(run=_resume)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    play = commands.add_parser(
        "play", help="play an adventure", description="Plays an adventure or a saved game."
    )
    play.add_argument(
        "adventure", nargs="?", metavar="ADVENTURE", help="a shipped name, an .adv file, a folder or a map"
    )
    play.add_argument(
        "--rules", choices=rulesets.NAMES, type=str.lower, help="the default is the adventure's own"
    )
    play.add_argument("--party", metavar="P", help='classes with optional levels, such as "fighter 3, thief"')
    play.add_argument("--seed", type=int, metavar="N", help="the same seed and commands give the same game")
    play.add_argument("--load", metavar="SAVE", help="a save's name or file; add ADVENTURE if that has moved")
    play.add_argument("--iron", action="store_true", help="no undo, no rulings and no going back to a save")
    play.add_argument("--real-dice", action="store_true", help="roll your own dice and type them in")
    play.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help="for screen readers")
    play.add_argument("--json", action="store_true", help="print one JSON object for each line of input")
    play.add_argument(
        "--watch", action="store_true", help="take up edits as you play, and allow the author's commands"
    )
    play.set_defaults(run=_play, usage_error=play.error)

    if with_tools:
        tools.register_all(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    command = next((word for word in arguments if word not in ("--plain", "--menu")), "play")
    bare = argparse.Namespace(run=_resume, plain=False, menu=False)
    options = _parser(with_tools=command != "play").parse_args(arguments) if arguments else bare
    try:
        status: int = options.run(options)
        if sys.stdout:
            sys.stdout.flush()
    except (AdventureError, SaveError) as error:
        print(error, file=sys.stderr)
        if isinstance(error, SaveError) and error.previous:
            way = f"To play on from that one: tenfoot play --load {savefiles.argument(error.previous)}"
            print(printable(way), file=sys.stderr)
        return INPUT_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Whoever was reading has gone.
        _discard_output()
        return 0
    except OSError as error:
        print(printable(f"{error.filename or 'tenfoot'}: {error.strerror or error}."), file=sys.stderr)
        _discard_output()
        return INPUT_ERROR
    except Exception as error:
        if debugging():
            raise
        notes = [*getattr(error, "__notes__", ()), "Set TENFOOT_DEBUG=1 to see where it happened."]
        print(printable("\n".join([f"tenfoot: unexpected error: {error!r}", *notes])), file=sys.stderr)
        return INPUT_ERROR
    return status


def _discard_output() -> None:
    """Python would complain again as it flushed on the way out."""
    with suppress(AttributeError, OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _play(options: argparse.Namespace) -> int:
    if options.load is None:
        adventure = library.load_adventure(
            library.STARTER if options.adventure is None else options.adventure
        )
        try:
            game = Game(
                adventure,
                options.rules,
                options.seed,
                options.party,
                iron=options.iron,
                real_dice=options.real_dice,
                author=options.watch,
            )
        except ValueError as error:
            options.usage_error(printable(str(error)))
    elif any(value is not None for value in (options.rules, options.party, options.seed)):
        options.usage_error("--load takes the rules, party and seed from the save. Leave those out.")
    elif options.iron or options.real_dice:
        options.usage_error("A save keeps its own modes. Load it, then type IRON MODE or REAL DICE ON.")
    else:
        moved = None if options.adventure is None else library.load_adventure(options.adventure)
        game = Game.load(_save_called(options.load), adventure=moved, author=options.watch)
    console = consoles.choose(options.plain, options.json)
    for notice in game.notices * options.json:
        console.warn(printable(notice))
    return Sitting(game, console, keep=console.interactive, watch=options.watch).run()


def _save_called(name: str) -> Path:
    """A file, or failing that a name that was given to SAVE."""
    # Unlike Path's, this expanduser does not raise for an unknown user.
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    if savefiles.is_file(path) or (name and path.name != name):
        return path
    if called := savefiles.called(name):
        return called
    names = [each.stem for each in savefiles.newest_first()]
    hint = did_you_mean(name, names, f"The newest are: {', '.join(names[:3])}." if names else "")
    raise SaveError(path, f"There is no such save or file.{hint}")


def _resume(options: argparse.Namespace) -> int:
    console = consoles.choose(options.plain, as_json=False)
    game = None if options.menu else _last_game(console)
    if game and game.opening.mode != "ended":
        console.remark("Continuing your last game. For a new one, QUIT and start Tenfoot with --menu.")
        return Sitting(game, console, keep=True).run()
    new = menu.offer(console) if console.interactive else Game(library.load_adventure(library.STARTER))
    return Sitting(new, console, keep=True).run() if new else 0


def _last_game(console: consoles.Console) -> Game | None:
    """At a terminal, a damaged save gives way to the one before it, and is left as it is."""
    path = next(iter(savefiles.newest_first()), None)
    while path:
        try:
            return Game.load(path)
        except SaveError as error:
            if not console.interactive:
                raise
            console.warn(str(error))
            if path := error.previous:
                console.remark("The save before it is being used.")
    return None
