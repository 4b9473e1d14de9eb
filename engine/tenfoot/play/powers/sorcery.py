"""Monsters' spells. Each is cast once an hour, in the order written, when there is a use for it."""

from collections.abc import Callable, Sequence

from tenfoot.dice import Dice
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import conditions, light, monsters, tactics
from tenfoot.play.magic import meddling, spellwork, wards
from tenfoot.play.powers.common import ready, rested, rounds, saves, tell
from tenfoot.rules.referee import HOUR, Referee

RENEWED = HOUR
#: Rounds for which a spell's condition lasts.
LASTS = "1d4+1"
#: The highest level of member that can be put to sleep.
SLEEPERS = 4

_CONDITIONS = {
    "sleep": "asleep",
    "hold": "held",
    "darkness": "blind",
    "silence": "muted",
    "weaken": "sickened",
}
_SUITS: dict[str, Callable[[Character], bool]] = {
    "sleep": lambda member: member.level <= SLEEPERS,
    "silence": lambda member: bool(member.spells),
}


def known(ref: Referee, kind: str) -> tuple[str, ...]:
    """A caster whose author gave it neither spells nor hooks has a bolt."""
    bare = "caster" in ref.kind(kind).tags and not ref.kind(kind).hooks
    return ref.stats_of(kind).listed("casts") or ("bolt",) * bare


def level(ref: Referee, kind: str) -> int:
    return meddling.level_of(ref.kind(kind).tags)


def next_spell(ref: Referee, foe: Monster) -> str:
    spells = known(ref, foe.kind) if "muted" not in foe.conditions else ()
    return next((spell for spell in spells if rested(ref, foe.id, spell) and _subjects(ref, foe, spell)), "")


def cast(ref: Referee, foe: Monster) -> bool:
    """Returns whether it spent its round on a spell."""
    if spell := next_spell(ref, foe):
        ready(ref, foe.id, spell, RENEWED)
        _work(ref, foe, spell, _subjects(ref, foe, spell))
    return bool(spell)


def _subjects(ref: Referee, foe: Monster, spell: str) -> Sequence[Creature]:
    if spell == "heal":
        return [one for one in monsters.threats(ref) if 2 * one.hp <= one.max_hp]
    if wards.parts_from(ref, foe):
        return ()
    suited = [member for member in ref.able() if spell not in _SUITS or _SUITS[spell](member)]
    return [one for one in tactics.visible(suited) if _CONDITIONS.get(spell) not in one.conditions]


def _work(ref: Referee, foe: Monster, spell: str, subjects: Sequence[Creature]) -> None:
    strength, name = level(ref, foe.kind), ref.name(foe).name
    first = ref.dice.pick(subjects, "target", name)
    tell(ref, foe, f"cast-{spell}", first)
    if spell in ("heal", "bolt"):
        amount = ref.dice.roll(Dice(strength, 6), "spell", name).total
        if spell == "heal":
            ref.rules.recovery.heal(ref, first, amount)
        else:
            spellwork.harm(ref, first, max(1, amount // 2) if saves(ref, first, "magic") else amount)
        return
    reach = len(subjects) if spell == "darkness" else strength + 1 if spell == "sleep" else 1
    chosen = [first, *(one for one in subjects if one.id != first.id)][:reach]
    seconds = rounds(ref, ref.dice.roll(LASTS, "spell", name, secret=True).total)
    conditions.afflict(
        ref, [one for one in chosen if not saves(ref, one, "magic")], _CONDITIONS[spell], seconds
    )
    if spell == "darkness":
        light.blow_out(ref, naked=True)
