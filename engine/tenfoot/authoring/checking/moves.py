"""What the party might try, and where that can be done as things stand."""

from typing import NamedTuple

from tenfoot.model.command import MONEY, SPELL, Command
from tenfoot.model.world import Item
from tenfoot.play import light, monsters, truth, ways
from tenfoot.rules.referee import Referee

#: In place of a thing, where any will do.
ANYTHING = "@anything"


class Move(NamedTuple):
    """Its things are named as an author names them, so one may be a kind of gear or of monster."""

    action: str
    direct: str = ""
    indirect: str = ""
    text: str = ""
    #: A room that it must be done in, or a thing that it must be done near.
    beside: str = ""
    amount: int = 0

    @property
    def subjects(self) -> list[str]:
        named = (self.beside,) if self.action == "go" else (self.direct, self.indirect, self.beside)
        return [one for one in named if one and not one.startswith((ANYTHING, SPELL))]


def lying(ref: Referee, reference: str) -> list[str]:
    """The places that hold a kind of gear or monster, besides the party."""
    rooms = ref.adventure.lairs.get(reference)
    places = [band.room for band in ref.state.bands.values() if band.kind == reference and not band.beaten]
    for state in () if truth.is_monster(ref, reference) else ref.state.things.values():
        if state.made and reference in truth.references(item := ref.item(state.id)) and not ref.bearer(item):
            places.append(item.place)
    for room in map(ref.atlas.rooms.__getitem__, rooms or ref.adventure.rooms):
        due = {one.id: one.holder or room.id for one in room.here if one.what == reference}
        if reference == truth.COINS:
            due |= {f"{holder}/treasure": holder for holder, _ in room.hoards}
            due |= {"treasure": room.id} if room.treasure else {}
        places += [place for key, place in due.items() if key not in ref.room_state(room.id).stocked]
    return sorted(set(places))


def room_of(ref: Referee, place: str) -> str:
    """The room that a place is in. For the party's hands, it is the room that the party is in."""
    outermost = ref.places_of(item)[-1] if (item := ref.find(place)) and item.place else place
    if monster := ref.state.monsters.get(outermost):
        return ref.state.bands[monster.band].room
    if outermost in ref.atlas.monsters:
        return next(iter(lying(ref, outermost)), outermost)
    return ref.party.room if outermost in ref.party.members else outermost


def spells_for(ref: Referee, target: str) -> list[str]:
    """Those that someone has a slot for and that could be aimed at it. A priest may know dozens more."""
    magic, item = ref.rules.magic, ref.find(target)
    if truth.is_monster(ref, target) or (item and item.spec.kind == "person"):
        aims = {"monster", "person", "body"}
    else:
        aims = {"thing", "exit"} if item and item.spec.kind in ("door", "way") else {"thing"}
    known = ((member, magic.named(name)) for member in ref.able() for name in member.spells)
    ready = (spell for member, spell in known if magic.slot_for(ref, member, spell))
    return list(dict.fromkeys(spell.name for spell in ready if not target or aims.intersection(spell.aims)))


def _at_hand(ref: Referee) -> list[Item]:
    gates = (ref.item(way.through) for way in ways.apparent(ref) if way.through)
    return [*ref.carried(), *(ref.in_view(ref.party.room) if light.can_see(ref) else ()), *gates]


def _one(ref: Referee, reference: str, action: str, first: bool) -> str | None:
    """The id of what a player would name."""
    if not reference or reference.startswith(SPELL):
        return reference
    foes = [one for one in monsters.present(ref) if one.alive and "yielded" not in one.conditions]
    items = _at_hand(ref)
    if reference != ANYTHING:
        found = [one.id for one in foes if one.kind == reference]
        if reference in ref.atlas.things:
            items = [item for item in items if item.id == reference]
        items = [item for item in items if reference in truth.references(item)]
        if reference in (truth.COINS, *ref.party.purse):
            found += [MONEY] * (action != "take")
    elif not first or action in ("attack", "shoot"):
        people = [item.id for item in items if item.spec.kind == "person"]
        features = [item.id for item in items if item.spec.kind == "feature"]
        return next(
            iter([*features, *people] if action == "put" else [*(one.id for one in foes), *people]), None
        )
    else:
        tag = {"eat": "food", "drink": "drink"}.get(action)
        spare = (item for item in items if not (item.is_("equipped") or item.is_("lit")))
        items = [item for item in spare if item.opens == (action in ("open", "close"))]
        found, items = [], [item for item in items if not tag or item.tagged(tag)]
    items = [item for item in items if action != "take" or not ref.bearer(item)]
    # Kit is parted with before anything of the author's, and what is burning comes last unless to douse it.
    items.sort(key=lambda item: (not item.state.made, item.is_("lit") != (action == "douse")))
    return next(iter([*found, *(item.id for item in items)]), None)


def command_for(ref: Referee, move: Move) -> Command | None:
    """None if something that it needs is not at hand."""
    if move.action == "go":
        way = ways.named(ref, move.direct)
        return Command("go", "go", direct=way.through or way.id, direction=way.direction) if way else None
    direct, indirect = _one(ref, move.direct, move.action, True), _one(ref, move.indirect, move.action, False)
    if direct is None or indirect is None:
        return None
    count = min(move.amount, truth.held(ref, move.direct)) if move.amount else 0
    return Command(move.action, move.action, direct=direct, indirect=indirect, text=move.text, count=count)
