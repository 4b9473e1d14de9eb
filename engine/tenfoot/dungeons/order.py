"""What dungeon is wanted. An order has a name, which stands for it wherever an adventure's can."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from tenfoot.dice import draw
from tenfoot.text.folding import fold

FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 3, 14, 1000
HIGHEST_LEVEL = 20
#: A seed that is chosen for the player is short enough to note down.
SEEDS = 1_000_000
SIZES = {"small": 8, "large": 30, "vast": 80}

_NAME = r"dungeon:([^\s:]+):([0-9]{1,2}):([0-9]{1,4}):(-?[0-9]{1,19})"
_FIGURES = {
    "level": r"\blevel[ -]?([0-9]{1,19})\b",
    "seed": r"\bseed (-?[0-9]{1,19})\b",
    "rooms": r"\b([0-9]{1,19})[ -]rooms?\b",
}
_FILLERS = {"a", "an", "of", "with", "for", "at", "and", "dungeon", "new", "random", "another", "fresh"}


class Order(NamedTuple):
    theme: str
    level: int
    rooms: int
    seed: int

    @staticmethod
    def named(name: str) -> "Order | None":
        found = re.fullmatch(_NAME, name)
        return Order(found[1], int(found[2]), int(found[3]), int(found[4])) if found else None

    @property
    def name(self) -> str:
        return f"dungeon:{self.theme}:{self.level}:{self.rooms}:{self.seed}"

    @property
    def command(self) -> str:
        return "tenfoot generate " + " ".join(f"--{field} {value}" for field, value in self._asdict().items())

    @property
    def fault(self) -> str:
        if not 1 <= self.level <= HIGHEST_LEVEL:
            return f"A dungeon's level is from 1 to {HIGHEST_LEVEL}."
        if not FEWEST_ROOMS <= self.rooms <= MOST_ROOMS:
            return f"A dungeon has from {FEWEST_ROOMS} to {MOST_ROOMS:,} rooms."
        return "" if -(2**63) <= self.seed < 2**63 else "A seed must fit in 64 bits."


def theme_for(seed: int, themes: Iterable[str]) -> str:
    """Each theme rolls for itself, so a new one changes only the seeds that it wins."""
    return max(sorted(themes), key=lambda name: draw(seed, f"theme/{name}", 1, 2**32))


def wished(words: str, themes: Collection[str], usual: Order) -> Order | None:
    """Reads the like of `a large level 3 mine`. None if the words ask for something else."""
    rest, order = fold(words), usual
    for field, pattern in _FIGURES.items():
        if found := re.search(pattern, rest):
            order, rest = order._replace(**{field: int(found[1])}), rest.replace(found[0], " ", 1)  # type: ignore[arg-type]
    for word in rest.replace(",", " ").split():
        if word in themes:
            order = order._replace(theme=word)
        elif word in SIZES:
            order = order._replace(rooms=SIZES[word])
        elif word not in _FILLERS:
            return None
    return order
