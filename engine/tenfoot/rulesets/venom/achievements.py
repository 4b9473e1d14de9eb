"""The eight achievements. Each counts once an expedition, at its highest value, and is paid on return."""

from collections.abc import Iterator
from typing import Literal

from tenfoot.model import hexes
from tenfoot.model.adventure import Hex, Room
from tenfoot.model.events import Entered, Event
from tenfoot.model.events.clashing import Cast
from tenfoot.model.events.plot import Adjusted, Uncursed
from tenfoot.model.events.town import Raised
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character
from tenfoot.model.state.roster import Expedition, Honour
from tenfoot.model.world import Item
from tenfoot.play import bases, fortunes
from tenfoot.play.belongings import PRIZED
from tenfoot.play.roster import experience, fallen, leaving
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee

Feat = Literal["raised", "survivor", "artifact", "cursed", "explored", "ego", "magic", "spell"]

#: What each is worth: once, or else for each hex, point of Ego, plus or level of spell.
WORTH: dict[Feat, int] = {
    "raised": 1000,
    "survivor": 750,
    "artifact": 500,
    "cursed": 250,
    "explored": 100,
    "ego": 100,
    "magic": 100,
    "spell": 50,
}


class Achieved(Event, frozen=True):
    notable = True
    apart = True
    tone = "good"
    who: tuple[Noun, ...]
    how: Feat
    amount: str
    #: The place, thing or spell, and its hexes, Ego, plus or level.
    what: str
    measure: int


def _note(ref: Referee, feat: Feat, member: str = "", what: str = "", measure: int = 1) -> None:
    """With no `member`, it is every adventurer's."""
    noted = ref.read(Expedition("")).honours
    same = [each for each in noted if (each.feat, each.member) == (feat, member)]
    if all(measure > each.measure for each in same):
        others = (each for each in noted if each not in same)
        ref.edit(Expedition("")).honours = (*others, Honour(feat, member, what, measure))


def _is_new(ref: Referee, subject: str, feat: Feat) -> bool:
    """True once in a campaign."""
    new = not ref.marked(f"{subject}/achieved {feat}")
    ref.mark(f"{subject}/achieved {feat}")
    return new


def _hex_of(ref: Referee, room: Room) -> Hex | None:
    """The hex that a room is, or opens on."""
    return room.hex or next(filter(None, (ref.atlas.rooms[way.to].hex for way in room.exits)), None)


def _hexes_from_home(ref: Referee, place: Hex) -> int:
    rooms = [bases.base(ref)]
    # A town may have streets between itself and the country.
    for room in rooms:
        if home := ref.atlas.rooms[room].hex:
            return hexes.distance(hexes.cell_of(home), hexes.cell_of(place)) * (home.region == place.region)
        rooms += [way.to for way in ref.atlas.rooms[room].exits if way.to not in rooms]
    start = _hex_of(ref, ref.atlas.rooms[ref.adventure.start])
    return hexes.distance(hexes.cell_of(start), hexes.cell_of(place)) if start else 0


def on_entering(ref: Referee, event: Entered) -> None:
    """A location is a hex that its author wrote up, a site in a hex, or a dungeon with no map round it."""
    room = ref.atlas.rooms[event.room]
    if room.town or not ref.party.away or (room.hex and not room.hex.keyed):
        return
    if place := _hex_of(ref, room):
        # The rooms behind a site are part of it, and not a dungeon of their own.
        if not room.hex:
            _is_new(ref, f"{ref.adventure.key}/", "explored")
        if _is_new(ref, room.id, "explored"):
            _note(ref, "explored", what=room.name, measure=max(1, _hexes_from_home(ref, place)))
    elif _is_new(ref, f"{ref.adventure.key}/", "explored"):
        _note(ref, "explored", what=room.level or ref.adventure.title)


def on_casting(ref: Referee, event: Cast) -> None:
    caster, magic = ref.state.characters.get(event.who.id), ref.rules.magic
    if caster and ref.party.away and event.how in ("cast", "raised", "read"):
        _note(ref, "spell", caster.id, event.spell, magic.level_for(ref, caster, magic.named(event.spell)))


def on_uncursing(ref: Referee, event: Uncursed) -> None:
    if _is_new(ref, event.thing.id, "cursed"):
        _note(ref, "cursed", event.who.id)


def _note_penalties(ref: Referee, member: Character) -> None:
    for penalty in fortunes.penalties(member):
        lasting = not ref.timer("adjustment", member.id, penalty.source)
        if lasting and _is_new(ref, f"{penalty.source}/{member.id}", "cursed"):
            _note(ref, "cursed", member.id)


def on_adjusting(ref: Referee, event: Adjusted) -> None:
    """A curse counts even if it is lifted before the party is home."""
    if event.how == "lasting" and (member := ref.state.characters.get(event.who.id)):
        _note_penalties(ref, member)


def on_raising(ref: Referee, event: Raised) -> None:
    """The rite is held in town, when the expedition is over, so this is paid at once."""
    member = ref.state.characters[event.who.id]
    honour = Honour("raised", member.id, "", 1)
    if event.how == "risen" and member.terms is None and honour not in ref.read(Expedition("")).honours:
        _note(ref, "raised", member.id)
        ref.emit(Achieved((event.who,), "raised", ref.rules.advancement.written(WORTH["raised"]), "", 1))
        experience.award(ref, [(member, WORTH["raised"])])


def _plus(item: Item) -> int:
    return max((item.spec.bonus, *(amount * item.tagged("magic") for _, amount in item.spec.knacks)))


def _feats_of(ref: Referee, item: Item) -> Iterator[tuple[Feat, int]]:
    yield "artifact", item.tagged("artifact")
    yield "ego", ref.rules.characters.will_of(ref, item)[0]
    yield "magic", _plus(item)


def _unprized(ref: Referee, member: Character) -> Iterator[tuple[Item, Feat, int]]:
    """Each thing counts once. It is the thing that is marked, so that part of a stack is no new find."""
    for item in experience.within(ref, member.id):
        feats = [(feat, int(measure)) for feat, measure in _feats_of(ref, item) if measure > 0]
        if feats and not (item.is_(PRIZED) or item.tagged("conjured")):
            item.set(PRIZED)
            yield from ((item, feat, measure) for feat, measure in feats)


def on_beginning(ref: Referee, event: Entered) -> None:
    """What a party starts with was not won."""
    if _is_new(ref, "@party", "magic"):
        for member in ref.living():
            list(_unprized(ref, member))


def _note_what_came_home(ref: Referee) -> None:
    for member in ref.living():
        for item, feat, measure in _unprized(ref, member):
            _note(ref, feat, "", item.noun.name, measure)
        for item in experience.within(ref, member.id):
            if item.is_("cursed") and _is_new(ref, item.id, "cursed"):
                _note(ref, "cursed", member.id)
        _note_penalties(ref, member)
    survivors = leaving.adventurers(ref)
    lost = (one for one in fallen.dead(ref) if one.terms is None and not fallen.grave_of(ref, one).home)
    if len(survivors) == 1 and any(lost):
        _note(ref, "survivor", survivors[0].id)


def _earners(ref: Referee, honour: Honour) -> list[Character]:
    return [member for member in leaving.adventurers(ref) if honour.member in ("", member.id)]


def promised(ref: Referee, member: Character) -> dict[str, int]:
    """Things are left out until they are home, or asking would tell which of them are magic."""
    noted = (each for each in ref.read(Expedition("")).honours if member in _earners(ref, each))
    due = {each.feat: each.measure for each in noted if each.feat != "raised"}
    return {feat: worth * due[feat] for feat, worth in WORTH.items() if feat in due}


def pay(ref: Referee) -> dict[str, int]:
    _note_what_came_home(ref)
    earned: dict[str, int] = {}
    for feat, worth in WORTH.items():
        for honour in ref.read(Expedition("")).honours:
            if honour.feat == feat != "raised" and (earners := _earners(ref, honour)):
                points = worth * honour.measure
                amount = ref.rules.advancement.written(points)
                ref.emit(Achieved(tuple(map(ref.name, earners)), feat, amount, honour.what, honour.measure))
                earned |= {member.id: earned.get(member.id, 0) + points for member in earners}
    ref.edit(Expedition("")).honours = ()
    return earned


REACTIONS: Reactions = {
    Entered: (on_beginning, on_entering),
    Cast: (on_casting,),
    Adjusted: (on_adjusting,),
    Uncursed: (on_uncursing,),
    Raised: (on_raising,),
}
