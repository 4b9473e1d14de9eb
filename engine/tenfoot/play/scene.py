"""A room as it looks now."""

from itertools import groupby

from msgspec.structs import replace

from tenfoot.model.adventure import Room
from tenfoot.model.keeping import until_packs_change
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Monster
from tenfoot.model.view import Company, ExitView, Heap, Road, Scene
from tenfoot.model.world import Item
from tenfoot.play import light, monsters, passages, senses, ways
from tenfoot.rules.referee import Referee

DARKNESS = "Darkness"
_WHEREABOUTS = ("above", "behind", "below", "beneath", "inside", "outside", "under", "in", "on", "at", "by")


def room_name(ref: Referee, room: str) -> str:
    state = ref.state.rooms.get(room)
    return ref.atlas.rooms[room].name if state and state.seen else DARKNESS


def place(room: Room) -> str:
    """Its name in a sentence: `the Yard`, but `Thorn Hill` for a hex or a town, and `Hamo's Cell`."""
    first = room.name.split()[0].lower()
    bare = room.town or room.hex or first in ("the", "a", "an", "room") or first.endswith(("'s", "\u2019s"))
    return room.name if bare or first in _WHEREABOUTS else f"the {room.name}"


def exits(ref: Referee, room: str = "") -> tuple[ExitView, ...]:
    known, states = ref.room_state(room).known, ref.state.rooms
    views = []
    for way in ways.apparent(ref, room):
        to = leads = ""
        if way.id in known:
            to = way.to
            leads = ref.atlas.rooms[to].name if to in states and states[to].seen else DARKNESS
        if way.through:
            door = ref.item(way.through)
            state = ways.obstacle(door)
            views.append(ExitView(door.id, way.direction, door.spec.name, state, leads, to, door.opens))
        else:
            views.append(ExitView(way.id, way.direction, "", "", leads, to, False))
    return tuple(views)


def road(ref: Referee) -> Road:
    """Whether the road between town and adventure starts here, since it is no exit."""
    if ref.room.town:
        return "out" if ref.adventure.ways_out or not ways.apparent(ref) else ""
    return "home" if ref.party.room in ref.adventure.ways_out else ""


def company(ref: Referee, present: list[Monster]) -> tuple[Company, ...]:
    def state(monster: Monster) -> str:
        found = monsters.state_of(ref, monster)
        return "chasing" if found == "attacking" and ref.encounter.chase else found

    return tuple(
        Company(who, key)
        for key, alike in groupby(sorted(present, key=state), key=state)
        for who in monsters.counted(ref, list(alike))
    )


def loose(ref: Referee, place: str) -> tuple[Noun, ...]:
    """The portable things to be seen directly in a place, with like ones counted together."""
    counts: dict[tuple[str, str], tuple[Item, int]] = {}
    for item in ref.contents(place):
        if item.spec.kind == "thing" and not item.is_("hidden"):
            key = (item.spec.name, "" if item.state.made else item.id)
            first, count = counts.get(key, (item, 0))
            counts[key] = first, count + item.state.count
    return tuple(noun(item.spec.name, item.id, count, item.spec.tags) for item, count in counts.values())


@until_packs_change
def _companions(ref: Referee) -> tuple[Noun, ...]:
    return tuple([item.noun for item in ref.carried() if item.spec.kind == "person"])


def _settled(ref: Referee) -> list[Monster]:
    """Monsters that the party is about to meet are announced by the encounter instead."""
    return [
        monster
        for monster in monsters.present(ref)
        if not monster.able
        or monster.band in ref.encounter.bands
        or ref.state.bands[monster.band].attitude in monsters.PEACEFUL
    ]


def _traps(ref: Referee) -> list[Item]:
    return [
        item
        for item in (*ref.contents(ref.room.id), *ways.traps_in_exits(ref))
        if item.spec.kind == "trap" and not item.is_("spent") and item.spec.side in ("", ref.room.id)
    ]


def survey(ref: Referee) -> Scene:
    room = ref.room
    if not light.can_see(ref):
        return Scene(name=DARKNESS, lit=False, senses=senses.drifting(ref), exits=exits(ref), road=road(ref))
    scene = Scene(
        name=room.name,
        lit=True,
        description=passages.describe(ref, room.passages, room.id, ref.room_state().visits)
        if room.passages
        else room.description,
        senses=senses.drifting(ref),
        people=_companions(ref),
        exits=exits(ref),
        road=road(ref),
    )
    if ref.bands_here() and (settled := _settled(ref)):
        scene = replace(scene, company=company(ref, settled))
    return _furnished(ref, scene) if ref.gates or ref.may_hold(room.id) else scene


def _furnished(ref: Referee, scene: Scene) -> Scene:
    if traps := _traps(ref):
        scene = replace(
            scene,
            clues=tuple(filter(None, (passages.note(ref, trap.spec, "clue") for trap in traps))),
            traps=tuple(trap.noun for trap in traps if not trap.is_("hidden")),
        )
    if seen := ref.in_view(ref.room.id):
        scene = replace(
            scene,
            people=(*(item.noun for item in seen if item.spec.kind == "person"), *scene.people),
            things=loose(ref, ref.room.id),
            heaps=tuple(
                Heap(item.noun, item.tagged("container"), things)
                for item in seen
                if item.shows_contents and (things := loose(ref, item.id))
            ),
        )
    return scene
