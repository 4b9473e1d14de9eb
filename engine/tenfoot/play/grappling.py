"""Holds. Each side rolls a d6 a Hit Die, and the one who would change things must roll higher."""

from tenfoot.dice import Check
from tenfoot.model.events.clashing import Routed
from tenfoot.model.events.fighting import Grappled
from tenfoot.model.state import Creature
from tenfoot.play import conditions, monsters
from tenfoot.rules.referee import Referee


def is_pinned(ref: Referee, creature: Creature) -> bool:
    return creature.id in ref.encounter.holds.values()


def loosen(ref: Referee, focus: str) -> None:
    """A hold ends when either falls, or the holder has something else to do or nobody else to do it."""
    encounter, threats = ref.encounter, {foe.id for foe in monsters.threats(ref)}
    able = {member.id for member in ref.able()}
    kept = {
        member: foe
        for member, foe in encounter.holds.items()
        if member in able and foe in threats
        if (order := encounter.orders.get(member)) is None or order.deed in ("grapple", "hold")
        if order or len(able) > 1 or focus != foe
    }
    if kept != encounter.holds:
        ref.edit(encounter).holds = kept


def _contest(ref: Referee, mover: Creature, other: Creature) -> Check:
    ours, theirs = (ref.rules.combat.wrestle(ref, each) for each in (mover, other))
    return Check("d6s", ours, 0, theirs + 1)


def seize(ref: Referee, member: Creature, foe: Creature) -> None:
    check = _contest(ref, member, foe)
    ref.emit(
        Grappled(ref.name(member), ref.name(foe), "pinned" if check.passed else "shaken-off", check=check)
    )
    if check.passed:
        ref.edit(ref.encounter).holds = ref.encounter.holds | {member.id: foe.id}


def struggle(ref: Referee, foe: Creature) -> None:
    """One that thinks gives up when it cannot get free."""
    holds = ref.encounter.holds
    holder = next(ref.state.characters[member] for member, held in sorted(holds.items()) if held == foe.id)
    check = _contest(ref, foe, holder) if holder.able else None
    free = check is None or check.passed
    ref.emit(Grappled(ref.name(foe), ref.name(holder), "broke-free" if free else "still-held", check=check))
    if free:
        ref.edit(ref.encounter).holds = {member: held for member, held in holds.items() if held != foe.id}
    elif foe.able and monsters.wits(ref, ref.state.monsters[foe.id].kind) == "thinking":
        ref.emit(Routed(ref.name(foe), "surrendered"))
        conditions.add(ref, foe, "yielded")
