"""What comes of belonging to a people or a class that was found in play."""

from tenfoot.model.plot import Folk
from tenfoot.model.state import Character, Creature
from tenfoot.rules.referee import Referee


def of(ref: Referee, creature: Creature) -> list[Folk]:
    """One that its author has since taken out counts for nothing."""
    belongs = creature.folk if type(creature) is Character else ()
    return [ref.atlas.folk[each] for each in belongs if each in ref.atlas.folk]


def discovered(ref: Referee) -> list[Folk]:
    return [folk for identity, folk in sorted(ref.atlas.folk.items()) if ref.marked(identity)]


def has_gift(ref: Referee, creature: Creature, gift: str) -> bool:
    return any(gift in folk.gifts for folk in of(ref, creature))


def named(ref: Referee, member: Character, sort: str, usual: str) -> str:
    """What to call someone's people or class."""
    return next((folk.name for folk in of(ref, member) if folk.sort == sort), usual)


def highest_level(ref: Referee, member: Character) -> int | None:
    return min((folk.highest_level for folk in of(ref, member) if folk.highest_level), default=None)


def on_sheet(ref: Referee, member: Character) -> dict[str, str]:
    return {
        folk.sort.title(): ", ".join(
            (folk.name, *folk.gifts, *(f"{amount:+} to {knack}" for knack, amount in folk.knacks))
        )
        for folk in of(ref, member)
    }
