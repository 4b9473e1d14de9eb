"""The sounds and smells that an author gives to rooms, things and monsters."""

from collections.abc import Iterator, Sequence

from tenfoot.model.adventure import Exit, MonsterKind, Room, Thing
from tenfoot.model.events import Said
from tenfoot.model.events.plot import Sensed
from tenfoot.play import monsters, passages, ways
from tenfoot.rules.referee import Referee


def _sources(ref: Referee, identity: str) -> Iterator[Room | Thing | MonsterKind]:
    room, state = ref.atlas.rooms[identity], ref.room_state(identity)
    yield room
    yield from (item.spec for item in ref.contents(identity) if not item.is_("spent"))
    kinds = [
        each.what
        for each in room.here
        if each.monster and each.manner != "lurking" and each.id not in state.stocked
    ]
    bands = (ref.state.bands[band] for band in state.bands)
    kinds += [
        band.kind
        for band in bands
        if not band.beaten and "lurking" not in band.flags and monsters.remaining(ref, band)
    ]
    yield from (ref.kind(kind) for kind in kinds)


def of_room(ref: Referee, room: str, sense: str) -> list[str]:
    return list(
        dict.fromkeys(filter(None, (passages.note(ref, each, sense) for each in _sources(ref, room))))
    )


def drifting(ref: Referee) -> tuple[tuple[str, str], ...]:
    """What comes unasked along open ways, from places that the party has yet to see."""
    found: list[tuple[str, str]] = []
    states = ref.state.rooms
    for way in ways.apparent(ref):
        if ((state := states.get(way.to)) and state.seen) or (room := ref.atlas.rooms[way.to]).hex:
            continue
        occupied = room.here or (state and state.bands) or ref.may_hold(room.id)
        if (occupied or room.notes or room.varying) and not ways.obstacle(ways.gate(ref, way)):
            for sense in ("sound", "smell"):
                found += [(way.direction, text) for text in of_room(ref, way.to, sense)]
    return tuple(found)


def attend(ref: Referee, sense: str, named: str) -> bool:
    """Tells what there is to notice of the thing or exit named, or all round, and whether there was any."""
    told, way = len(ref.events), ways.named(ref, named)
    item, monster = ref.find(named), ref.state.monsters.get(named)
    source = item.spec if item else ref.kind(monster.kind) if monster else None
    own = passages.note(ref, source, sense) if source else ""
    for text in [own] if own else [] if named else of_room(ref, ref.party.room, sense):
        ref.emit(Said(text))
    beyond: Sequence[Exit] = [way] if way else [] if named else ways.apparent(ref)
    for each in beyond:
        for text in of_room(ref, each.to, sense) if not ref.atlas.rooms[each.to].hex else ():
            ref.emit(Sensed(each.direction, text))
    return ref.told_since(told)
