"""Finding the hooks that an action or a happening sets off, traps among them."""

from collections.abc import Iterator
from typing import NamedTuple

from tenfoot.model.adventure import Room
from tenfoot.model.command import MONEY
from tenfoot.model.events import Avoided, Defeated, Entered, Said, Sprung
from tenfoot.model.script import OVERHEARD, Cause, Hook
from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.play import effects, monsters, truth
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold, words_in

#: Actions that are done *to* their second noun, so that its plain hook answers them.
_RECEIVED = frozenset({"give", "show", "put", "throw", "tie", "use"})
#: Actions that are always done to something, so that a room's plain hook answers them whatever it is.
_AIMED = frozenset(
    {"attack", "cast", "close", "defeat", "drink", "drop", "eat", "go", "open", "put",
     "read", "shoot", "take", "throw"}
)  # fmt: skip


class Subject(NamedTuple):
    """Something that an action involves: the names an author may know it by, and its hooks."""

    id: str
    references: tuple[str, ...]
    hooks: tuple[Hook, ...]


class Deed(NamedTuple):
    action: str
    actor: Character
    direct: Subject | None = None
    indirect: Subject | None = None
    text: str = ""
    #: The room whose hooks apply, if it is not the one that the party is in.
    room: str = ""


def subject(ref: Referee, identity: str) -> Subject | None:
    if item := ref.find(identity):
        return Subject(item.id, truth.references(item), item.spec.hooks)
    if monster := ref.state.monsters.get(identity):
        return Subject(identity, (monster.kind,), ref.kind(monster.kind).hooks if monster.alive else ())
    if identity == MONEY:
        return Subject(identity, (truth.COINS, ref.rules.treasure.money.standard), ())
    return Subject(identity, (), ()) if identity else None


def _says(cause: Cause, deed: Deed) -> bool:
    return not cause.words or f" {cause.words} " in f" {' '.join(words_in(fold(deed.text)))} "


def _names(cause: Cause, other: Subject | None) -> bool:
    return other is not None and cause.other in other.references


def _watchers(ref: Referee, place: str, hooks: tuple[Hook, ...]) -> Iterator[tuple[Hook, Item | None]]:
    """A place's own hooks, after those of the traps set in it."""
    for inner in ref.atlas.contents.get(place, ()):
        if ref.atlas.things[inner].kind == "trap":
            trap = ref.item(inner)
            yield from ((hook, trap) for hook in trap.spec.hooks)
    yield from ((hook, None) for hook in hooks)


def _matching(ref: Referee, deed: Deed) -> Iterator[tuple[Hook, Item | None]]:
    direct, indirect = deed.direct, deed.indirect

    def causes(hook: Hook) -> list[Cause]:
        return [cause for cause in hook.causes if cause.action == deed.action and _says(cause, deed)]

    if direct:
        for hook, trap in _watchers(ref, direct.id, direct.hooks):
            if any(not cause.other or _names(cause, indirect) for cause in causes(hook)):
                yield hook, trap
    if indirect:
        for hook, trap in _watchers(ref, indirect.id, indirect.hooks):
            if any(
                _names(cause, direct) if cause.other else deed.action in _RECEIVED for cause in causes(hook)
            ):
                yield hook, trap
    room = ref.atlas.rooms[deed.room or ref.party.room]
    for hook, trap in _watchers(ref, room.id, room.hooks):
        plain = direct is None or deed.action in _AIMED
        if any(_names(cause, direct) if cause.other else plain for cause in causes(hook)):
            yield hook, trap
    if direct is None and deed.action in OVERHEARD:
        yield from ((hook, None) for hook in _bystanders(ref, room) if causes(hook))


def _bystanders(ref: Referee, room: Room) -> Iterator[Hook]:
    """Whatever is in a room hears what is said there, and sees who comes and goes."""
    doors = [ref.item(door) for door in dict.fromkeys(way.through for way in room.exits) if door]
    carried = ref.carried() if ref.atlas.has_listeners else ()
    for item in (*ref.in_view(room.id), *doors, *carried):
        if item.spec.kind != "trap":
            yield from item.spec.hooks
    bands = (ref.state.bands[band] for band in ref.room_state(room.id).bands)
    for kind in dict.fromkeys(band.kind for band in bands if monsters.standing(ref, band)):
        yield from ref.kind(kind).hooks


def fire(ref: Referee, when: str, deed: Deed) -> bool:
    """Runs the hooks for a deed, and returns whether any of them ran."""
    fired = False
    for hook, trap in list(_matching(ref, deed)):
        if hook.when != when or ref.party.ending or (hook.once and ref.marked(hook.id)):
            continue
        if trap and not _armed(ref, trap):
            continue
        if (
            hook.chance
            and not ref.dice.chance(hook.chance.odds, hook.chance.sides, "chance", secret=True).passed
        ):
            continue
        if hook.once:
            ref.mark(hook.id)
        if trap:
            trap.set("spent")
            trap.set("hidden", False)
            ref.emit(Sprung(trap.noun))
        effects.run(ref, hook.effects, effects.Cue(deed.actor))
        fired = True
    return fired


def awaited(ref: Referee, deed: Deed) -> bool:
    """Whether an `on` hook is waiting for this deed."""
    hooks = (hook for hook, _ in _matching(ref, deed))
    return any(hook.when == "on" and not (hook.once and ref.marked(hook.id)) for hook in hooks)


def _armed(ref: Referee, trap: Item) -> bool:
    if trap.is_("spent") or trap.place != trap.spec.place or ref.timer("halt", trap.id):
        return False
    # A trap in the floor can be walked round once it is known. One in a lock cannot.
    if not trap.is_("hidden") and trap.place in ref.atlas.rooms:
        ref.emit(Avoided(trap.noun))
        return False
    return True


def answers(thing: Item, action: str) -> bool:
    """Whether a thing has an `on` hook for an action."""
    return any(
        cause.action == action for hook in thing.spec.hooks if hook.when == "on" for cause in hook.causes
    )


def happen(ref: Referee, happening: str, thing: Item, actor: Character) -> bool:
    """Tells a thing's hooks of an effect that has befallen it. Returns whether any ran."""
    deed = Deed(happening, actor, subject(ref, thing.id))
    try:
        fire(ref, "before", deed)
    except effects.Vetoed as veto:
        ref.emit(Said(veto.text))
        return True
    return fire(ref, "on", deed)


def on_entering(ref: Referee, event: Entered) -> None:
    if event.room == ref.party.room and ref.able():
        fire(ref, "on", Deed("enter", ref.able()[0]))


def on_defeat(ref: Referee, event: Defeated) -> None:
    person = ref.find(event.kind)
    beaten = Subject("", (event.kind,), person.spec.hooks if person else ref.kind(event.kind).hooks)
    if ref.living():
        fire(ref, "on", Deed("defeat", ref.living()[0], beaten, room=event.lair))
