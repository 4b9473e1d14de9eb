"""`tenfoot rules`."""

import argparse
import sys

from tenfoot import rulesets
from tenfoot.cli import consoles
from tenfoot.cli.tools import INPUT_ERROR, Commands
from tenfoot.narration.page import Page


def register(commands: Commands) -> None:
    rules = commands.add_parser(
        "rules", help="look up a rule", description="Explains a rule, and says where it comes from."
    )
    rules.add_argument("game", choices=rulesets.NAMES, type=str.lower, help="the game whose rules to read")
    rules.add_argument("topic", nargs="*", metavar="TOPIC", help="with none, the topics are listed")
    rules.add_argument("--plain", action="store_true", default=argparse.SUPPRESS, help="tables in words")
    rules.set_defaults(run=_rules)


def _rules(options: argparse.Namespace) -> int:
    from tenfoot.game.reference import pages

    page, console = Page(), consoles.Console(bool(sys.stdout and sys.stdout.isatty()), options.plain)
    if not pages.look_up(page, rulesets.ruleset(options.game), " ".join(options.topic), console.map_width()):
        console.warn(str(page))
        return INPUT_ERROR
    console.write(page.passages)
    return 0
