"""The pytest plugin, which makes a test of each `.play` file.

Every pytest run beside an installed Tenfoot loads this, so it imports nothing until there is such a file.
"""

from collections.abc import Iterator
from pathlib import Path

import pytest

_NO_SYRUPY = (
    "Playthroughs are compared by syrupy, which is not installed or is turned off. "
    "Install it with 'pip install syrupy', or run them with 'tenfoot test'."
)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix.lower() != ".play" or file_path.name.startswith("."):
        return None
    return Script.from_parent(parent, path=file_path)


class Script(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Transcript.from_parent(self, name="transcript", callobj=transcript)


class Transcript(pytest.Function):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def transcript(request: pytest.FixtureRequest) -> None:
    if not hasattr(request.config.option, "update_snapshots"):
        pytest.fail(_NO_SYRUPY, pytrace=False)
    from tenfoot.authoring.playthroughs import PlaythroughError, extension
    from tenfoot.language import AdventureError

    try:
        extension.check(request.path, request.getfixturevalue("snapshot"))
    except (PlaythroughError, AdventureError) as error:
        raise pytest.fail.Exception(str(error), pytrace=False) from None
