"""Torches, lanterns and darkness."""

from typing import Literal

from tenfoot.model.command import Refusal
from tenfoot.model.events import Darkened, LightChanged, TimerFired
from tenfoot.model.nouns import noun
from tenfoot.model.state import NOWHERE, Character
from tenfoot.model.world import Item
from tenfoot.play import belongings
from tenfoot.rules.referee import TURN, Referee

#: What `seconds_left` gives for a light that needs no fuel.
ENDLESS = 10**9


def is_near(ref: Referee, item: Item) -> bool:
    """Whether it is in this room or in the party's hands."""
    outermost = ref.places_of(item)[-1]
    return outermost == ref.party.room or outermost in ref.party.members


def burning(ref: Referee) -> list[Item]:
    """The lights that the party sees by."""
    return [item for item in (*ref.carried(), *ref.in_view(ref.party.room)) if item.is_("lit")]


def carries_light(ref: Referee) -> bool:
    # A flame has a timer, which is quicker to find than by looking through every pack.
    for timer in ref.state.timers.values():
        if timer.kind == "burn" and ref.item(timer.subject).place in ref.party.members:
            return True
    return any(item.is_("lit") for item in ref.carried())


def can_see(ref: Referee) -> bool:
    return ref.room.lit or carries_light(ref) or any(item.is_("lit") for item in ref.in_view(ref.party.room))


def seconds_left(ref: Referee, item: Item) -> int:
    if timer := ref.timer("burn", item.id):
        return timer.due - ref.now
    if item.state.fuel is not None:
        return item.state.fuel
    return item.spec.burns or ENDLESS


def can_light(ref: Referee, item: Item) -> bool:
    if not item.tagged("light") or item.is_("lit"):
        return False
    return seconds_left(ref, item) > 0 or bool(ref.party_has(item.spec.fuel))


def spare(ref: Referee) -> Item | None:
    """The light to use next: one that is part burnt, before a fresh one."""
    ready = [item for item in ref.carried() if can_light(ref, item)]
    return min(ready, key=lambda item: item.state.fuel is None, default=None)


def torchbearer(ref: Referee) -> Character:
    """The last in the marching order, whose hands are least needed."""
    return ref.able()[-1]


def kindle(ref: Referee, item: Item, who: Character) -> None:
    if seconds_left(ref, item) == 0:
        fill(ref, item, who)
    item = belongings.split(ref, item, 1)
    if item.place in ref.party.members:
        ref.move(item, who.id)
    ignite(ref, item, seconds_left(ref, item))
    ref.emit(LightChanged(item.noun, "lit", ref.name(who)))


def strike_if_dark(ref: Referee) -> bool:
    """Lights a spare light unasked, unless the party chose the dark. Returns whether it did."""
    item = None if can_see(ref) or ref.party.unlit else spare(ref)
    if item:
        kindle(ref, item, torchbearer(ref))
    return item is not None


def ignite(ref: Referee, item: Item, seconds: int) -> None:
    item.set("lit")
    ref.edit(ref.party).unlit = False
    if seconds != ENDLESS:
        ref.set_timer("burn", item.id, seconds)
        if seconds > TURN:
            ref.set_timer("gutter", item.id, seconds - TURN)


def fill(ref: Referee, item: Item, who: Character) -> None:
    oil = ref.party_has(item.spec.fuel) if item.spec.fuel else None
    if oil is None:
        raise Refusal("no-fuel", thing=item.noun)
    belongings.use_up(ref, oil)
    item.edit().fuel = item.spec.burns
    if item.is_("lit"):
        ignite(ref, item, item.spec.burns)
    ref.emit(LightChanged(item.noun, "filled", ref.name(who)))


def quench(ref: Referee, item: Item) -> None:
    """Puts a light out, keeping what is left of it."""
    left = seconds_left(ref, item)
    item.edit().fuel = None if left == ENDLESS else left
    item.set("lit", False)
    ref.stop_timer("burn", item.id)
    ref.stop_timer("gutter", item.id)
    if item.tagged("conjured"):
        ref.move(item, NOWHERE)


def blow_out(ref: Referee) -> None:
    """Every flame that the party carries."""
    flames = [item for item in ref.carried() if item.is_("lit") and item.spec.burns]
    for item in flames:
        quench(ref, item)
        ref.emit(LightChanged(item.noun, "blown-out"))
    if flames:
        notice_dark(ref)


def notice_dark(ref: Referee) -> None:
    if not can_see(ref):
        ref.emit(Darkened("spare" if spare(ref) else "none"))


def burn_down(ref: Referee, event: TimerFired) -> None:
    if event.kind not in ("burn", "gutter"):
        return
    item = ref.item(event.subject)
    near, name = is_near(ref, item), noun(item.spec.name, item.id, tags=item.spec.tags)
    how: Literal["spent", "guttering"] = "spent" if event.kind == "burn" else "guttering"
    if how == "spent":
        item.set("lit", False)
        item.edit().fuel = 0
        if not item.spec.fuel:
            ref.move(item, NOWHERE)
    if near:
        ref.emit(LightChanged(name, how))
        if how == "spent":
            notice_dark(ref)
