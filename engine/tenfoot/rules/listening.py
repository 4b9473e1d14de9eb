"""Reactions: the functions that listen for a kind of event."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from tenfoot.model.events import Event

if TYPE_CHECKING:
    from tenfoot.rules.referee import Referee

Reaction = Callable[["Referee", Any], object]
Reactions = Mapping[type[Event], tuple[Reaction, ...]]
#: Each reaction, after the way to find what it needs, if that must be looked for.
Listeners = tuple[tuple[Callable[["Referee"], object] | None, Reaction], ...]
F = TypeVar("F", bound=Callable[..., object])

#: The parts of a game that no command changes, short of taking in another adventure.
_WRITTEN = ("atlas.factions", "atlas.heeded", "atlas.timers")
_WRITTEN_PARTS = attrgetter(*_WRITTEN)
_NEEDS: dict[object, str] = {}


def joined(*areas: Reactions) -> Reactions:
    return {
        kind: tuple(react for area in areas for react in area.get(kind, ()))
        for listed in areas
        for kind in listed
    }


def only_with(part: str) -> Callable[[F], F]:
    """Marks a reaction that has nothing to do while a part of the game, such as `state.sites`, is empty."""

    def mark(react: F) -> F:
        _NEEDS[react] = part
        return react

    return mark


class Audience(dict[type[Event], Listeners]):
    """By kind of event. Games share one, if they have the same rules and the same parts written."""

    def __init__(self, areas: tuple[Reactions, ...], written: Mapping[str, bool]) -> None:
        self._areas, self._written = areas, written

    def __missing__(self, kind: type[Event]) -> Listeners:
        needs = [(_NEEDS.get(react, ""), react) for area in self._areas for react in area.get(kind, ())]
        self[kind] = tuple(
            (attrgetter(part) if part and part not in self._written else None, react)
            for part, react in needs
            if self._written.get(part, True)
        )
        return self[kind]


_audiences: dict[tuple[int, ...], Audience] = {}


def audience(ref: Referee, *areas: Reactions) -> Audience:
    written = tuple(map(bool, _WRITTEN_PARTS(ref)))
    # An audience holds on to its areas, so no other can come to have their ids.
    key = (*map(id, areas), *written)
    if key not in _audiences:
        _audiences[key] = Audience(areas, dict(zip(_WRITTEN, written, strict=True)))
    return _audiences[key]
