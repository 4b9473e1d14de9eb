"""Meeting monsters, and all that can pass before the first blow."""

from typing import Literal

from tenfoot.model.events import Entered, Noise, TimerFired
from tenfoot.model.events.clashing import Faced, Met, Parleyed, Recovered, Surprised
from tenfoot.model.events.meeting import Weighed
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Attitude, Band, Character
from tenfoot.play import conditions, fights, light, monsters, odds, rooms, surprise, tongues
from tenfoot.play.magic import enchantments
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee

How = Literal["found", "arrived", "woke"]


def meet(ref: Referee, bands: list[Band], how: How, entered: Entered | None = None, feet: int = 0) -> None:
    """Begins an encounter with those of these bands that can act, or adds them to the one in hand."""
    bands = [band for band in bands if band.id not in ref.encounter.bands and monsters.standing(ref, band)]
    if not bands or ref.party.ending or not ref.can_act():
        return
    foes = [monster for band in bands for monster in monsters.standing(ref, band)]
    joining = bool(ref.encounter.bands)
    encounter = ref.edit(ref.encounter)
    encounter.bands += tuple(band.id for band in bands)
    party_off_guard = foes_off_guard = False
    if not joining:
        if how != "woke":
            party_off_guard, foes_off_guard = surprise.roll(ref, bands, entered)
        startled = party_off_guard or foes_off_guard
        encounter.distance = feet or (10 if how == "woke" else ref.rules.encounters.distance(ref, startled))
        if ref.room.feet and not feet:
            encounter.distance = min(encounter.distance, max(5, ref.room.feet))
    for band in bands:
        monsters.flag(ref, band, monsters.met_in(band.room))
    ref.emit(Met(monsters.counted(ref, foes), encounter.distance, how if light.can_see(ref) else "dark"))
    if not (party_off_guard or joining):
        light.strike_if_dark(ref)
    if encounter.fighting:
        return
    if party_off_guard and foes_off_guard:
        ref.emit(Surprised(they(ref), "both"))
    elif party_off_guard or foes_off_guard:
        side: Literal["party", "foes"] = "party" if party_off_guard else "foes"
        encounter.surprised, encounter.free_round = side, True
        ref.emit(Surprised(they(ref), side))
    if encounter.surprised == "foes" and not joining:
        _face(ref, "unseen")
    else:
        _size_up(ref, bands)


def _face(ref: Referee, how: Literal["standoff", "wary", "unseen", "attacked"]) -> None:
    """Puts the choice to the player, with the odds the first time."""
    if light.can_see(ref) and not ref.encounter.weighed:
        ref.edit(ref.encounter).weighed = True
        ref.emit(Weighed(odds.verdict(ref)))
    ref.emit(Faced(how))


def they(ref: Referee, band: Band | None = None) -> Noun:
    foes = monsters.standing(ref, band) if band else monsters.threats(ref)
    return monsters.together(ref, foes)


def _size_up(ref: Referee, bands: list[Band]) -> None:
    """The monsters have seen the party, and make up their minds."""
    if ref.encounter.surprised == "foes":
        lose_surprise(ref)
    for band in bands:
        monsters.flag(ref, band, "acquainted")
        if enchantments.deceive(ref, band):
            ref.edit(band).attitude = "amiable"
            ref.rules.encounters.declare(ref, band, they(ref, band))
            continue
        ref.edit(band).attitude = ref.rules.encounters.first_attitude(
            ref, band, they(ref, band), ref.able()[0]
        )
    follow_attitudes(ref)


def lose_surprise(ref: Referee) -> None:
    encounter = ref.edit(ref.encounter)
    encounter.surprised = ""
    encounter.free_round = False


def follow_attitudes(ref: Referee) -> None:
    """Lets the peaceful drop out of the encounter, and the rest attack or stand their ground."""
    rest = [band for band in monsters.facing(ref) if band.attitude not in monsters.PEACEFUL]
    rest = [band for band in rest if monsters.standing(ref, band)]
    ref.edit(ref.encounter).bands = tuple(band.id for band in rest)
    attitudes = {band.attitude for band in rest}
    if not rest:
        rooms.hold_the_field(ref)
    elif ref.encounter.fighting:
        return
    elif "attacking" in attitudes or ("hostile" in attitudes and ref.encounter.surprised == "party"):
        ref.encounter.fighting = True
        if ref.encounter.surprised == "party":
            surprise.fumble(ref)
            fights.play_round(ref)
        if ref.encounter.fighting and ref.can_act():
            _face(ref, "attacked")
    else:
        lose_surprise(ref)
        _face(ref, "standoff" if "hostile" in attitudes else "wary")


def set_upon(ref: Referee, band: Band) -> None:
    ref.edit(band).attitude = "attacking"
    ref.rules.encounters.declare(ref, band, they(ref, band))


def parley(ref: Referee, band: Band, speaker: Character) -> None:
    """Talk earns a new reaction roll, which can go either way."""
    rules, wits = ref.rules.encounters, monsters.wits(ref, band.kind)
    if wits == "mindless":
        ref.emit(Parleyed(ref.name(speaker), they(ref, band), "mindless"))
        provoke(ref)
        return
    understood = speaker in tongues.speakers(ref, band)
    how: Literal["tried", "soothed", "signs"] = (
        "tried" if understood else "soothed" if wits == "animal" else "signs"
    )
    ref.emit(Parleyed(ref.name(speaker), they(ref, band), how))
    angry = band.attitude in ("hostile", "attacking")
    attitude = reconsider(ref, band, speaker, 0 if understood else rules.by_signs)
    if ref.encounter.fighting and attitude not in monsters.PEACEFUL:
        return
    ref.edit(band).attitude = attitude
    # Those who were hostile and still are have heard enough.
    if angry and attitude == "hostile":
        set_upon(ref, band)
    follow_attitudes(ref)


def reconsider(ref: Referee, band: Band, speaker: Character, bonus: int, at_least: Attitude = "") -> Attitude:
    lose_surprise(ref)
    bonus += ref.rules.encounters.mid_fight * ref.encounter.fighting
    return ref.rules.encounters.react(ref, band, they(ref, band), speaker, bonus, at_least)


def provoke(ref: Referee) -> None:
    """The party has busied itself in front of monsters that were not yet fighting."""
    bands = [band for band in monsters.facing(ref) if monsters.standing(ref, band)]
    if ref.encounter.surprised == "foes":
        _size_up(ref, bands)
        return
    for band in bands:
        if band.attitude == "hostile":
            set_upon(ref, band)
        elif band.attitude != "attacking" and not ref.kind(band.kind).faction:
            ref.edit(band).attitude = ref.rules.encounters.react(ref, band, they(ref, band), ref.able()[0])
    follow_attitudes(ref)


@only_with("state.bands")
def meet_residents(ref: Referee, event: Entered) -> None:
    if event.room == ref.party.room and ref.bands_here():
        meet(ref, monsters.unsettled(ref), "found", event)


def wake(ref: Referee, bands: list[Band]) -> None:
    """Rouses those who are sleeping naturally."""
    woken = [one for band in bands for one in ref.monsters_of(band) if conditions.remove(ref, one, "dozing")]
    here = [band for band in bands if band.room == ref.party.room]
    if woken and here:
        for band in here:
            if band.attitude in monsters.PEACEFUL:
                ref.emit(Recovered(they(ref, band), "asleep"))
        meet(ref, [band for band in here if band.attitude not in monsters.PEACEFUL], "woke")


def wake_at_noise(ref: Referee, event: Noise) -> None:
    wake(ref, ref.bands_here())


def meet_the_recovered(ref: Referee, event: TimerFired) -> None:
    if event.kind == "condition":
        meet(ref, monsters.unsettled(ref), "woke")
