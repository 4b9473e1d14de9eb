"""Intelligent weapons, and the contest between one and whoever wields it."""

from tenfoot.dice import Modifier
from tenfoot.model.events import DayPassed, Equipped, Said
from tenfoot.model.events.clashing import Met, RoundBegan
from tenfoot.model.events.folk import Willed
from tenfoot.model.keeping import until_packs_change
from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.play import monsters
from tenfoot.play.curses import MASTERFUL
from tenfoot.rules.characters import side_of
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import DAY, Referee

#: The wielder's d20 must reach the Ego and this much more.
MARGIN = 5
BURN = "1d6"
#: What wounds take from the wielder's roll, and as much again for being of the other side.
WEAKNESS = -2
STRONG_MIND = 13


@until_packs_change
def _magic_in_use(ref: Referee) -> list[Item]:
    holdings = map(ref.holdings.__getitem__, ref.party.members)
    return [item for holding in holdings for item in holding.equipped if "magic" in item.spec.tags]


def _wielded(ref: Referee) -> list[tuple[Character, Item]]:
    return [
        (member, item)
        for item in _magic_in_use(ref)
        if (member := ref.state.characters[item.place]).able and ref.rules.characters.will_of(ref, item)[0]
    ]


def _opposed(one: str, other: str) -> bool:
    return bool(one and other) and one != other


def describe(ref: Referee, item: Item, examiner: Character) -> None:
    """Its mind is felt only by someone who has it."""
    ego, side = ref.rules.characters.will_of(ref, item)
    if ego and ref.bearer(item):
        words = (each.split()[0] for each in ref.rules.characters.creation.alignments)
        word = next((each.title() for each in words if side and side_of([each]) == side), "")
        ref.emit(Willed(ref.name(examiner), item.noun, "felt", ego, word and f", and it is {word}"))


def _contest(ref: Referee, member: Character, item: Item) -> None:
    """Once a day for each wielder, and once more if they are badly hurt."""
    hurt, today = 2 * member.hp <= member.max_hp, ref.now // DAY + 1
    tried = f"{item.id}/{member.id}/contest"
    stage, last = 2 * today + hurt, ref.count(tried)
    if item.is_(MASTERFUL) or last >= stage:
        return
    ref.set_count(tried, stage)
    who, (ego, side) = ref.name(member), ref.rules.characters.will_of(ref, item)
    opposed = _opposed(side, ref.rules.characters.side(member))
    # It wants a hand to hold it, so it never kills.
    if opposed and last // 2 < today and (damage := min(member.hp - 1, ref.dice.roll(BURN, "damage").total)):
        ref.emit(Willed(who, item.noun, "burns", damage))
        ref.rules.combat.wound(ref, member, damage)
    if "demand" in item.spec.notes:
        ref.emit(Said(item.spec.notes["demand"]))
    minds = member.abilities.intelligence, member.abilities.wisdom, member.abilities.charisma
    plus = Modifier(
        {
            "level": member.level,
            "a strong mind": sum(score >= STRONG_MIND for score in minds),
            "wounds": WEAKNESS * hurt,
            "alignment": WEAKNESS * opposed,
        }
    )
    check = ref.dice.against("d20", ego + MARGIN, "save", who.name, bonus=plus.total, parts=plus.parts)
    item.set(MASTERFUL, not check.passed)
    ref.emit(Willed(who, item.noun, "obeys" if check.passed else "masters", ego, check=check))


def on_wielding(ref: Referee, event: Equipped) -> None:
    for member, item in _wielded(ref):
        if item.id == event.thing.id:
            _contest(ref, member, item)


def on_round(ref: Referee, event: RoundBegan) -> None:
    for member, item in _wielded(ref):
        _contest(ref, member, item)
        if item.is_(MASTERFUL) and not member.front:
            ref.edit(member).front = True
            ref.emit(Willed(ref.name(member), item.noun, "drives"))


def on_meeting(ref: Referee, event: Met) -> None:
    """One that has the mastery picks a fight with any of the other side."""
    for member, item in _wielded(ref):
        side = ref.rules.characters.will_of(ref, item)[1]
        bands = {foe.band: ref.state.bands[foe.band] for foe in monsters.threats(ref)}.values()
        enemies = [band for band in bands if _opposed(side, ref.rules.encounters.side(ref, band))]
        if enemies and item.is_(MASTERFUL):
            ref.emit(Willed(ref.name(member), item.noun, "challenges"))
            for band in enemies:
                ref.edit(band).attitude = "attacking"


def at_dawn(ref: Referee, event: DayPassed) -> None:
    for identity in sorted(thing.id for thing in ref.state.things.values() if thing.states.get(MASTERFUL)):
        ref.item(identity).set(MASTERFUL, False)


REACTIONS: Reactions = {
    Equipped: (on_wielding,),
    RoundBegan: (on_round,),
    Met: (on_meeting,),
    DayPassed: (at_dawn,),
}
