"""Comparing a transcript with its snapshot, and saying how they differ."""

from difflib import SequenceMatcher
from pathlib import Path

from tenfoot.authoring.playthroughs import finding
from tenfoot.game import snapshots
from tenfoot.game.scripts import Line, Played, PlaythroughError
from tenfoot.text.files import UnreadableError

CONTEXT = 2
MOST_PLACES = 3
MOST_LINES = 12


def snapshot_of(script: Path) -> Path:
    """Raises PlaythroughError if another script would write the same file."""
    snapshot = snapshots.path_for(script)
    for other in finding.owners(snapshot):
        if not other.samefile(script):
            raise PlaythroughError(script, 1, f"This would share a snapshot with {other}. Rename one.")
    return snapshot


def compare(script: Path, played: Played, update: str) -> None:
    """Raises PlaythroughError unless the snapshot matches. `update` is the option that would approve it."""
    snapshot = snapshot_of(script)
    try:
        expected = snapshots.read(snapshot)
    except UnreadableError as error:
        raise PlaythroughError(snapshot, 1, f"{error} To write it afresh, use {update}.") from error
    if expected is None:
        raise PlaythroughError(script, 1, f"There is no snapshot yet. To write {snapshot}, use {update}.")
    old, new = snapshots.lines_of(expected), snapshots.lines_of(played.transcript)
    if old == new:
        return
    # The command that each line of the transcript answers.
    commands = [command for command, text in played.entries for _ in range(text.count("\n") + 2)]
    places = list(SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT))
    blamed: list[Line | None] = []
    report = [f"The transcript differs from {snapshot}, with seed {played.seed} (- expected, + actual)."]
    for place in places[:MOST_PLACES]:
        first = next(start for kind, _, _, start, _ in place if kind != "equal")
        blamed.append(command := commands[min(first, len(commands) - 1)])
        report.append(f"  At line {command.number}, > {command.text}" if command else "  At the start")
        for kind, old_start, old_end, start, end in place:
            report += _marked("-", old[old_start:old_end]) if kind != "equal" else []
            report += _marked(" " if kind == "equal" else "+", new[start:end])
    if len(places) > MOST_PLACES:
        report.append(f"  It differs in {len(places)} places in all.")
    report.append(f"  If the change is right, approve it with {update}.")
    line, column = (blamed[0].number, blamed[0].column) if blamed[0] else (1, 1)
    raise PlaythroughError(script, line, "\n".join(report), column)


def _marked(mark: str, lines: list[str]) -> list[str]:
    more = [f"[and {len(lines) - MOST_LINES + 1} more lines]"] if len(lines) > MOST_LINES else []
    return [f"    {mark} {line}".rstrip() for line in lines[: MOST_LINES - len(more)] + more]
