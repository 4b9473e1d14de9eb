"""The sum of many runs, as data and in words, and a playthrough of each that went wrong."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from tenfoot import rulesets
from tenfoot.authoring.bot.runs import Plan, Run
from tenfoot.game import savefiles, snapshots
from tenfoot.text import english

#: How many stalls or crashes for one reason are listed in words. The data has them all.
MOST_LISTED = 10


class Spread(Struct):
    mean: float
    least: float
    most: float


class Trouble(Struct):
    seed: int
    outcome: str
    reason: str
    room: str
    commands: int
    #: The playthrough's file.
    script: str


class Report(Struct, kw_only=True):
    adventure: str
    rules: str
    party: str | None
    seed: int
    winnable: str
    command_limit: int
    runs: int
    victories: int
    defeats: int
    stalled: int
    crashes: int
    endings: dict[str, int]
    deaths: int
    deaths_by_room: dict[str, int]
    deaths_by_cause: dict[str, int]
    treasure: Spread
    seconds: Spread
    light_seconds: Spread
    rooms: Spread
    commands: Spread
    trouble: list[Trouble]


def _spread(values: Sequence[float]) -> Spread:
    return Spread(round(fmean(values), 2), min(values), max(values))


def _counted(names: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(names).items(), key=lambda entry: (-entry[1], entry[0])))


def keep(plan: Plan, run: Run, folder: Path) -> Trouble:
    """Writes the playthrough. A stall's gets its transcript as a snapshot, to be read."""
    named = savefiles.named(f"{plan.adventure.key[:30]} {plan.rules} {run.seed}".replace(" -", " minus "))
    assert named
    path = folder / snapshots.SCRIPTS / f"{named.stem}{snapshots.SCRIPT_SUFFIX}"
    snapshots.write(path, run.script)
    if run.transcript:
        snapshots.write(snapshots.path_for(path), run.transcript)
    else:
        snapshots.path_for(path).unlink(missing_ok=True)
    return Trouble(run.seed, run.outcome, run.reason, run.room, run.commands, os.fspath(path))


def summed(plan: Plan, winnable: str, runs: Sequence[Run], trouble: list[Trouble]) -> Report:
    outcomes = Counter(run.outcome for run in runs)
    deaths = [death for run in runs for death in run.deaths]
    return Report(
        adventure=plan.adventure.title,
        rules=plan.rules,
        party=plan.party,
        seed=runs[0].seed,
        winnable=winnable,
        command_limit=plan.commands,
        runs=len(runs),
        victories=outcomes["victory"],
        defeats=outcomes["defeat"],
        stalled=outcomes["stall"],
        crashes=outcomes["crash"],
        endings=_counted(run.reason for run in runs if run.outcome in ("victory", "defeat")),
        deaths=len(deaths),
        deaths_by_room=_counted(room for room, _ in deaths),
        deaths_by_cause=_counted(cause for _, cause in deaths),
        treasure=_spread([run.treasure / 100 for run in runs]),
        seconds=_spread([run.seconds for run in runs]),
        light_seconds=_spread([run.light for run in runs]),
        rooms=_spread([run.rooms for run in runs]),
        commands=_spread([run.commands for run in runs]),
        trouble=trouble,
    )


def _table(title: str, counts: dict[str, int]) -> Iterator[str]:
    if counts:
        yield f"\n{title}"
        yield from (f"{count:>6}  {name}" for name, count in counts.items())


def _time(seconds: float) -> str:
    return english.duration(round(seconds / 60) * 60) if seconds >= 60 else "none"


def in_words(report: Report) -> Iterator[str]:
    rules, last = rulesets.ruleset(report.rules), report.seed + report.runs - 1
    seeds = f"{report.runs:,} runs, seeds {report.seed} to {last}" if report.runs > 1 else f"seed {last}"
    yield f"{report.adventure}, under {rules.title}: {seeds}."
    if report.winnable != "yes":
        yield "The checker found no way to win, so the bot could only explore. To see why, run tenfoot check."
    yield ""
    counts = (report.victories, report.defeats, report.stalled, report.crashes)
    for label, count in zip(("Victories", "Defeats", "Stalls", "Crashes"), counts, strict=True):
        yield f"{label:<10}{count:>6}{count / report.runs:>6.0%}"
    yield from _table("Endings", report.endings)
    yield from _table("Deaths by room", report.deaths_by_room)
    yield from _table("Deaths by monster or cause", report.deaths_by_cause)
    yield "\nIn a run, on average (least to most)"
    for label, spread, written in (
        ("Treasure", report.treasure, lambda coins: rules.treasure.written(100 * round(coins))),
        ("Game time", report.seconds, _time),
        ("Light burnt", report.light_seconds, _time),
        ("Places seen", report.rooms, lambda count: f"{count:,.0f}"),
        ("Commands", report.commands, lambda count: f"{count:,.0f}"),
    ):
        yield f"  {label:<13}{written(spread.mean)} ({written(spread.least)} to {written(spread.most)})"
    yield from _troubles(report.trouble)


def _troubles(troubles: Sequence[Trouble]) -> Iterator[str]:
    for outcome, reason in sorted({(each.outcome, each.reason) for each in troubles}):
        alike = [each for each in troubles if (each.outcome, each.reason) == (outcome, reason)]
        yield f"\n{outcome.capitalize()}: {reason}"
        yield from (f"  seed {each.seed}, in {each.room}: {each.script}" for each in alike[:MOST_LISTED])
        if rest := alike[MOST_LISTED:]:
            yield f"  and in the same folder, seeds {', '.join(str(each.seed) for each in rest)}"
    if troubles:
        yield "\nTo replay one, give its file to: tenfoot test"
