"""Tenfoot beside osrlib: moves, battles, the size of a save and peak memory."""

import subprocess
import sys
from collections import defaultdict
from functools import partial
from itertools import count
from statistics import fmean

from . import ours, worlds
from .clock import Costs, Ratio, by_turns, child_environment, compare, spent

BATTLES = 60

_WALK_AND_SAVE = """
import pathlib, sys
from timing import clock, worlds, {side} as side
game = side.walker()
side.walk(game, worlds.circuit())
side.saved(game, pathlib.Path(sys.argv[1]))
print(clock.peak_bytes())
"""


def _peer():
    from . import peer

    return peer


def _rates(what, work, theirs, mine, least=None):
    """Of the samples after the first, which only warms up."""
    costs = Costs.of(theirs[1:], mine[1:])
    return Ratio(what, costs.ratio, f"{work / costs.second:,.0f} against {work / costs.first:,.0f}", least)


def moves(scratch, runs):
    """osrlib's party has no light to tend. Tenfoot walks without one too, and then with."""

    def walk(side, *how):
        return spent(side.walk, side.walker(*how), worlds.circuit())

    sides = [partial(walk, _peer()), partial(walk, ours, False), partial(walk, ours, True)]
    theirs, lit, dark = by_turns(sides, runs + 1)
    yield _rates("Moves a second, to osrlib's", worlds.MOVES, theirs, lit, least=1.5)
    yield _rates("  with Tenfoot's party burning torches", worlds.MOVES, theirs, dark)


def battles(scratch, runs):
    """Each sample has seeds of its own. osrlib's time never includes making a party, or tending a light."""
    peer, rounds, musters = _peer(), defaultdict(list), []

    def fight(side, entrants):
        rounds[side] += [side.battle(*each) for each in entrants]

    def tourney(side, firsts, *how):
        first = next(firsts)
        return spent(fight, side, side.entrants(range(first, first + BATTLES), *how))

    def lit_tourney(firsts):
        with ours.timing_parties() as taken:
            cost = tourney(ours, firsts)
        musters.append(sum(taken))
        return cost

    sides = [
        partial(tourney, peer, count(0, BATTLES)),
        partial(lit_tourney, count(0, BATTLES)),
        partial(tourney, ours, count(10**6, BATTLES), True),
    ]
    theirs, whole, dark = by_turns(sides, runs + 1)
    fought = [cost - muster for cost, muster in zip(whole, musters, strict=True)]
    yield (plain := _rates("Battles a second, to osrlib's", BATTLES, theirs, fought, least=3))
    yield _rates("  with Tenfoot's party made in that time", BATTLES, theirs, whole)
    yield _rates("  and lighting a torch as well", BATTLES, theirs, dark)
    mine, others = fmean(rounds[ours]), fmean(rounds[peer])
    yield Ratio("Rounds a second", plain.value * mine / others, f"{mine:.1f} a battle against {others:.1f}")


def save(scratch, runs):
    def size(side):
        game = side.walker()
        side.walk(game, worlds.circuit())
        return len(side.saved(game, scratch))

    mine, theirs = size(ours), size(_peer())
    figures = f"{mine:,} bytes against {theirs:,}"
    yield Ratio("A save after 1,000 moves, to osrlib's", mine / theirs, figures, most=0.25)


def memory(scratch, runs):
    def peak(side):
        command = [sys.executable, "-c", _WALK_AND_SAVE.format(side=side), scratch]
        return int(subprocess.check_output(command, env=child_environment(scratch, scratch / "home")))

    _peer()
    peaks = compare(partial(peak, "ours"), partial(peak, "peer"), min(runs, 3))
    figures = f"{peaks.first / 2**20:.1f} MB against {peaks.second / 2**20:.1f}"
    yield Ratio("Peak memory, to osrlib's", peaks.ratio, figures, most=1)
