"""The strongroom. There is one for the whole campaign, reached from any town that has one."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events.town import Banked, Warehoused
from tenfoot.model.state import STRONGROOM
from tenfoot.model.state.town import Account
from tenfoot.model.world import Item
from tenfoot.play import belongings, load, purse
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions.town import selling
from tenfoot.play.town import orders, packing, services
from tenfoot.play.town.services import ERRAND, written
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold, words_in

_MONEY = frozenset({"money", "coin", "coins", "cash", "gold", "silver", "purse", "credits"})
_ALL = frozenset({"all", "everything", "it", "of", "the", "my", "our"})


def _sum(ref: Referee, text: str, everything: int) -> int | None:
    """None if the words do not mean money."""
    words = set(words_in(fold(text)))
    if words and words <= _MONEY | _ALL:
        return everything
    amount = services.read_sum(ref, text)
    if amount == 0:
        raise Refusal("no-such-amount")
    return amount


def strongroom(act: Act) -> None:
    ref = act.ref
    services.require(ref, "strongroom")
    banked, things = ref.read(Account("")).banked, packing.summed(ref, ref.contents(STRONGROOM))
    if banked:
        ref.emit(Banked("held", written(ref, banked)))
    if things or not banked:
        ref.emit(Warehoused("held" if things else "empty", things))


def _bank(ref: Referee, amount: int) -> None:
    account = ref.edit(Account(""))
    account.banked += amount
    ref.emit(
        Banked(
            "deposited" if amount > 0 else "withdrawn",
            written(ref, abs(amount)),
            written(ref, account.banked),
        )
    )


def store(act: Act) -> None:
    ref, text = act.ref, act.command.text or ("" if act.command.direct else "all")
    services.require(ref, "strongroom")
    act.spend(ERRAND)
    if text and fold(text) not in ("treasure", "valuables", "loot"):
        amount = _sum(ref, text, purse.funds(ref))
        if amount is None:
            raise Refusal("cannot-find-to-store", words=text)
        if not 0 < amount <= purse.funds(ref):
            raise Refusal("purse-too-light", price=written(ref, purse.funds(ref)))
        purse.spend(ref, amount)
        _bank(ref, amount)
        return
    items = [item for item in ref.carried() if item.worth > 0] if text else selling.chosen(act)
    if not items:
        raise Refusal("cannot-find-to-store", words=text)
    things = packing.summed(ref, items)
    for item in items:
        if item.spec.kind == "person" or item.tagged("conjured"):
            raise NoEffect("cannot-store", thing=item.noun)
        for each in (item, *ref.in_view(item.id)):
            packing.give_up(ref, each)
        belongings.stow(ref, item, STRONGROOM)
    ref.emit(Warehoused("stored", things))


def _wanted(ref: Referee, text: str) -> list[Item]:
    def names() -> orders.Names:
        return {
            item.state.made or item.id: (item.spec.name, *item.spec.called)
            for item in ref.contents(STRONGROOM)
        }

    wanted: dict[str, Item] = {}
    for wish in orders.read(text, names()):
        found = orders.matches(wish.words, names())
        if not found:
            raise NoEffect("not-in-store", words=wish.words)
        if found[1:]:
            raise Refusal("which-goods", words=wish.words, names=tuple(names()[each][0] for each in found))
        alike = [item for item in ref.contents(STRONGROOM) if found[0] in (item.id, item.state.made)]
        there = sum(item.state.count for item in alike)
        left = wish.number or there
        if left > there:
            raise Refusal("too-few-in-store", things=packing.summed(ref, alike))
        for item in alike:
            if left > 0:
                item = belongings.split(ref, item, left)
                wanted[item.id], left = item, left - item.state.count
    return list(wanted.values())


def reclaim(act: Act) -> None:
    ref, text = act.ref, act.command.text
    services.require(ref, "strongroom")
    act.spend(ERRAND)
    banked = ref.read(Account("")).banked
    everything = set(words_in(fold(text))) <= _ALL
    amount = _sum(ref, text, banked)
    items = ref.contents(STRONGROOM) if everything else _wanted(ref, text) if amount is None else []
    if items:
        ref.emit(Warehoused("fetched", packing.summed(ref, items)))
        packer = packing.Packer(ref)
        for item in sorted(items, key=lambda item: not item.tagged("beast")):
            packer.insist(item.noun, packer.pack(item), None)
        packer.tell()
        if not amount:
            return
    if not amount or amount > banked:
        raise Refusal("balance-too-low", price=written(ref, banked))
    if load.room_for_coins(ref, amount // 100) < amount // 100:
        raise Refusal("coin-too-heavy")
    purse.earn(ref, amount)
    _bank(ref, -amount)


ACTIONS = {
    "strongroom": Action(strongroom, Pace.FREE),
    "store": Action(store, Pace.LONG),
    "reclaim": Action(reclaim, Pace.LONG),
}
