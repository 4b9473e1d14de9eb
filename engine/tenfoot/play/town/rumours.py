"""What is said in a town: its own table, or the truth about the adventure."""

from collections.abc import Iterator

from tenfoot.model.adventure import Room, Row
from tenfoot.model.events import Said
from tenfoot.model.events.town import Rumoured
from tenfoot.model.nouns import noun
from tenfoot.model.state import Character
from tenfoot.play import bases, effects, scene
from tenfoot.rules.referee import Referee


def unheard(ref: Referee) -> dict[str, Row | Rumoured]:
    """Each by the fact that marks it as heard."""
    table = bases.town_here(ref).rumours
    told: dict[str, Row | Rumoured] = {}
    if table in ref.atlas.tables:
        told |= {f"{table}/{row.low}": row for row in ref.atlas.tables[table].rows}
    else:
        # A secret door is told of from the side that is met first.
        told |= dict(reversed(list(_truths(ref))))
    return {fact: each for key, each in sorted(told.items()) if not ref.marked(fact := f"{key}/rumoured")}


def _truths(ref: Referee) -> Iterator[tuple[str, Rumoured]]:
    rooms = ref.adventure.rooms
    for room in sorted(rooms.values(), key=lambda room: not ref.room_state(room.id).seen):
        if not ref.room_state(room.id).seen and not room.town:
            yield from _of_contents(ref, room)
        for way in room.exits:
            door = ref.find(way.through)
            if door and door.is_("hidden") and not door.is_("scripted"):
                yield door.id, Rumoured("door", room=scene.place(room), direction=way.direction)
    for thing in ref.adventure.things.values():
        if thing.kind != "trap" and not thing.worth:
            continue
        item = ref.item(thing.id)
        if (place := rooms.get(ref.places_of(item)[-1])) is None:
            continue
        if thing.kind == "trap" and item.is_("hidden"):
            yield item.id, Rumoured("trap", room=scene.place(place), thing=item.noun)
        elif thing.worth and (item.is_("hidden") or not ref.room_state(place.id).seen):
            yield item.id, Rumoured("prize", room=scene.place(place), thing=item.noun)


def _of_contents(ref: Referee, room: Room) -> Iterator[tuple[str, Rumoured]]:
    if room.treasure:
        yield room.id, Rumoured("hoard", room=scene.place(room))
    # An amount that has something taken off may come to none.
    for placing in room.here:
        if placing.monster and "-" not in placing.amount:
            kind = ref.kind(placing.what)
            some = noun(kind.name, "", 1 if placing.amount == "1" else 0, kind.tags)
            yield placing.id, Rumoured("lair", room=scene.place(room), thing=some)


def tell(ref: Referee, rumours: dict[str, Row | Rumoured], listener: Character) -> None:
    fact = ref.keyed(f"{ref.room.id}/rumour/{len(rumours)}").pick(list(rumours), "rumour")
    ref.mark(fact)
    rumour = rumours[fact]
    if isinstance(rumour, Rumoured):
        ref.emit(rumour)
        return
    start = len(ref.events)
    effects.run(ref, rumour.effects, effects.Cue(listener))
    # The author's words are told as a rumour, so that they reach the journal.
    told = ref.events[start:]
    del ref.events[start:]
    for event in told:
        if isinstance(event, Said):
            ref.emit(Rumoured("told", event.text))
        else:
            ref.events.append(event)
