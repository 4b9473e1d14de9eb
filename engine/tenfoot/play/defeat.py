"""Losing a fight and living: left for dead, robbed, or taken prisoner."""

from tenfoot.model.events.clashing import Faced, FightEnded, Recovered
from tenfoot.model.events.meeting import Overpowered, Struggled
from tenfoot.model.state import STOPPED, Band, Monster
from tenfoot.play import belongings, clock, conditions, light, monsters, party, rooms
from tenfoot.play.powers import bodies
from tenfoot.rules.referee import HOUR, Referee

#: The chance in 6 that victors who think keep the party, and do not just rob it.
CAPTURE = 3
HOURS_TIED = 4


def _is_lost(ref: Referee) -> bool:
    return all("petrified" in member.conditions for member in ref.living())


def take_stock(ref: Referee) -> None:
    """After any step: the fallen get up if they can, and a party that cannot is beaten."""
    if ref.party.ending:
        return
    if 0 < len(ref.able()) == len(ref.party.members) and not ref.party.captors:
        return
    if not _is_lost(ref):
        if not ref.can_act() and ref.encounter.bands:
            ref.emit(FightEnded("lost"))
            _at_their_mercy(ref, standing=False)
        elif not ref.encounter.fighting:
            _get_up(ref)
    # Either of those takes time, in which poison or slime may finish its work.
    if _is_lost(ref) and not ref.party.ending:
        party.end(ref, party.DEATH)
    if ref.party.captors and not _still_held(ref):
        ref.edit(ref.party).captors = ""


def _still_held(ref: Referee) -> bool:
    band = ref.state.bands.get(ref.party.captors)
    return band is not None and band.room == ref.party.room and not (band.beaten or ref.encounter.bands)


def _get_up(ref: Referee, all_of_them: bool = False) -> None:
    """Paralysis runs its course unless there is nobody else to wait for."""
    for member in ref.living():
        if conditions.remove(ref, member, "down"):
            member.hp = max(1, member.hp)
            ref.emit(Recovered(ref.name(member), "down"))
    for member in ref.living() if all_of_them or not ref.can_act() else ():
        for affliction in ("paralysed", "charmed", *STOPPED):
            if affliction != "petrified" and conditions.remove(ref, member, affliction):
                ref.emit(Recovered(ref.name(member), affliction))


def _robber(ref: Referee) -> Monster | None:
    thinking = (foe for foe in monsters.threats(ref) if monsters.wits(ref, foe.kind) == "thinking")
    return next((foe for foe in thinking if "undead" not in ref.tags(foe)), None)


def takes_prisoners(ref: Referee) -> bool:
    return _robber(ref) is not None


def give_up(ref: Referee) -> None:
    ref.emit(Struggled(ref.name(ref.able()[0]), "gave-up"))
    _at_their_mercy(ref, standing=True)


def _at_their_mercy(ref: Referee, standing: bool) -> None:
    robber = _robber(ref)
    they = monsters.together(ref, monsters.threats(ref) or monsters.present(ref))
    for item in light.burning(ref):
        if item.spec.burns or ref.bearer(item):
            light.quench(ref, item)
    for band in ref.bands_here():
        monsters.flag(ref, band, "captive", False)
    if robber and ref.dice.chance(CAPTURE, 6, "capture", secret=True).passed:
        _plunder(ref, robber, everything=True)
        ref.emit(Overpowered(they, "captured"))
        _tie_up(ref, ref.state.bands[robber.band])
        return
    robbed = robber and _plunder(ref, robber, everything=False)
    ref.emit(Overpowered(they, "marched-out" if standing else "robbed" if robbed else "left"))
    turn_out(ref)


def _plunder(ref: Referee, robber: Monster, everything: bool) -> bool:
    """The robber keeps it all, so it can be won back. Returns whether there was anything."""
    taken = [ref.make(coin, robber.id, count) for coin, count in sorted(ref.party.purse.items()) if count]
    ref.edit(ref.party).purse = {}
    for item in taken:
        item.edit().owner = ref.living()[0].id
    for member in ref.living():
        things = ref.contents(member.id) if everything else list(ref.in_view(member.id))
        # What was in use goes first, so that it is what is put back in use.
        for item in sorted(things, key=lambda item: not item.is_("equipped")):
            kept = item.spec.kind == "person" or (item.tagged("strongbox") and not item.is_("open"))
            if not kept and (everything or belongings.is_valuable(item)):
                ref.move(item, robber.id)
                item.edit().owner = member.id
                taken.append(item)
    return bool(taken)


def _tie_up(ref: Referee, captors: Band) -> None:
    rooms.break_off(ref)
    ref.edit(ref.party).captors = captors.id
    for band in monsters.unsettled(ref):
        ref.edit(band).attitude = "hostile"
        for foe in monsters.standing(ref, band):
            conditions.add(ref, foe, "dozing")
    _get_up(ref, all_of_them=True)
    clock.advance(ref, HOURS_TIED * HOUR)
    bodies.knit(ref)
    ref.emit(Faced("captive"))


def turn_out(ref: Referee) -> None:
    """An hour later, the party is at the last safe place that it knew."""
    ref.edit(ref.party).captors = ""
    rooms.depart(ref)
    rooms.put_in(ref, ref.party.refuge)
    _get_up(ref, all_of_them=True)
    clock.advance(ref, HOUR)
    rooms.arrive(ref)
    take_stock(ref)
