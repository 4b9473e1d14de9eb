"""Who can make themselves understood."""

from tenfoot.model.events import Said
from tenfoot.model.events.folk import Deciphered
from tenfoot.model.state import Band, Character
from tenfoot.model.world import Item
from tenfoot.play import passages
from tenfoot.rules.referee import Referee

COMMON = "common"


def spoken_by(ref: Referee, band: Band) -> tuple[str, ...]:
    """Whatever an author has given words to has Common. Two bands in six have someone with a little."""
    kind = ref.kind(band.kind)
    if kind.topics or band.kind in ref.atlas.things:
        return (COMMON,)
    if "animal" in kind.tags or "mindless" in kind.tags:
        return ()
    own = ref.stats_of(band.kind).listed("speaks") or (COMMON,)
    # Prisoners are led away as a new band, but their ids still name the old one.
    origin = band.members[0].rpartition("/")[0] if band.members else band.id
    if COMMON in own or not ref.keyed(f"{origin}/tongue").chance(2, 6, "tongue", secret=True).passed:
        return own
    return (*own, COMMON)


def speakers(ref: Referee, band: Band) -> list[Character]:
    """The members who share a language with a band."""
    theirs = set(spoken_by(ref, band))
    if theirs:
        theirs.add(ref.rules.encounters.alignment_tongue(ref, band))
    return [
        member for member in ref.able() if theirs & {COMMON, *member.tongues} or _reads(ref, member, band)
    ]


def _reads(ref: Referee, member: Character, band: Band) -> bool:
    tags = ref.kind(band.kind).tags
    gifts = {"telepathic", "beast speech" if "animal" in tags else "lettered"}
    return "mindless" not in tags and not gifts.isdisjoint(member.conditions)


def reads(ref: Referee, member: Character, tongue: str) -> bool:
    return "lettered" in member.conditions or ref.rules.characters.reads(member, tongue)


def read_out(ref: Referee, item: Item) -> bool:
    """Tells what is written on a thing, and returns whether anyone could make it out."""
    if (tongue := item.spec.tongue) and not item.is_("deciphered"):
        reader = next((member for member in ref.able() if reads(ref, member, tongue)), None)
        if reader is None:
            return False
        ref.emit(Deciphered(item.noun, tongue.title(), "read", ref.name(reader)))
    ref.emit(Said(passages.note(ref, item.spec, "text")))
    return True
