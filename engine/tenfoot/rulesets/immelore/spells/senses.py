"""Spells that find things out."""

from itertools import islice

from tenfoot.model.command import Refusal
from tenfoot.model.events import TurnPassed
from tenfoot.model.events.magic import Perceived, Wrought
from tenfoot.model.state import Monster
from tenfoot.model.world import Item
from tenfoot.play import changes, clock, light, monsters, plot, rooms, scene, truth
from tenfoot.play.magic import enchantments, meddling, scrying, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import DAY, HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore
from tenfoot.rulesets.immelore.spells.lore import BEINGS

spell = lore.Book()

#: How many moves away a device can be spied through, and how many people a bond tells of at each level.
SNIFFING = 6
BONDS = 3
#: How many rooms a spirit visits in an hour.
ROAMING = 3


def _or_nothing(ref: Referee, found: object) -> None:
    if not found:
        ref.emit(Perceived("nothing"))


@spell("Awareness", "Shows all that is round you, through walls and round corners.")
def awareness(ref: Referee, casting: Casting) -> None:
    seers = {each.id: each for each in (casting.caster, ref.able()[0])}
    was_dark = not light.can_see(ref)
    spellwork.bewitch(ref, casting, list(seers.values()), "dark sight", lore.scene(casting))
    if was_dark:
        rooms.look(ref)
    scrying.lay_bare(ref, casting)
    for box in ref.in_view(ref.party.room):
        if lore.is_shut(ref, box) and (things := scene.loose(ref, box.id)):
            ref.emit(Perceived("inside", things, who=box.noun))
    scrying.sense(ref, casting.level, lambda one: ref.state.bands[one.band].room != ref.party.room)


@spell("Ping", "Senses all that moves nearby, so that nothing can creep up on you.")
def ping(ref: Referee, casting: Casting) -> None:
    _or_nothing(ref, scrying.sense(ref, casting.level + 1, lambda one: "allied" not in one.conditions))
    spellwork.bewitch(ref, casting, [casting.caster], "watchful", casting.level * HOUR)


@spell("List", "Names and places all the technology nearby.")
def list_(ref: Referee, casting: Casting) -> None:
    def is_tech(thing: Item) -> bool:
        live = lore.is_device(ref, thing) and not thing.is_("spent")
        return live or thing.tagged("weapon") or thing.tagged("magic")

    _or_nothing(ref, scrying.sense(ref, casting.level, lambda one: lore.is_linked(ref, one), is_tech))


@spell(
    "Find",
    "Points the way to a thing, or to the nearest of a kind.",
    wordy=True,
    repeats=True,
    check=lore.needs_words("for the iron key"),
)
def find(ref: Referee, casting: Casting) -> None:
    words = casting.words.lower()
    locks = [each for each in meddling.fixtures(ref) if each.spec.key and each.is_("locked")]
    # `this door's key` is whichever opens it.
    meant = [
        lock
        for lock in locks
        if "key" in words
        and scrying.is_called(words.replace("key", "").replace(" to ", " ").replace(" for ", " "), lock)
    ]
    if meant:
        _or_nothing(ref, scrying.locate(ref, lambda thing: thing.answers_to(meant[0].spec.key)))
    else:
        _or_nothing(ref, scrying.locate(ref, lambda thing: scrying.is_called(words, thing)))


def _place_meant(ref: Referee, casting: Casting) -> str:
    way = meddling.way_of(ref, casting)
    seen = [ref.atlas.rooms[room] for room, state in sorted(ref.state.rooms.items()) if state.seen]
    meant = [
        room for room in seen if (room.id == way.to if way else scrying.goes_by(casting.words, room.name))
    ]
    if not meant or (way and way.id not in ref.room_state().known):
        raise Refusal("never-been-there", spell=casting.spell)
    return min(meant, key=lambda room: len(room.name)).id


@spell(
    "Remote Viewing",
    "Shows a place where you have been, as it is now.",
    "exit",
    unaimed=True,
    wordy=True,
    repeats=True,
    check=_place_meant,
)
def remote_viewing(ref: Referee, casting: Casting) -> None:
    scrying.view(ref, _place_meant(ref, casting))


@spell("Sniff", "Spies through a camera, a machine or the like.", "exit", unaimed=True, repeats=True)
def sniff(ref: Referee, casting: Casting) -> None:
    def is_wired(place: scrying.Place) -> bool:
        room = place.room.id
        return any(lore.is_linked(ref, one) for one in scrying.creatures_in(ref, room)) or any(
            lore.is_device(ref, thing) or thing.is_("locked") for thing in ref.contents(room)
        )

    places = [each for each in scrying.around(ref, SNIFFING, meddling.way_of(ref, casting)) if each.route]
    fresh = sorted(places, key=lambda each: ref.room_state(each.room.id).seen or _spied(ref, each))
    place = next(filter(is_wired, fresh), None)
    _or_nothing(ref, place)
    if place:
        _visit(ref, "device", place)


def _spied(ref: Referee, place: scrying.Place) -> bool:
    return "spied" in ref.room_state(place.room.id).heeded


def _visit(ref: Referee, how: str, place: scrying.Place) -> None:
    if not _spied(ref, place):
        ref.edit(ref.room_state(place.room.id)).heeded += ("spied",)
    scrying.tell(ref, how, place, ())
    scrying.view(ref, place.room.id)


@spell(
    "Projection",
    "Sends the caster's mind out as a shining spirit, for up to an hour a level.",
    "exit",
    unaimed=True,
    check=lore.at_leisure,
)
def projection(ref: Referee, casting: Casting) -> None:
    places = scrying.around(ref, scrying.ANYWHERE, meddling.way_of(ref, casting))
    unseen = (each for each in places if not (ref.room_state(each.room.id).seen or _spied(ref, each)))
    visited = list(islice((each for each in unseen if each.route), ROAMING * casting.level))
    _or_nothing(ref, visited)
    for place in visited:
        _visit(ref, "spirit", place)
        for monster in scrying.creatures_in(ref, place.room.id):
            if monster.able:
                monsters.flag(ref, ref.state.bands[monster.band], "alert")
    clock.advance(ref, len(visited) * HOUR // ROAMING)


@spell("Psychometry", "Shows a telling moment from a thing's past.", "thing", repeats=True)
def psychometry(ref: Referee, casting: Casting) -> None:
    thing, told = ref.item(casting.target), len(ref.events)
    scrying.recall(ref, thing.spec.notes, "past")
    if lock := scrying.nearest(ref, lambda each: thing.answers_to(each.spec.key)):
        scrying.tell(ref, "opens", lock[1], (lock[0].noun,), thing.noun)
    if thing.spec.key and thing.is_("locked"):
        scrying.locate(ref, lambda each: each.answers_to(thing.spec.key))
    if thing.is_("cursed"):
        ref.emit(Perceived("cursed", who=thing.noun))
    for inner in ref.contents(thing.id):
        if not inner.is_("scripted") and (thing.shows_contents or inner.spec.kind == "trap"):
            changes.reveal(ref, inner, casting.caster)
    if not ref.told_since(told):
        ref.emit(Perceived("no-past", who=thing.noun))


def _cared_for(ref: Referee, casting: Casting) -> list[Item]:
    """Whoever was named, or else the people that the party has met."""
    people = [ref.item(each.id) for each in ref.adventure.things.values() if each.kind == "person"]
    if casting.words:
        return [one for one in people if scrying.is_called(casting.words, one)]
    met = [one for one in people if ref.room_state(one.spec.place).seen and not one.is_("hidden")]
    if not met and not any(member.terms for member in ref.living()):
        raise Refusal("no-bonds")
    return sorted(met, key=lambda one: truth.is_here(ref, one))


@spell("Psychic Bond", "Tells how those you care for are, and which way.", wordy=True, check=_cared_for)
def psychic_bond(ref: Referee, casting: Casting) -> None:
    told, places = len(ref.events), {each.room.id: each for each in scrying.around(ref, scrying.ANYWHERE)}
    for person in _cared_for(ref, casting)[: BONDS * casting.level]:
        band = ref.state.bands.get(person.id)
        left = monsters.remaining(ref, band) if band else []
        room = band.room if band else ref.party.room if ref.bearer(person) else ref.places_of(person)[-1]
        if room not in places or (band and not left):
            ref.emit(Perceived("lost", who=person.noun))
            continue
        angry = band or plot.is_estranged(ref, person.spec.faction)
        how = "hurt" if left and left[0].hp < left[0].max_hp else "angry" if angry else "well"
        scrying.tell(ref, how, places[room], (), person.noun)
    for member in ref.living() if not casting.words else ():
        if member.terms:
            how = (
                "steadfast"
                if member.terms.loyalty > 12
                else "wavering"
                if member.terms.loyalty < 9
                else "content"
            )
            ref.emit(Perceived(how, who=ref.name(member)))
    _or_nothing(ref, ref.told_since(told))


@spell("Follow", "Tracks someone, wherever they go.", *BEINGS)
def follow(ref: Referee, casting: Casting) -> None:
    quarry = spellwork.being(ref, casting)
    assert type(quarry) is Monster
    enchantments.lay(ref, casting, "followed", quarry.id, casting.level * DAY, detail=ref.party.room)
    ref.emit(Wrought("followed", ref.name(quarry)))
    faction = ref.kind(quarry.kind).faction
    for place in scrying.around(ref, scrying.ANYWHERE):
        others = scrying.creatures_in(ref, place.room.id) if place.route else []
        kin = [
            one
            for one in others
            if one.kind == quarry.kind or (faction and ref.kind(one.kind).faction == faction)
        ]
        if kin:
            scrying.tell(ref, "haunt", place, scrying.forewarn(ref, kin), ref.name(quarry))
            return


def keep_track(ref: Referee, event: TurnPassed) -> None:
    for worm in enchantments.every(ref, "followed"):
        monster, person = ref.state.monsters.get(worm.subject), ref.find(worm.subject)
        room = ref.state.bands[monster.band].room if monster else person.place if person else ""
        if monster and monster.able and room != ref.party.room:
            scrying.forewarn(ref, [monster])
        place = next((each for each in scrying.around(ref, scrying.ANYWHERE) if each.room.id == room), None)
        if (
            place
            and room != worm.detail
            and (who := ref.name(monster) if monster else person and person.noun)
        ):
            ref.edit(worm).detail = room
            scrying.tell(ref, "tracked", place, (), who)
