"""Taking things, and parting with them."""

from tenfoot.model.command import MONEY, SCENERY, SURROUNDINGS, NoEffect, Refusal
from tenfoot.model.events import Equipped, Handled
from tenfoot.model.world import Item
from tenfoot.play import belongings, effects, hooks, light, purse, ways
from tenfoot.play.act import Act, Action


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
        _hand_over(act, item, act.actor.id)
        return
    if not act.command.actor and belongings.is_arms(item):
        act.prefer(lambda member: ref.rules.characters.may_use(member, item.spec))
    item = belongings.split(ref, item, act.command.count)
    ref.emit(Handled(act.who, item.noun, "pocketed" if item.tagged("coin") else "took"))
    belongings.stow(ref, item, act.actor.id)


def loot(act: Act) -> None:
    ref = act.ref
    things = [item for item in ref.in_view(ref.party.room) if item.spec.kind == "thing"]
    valuables = [item for item in things if belongings.is_valuable(item)]
    if not valuables:
        raise Refusal("no-loot")
    facing = ref.encounter.bands
    for item in valuables:
        if (
            ref.find(item.id)
            and not ref.bearer(item)
            and light.is_near(ref, item)
            and ref.encounter.bands == facing
        ):
            act.first("take", item.id)


def _part_with(act: Act, item: Item) -> Item:
    """As many of a thing as were asked for, out of whoever's hands they were in."""
    ref = act.ref
    if item.is_("equipped") and belongings.is_worn(item):
        item.set("equipped", False)
        ref.emit(Equipped(ref.name(ref.bearer(item) or act.actor), item.noun, "removed"))
    return belongings.split(ref, item, act.command.count)


def _held(act: Act) -> Item:
    """The direct object, in hand. Money comes out of the purse as coins."""
    ref = act.ref
    if act.command.direct != MONEY:
        return act.holding(act.thing("not-held"))
    coin, wanted = ref.rules.treasure.money.standard, act.command.count or 1
    if ref.party.purse.get(coin, 0) < wanted:
        raise Refusal("too-poor")
    purse.add(ref, coin, -wanted)
    return ref.make(coin, act.actor.id, wanted)


def drop(act: Act) -> None:
    ref = act.ref
    if act.command.direct != MONEY and not ref.bearer(act.thing("not-held")):
        raise Refusal("not-held", thing=act.name(act.command.direct))
    item = _part_with(act, _held(act))
    ref.emit(Handled(act.who, item.noun, "dropped"))
    belongings.stow(ref, item, ref.party.room)


def put(act: Act) -> None:
    ref, target = act.ref, act.command.indirect
    if target == SURROUNDINGS:
        act.instead("drop", act.command.direct)
        return
    if target in ref.state.characters:
        act.instead("give", act.command.direct, target)
        return
    item, holder = _held(act), ref.find(target)
    if holder and item.id in (holder.id, *ref.places_of(holder)):
        raise Refusal("inside-itself", thing=item.noun)
    fits = holder and (holder.tagged("container") or holder.tagged("surface"))
    if not holder or not fits:
        raise NoEffect("will-not-hold", thing=item.noun, other=act.name(target))
    if item.place == holder.id:
        raise Refusal("already-in", thing=item.noun)
    if item.is_("lit") and item.spec.burns and (ref.bearer(holder) or holder.opens):
        raise Refusal("still-burning", thing=item.noun)
    if not holder.shows_contents:
        act.first("open", holder.id)
    item = _part_with(act, item)
    ref.emit(Handled(act.who, item.noun, "put-in" if holder.tagged("container") else "put-on", holder.noun))
    belongings.stow(ref, item, holder.id)


def _hand_over(act: Act, item: Item, taker: str) -> None:
    ref = act.ref
    giver = ref.bearer(item) or act.actor
    item = _part_with(act, item)
    ref.emit(Handled(ref.name(giver), item.noun, "gave", act.name(taker)))
    belongings.stow(ref, item, taker)


def give(act: Act) -> None:
    ref, taker = act.ref, act.command.indirect
    member, person = ref.state.characters.get(taker), ref.find(taker)
    if member and act.command.direct == MONEY:
        raise Refusal("one-purse")
    item = _held(act)
    if member and not member.alive:
        raise Refusal("dead", who=ref.name(member))
    if member and item.place == taker:
        raise Refusal("already-has", thing=item.noun, who=ref.name(member))
    if not member and not hooks.awaited(ref, act.deed()):
        listens = ref.creature(taker) or (person and person.spec.kind == "person")
        raise Refusal("not-wanted" if listens else "not-a-taker", thing=item.noun, other=act.name(taker))
    _hand_over(act, item if member else belongings.split(ref, item, act.command.count or 1), taker)
    if item.is_("lit"):
        light.notice_dark(ref)


def show(act: Act) -> None:
    item = act.thing("not-held")
    raise NoEffect("unimpressed", thing=item.noun, other=act.name(act.command.indirect))


def throw(act: Act) -> None:
    ref, target = act.ref, act.command.indirect
    holder = ref.find(target)
    if target in ref.state.characters:
        act.instead("give", act.command.direct, target)
        return
    item = _held(act)
    item = _part_with(act, item if act.command.count else belongings.split(ref, item, 1))
    aimed = target not in ("", SURROUNDINGS)
    ref.emit(
        Handled(act.who, item.noun, "threw-at" if aimed else "threw", act.name(target) if aimed else None)
    )
    caught = holder and holder.tagged("container") and holder.shows_contents and holder.spec.kind == "feature"
    if item.tagged("fragile"):
        _smash(act, item)
    else:
        belongings.stow(ref, item, target if caught else ref.party.room)


def smash(act: Act) -> None:
    ref, identity = act.ref, act.command.direct
    item = ref.find(identity)
    if identity in ref.state.monsters or (item and item.spec.kind == "person"):
        act.instead("attack", identity)
    elif item and item.opens and not item.is_("open") and not hooks.answers(item, "break"):
        act.instead("force", identity)
    elif item and item.tagged("fragile"):
        _smash(act, item)
    else:
        raise NoEffect(
            "too-solid" if item or identity in (SCENERY, SURROUNDINGS) else "no-harm",
            thing=act.name(identity),
        )


def _smash(act: Act, item: Item) -> None:
    act.ref.emit(Handled(act.who, item.noun, "broke"))
    hooks.happen(act.ref, "destroy", item, act.actor)
    effects.remove(act.ref, item)


ACTIONS = {
    "take": Action(take, needs_light=True),
    "loot": Action(loot, needs_light=True),
    "drop": Action(drop),
    "put": Action(put),
    "give": Action(give),
    "show": Action(show, needs_light=True),
    "throw": Action(throw),
    "break": Action(smash),
}
