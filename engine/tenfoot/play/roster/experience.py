"""What an expedition earns, reckoned when it comes back to town.

Treasure counts once, ever. A jewel or a crown is marked when it has been counted. Coins cannot be told apart,
so what counts is how many more come home than left, less any that were lost before and may have been found.
"""

from itertools import chain

from tenfoot.model.atlas import owner
from tenfoot.model.events import Ended, Entered, Returned, SetOut
from tenfoot.model.events.clashing import Defeated
from tenfoot.model.events.roster import Earned, Hauled, Qualified
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character
from tenfoot.model.state.roster import Expedition
from tenfoot.model.world import Item
from tenfoot.play import belongings, plot, purse
from tenfoot.rules.advancement import Haul
from tenfoot.rules.referee import Referee

_AT_HOME = Expedition("")


def within(ref: Referee, place: str) -> list[Item]:
    """All that is in a place, however deep, even if it is shut away."""
    holding = ref.holdings[place]
    found = list(holding.in_view)
    for holder in holding.shut:
        found += within(ref, holder.id)
    return found


def _held(ref: Referee) -> list[Item]:
    return list(chain.from_iterable([within(ref, member) for member in ref.party.members]))


def _coin_value(ref: Referee, item: Item) -> int:
    return ref.rules.treasure.money.values.get(item.state.made, 0) * item.state.count


def _coin(ref: Referee) -> int:
    return purse.funds(ref) + sum([_coin_value(ref, item) for item in _held(ref) if "coin" in item.spec.tags])


def _count_valuables(ref: Referee) -> int:
    """Marks the treasure that is new, and returns its worth in coins. Common gear is not treasure."""
    worth = 0
    for item in _held(ref):
        if belongings.is_new_treasure(item):
            item.set(belongings.COUNTED)
            worth += item.worth * item.state.count
    return worth


def _count_coin(ref: Referee) -> int:
    trip, coin = ref.edit(Expedition("")), _coin(ref)
    gain = coin - trip.took - trip.adrift
    # What was spent or paid away is gone for good, and must not be held against later finds.
    everywhere = sum(
        _coin_value(ref, ref.item(thing.id)) for thing in ref.state.things.values() if thing.made
    )
    trip.adrift = max(0, min(-gain, everywhere - (coin - purse.funds(ref))))
    return max(0, gain) // 100


def _count_victories(ref: Referee) -> int:
    trip = ref.edit(Expedition(""))
    quests = [quest for quest in ref.atlas.quests if plot.stage(ref, quest) == "done"]
    # Where there are quests, they are the adventures, and the victory is not one more.
    whole = [
        each.id for each in ref.state.ventures.values() if each.won and each.id not in map(owner, quests)
    ]
    won = sorted(each for each in (*quests, *whole) if each not in trip.credited)
    trip.credited += tuple(won)
    return len(won)


def note_leaving(ref: Referee, event: Entered) -> None:
    if not (ref.room.town or ref.state.expeditions.get("", _AT_HOME).out):
        trip = ref.edit(Expedition(""))
        trip.out, trip.took = True, _coin(ref)
        # Only what was had in town is passed over: a new game's first room may hand over treasure.
        if ref.now:
            _count_valuables(ref)


def note_danger(ref: Referee, event: SetOut) -> None:
    ref.edit(Expedition("")).ventured = True


def note_monsters(ref: Referee, event: Defeated) -> None:
    if points := event.count * ref.rules.advancement.for_monster(ref.stats_of(event.kind)):
        ref.edit(Expedition("")).monsters += points


def write_off(ref: Referee) -> None:
    """An expedition that nobody comes back from earns nothing for anyone."""
    _count_victories(ref)
    trip = ref.edit(Expedition(""))
    trip.honours = ()
    trip.adrift += trip.took if trip.out else _coin(ref)
    trip.out, trip.took, trip.monsters, trip.deeds = False, 0, 0, 0


def reckon_if_home(ref: Referee, event: Ended) -> None:
    if event.how == "victory" and ref.room.town:
        reckon(ref, event)


def reckon(ref: Referee, event: Returned | Ended) -> None:
    trip, rules = ref.edit(Expedition("")), ref.rules.advancement
    treasure = _count_coin(ref) + _count_valuables(ref) if trip.out else 0
    haul = Haul(trip.monsters + trip.deeds, treasure, _count_victories(ref))
    trip.out, trip.took, trip.monsters, trip.deeds = False, 0, 0, 0
    earners = [member for member in ref.living() if rules.steps(ref, member)]
    shares = [(member, rules.share(ref, member, haul, len(earners))) for member in earners]
    if any(share for _, share in shares):
        trip.wasted = 0
        _tell(ref, haul)
    honours = rules.honours(ref)
    totals = [(member, share + honours.get(member.id, 0)) for member, share in shares]
    award(ref, [(member, total) for member, total in totals if total])


def _tell(ref: Referee, haul: Haul) -> None:
    rules = ref.rules.advancement
    sums = ref.rules.treasure.written(100 * haul.treasure), rules.written(haul.monsters)
    if rules.counts_victories:
        ref.emit(Hauled(*sums, "victory"))
    elif haul.monsters:
        ref.emit(Hauled(*sums, "both" if haul.treasure else "monsters"))
    else:
        ref.emit(Hauled(*sums, "treasure"))


def award(ref: Referee, shares: list[tuple[Character, int]]) -> None:
    rules = ref.rules.advancement
    gains: dict[int, tuple[Noun, ...]] = {}
    for member, share in shares:
        gain = rules.allowed(ref, member, share)
        ref.edit(member).experience += gain
        gains[gain] = (*gains.get(gain, ()), ref.name(member))
    for gain, who in sorted(gains.items(), reverse=True):
        ref.emit(Earned(who, rules.written(gain), "frozen" if not gain else "each" if who[1:] else "one"))
    due = [member for member, _ in shares if rules.due(ref, member)]
    rules.appraise(ref, [member for member, _ in shares])
    if not rules.trains:
        for member in due:
            rise(ref, member)
        return
    for terms in dict.fromkeys(map(rules.training, due)):
        who = tuple(ref.name(member) for member in due if rules.training(member) == terms)
        ref.emit(Qualified(who, ref.rules.treasure.written(terms.fee), terms.seconds))


def rise(ref: Referee, member: Character) -> None:
    """To the level that someone's experience has earned."""
    while ref.rules.advancement.due(ref, member):
        ref.rules.advancement.gain_level(ref, member)
