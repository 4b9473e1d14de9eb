"""Characters: the numbers that they need, their saves, and their slow healing."""

from msgspec.structs import replace

from tenfoot.dice import Dice
from tenfoot.model.adventure import MonsterKind, Thing
from tenfoot.model.script import Hazard
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play.tongues import COMMON
from tenfoot.rules import characters, natures, recovery, saves
from tenfoot.rules.armour import armour_class
from tenfoot.rules.referee import DAY, Referee
from tenfoot.rules.saves import row_for
from tenfoot.rulesets.blueholme.figures import TABLES, Sheet, hp_bonus, monster_level
from tenfoot.rulesets.blueholme.skills import classes

_COLUMNS = {
    "breath": 0,
    "falling": 0,
    "wands": 1,
    "stone": 2,
    "poison": 3,
    "death": 3,
    "paralysis": 3,
    "magic": 4,
}


def number_to_hit(ref: Referee, creature: Creature) -> int:
    """Against AC 0."""
    if type(creature) is Monster:
        return row_for(TABLES.monster_attack, monster_level(ref.stats(creature).hit_dice))
    assert type(creature) is Character
    return row_for(TABLES.callings[creature.calling].attack, creature.level)


def _saves(ref: Referee, creature: Creature) -> tuple[int, ...]:
    if type(creature) is Character:
        hardy = TABLES.peoples[creature.sheet.species].save_bonus
        return tuple(
            save - hardy for save in row_for(TABLES.callings[creature.calling].saves, creature.level)
        )
    assert type(creature) is Monster
    level = monster_level(ref.stats(creature).hit_dice)
    return row_for(TABLES.callings["fighter"].saves, level) if level else TABLES.least_saves


def roll_hp(ref: Referee, character: Character[Sheet], dice: Dice) -> int:
    faces = ref.dice.roll(dice, "hit points", character.name).results
    return characters.total_hp(faces, hp_bonus(character.abilities.constitution))


class Characters(characters.Characters):
    def new_sheet(self, calling: str) -> Sheet:
        return Sheet()

    def starting_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        return characters.good_roll(self.hit_dice(character), hp_bonus(character.abilities.constitution))

    def rolled_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        return roll_hp(ref, character, self.hit_dice(character))

    def hit_dice(self, character: Character[Sheet]) -> Dice:
        dice = super().hit_dice(character)
        smaller = TABLES.peoples[character.sheet.species].hit_die
        if not smaller.keys() & classes(character):
            return dice
        sides = [
            smaller.get(name) or Dice.parse(self.callings[name].hit_dice[0]).sides
            for name in classes(character)
        ]
        return replace(dice, sides=sum(sides) // len(sides))

    def counts_as(self, character: Character[Sheet]) -> set[str]:
        return set(classes(character))

    def is_a(self, character: Character[Sheet], calling: str) -> bool:
        return calling in classes(character)

    def shrugs_off(self, character: Character[Sheet], power: str, kind: MonsterKind) -> bool:
        return character.sheet.species == "elf" and power == "paralysis" and natures.is_a(kind, "ghoul")

    def alignment(self, character: Character[Sheet]) -> str:
        return character.sheet.alignment

    def sees_in_dark(self, character: Character[Sheet]) -> bool:
        return TABLES.peoples[character.sheet.species].dark_sight

    def may_use(self, character: Character[Sheet], thing: Thing) -> bool:
        too_big = TABLES.peoples[character.sheet.species].too_big
        return thing.gear not in too_big and super().may_use(character, thing)

    def figures(self, ref: Referee, character: Character[Sheet]) -> dict[str, str]:
        columns = zip(("breath", "wand", "gaze", "poison", "spell"), _saves(ref, character), strict=True)
        return {
            "Species": character.sheet.species,
            "Alignment": character.sheet.alignment,
            "AC": str(armour_class(ref, character)),
            "To hit AC 0": str(number_to_hit(ref, character)),
            "Saves": ", ".join(f"{name} {number}" for name, number in columns),
            "Speaks": characters.languages((COMMON, *character.tongues)),
        }


class Saves(saves.Saves):
    def target(self, ref: Referee, creature: Creature, hazard: Hazard | None) -> int:
        return _saves(ref, creature)[_COLUMNS[hazard or "magic"]]


class Recovery(recovery.Recovery):
    def camp_seconds(self, ref: Referee) -> int:
        return DAY

    def rests_enough(self, seconds: int) -> bool:
        return seconds >= DAY

    def night(self, ref: Referee, member: Character[Sheet]) -> None:
        if member.hp < member.max_hp:
            self.heal(ref, member, ref.dice.roll("1d3", "healing", member.name).total)
