"""Playing many runs at once. Each depends only on its seed, so it does not matter who plays it."""

import os
import signal
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from multiprocessing import get_context

from tenfoot.authoring.bot import runs
from tenfoot.authoring.bot.runs import Plan, Run

#: Windows cannot wait on more processes than this.
MOST_WORKERS = 61

#: In a worker, the plan that it was started with.
_plans: list[Plan] = []


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(plan: Plan) -> None:
    # Ctrl-C reaches every process of the terminal. The parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _plans.append(plan)


def _play(seed: int) -> Run:
    return runs.play(_plans[0], seed)


def play(plan: Plan, seeds: Sequence[int], workers: int) -> Generator[Run, None, None]:
    """In the order of the seeds. Closing it stops the workers."""
    workers = min(workers, len(seeds), MOST_WORKERS)
    if workers <= 1:
        yield from (runs.play(plan, seed) for seed in seeds)
        return
    with ExitStack() as stack:
        # A worker inherits this, and so is deaf to Ctrl-C even while it is still importing.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pool = stack.enter_context(get_context("spawn").Pool(workers, _start, (plan,)))
        finally:
            signal.signal(signal.SIGINT, usual)
        yield from pool.imap(_play, seeds)
