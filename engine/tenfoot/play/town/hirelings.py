"""Taking people into service, and parting with them."""

from typing import Any, Literal

from msgspec.structs import replace

from tenfoot.model.command import Refusal
from tenfoot.model.events import Entered
from tenfoot.model.events.town import LeftService
from tenfoot.model.state import NOWHERE, Character
from tenfoot.model.state.town import Terms
from tenfoot.play import belongings, clock, conditions, load, party, purse
from tenfoot.play.town import packing
from tenfoot.rules.characters import LARGEST_PARTY, spare_name
from tenfoot.rules.referee import Referee
from tenfoot.rules.town import MONTH_DAYS

#: The state of gear that a hireling came with. No shop buys it.
ISSUED = "issued"
LEAST_LOYALTY, MOST_LOYALTY = 3, 18

TOWN_NAMES = (
    *("Dob", "Harl", "Edda", "Wat", "Sib", "Col", "Maddy", "Hob", "Tilda", "Perkin", "Gwen", "Jory"),
    *("Annis", "Rafe", "Bettris", "Lob", "Ysolde", "Noll", "Avice", "Odo", "Emmot", "Giles", "Joan", "Hamo"),
)
WILD_NAMES = ("Snag", "Grub", "Urzel", "Mog", "Krill", "Yag", "Bruk", "Nizz", "Thrag", "Vesk", "Gorm", "Zib")


def serving(ref: Referee) -> list[tuple[Character, Terms]]:
    everyone = ref.state.characters
    return [(one, one.terms) for member in ref.party.members if (one := everyone[member]).terms and one.alive]


def amend(ref: Referee, member: Character, loyalty: int = 0, **changes: Any) -> None:
    """`loyalty` is added to what it was."""
    terms = member.terms or Terms()
    score = min(MOST_LOYALTY, max(LEAST_LOYALTY, terms.loyalty + loyalty))
    ref.edit(member).terms = replace(terms, loyalty=score, **changes)


def employer(ref: Referee) -> Character:
    """The most winning of the adventurers, who must have room for one more follower."""
    masters = [member for member in ref.able() if not member.terms]
    if not masters:
        raise Refusal("no-employer")
    best = max(masters, key=lambda member: member.abilities.charisma)
    most = ref.rules.town.most_followers(best)
    if most is not None and len(serving(ref)) >= most:
        raise Refusal("no-more-followers", who=ref.name(best), count=most)
    if len(ref.living()) >= LARGEST_PARTY and not ref.rules.town.any_number:
        raise Refusal("party-at-limit", count=LARGEST_PARTY)
    return best


def fresh_name(ref: Referee, names: tuple[str, ...]) -> str:
    taken = {member.name for member in ref.state.characters.values()}
    free = [name for name in names if name not in taken]
    return ref.dice.pick(free, "name") if free else spare_name(ref, ())


def engage(ref: Referee, member: Character, master: Character, gratis: bool = False) -> Terms:
    """Pays the first month of someone who has just been added to the party."""
    town = ref.rules.town
    wage = town.wage(member.calling, member.level)
    purse.spend(ref, 0 if gratis else wage)
    kit = ref.contents(member.id)
    for item in kit:
        item.set(ISSUED)
    loyalty = ref.dice.roll(
        "3d6", "loyalty", member.name, bonus=town.loyalty_bonus(master), secret=True
    ).total
    member = ref.edit(member)
    member.standing = "hold" if member.calling == "porter" else None
    member.terms = Terms(wage, loyalty, clock.today(ref) + MONTH_DAYS, tuple(item.id for item in kit))
    amend(ref, member)
    return member.terms


def can_be_spared(ref: Referee, member: Character) -> bool:
    return any(other is not member for other in ref.living())


def leave(ref: Referee, member: Character, how: Literal["dismissed", "unpaid", "hungry", "afraid"]) -> None:
    """They take their own kit, whoever has it, and nothing else.

    The step in hand may still refer to them, so their record outlasts it, out of action and out of the party.
    """
    ref.emit(LeftService(ref.name(member), how))
    conditions.add(ref, member, "fled")
    for identity in member.terms.kit if member.terms else ():
        if (item := ref.find(identity)) and item.state.made:
            if item.place != member.id:
                packing.give_up(ref, item)
            ref.move(item, NOWHERE)
    band = ref.edit(ref.party)
    band.members = tuple(other for other in band.members if other != member.id)
    band.bearer = "" if band.bearer == member.id else band.bearer
    heir = (ref.able() or ref.living())[-1]
    for item in ref.contents(member.id):
        # Better that someone is overladen than that a key is left behind unnoticed.
        belongings.stow(ref, item, load.carrier(ref, item, heir) or heir.id)


def forget_the_departed(ref: Referee, event: Entered) -> None:
    if len(ref.state.characters) == len(ref.party.members):
        return
    just_gone = {each.who.id for each in ref.events if isinstance(each, LeftService)}
    for identity in sorted(ref.state.characters.keys() - {*ref.party.members, *just_gone}):
        member = ref.state.characters[identity]
        if member.terms and "fled" in member.conditions:
            party.discharge(ref, member)
