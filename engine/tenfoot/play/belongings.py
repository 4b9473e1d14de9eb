"""Stacks, purses and hands: moving things about without losing count."""

from collections.abc import Iterable

from tenfoot.model.adventure import Thing
from tenfoot.model.state import NOWHERE, Character
from tenfoot.model.world import Item
from tenfoot.play import purse
from tenfoot.rules.referee import Referee
from tenfoot.rules.treasure import Lot

#: The state of a valuable that has earned its experience.
COUNTED = "counted"
#: The state of a thing whose finding has been honoured, in a game that does so.
PRIZED = "prized"
_WORN = frozenset({"armour", "shield", "helmet"})
ARMS = _WORN | {"weapon"}
_SINGLE = ARMS | {"container", "animal"}


def split(ref: Referee, item: Item, count: int) -> Item:
    """`count` of a stack, as a thing of its own in the same place."""
    if not 0 < count < item.state.count:
        return item
    item.edit().count -= count
    part = ref.make(item.state.made, item.place, count)
    if item.is_(PRIZED):
        part.set(PRIZED)
    return part


def use_up(ref: Referee, item: Item) -> None:
    if item.state.count > 1:
        item.edit().count -= 1
    else:
        ref.move(item, NOWHERE)


def _stacks(item: Item) -> bool:
    state, spec = item.state, item.spec
    plain = state.fuel is None and state.worth is None and not state.owner and not any(state.states.values())
    return bool(state.made) and plain and _SINGLE.isdisjoint(spec.tags) and not (spec.charges or spec.spell)


def stow(ref: Referee, item: Item, place: str) -> None:
    """Moves a thing. Coins handed to the party go in its purse, and like gear joins a stack."""
    if place in ref.state.characters and item.tagged("coin") and item.state.made:
        purse.add(ref, item.spec.gear, item.state.count)
        ref.move(item, NOWHERE)
        return
    ref.move(item, place)
    if item.state.made and (other := _stack_of(ref, item.state.made, place, item.id)) and _stacks(item):
        other.edit().count += item.state.count
        ref.move(item, NOWHERE)


def _stack_of(ref: Referee, made: str, place: str, besides: str = "") -> Item | None:
    for other in ref.made_in(place, made):
        if other.id != besides and _stacks(other):
            return other
    return None


def lay_out(ref: Referee, lots: Iterable[Lot], place: str) -> None:
    coins: dict[str, int] = {}
    for lot in lots:
        if lot.worth is None and "coin" in ref.gear[lot.gear].tags and place not in ref.state.characters:
            coins[lot.gear] = coins.get(lot.gear, 0) + lot.amount
        else:
            _heap_up(ref, coins, place)
            item = ref.make(lot.gear, place, lot.amount)
            item.edit().worth = lot.worth
            stow(ref, item, place)
    _heap_up(ref, coins, place)


def _heap_up(ref: Referee, coins: dict[str, int], place: str) -> None:
    """Empties `coins` into a place."""
    for coin in list(coins) if ref.may_hold(place) else ():
        if heap := _stack_of(ref, coin, place):
            heap.edit().count += coins.pop(coin)
    if coins:
        ref.furnish(place, coins)
        coins.clear()


def is_arms(item: Item) -> bool:
    return not ARMS.isdisjoint(item.spec.tags)


def is_worn(item: Item) -> bool:
    return not _WORN.isdisjoint(item.spec.tags)


def is_valuable(item: Item) -> bool:
    return item.worth > 0 or item.tagged("coin") or item.tagged("magic")


def is_new_treasure(item: Item) -> bool:
    unique = not item.state.made or item.state.worth is not None
    return unique and item.worth > 0 and not item.is_(COUNTED)


def slots(ref: Referee, member: Character, spec: Thing) -> frozenset[str]:
    """What a thing takes up while it is in use."""
    taken = ARMS.intersection(spec.tags)
    # Two rings of protection are no better than one.
    if "wearable" in spec.tags and spec.fetches:
        taken |= {spec.gear}
    if spec.gear in ref.rules.catalogue.weapons and ref.rules.combat.hands(ref, member, spec) == 2:
        taken |= {"shield"}
    return taken


def displaced_by(ref: Referee, member: Character, item: Item) -> list[Item]:
    """What must be put away before this can be worn or wielded."""
    needed = slots(ref, member, item.spec)
    return [one for one in ref.equipped(member) if one is not item and needed & slots(ref, member, one.spec)]


def hand_back(ref: Referee, item: Item, member: Character) -> None:
    """Returns a thing to its owner, who puts it to use if nothing else is in its place."""
    item.edit().owner = ""
    if is_arms(item):
        ref.move(item, member.id)
        usable = ref.rules.characters.may_use(member, item.spec)
        item.set("equipped", usable and not displaced_by(ref, member, item))
    else:
        stow(ref, item, member.id)


def wealth(ref: Referee) -> int:
    """The purse and all that the living carry, in hundredths of a coin."""
    goods = sum(item.worth * item.state.count for item in ref.carried())
    return purse.funds(ref) + 100 * goods
