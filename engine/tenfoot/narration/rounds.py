"""Telling a round as a short paragraph: like blows together, and a killing blow in one sentence."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.dice import Check
from tenfoot.model.events import Event, Looked, Refreshed, Sprung
from tenfoot.model.events.clashing import Advanced, Afflicted, Fell, RoundBegan, Struck
from tenfoot.model.nouns import Noun, noun
from tenfoot.text import english

_BREAKS = frozenset({RoundBegan, Advanced, Looked})


class Summary(Struct, frozen=True, gc=False):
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


def condensed(events: Sequence[Event]) -> list[Event | Summary]:
    told: list[Event | Summary] = []
    stretch: list[Event] = []
    for event in events:
        if stretch and type(event) in _BREAKS:
            told += _stretch(stretch)
            stretch = []
        if not event.silent or type(event) is Sprung:
            stretch.append(event)
    return [*told, *_stretch(stretch)]


def _stretch(events: Sequence[Event]) -> Sequence[Event | Summary]:
    """Blows struck at one range."""
    told: list[Event | Summary] = []
    run: list[Struck] = []
    for event in _with_misses_together(events) if Struck in map(type, events) else events:
        if type(event) is Struck and event.how == "hit" and not event.falling:
            run.append(event)
            continue
        if run:
            told += _hits(run, fall := _fall_of(run[-1].target, event))
            run = []
            if fall:
                continue
        told.append(replace(event, who=_crowd(*event.who)) if type(event) is Afflicted else event)
    return [*told, *_hits(run, None)] if run else told


@lru_cache(maxsize=512)
def _crowd(*nouns: Noun) -> tuple[Noun, ...]:
    """`Brand`, `two goblins`."""
    each = list(dict.fromkeys(nouns))
    sorts = [one.sort for one in each if one.sort]
    named = {}
    for one in each:
        if (count := sorts.count(one.sort)) < 2:
            named[one.id] = one
        elif one.sort not in named:
            several = f"{english.number(count)} {noun(one.sort, count=count).name}"
            named[one.sort] = Noun(several, plural=True, proper=True)
    return tuple(named.values())


def _with_misses_together(events: Sequence[Event]) -> list[Event | Summary]:
    """A side's are told where its first was, but for those of anyone who also hit."""
    hitters = {blow.who for blow in events if type(blow) is Struck and blow.how != "miss"}
    told: list[Event | Summary] = []
    #: For the party, and for its foes: where the first miss is told, and all who missed.
    sides: dict[bool, tuple[int, list[Noun]]] = {}
    announced = False
    for event in events:
        if type(event) is not Struck:
            told.append(event)
            announced = getattr(event, "announces", False)
        elif event.how != "miss" or announced:
            told.append(event)
            announced = False
        elif event.who not in hitters:
            if (ours := event.who.id.startswith("@")) not in sides:
                sides[ours] = len(told), []
                told.append(event)
            sides[ours][1].append(event.who)
    for at, missers in sides.values():
        if missers[1:]:
            told[at] = Summary("round.missed", {"who": _crowd(*missers)})
    return told


def _fall_of(target: Noun, event: Event | Summary) -> Fell | None:
    """A member's fall keeps a sentence of its own."""
    return event if isinstance(event, Fell) and event.who == target and not event.member else None


def _hits(run: Sequence[Struck], fall: Fell | None) -> list[Event | Summary]:
    """A sentence for each target. The last to be hit comes last, since what follows is about them."""
    if len(run) == 1:
        return [_hits_on_one(run, fall)]
    taken: dict[Noun, list[Struck]] = {}
    for blow in run:
        taken.setdefault(blow.target, []).append(blow)
    last = taken.pop(run[-1].target)
    return [*[_hits_on_one(blows, None) for blows in taken.values()], _hits_on_one(last, fall)]


def _hits_on_one(blows: Sequence[Struck], fall: Fell | None) -> Event | Summary:
    blow, several = blows[-1], len(blows) > 1
    if not (fall or several):
        return blow
    damage = sum([each.damage for each in blows])
    who = _crowd(*[each.who for each in blows])
    fields: dict[str, object] = {"who": who, "target": blow.target, "weapon": blow.weapon, "damage": damage}
    if not fall:
        return Summary("round.mobbed", fields)
    means = "plain" if several or not blow.weapon else "missile" if blow.missile else "weapon"
    source = f" from {blow.dice}" if blow.dice else ""
    checks = () if several else (blow.check, f"{damage} damage{source}")
    key = f"round.slain.{means}" if fall.how == "dead" else "round.felled"
    return Summary(key, fields, tuple(filter(None, (*checks, fall.check))))
