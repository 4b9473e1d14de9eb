"""Named streams of dice, fixed by a seed.

A draw is a pure function of seed, stream and position (SplitMix64). So the whole state of the dice is
one counter a stream, and nothing depends on Python's own generator or on hash order.
"""

from functools import lru_cache
from hashlib import blake2b

_MASK = 2**64 - 1
_HASHER = blake2b(digest_size=8)


@lru_cache(maxsize=256)
def _origin(seed: int, stream: str) -> int:
    hasher = _HASHER.copy()
    hasher.update(f"{seed}/{stream}".encode())
    return int.from_bytes(hasher.digest(), "big")


def draw(seed: int, stream: str, position: int, sides: int) -> int:
    """The face, from 1 to `sides`, at one position of a stream."""
    mixed = (_origin(seed, stream) + position * 0x9E3779B97F4A7C15) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ (mixed >> 31)) % sides + 1
