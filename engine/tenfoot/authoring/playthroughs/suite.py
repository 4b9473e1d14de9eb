"""Running playthroughs one after another, and keeping count of what they reach."""

import os
from pathlib import Path
from typing import Literal

from tenfoot.authoring.playthroughs import comparing
from tenfoot.authoring.playthroughs.coverage import Coverage
from tenfoot.game import snapshots
from tenfoot.game.scripts import Played, Playthrough, PlaythroughError
from tenfoot.language import AdventureError

Outcome = Literal["passed", "failed", "written", "updated"]


class Suite:
    def __init__(self, update: bool) -> None:
        self.update = update
        self._coverages: dict[tuple[str, ...], Coverage] = {}
        self._cut_short: set[Coverage] = set()
        self._mistakes: set[str] = set()

    def run(self, path: Path) -> tuple[Outcome, str]:
        """How it went, and what there is to say of a failure. A broken adventure is explained only once."""
        try:
            return self._judge(path, self._play(Playthrough.read(path))), ""
        except PlaythroughError as error:
            return "failed", str(error)
        except AdventureError as error:
            new = str(error) not in self._mistakes
            self._mistakes.add(str(error))
            return "failed", str(error) * new

    def coverages(self) -> list[Coverage]:
        """For each adventure whose scripts all ran to their ends. Any other would list too much."""
        return [coverage for coverage in self._coverages.values() if coverage not in self._cut_short]

    def _play(self, script: Playthrough) -> Played:
        adventure = script.adventure()
        # One script may name a file, and another the folder that holds only that file.
        files = tuple(map(os.path.realpath, adventure.source.files))
        coverage = self._coverages.setdefault(files, Coverage(adventure))
        try:
            played = script.play(coverage.adventure)
        except PlaythroughError:
            self._cut_short.add(coverage)
            raise
        coverage.add(played)
        return played

    def _judge(self, path: Path, played: Played) -> Outcome:
        try:
            comparing.compare(path, played, "--update")
        except PlaythroughError:
            if not self.update:
                raise
        else:
            return "passed"
        snapshot = comparing.snapshot_of(path)
        outcome: Outcome = "updated" if os.path.lexists(snapshot) else "written"
        try:
            snapshots.write(snapshot, played.transcript)
        except OSError as error:
            raise PlaythroughError(snapshot, 1, f"This cannot be written: {error.strerror}.") from error
        return outcome
