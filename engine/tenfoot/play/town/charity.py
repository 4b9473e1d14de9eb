"""Enough for a party with nothing to set out again. None of it can be sold."""

from collections import Counter

from tenfoot.model.events import Returned
from tenfoot.model.events.town import AlmsGiven
from tenfoot.model.state import STRONGROOM
from tenfoot.model.state.town import Account
from tenfoot.play import clock, light, provisions, purse
from tenfoot.play.town import packing
from tenfoot.rules.referee import Referee


def _needs(ref: Referee) -> Counter[str]:
    town, needs = ref.rules.town, Counter[str]()
    if light.in_store(ref) < ref.gear["torch"].burns:
        needs["torch"] = town.alms_torches
    if not ref.party_has("ration"):
        needs["ration"] = town.alms_days * len(provisions.eaters(ref))
    if provisions.eaters(ref) and not ref.party_has("waterskin"):
        needs["waterskin"] = 1
    for member in ref.living():
        if not any(item.tagged("weapon") for item in ref.in_view(member.id)):
            usable = (gear for gear in town.alms_arms if ref.rules.characters.may_use(member, ref.gear[gear]))
            needs.update(list(usable)[:1])
    return +needs


def give(ref: Referee) -> bool:
    """To those who lack the barest things and could not buy them, once a day."""
    account, needs = ref.read(Account("")), _needs(ref)
    if not needs or account.alms_day == clock.today(ref):
        return False
    owned = (*ref.carried(), *ref.in_view(STRONGROOM), *ref.in_view(ref.party.room))
    treasure = sum(100 * item.worth * item.state.count for item in owned if item.place != item.spec.place)
    cost = sum(ref.rules.town.price(gear, count) or 0 for gear, count in needs.items())
    if purse.funds(ref) + account.banked + treasure >= cost:
        return False
    packer = packing.Packer(ref)
    given = +Counter({gear: packer.new(gear, count) for gear, count in needs.items()})
    if not given:
        return False
    account = ref.edit(account)
    account.alms, account.alms_day = dict(Counter(account.alms) + given), clock.today(ref)
    ref.emit(AlmsGiven(packing.heaps(ref, given)))
    packer.tell()
    return True


def saleable(ref: Referee, gear: str) -> int:
    """How many the party has beyond what it was given."""
    return packing.held(ref, gear) - ref.read(Account("")).alms.get(gear, 0)


def note_purchase(ref: Referee, gear: str) -> None:
    """Alms that have been used up no longer count against what is bought in their place."""
    if gear in ref.read(Account("")).alms and saleable(ref, gear) < 0:
        account = ref.edit(Account(""))
        account.alms = account.alms | {gear: packing.held(ref, gear)}


def on_return(ref: Referee, event: Returned) -> None:
    if ref.able():
        give(ref)
