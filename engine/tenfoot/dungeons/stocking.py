"""What suits a level: monsters and their numbers, the bite of a trap, and treasure.

Monsters are weighed as `odds` weighs them in play, against each game's ready-made party, and the game in
which they are worst decides.
"""

from collections.abc import Iterable
from functools import cache
from math import isqrt
from typing import Literal, NamedTuple

from tenfoot import rulesets
from tenfoot.dungeons.chance import Chance
from tenfoot.model.adventure import Adventure, Room, Source
from tenfoot.model.state import State
from tenfoot.play import monsters, odds, party
from tenfoot.rules.catalogue import shared_bestiary
from tenfoot.rules.referee import Referee

Fight = Literal["easy", "fair", "hard"]
Grade = Literal["meagre", "modest", "rich", "vast"]

#: The party's strength in each sort of fight, as a multiple of what wins half the time.
MARGINS: dict[Fight, float] = {"easy": 9, "fair": 4, "hard": 2}
LARGEST_BAND = 8
#: Powers that kill or ruin at one touch, whatever the odds, and the first level that should meet each.
_CRUEL = {"paralysis": 2, "deadly": 3, "corrosion": 3, "drain": 5, "petrifaction": 6, "gaze": 6}
#: What is only ever conjured, or is a hazard of the floor and no fight.
_UNSTOCKED = {"commoner", "pilgrim", "servitor", "phantasm", "horn warrior", "screecher", "scavenger"}
_SORTS = ("construct", "daemon", "neural link", "nerve mesh", "godcrown", "codebreaker")

_WORTH: dict[Grade, int] = {"meagre": 25, "modest": 100, "rich": 350, "vast": 1000}
_POTIONS = (
    *("potion of healing", "potion of healing", "potion of healing", "potion of heroism", "potion of speed"),
    *("potion of giant strength", "potion of fire resistance", "spell scroll", "scroll of warding"),
)
#: Lasting magic, from the first level at which each is found.
_MAGIC = {
    1: ("+1 dagger", "+1 shield", "+1 mace", "+1 sword", "luckstone", "endless torch", "climber's rope"),
    2: ("+1 leather armour", "shining sword", "boots of silence", "magic wand", "treasure hunter's tools"),
    3: ("+1 chain mail", "ring of protection", "healer's staff", "rod of secrets", "seeking sword"),
    5: ("+2 sword", "+2 shield", "+1 plate armour", "cloak of protection", "wand of fear", "bag of holding"),
    7: ("+3 sword", "+2 chain mail", "wand of fire", "gauntlets of might", "ring of invisibility"),
}


class Band(NamedTuple):
    number: int
    #: Its name in the bestiary.
    kind: str


class Hoard(NamedTuple):
    coins: int
    #: What each of its valuables is worth, in coins.
    valuables: tuple[int, ...]
    #: Magic, by the names that follow `here:`.
    gear: tuple[str, ...]


@cache
def highest_level() -> int:
    """The highest that any class of any game reaches."""
    games = map(rulesets.ruleset, rulesets.NAMES)
    return max(len(each.hit_dice) for game in games for each in game.characters.classes.values())


@cache
def _yardstick(game: str, level: int) -> Referee:
    """The ready-made party, in an empty room."""
    adventure = Adventure(
        key="yard", title="", introduction="", rules=game, levels=(level, level), start="yard/room",
        wanderers=None, source=Source("", {}), rooms={"yard/room": Room(id="yard/room", name="", lit=True)},
        things={}, contents={}, has_listeners=False, monsters={}, lairs={}, tables={}, endings={},
    )  # fmt: skip
    ref = Referee([adventure], State.new(0, adventure.key, adventure.start), rulesets.ruleset(game), {})
    party.muster(ref, None)
    ref.take_changes()
    return ref


@cache
def _margin(kind: str, level: int) -> float:
    """The party's against one of them. Against n of them it is this over n squared."""
    margins = []
    for game in rulesets.NAMES:
        ref = _yardstick(game, level)
        written = ref.stats_of(kind).written
        powers = {*written, written.get("poison", "")}
        if "weapons" in written.get("immune", "") or any(level < _CRUEL.get(each, 0) for each in powers):
            return 0
        band = monsters.spawn(ref, "yard/band", kind, 1, ref.keyed(kind), "hostile", ref.party.room)
        margins.append(odds.strength(ref, ref.monsters_of(band)) / ref.rules.combat.even_match)
        ref.revert(ref.take_changes())
    return min(margins)


def number(kind: str, level: int, fight: Fight = "fair") -> int:
    """How many of a bestiary monster make such a fight.

    It is 0 if one is too many, or if the ready-made party's weapons cannot hurt it.
    """
    margin = _margin(kind, max(1, min(level, highest_level())))
    return min(LARGEST_BAND, isqrt(int(margin / MARGINS[fight])))


def common_kinds() -> list[str]:
    """The bestiary, without the machines, daemons and wired priests that belong to one game's world."""
    return [
        name
        for name, kind in shared_bestiary().items()
        if name not in _UNSTOCKED and not any(tag in kind.tags for tag in _SORTS)
    ]


def suited(level: int, fight: Fight = "fair", among: Iterable[str] | None = None) -> list[str]:
    """Those that can make such a fight without coming in a crowd or, if there are none, in a crowd."""
    numbers = {kind: number(kind, level, fight) for kind in (common_kinds() if among is None else among)}
    possible = [kind for kind, count in numbers.items() if count]
    return [kind for kind in possible if numbers[kind] < LARGEST_BAND] or possible


def band(level: int, chance: Chance, fight: Fight = "fair", among: Iterable[str] | None = None) -> Band:
    """Of a common kind, if none of those offered will do."""
    kind = chance.pick(suited(level, fight, among) or suited(level, fight))
    return Band(number(kind, level, fight), kind)


def trap_damage(level: int, fight: Fight = "fair") -> str:
    """Dice. A fair trap takes about a fifth of the hit points of a ready-made fighter who fails to save."""
    ladder = ("1d2", "1d3", "1d4", "1d6", "1d8", "2d4", "2d6", "2d8", "3d6", "4d6")
    step = max(1, min(level, len(ladder) - 2)) + {"easy": -1, "fair": 0, "hard": 1}[fight]
    return ladder[step]


def worth(level: int, chance: Chance, grade: Grade = "modest") -> int:
    """A round sum in coins. It grows more slowly than the experience that a level needs."""
    usual = _WORTH[grade] * (level * level + 3 * level) // 4
    return _rounded(usual * chance.between(60, 140) // 100)


def _rounded(coins: int) -> int:
    step: int = 5 * 10 ** max(0, len(str(coins)) - 3)
    return max(step, coins // step * step)


def potion(chance: Chance) -> str:
    """Or a scroll."""
    return chance.pick(_POTIONS)


def magic_item(level: int, chance: Chance) -> str:
    tiers = [items for first, items in _MAGIC.items() if first <= max(1, level)]
    return chance.pick([item for items in tiers[-2:] for item in items])


def hoard(level: int, chance: Chance, grade: Grade = "modest") -> Hoard:
    """Most of it is in valuables, since coin is heavy. It is the same under every game."""
    total, size = worth(level, chance, grade), list(_WORTH).index(grade)
    coins = _rounded(min(total // chance.between(2, 5), 100 + 50 * size))
    pieces = 1 + size // 2
    valuables = [_rounded((total - coins) * chance.between(70, 130) // 100 // pieces) for _ in range(pieces)]
    gear = [potion(chance)] if chance.odds(1 + size, 6) else []
    gear += [magic_item(level, chance)] if chance.odds(size * size, 9) else []
    return Hoard(coins, tuple(valuables), tuple(gear))
