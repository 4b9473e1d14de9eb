"""Making up the party, and what becomes of it when members fall."""

from collections.abc import Mapping
from typing import TypedDict

from msgspec.structs import replace

from tenfoot.model.adventure import DAWN
from tenfoot.model.atlas import owner
from tenfoot.model.events import Ended
from tenfoot.model.events.clashing import Fell, Inherited
from tenfoot.model.events.leaving import Beckoned
from tenfoot.model.state import NOWHERE, Character, Venture
from tenfoot.play import belongings, light, passages, purse
from tenfoot.rules.referee import HOUR, Referee

#: The `ending` of a party with nobody left alive.
DEATH = "@death"


def muster(ref: Referee, wanted: str | None) -> None:
    rules, heroes = ref.rules.characters, ref.adventure.heroes if wanted is None else ()
    for hero in heroes:
        calling = hero.callings[ref.rules.name]
        level = min(hero.level or ref.adventure.levels[0], len(rules.callings[calling].hit_dice))
        member = rules.recruit(ref, calling, level, hero.name)
        member.abilities = replace(member.abilities, **hero.abilities)
        # Their own things come first, so that those are what they wear and wield.
        outfit(ref, member, hero.carries)
        _make_ready(ref, member)
    for calling, level in () if heroes else rules.read_party(wanted, ref.adventure.levels[0]):
        enlist(ref, calling, level)
    for coin, count in rules.purse.items():
        purse.add(ref, coin, count * len(ref.party.members))


def enlist(ref: Referee, calling: str, level: int, name: str = "") -> Character:
    """Adds a ready-made character or hireling to the party, with their kit."""
    return _make_ready(ref, ref.rules.characters.recruit(ref, calling, level, name))


def _make_ready(ref: Referee, member: Character) -> Character:
    rules = ref.rules.characters
    outfit(ref, member, rules.callings[member.calling].kit)
    member.hp = member.max_hp = rules.starting_hp(ref, member)
    return member


def outfit(ref: Referee, member: Character, kit: Mapping[str, int]) -> None:
    taken: set[str] = set()
    for item in ref.equipped(member) if ref.may_hold(member.id) else ():
        taken |= belongings.slots(ref, member, item.spec)
    goods, in_use = {}, []
    for gear, count in kit.items():
        if gear == "coins" or "coin" in (spec := ref.gear[gear]).tags:
            purse.add(ref, ref.rules.treasure.money.standard if gear == "coins" else gear, count)
            continue
        goods[gear] = count
        usable = not belongings.ARMS.isdisjoint(spec.tags) and ref.rules.characters.may_use(member, spec)
        if usable and taken.isdisjoint(needed := belongings.slots(ref, member, spec)):
            taken |= needed
            in_use.append(gear)
    ref.furnish(member.id, goods, in_use)


def discharge(ref: Referee, member: Character) -> None:
    """Takes someone out of the party for good, with whatever they still hold."""
    for item in ref.contents(member.id):
        for each in reversed([item, *ref.in_view(item.id)]):
            if each.is_("lit"):
                light.quench(ref, each)
            if ref.find(each.id):
                # What an author wrote may be needed yet.
                ref.move(each, NOWHERE if each.state.made else ref.party.room)
    for condition in member.conditions:
        ref.stop_timer("condition", member.id, condition)
    ref.edit(ref.party).members = tuple(other for other in ref.party.members if other != member.id)
    ref.delete(member)


def front_of(able: list[Character]) -> list[Character]:
    """With nobody left in front, the rear is the front."""
    return [member for member in able if member.front] or able


def front_rank(ref: Referee) -> list[Character]:
    return front_of(ref.able())


def in_front(ref: Referee, member: Character) -> bool:
    return member.able if member.front else member in front_rank(ref)


def share_out(ref: Referee, event: Fell) -> None:
    """The survivors take up what a dead companion carried, so that no key or light is lost."""
    if not (event.member and event.how == "dead"):
        return
    ref.edit(ref.state.characters[event.who.id]).estate = tuple(
        item.id for item in ref.contents(event.who.id)
    )
    if not (heirs := ref.able() or ref.living()):
        return
    things = [item for item in ref.contents(event.who.id) if not item.is_("equipped")]
    for item in things:
        belongings.stow(ref, item, heirs[-1].id)
    for item in ref.contents(event.who.id):
        ref.move(item, ref.party.room)
    if things:
        ref.emit(Inherited(ref.name(heirs[-1]), event.who))


class Tally(TypedDict):
    seconds: int
    treasure: str
    rooms: int
    of_rooms: int


def tally(ref: Referee) -> Tally:
    treasure = ref.rules.treasure.written(belongings.wealth(ref))
    rooms = set(ref.adventure.written)
    seen = sum(room.seen for room in ref.state.rooms.values() if room.id in rooms)
    late = (ref.adventure.hour - DAWN) % 24 * HOUR if len(ref.state.ventures) <= 1 else 0
    return Tally(seconds=max(0, ref.now - late), treasure=treasure, rooms=seen, of_rooms=len(rooms))


def end(ref: Referee, identity: str) -> None:
    ending = ref.atlas.endings.get(identity)
    # An adventure is won once, however long the party lingers.
    if ref.party.ending or (ending and ending.victory and ref.read(Venture(owner(identity))).won):
        return
    ref.edit(ref.party).ending = identity
    if ending and ending.victory:
        ref.edit(Venture(owner(identity))).won = identity
    dead = tuple(ref.name(member) for member in ref.members() if not member.alive)
    if ending:
        text = passages.describe(ref, ending.passages, identity, 0) if ending.passages else ending.text
        ref.emit(Ended(ending.name, text, "victory" if ending.victory else "defeat", dead=dead, **tally(ref)))
        if ending.victory:
            ref.emit(Beckoned("in-town" if ref.room.town else "away"))
    else:
        ref.emit(Ended("", "", "death", dead=dead, **tally(ref)))
