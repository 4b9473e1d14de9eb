"""Selling gear and treasure."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events.town import Dealt, Forgone
from tenfoot.model.world import Item
from tenfoot.play import belongings
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions.town import buying
from tenfoot.play.town import charity, dealers, hirelings, packing, story
from tenfoot.play.town.dealers import Shops, Traders
from tenfoot.play.town.services import ERRAND, written


def _in_use(item: Item) -> bool:
    return item.is_("lit") or item.is_(hirelings.ISSUED) or item.state.fuel is not None


def chosen(act: Act) -> list[Item]:
    """As many as were asked for of a carried thing, from any pack, the plainest first."""
    ref, count = act.ref, act.command.count
    item = act.thing("not-held")
    if not ref.bearer(item):
        raise NoEffect("not-held", thing=item.noun)
    alike = [each for each in ref.carried() if item.state.made and each.state.made == item.state.made] or [
        item
    ]
    count = count or item.state.count
    if count > sum(each.state.count for each in alike):
        raise Refusal("have-too-few", things=packing.summed(ref, alike))
    taken = []
    for each in sorted(
        alike, key=lambda each: (_in_use(each), each.place != item.place, each.is_("equipped"))
    ):
        if count > 0:
            taken.append(belongings.split(ref, each, count))
            count -= taken[-1].state.count
    return taken


def _hand_over(dealer: Shops, item: Item) -> int:
    ref, price = dealer.ref, dealer.offer(item)
    for inner in ref.contents(item.id):
        belongings.stow(ref, inner, item.place)
    packing.give_up(ref, item)
    dealer.buy(item, price)
    return price


def sell(act: Act) -> None:
    ref = act.ref
    dealer = buying.dealer_for(act)
    if act.command.text:
        raise NoEffect("not-yours", words=act.command.text)
    if not act.command.direct:
        raise NoEffect("say-what-to-sell")
    items = chosen(act)
    things, gear = packing.summed(ref, items), items[0].state.made
    price = sum(dealer.offer(item) for item in items)
    if any(item.is_(hirelings.ISSUED) for item in items):
        raise NoEffect("not-yours-to-sell", thing=things[0])
    if gear and charity.saleable(ref, gear) < sum(item.state.count for item in items):
        raise NoEffect("alms-unsold", thing=things[0])
    if not price or items[0].spec.kind == "person":
        raise NoEffect("no-buyer", thing=things[0])
    if isinstance(dealer, Traders) and not dealer.affords(price):
        theirs = written(ref, dealer.account.banked)
        raise Refusal("dealer-too-poor", thing=things[0], price=written(ref, price), purse=theirs)
    for item in items:
        _hand_over(dealer, item)
    ref.emit(Dealt("sold", things, written(ref, price)))
    act.spend(ERRAND)


def sell_treasure(act: Act) -> None:
    ref = act.ref
    dealer, needed = dealers.at_hand(ref), story.needed(ref)
    valuables = [item for item in ref.carried() if item.worth > 0 and item.spec.kind == "thing"]
    if not valuables:
        raise Refusal("no-treasure-to-sell")
    kept = [
        item
        for item in valuables
        if item.tagged("magic") or item.is_("equipped") or not needed.isdisjoint((item.id, item.spec.gear))
    ]
    going, dear, total = [], [], 0
    for item in (item for item in valuables if item not in kept):
        if dealer.affords(total + dealer.offer(item)):
            going.append(item)
            total += dealer.offer(item)
        else:
            dear.append(item)
    if going:
        ref.emit(Dealt("sold", packing.summed(ref, going), written(ref, total)))
        for item in going:
            _hand_over(dealer, item)
        act.spend(ERRAND)
    if dear:
        ref.emit(Forgone("beyond-them", packing.summed(ref, dear)))
    if kept:
        ref.emit(Forgone("kept", packing.summed(ref, kept)))


ACTIONS = {"sell": Action(sell, Pace.OWN), "sell-treasure": Action(sell_treasure, Pace.OWN)}
