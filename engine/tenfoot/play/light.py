"""Torches, lanterns and darkness."""

from typing import Literal

from tenfoot.model.command import Refusal
from tenfoot.model.events import Darkened, LightChanged, TimerFired
from tenfoot.model.events.clashing import Fell
from tenfoot.model.nouns import noun
from tenfoot.model.state import NOWHERE, Character, Creature
from tenfoot.model.world import Item
from tenfoot.play import belongings
from tenfoot.rules import folk, knacks
from tenfoot.rules.referee import TURN, Referee

#: What `seconds_left` gives for a light that needs no fuel.
ENDLESS = 10**9
#: The chance in 6 that a flame goes out when its bearer falls.
GOES_OUT = 2


def is_near(ref: Referee, item: Item) -> bool:
    """Whether it is in this room or in the party's hands."""
    outermost = ref.places_of(item)[-1]
    return outermost == ref.party.room or outermost in ref.party.members


def burning(ref: Referee) -> list[Item]:
    """The lights that the party sees by."""
    return [item for place in (*ref.party.members, ref.party.room) for item in ref.holdings[place].lit]


def carries_light(ref: Referee) -> bool:
    for member in reversed(ref.party.members):  # noqa: SIM110
        if ref.holdings[member].lit:
            return True
    return False


def is_lit(ref: Referee) -> bool:
    return ref.room.lit or carries_light(ref) or bool(ref.holdings[ref.party.room].lit)


def has_dark_sight(ref: Referee, member: Character) -> bool:
    natural = (
        ref.rules.characters.sees_in_dark(member)
        or "dark sight" in ref.tags(member)
        or folk.has_gift(ref, member, "dark sight")
    )
    return (natural and "blind" not in member.conditions) or knacks.enjoys(ref, member, "dark sight")


def can_see(ref: Referee) -> bool:
    """With no light, the party sees through its leader's eyes, if those need none."""
    return is_lit(ref) or any(has_dark_sight(ref, leader) for leader in ref.able()[:1])


def wants_light(ref: Referee) -> bool:
    return not ref.party.unlit and not all(has_dark_sight(ref, member) for member in ref.able())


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
    lights = [item for item in ref.carried() if "light" in item.spec.tags]
    for item in [item for item in lights if item.state.fuel is not None] + lights:
        if can_light(ref, item):
            return item
    return None


def torchbearer(ref: Referee) -> Character:
    """Whoever was told to, or else the last in the marching order of those who do not fight."""
    return max(ref.able()[::-1], key=lambda one: (one.id == ref.party.bearer, one.standing == "hold"))


def flames(ref: Referee, member: Creature) -> list[Item]:
    return [item for item in ref.holdings[member.id].lit if item.spec.burns and item.place == member.id]


def set_down(ref: Referee, member: Creature, how: Literal["set-down", "dropped"]) -> None:
    """Frees someone's hands in a fight. The light is taken up again only if the party holds the field."""
    for item in flames(ref, member):
        ref.emit(LightChanged(item.noun, how, ref.name(member)))
        ref.move(item, ref.party.room)
        ref.edit(ref.encounter).dropped = ref.encounter.dropped | {item.id: member.id}


def on_fall(ref: Referee, event: Fell) -> None:
    for item in flames(ref, ref.state.characters[event.who.id]) if event.member else ():
        if ref.dice.chance(GOES_OUT, 6, "light", event.who.name).passed:
            quench(ref, item)
            ref.emit(LightChanged(item.noun, "blown-out"))
            notice_dark(ref)


def kindle(ref: Referee, item: Item, who: Character) -> None:
    if seconds_left(ref, item) == 0:
        fill(ref, item, who)
    item = belongings.split(ref, item, 1)
    if item.place in ref.party.members:
        ref.move(item, who.id)
    ignite(ref, item, seconds_left(ref, item))
    ref.emit(LightChanged(item.noun, "lit", ref.name(who)))


def is_left_to_player(ref: Referee) -> bool:
    """Whether the player has just been told to strike a light, so that it must not be done for them."""
    return any(isinstance(event, Darkened) and event.how == "spare" for event in ref.events)


def strike_if_dark(ref: Referee) -> bool:
    """Lights a spare light unasked, unless the party chose the dark. Returns whether it did."""
    item = None if is_lit(ref) or not wants_light(ref) or is_left_to_player(ref) else spare(ref)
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
    if item.tagged("unquenchable"):
        return
    left = seconds_left(ref, item)
    item.edit().fuel = None if left == ENDLESS else left
    item.set("lit", False)
    ref.stop_timer("burn", item.id)
    ref.stop_timer("gutter", item.id)
    if item.tagged("conjured"):
        ref.move(item, NOWHERE)


def blow_out(ref: Referee, naked: bool = False) -> None:
    """Every flame that the party carries or, if only the `naked`, all but those in lanterns."""
    lit = [
        item
        for item in ref.carried()
        if item.is_("lit") and item.spec.burns and not (naked and item.spec.fuel)
    ]
    for item in lit:
        quench(ref, item)
        ref.emit(LightChanged(item.noun, "blown-out"))
    if lit:
        notice_dark(ref)


def notice_dark(ref: Referee) -> None:
    if "relight" in ref.party.routine and not ref.encounter.fighting:
        strike_if_dark(ref)
    if can_see(ref):
        return
    seer = next((member for member in ref.able() if has_dark_sight(ref, member)), None)
    if seer and (ref.party.unlit or not spare(ref)):
        ref.emit(Darkened("seer", ref.name(seer)))
    else:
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
        # A spare is lit by `renew`, once the party has finished what it is doing.
        can_wait = not ref.encounter.fighting and wants_light(ref) and spare(ref)
        if how == "spent" and ("relight" in ref.party.routine or not can_wait):
            notice_dark(ref)


def renew(ref: Referee) -> None:
    """Replaces a light that has burnt out in this step."""
    if LightChanged not in map(type, ref.events) or ref.encounter.fighting or ref.party.ending:
        return
    if any(type(event) is LightChanged and event.how == "spent" for event in ref.events):
        strike_if_dark(ref)


def would_strike(ref: Referee) -> bool:
    """Whether the party is in the dark only for want of lighting what it has."""
    at_leisure = not (ref.encounter.bands or ref.party.ending or ref.party.captors)
    return at_leisure and not can_see(ref) and wants_light(ref) and spare(ref) is not None


def in_store(ref: Referee) -> int:
    """Seconds of light that the party carries, counting oil only if there is a lamp to burn it in."""
    carried = ref.carried()
    lights = [item for item in carried if item.spec.burns]
    fillings = {item.spec.fuel: item.spec.burns for item in lights if item.spec.fuel}
    burning = sum(seconds_left(ref, item) * item.state.count for item in lights)
    return burning + sum(fillings.get(item.spec.gear, 0) * item.state.count for item in carried)
