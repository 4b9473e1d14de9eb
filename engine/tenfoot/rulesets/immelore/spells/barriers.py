"""Spells that stand between the party and harm."""

from tenfoot.model.adventure import Exit
from tenfoot.model.events.clashing import RoundBegan
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.play import (
    monsters,
    pursuit,
)
from tenfoot.play.magic import enchantments, meddling, spellwork, wards
from tenfoot.rules.combat import Blow
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import DAY, HOUR, Referee
from tenfoot.rulesets.immelore.combat import hit_dice
from tenfoot.rulesets.immelore.spells import lore

spell = lore.Book()

#: For each level: the damage that a dome takes easily, a wall's hit points, and the hours that one stands.
STRAIN = 3
WALL_HP = 10
STANDING = 8


def _weight(ref: Referee, blow: Blow) -> int:
    striker = blow.plan.actor
    return max(1, ref.dice.roll(hit_dice(ref, striker), "damage", ref.name(striker).name).total)


def _is_hostile(blow: Blow) -> bool:
    return type(blow.plan.actor) is Monster and "allied" not in blow.plan.actor.conditions


def _raise(ref: Referee, casting: Casting, how: str, amount: int = 0, focus: bool = False) -> None:
    seconds = STANDING * HOUR * casting.level
    enchantments.lay(
        ref, casting, wards.BARRIER, ref.party.room, seconds, amount=amount, tether="room", focus=focus
    )
    ref.emit(Wrought(how))


def _block(ref: Referee, casting: Casting, way: Exit, how: str, solid: bool) -> None:
    wards.block(ref, casting, way, STANDING * HOUR * casting.level, solid)
    ref.emit(Wrought(how, text=way.direction))
    if ref.encounter.chase and way.id == ref.party.way_back:
        bands = [
            band
            for band in pursuit.behind(ref)
            if solid or not spellwork.resists(ref, casting, monsters.standing(ref, band)[0])
        ]
        pursuit.call_off(ref, bands)


def _dome_holds(ref: Referee, dome: Enchantment, blow: Blow) -> bool:
    if not _is_hostile(blow):
        return False
    ref.emit(Wrought("turned", ref.name(blow.plan.actor), text="dome"))
    if _weight(ref, blow) > STRAIN * dome.level:
        caster = lore.resumed(ref, dome).caster
        check = ref.rules.saves.roll(ref, caster, None)
        ref.emit(Wrought("dome-held" if check.passed else "dome-broke", ref.name(caster), check=check))
        if not check.passed:
            enchantments.end(ref, dome, quietly=True)
    return True


@spell("Dome", "A field of force shields the party, while the caster concentrates.", guards=_dome_holds)
def dome(ref: Referee, casting: Casting) -> None:
    _raise(ref, casting, "dome", focus=True)


def _wall_holds(ref: Referee, wall: Enchantment, blow: Blow) -> bool:
    if wall.subject != ref.party.room:
        return False
    ref.emit(Wrought("turned", ref.name(blow.plan.actor), text="wall"))
    if _is_hostile(blow) and not blow.missile:
        ref.edit(wall).amount -= _weight(ref, blow)
        if wall.amount < 1:
            ref.emit(Wrought("wall-fell"))
            enchantments.end(ref, wall, quietly=True)
    return True


@spell("Wall", "Throws up a wall or a pillar of rubble.", "exit", unaimed=True, guards=_wall_holds)
def wall(ref: Referee, casting: Casting) -> None:
    way = meddling.way_of(ref, casting)
    if way is None:
        _raise(ref, casting, "wall", WALL_HP * casting.level)
    elif way.sheer:
        enchantments.lay(ref, casting, "scaled", way.id, casting.level * DAY)
        ref.emit(Wrought("pillar", text=way.direction))
    else:
        _block(ref, casting, way, "wall-across", solid=True)


def _ward_holds(ref: Referee, ward: Enchantment, blow: Blow) -> bool:
    """Nothing crosses it but those who have saved, and they can then be fought."""
    foe = blow.plan.actor if _is_hostile(blow) else blow.target
    if ward.subject != ref.party.room or enchantments.on(ref, foe.id, "within"):
        return False
    casting = lore.resumed(ref, ward)
    if _is_hostile(blow) and not blow.missile and spellwork.resists(ref, casting, foe):
        enchantments.lay(ref, casting, "within", foe.id, tether="fight")
        return False
    ref.emit(Wrought("turned", ref.name(blow.plan.actor), text="ward"))
    return True


@spell(
    "Warding",
    "An unseen dome or wall, which it takes a Save to pass.",
    "exit",
    unaimed=True,
    guards=_ward_holds,
)
def warding(ref: Referee, casting: Casting) -> None:
    if way := meddling.way_of(ref, casting):
        _block(ref, casting, way, "ward-across", solid=False)
    else:
        _raise(ref, casting, "ward")


def _fog_hides(ref: Referee, fog: Enchantment, blow: Blow) -> bool:
    if blow.missile:
        ref.emit(Wrought("lost-in-fog", ref.name(blow.plan.actor)))
    return blow.missile or blow.parting


@spell("Fog", "A thick cloud fills the place, and makes every Save in it harder.", guards=_fog_hides)
def fog(ref: Referee, casting: Casting) -> None:
    enchantments.lay(ref, casting, wards.COVER, ref.party.room, lore.scene(casting))
    ref.emit(Wrought("fog"))


def _catches(ref: Referee, field: Enchantment, blow: Blow) -> bool:
    if not (blow.missile and _is_hostile(blow) and field.amount < field.level):
        return False
    ref.edit(field).amount += 1
    ref.emit(Wrought("caught", ref.name(blow.plan.actor)))
    return True


def _is_shot_at(ref: Referee) -> bool:
    return ref.encounter.distance > 0 and any(
        "shoots" in ref.stats(foe).written for foe in monsters.threats(ref)
    )


def _needs_missiles(ref: Referee, casting: Casting) -> None:
    weapons = ref.rules.catalogue.weapons
    ours = any(
        thing.tagged("throwable") or (thing.spec.gear in weapons and weapons[thing.spec.gear].range)
        for thing in ref.carried()
    )
    if not (ours or _is_shot_at(ref)):
        raise lore.wanting(casting, "missiles")


@spell(
    "Ricochet",
    "Holds a missile a level in the air, and flings them at foes for the caster's Hit Dice.",
    "monster",
    violent=True,
    check=_needs_missiles,
    guards=_catches,
)
def ricochet(ref: Referee, casting: Casting) -> None:
    held = 0 if _is_shot_at(ref) else casting.level
    enchantments.lay(ref, casting, "catching", casting.caster.id, lore.SCENE, amount=held, focus=True)
    ref.emit(Wrought("juggling" if held else "catching", ref.name(casting.caster)))


def fling_back(ref: Referee, event: RoundBegan) -> None:
    for field in enchantments.every(ref, "catching"):
        if field.amount and monsters.threats(ref):
            caster = lore.resumed(ref, field).caster
            enchantments.end(ref, field, quietly=True)
            ref.emit(Wrought("flung", ref.name(caster)))
            for foe in monsters.threats(ref)[: field.amount]:
                spellwork.harm(ref, foe, lore.own_dice(ref, caster), "missiles")
