"""What the player can name. Whatever is left out here cannot leak through a question or a correction."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress
from operator import attrgetter

from msgspec.structs import replace

from tenfoot.model.command import FABRIC, MONEY, SPELL, SURROUNDINGS
from tenfoot.model.keeping import until_anything_changes, until_contents_change, until_it_changes
from tenfoot.model.state import Character, Monster
from tenfoot.model.state.sites import Site
from tenfoot.model.view import Seen
from tenfoot.model.world import Item
from tenfoot.play import belongings, light, monsters, purse, ways
from tenfoot.play.magic import casting, enchantments
from tenfoot.rules.livestock import stock_of
from tenfoot.rules.magic import Magic, Spell
from tenfoot.rules.referee import Referee
from tenfoot.text import english

_SURROUNDINGS = Seen(
    id=SURROUNDINGS,
    name="surroundings",
    called=("room", "here", "place", "area", *FABRIC, "air"),
    traits=("backdrop",),
)
_SHORT = {
    **{direction: direction[0] for direction in ("north", "south", "east", "west")},
    **{f"{one}{other}": one[0] + other[0] for one in ("north", "south") for other in ("east", "west")},
}
_NAME = attrgetter("name")
_PARTY_WORDS = ("me", "myself", "self", "us", "ourselves")
_TELLING_TAGS = ("container", "surface", "light", "weapon", "food", "drink", "key", "pastime")


def _item(item: Item, bearer: str = "", loot: bool = True) -> Seen:
    return _described(item, bearer, ways.obstacle(item) if item.opens else "", loot)


@until_contents_change
def _packs(ref: Referee, member: str) -> dict[tuple[str, bool], list[Seen]]:
    """What a member has in view, by the member's name and by whether valuables are loot."""
    return {}


def _carried_by(ref: Referee, member: Character) -> list[Seen]:
    packs, how = _packs(ref, member.id), (member.name, bool(ref.encounter.bands and not purse.funds(ref)))
    if how not in packs:
        packs[how] = [_item(item, *how) for item in ref.in_view(member.id)]
    return packs[how]


@until_it_changes
def _described(item: Item, bearer: str, obstacle: str, loot: bool) -> Seen:
    spec, noun = item.spec, item.noun
    traits = [spec.kind, *(tag for tag in _TELLING_TAGS if item.tagged(tag))]
    called = list(spec.called)
    if noun.name not in (spec.name, english.plural(spec.name)):
        called.append(noun.name)
    if spec.kind == "thing":
        traits.append("held" if bearer else "loose")
    if spec.kind == "person":
        traits.append("being")
    if item.opens:
        traits += ["shut", obstacle] if obstacle else ["open"]
        called += [f"{spec.name} lock", "lock", "keyhole"] if obstacle else []
    if spec.kind == "door":
        called.append("door")
    if spec.kind == "trap":
        called.append("trap")
    if item.tagged("light"):
        traits.append("burning" if item.is_("lit") else "unlit")
        called += [
            f"{word} {spec.name}" for word in (("lit", "burning") if item.is_("lit") else ("unlit", "new"))
        ]
    if belongings.is_worn(item) or item.tagged("wearable"):
        traits.append("wearable")
    if item.is_("equipped"):
        traits.append("equipped")
    if item.tagged("animal") or item.tagged("vehicle"):
        traits += ["stock", "bird"] if stock_of(item).flies else ["stock"]
    if spec.spell:
        traits.append("implement")
    if "text" in spec.notes or item.tagged("scroll") or item.tagged("writing"):
        traits.append("readable")
    if belongings.is_valuable(item):
        traits.append("valuable")
        called += ["treasure", "loot"] if loot else []
    if item.tagged("coin"):
        called.append("money")
    if bearer:
        called.append(f"{bearer}'s {spec.name}")
    return Seen(
        id=item.id,
        name=spec.name,
        called=tuple(called),
        traits=tuple(traits),
        sort=(spec.name if spec.guise else item.state.made) or item.id,
        place=item.place,
        count=item.state.count,
        proper=noun.proper,
    )


def exits(ref: Referee) -> list[Seen]:
    seen = []
    for way in ways.apparent(ref):
        called = tuple(f"{way.direction} {word}" for word in ("exit", "way", "passage"))
        short = _SHORT.get(way.direction, way.direction)
        called += (f"{short} exit",)
        if way.through:
            gate = _item(ref.item(way.through))
            called = (
                *gate.called,
                *called,
                *(f"{side} {name}" for side in (way.direction, short) for name in (gate.name, *gate.called)),
            )
            seen.append(replace(gate, called=called, traits=(*gate.traits, "exit"), place=way.direction))
        else:
            called += (
                ("stairs", "steps", "stair", "staircase", "stairway")
                if way.direction in ("up", "down")
                else ()
            )
            seen.append(
                Seen(
                    id=way.id,
                    name=called[0],
                    called=called,
                    traits=("exit",),
                    sort=way.id,
                    place=way.direction,
                )
            )
    return told_apart(seen)


def _monster(ref: Referee, monster: Monster) -> Seen:
    state, name = monsters.state_of(ref, monster), ref.name(monster)
    called = [monster.name, *ref.kind(monster.kind).called, "monster", "creature"]
    called += [f"{monster.name} {monster.number}"] if monster.number else []
    # Kobold spinners are kobolds too.
    called += [
        english.plural(word) for word in monster.name.split()[:-1] if word in ref.rules.catalogue.monsters
    ]
    traits = ["monster", "being"]
    if state in ("dead", "down"):
        traits = ["monster", "body"]
        called += [f"dead {monster.name}", f"fallen {monster.name}", "body", "corpse"]
    elif state == "yielded":
        traits.append("prisoner")
        called += ["prisoner", "captive"]
    elif state not in (*monsters.PEACEFUL, "charmed", "allied"):
        traits.append("foe")
        called += ["enemy", "foe"]
    if state in ("asleep", "dozing"):
        called.append(f"sleeping {monster.name}")
    if monster.able and monster.band in ref.encounter.bands:
        traits.append("threat")
    return Seen(
        id=monster.id,
        name=name.name,
        called=tuple(called),
        traits=tuple(traits),
        sort=monster.kind,
        proper=name.proper,
    )


def told_apart(things: list[Seen]) -> list[Seen]:
    """Numbers unlike things that share a name, so that each has one of its own."""
    names = list(map(_NAME, things))
    sorts: dict[str, dict[str, int]] = {name: {} for name, count in Counter(names).items() if count > 1}
    told = list(things)
    namesakes = list(compress(enumerate(things), map(sorts.__contains__, names)))
    for _, thing in namesakes:
        sorts[thing.name].setdefault(thing.sort, len(sorts[thing.name]) + 1)
    for at, thing in namesakes:
        if len(alike := sorts[thing.name]) > 1:
            name = f"{english.ordinal(alike[thing.sort])} {thing.name}"
            told[at] = replace(thing, name=name, called=(thing.name, *thing.called), proper=False)
    return told


def _traps_shut_away(ref: Referee, place: str) -> Iterator[Item]:
    """Those that have been found in a lock or under a lid."""
    for holder in ref.in_view(place):
        if holder.opens and not holder.shows_contents:
            inside = ref.contents(holder.id)
            yield from (each for each in inside if each.spec.kind == "trap" and not each.is_("hidden"))


def _nameable(ref: Referee) -> list[Seen]:
    sighted, seen = light.can_see(ref), []
    if sighted:
        seen += [*map(_item, ref.in_view(ref.party.room)), *map(_item, _traps_shut_away(ref, ref.party.room))]
        for trap in (trap for trap in ways.traps_in_exits(ref) if not trap.is_("hidden")):
            seen += map(_item, (trap, *ref.in_view(trap.id)))
    for monster in monsters.present(ref):
        if sighted or monster.band in (*ref.encounter.bands, ref.party.captors):
            seen.append(_monster(ref, monster))
    seen += exits(ref)
    leader = next(iter(ref.able()), None)
    for member in ref.members():
        called = (member.calling, *(_PARTY_WORDS if member is leader else ()))
        seen.append(
            Seen(
                id=member.id, name=member.name, called=called, traits=("member",), sort=member.id, proper=True
            )
        )
        seen += _carried_by(ref, member)
    return seen


def _spell(spell: Spell) -> Seen:
    name, traits = spell.name, ("spell", "wordy") if spell.wordy else ("spell",)
    return Seen(
        id=SPELL + name,
        name=name,
        called=(f"{name} spell", *spell.called),
        traits=traits,
        sort=name,
        proper=True,
    )


@lru_cache(maxsize=64)
def _spells(magic: Magic, names: tuple[str, ...]) -> tuple[Seen, ...]:
    return tuple(_spell(magic.named(name)) for name in names)


@until_anything_changes
def things(ref: Referee) -> tuple[Seen, ...]:
    spells = dict.fromkeys(spell for member in ref.living() for spell in member.spells)
    spells |= dict.fromkeys(thing.spec.spell for thing in casting.implements(ref))
    spells |= dict.fromkeys(each.spell for each in enchantments.every(ref))
    coins = (*sorted(ref.party.purse), ref.rules.treasure.money.standard)
    money = ("coin", "purse", "cash", *(word for coin in coins for word in (coin, *ref.gear[coin].called)))
    money += ("treasure",) if ref.encounter.fighting and purse.funds(ref) else ()
    here: tuple[str, ...] = (ref.room.name,) if ref.room_state().seen else ()
    here += ("rope", "ropes", "bonds", "knots") if ref.party.captors else ()
    here += ref.read(Site(ref.party.room)).built
    return (
        *told_apart(_nameable(ref)),
        *_spells(ref.rules.magic, tuple(spells)),
        Seen(id=MONEY, name="money", called=money, traits=("backdrop", "money")),
        replace(_SURROUNDINGS, called=(*_SURROUNDINGS.called, *here)),
    )


@until_it_changes
def remembered(item: Item, room: str) -> Seen:
    seen = _described(item, "", "", True)
    traits = ["portable"] * (item.spec.kind == "thing") + ["readable"] * ("readable" in seen.traits)
    return replace(seen, called=item.spec.called, traits=("remembered", *traits), place=room)
