"""The shield that a fighter gives up to take nothing from a blow."""

from tenfoot.dice import Check
from tenfoot.model.events import Event
from tenfoot.model.nouns import Noun
from tenfoot.model.state import NOWHERE, Character, Monster
from tenfoot.play import curses
from tenfoot.rules import natures
from tenfoot.rules.armour import raised_shield
from tenfoot.rules.combat import Blow
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom import arms

#: The powers that make even a scratch worth a shield.
DIRE = ("poison", "paralysis", "drain", "petrifaction")


class ShieldShattered(Event, frozen=True):
    who: Noun
    attacker: Noun


def _peril(ref: Referee, blow: Blow, target: Character, damage: int) -> str:
    """The question to ask, if the blow matters enough for one."""
    foe = blow.plan.actor
    touch = {} if blow.missile else natures.of(ref, foe)
    if "harmless" in touch:
        return ""
    if damage >= target.hp:
        return "shield-or-die"
    if type(foe) is Monster and any(
        power in touch and not ref.rules.characters.shrugs_off(target, power, ref.kind(foe.kind))
        for power in DIRE
    ):
        return "shield-or-worse"
    return "shield" if 2 * damage >= target.hp else ""


def takes_it(ref: Referee, blow: Blow, damage: int, check: Check) -> bool:
    target, shield = blow.target, raised_shield(ref, blow.target)
    if not (shield and type(target) is Character and arms.is_fighter(target) and target.able):
        return False
    key = _peril(ref, blow, target, damage)
    if not key or "keep-shield" in target.drills or curses.clings(ref, shield):
        return False
    who, attacker = ref.name(target), ref.name(blow.plan.actor)
    # A standing order does not spend what no shop could replace, except to save a life.
    precious = (shield.tagged("magic") or not shield.state.made) and key != "shield-or-die"
    if (precious or "sacrifice" not in target.drills) and (
        ref.ask(key, target.id, ("yes", "no"), who=who, attacker=attacker, damage=damage, hp=target.hp)
        == "no"
    ):
        return False
    ref.move(shield, NOWHERE)
    ref.emit(ShieldShattered(who, attacker, check=check))
    return True
