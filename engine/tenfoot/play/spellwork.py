"""The few effects that every game's spells are made from."""

from collections.abc import Sequence

from tenfoot.model.events import LightChanged, Said, Worked
from tenfoot.model.events.clashing import Afflicted, Harmed, Saved
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, doors, hooks, light, monsters, rooms
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee

#: Tags of those who have no sleeping or charmable mind.
MINDLESS = frozenset({"undead", "mindless"})


def resists(ref: Referee, creature: Creature, harder: int = 0) -> bool:
    check = ref.rules.saves.roll(ref, creature, "magic", harder)
    ref.emit(Saved(ref.name(creature), "magic", "resisted" if check.passed else "succumbed", check=check))
    return check.passed


def harm(ref: Referee, creature: Creature, damage: int) -> None:
    ref.emit(Harmed(ref.name(creature), damage))
    ref.rules.combat.wound(ref, creature, damage)


def patient(ref: Referee, casting: Casting, among: Sequence[Character] = ()) -> Character:
    """Whoever was named, or else whoever is worst hurt: of `among`, if there are any."""
    named = ref.state.characters.get(casting.target)
    return named or max(
        among or ref.living(), key=lambda member: ("wounded" in member.conditions, member.max_hp - member.hp)
    )


def with_minds(ref: Referee, foes: Sequence[Monster]) -> list[Monster]:
    return [foe for foe in foes if MINDLESS.isdisjoint(ref.tags(foe))]


def conjure_light(ref: Referee, caster: Character, seconds: int) -> None:
    was_dark = not light.can_see(ref)
    orb = ref.make("glowing orb", caster.id)
    light.ignite(ref, orb, seconds)
    ref.emit(LightChanged(orb.noun, "conjured", ref.name(caster)))
    if was_dark:
        rooms.look(ref)


def befriend(ref: Referee, casting: Casting, foes: Sequence[Monster], harder: int = 0) -> None:
    """Charms the person named, or each of these monsters that fails its save."""
    person = ref.find(casting.target)
    if person is None:
        conditions.afflict(ref, [foe for foe in foes if not resists(ref, foe, harder)], "charmed")
    elif not resists(ref, _stand_in(ref, person), harder):
        person.set("charmed")
        ref.emit(Afflicted((person.noun,), "charmed"))


def _stand_in(ref: Referee, person: Item) -> Monster:
    """A person's figures, for one saving throw."""
    return Monster(person.id, person.spec.name, 1, 1, kind=person.spec.stats, band="")


def learn(ref: Referee, casting: Casting, note: str, harder: int | None = None) -> None:
    """Tells what an author noted of a thing's past or someone's thoughts. With `harder`, they may save."""
    item = ref.find(casting.target)
    if item is None and not casting.foes:
        return
    mind = _stand_in(ref, item) if item and item.spec.stats else casting.foes[0] if item is None else None
    if mind and harder is not None and resists(ref, mind, harder):
        return
    notes = item.spec.notes if item else ref.kind(casting.foes[0].kind).notes
    subject = item.noun if item else monsters.together(ref, casting.foes[:1])
    if note in notes:
        ref.emit(Said(notes[note]))
    else:
        ref.emit(Afflicted((subject,), f"no-{note}"))


def halt(ref: Referee, casting: Casting, thing: Item, seconds: int) -> None:
    """Stops a thing from moving. A trap that is held does not spring."""
    if not hooks.happen(ref, "halt", thing, casting.caster):
        ref.set_timer("halt", thing.id, seconds)
    ref.emit(Afflicted((thing.noun,), "held"))


def shatter(ref: Referee, casting: Casting, thing: Item) -> None:
    """Breaks a small or portable thing. What an adventure depends on is spared unless a hook says."""
    breakable = bool(thing.state.made) or thing.tagged("fragile")
    if hooks.answers(thing, "destroy") or breakable:
        ref.emit(Afflicted((thing.noun,), "shattered"))
        hooks.happen(ref, "destroy", thing, casting.caster)
        changes.remove(ref, thing)


def unlock(ref: Referee, casting: Casting, locks: Sequence[Item]) -> None:
    for lock in locks:
        doors.settle(ref, lock)
        if lock.is_("locked"):
            lock.set("locked", False)
            ref.emit(Worked(ref.name(casting.caster), lock.noun, "sprung"))
            hooks.happen(ref, "operate", lock, casting.caster)
