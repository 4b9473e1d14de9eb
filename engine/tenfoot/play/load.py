"""Who carries how much. The purse is spread over whoever has room for it, beasts first."""

from math import ceil
from typing import NamedTuple

from tenfoot.model.keeping import until_contents_change
from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.rules.livestock import stock_of
from tenfoot.rules.referee import Referee

#: The weight in coins of one heavy load, in a game that counts only those.
HEAVY = 300
#: Each game has its own unit, so a magic bag is measured against a mule.
BAG_POUNDS, DISC_POUNDS, _BEAST_POUNDS = 100, 500, 350

_UNFELT = frozenset({"animal", "beast", "conjured", "capacious"})


class Load(NamedTuple):
    carried: int
    easy: int
    most: int

    @property
    def heavy(self) -> bool:
        return self.carried > self.easy


def beasts(ref: Referee) -> list[Item]:
    return [item for member in ref.party.members for item in _beasts_of(ref, member)]


@until_contents_change
def _beasts_of(ref: Referee, member: str) -> tuple[Item, ...]:
    return tuple([item for item in ref.contents(member) if "beast" in item.spec.tags])


@until_contents_change
def _bags_of(ref: Referee, member: str) -> tuple[Item, ...]:
    return tuple([item for item in ref.in_view(member) if "capacious" in item.spec.tags])


def capacity(ref: Referee, holder: Item) -> int:
    """Of a beast, or of a magic bag."""
    beast = ref.rules.carrying.beast
    if holder.tagged("capacious"):
        return ceil(beast * (DISC_POUNDS if holder.tagged("conjured") else BAG_POUNDS) / _BEAST_POUNDS)
    return beast * stock_of(holder).loads * holder.state.count


def weight(ref: Referee, item: Item) -> int:
    """With what is in it. What walks by itself weighs nothing."""
    if _unfelt(item):
        return 0
    rules = ref.rules.carrying
    if coins := item.spec.weighs * item.state.count:
        return (ceil(coins / rules.coins) if rules.coins else coins // HEAVY) + _held_in(ref, item.id)
    return rules.weight(item.spec, item.state.count) + _held_in(ref, item.id)


def _unfelt(item: Item) -> bool:
    return item.spec.kind == "person" or not _UNFELT.isdisjoint(item.spec.tags)


@until_contents_change
def _held_in(ref: Referee, place: str) -> int:
    """What is worn or in hand is not counted, and gear of one kind counts together however it is stacked."""
    stacks: dict[str, int] = {}
    total = 0
    for item in ref.contents(place):
        if "equipped" in item.states or "lit" in item.states or _unfelt(item):
            continue
        state = item.state
        if state.made and not ("container" in item.spec.tags or item.spec.weighs):
            stacks[state.made] = stacks.get(state.made, 0) + state.count
        else:
            total += weight(ref, item)
    rules = ref.rules.carrying
    for gear, count in stacks.items():
        spec = ref.gear[gear]
        total += (rules.coins and count // rules.coins) if "coin" in spec.tags else rules.weight(spec, count)
    return total


def _gear_loads(ref: Referee) -> dict[str, Load]:
    rules = ref.rules.carrying
    bags = (bag for member in ref.party.members for bag in _bags_of(ref, member))
    limits = {holder.id: capacity(ref, holder) for holder in (*bags, *beasts(ref))}
    animals = {holder: Load(_held_in(ref, holder), most, most) for holder, most in limits.items()}
    held = [(member, _held_in(ref, member.id)) for member in ref.living()]
    return animals | {
        member.id: Load(gear, rules.easy(ref, member, gear), rules.most(ref, member)) for member, gear in held
    }


def _coin_weight(ref: Referee) -> int:
    coins = ref.rules.carrying.coins
    return coins and sum(ref.party.purse.values()) // coins


def loads(ref: Referee) -> dict[str, Load]:
    """For each living member, beast and magic bag, by id."""
    found, coins = _gear_loads(ref), _coin_weight(ref)
    for limit in ("easy", "most"):
        for bearer, load in found.items() if coins else ():
            share = min(coins, max(0, getattr(load, limit) - load.carried))
            found[bearer], coins = load._replace(carried=load.carried + share), coins - share
    # Money that the party was given may be more than it could have picked up.
    for bearer in list(found)[-1:] if coins else ():
        found[bearer] = found[bearer]._replace(carried=found[bearer].carried + coins)
    return found


def slowed(ref: Referee) -> list[Character]:
    found = loads(ref)
    return [member for member in ref.living() if found[member.id].heavy]


def overloaded(ref: Referee, bearer: str) -> bool:
    """Whether a member or a beast holds more than it can, money apart."""
    member = ref.state.characters.get(bearer)
    most = ref.rules.carrying.most(ref, member) if member else capacity(ref, ref.item(bearer))
    return _held_in(ref, bearer) > most


def _spare(ref: Referee, gear: dict[str, Load], limit: str = "most") -> int:
    return sum(max(0, getattr(load, limit) - load.carried) for load in gear.values()) - _coin_weight(ref)


def room_for_coins(ref: Referee, count: int, unslowed: bool = False) -> int:
    """How many of these coins can be added to the purse."""
    coins = ref.rules.carrying.coins
    if not coins:
        return count
    odd = sum(ref.party.purse.values()) % coins
    spare = _spare(ref, _gear_loads(ref), "easy" if unslowed else "most")
    return max(0, min(count, (spare + 1) * coins - 1 - odd))


def carrier(ref: Referee, item: Item, preferred: Character, insist: bool = False) -> str | None:
    """The member or beast that has room for a thing: `preferred` unless that would slow them needlessly."""
    gear = _gear_loads(ref)
    able = [member.id for member in ref.able()]
    animals = [bearer for bearer in gear if bearer not in ref.state.characters and not item.is_("lit")]
    bearers = [preferred.id] if insist else list(dict.fromkeys((preferred.id, *able, *animals)))
    for limit in ("easy", "most"):
        for bearer in bearers:
            extra = _added(ref, item, bearer)
            fits = gear[bearer].carried + extra <= getattr(gear[bearer], limit)
            if not extra or (fits and (ref.bearer(item) or extra <= _spare(ref, gear))):
                return bearer
    return None


def _added(ref: Referee, item: Item, bearer: str) -> int:
    """A torch weighs nothing more if it makes up a part lot."""
    if not item.state.made or item.tagged("container") or _unfelt(item):
        return weight(ref, item)
    alike = (
        each for each in ref.contents(bearer) if each.state.made == item.state.made and each.id != item.id
    )
    held = sum(each.state.count for each in alike if not (each.is_("equipped") or each.is_("lit")))
    rules = ref.rules.carrying
    return rules.weight(item.spec, held + item.state.count) - rules.weight(item.spec, held)
