"""Spells that make something to serve the party."""

from tenfoot.model.events.clashing import FightEnded
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Monster
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, monsters
from tenfoot.play.magic import allies, enchantments, meddling, scrying, spellwork
from tenfoot.rules.combat import Blow
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import DAY, HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore, matter

spell = lore.Book()

_STUFF = ("wood", "clay", "effigy")


def _is_effigy(ref: Referee, thing: Item) -> bool:
    figure = any(
        scrying.goes_by(word, thing.spec.name) for word in ("statue", "idol", "effigy", "doll", "figure")
    )
    return thing.spec.kind in ("thing", "feature") and (figure or any(map(thing.tagged, _STUFF)))


def _materials(ref: Referee, casting: Casting) -> list[Monster | Item]:
    """What was named first; then the dead; then wood that the party can spare."""
    bodies = [one for one in monsters.present(ref) if not one.alive]
    spare = [
        thing
        for thing in ref.carried()
        if thing.spec.gear == "torch" and not thing.is_("lit")
        for _ in range(thing.state.count)
    ]
    named = ref.state.monsters.get(casting.target) or ref.find(casting.target)
    found = [
        *[named] * bool(named),
        *(one for one in bodies if one.id != casting.target),
        *([] if named else spare),
    ]
    if not found:
        raise lore.wanting(casting, "a corpse, or something of wood or clay")
    return [each for each in found if each][: casting.level]


@spell(
    "Animate",
    "One corpse or effigy a level gets up to serve, for a task a level.",
    "body",
    "thing",
    unaimed=True,
    suits=lambda ref, creature: type(creature) is Monster,
    fits=_is_effigy,
    needs="a foe's corpse, or something of wood or clay",
    check=_materials,
)
def animate(ref: Referee, casting: Casting) -> None:
    count = 0
    for stuff in _materials(ref, casting):
        if isinstance(stuff, Monster):
            for thing in ref.contents(stuff.id):
                ref.move(thing, ref.party.room)
            conditions.add(ref, stuff, "fled")
        elif meddling.is_vital(ref, stuff):
            ref.emit(Wrought("withstood", stuff.noun))
            continue
        else:
            changes.remove(ref, stuff)
        count += 1
    if count:
        allies.summon(ref, casting, "servitor", count, DAY, tasks=casting.level)


def work(ref: Referee, servant: Monster) -> None:
    """Counts a task against a servant who has only so many in it."""
    bond = enchantments.on(ref, servant.id, "conjured")
    if bond and bond.amount:
        ref.edit(bond).amount -= 1
        if not bond.amount:
            enchantments.end(ref, bond)


def after_fight(ref: Referee, event: FightEnded) -> None:
    for servant in allies.present(ref):
        work(ref, servant)


def _is_seen_through(ref: Referee, spell: Enchantment, blow: Blow) -> bool:
    """Each foe saves the first time that a phantasm strikes it."""
    foe = blow.target
    if blow.plan.actor.id != spell.subject:
        return False
    belief = enchantments.on(ref, foe.id, "belief")
    if belief is None:
        casting = lore.resumed(ref, spell)
        doubts = spellwork.resists(ref, casting, foe)
        belief = enchantments.lay(ref, casting, "belief", foe.id, amount=int(not doubts), tether="fight")
    return not belief.amount


@spell(
    "Phantasm",
    "One creature or thing a level, which is real to all who fail to save.",
    wordy=True,
    guards=_is_seen_through,
)
def phantasm(ref: Referee, casting: Casting) -> None:
    wares = (ref.gear[gear] for gear in ref.rules.town.tariff.prices)
    meant = [gear for gear in wares if scrying.goes_by(casting.words, gear.name, *gear.called)]
    if not meant:
        allies.summon(ref, casting, "phantasm", casting.level, lore.scene(casting))
        return
    for _ in range(casting.level):
        gear = min(meant, key=lambda gear: len(gear.name))
        matter.forge(ref, casting, ref.make(gear.id, casting.caster.id), casting.level * HOUR)
