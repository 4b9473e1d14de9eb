"""How fast the party goes, and what its haste and its toil cost it."""

from collections.abc import Sequence
from typing import Literal

from tenfoot.model.events import TurnPassed
from tenfoot.model.events.clashing import FightEnded
from tenfoot.model.events.exploring import Tired
from tenfoot.model.keeping import until_party_changes
from tenfoot.model.state import Character, Creature, Gait, Monster
from tenfoot.play import clock, conditions, load
from tenfoot.rules.referee import TURN, Referee

#: A monster's move is written against this for a human.
HUMAN_MOVE = 12


def speed(ref: Referee, creatures: Sequence[Creature]) -> int:
    """Feet that the slowest of these covers in a round."""
    slowed = load.slowed(ref) if Character in map(type, creatures) else []
    return min([_stride(ref, one, one in slowed) for one in creatures], default=0)


def covered(ref: Referee, creatures: Sequence[Creature], feet: int) -> int:
    """How much of a distance they cover in a round. Loads are weighed only if they could matter."""
    if creatures and min([_stride(ref, one, True) for one in creatures]) >= feet:
        return feet
    return min(feet, speed(ref, creatures))


def _stride(ref: Referee, creature: Creature, loaded: bool) -> int:
    rules = ref.rules.exploration
    if type(creature) is Character:
        feet = rules.move(ref, creature, loaded)
    else:
        assert type(creature) is Monster
        stats = ref.stats(creature)
        feet = rules.stride * max(stats.move, int(stats.written.get("fly", 0))) // HUMAN_MOVE
    if not creature.conditions:
        return feet
    quickened = 1 + (not {"hasted", "flying", "nimble"}.isdisjoint(creature.conditions))
    return feet * quickened // (1 + ("slowed" in creature.conditions))


def unable_to_run(ref: Referee) -> Character | None:
    return next((one for one in load.slowed(ref) if ref.rules.exploration.burdens(ref, one, True) > 1), None)


@until_party_changes
def _party_speed(ref: Referee) -> int:
    return speed(ref, ref.living())


def feet_a_turn(ref: Referee, gait: Gait) -> int:
    if gait == "running" and unable_to_run(ref):
        gait = "walking"
    return ref.rules.exploration.gaits[gait] * _party_speed(ref)


def seconds_to_cover(ref: Referee, feet: int, gait: Gait) -> int:
    return max(1, feet * TURN // feet_a_turn(ref, gait))


def _tire(ref: Referee, how: Literal["weary", "fought"] = "weary") -> None:
    fresh = [member for member in ref.living() if "weary" not in member.conditions]
    if fresh and ref.rules.exploration.stamina:
        for member in fresh:
            conditions.add(ref, member, "weary")
        ref.emit(Tired("winded" if ref.party.winded else how))


def toil(ref: Referee, running: bool = False) -> None:
    """Counts a turn's work. Each stretch that is run is as tiring as that."""
    stamina = ref.rules.exploration.stamina
    if stamina and not ref.room.safe:
        party = ref.edit(ref.party)
        party.toil, party.winded = party.toil + 1, party.winded or running
        if party.toil >= stamina:
            _tire(ref)


def on_turn(ref: Referee, event: TurnPassed) -> None:
    toil(ref)


def after_fight(ref: Referee, event: FightEnded) -> None:
    if event.how == "won" and ref.rules.exploration.fights_tire:
        _tire(ref, "fought")


def after_chase(ref: Referee) -> None:
    ref.edit(ref.party).winded = True
    _tire(ref)


def rest_needed(ref: Referee) -> int:
    return TURN * (1 + (ref.party.winded and bool(ref.rules.exploration.stamina)))


def idle(ref: Referee, seconds: int, heedful: bool = False) -> bool:
    """Lets time pass at ease. Returns False if something cut it short."""
    began, toiled = ref.now, ref.party.toil
    # The turns that pass meanwhile are not work.
    ref.edit(ref.party).toil = -seconds
    unbroken = clock.advance(ref, seconds, heedful) and not ref.encounter.bands
    ref.edit(ref.party).toil = toiled
    if ref.now - began >= rest_needed(ref):
        refresh(ref)
    return unbroken


def refresh(ref: Referee) -> None:
    party = ref.edit(ref.party)
    party.toil, party.winded = 0, False
    for member in ref.living():
        conditions.remove(ref, member, "weary")
