"""Being chased, and the ways of ending it."""

from typing import Literal, get_args

from msgspec import Struct

from tenfoot.model.adventure import OPPOSITE, Exit
from tenfoot.model.events import GaveWay
from tenfoot.model.events.clashing import Faced
from tenfoot.model.events.meeting import Pursued
from tenfoot.model.state import NOWHERE, Band
from tenfoot.model.world import Item
from tenfoot.play import belongings, doors, light, monsters, pace, restocking, rooms, ways
from tenfoot.play.magic import wards
from tenfoot.rules.referee import Referee

Bait = Literal["food", "treasure", "fire"]

#: Feet: the lead that running first gives, and the lead at which pursuers lose heart.
HEAD_START = 30
OUT_OF_SIGHT = 120
#: In coins: the least treasure that anything stops for, and a handful thrown down in haste.
LEAST_TREASURE = 5
HANDFUL = 20


class Chase(Struct, frozen=True):
    bands: list[Band]
    gap: int
    round: int


def _willing(ref: Referee, band: Band) -> bool:
    angry = ref.encounter.fighting or band.attitude in ("hostile", "attacking")
    rooted = "guardian" in ref.kind(band.kind).tags or not ref.stats_of(band.kind).move
    return angry and not rooted and any("blind" not in one.conditions for one in monsters.standing(ref, band))


def _turns_a_corner(ref: Referee, way: Exit) -> bool:
    came = ways.named(ref, ref.party.way_back) if ref.encounter.chase else None
    turned = came is not None and OPPOSITE.get(came.direction) != way.direction
    return turned or bool(way.through) or way.direction in ("up", "down", "in", "out")


def give_chase(ref: Referee, way: Exit, running: bool) -> Chase | None:
    """Who will follow the party along a way, and how far behind they will be at the end of it."""
    encounter, odds = ref.encounter, ref.rules.encounters.pursuit
    ours, gaps, chasers = pace.speed(ref, ref.living()), [], []
    for band in [band for band in monsters.facing(ref) if _willing(ref, band)]:
        if _takes_bait(ref, band):
            continue
        foes = monsters.standing(ref, band)
        gap = encounter.distance + HEAD_START * (running and not encounter.chase)
        gap += way.feet - way.feet * pace.speed(ref, foes) // ours
        baulked = way.sheer and "fly" not in ref.stats_of(band.kind).written
        follows = not (ref.room_now(way.to).safe or baulked or gap >= OUT_OF_SIGHT)
        follows = follows and not wards.covers_flight(ref, way)
        check = None
        if follows and (_turns_a_corner(ref, way) or not running):
            check = ref.dice.chance(odds, 6, "pursuit", ref.kind(band.kind).name)
            follows = check.passed
        if follows:
            chasers.append(band)
            gaps.append(max(0, gap // 10 * 10))
        else:
            ref.emit(
                Pursued(monsters.together(ref, foes), "lost" if encounter.chase else "let-go", check=check)
            )
    if encounter.chase and not chasers:
        pace.after_chase(ref)
    return Chase(chasers, min(gaps), max(1, encounter.round)) if chasers else None


def set_off(ref: Referee, chase: Chase, room: str) -> None:
    """Takes the pursuers out of the room before the party leaves it."""
    restocking.catch_up(ref, room)
    for band in chase.bands:
        ref.edit(band).home = band.home or band.room
        monsters.flag(ref, band, "lured", False)
        monsters.relocate(ref, band, room)


def close_in(ref: Referee, chase: Chase) -> None:
    encounter = ref.edit(ref.encounter)
    encounter.bands, encounter.round = tuple(band.id for band in chase.bands), chase.round
    encounter.distance, encounter.fighting, encounter.chase = chase.gap, True, chase.gap > 0
    encounter.weighed = True


def announce(ref: Referee, chase: Chase) -> None:
    foes = [foe for band in behind(ref) for foe in monsters.standing(ref, band)]
    if foes and ref.can_act() and not ref.party.ending:
        ref.emit(Pursued(monsters.together(ref, foes), "after" if chase.gap else "caught", chase.gap))
        ref.emit(Faced("chased" if chase.gap else "attacked"))


def behind(ref: Referee) -> list[Band]:
    """Those who came in after the party, as against any that it has run into."""
    return [
        band
        for band in monsters.facing(ref)
        if band.home not in ("", band.room) and "lured" not in band.flags and monsters.standing(ref, band)
    ]


def _bait(ref: Referee, item: Item) -> Bait | None:
    if item.tagged("food"):
        return "food"
    if item.spec.gear == "flask of oil":
        return "fire" if any(each.spec.burns for each in light.burning(ref)) else None
    each = ref.rules.treasure.money.values.get(item.spec.gear, 100 * item.worth)
    return "treasure" if each * item.state.count >= 100 * LEAST_TREASURE else None


def tempt(ref: Referee, item: Item) -> bool:
    """Leaves something in the path of any who will follow. Returns False if it is no bait."""
    if not (ref.encounter.bands and _bait(ref, item)):
        return False
    ref.move(item, ref.party.room)
    ref.edit(ref.encounter).bait += (item.id,)
    if ref.encounter.chase:
        call_off(ref, [band for band in behind(ref) if _takes_bait(ref, band)])
        ref.edit(ref.encounter).bait = ()
    return True


def _takes_bait(ref: Referee, band: Band) -> bool:
    foes = monsters.standing(ref, band)
    for item in filter(None, map(ref.find, ref.encounter.bait)):
        kind = _bait(ref, item) if item.place == ref.party.room else None
        if kind is None:
            continue
        odds = ref.rules.encounters.baits[kind][get_args(monsters.Wits).index(monsters.wits(ref, band.kind))]
        check = ref.dice.chance(odds, 6, "bait", ref.kind(band.kind).name)
        ref.emit(Pursued(monsters.together(ref, foes), kind if check.passed else "spurned", check=check))
        if check.passed and (kind == "treasure" or not item.state.made):
            belongings.stow(ref, item, foes[0].id)
        elif check.passed or kind == "fire":
            ref.move(item, NOWHERE)
        if check.passed:
            return True
    return False


def shut_out(ref: Referee, door: Item) -> None:
    """A spike in the door behind the party stops those who have yet to reach it, if it holds."""
    back = ways.named(ref, ref.party.way_back)
    if not (
        ref.encounter.chase and back and back.through == door.id and not door.is_("open") and behind(ref)
    ):
        return
    check = ref.dice.chance(6 - doors.spike_fails(ref, door), 6, "spike")
    if not check.passed:
        doors.burst(door)
        ref.emit(GaveWay(door.noun, "yes", check=check))
        return
    foes = [foe for band in behind(ref) for foe in monsters.standing(ref, band)]
    ref.emit(Pursued(monsters.together(ref, foes), "shut-out", check=check))
    call_off(ref, behind(ref))


def call_off(ref: Referee, bands: list[Band]) -> None:
    for band in bands:
        ref.edit(ref.encounter).bands = tuple(other for other in ref.encounter.bands if other != band.id)
        monsters.relocate(ref, band, band.home)
        band.home, band.attitude = "", "hostile"
    if bands and not ref.encounter.bands:
        rooms.hold_the_field(ref)
        pace.after_chase(ref)
