"""What the spells have in common: how they are listed, how long they last, and whom they know by sight."""

from collections.abc import Callable
from typing import Any

from tenfoot.dice import Dice
from tenfoot.model.command import Refusal
from tenfoot.model.state import Character, Creature
from tenfoot.model.world import Item
from tenfoot.play import hooks
from tenfoot.play.magic import meddling, spellwork
from tenfoot.play.magic.enchantments import resumed as resumed
from tenfoot.play.magic.needs import ARMS_LENGTH as ARMS_LENGTH
from tenfoot.play.magic.needs import at_leisure as at_leisure
from tenfoot.play.magic.needs import needs_words as needs_words
from tenfoot.play.magic.needs import wanting as wanting
from tenfoot.play.magic.needs import within_touch as within_touch
from tenfoot.rules.magic import Aim, Casting, Spell
from tenfoot.rules.referee import DAY, TURN, Referee

Work = Callable[[Referee, Casting], None]

MINUTE = 60
#: How long a spell lasts for each level of its slot, when the game gives no time.
SCENE = TURN

BEINGS: tuple[Aim, ...] = ("monster", "person")
_MACHINES = frozenset({"construct", "bot", "golem"})
_LINKS = frozenset({"neural link", "nerve mesh", "godcrown"})
_DEVICES = frozenset({"tech", "camera", "terminal", "emitter", "alarm", "secure"})


class Book:
    """Called as a decorator, it lists a function as a spell."""

    def __init__(self) -> None:
        self.all: list[Spell] = []

    def __call__(self, name: str, summary: str, *aims: Aim, **traits: Any) -> Callable[[Work], Work]:
        def listed(work: Work) -> Work:
            self.all.append(Spell(name, summary, work, aims, **traits))
            return work

        return listed


def scene(casting: Casting) -> int:
    return casting.level * SCENE


def rounds(ref: Referee, count: int) -> int:
    """The rest of this round, and so many more."""
    return (count + 1) * ref.rules.combat.round_seconds


def own_dice(ref: Referee, caster: Character, plus: int = 0) -> int:
    """The caster's Hit Dice, with no BHB."""
    dice = ref.rules.characters.hit_dice(caster)
    return max(1, ref.dice.roll(dice, "damage", caster.name, bonus=plus).total)


def level_dice(ref: Referee, caster: Character, level: int) -> int:
    return ref.dice.roll(Dice(level, 6), "damage", caster.name).total


def is_machine(ref: Referee, creature: Creature) -> bool:
    """A construct. In a world with none, the mindless dead are the made things that walk."""
    if type(creature) is Character and creature.sheet.type == "construct":
        return True
    tags = set(ref.tags(creature))
    return bool(_MACHINES & tags) or {"undead", "mindless"} <= tags


def is_linked(ref: Referee, creature: Creature) -> bool:
    return is_machine(ref, creature) or not _LINKS.isdisjoint(ref.tags(creature))


def has_mind(ref: Referee, creature: Creature) -> bool:
    return spellwork.has_mind(ref, creature)


def is_daemon(ref: Referee, creature: Creature) -> bool:
    return "daemon" in ref.tags(creature)


def is_device(ref: Referee, thing: Item) -> bool:
    """A trap is the only machinery that many a dungeon has."""
    return thing.spec.kind == "trap" or not _DEVICES.isdisjoint(thing.spec.tags)


def is_shut(ref: Referee, thing: Item) -> bool:
    return thing.opens and not thing.is_("open")


def is_inert(thing: Item) -> bool:
    """Common gear, which anyone can see has no secret in it for a spell to find."""
    return bool(thing.state.made) and not thing.spec.hooks


def spares_endless_light(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    if thing and thing.tagged("unquenchable") and not thing.spec.hooks:
        raise Refusal("unquenchable", thing=thing.noun)


def wreck(ref: Referee, casting: Casting, thing: Item, how: str = "shattered", solid: bool = False) -> bool:
    """Destroys a thing. A camera or an alarm that is a fixture is only put out of action."""
    watches = thing.spec.kind == "feature" and (thing.tagged("camera") or thing.tagged("alarm"))
    provided = thing.opens or thing.tagged("fragile") or hooks.answers(thing, "destroy")
    if provided or meddling.is_unbreakable(thing) or not watches:
        return meddling.destroy(ref, casting, thing, how, solid)
    if hooks.forbids(ref, hooks.Deed("destroy", casting.caster, hooks.subject(ref, thing.id))):
        return False
    meddling.halt(ref, casting, thing, casting.level * DAY, "wrecked")
    return True
