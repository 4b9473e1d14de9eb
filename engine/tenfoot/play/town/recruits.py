"""Making a hireling of someone who was met."""

from msgspec.structs import replace

from tenfoot.model.events.town import Hired
from tenfoot.model.state import Character, Monster
from tenfoot.play import conditions, party, spoils, tongues
from tenfoot.play.roster import finding
from tenfoot.play.town import hirelings
from tenfoot.play.town.services import written
from tenfoot.rules.referee import Referee

_ARMOUR = {"leather": "leather armour", "chain": "chain mail", "plate": "plate armour"}
_WEAPONS = {"axe": "battle axe", "knife": "dagger", "cleaver": "hand axe", "flail": "mace"}


def trade_for(ref: Referee, kind: str) -> tuple[str, int]:
    """What one of this kind would serve as, and at what level."""
    hit_dice = ref.stats_of(kind).hit_dice.count
    return "soldier" if hit_dice else "porter", max(1, hit_dice)


def enlist(ref: Referee, monster: Monster) -> None:
    """At an author's word: with no roll, no pay for the first month, and whatever the party's limit."""
    calling, level = trade_for(ref, monster.kind)
    level = min(level, len(ref.rules.characters.callings[calling].hit_dice))
    take_on(
        ref,
        monster,
        calling,
        level,
        max(ref.living(), key=lambda member: member.abilities.charisma),
        gratis=True,
    )


def _arms(ref: Referee, monster: Monster, calling: str) -> dict[str, int]:
    """What it fought with, as nearly as the game has it."""
    stats, weapons = ref.stats(monster), ref.rules.catalogue.weapons
    weapon = _WEAPONS.get(stats.weapon, stats.weapon)
    kit = {weapon if weapon in weapons and not weapons[weapon].ammunition else "club": 1}
    armour = _ARMOUR.get(stats.written.get("armour", ""), "leather armour" if stats.armour_class < 9 else "")
    return kit | {armour: 1} if armour and calling == "soldier" else kit


def take_on(
    ref: Referee, monster: Monster, calling: str, level: int, master: Character, gratis: bool = False
) -> None:
    was, rules = ref.name(monster), ref.rules.characters
    named = was.proper and all(was.name != other.name for other in ref.state.characters.values())
    member = rules.recruit(
        ref, calling, level, was.name if named else hirelings.fresh_name(ref, hirelings.WILD_NAMES)
    )
    party.outfit(ref, member, _arms(ref, monster, calling))
    # A game may note what is worn as it works these out, though the recruit keeps its own.
    rules.starting_hp(ref, member)
    member.hp, member.max_hp, member.kind = monster.hp, monster.max_hp, monster.kind
    member.tongues = tuple(each for each in ref.stats(monster).listed("speaks") if each != tongues.COMMON)
    finding.recognise(ref, member)
    terms = hirelings.engage(ref, member, master, gratis)
    hirelings.amend(ref, member, hurt=2 * member.hp <= member.max_hp)
    for item in ref.contents(monster.id):
        item.set("hidden", False)
        ref.move(item, member.id)
    for condition in monster.conditions:
        conditions.remove(ref, monster, condition)
    conditions.add(ref, monster, "fled")
    monster.looted = True
    hired = Hired(ref.name(member), "town" if named else "met", calling, written(ref, terms.wage), was)
    ref.emit(replace(hired, how="gratis" if named else "met-gratis") if gratis else hired)
    spoils.conclude(ref)
