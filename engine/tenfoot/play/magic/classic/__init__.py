"""The spells that came down from the 1974 game, as effects over which a game lays its own list."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from tenfoot.caching import read_toml
from tenfoot.model.events import Entered, TimerFired
from tenfoot.model.events.clashing import Cast, RoundBegan
from tenfoot.model.events.magic import Lapsed
from tenfoot.model.events.roster import Levelled, Schooled
from tenfoot.model.state import Character
from tenfoot.model.state.magic import Enchantment
from tenfoot.model.world import Item
from tenfoot.play.magic import enchantments, needs
from tenfoot.play.magic.classic import blasts, gifts, mending, minds, places, senses
from tenfoot.play.magic.classic.recipes import EFFECTS, Recipe, Working, suits
from tenfoot.rules import magic
from tenfoot.rules.listening import Reactions, only_with
from tenfoot.rules.magic import Casting, Spell
from tenfoot.rules.referee import Referee

__all__ = ["REACTIONS", "Magic", "blasts", "gifts", "mending", "minds", "places", "senses"]

#: The least level of caster that a scroll or a wand counts as.
THING_LEVEL = 6


def _recipe(name: str, own: dict[str, Any], shared: dict[str, Any]) -> Recipe:
    """A spell that is `like` another takes its figures, but not its other names."""
    figures = dict(own)
    model = dict(shared.get(like := figures.pop("like", name), {}))
    if like != name:
        model.pop("called", None)
    try:
        recipe = msgspec.convert(model | figures, Recipe, str_keys=True)
        if recipe.effect not in EFFECTS:
            raise ValueError(f"there is no effect '{recipe.effect}'")
        recipe.worded(recipe.summary + recipe.ruling)
    except (ValueError, KeyError, msgspec.ValidationError) as error:
        raise ValueError(f"The spell {name} cannot be read: {error}") from error
    return recipe


def _spell(name: str, level: int, recipe: Recipe) -> Spell:
    effect = EFFECTS[recipe.effect]

    def cast(ref: Referee, casting: Casting) -> None:
        effect.work(Working(ref, casting, recipe))

    def check(ref: Referee, casting: Casting) -> None:
        if recipe.touch:
            needs.within_touch(ref, casting)
        if effect.check:
            effect.check(Working(ref, casting, recipe))

    traits: dict[str, Any] = effect.traits | (
        {"suits": partial(suits, recipe.whom), "needs": recipe.whom} if recipe.whom else {}
    )
    summary = recipe.worded(recipe.summary)
    return Spell(name, summary, cast, effect.aims, level, check=check, called=recipe.called, **traits)


class Magic(magic.Magic):
    """Read from a game's `spells.toml`, which is laid over the one beside this file."""

    def __init__(self, path: Path, powers: Iterable[Spell] = ()) -> None:
        own, shared = read_toml(path), read_toml(Path(__file__).with_name("spells.toml"))
        #: For each list, the level of each spell on it.
        self.lists: dict[str, dict[str, int]] = {
            title: {name: level for level, names in enumerate(levels, 1) for name in names}
            for title, levels in own["lists"].items()
        }
        names = sorted({name for levels in self.lists.values() for name in levels})
        self.recipes = {name: _recipe(name, own.get("spells", {}).get(name, {}), shared) for name in names}
        spells = (_spell(name, min(self.levels_of(name).values()), self.recipes[name]) for name in names)
        super().__init__(spells, powers=powers)

    def levels_of(self, spell: str) -> dict[str, int]:
        return {title: levels[spell] for title, levels in self.lists.items() if spell in levels}

    def lists_of(self, caster: Character) -> list[str]:
        """The lists that someone casts from."""
        return [title for title in self.lists if title in caster.calling]

    def on_list(self, title: str, level: int) -> list[str]:
        return [name for name, at in self.lists[title].items() if at == level]

    def highest(self, ref: Referee, caster: Character) -> int:
        """The highest level of spell that someone has a slot for, or is about to."""
        return len(ref.rules.characters.slots(caster))

    def ready_made(self, ref: Referee, caster: Character) -> tuple[str, ...]:
        levels = range(1, self.highest(ref, caster) + 1)
        known = (name for at in levels for title in self.lists_of(caster) for name in self.on_list(title, at))
        return tuple(dict.fromkeys(known))

    def level_for(self, ref: Referee, caster: Character, spell: Spell) -> int:
        levels = self.levels_of(spell.name)
        return min((levels[title] for title in self.lists_of(caster) if title in levels), default=spell.level)

    def may_invoke(self, ref: Referee, member: Character, thing: Item) -> bool:
        """A scroll is for those on whose list its spell is, unless Read Magic makes it plain."""
        levels = self.levels_of(thing.spec.spell) if thing.tagged("scroll") else {}
        foreign = bool(levels) and levels.keys().isdisjoint(self.lists_of(member))
        return super().may_invoke(ref, member, thing) and (not foreign or "runewise" in member.conditions)

    def study(self, ref: Referee, member: Character) -> None:
        """Gives someone who has gained a level all the spells that they can now cast."""
        self.teach(ref, member, self.ready_made(ref, member))

    def teach(self, ref: Referee, member: Character, spells: Iterable[str]) -> None:
        if learned := tuple(name for name in spells if name not in member.spells):
            ref.edit(member).spells += learned
            ref.emit(Schooled(ref.name(member), learned, "learned"))

    def level_of_thing(self, ref: Referee, spell: Spell) -> int:
        return max(THING_LEVEL, 2 * spell.level - 1)


def _at_work(
    effect: str, react: Callable[[Working, Enchantment, Any], None]
) -> Callable[[Referee, Any], None]:
    """A reaction that is run for each enchantment of a kind, with the casting behind it."""

    @only_with("state.enchantments")
    def each_of_them(ref: Referee, event: object) -> None:
        for each in enchantments.every(ref):
            assert isinstance(ref.rules.magic, Magic)
            if each.effect.startswith(effect) and (recipe := ref.rules.magic.recipes.get(each.spell)):
                react(Working(ref, enchantments.resumed(ref, each), recipe), each, event)

    return each_of_them


def _study(ref: Referee, event: Levelled) -> None:
    assert isinstance(ref.rules.magic, Magic)
    if ref.rules.magic.highest(ref, member := ref.state.characters[event.who.id]):
        ref.rules.magic.study(ref, member)


REACTIONS: Reactions = {
    Levelled: (_study,),
    Cast: (gifts.give_away,),
    Entered: (_at_work(senses.SENSING, senses.sense_again),),
    Lapsed: (gifts.lose_deftness,),
    RoundBegan: (_at_work(blasts.RUNES, blasts.read_runes),),
    TimerFired: (_at_work("charmed", minds.think_again),),
}
