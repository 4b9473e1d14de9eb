"""What many powers share: saves, rests between uses, and telling of them."""

from tenfoot.model.events import Event
from tenfoot.model.events.clashing import RoundBegan, Saved
from tenfoot.model.events.powers import Exerted
from tenfoot.model.script import Hazard
from tenfoot.model.state import Creature, Monster
from tenfoot.play import monsters
from tenfoot.rules.referee import Referee


def saves(ref: Referee, victim: Creature, hazard: Hazard, bonus: int = 0) -> bool:
    check = ref.rules.saves.roll(ref, victim, hazard, -bonus)
    ref.emit(Saved(ref.name(victim), hazard, "passed" if check.passed else "failed", check=check))
    return check.passed


def tell(ref: Referee, foe: Creature, how: str, target: Creature | None = None, amount: str = "") -> None:
    ref.emit(Exerted(ref.name(foe), how, ref.name(target) if target else None, amount=amount))


def rounds(ref: Referee, count: int) -> int:
    return count * ref.rules.combat.round_seconds


def rested(ref: Referee, subject: str, power: str) -> bool:
    return not ref.timer("power", subject, power)


def ready(ref: Referee, subject: str, power: str, seconds: int) -> bool:
    """Whether a power can be used now. If so, it cannot be again for this long."""
    if not rested(ref, subject, power):
        return False
    ref.set_timer("power", subject, seconds, power)
    return True


def this_round(ref: Referee) -> list[Event]:
    starts = [at for at, event in enumerate(ref.events) if isinstance(event, RoundBegan)]
    return ref.events[starts[-1] if starts else 0 :]


def having(ref: Referee, power: str) -> list[Monster]:
    for band in ref.encounter.bands:
        if power in ref.stats_of(ref.state.bands[band].kind).written:
            return [foe for foe in monsters.threats(ref) if power in ref.stats(foe).written]
    return []


def reinforce(ref: Referee, kind: str) -> Monster:
    """One more joins the fight, with nothing in its pockets."""
    band = monsters.spawn(ref, f"#{ref.serial()}", kind, 1, ref.dice, "attacking", ref.party.room)
    band.wandering = True
    ref.edit(ref.encounter).bands += (band.id,)
    newcomer = ref.monsters_of(band)[0]
    newcomer.looted = True
    return newcomer
