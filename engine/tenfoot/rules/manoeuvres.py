"""What a game may add to a round besides its blows. Each hook does nothing until a game gives it work."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from tenfoot.model.adventure import Thing
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.rules.referee import Referee

if TYPE_CHECKING:
    from tenfoot.rules.combat import Blow, Plan


class Manoeuvre(Struct, frozen=True, kw_only=True):
    """A way of spending a round that only some games have. Its name is that of its action."""

    #: The phrases that ask for it in a standing order, or in place of `attack`, `shoot` or `defend`.
    words: str
    #: `ready` is a round in which no blow is struck.
    deed: Literal["melee", "shoot", "ready"]
    #: Whether someone can do it with a weapon, and the refusal for those who have none such.
    suits: Callable[[Referee, Character, Item], bool]
    lacking: str
    #: The refusal that stands in its way just now, if any, given the member and their foe.
    hindrance: Callable[[Referee, Character, Monster], str] = lambda ref, member, foe: ""
    #: Whether it is worth doing on a standing order.
    apt: Callable[[Referee, Character, Monster], bool] = lambda ref, member, foe: True
    #: Whether all who can will do it when nobody is named, and whether the party stands its ground for it.
    together: bool = False
    still: bool = False


def tally(ref: Referee, what: str, about: str = "") -> int:
    """A count that lasts no longer than the fight."""
    return ref.encounter.tallies.get(f"{what}:{about}", 0)


def set_tally(ref: Referee, what: str, about: str, count: int) -> None:
    if count != tally(ref, what, about):
        ref.edit(ref.encounter).tallies = ref.encounter.tallies | {f"{what}:{about}": count}


def in_hand(ref: Referee, creature: Creature) -> Item | None:
    """The weapon that someone last fought with in this fight, or else the one that they wield."""
    if "disarmed" in creature.conditions:
        return None
    if (last := ref.encounter.wielding.get(creature.id)) is None:
        return next((item for item in ref.equipped(creature) if item.tagged("weapon")), None)
    item = ref.find(last)
    return item if item and "weapon" in item.spec.tags and item.place == creature.id else None


class Fieldcraft:
    manoeuvres: Mapping[str, Manoeuvre] = {}
    #: Words in a standing order that hand it to one of the game's own actions.
    drills: Mapping[str, str] = {}
    #: Whether monsters' spells and the like are used only on a plan to cast, which `declare` gives them.
    declares_powers = False

    def hands(self, ref: Referee, member: Creature, weapon: Thing) -> int:
        return ref.rules.catalogue.weapons[weapon.gear].hands

    def throwing_ranges(self, ref: Referee, member: Creature, missile: Item) -> tuple[int, ...]:
        """Short, medium and long, in feet. With none, it cannot be thrown to any purpose."""
        weapons = ref.rules.catalogue.weapons
        return weapons.get(missile.spec.gear, weapons["dagger"]).thrown

    def in_a_hold(self, ref: Referee, member: Character, weapon: Item) -> bool:
        """Whether a weapon can be used without letting go of a foe."""
        return False

    def shoots_on_the_move(self, ref: Referee, plan: Plan) -> bool:
        """Whether a shot is still made when the enemy arrives first."""
        return False

    def declare(self, ref: Referee, plans: list[Plan]) -> list[Plan]:
        """The plans as they stand once everyone has seen what the others are about."""
        return plans

    def meet(self, ref: Referee, plans: list[Plan]) -> set[str]:
        """What happens as the two sides come together. Returns those whose round it uses up."""
        return set()

    def loses_turn(self, ref: Referee, creature: Creature) -> bool:
        """Asked once, as someone is about to act."""
        return False

    def prepare(self, ref: Referee, plan: Plan) -> None:
        """Carries out a manoeuvre that strikes no blow."""

    def direct(self, ref: Referee, blow: Blow) -> Blow:
        """Settles whom a missile is really coming at."""
        return blow

    def harry(self, ref: Referee, runners: Sequence[Monster]) -> None:
        """Monsters are about to run from melee."""

    def as_some_fall_back(self, ref: Referee, members: Sequence[Character]) -> None:
        """These have stepped out of the melee into the rear rank."""

    def as_party_flees(self, ref: Referee) -> None:
        """What happens besides the blows of those in melee."""

    def figures(self, ref: Referee, member: Character) -> dict[str, str]:
        """For the character sheet."""
        return {}
