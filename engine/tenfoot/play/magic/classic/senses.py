"""Effects that find things out."""

from collections.abc import Callable
from itertools import islice

from tenfoot.model.events import Entered
from tenfoot.model.events.clashing import Recovered
from tenfoot.model.events.magic import Perceived, Wrought
from tenfoot.model.state import Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, hooks, monsters, plot, tongues
from tenfoot.play.magic import casting, enchantments, meddling, needs, scrying, spellwork
from tenfoot.play.magic.classic.recipes import Working, effect
from tenfoot.rules.referee import Referee

SENSING = "sensing"
_WICKED = frozenset({"evil", "chaotic", "fell", "undead", "demon", "daemon"})
_UPRIGHT = frozenset({"good", "lawful", "empyrean"})


def is_magical(thing: Item) -> bool:
    spec = thing.spec
    potion = bool(spec.effects) and scrying.is_called("potion", thing)
    worked = spec.spell or spec.bonus or spec.knacks or spec.charges or hooks.answers(thing, "dispel")
    return bool(worked or potion or thing.is_("cursed") or thing.tagged("magic"))


def _means_harm(ref: Referee, one: Monster) -> bool:
    attitude, tags = ref.state.bands[one.band].attitude, set(ref.tags(one))
    scheming = monsters.wits(ref, one.kind) == "thinking" and not tags & _UPRIGHT
    return bool(tags & _WICKED) or (scheming and attitude in ("", "hostile", "attacking"))


def _is_enchanted(ref: Referee, one: Monster) -> bool:
    proof = any("weapons" in each for each in ref.stats(one).listed("immune"))
    return proof or not {"caster", "conjured"}.isdisjoint(ref.tags(one))


def _is_unseen(ref: Referee, one: Monster) -> bool:
    return "invisible" in (*one.conditions, *ref.tags(one)) or "lurking" in ref.state.bands[one.band].flags


_CREATURES: dict[str, Callable[[Referee, Monster], bool]] = {
    "magic": _is_enchanted,
    "evil": _means_harm,
    "the unseen": _is_unseen,
    "minds": spellwork.has_mind,
    "creatures": lambda ref, one: True,
}
_THINGS: dict[str, Callable[[Item], bool]] = {
    "magic": is_magical,
    "evil": lambda thing: thing.is_("cursed") or not _WICKED.isdisjoint(thing.spec.tags),
    "traps": lambda thing: thing.spec.kind == "trap" and not thing.is_("spent"),
    "minds": lambda thing: thing.spec.kind == "person",
}


def _sweep(spell: Working, sense: Enchantment) -> None:
    """Tells of nothing twice."""
    ref, kinds, known = spell.ref, spell.recipe.kinds, sense.detail.split("\n")

    def is_new(identity: str, fits: bool) -> bool:
        if fresh := fits and identity not in known:
            known.append(identity)
        return fresh

    def creature(one: Monster) -> bool:
        fits = any(_CREATURES[kind](ref, one) for kind in kinds if kind in _CREATURES)
        return is_new(one.id, fits and "allied" not in one.conditions)

    def thing(item: Item) -> bool:
        return is_new(item.id, any(_THINGS[kind](item) for kind in kinds if kind in _THINGS))

    if held := tuple(item.noun for item in ref.carried() if thing(item)):
        ref.emit(Perceived("held", held))
    scrying.sense(ref, spell.count(), creature, thing)
    if "the unseen" in kinds:
        _unveil(spell)
    ref.edit(sense).detail = "\n".join(known)


def _unveil(spell: Working) -> None:
    ref = spell.ref
    for one in monsters.present(ref):
        if conditions.remove(ref, one, "invisible"):
            ref.emit(Recovered(ref.name(one), "invisible"))
    for item in ref.contents(ref.party.room):
        if item.spec.kind != "trap" and not item.is_("scripted"):
            changes.reveal(ref, item, spell.caster)


@effect()
def detect(spell: Working) -> None:
    ref, told = spell.ref, len(spell.ref.events)
    # Each spell has an enchantment of its own, so that two can be kept up at once.
    name = f"{SENSING} {spell.casting.spell}"
    _sweep(spell, enchantments.lay(ref, spell.casting, name, spell.caster.id, spell.seconds()))
    if not ref.told_since(told):
        ref.emit(Perceived("nothing"))


def sense_again(spell: Working, sense: Enchantment, event: Entered) -> None:
    if sense.subject in spell.ref.party.members and spell.caster.able:
        _sweep(spell, sense)


@effect(wordy=True, check=lambda spell: needs.needs_words("for the iron key")(spell.ref, spell.casting))
def locate(spell: Working) -> None:
    words = spell.casting.words
    if not scrying.locate(spell.ref, lambda thing: scrying.is_called(words, thing), spell.count()):
        spell.ref.emit(Perceived("nothing"))


def _enchanted_things(spell: Working) -> list[Item]:
    ref = spell.ref
    near = (*ref.carried(), *meddling.fixtures(ref))
    return [thing for thing in near if is_magical(thing) and spell.casting.target in ("", thing.id)]


@effect("thing", unaimed=True)
def read_magic(spell: Working) -> None:
    """Tells what each enchanted thing does. While it lasts, the caster can make out any scroll."""
    ref = spell.ref
    spellwork.bewitch(ref, spell.casting, [spell.caster], "runewise", spell.seconds())
    for thing in _enchanted_things(spell):
        told, spec = len(ref.events), thing.spec
        if ref.rules.magic.has(spec.spell):
            summary = ref.rules.magic.named(spec.spell).summary
            ref.emit(Perceived("holds-spell", who=thing.noun, text=f"{spec.spell}: {summary}"))
        if (left := casting.uses_left(ref, thing)) is not None:
            ref.emit(Wrought("uses-left", thing.noun, amount=left))
        for knack, amount in (*spec.knacks, *[("its work", spec.bonus)] * bool(spec.bonus)):
            ref.emit(Perceived("adds", who=thing.noun, text=f"{amount:+} to {knack}"))
        if thing.is_("cursed"):
            ref.emit(Perceived("curse-written", who=thing.noun))
        if not ref.told_since(told):
            ref.emit(Perceived("enchanted", who=thing.noun))


@effect()
def read_languages(spell: Working) -> None:
    ref = spell.ref
    spellwork.bewitch(ref, spell.casting, [spell.caster], "lettered", spell.seconds())
    for thing in meddling.fixtures(ref):
        if "text" in thing.spec.notes and not hooks.answers(thing, "read"):
            ref.emit(Perceived("writing", who=thing.noun))
            tongues.read_out(ref, thing)


@effect("monster", "person")
def alignment(spell: Working) -> None:
    ref, one = spell.ref, spellwork.being(spell.ref, spell.casting)
    assert type(one) is Monster
    tags, name = set(ref.tags(one)), ref.name(one)
    harmful = _means_harm(ref, one) if one.band else plot.is_estranged(ref, ref.kind(one.kind).faction)
    ref.emit(Perceived("chaotic" if tags & _WICKED else "lawful" if tags & _UPRIGHT else "neutral", who=name))
    ref.emit(
        Perceived(
            "ill-meaning" if harmful else "deceitful" if scrying.lies(ref, one) else "harmless", who=name
        )
    )


@effect("monster", "person", unaimed=True)
def thoughts(spell: Working) -> None:
    """With nobody to hand, it feels for minds through the walls."""
    ref, mind = spell.ref, spellwork.being(spell.ref, spell.casting)
    if type(mind) is Monster:
        scrying.overhear(ref, mind, 1)
    else:
        detect(spell)


def _beyond(spell: Working, moves: int) -> list[scrying.Place]:
    """The places within reach, along the way that was named if any was. Those not yet seen come first."""
    ref = spell.ref
    near = [place for place in scrying.around(ref, moves, meddling.way_of(ref, spell.casting)) if place.route]
    return sorted(near, key=lambda place: ref.room_state(place.room.id).seen)


def _needs_a_way(spell: Working) -> None:
    if not spell.ref.room.exits:
        raise needs.wanting(spell.casting, "a way out")


@effect("exit", unaimed=True, check=_needs_a_way)
def far_sight(spell: Working) -> None:
    for place in islice(_beyond(spell, spell.count()), spell.amount()):
        scrying.tell(spell.ref, "seen", place, ())
        scrying.view(spell.ref, place.room.id)


@effect("exit", unaimed=True, check=_needs_a_way)
def far_hearing(spell: Working) -> None:
    ref, told = spell.ref, len(spell.ref.events)
    for place in _beyond(spell, spell.count()):
        people = tuple(one.noun for one in ref.in_view(place.room.id) if one.spec.kind == "person")
        if heard := (*scrying.forewarn(ref, scrying.creatures_in(ref, place.room.id)), *people):
            scrying.tell(ref, "heard", place, heard)
    if not ref.told_since(told):
        ref.emit(Perceived("stillness"))


@effect("exit", unaimed=True, check=_needs_a_way)
def message(spell: Working) -> None:
    """The nearest who can answer do so, and make up their minds before they are met."""
    ref = spell.ref
    for place in _beyond(spell, spell.count()):
        minds = scrying.creatures_in(ref, place.room.id)
        if hearers := [one for one in minds if one.able and monsters.wits(ref, one.kind) == "thinking"]:
            band = ref.state.bands[hearers[0].band]
            scrying.tell(ref, "answered", place, scrying.forewarn(ref, monsters.standing(ref, band)))
            they, rules = monsters.together(ref, monsters.standing(ref, band)), ref.rules.encounters
            if band.attitude:
                rules.declare(ref, band, they)
            else:
                ref.edit(band).attitude = rules.react(ref, band, they, spell.caster, spell.amount())
            return
        if people := tuple(one.noun for one in ref.in_view(place.room.id) if one.spec.kind == "person"):
            scrying.tell(ref, "answered", place, people)
            return
    ref.emit(Perceived("unanswered"))
