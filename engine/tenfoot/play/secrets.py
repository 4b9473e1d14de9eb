"""What someone who lives in a dungeon can tell of the rooms around them."""

from collections import deque
from collections.abc import Iterator

from tenfoot.model.adventure import Room
from tenfoot.model.events.meeting import Confessed
from tenfoot.model.nouns import Noun
from tenfoot.play import monsters, stocking
from tenfoot.rules.referee import Referee

#: How many moves away their knowledge ends.
FURTHEST = 3


def _around(ref: Referee) -> Iterator[tuple[Room, tuple[str, ...]]]:
    """Each room nearby, the nearest first, with the directions to it."""
    queue, reached = deque[tuple[Room, tuple[str, ...]]]([(ref.room, ())]), {ref.party.room}
    while queue:
        room, route = queue.popleft()
        yield room, route
        for way in room.exits if len(route) < FURTHEST else ():
            hidden = way.through and ref.item(way.through).is_("hidden")
            if not (hidden or way.to in reached or ref.atlas.rooms[way.to].hex):
                reached.add(way.to)
                queue.append((ref.atlas.rooms[way.to], (*route, way.direction)))


def betray(ref: Referee, teller: Noun) -> bool:
    """Gives away the nearest thing that the party does not know. Returns False if there is none."""
    return any(_betray_in(ref, teller, room, route) for room, route in _around(ref))


def _betray_in(ref: Referee, teller: Noun, room: Room, route: tuple[str, ...]) -> bool:
    for way in room.exits:
        door = ref.find(way.through)
        if door and door.is_("hidden") and not door.is_("scripted"):
            door.set("hidden", False)
            ref.emit(Confessed(teller, "door", route, (door.noun,), way.direction))
            return True
    for trap in ref.contents(room.id):
        if trap.spec.kind == "trap" and trap.is_("hidden"):
            trap.set("hidden", False)
            ref.emit(Confessed(teller, "trap", route, (trap.noun,)))
            return True
    state = ref.room_state(room.id)
    if state.seen or "told" in state.heeded:
        return False
    stocking.stock(ref, room.id)
    bands = [ref.state.bands[band] for band in ref.room_state(room.id).bands]
    foes = [one for band in bands for one in ref.monsters_of(band) if one.able or "dozing" in one.conditions]
    if not (foes or room.treasure):
        return False
    ref.edit(ref.room_state(room.id)).heeded += ("told",)
    for band in bands:
        monsters.flag(ref, band, "scouted")
    ref.emit(Confessed(teller, "foes" if foes else "treasure", route, monsters.counted(ref, foes)))
    return True
