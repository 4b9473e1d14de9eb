"""Keeping what has been worked out for as long as it stays true. What is kept must not be changed."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace as copy

from tenfoot.model.items import Item
from tenfoot.model.state import Character
from tenfoot.model.world import World

W = TypeVar("W", bound=World)
T = TypeVar("T")
P = ParamSpec("P")


def until_it_changes(work: Callable[Concatenate[Item, P], T]) -> Callable[Concatenate[Item, P], T]:
    """For what follows from nothing but one thing and the other arguments."""

    @wraps(work)
    def recall(item: Item, /, *given: P.args, **named: P.kwargs) -> T:
        kept = item.world.of_things.setdefault(item.id, {})
        key = (work, item.spec.name, *given, *named.items())
        found: T | None = kept.get(key)
        if found is None:
            found = kept[key] = work(item, *given, **named)
        return found

    return recall


def until_contents_change(work: Callable[[W, str], T]) -> Callable[[W, str], T]:
    """For what follows from nothing but the things in a place, however deep."""

    @wraps(work)
    def recall(world: W, place: str) -> T:
        kept: dict[object, T] = world.holdings[place].worked_out
        if work not in kept:
            kept[work] = work(world, place)
        return kept[work]

    return recall


def until_member_changes(work: Callable[[W, Character], T]) -> Callable[[W, Character], T]:
    """For what follows from nothing but a member's record and the things that they have."""

    @wraps(work)
    def recall(world: W, member: Character) -> T:
        holding = world.holdings[member.id]
        kept: tuple[Character, T] | None = holding.worked_out.get(work)
        if kept is None or kept[0] != member:
            kept = holding.worked_out[work] = (copy(member), work(world, member))
        return kept[1]

    return recall


def until_packs_change(work: Callable[[W], T]) -> Callable[[W], T]:
    """For what follows from nothing but the things that the party carries."""

    @wraps(work)
    def recall(world: W) -> T:
        kept: tuple[object, T] | None = world.of_packs.get(work)
        if kept is None or kept[0] is not world.party.members:
            kept = world.of_packs[work] = (world.party.members, work(world))
        return kept[1]

    return recall


def until_party_changes(work: Callable[[W], T]) -> Callable[[W], T]:
    """For what follows from the members, their things and their purse."""

    @wraps(work)
    def recall(world: W) -> T:
        if world.member_edited:
            return work(world)
        party = world.party
        kept: tuple[object, object, T] | None = world.of_party.get(work)
        if kept is None or kept[0] is not party.members or kept[1] is not party.purse:
            kept = world.of_party[work] = (party.members, party.purse, work(world))
        return kept[2]

    return recall


def until_anything_changes(work: Callable[[W], T]) -> Callable[[W], T]:
    """Only between steps. During one, a record that is held may yet be changed."""

    @wraps(work)
    def recall(world: W) -> T:
        if world.changes:
            return work(world)
        kept: tuple[int, T] | None = world.of_everything.get(work)
        if kept is None or kept[0] != world.revision:
            kept = world.of_everything[work] = (world.revision, work(world))
        return kept[1]

    return recall
