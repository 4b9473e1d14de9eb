"""When monsters lose heart."""

from collections.abc import Sequence

from tenfoot.model.events.clashing import Routed
from tenfoot.model.events.fighting import Broke
from tenfoot.model.state import Band, Monster
from tenfoot.play import conditions, monsters
from tenfoot.rules.encounters import Nerve
from tenfoot.rules.referee import Referee


def test_all(ref: Referee, ambushed: bool) -> None:
    """After a round. However many reasons a band has to waver, it rolls once."""
    for band in monsters.facing(ref):
        if not ((left := monsters.standing(ref, band)) and ref.can_act()):
            continue
        if _newly_mauled(ref, band, left) | _newly_leaderless(ref, band) | ambushed:
            give_way(ref, left, ref.rules.encounters.nerve(ref, band))


def _newly_mauled(ref: Referee, band: Band, left: Sequence[Monster]) -> bool:
    """Once at a third lost and once at two thirds; one who fights alone, at half its hit points."""
    members = band.members
    lost = 3 * (len(members) - len(left)) // len(members)
    due = lost if len(members) > 1 else int(2 * left[0].hp <= left[0].max_hp)
    if due <= band.tested:
        return False
    ref.edit(band).tested = due
    monsters.flag(ref, band, "challenged", False)
    return True


def _newly_leaderless(ref: Referee, band: Band) -> bool:
    """A leader is one alone, with more Hit Dice, who was fighting beside them."""
    if not ref.encounter.bands[1:]:
        return False
    size = ref.stats_of(band.kind).hit_dice.count
    leaders = [
        each
        for each in monsters.facing(ref)
        if len(each.members) == 1 and ref.stats_of(each.kind).hit_dice.count > size
    ]
    if "leaderless" in band.flags or not leaders or any(monsters.standing(ref, each) for each in leaders):
        return False
    monsters.flag(ref, band, "leaderless")
    return True


def give_way(ref: Referee, foes: Sequence[Monster], nerve: Nerve) -> None:
    """Only those who think can surrender."""
    if nerve == "holds":
        return
    yields = nerve == "surrendered" and monsters.wits(ref, foes[0].kind) == "thinking"
    ref.emit(Routed(monsters.together(ref, foes), "surrendered" if yields else "fled"))
    if ref.encounter.fighting and ref.encounter.distance == 0 and not yields:
        ref.rules.combat.harry(ref, foes)
        foes = [foe for foe in foes if foe.able]
    for foe in foes:
        conditions.add(ref, foe, "yielded" if yields else "fled")
    if foes and not yields:
        ref.emit(Broke(foes[0].id))
