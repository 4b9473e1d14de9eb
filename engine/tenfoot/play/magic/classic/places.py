"""Effects on doors, ways and rooms."""

from tenfoot.model.adventure import Exit
from tenfoot.model.command import Refusal
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, hooks, pursuit, rooms, ways
from tenfoot.play.magic import enchantments, meddling, needs, scrying, spellwork, wards
from tenfoot.play.magic.classic import minds
from tenfoot.play.magic.classic.recipes import Working, effect
from tenfoot.rules.combat import Blow
from tenfoot.rules.referee import Referee


def _bar(spell: Working, way: Exit, solid: bool, seconds: int) -> None:
    ref = spell.ref
    wards.block(ref, spell.casting, way, seconds, solid)
    ref.emit(Wrought(f"{spell.recipe.told}-across", text=way.direction))
    if ref.encounter.chase and way.id == ref.party.way_back:
        pursuit.call_off(ref, pursuit.behind(ref))


def _doorway(spell: Working) -> Exit:
    """The one that was named, or else the one behind the party, or else the first."""
    ref = spell.ref
    doors = [
        way
        for way in ways.apparent(ref)
        if (door := ways.gate(ref, way)) and door.opens and not door.is_("broken")
        if spell.casting.target in ("", way.id, door.id)
    ]
    if not doors:
        raise needs.wanting(spell.casting, "a door that will shut")
    return min(doors, key=lambda way: (bool(wards.across(ref, way)), way.id != ref.party.way_back))


def _fasten(spell: Working, solid: bool) -> None:
    way = _doorway(spell)
    door = spell.ref.item(way.through)
    if door.is_("open"):
        deed = hooks.Deed("close", spell.caster, hooks.subject(spell.ref, door.id))
        if hooks.forbids(spell.ref, deed):
            return
        door.set("open", False)
        hooks.fire(spell.ref, "on", deed)
    _bar(spell, way, solid, spell.seconds())


@effect("exit", unaimed=True, check=_doorway)
def hold_door(spell: Working) -> None:
    _fasten(spell, solid=True)


@effect("exit", unaimed=True, check=_doorway)
def lock_door(spell: Working) -> None:
    """The party can still pass."""
    _fasten(spell, solid=False)


def _is_shut(ref: Referee, thing: Item) -> bool:
    return thing.opens and not thing.is_("open")


@effect("thing", unaimed=True, fits=_is_shut, needs="a door or a lid that is shut")
def knock(spell: Working) -> None:
    """With nothing named, it is for what is known to be fast, or else a secret door, or else what is shut."""
    ref, casting = spell.ref, spell.casting
    shut = [thing for thing in meddling.fixtures(ref) if _is_shut(ref, thing)]
    fast = [thing for thing in shut if ways.obstacle(thing) != "shut"]
    gates = (ref.item(way.through) for way in ref.room.exits if way.through)
    secret = [door for door in gates if door.is_("hidden") and door.opens and not door.is_("scripted")]
    thing = ref.find(casting.target) or next(iter((*fast, *secret, *shut)), None)
    if thing is None:
        return
    changes.reveal(ref, thing, spell.caster)
    if thing.tagged("proof against magic"):
        ref.emit(Wrought("withstood", thing.noun))
        return
    way = ways.named(ref, thing.id)
    for side in (way.id, way.back) if way else ():
        if barrier := enchantments.on(ref, side, wards.BARRIER):
            enchantments.end(ref, barrier)
    meddling.throw_open(ref, casting, thing)


@effect("monster", "exit", violent=True)
def snare(spell: Working) -> None:
    """What is of more Hit Dice than the `amount` tears free in as many rounds as others need turns."""
    ref, casting = spell.ref, spell.casting
    if way := meddling.way_of(ref, casting):
        _bar(spell, way, True, spell.seconds())
        return
    caught, turns = minds.overcome(spell), spell.roll(spell.recipe.dice, secret=True)
    big = [foe for foe in caught if ref.stats(foe).hit_dice.count > spell.amount()]
    small = [foe for foe in caught if foe not in big]
    spellwork.bewitch(ref, casting, small, "webbed", spell.seconds(f"{turns} turns"))
    spellwork.bewitch(ref, casting, big, "webbed", spell.seconds(f"{turns} rounds"))


def _wall_stands(ref: Referee, wall: Enchantment, blow: Blow) -> bool:
    """It parts the two sides, but for a foe who is big enough to force it, and is hurt in doing so."""
    foe = blow.plan.actor if type(blow.plan.actor) is Monster else blow.target
    if wall.subject != ref.party.room or enchantments.on(ref, foe.id, "within"):
        return False
    forces = type(foe) is Monster and ref.stats(foe).hit_dice.count >= wall.level
    if forces and foe is blow.plan.actor and not blow.missile:
        enchantments.lay(ref, enchantments.resumed(ref, wall), "within", foe.id, tether="fight")
        ref.emit(Wrought("wall-forced", ref.name(foe)))
        spellwork.harm(ref, foe, wall.amount, wall.detail)
        return not foe.able
    ref.emit(Wrought("turned", ref.name(blow.plan.actor), text="wall"))
    return True


@effect("exit", unaimed=True, guards=_wall_stands)
def wall(spell: Working) -> None:
    ref, recipe = spell.ref, spell.recipe
    if way := meddling.way_of(ref, spell.casting):
        _bar(spell, way, True, spell.seconds())
        return
    room, seconds, damage = ref.party.room, spell.seconds(), spell.damage()
    enchantments.lay(
        ref, spell.casting, wards.BARRIER, room, seconds, detail=recipe.element, amount=damage, tether="room"
    )
    ref.emit(Wrought(f"{recipe.told}-round"))


def _hides(ref: Referee, murk: Enchantment, blow: Blow) -> bool:
    if blow.missile:
        ref.emit(Wrought("shot-lost", ref.name(blow.plan.actor)))
    return blow.missile or blow.parting


@effect(guards=_hides)
def murk(spell: Working) -> None:
    enchantments.lay(spell.ref, spell.casting, wards.COVER, spell.ref.party.room, spell.seconds())
    spell.ref.emit(Wrought(spell.recipe.told))


def _needs_a_rope(spell: Working) -> None:
    needs.at_leisure(spell.ref, spell.casting)
    if not spell.ref.party_has("rope"):
        raise needs.wanting(spell.casting, "a rope")
    if (way := meddling.way_of(spell.ref, spell.casting)) and not way.sheer:
        raise needs.wanting(spell.casting, "a way that must be climbed")


@effect("exit", unaimed=True, check=_needs_a_rope)
def rope_trick(spell: Working) -> None:
    ref = spell.ref
    if way := meddling.way_of(ref, spell.casting):
        enchantments.lay(ref, spell.casting, "scaled", way.id, spell.seconds())
        ref.emit(Wrought("rope-stands", text=way.direction))
    else:
        enchantments.lay(ref, spell.casting, wards.BARRIER, ref.party.room, spell.seconds(), tether="room")
        ref.emit(Wrought("rope-refuge"))


def _landing(spell: Working) -> scrying.Place:
    """The place that was named, or else the nearest safe one, or else the farthest."""
    ref, words = spell.ref, spell.casting.words
    near = scrying.around(ref, spell.count())
    known = [place for place in near if place.route and ref.room_state(place.room.id).seen]
    if words:
        known = [place for place in known if scrying.goes_by(words, place.room.name)][:1]
    if not known or ref.room.hex:
        raise Refusal("nowhere-near", spell=spell.casting.spell)
    return next((place for place in known if ref.room_now(place.room.id).safe), known[-1])


@effect(wordy=True, check=_landing)
def translocate(spell: Working) -> None:
    ref, room = spell.ref, _landing(spell).room.id
    leaving, entering = hooks.Deed("leave", spell.caster), hooks.Deed("enter", spell.caster, room=room)
    if not (hooks.forbids(ref, leaving) or hooks.forbids(ref, entering)):
        ref.emit(Wrought("stepped-through"))
        rooms.depart(ref)
        rooms.put_in(ref, room, "")
        rooms.arrive(ref, quiet=True)
