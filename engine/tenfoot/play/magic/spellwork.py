"""What spells do to creatures."""

from collections.abc import Sequence
from typing import TypeVar

from tenfoot.model.events import LightChanged
from tenfoot.model.events.clashing import Afflicted, Harmed, Saved
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.state import Adjustment, Character, Creature, Monster
from tenfoot.model.state.magic import Tether
from tenfoot.model.world import Item
from tenfoot.play import conditions, light, monsters, plot, rooms
from tenfoot.play.magic import enchantments
from tenfoot.rules import knacks
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee

C = TypeVar("C", bound=Creature)

#: Tags of those who have no sleeping or charmable mind.
MINDLESS = frozenset({"undead", "mindless"})


def stand_in(person: Item) -> Monster:
    """A person's figures, for a saving throw, without making a fight of it."""
    return Monster(person.id, person.spec.name, 1, 1, kind=person.id, band="")


def being(ref: Referee, casting: Casting) -> Creature | None:
    """Whoever it is cast at: the one who was named, or the first foe."""
    person = ref.find(casting.target)
    if person:
        return stand_in(person) if person.spec.kind == "person" else None
    named = ref.creature(casting.target)
    return named if named and named.alive else next(iter(casting.foes), named)


def resists(ref: Referee, casting: Casting, creature: Creature, harder: int = 0) -> bool:
    harder += ref.rules.magic.difficulty(ref, casting.caster, casting.level)
    return saves(ref, creature, harder)


def saves(ref: Referee, creature: Creature, harder: int) -> bool:
    check = ref.rules.saves.roll(ref, creature, "magic", harder)
    ref.emit(Saved(ref.name(creature), "magic", "resisted" if check.passed else "succumbed", check=check))
    return check.passed


def overcome(ref: Referee, casting: Casting, creatures: Sequence[C]) -> list[C]:
    """Those who fail to save."""
    return [creature for creature in creatures if not resists(ref, casting, creature)]


def has_mind(ref: Referee, creature: Creature) -> bool:
    return MINDLESS.isdisjoint(ref.tags(creature))


def with_minds(ref: Referee, foes: Sequence[Monster]) -> list[Monster]:
    return [foe for foe in foes if has_mind(ref, foe)]


def harm(ref: Referee, creature: Creature, damage: int, element: str = "") -> None:
    """An `element`, such as fire, does nothing to those who are proof against it."""
    immune = type(creature) is Monster and element in ref.stats(creature).listed("immune")
    if immune or (element and knacks.enjoys(ref, creature, f"{element}proof")):
        ref.emit(Unharmed(ref.name(creature), "fire" if element == "fire" else "spell"))
        return
    if not creature.alive:
        return
    ref.emit(Harmed(ref.name(creature), damage))
    if type(creature) is Monster:
        if element in ("fire", "acid"):
            # A burn never closes by itself.
            ref.edit(creature).max_hp = max(1, creature.max_hp - damage)
        plot.offend(ref, ref.kind(creature.kind).faction)
    ref.rules.combat.wound(ref, creature, damage)


def blast(ref: Referee, casting: Casting, creature: Creature, damage: int, element: str = "") -> None:
    """A save halves it."""
    harm(ref, creature, max(1, damage // 2) if resists(ref, casting, creature) else damage, element)


def bewitch(
    ref: Referee,
    casting: Casting,
    creatures: Sequence[Creature],
    condition: str,
    seconds: int = 0,
    *,
    detail: str = "",
    tether: Tether = "",
    focus: bool = False,
) -> None:
    """Gives a condition for as long as the spell lasts, and says so."""
    for creature in conditions.afflict(ref, creatures, condition):
        enchantments.lay(
            ref, casting, condition, creature.id, seconds, detail=detail, tether=tether, focus=focus
        )


def favour(
    ref: Referee,
    casting: Casting,
    creature: Creature,
    knack: str,
    amount: int,
    seconds: int,
    tether: Tether = "",
) -> None:
    """A bonus or a penalty for as long as the spell lasts. The spell must tell of it."""
    source = enchantments.lay(
        ref, casting, f"{casting.spell} {knack}", creature.id, seconds, tether=tether
    ).id
    others = (each for each in creature.adjustments if each.source != source)
    ref.edit(creature).adjustments = (*others, Adjustment(source, knack, amount, quiet=True))


def patient(ref: Referee, casting: Casting, among: Sequence[Character] = ()) -> Character:
    """Whoever was named, or else whoever is worst hurt: of `among`, if there are any."""
    named = ref.state.characters.get(casting.target)
    return named or max(
        among or ref.living(), key=lambda member: ("wounded" in member.conditions, member.max_hp - member.hp)
    )


def friends(
    ref: Referee, casting: Casting, count: int = 1, first: Character | None = None
) -> list[Character]:
    """So many members: the one named, or else `first` or the caster, and then the rest in order."""
    named = ref.state.characters.get(casting.target) or first or casting.caster
    return [named, *(member for member in ref.able() if member.id != named.id)][:count]


def conjure_light(ref: Referee, casting: Casting, seconds: int, gear: str = "glowing orb") -> None:
    was_dark = not light.can_see(ref)
    orb = ref.make(gear, casting.caster.id)
    light.ignite(ref, orb, seconds)
    # The light's own timer ends it, a moment sooner, so that it gutters as any other does.
    enchantments.lay(ref, casting, "conjured", orb.id, 0 if seconds == light.ENDLESS else seconds + 1)
    ref.emit(LightChanged(orb.noun, "conjured", ref.name(casting.caster)))
    if was_dark:
        rooms.look(ref)


def befriend(ref: Referee, casting: Casting, foes: Sequence[Monster], seconds: int = 0) -> None:
    """Charms the person named, or each of these monsters that fails its save."""
    person = ref.find(casting.target)
    if person is None:
        bewitch(ref, casting, overcome(ref, casting, foes), "charmed", seconds)
    elif not resists(ref, casting, stand_in(person)):
        person.set("charmed")
        enchantments.lay(ref, casting, "charmed", person.id, seconds)
        ref.emit(Afflicted((person.noun,), "charmed"))


def is_armed(ref: Referee, creature: Creature) -> bool:
    """Whether a monster fights with anything that is not part of it."""
    if type(creature) is not Monster or "disarmed" in creature.conditions:
        return False
    stats, tags = ref.stats(creature), ref.tags(creature)
    return "animal" not in tags and bool(
        "shoots" in stats.written
        or "person" in tags
        or stats.weapon.removesuffix("s") not in monsters.NATURAL
    )
