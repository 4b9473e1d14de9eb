"""What a monster's nature adds to its blows and saves, in any game."""

from tenfoot.model.adventure import MonsterKind
from tenfoot.model.state import Creature, Monster
from tenfoot.rules.referee import DAY, Referee

DAZZLED = -1


def of(ref: Referee, creature: Creature) -> dict[str, str]:
    """Its statistics as written. A member has none."""
    return ref.stats(creature).written if type(creature) is Monster else {}


def is_a(kind: MonsterKind, *names: str) -> bool:
    """Whether its name, or that of the monster it is like, has one of these words. A giant rat is a rat."""
    called = (name.lower().removeprefix("giant ") for name in (kind.name, kind.stats.get("like", "")))
    return any(word in names for name in called for word in name.split())


def edge(ref: Referee, striker: Monster, target: Creature) -> dict[str, int]:
    nature, found = ref.stats(striker).written, {}
    outdoors = "daylight" in nature and (ref.room.outdoors or ref.room.hex)
    if outdoors and ref.now % DAY < ref.rules.overland.daylight:
        found["daylight"] = DAZZLED
    if "frenzy" in nature and "person" in ref.tags(target):
        found["frenzy"] = int(nature["frenzy"])
    return found


def tempered(ref: Referee, target: Creature, weapon_tags: tuple[str, ...], damage: int) -> int:
    """Some are only half hurt by silver with no magic in it."""
    halved = "half silver" in of(ref, target) and "silver" in weapon_tags and "magic" not in weapon_tags
    return (damage + 1) // 2 if halved else damage


def damage(ref: Referee, monster: Monster, missile: bool) -> str:
    """Its dice, in the games that give monsters their own."""
    stats = ref.stats(monster)
    return (stats.written.get("missile damage") if missile else "") or stats.damage or "1d6"
