"""A playthrough's transcript as a syrupy snapshot, in the very file that `tenfoot test` uses."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from syrupy.assertion import SnapshotAssertion
from syrupy.data import SnapshotCollections
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from tenfoot.authoring.playthroughs import comparing
from tenfoot.game import snapshots
from tenfoot.game.scripts import Playthrough, PlaythroughError
from tenfoot.text.files import UnreadableError


class _Transcript(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    path: Path

    @classmethod
    def get_location(cls, **test: Any) -> str:
        return str(cls.path)

    @classmethod
    def matches_test_location(cls, **test: Any) -> bool:
        return True

    def discover_snapshots(self, **test: Any) -> SnapshotCollections:
        """None, because syrupy deletes whatever it discovers and the run did not use."""
        return SnapshotCollections()

    def read_snapshot_data_from_location(self, **test: Any) -> str | None:
        with suppress(UnreadableError):
            return snapshots.read(self.path)
        return None

    def matches(self, *, serialized_data: Any, snapshot_data: Any) -> bool:
        return snapshots.lines_of(serialized_data) == snapshots.lines_of(snapshot_data)

    @classmethod
    def write_snapshot(cls, **written: Any) -> None:
        snapshots.write(cls.path, written["snapshots"][0][0])


def check(path: Path, snapshot: SnapshotAssertion) -> None:
    """Plays a script against its snapshot, or updates that. Raises PlaythroughError or AdventureError."""
    script = Playthrough.read(path)
    played = script.play(script.adventure())
    extension = type("Transcript", (_Transcript,), {"path": comparing.snapshot_of(path)})
    if snapshot(extension_class=extension) != played.transcript:
        comparing.compare(path, played, "--snapshot-update")
        raise PlaythroughError(path, 1, "Its snapshot could not be written.")
