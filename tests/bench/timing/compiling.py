"""How compiling and checking grow with an adventure, and what the cache saves."""

import sys
from collections import defaultdict
from functools import partial
from itertools import pairwise
from statistics import fmean
from subprocess import check_output

from tenfoot import load_adventure
from tenfoot.authoring.checking import check
from tenfoot.game import library

from . import ours, worlds
from .clock import Costs, Ratio, child_environment, compare, spent

SIZES = (100, 1000, 10_000)
WARMING, OPENED = 30, 1000

_ALONE = """
import sys
from timing import compiling
compiling.alone(*sys.argv[1:])
"""


def _compile(source):
    return ours.adventure.__wrapped__(source)


def _check(source):
    return check(_compile(source), ["blueholme"]).solutions["blueholme"].verdict


def alone(work, shape, size, seed):
    """Prints the seconds, and any verdict. Imports and the grammar are paid for beforehand."""
    work, shape = {"Compiling": _compile, "Checking": _check}[work], getattr(worlds, shape)
    work(shape(WARMING, -1))
    source, results = shape(int(size), int(seed)), []
    print(spent(lambda: results.append(work(source))), results[0] if work is _check else "")


def _growth(scratch, work, shape, turns):
    """Each sample has a process to itself, as an author's command has. The smaller sizes are done before
    and after the largest, since the machine's speed drifts."""
    small, middling, large = SIZES
    around, samples = [small, middling] * 3, defaultdict(list)
    for seed, size in enumerate([*around, *[large, *around] * turns]):
        command = [sys.executable, "-c", _ALONE, work, shape, str(size), str(seed)]
        seconds, *verdict = check_output(command, env=child_environment(scratch, scratch / "home")).split()
        if verdict not in ([], [b"yes"]):
            raise RuntimeError(f"The {shape} of {size} rooms was not proved winnable, with seed {seed}.")
        samples[size].append(float(seconds))
    for few, many in pairwise(SIZES):
        costs = Costs.of([fmean(samples[many])], [fmean(samples[few])])
        yield Ratio(f"{work} a {shape} of {many:,} rooms, to {few:,}", costs.ratio, str(costs), most=12)


def compiling(scratch, runs):
    for shape in ("dungeon", "barracks"):
        yield from _growth(scratch, "Compiling", shape, min(runs, 3))


def checking(scratch, runs):
    for shape in ("dungeon", "gallery", "field"):
        yield from _growth(scratch, "Checking", shape, min(runs, 2))


def cache(scratch, runs):
    """Neither side pays for imports or for building the grammar, which would flatter the cache."""

    def opened(load, where):
        library._compile_recent.cache_clear()
        library._compile_shipped.cache_clear()
        return spent(load, where)

    (scratch / "bays.adv").write_text(worlds.dungeon(OPENED))
    for name, where in ((library.STARTER,) * 2, (f"{OPENED:,} rooms", scratch / "bays.adv")):
        load_adventure(where)
        costs = compare(partial(opened, library.find, where), partial(opened, load_adventure, where), runs)
        yield Ratio(f"Compiling {name}, to opening it cached", costs.ratio, str(costs), least=10)
