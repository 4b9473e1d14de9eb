"""What comes with a monster's hit."""

from collections.abc import Callable
from typing import cast

from tenfoot.model.events.clashing import Harmed, Struck
from tenfoot.model.events.fighting import Drained, Landed
from tenfoot.model.events.powers import Exerted
from tenfoot.model.script import Hazard
from tenfoot.model.state import Character, Monster
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, purse
from tenfoot.play.powers import ailments
from tenfoot.play.powers.common import rounds, saves, tell, this_round
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import TURN, Referee

#: Turns for which a touch paralyses.
PARALYSIS = "2d4"
#: The chance in 6 that magic keeps a thing from rusting.
RUSTPROOF = 3

_RUSTED_FIRST = ("armour", "shield", "helmet", "weapon")


def _dodges(ref: Referee, victim: Character) -> bool:
    """Where blows never miss, a save stands in for the roll to hit."""
    if ref.rules.combat.rolls_to_hit:
        return False
    check = ref.rules.saves.roll(ref, victim, None)
    if check.passed:
        ref.emit(Exerted(ref.name(victim), "dodged", check=check))
    return check.passed


def _hurt(ref: Referee, victim: Character, dice: str) -> None:
    damage = ref.dice.roll(dice, "damage").total
    ref.emit(Harmed(ref.name(victim), damage))
    ref.rules.combat.wound(ref, victim, damage)


def _blows_by(ref: Referee, foe: Monster) -> list[Struck]:
    return [event for event in this_round(ref) if isinstance(event, Struck) and event.who.id == foe.id]


def _poison(ref: Referee, foe: Monster, victim: Character, strength: str) -> None:
    nature = ref.stats(foe).written
    if "sting" in nature and len(_blows_by(ref, foe)) % ref.rules.combat.attacks(ref, foe):
        return
    if saves(ref, victim, "poison", int(nature.get("poison save", 0))):
        return
    if strength == "deadly":
        ailments.succumb(ref, victim)
    elif strength == "slow":
        ailments.poison(ref, victim)
    else:
        _hurt(ref, victim, strength)


def _paralyse(ref: Referee, foe: Monster, victim: Character, _: str) -> None:
    if ref.rules.characters.shrugs_off(victim, "paralysis", ref.kind(foe.kind)):
        return
    if not saves(ref, victim, cast(Hazard, ref.stats(foe).written.get("paralysis save", "paralysis"))):
        turns = ref.dice.roll(PARALYSIS, "recovery", secret=True).total
        conditions.afflict(ref, [victim], "paralysed", turns * TURN)


def _drain(ref: Referee, foe: Monster, victim: Character, levels: str) -> None:
    for _ in range(int(levels)):
        if victim.level > 1:
            ref.rules.advancement.lose_level(ref, victim)
            ref.emit(Drained(ref.name(victim), victim.level, "level"))
        elif victim.hp > 0:
            ref.emit(Drained(ref.name(victim), 0, "life"))
            ref.rules.combat.wound(ref, victim, victim.hp)


def _petrify(ref: Referee, foe: Monster, victim: Character, _: str) -> None:
    if not saves(ref, victim, "stone"):
        conditions.afflict(ref, [victim], "petrified")


def _stun(ref: Referee, foe: Monster, victim: Character, _: str) -> None:
    if not saves(ref, victim, "paralysis"):
        conditions.afflict(ref, [victim], "stunned", rounds(ref, 2))


def _infect(ref: Referee, foe: Monster, victim: Character, chance: str) -> None:
    odds, sides = map(int, chance.split(" in "))
    caught = "diseased" not in victim.conditions and ref.dice.chance(odds, sides, "power", secret=True).passed
    if caught and not _dodges(ref, victim):
        ailments.infect(ref, victim)


def _beslime(ref: Referee, foe: Monster, victim: Character, _: str) -> None:
    if "slimed" not in victim.conditions and not _dodges(ref, victim):
        ailments.beslime(ref, victim)


def _sap(ref: Referee, foe: Monster, victim: Character, points: str) -> None:
    if not _dodges(ref, victim):
        ailments.sap(ref, victim, int(points))


def _latch(ref: Referee, foe: Monster, victim: Character, _: str) -> None:
    if not _dodges(ref, victim):
        ref.set_timer("latch", foe.id, rounds(ref, 2))
        tell(ref, foe, "latched", victim)


def suck(ref: Referee, foe: Monster) -> bool:
    """One that has fastened on needs no roll to go on feeding. Returns whether it has."""
    victim = ref.state.characters.get(foe.prey)
    if not (ref.timer("latch", foe.id) and victim and victim.hp > 0 and ref.encounter.distance == 0):
        return False
    ref.set_timer("latch", foe.id, rounds(ref, 2))
    tell(ref, foe, "fed", victim)
    _hurt(ref, victim, ref.stats(foe).written["blood drain"])
    return True


def _grab(ref: Referee, foe: Monster, victim: Character, means: str) -> None:
    if "gripped" not in victim.conditions and not _dodges(ref, victim):
        conditions.add(ref, victim, "gripped")
        tell(ref, foe, "grabbed", victim, means)


def _hug(ref: Referee, foe: Monster, victim: Character, dice: str) -> None:
    """It takes a second hit in the round or, from one that strikes but once, a failed save."""
    if ref.rules.combat.attacks(ref, foe) > 1:
        caught = sum(blow.damage > 0 and blow.target.id == victim.id for blow in _blows_by(ref, foe)) == 2
    else:
        caught = not saves(ref, victim, "paralysis")
    if caught:
        tell(ref, foe, "hugged", victim)
        _hurt(ref, victim, dice)


def _steal(ref: Referee, foe: Monster, victim: Character, dice: str) -> None:
    money = ref.rules.treasure.money
    if purse.funds(ref) >= 100 and not _dodges(ref, victim):
        coins = min(ref.dice.roll(dice, "power").total, purse.funds(ref) // 100)
        purse.spend(ref, 100 * coins)
        ref.make(money.standard, foe.id, coins).edit().owner = victim.id
        ref.set_timer("getaway", foe.id, TURN)
        tell(ref, foe, "stole", victim, ref.rules.treasure.written(100 * coins))


def _rusts(item: Item) -> bool:
    """An author's own things are spared, since a plot may hang on them."""
    return item.tagged("metal") and bool(item.state.made)


def _ruin(ref: Referee, foe: Monster, owner: Character, item: Item) -> None:
    spared = item.tagged("magic") and ref.dice.chance(RUSTPROOF, 6, "power", item.spec.name).passed
    ref.emit(Exerted(ref.name(foe), "rustproof" if spared else "rusted", ref.name(owner), item.noun))
    if not spared:
        changes.remove(ref, item)


def _corrode(ref: Referee, foe: Monster, victim: Character, what: str) -> None:
    sorts = _RUSTED_FIRST if what == "metal" else _RUSTED_FIRST[:-1]
    metal = [item for sort in sorts for item in ref.equipped(victim) if item.tagged(sort) and _rusts(item)]
    if metal and not _dodges(ref, victim):
        _ruin(ref, foe, victim, metal[0])


_RIDERS: dict[str, Callable[[Referee, Monster, Character, str], None]] = {
    "hug": _hug,
    "poison": _poison,
    "paralysis": _paralyse,
    "drain": _drain,
    "strength drain": _sap,
    "disease": _infect,
    "slime": _beslime,
    "corrosion": _corrode,
    "blood drain": _latch,
    "grab": _grab,
    "theft": _steal,
    "stun": _stun,
    "petrifaction": _petrify,
}


@only_with("powers")
def on_blow(ref: Referee, event: Landed) -> None:
    foe, victim = ref.state.monsters[event.who], ref.state.characters[event.target]
    nature = ref.stats(foe).written
    for power, rider in _RIDERS.items():
        if power in nature and victim.hp > 0:
            rider(ref, foe, victim, nature[power])


@only_with("powers")
def on_striking(ref: Referee, event: Struck) -> None:
    """What eats all metal eats the blade that wounds it."""
    foe = event.damage and ref.state.monsters.get(event.target.id)
    if not (foe and ref.stats(foe).written.get("corrosion") == "metal" and event.weapon) or event.missile:
        return
    member, weapon = ref.state.characters.get(event.who.id), ref.find(event.weapon.id)
    if member and weapon and weapon.place == member.id and _rusts(weapon):
        _ruin(ref, foe, member, weapon)
