"""Effects that a caster lays on the party."""

from collections.abc import Sequence

from msgspec.structs import replace

from tenfoot.model.events.clashing import Afflicted, Cast, Recovered
from tenfoot.model.events.magic import Lapsed, Wrought
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, fortunes, light, rooms
from tenfoot.play.magic import enchantments, meddling, scrying, spellwork
from tenfoot.play.magic.classic.recipes import Working, effect
from tenfoot.rules.armour import armour_class
from tenfoot.rules.combat import Blow
from tenfoot.rules.referee import Referee

DEFT = "deft"
#: What a shield is worth against missiles, over what it is against blows.
AGAINST_MISSILES = 2
_WATERS = [
    "water",
    "pool",
    "pond",
    "well",
    "river",
    "stream",
    "lake",
    "cistern",
    "flood",
    "flooded",
    "sea",
    "tide",
    "sump",
    "drowning",
    "drowned",
]


def _give(spell: Working, members: Sequence[Character]) -> None:
    ref, casting, recipe = spell.ref, spell.casting, spell.recipe
    seconds, amount, was_dark = spell.seconds(), spell.amount(), not light.can_see(ref)
    if recipe.condition:
        spellwork.bewitch(ref, casting, members, recipe.condition, seconds)
    else:
        ref.emit(Afflicted(tuple(map(ref.name, members)), recipe.told))
    for member in members:
        for knack in recipe.knacks:
            spellwork.favour(ref, casting, member, knack, amount, seconds)
        for ailment in recipe.kinds:
            if conditions.remove(ref, member, ailment):
                ref.emit(Recovered(ref.name(member), ailment))
    if was_dark and light.can_see(ref):
        rooms.look(ref)


def _friends(spell: Working) -> list[Character]:
    """Unless someone is named, it goes first to whoever leads."""
    return spellwork.friends(spell.ref, spell.casting, spell.count(), spell.ref.able()[0])


@effect("member", unaimed=True)
def gift(spell: Working) -> None:
    _give(spell, _friends(spell))


@effect()
def own_gift(spell: Working) -> None:
    _give(spell, [spell.caster])


@effect("member", unaimed=True)
def veil(spell: Working) -> None:
    _give(spell, spellwork.friends(spell.ref, spell.casting, spell.count()))


def give_away(ref: Referee, event: Cast) -> None:
    """A spell of attack shows its caster, as a blow does."""
    caster = ref.creature(event.who.id)
    attack = ref.rules.magic.has(event.spell) and ref.rules.magic.named(event.spell).violent
    if caster and attack and ref.encounter.fighting and conditions.remove(ref, caster, "invisible"):
        ref.emit(Recovered(event.who, "invisible"))


@effect()
def glow(spell: Working) -> None:
    spellwork.conjure_light(spell.ref, spell.casting, spell.seconds() or light.ENDLESS)


@effect()
def shield(spell: Working) -> None:
    ref, casting, caster, seconds = spell.ref, spell.casting, spell.caster, spell.seconds()
    spellwork.favour(ref, casting, caster, "armour class", 0, seconds)
    better = max(0, armour_class(ref, caster) - spell.amount())
    spellwork.favour(ref, casting, caster, "armour class", better, seconds)
    spellwork.favour(ref, casting, caster, "armour against missiles", AGAINST_MISSILES, seconds)
    ref.emit(Afflicted((ref.name(caster),), "shielded"))


def _meets_a_double(ref: Referee, images: Enchantment, blow: Blow) -> bool:
    if blow.target.id != images.subject:
        return False
    if not ref.dice.chance(images.amount, images.amount + 1, "spell", secret=True).passed:
        return False
    ref.emit(Wrought("double-struck", ref.name(blow.plan.actor)))
    ref.edit(images).amount -= 1
    if not images.amount:
        enchantments.end(ref, images)
    return True


@effect(guards=_meets_a_double)
def doubles(spell: Working) -> None:
    count = spell.count()
    enchantments.lay(spell.ref, spell.casting, "doubled", spell.caster.id, spell.seconds(), amount=count)
    spell.ref.emit(Wrought("doubled", spell.ref.name(spell.caster), amount=count + 1))


def _is_elsewhere(ref: Referee, flicker: Enchantment, blow: Blow) -> bool:
    gone = blow.target.id == flicker.subject and ref.dice.chance(flicker.amount, 6, "spell").passed
    if gone:
        ref.emit(Wrought("blinked-away", ref.name(blow.plan.actor), (ref.name(blow.target),)))
    return gone


@effect(guards=_is_elsewhere)
def flicker(spell: Working) -> None:
    ref, caster = spell.ref, spell.caster
    enchantments.lay(ref, spell.casting, "blinking", caster.id, spell.seconds(), amount=spell.amount())
    ref.emit(Afflicted((ref.name(caster),), "blinking"))


def _mark(spell: Working) -> None:
    """For an effect whose own `guards` or `spares` does the work."""
    ref, members, seconds = spell.ref, _friends(spell), spell.seconds()
    for member in members:
        enchantments.lay(ref, spell.casting, spell.recipe.told, member.id, seconds)
    ref.emit(Afflicted(tuple(map(ref.name, members)), spell.recipe.told))


def _turns_missiles(ref: Referee, ward: Enchantment, blow: Blow) -> bool:
    turned = blow.missile and blow.target.id == ward.subject and type(blow.plan.actor) is Monster
    if turned:
        ref.emit(Wrought("shot-turned", ref.name(blow.plan.actor), (ref.name(blow.target),)))
    return turned


@effect("member", unaimed=True, guards=_turns_missiles)
def missile_ward(spell: Working) -> None:
    _mark(spell)


def _floats_down(ref: Referee, victim: Creature, hazard: str) -> bool:
    if hazard == "falling":
        ref.emit(Wrought("spared-falling", ref.name(victim)))
    return hazard == "falling"


@effect("member", unaimed=True, spares=_floats_down)
def soft_landing(spell: Working) -> None:
    _mark(spell)


def is_water(thing: Item) -> bool:
    return thing.spec.kind not in ("thing", "person") and any(
        scrying.is_called(word, thing) for word in _WATERS
    )


def _breathes_water(ref: Referee, victim: Creature, hazard: str) -> bool:
    source = ref.find(ref.subject)
    wet = is_water(source) if source else any(scrying.goes_by(word, ref.room.name) for word in _WATERS)
    if spared := wet and hazard in ("death", "breath"):
        ref.emit(Wrought("spared-drowning", ref.name(victim)))
    return spared


@effect("member", unaimed=True, spares=_breathes_water)
def gills(spell: Working) -> None:
    ref = spell.ref
    _mark(spell)
    for pool in filter(is_water, meddling.fixtures(ref)):
        ref.emit(Wrought("dived", ref.name(_friends(spell)[0]), (pool.noun,)))
        for sunk in ref.contents(pool.id):
            if not sunk.is_("scripted"):
                changes.reveal(ref, sunk, spell.caster)


@effect("member", unaimed=True)
def deftness(spell: Working) -> None:
    ref, member = spell.ref, spellwork.friends(spell.ref, spell.casting)[0]
    if old := enchantments.on(ref, member.id, DEFT):
        enchantments.end(ref, old, quietly=True)
    gain = min(spell.amount(), fortunes.HIGHEST - member.abilities.dexterity)
    enchantments.lay(ref, spell.casting, DEFT, member.id, spell.seconds(), amount=gain)
    _add_dexterity(ref, member, gain)
    ref.emit(Wrought("deft", ref.name(member), amount=member.abilities.dexterity))


def _add_dexterity(ref: Referee, member: Character, amount: int) -> None:
    score = max(fortunes.LOWEST, member.abilities.dexterity + amount)
    ref.edit(member).abilities = replace(member.abilities, dexterity=score)


def lose_deftness(ref: Referee, event: Lapsed) -> None:
    if event.effect == DEFT and (member := ref.state.characters.get(event.subject)):
        _add_dexterity(ref, member, -event.amount)


@effect()
def carrier(spell: Working) -> None:
    ref = spell.ref
    disc = ref.make(spell.recipe.kinds[0], spell.caster.id)
    enchantments.lay(ref, spell.casting, "conjured", disc.id, spell.seconds())
    ref.emit(Wrought("summoned", things=(disc.noun,)))


@effect()
def sentry(spell: Working) -> None:
    ref = spell.ref
    conditions.add(ref, spell.caster, "watchful")
    enchantments.lay(ref, spell.casting, "watchful", spell.caster.id, tether="room")
    ref.emit(Wrought("sentry"))
