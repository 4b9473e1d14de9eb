"""Telling a round as a short paragraph: like blows together, and a killing blow in one sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from tenfoot.dice import Check
from tenfoot.model.events import Event, Looked, Refreshed, Sprung
from tenfoot.model.events.clashing import Advanced, Afflicted, Fell, RoundBegan, Struck
from tenfoot.model.nouns import Noun, noun
from tenfoot.text import english


class Summary(NamedTuple):
    """A sentence that stands for several events."""

    key: str
    fields: dict[str, object]
    checks: tuple[Check | str, ...] = ()


def rested_together(events: Iterable[Event | Summary]) -> Iterator[Event | Summary]:
    """One sentence for all whose hit points a rest has changed."""
    for fresh, run in groupby(events, key=lambda event: isinstance(event, Refreshed)):
        told = list(run)
        scores = tuple(f"{each.who.name} {each.hp}" for each in told if isinstance(each, Refreshed))
        yield from [Summary("refreshed", {"hp": scores})] if fresh else told


def condensed(events: Sequence[Event]) -> Iterator[Event | Summary]:
    stretch: list[Event] = []
    for event in events:
        if isinstance(event, RoundBegan | Advanced | Looked):
            yield from _stretch(stretch)
            stretch = []
        if not event.silent or isinstance(event, Sprung):
            stretch.append(event)
    yield from _stretch(stretch)


def _stretch(events: Sequence[Event]) -> Iterator[Event | Summary]:
    """Blows struck at one range."""
    told, at = _with_misses_together(events), 0
    while at < len(told):
        event = told[at]
        if run := [blow for blow in takewhile(_is_plain_hit, told[at:]) if isinstance(blow, Struck)]:
            at += len(run)
            fall = _fall_of(run[-1].target, told[at]) if at < len(told) else None
            yield from _hits(run, fall)
            at += fall is not None
            continue
        yield replace(event, who=_crowd(event.who)) if isinstance(event, Afflicted) else event
        at += 1


def _crowd(nouns: Sequence[Noun]) -> tuple[Noun, ...]:
    """`Brand`, `two goblins`."""
    each = list(dict.fromkeys(nouns))
    alike = Counter(one.sort for one in each if one.sort)
    named = {}
    for one in each:
        count = alike[one.sort]
        several = f"{english.number(count)} {noun(one.sort, count=count).name}"
        named[one.sort if count > 1 else one.id] = (
            Noun(several, plural=True, proper=True) if count > 1 else one
        )
    return tuple(named.values())


def _with_misses_together(events: Sequence[Event]) -> list[Event | Summary]:
    """A side's are told where its first was, but for those of anyone who also hit."""
    blows = [event for event in events if isinstance(event, Struck)]
    hitters = {blow.who for blow in blows if blow.how != "miss"}
    announced = {id(blow) for before, blow in pairwise(events) if getattr(before, "announces", False)}
    misses = [blow for blow in blows if blow.who not in hitters and id(blow) not in announced]
    told: list[Event | Summary] = []
    for event in events:
        if not (isinstance(event, Struck) and event.how == "miss") or id(event) in announced:
            told.append(event)
            continue
        side = [blow for blow in misses if _is_ours(blow) == _is_ours(event)]
        if side and event is side[0]:
            together = Summary("round.missed", {"who": _crowd([blow.who for blow in side])})
            told.append(together if side[1:] else event)
    return told


def _is_ours(blow: Struck) -> bool:
    return blow.who.id.startswith("@")


def _is_plain_hit(event: Event | Summary) -> bool:
    return isinstance(event, Struck) and event.how == "hit" and not event.falling


def _fall_of(target: Noun, event: Event | Summary) -> Fell | None:
    """A member's fall keeps a sentence of its own."""
    return event if isinstance(event, Fell) and event.who == target and not event.member else None


def _hits(run: Sequence[Struck], fall: Fell | None) -> Iterator[Event | Summary]:
    """A sentence for each target. The last to be hit comes last, since what follows is about them."""
    last = run[-1].target
    for target in sorted(dict.fromkeys(blow.target for blow in run), key=lambda target: target == last):
        blows = [blow for blow in run if blow.target == target]
        blow, damage = blows[-1], sum(blow.damage for blow in blows)
        who = _crowd([blow.who for blow in blows])
        fields: dict[str, object] = {"who": who, "target": target, "weapon": blow.weapon, "damage": damage}
        if fall and target == last:
            means = "plain" if blows[1:] or not blow.weapon else "missile" if blow.missile else "weapon"
            source = f" from {blow.dice}" if blow.dice else ""
            checks = () if blows[1:] else (blow.check, f"{damage} damage{source}")
            key = f"round.slain.{means}" if fall.how == "dead" else "round.felled"
            yield Summary(key, fields, tuple(filter(None, (*checks, fall.check))))
        else:
            yield Summary("round.mobbed", fields) if blows[1:] else blow
