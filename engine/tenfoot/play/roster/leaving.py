"""Leaving the party alive. Everyone takes away as much as they brought, so coming and going gains nothing."""

from collections import Counter
from collections.abc import Sequence

from tenfoot.model.command import Refusal
from tenfoot.model.events.roster import Disbanded, HandedOn, Retired
from tenfoot.model.state import Character
from tenfoot.model.state.roster import Expedition
from tenfoot.model.world import Item
from tenfoot.play import belongings, party, purse
from tenfoot.play.roster.experience import within
from tenfoot.rules.referee import Referee

#: How much, in hundredths, parties that are replaced may have used up between them: a few torches and beds.
LEEWAY = 2500


def adventurers(ref: Referee) -> list[Character]:
    """The player's own characters who are alive."""
    return [member for member in ref.living() if member.terms is None]


def _stake(ref: Referee, member: Character) -> int:
    rules = ref.rules.characters
    ready = rules.cost(ref, rules.callings[member.calling].kit)
    ready += ref.rules.treasure.value(rules.purse) if member.terms is None else 0
    return ref.read(Expedition("")).stakes.get(member.id, ready)


def _short(ref: Referee, members: Sequence[Character]) -> int:
    """How much less they hold than they brought."""
    held: Counter[str] = Counter()
    for item in (item for member in members for item in within(ref, member.id) if item.state.made):
        held[item.state.made] += item.state.count
    return sum(_stake(ref, member) for member in members) - ref.rules.characters.cost(ref, held)


def let_go(ref: Referee, member: Character) -> None:
    """Discharges someone, and closes their accounts."""
    trip = ref.edit(Expedition(""))
    trip.stakes = {who: stake for who, stake in trip.stakes.items() if who != member.id}
    trip.debts = {who: debt for who, debt in trip.debts.items() if who != member.id}
    trip.patrons = {who: patron for who, patron in trip.patrons.items() if member.id not in (who, patron)}
    if ref.party.bearer == member.id:
        ref.edit(ref.party).bearer = ""
    party.discharge(ref, member)


def _treasures(ref: Referee, place: str) -> list[Item]:
    """What belongs to the party rather than to its bearer: valuables, and whatever an author wrote."""
    found = []
    for item in ref.contents(place):
        shared = belongings.is_valuable(item) or not item.state.made
        found += [item] if shared else _treasures(ref, item.id)
    return found


def retire(ref: Referee, member: Character) -> None:
    trip, written = ref.read(Expedition("")), ref.rules.treasure.written
    unpaid = [one for one in ref.living() if one.terms is not None and not one.terms.wage]
    going = [member, *(one for one in unpaid if trip.patrons.get(one.id) == member.id)]
    keeper = next(one for one in adventurers(ref) if one.id != member.id)
    things = [item for one in going for item in _treasures(ref, one.id)]
    handed = tuple(item.noun for item in things if not item.is_("hidden"))
    for item in things:
        belongings.stow(ref, item, keeper.id)
    short = max(0, _short(ref, going)) + trip.debts.get(member.id, 0)
    if short > purse.funds(ref):
        raise Refusal(
            "retire-short", who=ref.name(member), short=written(short), purse=written(purse.funds(ref))
        )
    purse.spend(ref, short)
    ref.emit(Retired(tuple(map(ref.name, going)), written(short), "paid" if short else "unpaid"))
    if handed:
        ref.emit(HandedOn(ref.name(keeper), handed))
    for one in going:
        let_go(ref, one)


def shortfall(ref: Referee) -> int:
    """What would be left behind if the whole party went home. Too much is refused."""
    short = max(0, _short(ref, ref.living()) - purse.funds(ref)) + ref.read(Expedition("")).shortfall
    if short > LEEWAY:
        raise Refusal("party-short", short=ref.rules.treasure.written(short))
    return short


def send_home(ref: Referee) -> None:
    """The whole party, with its purse."""
    members, trip = ref.living(), ref.edit(Expedition(""))
    trip.shortfall, trip.took = shortfall(ref), trip.took - purse.funds(ref) * trip.out
    ref.edit(ref.party).purse = {}
    ref.emit(Disbanded(tuple(map(ref.name, members)), ref.room.name, "replaced"))
    for member in members:
        let_go(ref, member)
