"""Picking things up."""

from tenfoot.model.command import MONEY, NoEffect, Refusal
from tenfoot.model.events import Handled
from tenfoot.model.events.exploring import Burdened
from tenfoot.model.world import Item
from tenfoot.play import belongings, climbing, hooks, light, load, ways
from tenfoot.play.act import Act, Action
from tenfoot.play.actions.handling import hand_over


def take(act: Act) -> None:
    ref, identity = act.ref, act.command.direct
    if (way := ways.named(ref, identity)) and not (way.through and ref.item(identity).opens):
        act.instead("go", identity)
        return
    if identity == MONEY:
        raise Refusal("already-have", thing=act.name(MONEY))
    item = act.thing("take-being" if ref.creature(identity) else "fixed")
    if item.spec.kind == "person":
        raise NoEffect("take-being", thing=item.noun)
    if item.spec.kind != "thing" and not (item.spec.kind == "feature" and hooks.answers(item, "take")):
        raise NoEffect("fixed", thing=item.noun)
    bearer = ref.bearer(item)
    if bearer and item.place == bearer.id:
        if bearer is act.actor:
            raise Refusal("already-have", thing=item.noun)
        hand_over(act, item, act.actor.id)
        return
    if not act.command.actor and belongings.is_arms(item):
        act.prefer(lambda member: ref.rules.characters.may_use(member, item.spec))
    item = belongings.split(ref, item, act.command.count)
    slowed = load.slowed(ref)
    if item.tagged("coin") and item.state.made:
        _pocket(act, item)
    else:
        _pick_up(act, item)
    if newly := [member for member in load.slowed(ref) if member not in slowed]:
        ref.emit(Burdened(tuple(map(ref.name, newly)), "slowed"))


def _pocket(act: Act, coins: Item) -> None:
    ref, offered = act.ref, coins.state.count
    count = offered if ref.bearer(coins) else load.room_for_coins(ref, offered)
    if not count:
        raise Refusal("overloaded", thing=coins.noun)
    coins = belongings.split(ref, coins, count)
    ref.emit(Handled(act.who, coins.noun, "pocketed"))
    belongings.stow(ref, coins, act.actor.id)
    if count < offered:
        ref.emit(Burdened((), "full"))


def _pick_up(act: Act, item: Item) -> None:
    """Whoever has room takes it, unless the player said who."""
    ref, named = act.ref, bool(act.command.actor)
    taker = load.carrier(ref, item, act.actor, insist=named)
    if taker is None:
        raise Refusal("overloaded-one" if named else "overloaded", thing=item.noun, who=act.who)
    climbing.untie(item)
    if beast := ref.find(taker):
        ref.emit(Handled(act.who, item.noun, "put-on", beast.noun))
    else:
        act.actor = ref.state.characters[taker]
        ref.emit(Handled(act.who, item.noun, "took"))
    belongings.stow(ref, item, taker)


def loot(act: Act) -> None:
    ref = act.ref
    things = [item for item in ref.in_view(ref.party.room) if item.spec.kind == "thing"]
    valuables = [item for item in things if belongings.is_valuable(item)]
    if not valuables:
        raise Refusal("no-loot")
    facing, values = ref.encounter.bands, ref.rules.treasure.money.values
    # Coins come last and the best of them first, in case there is not room for all.
    valuables.sort(key=lambda item: (item.tagged("coin"), -values.get(item.spec.gear, 0)))
    told = len(ref.events)
    for item in valuables:
        if ref.told_since(told) and not _fits(act, item):
            if Burdened((), "full") not in ref.events:
                ref.emit(Burdened((), "full"))
            continue
        if (
            ref.find(item.id)
            and not ref.bearer(item)
            and light.is_near(ref, item)
            and ref.encounter.bands == facing
        ):
            act.first("take", item.id)


def _fits(act: Act, item: Item) -> bool:
    if item.tagged("coin") and item.state.made:
        return load.room_for_coins(act.ref, 1) > 0
    return load.carrier(act.ref, item, act.actor if act.actor.able else act.ref.able()[0]) is not None


ACTIONS = {"take": Action(take, needs_light=True), "loot": Action(loot, needs_light=True)}
