"""The end of a fight that the party has won."""

from tenfoot.model.events.clashing import Defeated, Faced, FightEnded, Spoils
from tenfoot.model.events.meeting import Reclaimed
from tenfoot.model.state import HELPLESS, Band
from tenfoot.play import belongings, monsters, rooms, scene
from tenfoot.rules.referee import Referee

_BEATEN = frozenset({"dead", "down", "fled", "yielded"})


def conclude(ref: Referee) -> None:
    """Ends the encounter if nobody is left to face, and leaves what the beaten had on the floor."""
    if ref.party.ending or monsters.any_threat(ref) or not ref.living():
        return
    fought = [monster for band in monsters.facing(ref) for monster in ref.monsters_of(band)]
    if ref.encounter.fighting and fought:
        ref.emit(FightEnded("won"))
    rooms.hold_the_field(ref)
    for band in ref.bands_here():
        _strip(ref, band)
        members = ref.monsters_of(band)
        if not (band.beaten or [one for one in members if _BEATEN.isdisjoint(one.conditions)]):
            ref.edit(band).beaten = True
            ref.emit(Defeated(band.kind, len(members), band.home))
    if (taken := [one for one in fought if "yielded" in one.conditions]) and not ref.party.ending:
        ref.emit(Faced("prisoners", monsters.together(ref, taken)))


def _strip(ref: Referee, band: Band) -> None:
    """Those who run keep their own pockets, but drop what they took from the party."""
    stats, pile = ref.stats_of(band.kind), f"{band.id}/spoils"
    members, lots = ref.monsters_of(band), []
    beaten = [one for one in members if not one.alive or not HELPLESS.isdisjoint(one.conditions)]
    for monster in beaten:
        if not monster.looted:
            ref.edit(monster).looted = True
            lots += ref.rules.treasure.carried(stats, ref.keyed(f"{monster.id}/treasure"))
    belongings.lay_out(ref, lots, pile)
    for monster in [one for one in members if ref.may_hold(one.id)]:
        helpless = monster in beaten
        if (helpless or "fled" in monster.conditions) and give_back(ref, monster.id, valuables=True):
            ref.emit(Reclaimed("gear"))
        if "fled" in monster.conditions:
            monsters.relinquish(ref, monster, pile)
        # A roped prisoner holds only the rope.
        roped = "captive" in band.flags and monster.alive
        for item in ref.contents(monster.id) if helpless and not roped else ():
            item.set("hidden", False)
            ref.move(item, pile)
    if spoils := scene.loose(ref, pile):
        for item in ref.contents(pile):
            belongings.stow(ref, item, band.room)
        ref.emit(Spoils(spoils))


def give_back(ref: Referee, holder: str, valuables: bool) -> bool:
    """Returns what was taken from the party to those it was taken from, and whether there was any."""
    ours = [item for item in ref.contents(holder) if item.state.owner]
    ours = [item for item in ours if valuables or not belongings.is_valuable(item)]
    for item in ours:
        owner = ref.state.characters.get(item.state.owner)
        belongings.hand_back(ref, item, owner if owner and owner.alive else ref.living()[0])
    return bool(ours)
