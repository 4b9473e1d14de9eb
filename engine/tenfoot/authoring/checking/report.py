"""All that is found in one adventure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tenfoot import collecting, rulesets
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.places import Remark, placed
from tenfoot.authoring.checking.solver import Solution, Solver
from tenfoot.authoring.checking.unreached import Survey
from tenfoot.authoring.checking.unused import unused
from tenfoot.game import library
from tenfoot.language import AdventureError, Problem
from tenfoot.model import script, walking
from tenfoot.model.adventure import Adventure, Source
from tenfoot.text import english


class Finding(NamedTuple):
    severity: Literal["error", "warning"]
    problem: Problem


@dataclass
class Report:
    findings: list[Finding]
    #: By game. One that was not searched, for the errors in the source, is unknown.
    solutions: dict[str, Solution] = field(default_factory=dict)
    #: Whether the search for dead ends stopped at its limit.
    cut_short: bool = False

    @staticmethod
    def of_errors(error: AdventureError, games: Sequence[str]) -> "Report":
        errors = [Finding("error", problem) for problem in error.problems]
        return Report(errors, dict.fromkeys(games, Solution("unknown")))


def _static(adventure: Adventure) -> list[Remark]:
    """What is within reach under any one game is not remarked on."""
    remarks: list[Remark] | None = None
    for game in dict.fromkeys((adventure.rules, *rulesets.NAMES)):
        if remarks is None or remarks:
            found = list(Survey(Ground(adventure, rulesets.ruleset(game))).remarks())
            same = {(one.place, one.code) for one in found}
            remarks = found if remarks is None else [one for one in remarks if (one.place, one.code) in same]
    return [*(remarks or ()), *unused(adventure)]


def _warnings(adventure: Adventure, remarks: Sequence[Remark]) -> list[Finding]:
    return [Finding("warning", problem) for problem in placed(adventure, remarks)]


def problems_of(source: Source) -> list[Finding]:
    """The errors in a source or, if there are none, the warnings that need no search."""
    try:
        adventure = library.compiled(source)
    except AdventureError as error:
        return Report.of_errors(error, ()).findings
    return _warnings(adventure, _static(adventure))


def _verdicts(adventure: Adventure, solutions: dict[str, Solution]) -> Iterator[Remark]:
    """One remark for all the games that fail in the same way."""
    alike: dict[tuple[str, str, str], list[str]] = {}
    for game, one in solutions.items():
        if one.verdict != "yes":
            alike.setdefault((one.verdict, one.place, one.reason), []).append(rulesets.ruleset(game).title)
    for (verdict, place, reason), titles in alike.items():
        under = "" if len(titles) == len(rulesets.NAMES) else f" under {english.series(titles, 'or')}"
        if not any(ending.victory for ending in adventure.endings.values()):
            yield Remark(place, "no-victory", f"The adventure cannot be won. {reason}")
        elif verdict == "no":
            yield Remark(place, "unwinnable", f"The adventure cannot be won{under}. {reason}")
        else:
            yield Remark(
                place, "undecided", f"It is not known whether the adventure can be won{under}. {reason}"
            )


@collecting.seldom()
def check(adventure: Adventure, games: Sequence[str] = rulesets.NAMES) -> Report:
    solvers = {game: Solver(adventure, game) for game in games}
    report = Report([], {game: solver.prove() for game, solver in solvers.items()})
    # Dead ends are sought under one game, unless the author has made the games differ.
    won = sorted(
        (game for game in games if report.solutions[game].verdict == "yes"),
        key=lambda game: game != adventure.rules,
    )
    varies = bool(walking.found(adventure, script.Under))
    dead_ends: dict[str, Remark] = {}
    for game in won if varies else won[:1]:
        if ends := solvers[game].dead_ends():
            report.cut_short |= not ends.complete
            dead_ends = {
                place: Remark(place, "dead-end", words) for place, words in ends.found.values()
            } | dead_ends
    # Where nothing can be won, the verdict has said why already.
    told = [] if won else [identity for identity, ending in adventure.endings.items() if ending.victory]
    remarks = [
        one for one in _static(adventure) if not (one.code == "unreachable-ending" and one.place in told)
    ]
    remarks += [*_verdicts(adventure, report.solutions), *dead_ends.values()]
    report.findings = _warnings(adventure, remarks)
    return report
