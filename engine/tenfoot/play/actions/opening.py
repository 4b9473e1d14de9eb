"""Opening, shutting, locking, forcing and picking."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Tinkered, Worked
from tenfoot.model.world import Item
from tenfoot.play import doors, hooks
from tenfoot.play.act import Act, Action, no_time
from tenfoot.rules.referee import TURN


def _shut_thing(act: Act, otherwise: str) -> Item:
    item = act.thing(otherwise)
    if not item.opens:
        raise NoEffect(otherwise, thing=item.noun, verb=act.command.verb)
    if item.is_("open"):
        raise Refusal("already-open", thing=item.noun)
    doors.settle(act.ref, item)
    return item


def _tool(act: Act) -> Item | None:
    """What the player said to use, in hand. This comes first, so that a refusal tells nothing of the lock."""
    return act.holding(act.thing("not-held", act.command.indirect)) if act.command.indirect else None


def open_(act: Act) -> None:
    ref = act.ref
    item = _shut_thing(act, "does-not-open")
    tool = _tool(act)
    doors.unspike(ref, item, act.actor)
    if tool and tool.spec.gear in ("crowbar", "lockpicks"):
        act.first("force" if tool.spec.gear == "crowbar" else "pick", item.id)
        if item.is_("open"):
            act.worked = False
            return
    if not doors.lift_bar(ref, item, act.actor):
        act.worked = False
        return
    if item.is_("locked"):
        key = tool or doors.key_for(ref, item) or _key_in_sight(act, item)
        if key is None:
            doors.find_locked(ref, item, act.actor)
            act.worked = False
            return
        item.set("tried")
        act.first("unlock", item.id, key.id)
    doors.mind_traps(ref, item)
    if item.is_("stuck"):
        act.worked, seconds = doors.push(ref, item, act.actor, bool(act.command.actor))
        act.spend(seconds)
    else:
        ref.emit(Worked(act.who, item.noun, "opened"))
        item.set("open")
    act.closing = doors.inside(ref, item)


def _key_in_sight(act: Act, lock: Item) -> Item | None:
    lying = (item for item in act.ref.in_view(act.ref.party.room) if item.spec.kind == "thing")
    return next((item for item in lying if lock.spec.key and item.answers_to(lock.spec.key)), None)


def close(act: Act) -> None:
    item = act.thing("does-not-close")
    if not item.opens:
        raise NoEffect("does-not-close", thing=item.noun)
    if not item.is_("open"):
        raise Refusal("already-shut", thing=item.noun)
    if item.is_("broken"):
        raise Refusal("broken", thing=item.noun)
    doors.unspike(act.ref, item, act.actor)
    item.set("open", False)
    act.ref.emit(Worked(act.who, item.noun, "closed"))
    act.root.on_the_run = item.spec.kind == "door"


def _proves_unlocked(act: Act, item: Item) -> bool:
    if item.is_("locked"):
        return False
    if item.is_("tried"):
        raise Refusal("not-locked", thing=item.noun)
    item.set("tried")
    act.ref.emit(Worked(act.who, item.noun, "found-unlocked"))
    act.worked = False
    return True


def unlock(act: Act) -> None:
    ref, item = act.ref, _shut_thing(act, "no-lock")
    key = _tool(act) or doors.key_for(ref, item) or _key_in_sight(act, item)
    if key and key.spec.gear == "lockpicks":
        act.instead("pick", item.id)
    elif _proves_unlocked(act, item):
        return
    elif key is None:
        doors.find_locked(ref, item, act.actor)
        act.worked = False
    else:
        item.set("tried")
        _turn(act, item, act.holding(key), locked=False)


def _turn(act: Act, item: Item, key: Item, locked: bool) -> None:
    item.set("tried")
    act.worked = bool(item.spec.key) and key.answers_to(item.spec.key)
    if act.worked:
        item.set("locked", locked)
        act.ref.emit(Worked(act.who, item.noun, "locked" if locked else "unlocked", key.noun))
    else:
        act.ref.emit(Worked(act.who, item.noun, "wrong-key", key.noun))


def lock(act: Act) -> None:
    ref, item = act.ref, act.thing("no-lock")
    if not item.opens:
        raise NoEffect("no-lock", thing=item.noun)
    if item.is_("locked") and item.is_("tried"):
        raise Refusal("already-locked", thing=item.noun)
    key = _tool(act) or doors.key_for(ref, item)
    if key is None:
        raise Refusal("no-key", thing=item.noun)
    if item.is_("open"):
        act.first("close", item.id)
    _turn(act, item, act.holding(key), locked=True)


def force(act: Act) -> None:
    ref, item = act.ref, _shut_thing(act, "cannot-force")
    if not (item.is_("locked") or (item.is_("barred") and item.spec.bar != ref.party.room)):
        act.instead("open", item.id)
        return
    hooks.fire(ref, "before", act.deed()._replace(action="open"))
    doors.mind_traps(ref, item)
    act.worked, seconds = doors.push(ref, item, act.actor, bool(act.command.actor), bash=True)
    act.spend(seconds)
    if act.worked:
        # However it was done, it has been opened, and a trap in it springs.
        hooks.fire(ref, "on", act.deed()._replace(action="open"))
        act.closing = doors.inside(ref, item)


def pick(act: Act) -> None:
    ref, rules = act.ref, act.ref.rules.exploration
    if not act.thing("no-lock").opens:
        act.instead("take", act.command.direct)
        return
    if ref.encounter.bands:
        raise no_time(ref)
    act.prefer(lambda member: rules.lock_skill(ref, member))
    if not rules.lock_skill(ref, act.actor):
        raise Refusal("no-picks")
    item = _shut_thing(act, "no-lock")
    if _proves_unlocked(act, item):
        return
    item.set("tried")
    act.spend(TURN)
    check = None if item.is_("unpickable") else rules.pick_lock(ref, act.actor)
    act.worked = bool(check and check.passed)
    ref.emit(
        Tinkered(
            act.who,
            item.noun,
            "picked" if act.worked else "not-picked" if check else "unpickable",
            check=check,
        )
    )
    item.set("locked", not act.worked)


ACTIONS = {
    "open": Action(open_),
    "close": Action(close),
    "unlock": Action(unlock),
    "lock": Action(lock),
    "force": Action(force),
    "pick": Action(pick, needs_light=True),
}
