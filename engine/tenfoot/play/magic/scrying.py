"""Knowing what is out of sight."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tenfoot.model.adventure import Exit, Room
from tenfoot.model.events import Said
from tenfoot.model.events.magic import Envisioned, Perceived
from tenfoot.model.events.meeting import Confessed
from tenfoot.model.nouns import Noun
from tenfoot.model.script import Topic
from tenfoot.model.state import Monster
from tenfoot.model.world import Item
from tenfoot.play import changes, monsters, restocking, scene, secrets, stocking, truth
from tenfoot.play.magic import meddling
from tenfoot.rules.encounters import FEARLESS, STEADY_MORALE
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee
from tenfoot.text.english import plural, series
from tenfoot.text.folding import fold, words_in

ANYWHERE = 10**6
#: The most steps of a route that are told.
_STEPS = 6
_SMALL_WORDS = frozenset({"the", "a", "an", "any", "some", "nearest", "of", "this", "my", "our"})


class Place(NamedTuple):
    room: Room
    route: tuple[str, ...]


def around(ref: Referee, moves: int, first: Exit | None = None) -> Iterator[Place]:
    """Each room within so many moves, the nearest first, through any door. With `first`, only that way."""
    queue, reached = deque([Place(ref.room, ())]), {ref.party.room}
    while queue:
        room, route = place = queue.popleft()
        if route or not first:
            yield place
        for way in ((first,) if first and not route else room.exits) if len(route) < moves else ():
            if way.to not in reached:
                reached.add(way.to)
                queue.append(Place(ref.atlas.rooms[way.to], (*route, way.direction)))


def creatures_in(ref: Referee, room: str) -> list[Monster]:
    if room != ref.party.room:
        restocking.catch_up(ref, room)
    stocking.stock(ref, room)
    bands = (ref.state.bands[band] for band in ref.room_state(room).bands)
    return [one for band in bands for one in monsters.remaining(ref, band)]


def things_in(ref: Referee, place: str) -> Iterator[Item]:
    """All that is in a room or a thing, however well hidden or shut away."""
    inside = list(ref.contents(place))
    if place in ref.atlas.rooms:
        holders = creatures_in(ref, place)
        inside = [*ref.contents(place), *(item for one in holders for item in ref.contents(one.id))]
        inside += [ref.item(way.through) for way in ref.atlas.rooms[place].exits if way.through]
    for item in inside:
        yield item
        yield from things_in(ref, item.id)


def tell(ref: Referee, how: str, place: Place, things: tuple[Noun, ...], who: Noun | None = None) -> None:
    route = place.route if len(place.route) <= _STEPS else (*place.route[:_STEPS], "on")
    ref.emit(Perceived(how, things, route, who))


def forewarn(ref: Referee, creatures: list[Monster]) -> tuple[Noun, ...]:
    """Those who have been seen coming cannot surprise the party."""
    for monster in creatures:
        monsters.flag(ref, ref.state.bands[monster.band], "scouted")
    return monsters.counted(ref, creatures)


def sense(
    ref: Referee,
    moves: int,
    creature: Callable[[Monster], bool] = lambda monster: False,
    thing: Callable[[Item], bool] = lambda item: False,
    first: Exit | None = None,
) -> bool:
    """Tells, room by room, of all within so many moves that passes a test. Returns whether anything did."""
    told, known = len(ref.events), set()
    for place in around(ref, moves, first):
        beings = [one for one in creatures_in(ref, place.room.id) if creature(one)]
        things = [item for item in things_in(ref, place.room.id) if item.id not in known and thing(item)]
        known |= {item.id for item in things}
        for trap in things:
            if trap.spec.kind == "trap":
                trap.set("hidden", False)
        if found := (*forewarn(ref, beings), *(item.noun for item in things)):
            tell(ref, "there", place, found)
    return ref.told_since(told)


def lay_bare(ref: Referee, casting: Casting) -> None:
    """Shows the secret doors, traps and hidden things of this room, unless only a script reveals them."""
    doors = (ref.item(way.through) for way in ref.room.exits if way.through)
    holders = (item.id for item in ref.in_view(ref.party.room) if item.shows_contents)
    things = [item for place in (ref.party.room, *holders) for item in ref.contents(place)]
    for item in (*doors, *things, *meddling.traps_in(ref, ref.party.room)):
        if not item.is_("scripted"):
            changes.reveal(ref, item, casting.caster)


def view(ref: Referee, room: str) -> None:
    """Shows a room as it is now."""
    creatures = creatures_in(ref, room)
    with ref.supposing():
        ref.stand_in(room)
        ref.alter_room(room, "lit", True)
        ref.edit(ref.encounter).fighting = False
        seen = scene.survey(ref)
    ref.emit(Envisioned(replace(seen, company=(), senses=(), road="", people=_people(ref, room))))
    if found := forewarn(ref, creatures):
        ref.emit(Perceived("present", found))


def _people(ref: Referee, room: str) -> tuple[Noun, ...]:
    return tuple(item.noun for item in ref.in_view(room) if item.spec.kind == "person")


def _gist(text: str) -> set[str]:
    return {plural(word.removesuffix("'s")) for word in words_in(fold(text)) if word not in _SMALL_WORDS}


def goes_by(words: str, *names: str) -> bool:
    """Whether the player's words are all or part of one of these names."""
    asked = _gist(words)
    return bool(asked) and any(asked <= _gist(name) for name in names)


def is_called(words: str, item: Item) -> bool:
    spec = item.spec
    kinds = ("treasure", "valuables") * bool(item.worth or item.tagged("coin"))
    kinds += (spec.kind,) * (spec.kind in ("trap", "door", "person"))
    return goes_by(words, spec.name, *spec.called, *spec.tags, *kinds)


def nearest(ref: Referee, wanted: Callable[[Item], bool], moves: int = ANYWHERE) -> tuple[Item, Place] | None:
    found = (
        (item, place)
        for place in around(ref, moves)
        for item in things_in(ref, place.room.id)
        if wanted(item)
    )
    return next(found, None)


def locate(ref: Referee, wanted: Callable[[Item], bool], moves: int = ANYWHERE) -> bool:
    """Tells the way to the nearest such thing, and what it is in. Returns whether there is one."""
    found = nearest(ref, wanted, moves)
    if found:
        item, place = found
        holder, bearer = ref.find(item.place), ref.creature(item.place)
        if holder or bearer:
            carried = bearer or (holder and holder.spec.kind == "person")
            owner = (
                monsters.counted(ref, [bearer])[0]
                if type(bearer) is Monster
                else holder.noun
                if holder
                else None
            )
            tell(ref, "carried" if carried else "within", place, (item.noun,), owner)
        else:
            tell(ref, "there", place, (item.noun,))
    return found is not None


def recall(ref: Referee, notes: dict[str, str], note: str) -> bool:
    """Reads out what an author noted, and returns whether there was anything."""
    if note in notes:
        ref.emit(Said(notes[note]))
    return note in notes


def pry(ref: Referee, mind: Noun, count: int) -> bool:
    """Draws so many secrets of the rooms nearby from one who lives there. Returns whether it drew any."""
    told = len(ref.events)
    for _ in range(count):
        secrets.betray(ref, mind)
    for at, event in enumerate(ref.events[told:], told):
        if isinstance(event, Confessed):
            ref.events[at] = Perceived(f"knows-{event.how}", event.things, event.route, mind, event.direction)
    return ref.told_since(told)


def overhear(ref: Referee, mind: Monster, secrets_drawn: int) -> None:
    """Tells what someone is thinking."""
    name, told = ref.name(mind), len(ref.events)
    if not recall(ref, ref.kind(mind.kind).notes, "thoughts"):
        pry(ref, name, secrets_drawn)
    if untrue := lies(ref, mind):
        ref.emit(Perceived("lying", who=name, text=series([topic.names[0] for topic in untrue])))
    if mind.band or not ref.told_since(told):
        morale = ref.stats(mind).morale
        nerve = "fearless" if morale >= FEARLESS else "bold" if morale >= STEADY_MORALE else "timid"
        ref.emit(Perceived(nerve, who=name))


def topics(ref: Referee, mind: Monster) -> tuple[Topic, ...]:
    person = ref.find(mind.kind)
    return person.spec.topics if person else ref.kind(mind.kind).topics


def lies(ref: Referee, mind: Monster) -> list[Topic]:
    return [topic for topic in topics(ref, mind) if topic.lie and truth.would_hold(ref, topic.needs)]
