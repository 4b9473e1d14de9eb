"""Finding the hooks that an action or a happening sets off, traps among them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tenfoot.model.adventure import Room
from tenfoot.model.command import MONEY
from tenfoot.model.events import Entered, Said
from tenfoot.model.events.clashing import Defeated, Fell, Met, RoundBegan, Struck
from tenfoot.model.events.fighting import Broke
from tenfoot.model.events.plot import Exhausted
from tenfoot.model.nouns import Noun
from tenfoot.model.script import OVERHEARD, Cause, Hook, Say, walk
from tenfoot.model.state import Band, Character, Monster
from tenfoot.model.world import Item
from tenfoot.play import effects, monsters, provisions, traps, truth
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import holds_words

#: Actions that are done *to* their second noun, so that its plain hook answers them.
RECEIVED = frozenset({"give", "show", "put", "throw", "tie", "use"})
#: Actions that are always done to something, so that a room's plain hook answers them whatever it is.
AIMED = frozenset(
    {"attack", "cast", "close", "defeat", "drink", "drop", "eat", "go", "open", "put",
     "read", "shoot", "take", "throw"}
)  # fmt: skip

_IN_A_FIGHT = ("say", "hit", "each round", "rout", "death")
_TO_A_BODY = ("light", "pour", "cut", "dig")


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
    #: For going through a door or way: its traps spring in the doorway, and its own hooks run just beyond.
    crossing: Literal["", "trap", "door"] = ""


def subject(ref: Referee, identity: str) -> Subject | None:
    if item := ref.find(identity):
        return Subject(item.id, truth.references(item), item.spec.hooks)
    if monster := ref.state.monsters.get(identity):
        return Subject(identity, (monster.kind,), _heeded_by(ref, monster))
    if identity == MONEY:
        return Subject(identity, (truth.COINS, ref.rules.treasure.money.standard), ())
    return Subject(identity, (), ()) if identity else None


def _heeded_by(ref: Referee, monster: Monster) -> tuple[Hook, ...]:
    hooks = ref.kind(monster.kind).hooks
    return tuple(
        hook for hook in hooks if monster.alive or any(cause.action in _TO_A_BODY for cause in hook.causes)
    )


def _says(cause: Cause, deed: Deed) -> bool:
    return not cause.words or holds_words(deed.text, cause.words)


def _names(cause: Cause, other: Subject | None) -> bool:
    return other is not None and cause.other in other.references


def _watchers(ref: Referee, place: str, hooks: tuple[Hook, ...]) -> Iterator[tuple[Hook, Item | None]]:
    """A place's own hooks, after those of the traps set in it, each with the thing that it belongs to."""
    for inner in ref.atlas.contents.get(place, ()):
        if ref.atlas.things[inner].kind == "trap":
            trap = ref.item(inner)
            yield from ((hook, trap) for hook in trap.spec.hooks)
    yield from ((hook, ref.find(place)) for hook in hooks)


def _matching(ref: Referee, deed: Deed) -> Iterator[tuple[Hook, Item | None]]:
    direct, indirect = deed.direct, deed.indirect

    def causes(hook: Hook) -> list[Cause]:
        return [cause for cause in hook.causes if cause.action == deed.action and _says(cause, deed)]

    if direct:
        for hook, thing in _watchers(ref, direct.id, direct.hooks):
            if any(not cause.other or _names(cause, indirect) for cause in causes(hook)):
                yield hook, thing
    if indirect:
        for hook, thing in _watchers(ref, indirect.id, indirect.hooks):
            if any(
                _names(cause, direct) if cause.other else deed.action in (*RECEIVED, "cast")
                for cause in causes(hook)
            ):
                yield hook, thing
    room = ref.atlas.rooms[deed.room or ref.party.room]
    for hook, thing in _watchers(ref, room.id, room.hooks):
        plain = direct is None or deed.action in AIMED
        if any(_names(cause, direct) if cause.other else plain for cause in causes(hook)):
            yield hook, thing
    if direct is None and deed.action in OVERHEARD:
        for hook, thing in _bystanders(ref, room):
            # One who walks with the party does not see it come and go.
            along = thing and thing.spec.kind == "person" and ref.bearer(thing)
            if causes(hook) and not (along and deed.action in ("enter", "leave")):
                yield hook, thing


def _bystanders(ref: Referee, room: Room) -> Iterator[tuple[Hook, Item | None]]:
    """Whatever is in a room hears what is said there, and sees who comes and goes."""
    doors = [ref.item(door) for door in dict.fromkeys(way.through for way in room.exits) if door]
    carried = ref.carried() if ref.atlas.has_listeners else ()
    for item in (*ref.in_view(room.id), *doors, *carried):
        if item.spec.kind != "trap" and (not item.spec.hooks or _is_watching(ref, item)):
            yield from ((hook, item) for hook in item.spec.hooks)
    bands = (ref.state.bands[band] for band in ref.room_state(room.id).bands)
    for kind in dict.fromkeys(band.kind for band in bands if monsters.standing(ref, band)):
        yield from ((hook, None) for hook in _of_a_kind(ref, kind))


def _is_watching(ref: Referee, item: Item) -> bool:
    """What has been halted notices nothing, and a camera passes over the unseen and the accredited."""
    if item.tagged("camera"):
        conditions = [set(member.conditions) for member in ref.able()]
        if all("invisible" in each for each in conditions) or any(
            "accredited" in each for each in conditions
        ):
            return False
    return not ref.timer("halt", item.id)


def _of_a_kind(ref: Referee, kind: str) -> tuple[Hook, ...]:
    """A person who has come to blows keeps the hooks for what happens in a fight."""
    person = ref.find(kind)
    if person is None:
        return ref.kind(kind).hooks
    return tuple(
        hook for hook in person.spec.hooks if any(cause.action in _IN_A_FIGHT for cause in hook.causes)
    )


def _memory(hook: Hook, thing: Item | None, actor: Character) -> str:
    """The fact that a `once` hook has fired. Each thing of a kind has its own."""
    return (f"{hook.id}@{thing.id}" if thing and thing.spec.like else hook.id) + f"/{actor.id}" * hook.apiece


def _used_up(ref: Referee, hook: Hook, thing: Item | None, actor: Character) -> bool:
    return hook.once and ref.marked(_memory(hook, thing, actor))


def _stage(deed: Deed, when: str, thing: Item | None) -> str:
    if not (thing and deed.action == "go" and when == "on"):
        return ""
    if thing.spec.kind == "trap":
        return "trap" if deed.direct and thing.place == deed.direct.id else ""
    return "door" if thing.spec.kind in ("door", "way") else ""


def fire(ref: Referee, when: str, deed: Deed) -> bool:
    """Runs the hooks for a deed, and returns whether any of them ran."""
    if deed.action not in ref.atlas.heeded:
        return False
    fired = False
    for hook, thing in list(_matching(ref, deed)):
        if hook.when != when or ref.party.ending or _used_up(ref, hook, thing, deed.actor):
            continue
        trap = thing if thing and thing.spec.kind == "trap" else None
        if _stage(deed, when, thing) != deed.crossing or (trap and not traps.threatens(ref, trap)):
            continue
        others = (each.id for each in (deed.indirect, deed.direct) if each and ref.creature(each.id))
        fired |= _run(ref, hook, thing, effects.Cue(deed.actor, next(others, "")))
    return fired


def _run(ref: Referee, hook: Hook, thing: Item | None, cue: "effects.Cue") -> bool:
    chance = hook.chance
    if chance and not ref.dice.chance(chance.odds, chance.sides, "chance", secret=True).passed:
        return False
    if hook.once:
        ref.mark(_memory(hook, thing, cue.actor))
    if thing and thing.spec.kind == "trap":
        traps.spring(ref, thing, cue.victims)
    charged = (
        thing
        and thing.spec.charges
        and hook.when == "on"
        and any(cause.action == "use" for cause in hook.causes)
    )
    name, left = thing and thing.noun, 0
    if thing and charged:
        left = thing.spec.charges - ref.count(f"{thing.id}/charges")
        if left < 1:
            ref.emit(Exhausted(thing.noun, "none"))
            return True
        ref.set_count(f"{thing.id}/charges", thing.spec.charges - left + 1)
    outer, ref.subject = ref.subject, thing.id if thing else ""
    try:
        left_in = provisions.virtues(ref, thing, hook.effects) if thing else hook.effects
        effects.run(ref, left_in, replace(cue, culprit=_culprit(ref, hook, thing, cue)))
    finally:
        ref.subject = outer
    if name and left == 1:
        ref.emit(Exhausted(name, "last"))
    return True


def _culprit(ref: Referee, hook: Hook, thing: Item | None, cue: "effects.Cue") -> Noun | None:
    if any(isinstance(effect, Say) for effect in walk(hook.effects)):
        return None
    monster = ref.state.monsters.get(cue.monster)
    return ref.name(monster) if monster else thing.noun if thing else None


def awaited(ref: Referee, deed: Deed) -> bool:
    """Whether an `on` hook is waiting for this deed."""
    return deed.action in ref.atlas.heeded and any(
        hook.when == "on" and not _used_up(ref, hook, thing, deed.actor)
        for hook, thing in _matching(ref, deed)
    )


def snare(ref: Referee, band: Band) -> None:
    """Monsters that rush into the party's room set off its traps, whether or not the party knows of them."""
    for hook, trap in list(_watchers(ref, ref.party.room, ())):
        victims = tuple(monsters.standing(ref, band))
        trodden = hook.when == "on" and any(cause.action == "enter" for cause in hook.causes)
        if (
            trap
            and trodden
            and victims
            and ref.living()
            and traps.is_armed(ref, trap)
            and not _used_up(ref, hook, trap, ref.living()[0])
        ):
            _run(ref, hook, trap, effects.Cue(ref.living()[0], victims=victims, snared=True))


def on_blow(ref: Referee, event: Struck) -> None:
    """The `on hit` hooks of a weapon, or of a monster."""
    if not event.damage:
        return
    striker, struck = ref.state.monsters.get(event.who.id), ref.state.characters.get(event.target.id)
    if striker and struck:
        ref.edit(striker).prey = struck.id
        _befall(ref, "hit", striker, struck)
    if "hit" not in ref.atlas.heeded:
        return
    weapon, wielder = (
        ref.find(event.weapon.id) if event.weapon else None,
        ref.state.characters.get(event.who.id),
    )
    if weapon and wielder and answers(weapon, "hit"):
        fire(
            ref,
            "on",
            Deed(
                "hit",
                wielder,
                subject(ref, weapon.id),
                Subject(event.target.id, (ref.state.monsters[event.target.id].kind,), ()),
            ),
        )


def _befall(ref: Referee, happening: str, monster: Monster, member: Character | None) -> None:
    """Runs a monster's own hooks. The `target` is the member concerned."""
    for hook in _of_a_kind(ref, monster.kind) if happening in ref.atlas.heeded and ref.living() else ():
        actor = member or ref.living()[0]
        if hook.when == "on" and Cause(happening) in hook.causes and not _used_up(ref, hook, None, actor):
            _run(
                ref,
                hook,
                None,
                effects.Cue(actor, member.id if member else effects.NOBODY, monster=monster.id),
            )


@only_with("atlas.heeded")
def on_round(ref: Referee, event: RoundBegan) -> None:
    if "each round" not in ref.atlas.heeded:
        return
    for monster in [one for one in monsters.threats(ref) if "muted" not in one.conditions]:
        prey = ref.state.characters.get(monster.prey)
        _befall(ref, "each round", monster, prey if prey and prey.alive else None)


@only_with("atlas.heeded")
def on_fall(ref: Referee, event: Fell) -> None:
    if event.how == "dead" and (monster := ref.state.monsters.get(event.who.id)):
        _befall(ref, "death", monster, None)


@only_with("atlas.heeded")
def on_meeting(ref: Referee, event: Met) -> None:
    if "meet" in ref.atlas.heeded and ref.can_act():
        fire(ref, "on", Deed("meet", ref.able()[0]))


def is_spent_for(ref: Referee, deed: Deed) -> bool:
    """Whether this member has had their turn at a `once each` hook."""
    return any(hook.apiece and _used_up(ref, hook, thing, deed.actor) for hook, thing in _matching(ref, deed))


def on_rout(ref: Referee, event: Broke) -> None:
    _befall(ref, "rout", ref.state.monsters[event.who], None)


def answers(thing: Item, action: str) -> bool:
    """Whether a thing has an `on` hook for an action."""
    return any(
        cause.action == action for hook in thing.spec.hooks if hook.when == "on" for cause in hook.causes
    )


def happen(ref: Referee, happening: str, thing: Item, actor: Character) -> bool:
    """Tells a thing's hooks of an effect that has befallen it. Returns whether any ran."""
    deed = Deed(happening, actor, subject(ref, thing.id))
    return forbids(ref, deed) or fire(ref, "on", deed)


def forbids(ref: Referee, deed: Deed) -> bool:
    """Runs the `before` hooks for what is no action of the player's, and returns whether one refused."""
    try:
        fire(ref, "before", deed)
    except effects.Vetoed as veto:
        ref.emit(Said(veto.text))
        return True
    return False


@only_with("atlas.heeded")
def on_entering(ref: Referee, event: Entered) -> None:
    if "enter" in ref.atlas.heeded and event.room == ref.party.room and ref.can_act():
        fire(ref, "on", Deed("enter", ref.able()[0]))


@only_with("atlas.heeded")
def on_defeat(ref: Referee, event: Defeated) -> None:
    if "defeat" not in ref.atlas.heeded:
        return
    person = ref.find(event.kind)
    beaten = Subject("", (event.kind,), person.spec.hooks if person else ref.kind(event.kind).hooks)
    if ref.living():
        fire(ref, "on", Deed("defeat", ref.living()[0], beaten, room=event.lair))
