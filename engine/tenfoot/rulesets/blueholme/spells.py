"""Spells: a cleric's whole list, and a magic-user's book. The lists are in spells.toml."""

from collections.abc import Sequence
from pathlib import Path

from tenfoot.dice import Check
from tenfoot.model.events.magic import Wrought
from tenfoot.model.events.roster import SpellTried
from tenfoot.model.state import Character, Monster
from tenfoot.model.world import Item
from tenfoot.play.magic import classic, devices
from tenfoot.play.magic.classic import blasts
from tenfoot.play.magic.classic.recipes import Working, effect
from tenfoot.rules.armour import armour_class
from tenfoot.rules.creation import Rolling
from tenfoot.rules.referee import Referee
from tenfoot.rules.saves import row_for
from tenfoot.rulesets.blueholme import dabbling
from tenfoot.rulesets.blueholme.characters import number_to_hit
from tenfoot.rulesets.blueholme.combat import range_modifier
from tenfoot.rulesets.blueholme.figures import TABLES

#: The list whose spells are learned one by one, and kept in a book.
BOOKISH = "magic-user"
BOOK = "spell book"
#: A dart's short range, in feet.
DART_RANGE = 70


@effect("monster", violent=True)
def aimed_darts(spell: Working) -> None:
    ref, caster = spell.ref, spell.caster

    def aim(foe: Monster) -> Check:
        needed = number_to_hit(ref, caster) - armour_class(ref, foe)
        bonus = range_modifier(DART_RANGE, ref.encounter.distance)
        return ref.dice.against("d20", needed, "attack", caster.name, bonus=bonus)

    blasts.throw(spell, aim)


def grasped(
    rolling: Rolling, spells: Sequence[str], intelligence: int, known: Sequence[str] = ()
) -> list[str]:
    """A roll for each spell, until the most are known. Too few are made up from those that were missed."""
    chance, fewest, most = row_for(TABLES.spell_lore, intelligence)
    grasp = [spell for spell in spells if spell in known]
    for spell in spells:
        if len(grasp) < most and spell not in grasp:
            check = rolling.dice.chance(chance, 100, "spells", spell)
            rolling.tell(SpellTried(spell, "known" if check.passed else "unknown", check=check))
            grasp += [spell] * check.passed
    missed = [spell for spell in spells if spell not in grasp]
    return [*grasp, *rolling.several("spell", missed, max(0, fewest - len(grasp)))]


class Magic(classic.Magic):
    def keeps_a_book(self, member: Character) -> bool:
        return BOOKISH in self.lists_of(member)

    def _has_the_art(self, ref: Referee, member: Character, thing: Item) -> bool:
        """A common wand is for magic-users. One that an author wrote is for whom they say."""
        common = dabbling.is_wand(thing) and thing.state.made not in ("", *ref.atlas.kinds)
        barred = common and not self.keeps_a_book(member)
        return not barred and super().may_invoke(ref, member, thing)

    def may_invoke(self, ref: Referee, member: Character, thing: Item) -> bool:
        return self._has_the_art(ref, member, thing) or dabbling.may_try(ref, member, thing)

    def dabbles(self, ref: Referee, member: Character, thing: Item) -> bool:
        return not self._has_the_art(ref, member, thing)

    def botches(self, ref: Referee, member: Character, thing: Item) -> bool:
        return self.dabbles(ref, member, thing) and not dabbling.attempt(ref, member, thing)

    def to_start(self, rolling: Rolling, calling: str, intelligence: int) -> tuple[str, ...]:
        """The spells of a character who is being rolled up."""
        known: list[str] = []
        for title in self.lists:
            if title in calling:
                first = self.on_list(title, 1)
                known += grasped(rolling, first, intelligence) if title == BOOKISH else first
        return tuple(dict.fromkeys(known))

    def ready_made(self, ref: Referee, caster: Character) -> tuple[str, ...]:
        """A book has the fewest spells that Intelligence allows."""
        if not (highest := self.highest(ref, caster)):
            return ()
        _, fewest, _ = row_for(TABLES.spell_lore, caster.abilities.intelligence)
        known = (
            name
            for level in range(1, highest + 1)
            for title in self.lists_of(caster)
            for name in self.on_list(title, level)[: fewest if title == BOOKISH else None]
        )
        return tuple(dict.fromkeys(known))

    def study(self, ref: Referee, member: Character) -> None:
        """The rolls for a level of spell are made once, on first reaching it."""
        level, known = self.highest(ref, member), list[str]()
        for title in self.lists_of(member):
            if title != BOOKISH:
                known += [name for name, at in self.lists[title].items() if at <= level]
            elif not self._has_opened(member, level):
                rolling, intelligence = Rolling(ref, ref.dice), member.abilities.intelligence
                known += grasped(rolling, self.on_list(title, level), intelligence, member.spells)
        self.teach(ref, member, dict.fromkeys(known))

    def _has_opened(self, member: Character, level: int) -> bool:
        """Whoever has been through a level's rolls knows at least the fewest."""
        _, fewest, _ = row_for(TABLES.spell_lore, member.abilities.intelligence)
        return self.in_book(member, level) >= min(fewest, len(self.on_list(BOOKISH, level)))

    def in_book(self, member: Character, level: int) -> int:
        return sum(name in member.spells for name in self.on_list(BOOKISH, level))

    def renew(self, ref: Referee, caster: Character) -> None:
        """In a town there is always a copy to be consulted."""
        if caster.spent and self.keeps_a_book(caster) and not (ref.room.town or ref.party_has(BOOK)):
            ref.emit(Wrought("no-book", ref.name(caster)))
        else:
            super().renew(ref, caster)


MAGIC = Magic(Path(__file__).with_name("spells.toml"), devices.POWERS)
