"""Cursed things, which will not be parted with."""

from tenfoot.model.command import Refusal
from tenfoot.model.events import Equipped
from tenfoot.model.events.clashing import Recovered
from tenfoot.model.events.magic import Wrought
from tenfoot.model.events.plot import Uncursed
from tenfoot.model.gear import UNMASKED
from tenfoot.model.script import HINDRANCES
from tenfoot.model.state import Creature
from tenfoot.model.world import Item
from tenfoot.play import belongings, conditions, fortunes
from tenfoot.rules.referee import Referee

#: The state of an intelligent weapon that has won its contest of wills.
MASTERFUL = "masterful"


def clings(ref: Referee, item: Item) -> bool:
    """What can be worn or wielded takes hold only when it is."""
    usable = belongings.is_arms(item) or item.tagged("wearable")
    holds = item.is_("cursed") or item.is_(MASTERFUL)
    return holds and bool(ref.bearer(item)) and (item.is_("equipped") or not usable)


def master_of(ref: Referee, creature: Creature) -> Item | None:
    """The weapon whose will someone is doing."""
    for item in ref.holdings[creature.id].equipped:
        if MASTERFUL in item.states and "weapon" in item.spec.tags:
            return item
    return None


def borne_by(ref: Referee, creature: Creature) -> list[Item]:
    return [item for item in ref.in_view(creature.id) if clings(ref, item)]


def lies_on(ref: Referee, creature: Creature) -> bool:
    """Whether there is anything for a temple to lift."""
    return bool(borne_by(ref, creature) or fortunes.penalties(creature))


def forbid_parting(ref: Referee, item: Item) -> None:
    for each in (item, *ref.in_view(item.id)):
        if clings(ref, each) and (bearer := ref.bearer(each)):
            raise Refusal(
                "cursed" if each.is_("cursed") else "mastered", who=ref.name(bearer), thing=each.noun
            )


def cure(ref: Referee, creature: Creature) -> None:
    for affliction in HINDRANCES:
        if conditions.remove(ref, creature, affliction):
            ref.emit(Recovered(ref.name(creature), affliction))
    for each in fortunes.penalties(creature):
        fortunes.lift(ref, creature, each.source)
    for item in borne_by(ref, creature):
        item.set("cursed", False)
        item.set(MASTERFUL, False)
        ref.emit(Uncursed(item.noun, ref.name(creature)))


def unmask(ref: Referee, event: Equipped | Uncursed) -> None:
    """A curse shows itself once it has taken hold."""
    item = ref.find(event.thing.id)
    if item and item.spec.guise and not item.is_(UNMASKED):
        item.set(UNMASKED)
        if item.is_("cursed"):
            ref.emit(Wrought("unmasked", event.who, (item.noun,)))
