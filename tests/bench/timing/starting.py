"""How long the real command takes to show its first prompt, in a pseudo-terminal."""

import fcntl
import os
import pty
import select
import shutil
import signal
import struct
import subprocess
import sys
import termios
from functools import partial

from .clock import Costs, Ratio, by_turns, child_environment

BARE = ["-c", "import lark, msgspec, prompt_toolkit; prompt_toolkit.prompt('> ')"]
TENFOOT = ["-m", "tenfoot"]
#: prompt-toolkit turns on bracketed paste in the same write that first draws a prompt.
_PROMPT = b"\x1b[?2004h"
_PATIENCE = 120


def until_prompt(arguments, environment):
    """The processor seconds that Python has used by then."""
    screen, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 30, 100, 0, 0))
    child = subprocess.Popen(
        [sys.executable, *arguments], stdin=device, stdout=device, stderr=device, env=environment
    )
    os.close(device)
    shown = b""
    try:
        while _PROMPT not in shown:
            if not (select.select([screen], [], [], _PATIENCE)[0] and (more := os.read(screen, 65536))):
                raise TimeoutError
            shown += more
    except OSError as error:
        raise RuntimeError(f"No prompt came from {arguments}:\n{shown.decode(errors='replace')}") from error
    finally:
        os.kill(child.pid, signal.SIGKILL)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        os.close(screen)
    return usage.ru_utime + usage.ru_stime


def prompt(scratch, runs):
    def start(arguments, home, cold=False):
        if cold:
            shutil.rmtree(scratch / home / "cache", ignore_errors=True)
        return until_prompt(arguments, child_environment(scratch, scratch / home))

    subprocess.run(
        [sys.executable, *TENFOOT, "play", "--seed", "1"],
        input=b"look\nnorth\nsearch\nquit\n",
        env=child_environment(scratch, scratch / "returning"),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    ways = {
        "the start menu": (TENFOOT, "newcomer"),
        "tenfoot play": ([*TENFOOT, "play"], "player"),
        "a saved game": (TENFOOT, "returning"),
    }
    for cold in (False, True):
        sides = [partial(start, BARE, "bare"), *(partial(start, *way, cold) for way in ways.values())]
        bare, *others = (samples[1:] for samples in by_turns(sides, 1 + (min(runs, 3) if cold else 3 * runs)))
        for name, samples in zip(ways, others, strict=True):
            costs = Costs.of(samples, bare)
            what = f"  {name}, with an empty cache" if cold else f"First prompt of {name}, to a bare one"
            yield Ratio(what, costs.ratio, str(costs), most=None if cold else 1.5)
