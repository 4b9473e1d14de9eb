"""Putting a remark at its line."""

from collections.abc import Iterable
from typing import NamedTuple

from tenfoot.language import Problem
from tenfoot.language.outline import tidied
from tenfoot.model.adventure import Adventure


class Remark(NamedTuple):
    #: The id of what it is about.
    place: str
    code: str
    message: str


def placed(adventure: Adventure, remarks: Iterable[Remark]) -> list[Problem]:
    """One that is about nothing of the author's goes at the title."""
    lines, problems = {file: text.split("\n") for file, text in adventure.source.files.items()}, set()
    for place, code, message in remarks:
        file, line, column = adventure.positions.get(place) or adventure.positions[adventure.key]
        problems.add(Problem(file, line, column, code, message, tidied(lines[file][line - 1]).rstrip()[:200]))
    return sorted(problems)
