"""Spells that hide, disguise and deceive."""

from collections.abc import Sequence

from msgspec.structs import replace

from tenfoot.model.command import Refusal
from tenfoot.model.events import Entered
from tenfoot.model.events.clashing import Struck
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Band, Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.play import (
    conditions,
    encounters,
    monsters,
)
from tenfoot.play.magic import enchantments, meddling, scrying, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore
from tenfoot.rulesets.immelore.spells.lore import BEINGS, MINUTE
from tenfoot.text import english

spell = lore.Book()

#: What the shapes that a member can take are good for.
SHAPES = {
    "flying": "bird eagle hawk crow raven pigeon moth dragon",
    "dark sight": "owl bat cat",
    "silent": "mouse rat snake spider lizard",
    "strong": "bear wolf lion tiger boar bull ape ogre",
}
#: What a strong shape adds to damage for each level.
BRAWN = 2


def _distract(ref: Referee, casting: Casting, foes: Sequence[Monster]) -> None:
    for foe in foes:
        seconds = (
            lore.rounds(ref, 1)
            if lore.is_daemon(ref, foe) and casting.spell == "Hide"
            else casting.level * MINUTE
        )
        spellwork.bewitch(ref, casting, [foe], "oblivious", seconds, detail="fragile")


def give_away(ref: Referee, event: Struck) -> None:
    """Nobody goes on overlooking a party that has struck a blow."""
    for each in enchantments.every(ref, "oblivious") if event.who.id in ref.party.members else ():
        if each.detail == "fragile":
            enchantments.end(ref, each)


@spell("Hide", "People overlook you while the caster holds a breath. A daemon is not fooled for long.")
def hide(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(ref, casting, ref.living(), "invisible", casting.level * MINUTE)
    foes = monsters.threats(ref)
    _distract(ref, casting, spellwork.overcome(ref, casting, foes) if ref.encounter.fighting else foes)
    if ref.encounter.fighting and monsters.threats(ref):
        for member in ref.living():
            conditions.remove(ref, member, "invisible")
        ref.emit(Wrought("pointed-out", monsters.together(ref, monsters.threats(ref))))


@spell("Invisibility", "One of the party a level goes unnoticed.", "member", unaimed=True)
def invisibility(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(
        ref, casting, spellwork.friends(ref, casting, casting.level), "invisible", lore.scene(casting)
    )


@spell("Darkness", "One creature a level has no light to see by.", "monster", violent=True)
def darkness(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(
        ref, casting, spellwork.overcome(ref, casting, casting.foes[: casting.level]), "blind", lore.SCENE
    )


def _needs_emitter(ref: Referee, casting: Casting) -> None:
    fitted = any(thing.tagged("emitter") for thing in (*ref.in_view(ref.party.room), *ref.carried()))
    if not (fitted or any(lore.is_linked(ref, one) for one in (*ref.living(), *monsters.present(ref)))):
        raise lore.wanting(casting, "a holo-emitter, or a construct to lend one")


@spell(
    "Render", "Projects a brief illusion, which draws every eye.", "monster", wordy=True, check=_needs_emitter
)
def render(ref: Referee, casting: Casting) -> None:
    ref.emit(Wrought("rendered", text=casting.words or "another party, running the other way"))
    _distract(ref, casting, spellwork.overcome(ref, casting, casting.foes))


def _is_kin(ref: Referee, guise: str, band: Band) -> bool:
    kind = ref.kind(band.kind)
    faction = ref.atlas.factions[kind.faction].name if kind.faction else ""
    people = [each for each in ref.adventure.things.values() if each.faction == kind.faction and faction]
    kinds = [each for each in ref.atlas.monsters.values() if each.faction == kind.faction and faction]
    kinds += [kind, *(ref.kind(each.id) for each in people)]
    names = [name for each in kinds for name in (each.name, *each.called)]
    return scrying.goes_by(guise, faction, *names)


def _is_taken_in(ref: Referee, guise: Enchantment, band: Band) -> bool:
    if not guise.detail:
        ref.edit(guise).detail = ref.kind(band.kind).name
    foes = monsters.standing(ref, band)
    if not (foes and guise.effect == "disguised" and _is_kin(ref, guise.detail, band)):
        return False
    return guise.spell != "Disguise" or not spellwork.resists(ref, lore.resumed(ref, guise), foes[0])


def _pass_off(ref: Referee) -> None:
    """Those who are here already are tried at once, unless it has come to blows."""
    bands = [] if ref.encounter.fighting else monsters.facing(ref)
    fooled = [band for band in bands if monsters.standing(ref, band) and enchantments.deceive(ref, band)]
    for band in fooled:
        ref.edit(band).attitude = "amiable"
        ref.rules.encounters.declare(ref, band, encounters.they(ref, band))
    if fooled:
        encounters.follow_attitudes(ref)


def _likeness(words: str) -> str:
    """`into bird` is told as `a bird`."""
    bare = words[:1].islower() and words.split()[0] not in ("a", "an", "the", "some", "my", "one")
    return english.indefinite(words) if bare and not english.looks_plural(words) else words


@spell("Disguise", "The caster looks like someone or something else.", wordy=True, deceives=_is_taken_in)
def disguise(ref: Referee, casting: Casting) -> None:
    caster, words = casting.caster, casting.words
    ref.emit(Wrought("disguised" if words else "faceless", ref.name(caster), text=_likeness(words)))
    if words and any(
        scrying.is_called(words, each) for each in ref.in_view(ref.party.room) if each.spec.kind != "person"
    ):
        enchantments.lay(ref, casting, "untraced", caster.id, casting.level * HOUR, tether="room")
    else:
        enchantments.lay(ref, casting, "disguised", caster.id, casting.level * HOUR, detail=words)
        _pass_off(ref)


def _victim(ref: Referee, casting: Casting) -> Monster:
    """Whoever was named or, failing that, whoever is being followed."""
    followed = (each.subject for each in enchantments.every(ref, "followed"))
    found = spellwork.being(ref, casting) or spellwork.being(ref, replace(casting, target=next(followed, "")))
    if type(found) is not Monster or "animal" in ref.tags(found):
        raise lore.wanting(casting, "someone to take credentials from")
    return found


def _is_accepted(ref: Referee, papers: Enchantment, band: Band) -> bool:
    foes = monsters.standing(ref, band)
    return bool(foes) and (_is_kin(ref, papers.detail, band) or "bot" in ref.tags(foes[0]))


@spell(
    "Spoof",
    "Steals someone's credentials, so that their friends and their locks accept you.",
    *BEINGS,
    "body",
    unaimed=True,
    check=_victim,
    deceives=_is_accepted,
)
def spoof(ref: Referee, casting: Casting) -> None:
    victim = _victim(ref, casting)
    if victim.alive and spellwork.resists(ref, casting, victim):
        return
    name = ref.kind(victim.kind).name
    spellwork.bewitch(ref, casting, [casting.caster], "accredited", casting.level * HOUR, detail=name)
    show_credentials(ref, None)
    _pass_off(ref)


def show_credentials(ref: Referee, event: Entered | None) -> None:
    for papers in enchantments.every(ref, "accredited"):
        locks = [thing for thing in meddling.fixtures(ref) if thing.tagged("secure")]
        meddling.unlock(ref, lore.resumed(ref, papers), locks)


def _needs_a_shape(ref: Referee, casting: Casting) -> None:
    lore.within_touch(ref, casting)
    if not (casting.foes or casting.words or ref.find(casting.target)):
        raise Refusal("say-what-for", example="CAST TRANSFIGURATION INTO A BIRD, a BEAR, a MOUSE or an OWL")


@spell(
    "Transfiguration",
    "A touch gives someone another shape, for an hour a level.",
    "member",
    "monster",
    violent=True,
    unaimed=True,
    wordy=True,
    check=_needs_a_shape,
    deceives=_is_taken_in,
)
def transfiguration(ref: Referee, casting: Casting) -> None:
    seconds = casting.level * HOUR
    if casting.foes:
        spellwork.bewitch(
            ref, casting, spellwork.overcome(ref, casting, casting.foes[:1]), "transfigured", seconds
        )
        return
    member = spellwork.friends(ref, casting)[0]
    ref.emit(Wrought("shaped", ref.name(member), text=_likeness(casting.words)))
    gift = next(
        (gift for gift, shapes in SHAPES.items() if set(shapes.split()) & set(casting.words.lower().split())),
        "",
    )
    enchantments.lay(ref, casting, "disguised", member.id, seconds, detail=casting.words)
    if gift == "strong":
        spellwork.favour(ref, casting, member, "damage", BRAWN * casting.level, seconds)
    elif gift:
        spellwork.bewitch(ref, casting, [member], gift, seconds)
    _pass_off(ref)
