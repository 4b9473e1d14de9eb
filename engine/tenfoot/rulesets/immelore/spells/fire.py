"""Spells of fire, lightning and light."""

from tenfoot.model.events import LightChanged, Noise
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, doors, hooks, light, monsters
from tenfoot.play.magic import enchantments, meddling, spellwork, wards
from tenfoot.rules.combat import Blow
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore
from tenfoot.text.folding import fold, words_in

spell = lore.Book()

#: How many turns a flame lasts in the hand for each level, and how many rounds a chill does.
HANDFUL = 3
CHILL = 3
#: What burns, by its tags or by a word of its name.
_KINDLING = "wood wooden oak oaken pine plank paper parchment scroll book cloth rope cobweb straw bedroll"


def _is_kindling(thing: Item) -> bool:
    words = {*thing.spec.tags, *words_in(fold(thing.spec.name))}
    return words.isdisjoint(("metal", "stone", "iron")) and not words.isdisjoint(_KINDLING.split())


def _could_catch(ref: Referee, thing: Item) -> bool:
    fresh = not thing.is_("lit") and (light.can_light(ref, thing) or _is_kindling(thing))
    return fresh or not lore.is_inert(thing)


def _could_catch_or_go_out(ref: Referee, thing: Item) -> bool:
    return thing.is_("lit") or _could_catch(ref, thing)


def _is_fire(thing: Item) -> bool:
    return thing.tagged("fire") or (thing.is_("lit") and bool(thing.spec.burns))


def _set_alight(ref: Referee, casting: Casting, thing: Item) -> None:
    if meddling.answered(ref, casting, thing, "light"):
        return
    if light.can_light(ref, thing):
        light.kindle(ref, thing, casting.caster)
    elif thing.is_("lit") or thing.tagged("fire"):
        if doused := enchantments.on(ref, thing.id, "halted"):
            enchantments.end(ref, doused, quietly=True)
        ref.emit(Wrought("flared", thing.noun))
    elif _is_kindling(thing):
        meddling.destroy(ref, casting, thing, "burnt", solid=True)
    else:
        ref.emit(Wrought("will-not-burn", thing.noun))


def _put_out(ref: Referee, casting: Casting, thing: Item) -> None:
    if meddling.answered(ref, casting, thing, "douse"):
        return
    if thing.tagged("unquenchable"):
        ref.emit(Wrought("withstood", thing.noun))
    elif thing.is_("lit"):
        ref.emit(LightChanged(thing.noun, "blown-out"))
        light.quench(ref, thing)
        light.notice_dark(ref)
    else:
        meddling.halt(ref, casting, thing, lore.scene(casting), "doused")


@spell("Bolt", "Lightning strikes one foe a level, for the caster's Hit Dice.", "monster", violent=True)
def bolt(ref: Referee, casting: Casting) -> None:
    for foe in casting.foes[: casting.level]:
        spellwork.blast(ref, casting, foe, lore.own_dice(ref, casting.caster), "lightning")


@spell(
    "Flame",
    "Fire to hold in the hand, or to throw at one foe a level for the caster's Hit Dice.",
    "monster",
    "thing",
    violent=True,
    unaimed=True,
    fits=_could_catch,
)
def flame(ref: Referee, casting: Casting) -> None:
    if thing := ref.find(casting.target):
        _set_alight(ref, casting, thing)
    elif not casting.foes:
        spellwork.conjure_light(ref, casting, HANDFUL * lore.scene(casting), "conjured flame")
    for foe in casting.foes[: casting.level]:
        spellwork.blast(ref, casting, foe, lore.own_dice(ref, casting.caster), "fire")


@spell(
    "Explosion",
    "A wild fireball burns everyone here, the party too, for the caster's Hit Dice.",
    "monster",
    violent=True,
    unaimed=True,
)
def explosion(ref: Referee, casting: Casting) -> None:
    damage, room = lore.own_dice(ref, casting.caster), ref.party.room
    for person in list(ref.in_view(room)):
        if person.spec.kind == "person" and not person.tagged("unfightable"):
            monsters.embody(ref, person)
    others = [
        one for one in monsters.present(ref) if one.alive and "magic" not in ref.stats(one).listed("immune")
    ]
    for creature in (*others, *ref.living()):
        spellwork.blast(ref, casting, creature, damage, "fire")
    for thing in list(ref.in_view(room)):
        if ref.find(thing.id) and ref.can_act() and ref.party.room == room:
            if thing.tagged("fragile"):
                meddling.destroy(ref, casting, thing)
            else:
                meddling.answered(ref, casting, thing, "light")
    for monster in others:
        if monster.able or "dozing" in monster.conditions:
            changes.anger(ref, monster)
    ref.emit(Noise())


@spell(
    "Human Torch",
    "The caster burns unharmed, for a die of damage a level at a touch.",
    "monster",
    "thing",
    violent=True,
    unaimed=True,
    fits=_could_catch,
)
def human_torch(ref: Referee, casting: Casting) -> None:
    caster = casting.caster
    spellwork.conjure_light(ref, casting, lore.scene(casting), "conjured flame")
    spellwork.bewitch(ref, casting, [caster], "aflame", lore.scene(casting))
    if thing := ref.find(casting.target):
        _set_alight(ref, casting, thing)
    elif casting.foes and ref.encounter.distance <= lore.ARMS_LENGTH:
        spellwork.harm(ref, casting.foes[0], lore.level_dice(ref, caster, casting.level), "fire")


def _needs_fire(ref: Referee, casting: Casting) -> None:
    lore.spares_endless_light(ref, casting)
    if not any(map(_is_fire, (*ref.carried(), *ref.in_view(ref.party.room)))):
        raise lore.wanting(casting, "a fire or a flame")


def _ring_of_fire(ref: Referee, ring: Enchantment, blow: Blow) -> bool:
    foe = blow.plan.actor
    if blow.missile or not (type(foe) is Monster and foe.able):
        return False
    if monsters.wits(ref, foe.kind) == "animal":
        ref.emit(Wrought("shied", ref.name(foe)))
        return True
    spellwork.harm(ref, foe, lore.level_dice(ref, lore.resumed(ref, ring).caster, ring.level), "fire")
    return not foe.able


@spell(
    "Flame Charming",
    "Shapes a fire, for as long as the caster concentrates.",
    "thing",
    "monster",
    violent=True,
    unaimed=True,
    fits=_could_catch_or_go_out,
    check=_needs_fire,
    guards=_ring_of_fire,
)
def flame_charming(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if casting.foes:
        spellwork.blast(
            ref, casting, casting.foes[0], lore.level_dice(ref, casting.caster, casting.level), "fire"
        )
    elif thing and thing.is_("lit") and thing.spec.burns and not hooks.answers(thing, "douse"):
        light.ignite(ref, thing, light.seconds_left(ref, thing) + casting.level * HOUR)
        ref.emit(Wrought("banked", thing.noun, amount=casting.level * HOUR))
    elif thing:
        (_put_out if _is_fire(thing) or hooks.answers(thing, "douse") else _set_alight)(ref, casting, thing)
    else:
        enchantments.lay(ref, casting, wards.BARRIER, ref.party.room, HOUR, tether="room", focus=True)
        ref.emit(Wrought("ring-of-fire"))


@spell(
    "Thermostat",
    "Makes it hot or cold, and starts or stops fires.",
    "thing",
    "monster",
    violent=True,
    unaimed=True,
    fits=_could_catch_or_go_out,
    check=lore.spares_endless_light,
)
def thermostat(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if thing:
        _temper(ref, casting, thing)
    elif not casting.foes:
        spellwork.bewitch(ref, casting, ref.living(), "fireproof", lore.scene(casting))
    elif "fire" in ref.tags(foe := casting.foes[0]):
        spellwork.harm(ref, foe, lore.level_dice(ref, casting.caster, casting.level), "cold")
    else:
        chilled = spellwork.overcome(ref, casting, casting.foes)
        spellwork.bewitch(ref, casting, chilled, "slowed", lore.rounds(ref, CHILL * casting.level))


def _temper(ref: Referee, casting: Casting, thing: Item) -> None:
    if meddling.answered(ref, casting, thing, "freeze"):
        return
    doors.settle(ref, thing)
    if _is_fire(thing) or hooks.answers(thing, "douse"):
        _put_out(ref, casting, thing)
    elif thing.is_("stuck") and not thing.is_("spiked"):
        thing.set("stuck", False)
        ref.emit(Wrought("shrunk", thing.noun))
    elif thing.spec.kind == "trap" or thing.tagged("water"):
        meddling.halt(ref, casting, thing, lore.scene(casting), "frozen")
    else:
        _set_alight(ref, casting, thing)


@spell("Light", "An orb lights the way for an hour a level.")
def light_(ref: Referee, casting: Casting) -> None:
    spellwork.conjure_light(ref, casting, casting.level * HOUR)
