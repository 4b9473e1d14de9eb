"""All that is found in one adventure."""

from typing import Literal, NamedTuple

from tenfoot.game import library
from tenfoot.language import AdventureError, Problem
from tenfoot.model.adventure import Source


class Finding(NamedTuple):
    severity: Literal["error", "warning"]
    problem: Problem


def problems_of(source: Source) -> list[Finding]:
    """The errors in a source or, if there are none, the warnings that need no search."""
    try:
        library.compiled(source)
    except AdventureError as error:
        return [Finding("error", problem) for problem in error.problems]
    return []
