"""Bands of monsters: bringing them in, naming them, and clearing them away."""

from collections.abc import Sequence
from typing import Literal, cast

from tenfoot.dice import Roller
from tenfoot.model.adventure import MOST_IN_ROOM
from tenfoot.model.command import Refusal
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.script import STANDINGS
from tenfoot.model.state import BEGUILED, NOWHERE, OUT_OF_ACTION, STOPPED, Attitude, Band, Monster
from tenfoot.model.world import Item
from tenfoot.rules.referee import Referee

LARGEST_BAND = 200

Wits = Literal["mindless", "animal", "thinking"]

#: What a monster fights with that cannot be taken from it.
NATURAL = (
    "",
    "bite",
    "claw",
    "fist",
    "touch",
    "teeth",
    "fang",
    "sting",
    "tentacle",
    "talon",
    "beak",
    "horn",
    "jaw",
)
PEACEFUL = ("amiable", "friendly")


def spawn(ref: Referee, identity: str, kind: str, count: int, dice: Roller, manner: str, room: str) -> Band:
    count = min(count, LARGEST_BAND)
    name, stats = ref.kind(kind).name, ref.stats_of(kind)
    # Numbering carries on from others of the kind, so that no two in a room share a name.
    others = [ref.state.bands[band] for band in ref.room_state(room).bands]
    if count + sum(len(band.members) for band in others if not band.beaten) > MOST_IN_ROOM:
        raise Refusal("crowded", most=MOST_IN_ROOM)
    kin = [
        one
        for band in others
        if band.kind == kind
        for one in ref.monsters_of(band)
        if "fled" not in one.conditions
    ]
    if len(kin) == 1 and not kin[0].number:
        ref.edit(kin[0]).number = 1
    first = max((monster.number for monster in kin), default=0) + 1
    members, conditions = [], ("dozing",) if manner == "asleep" else ()
    for number in range(first, first + count):
        hp = ref.rules.combat.monster_hp(stats, dice)
        monster = Monster(f"{identity}/{number}", name, hp, hp, conditions, kind=kind, band=identity)
        monster.number = number if count > 1 or kin else 0
        members.append(ref.edit(monster).id)
    attitude = cast(Attitude, {"asleep": "", "lurking": "attacking"}.get(manner, manner))
    attitude = attitude or standing_of(ref, ref.kind(kind).faction)
    if not attitude and "mindless" in ref.kind(kind).tags:
        attitude = "attacking"
    ref.edit(ref.room_state(room)).bands += (identity,)
    return ref.edit(
        Band(identity, kind, room, tuple(members), attitude, flags=("lurking",) * (manner == "lurking"))
    )


def entrust(ref: Referee, band: Band) -> None:
    """The things written under a monster go to the first of a band, if no other has had them."""
    for item in ref.contents(band.kind):
        ref.move(item, band.members[0])


def relinquish(ref: Referee, monster: Monster, place: str) -> None:
    """What was written under a monster is left behind when it goes, since the plot may need it."""
    for item in ref.contents(monster.id) if monster.kind in ref.atlas.monsters else ():
        if item.spec.place == monster.kind:
            item.set("hidden", False)
            ref.move(item, place)


def standing_of(ref: Referee, faction: str) -> Attitude:
    return cast(Attitude, STANDINGS[ref.count(faction) % len(STANDINGS)] if faction else "")


def embody(ref: Referee, person: Item) -> Band:
    """Makes a person into someone who can be fought. What they own goes with them."""
    band = spawn(ref, person.id, person.id, 1, ref.keyed(person.id), "hostile", ref.party.room)
    for item in ref.contents(person.id):
        ref.move(item, band.members[0])
    ref.move(person, NOWHERE)
    return band


def dismiss(ref: Referee, band: Band) -> None:
    for monster in ref.monsters_of(band):
        for condition in monster.conditions:
            ref.stop_timer("condition", monster.id, condition)
        relinquish(ref, monster, band.room)
        for item in ref.contents(monster.id):
            ref.move(item, band.room)
        ref.delete(monster)
    room = ref.edit(ref.room_state(band.room))
    room.bands = tuple(other for other in room.bands if other != band.id)
    if band.id in ref.encounter.bands:
        ref.edit(ref.encounter).bands = tuple(other for other in ref.encounter.bands if other != band.id)
    ref.delete(band)


def flag(ref: Referee, band: Band, word: str, value: bool = True) -> None:
    if (word in band.flags) != value:
        ref.edit(band).flags = (
            (*band.flags, word) if value else tuple(each for each in band.flags if each != word)
        )


def relocate(ref: Referee, band: Band, room: str) -> None:
    old = ref.edit(ref.room_state(band.room))
    old.bands = tuple(other for other in old.bands if other != band.id)
    ref.edit(ref.room_state(room)).bands += (band.id,)
    ref.edit(band).room = room


def detach(ref: Referee, some: Sequence[Monster], room: str) -> Band:
    """Makes a new band of some who leave their old one. If all of it goes, it is the same band."""
    old, members = ref.state.bands[some[0].band], tuple(monster.id for monster in some)
    if set(members) == set(old.members):
        relocate(ref, old, room)
        old.home = ""
        ref.edit(ref.encounter).bands = tuple(other for other in ref.encounter.bands if other != old.id)
        return old
    ref.edit(old).members = tuple(member for member in old.members if member not in members)
    band = ref.edit(Band(f"#{ref.serial()}", old.kind, room, members))
    ref.edit(ref.room_state(room)).bands += (band.id,)
    for monster in some:
        ref.edit(monster).band = band.id
    return band


def wits(ref: Referee, kind: str) -> Wits:
    tags = ref.stats_of(kind).tags
    return "mindless" if "mindless" in tags else "animal" if "animal" in tags else "thinking"


def holds_anything(ref: Referee, band: Band) -> bool:
    return any(ref.contents(member) for member in band.members)


def remaining(ref: Referee, band: Band) -> list[Monster]:
    """Those who are neither dead nor gone."""
    return [one for one in ref.monsters_of(band) if one.alive and "fled" not in one.conditions]


def present(ref: Referee) -> list[Monster]:
    """Every monster in the room, living or dead."""
    return [one for band in ref.bands_here() for one in ref.monsters_of(band) if "fled" not in one.conditions]


def standing(ref: Referee, band: Band) -> list[Monster]:
    return [monster for monster in ref.monsters_of(band) if not monster.conditions or monster.able]


def unsettled(ref: Referee) -> list[Band]:
    """The bands here that are up and about, and not at peace with the party."""
    return [band for band in ref.bands_here() if band.attitude not in PEACEFUL and standing(ref, band)]


def facing(ref: Referee) -> list[Band]:
    return [ref.state.bands[band] for band in ref.encounter.bands]


def threats(ref: Referee) -> list[Monster]:
    """The monsters in the encounter that can still act."""
    bands, monsters = ref.state.bands, ref.state.monsters
    return [
        one
        for band in ref.encounter.bands
        for member in bands[band].members
        if not (one := monsters[member]).conditions or OUT_OF_ACTION.isdisjoint(one.conditions)
    ]


def any_threat(ref: Referee) -> bool:
    for band in ref.encounter.bands:
        # The party strikes at the first, so the last is the likeliest to be standing.
        for monster in reversed(ref.state.bands[band].members):
            conditions = ref.state.monsters[monster].conditions
            if not conditions or OUT_OF_ACTION.isdisjoint(conditions):
                return True
    return False


def avoidable(ref: Referee) -> bool:
    """Whether those that the party faces have not noticed it, or are only wary."""
    calm = ref.encounter.surprised == "foes" or {band.attitude for band in facing(ref)} == {"wary"}
    return calm and not ref.encounter.fighting


def dozing(ref: Referee) -> list[Monster]:
    """Those here who could wake, and would not be glad to."""
    bands = [band for band in ref.bands_here() if band.attitude not in PEACEFUL]
    return [one for band in bands for one in remaining(ref, band) if "dozing" in one.conditions]


def met_in(room: str) -> str:
    """The flag of a band that the party has come upon in this room."""
    return f"met in {room}"


def counted(ref: Referee, monsters: Sequence[Monster]) -> tuple[Noun, ...]:
    """`two goblins`, `a wolf`."""
    kinds, nouns = [monster.kind for monster in monsters], []
    for identity in dict.fromkeys(kinds):
        kind = ref.kind(identity)
        nouns.append(noun(kind.name, identity, kinds.count(identity), kind.tags))
    return tuple(nouns)


def together(ref: Referee, monsters: Sequence[Monster]) -> Noun:
    """`the goblins`, `the second goblin`, or `the creatures` for a mixed lot."""
    if len(monsters) == 1:
        return ref.name(monsters[0])
    kinds = counted(ref, monsters)
    return Noun(kinds[0].name if len(kinds) == 1 else "creatures", plural=True)


def state_of(ref: Referee, monster: Monster) -> str:
    for condition in ("dead", "down", "yielded", *STOPPED, "dozing", *BEGUILED):
        if condition in monster.conditions:
            return condition
    if ref.encounter.fighting and monster.band in ref.encounter.bands:
        return "attacking"
    return ref.state.bands[monster.band].attitude or "unaware"
