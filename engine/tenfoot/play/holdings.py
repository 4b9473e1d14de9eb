"""The party's own ground, in a game that lets it build: what is kept there, and what is kept out."""

from msgspec import Struct

from tenfoot.model.events.town import Repelled
from tenfoot.model.nouns import Noun
from tenfoot.model.state import STRONGROOM
from tenfoot.model.state.roster import Expedition
from tenfoot.model.state.sites import Site
from tenfoot.rules.referee import Referee


class Store(Struct, frozen=True):
    name: Noun
    #: Where its things are, and the account that holds its coin.
    place: str
    account: str


TOWN_STORE = Store(Noun("strongroom"), STRONGROOM, "")


def here(ref: Referee) -> Site:
    return ref.read(Site(ref.party.room))


def store_at(site: Site) -> Store:
    place = f"{STRONGROOM}/{site.id}"
    return Store(Noun(site.store), place, place)


def keeps_out(ref: Referee) -> bool:
    """Whether the defences here turn away something that has come wandering."""
    odds = here(ref).defence
    if held := bool(odds) and ref.dice.chance(odds, 6, "raid", secret=True).passed:
        ref.emit(Repelled())
    return held


def part_with(ref: Referee, amount: int) -> int:
    """Notes coin that has left the purse out of town, so that it is not held against what is found.

    Returns how much of it had been counted for experience. That is taken to go first.
    """
    trip = ref.edit(Expedition(""))
    counted = max(0, min(amount, trip.took)) if trip.out else amount
    trip.took -= counted * trip.out
    return counted


def note_banking(ref: Referee, amount: int, balance: int) -> None:
    """For coin put into the party's own store, or taken out. It earns experience once, on reaching a town."""
    site = ref.edit(here(ref))
    if amount > 0:
        site.counted += part_with(ref, amount)
        return
    counted, trip = max(0, site.counted - balance), ref.edit(Expedition(""))
    site.counted -= counted
    trip.took += counted * trip.out
