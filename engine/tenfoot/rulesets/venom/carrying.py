"""Items by armour class, and coins by the 250."""

from typing import Literal

from tenfoot.model.adventure import Thing
from tenfoot.model.events import Equipped, Event
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character
from tenfoot.play import belongings, curses, load
from tenfoot.rules import carrying
from tenfoot.rules.armour import worn_armour_class
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee

#: More items of coin than this slow their bearer.
EASY_COINS = 2


class Unburdened(Event, frozen=True):
    who: Noun
    how: Literal["passed", "dropped"]
    things: tuple[Noun, ...]


class Carrying(carrying.Carrying):
    unit = "items"
    coins = 250
    beast = 24

    def weight(self, thing: Thing, count: int) -> int:
        # A key or a ring goes in a pocket and a backpack is worn, but whatever else a shop sells is an item.
        if (
            thing.gear in ("jewel", "backpack")
            or "key" in thing.tags
            or ("small" in thing.tags and not thing.gear)
        ):
            return 0
        return carrying.lots(thing, count) * (3 if "heavy" in thing.tags else 1)

    def easy(self, ref: Referee, member: Character, gear: int) -> int:
        return min(gear + EASY_COINS, self.most(ref, member))

    def most(self, ref: Referee, member: Character) -> int:
        return worn_armour_class(ref, member) + 5


def shed_surplus(ref: Referee, event: Equipped) -> None:
    """Better armour leaves less room. Only common gear is ever put down, and only if nobody can take it."""
    member = ref.state.characters.get(event.who.id)
    if not member or event.how != "worn":
        return
    passed, dropped = list[Noun](), list[Noun]()
    for item in reversed(ref.contents(member.id)):
        kept = item.is_("equipped") or item.is_("lit") or curses.clings(ref, item)
        if kept or not load.weight(ref, item) or not load.overloaded(ref, member.id):
            continue
        taker = load.carrier(ref, item, member)
        if taker and taker != member.id:
            passed.append(item.noun)
            belongings.stow(ref, item, taker)
        elif item.state.made and not (item.tagged("magic") or item.tagged("container") or item.state.worth):
            dropped.append(item.noun)
            belongings.stow(ref, item, ref.party.room)
    if passed:
        ref.emit(Unburdened(event.who, "passed", tuple(passed)))
    if dropped:
        ref.emit(Unburdened(event.who, "dropped", tuple(dropped)))


CARRYING = Carrying()
REACTIONS: Reactions = {Equipped: (shed_surplus,)}
