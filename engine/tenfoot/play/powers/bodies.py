"""How monsters' bodies answer to harm: healing, rising, dividing, bursting, or yielding something."""

from tenfoot.model.events.clashing import Fell, Met, Struck
from tenfoot.model.events.fighting import Regenerated, Unharmed
from tenfoot.model.state import Monster
from tenfoot.play import light, monsters
from tenfoot.play.powers import turns
from tenfoot.play.powers.common import having, ready, reinforce, tell, this_round
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import DAY, Referee

#: Days for which something that is tagged `glowing` shines, once it is cut out.
GLOW = "1d6"


def after_round(ref: Referee) -> None:
    for foe in having(ref, "division"):
        _divide(ref, foe)
    for foe in having(ref, "regeneration"):
        if foe.hp < foe.max_hp:
            ref.edit(foe).hp = min(foe.max_hp, foe.hp + int(ref.stats(foe).written["regeneration"]))
            ref.emit(Regenerated(ref.name(foe)))
    for band in monsters.facing(ref):
        for foe in ref.monsters_of(band) if "revival" in ref.stats_of(band.kind).written else ():
            if not foe.hp and "fled" not in foe.conditions and f"{foe.id} rose" not in band.flags:
                monsters.flag(ref, band, f"{foe.id} rose")
                ref.edit(foe).conditions = ()
                foe.hp = (foe.max_hp + 1) // 2
                tell(ref, foe, "rose")


def _divide(ref: Referee, foe: Monster) -> None:
    cut = any(
        isinstance(each, Struck) and each.damage and each.target.id == foe.id for each in this_round(ref)
    )
    if cut and foe.hp > 1:
        tell(ref, foe, "divided")
        twin = reinforce(ref, foe.kind)
        twin.hp = twin.max_hp = foe.hp // 2
        ref.edit(foe).hp = foe.max_hp = foe.hp - twin.hp


def knit(ref: Referee) -> None:
    """Given a respite, those here who regenerate are whole again, but for their burns."""
    for foe in monsters.present(ref):
        if 0 < foe.hp < foe.max_hp and "regeneration" in ref.stats(foe).written:
            ref.edit(foe).hp = foe.max_hp


@only_with("powers")
def on_meeting(ref: Referee, event: Met) -> None:
    if not ref.encounter.fighting:
        knit(ref)


def on_unharmed(ref: Referee, event: Unharmed) -> None:
    """Where no weapon at all will do, the player is told what will."""
    foe = ref.state.monsters.get(event.target.id)
    immune = ref.stats(foe).listed("immune") if foe else ()
    if foe and "weapons" in immune and "fire" not in immune and ready(ref, foe.band, "hint", DAY):
        tell(ref, foe, "combustible")


@only_with("powers")
def on_fall(ref: Referee, event: Fell) -> None:
    if not (foe := ref.state.monsters.get(event.who.id)):
        return
    nature = ref.stats(foe).written
    if "drops" in nature and not foe.looted:
        _yield_up(ref, foe, nature["drops"], int(nature.get("drop odds", 6)))
    if "explosion" in nature:
        tell(ref, foe, "burst")
        if ref.encounter.fighting and ref.encounter.distance == 0:
            turns.engulf(ref, nature["explosion"])


def _yield_up(ref: Referee, foe: Monster, gear: str, odds: int) -> None:
    """It is left on the body, to be found among the spoils."""
    dice = ref.keyed(f"{foe.id}/drops")
    if not ref.has(foe, gear) and dice.chance(odds, 6, "treasure", secret=True).passed:
        item = ref.make(gear, foe.id)
        if item.tagged("glowing"):
            light.ignite(ref, item, dice.roll(GLOW, "treasure", secret=True).total * DAY)
