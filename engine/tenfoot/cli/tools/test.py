"""`tenfoot test`."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tenfoot.cli.encodings import legible
from tenfoot.cli.tools import INPUT_ERROR, Commands
from tenfoot.text.folding import printable

if TYPE_CHECKING:
    from tenfoot.authoring.playthroughs.coverage import Coverage
    from tenfoot.authoring.playthroughs.suite import Outcome

_PLURALS = {"room": "rooms", "text": "passages of text", "table row": "table rows", "ending": "endings"}


def register(commands: Commands) -> None:
    test = commands.add_parser(
        "test",
        help="run playthroughs against their snapshots",
        description="Runs playthroughs against their snapshots, and lists what none of them reached.",
    )
    test.add_argument(
        "path",
        nargs="?",
        default=".",
        metavar="PATH",
        help="a .play file, an adventure, a folder of either, or a shipped name; the default is this folder",
    )
    test.add_argument("--update", action="store_true", help="write the snapshot of each whose checks pass")
    test.set_defaults(run=_test)


def _say(text: str) -> None:
    print(legible(printable(text)), flush=True)


def _test(options: argparse.Namespace) -> int:
    from tenfoot.authoring.playthroughs import PlaythroughError, finding
    from tenfoot.authoring.playthroughs.suite import Suite

    try:
        place = finding.place(options.path)
        scripts = finding.scripts(place)
    except PlaythroughError as error:
        print(error, file=sys.stderr)
        return INPUT_ERROR
    suite = Suite(options.update)
    outcomes: list[Outcome] = []
    for script in scripts:
        outcome, errors = suite.run(script)
        outcomes.append(outcome)
        _say(f"{outcome:<8}{script}")
        if errors:
            print(errors, file=sys.stderr, flush=True)
    for orphan in finding.orphans(place, scripts):
        _say(f"{orphan}:1:1: This snapshot has no playthrough. Delete it if that is gone for good.")
    if not scripts:
        nothing = "There are no playthroughs here. To make one, play the adventure and type RECORD."
        print(PlaythroughError(place, 1, nothing), file=sys.stderr)
        return INPUT_ERROR
    for coverage in suite.coverages():
        _list_gaps(coverage)
    counts = ", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in sorted(set(outcomes)))
    _say(f"\n{counts}.")
    return INPUT_ERROR if "failed" in outcomes else 0


def _list_gaps(coverage: "Coverage") -> None:
    tally, gaps = coverage.report()
    counts = (f"{reached} of {total} {_PLURALS[kind]}" for kind, (reached, total) in tally.items() if total)
    _say(f"\n{coverage.adventure.title}: reached {', '.join(counts)}.")
    if gaps:
        _say("No playthrough reached:")
    for gap in gaps:
        _say(f"{_from_here(gap.file)}:{gap.line}:{gap.column}: {gap.kind} {gap.name}")


def _from_here(file: str) -> str:
    with suppress(OSError, ValueError):
        return os.fspath(Path(file).relative_to(Path.cwd()))
    return file
