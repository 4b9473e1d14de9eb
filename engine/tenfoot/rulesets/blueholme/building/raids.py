"""Thieves come for what the party leaves in its own store."""

from tenfoot.model.events import DayPassed, Entered
from tenfoot.model.state import NOWHERE
from tenfoot.model.state.sites import Site
from tenfoot.model.state.town import Account
from tenfoot.play import holdings
from tenfoot.play.town import services
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme.building import labour
from tenfoot.rulesets.blueholme.building.events import Raided
from tenfoot.rulesets.blueholme.building.plans import WEEK_DAYS
from tenfoot.text import english

#: The chance in 6 that any come, each week.
ODDS = 1
#: The most that soldiers add to a defence, at 1 each.
GARRISON = 3


def strength(ref: Referee, site: Site) -> int:
    """The chance in 6 that a raid is beaten off."""
    housed = sum(ref.state.characters[one].calling == "soldier" for one in site.housed)
    digging = sum(work.crew.soldiers for work in site.works.values() if not work.idle)
    return min(labour.SURE, site.defence + min(GARRISON, housed + digging))


def on_new_day(ref: Referee, event: DayPassed) -> None:
    for site in labour.sites(ref) if event.day % WEEK_DAYS == 0 else ():
        if site.id != ref.party.room:
            _try_raid(ref, site)


def _try_raid(ref: Referee, site: Site) -> None:
    """They take half the coin and the best jewel. What an author wrote may be needed, so it is left."""
    store = holdings.store_at(site)
    account = ref.read(Account(store.account))
    jewels = [item for item in ref.contents(store.place) if item.state.made and item.worth > 0]
    if not (account.banked or jewels) or not ref.dice.chance(ODDS, 6, "raiders", secret=True).passed:
        return
    site = ref.edit(site)
    if ref.dice.chance(strength(ref, site), 6, "raid", secret=True).passed:
        site.repelled += 1
        return
    taken = services.rounded(ref, account.banked // 2, up=True)
    account = ref.edit(account)
    account.banked -= taken
    site.lost, site.counted = site.lost + taken, min(site.counted, account.banked)
    if best := max(jewels, key=lambda item: item.worth, default=None):
        site.stolen += (english.indefinite(best.spec.name),)
        ref.move(best, NOWHERE)


@only_with("state.sites")
def on_entering(ref: Referee, event: Entered) -> None:
    site = holdings.here(ref)
    lost = (*[services.written(ref, site.lost)] * bool(site.lost), *site.stolen)
    if lost or site.repelled:
        ref.emit(Raided("robbed" if lost else "repelled", labour.place(ref, site), lost))
        site = ref.edit(site)
        site.repelled, site.lost, site.stolen = 0, 0, ()
