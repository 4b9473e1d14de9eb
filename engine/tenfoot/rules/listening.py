"""Reactions: the functions that listen for a kind of event."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from tenfoot.model.events import Event

if TYPE_CHECKING:
    from tenfoot.rules.referee import Referee

Reaction = Callable[["Referee", Any], object]
Reactions = Mapping[type[Event], tuple[Reaction, ...]]
#: Each reaction, after the way to find what it needs, if it needs anything.
Listeners = tuple[tuple[Callable[["Referee"], object] | None, Reaction], ...]
F = TypeVar("F", bound=Callable[..., object])

_NEEDS: dict[object, Callable[[Referee], object]] = {}


def joined(*areas: Reactions) -> Reactions:
    return {
        kind: tuple(react for area in areas for react in area.get(kind, ()))
        for listed in areas
        for kind in listed
    }


def only_with(part: str) -> Callable[[F], F]:
    """Marks a reaction that has nothing to do while a table, such as `state.sites`, is empty."""

    def mark(react: F) -> F:
        _NEEDS[react] = attrgetter(part)
        return react

    return mark


@cache
def listeners(reactions: tuple[Reaction, ...]) -> Listeners:
    return tuple((_NEEDS.get(react), react) for react in reactions)
