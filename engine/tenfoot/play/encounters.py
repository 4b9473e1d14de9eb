"""Meeting monsters, and all that can pass before the first blow."""

from typing import Literal

from tenfoot.model.events import Entered, Faced, Met, Noise, Parleyed, Recovered, Surprised, TimerFired
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Band, Character
from tenfoot.play import conditions, fights, light, monsters, rooms
from tenfoot.rules.referee import Referee

How = Literal["found", "arrived", "woke"]


def meet(ref: Referee, bands: list[Band], how: How, door: bool = False, noisy: bool = False) -> None:
    """Begins an encounter with those of these bands that can act, or adds them to the one in hand."""
    bands = [band for band in bands if band.id not in ref.encounter.bands and monsters.standing(ref, band)]
    if not bands or ref.party.ending or not ref.able():
        return
    foes = [monster for band in bands for monster in monsters.standing(ref, band)]
    joining = bool(ref.encounter.bands)
    encounter = ref.edit(ref.encounter)
    encounter.bands += tuple(band.id for band in bands)
    party_off_guard = foes_off_guard = False
    if not joining:
        if how != "woke":
            party_off_guard = ref.rules.encounters.surprised(ref, "party")
            foes_off_guard = not _forewarned(ref, door, noisy) and ref.rules.encounters.surprised(
                ref, foes[0].name
            )
        surprise = party_off_guard or foes_off_guard
        encounter.distance = 10 if how == "woke" else ref.rules.encounters.distance(ref, surprise)
    ref.emit(Met(monsters.counted(ref, foes), encounter.distance, how if light.can_see(ref) else "dark"))
    if not (party_off_guard or joining):
        light.strike_if_dark(ref)
    if encounter.fighting:
        return
    if party_off_guard and foes_off_guard:
        ref.emit(Surprised(_they(ref), "both"))
    elif party_off_guard or foes_off_guard:
        side: Literal["party", "foes"] = "party" if party_off_guard else "foes"
        encounter.surprised, encounter.free_round = side, True
        ref.emit(Surprised(_they(ref), side))
    if encounter.surprised == "foes" and not joining:
        ref.emit(Faced("unseen"))
    else:
        _size_up(ref, bands)


def _forewarned(ref: Referee, door: bool, noisy: bool) -> bool:
    shows_light = not ref.room.lit and light.can_see(ref)
    return noisy or (ref.rules.encounters.light_gives_warning and shows_light and not door)


def _they(ref: Referee, band: Band | None = None) -> Noun:
    foes = monsters.standing(ref, band) if band else monsters.threats(ref)
    return monsters.together(ref, foes)


def _size_up(ref: Referee, bands: list[Band]) -> None:
    """The monsters have seen the party, and make up their minds."""
    if ref.encounter.surprised == "foes":
        _surprise_over(ref)
    for band in bands:
        ref.edit(band).attitude = ref.rules.encounters.first_attitude(
            ref, band, _they(ref, band), ref.able()[0]
        )
    follow_attitudes(ref)


def _surprise_over(ref: Referee) -> None:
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
        rooms.break_off(ref)
    elif ref.encounter.fighting:
        return
    elif "attacking" in attitudes or ("hostile" in attitudes and ref.encounter.surprised == "party"):
        ref.encounter.fighting = True
        if ref.encounter.surprised == "party":
            fights.play_round(ref)
        if ref.encounter.fighting and ref.able():
            ref.emit(Faced("attacked"))
    else:
        _surprise_over(ref)
        ref.emit(Faced("standoff" if "hostile" in attitudes else "wary"))


def _set_upon(ref: Referee, band: Band) -> None:
    ref.edit(band).attitude = "attacking"
    ref.rules.encounters.declare(ref, band, _they(ref, band))


def parley(ref: Referee, band: Band, speaker: Character) -> None:
    """Talk earns a new reaction roll, which can go either way."""
    if "mindless" in ref.kind(band.kind).tags:
        ref.emit(Parleyed(ref.name(speaker), _they(ref, band), "mindless"))
        provoke(ref)
        return
    ref.emit(Parleyed(ref.name(speaker), _they(ref, band), "tried"))
    _surprise_over(ref)
    angry = band.attitude in ("hostile", "attacking")
    attitude = ref.rules.encounters.react(ref, band, _they(ref, band), speaker, -2 * ref.encounter.fighting)
    if ref.encounter.fighting and attitude not in monsters.PEACEFUL:
        return
    ref.edit(band).attitude = attitude
    # Those who were hostile and still are have heard enough.
    if angry and attitude == "hostile":
        _set_upon(ref, band)
    follow_attitudes(ref)


def provoke(ref: Referee) -> None:
    """The party has busied itself in front of monsters that were not yet fighting."""
    bands = [band for band in monsters.facing(ref) if monsters.standing(ref, band)]
    if ref.encounter.surprised == "foes":
        _size_up(ref, bands)
        return
    for band in bands:
        if band.attitude == "hostile":
            _set_upon(ref, band)
        elif band.attitude != "attacking":
            ref.edit(band).attitude = ref.rules.encounters.react(ref, band, _they(ref, band), ref.able()[0])
    follow_attitudes(ref)


def meet_residents(ref: Referee, event: Entered) -> None:
    if event.room == ref.party.room:
        meet(ref, monsters.unsettled(ref), "found", event.door, event.noisy)


def wake(ref: Referee, bands: list[Band]) -> None:
    """Rouses those who are sleeping naturally."""
    woken = [one for band in bands for one in ref.monsters_of(band) if conditions.remove(ref, one, "dozing")]
    here = [band for band in bands if band.room == ref.party.room]
    if woken and here:
        for band in here:
            if band.attitude in monsters.PEACEFUL:
                ref.emit(Recovered(_they(ref, band), "asleep"))
        meet(ref, [band for band in here if band.attitude not in monsters.PEACEFUL], "woke")


def wake_at_noise(ref: Referee, event: Noise) -> None:
    wake(ref, ref.bands_here())


def meet_the_recovered(ref: Referee, event: TimerFired) -> None:
    if event.kind == "condition":
        meet(ref, monsters.unsettled(ref), "woke")
