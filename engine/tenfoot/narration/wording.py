"""The lines of wording, by dotted key."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from tenfoot import folders
from tenfoot.caching import read_toml
from tenfoot.narration.templates import fill


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, (value,) if isinstance(value, str) else tuple(value)


@cache
def _lines_of(package: str) -> dict[str, tuple[str, ...]]:
    found = sorted(folders.package(package).glob("lines/*.toml"))
    return {key: lines for file in found for key, lines in _flattened(read_toml(file))}


class Wording:
    def __init__(self, package: str = "") -> None:
        """A game's `package` has wording for its own events, which is laid over the shared."""
        self.lines = _lines_of("tenfoot.narration") | (_lines_of(package) if package else {})

    def say(self, key: str, fields: Mapping[str, object] | None = None, variant: int = 0) -> str:
        lines = self.lines[key]
        return fill(lines[variant % len(lines)], fields or {})
