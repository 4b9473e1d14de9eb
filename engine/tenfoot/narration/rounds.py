"""Telling a round as a short paragraph: like blows together, and a killing blow in one sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tenfoot.dice import Check
from tenfoot.model.events import Event, Fell, Sprung, Struck
from tenfoot.model.nouns import Noun, noun
from tenfoot.text import english


class Summary(NamedTuple):
    """A sentence that stands for several events."""

    key: str
    fields: dict[str, object]
    checks: tuple[Check | str, ...] = ()


def condensed(events: Sequence[Event]) -> Iterator[Event | Summary]:
    told, at = [event for event in events if not event.silent or isinstance(event, Sprung)], 0
    while at < len(told):
        summary, used = _misses(told[at:]) or _kill(told[at:]) or _mobbing(told[at:]) or (None, 1)
        yield summary or told[at]
        at += used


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


def _run(events: Sequence[Event], how: str) -> list[Struck]:
    """The blows of one outcome that these events begin with."""
    run = []
    for event in events:
        if not (isinstance(event, Struck) and event.how == how and not event.falling):
            break
        run.append(event)
    return run


def _misses(events: Sequence[Event]) -> tuple[Summary, int] | None:
    run = _run(events, "miss")
    return (
        (Summary("round.missed", {"who": _crowd([blow.who for blow in run])}), len(run)) if run[1:] else None
    )


def _kill(events: Sequence[Event]) -> tuple[Summary, int] | None:
    run, fall = _run(events[:1], "hit"), events[1] if events[1:] else None
    if not (run and isinstance(fall, Fell) and fall.how == "dead" and not fall.member):
        return None
    blow = run[0]
    means = "missile" if blow.missile else "weapon" if blow.weapon else "plain"
    fields: dict[str, object] = {"who": blow.who, "target": blow.target, "weapon": blow.weapon}
    checks = (blow.check or blow.dice, f"{blow.damage} damage", fall.check)
    return Summary(f"round.slain.{means}", fields, tuple(filter(None, checks))), 2


def _mobbing(events: Sequence[Event]) -> tuple[Summary, int] | None:
    """Several monsters of a kind hitting one target."""
    run = _run(events, "hit")
    alike = list(
        takewhile(
            lambda blow: blow.who.sort and (blow.who.sort, blow.target) == (run[0].who.sort, run[0].target),
            run,
        )
    )
    if len({blow.who for blow in alike}) < 2:
        return None
    fields: dict[str, object] = {
        "who": _crowd([blow.who for blow in alike]),
        "target": run[0].target,
        "damage": sum(blow.damage for blow in alike),
    }
    return Summary("round.mobbed", fields), len(alike)
