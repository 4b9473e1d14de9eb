"""Characters: feats, saves, and hit points that are rolled again each night."""

from msgspec.structs import replace

from tenfoot.model.adventure import MonsterKind, Thing
from tenfoot.model.events.town import Hired
from tenfoot.model.script import Hazard
from tenfoot.model.state import Band, Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import options
from tenfoot.play.tongues import COMMON
from tenfoot.rules import characters, folk, natures, recovery, saves
from tenfoot.rules.armour import armour_class
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom.figures import TABLES, Sheet, Trade, feats, hp_bonus

SWORDS = ("short sword", "sword", "great sword")
EGO = "1d12"
#: By side.
ALIGNMENTS = {"lawful": "empyrean", "chaotic": "fell"}
#: How many levels higher dwarves and hobbs save.
HARDY = 4
#: The option of Target 20 for saves, and what each trade then adds in each column.
TARGET_SAVES = "saves"
SAVE_TARGET = 20
SAVE_BONUSES = {"fighter": (4, 3, 2, 1, 0), "mage": (2, 1, 2, -1, 0)}

_COLUMNS = {
    "death": 0,
    "poison": 0,
    "wands": 1,
    "paralysis": 1,
    "stone": 2,
    "breath": 3,
    "falling": 3,
    "magic": 4,
}


def fighting_ability(ref: Referee, creature: Creature) -> int:
    if type(creature) is Monster:
        return ref.stats(creature).hit_dice.whole
    assert type(creature) is Character
    return creature.level if creature.sheet.trade == "fighter" else creature.level // 2


def _row(ref: Referee, trade: Trade, level: int) -> tuple[int, ...]:
    if not options.chosen(ref, TARGET_SAVES):
        return saves.row_for(TABLES.saves[trade], level)
    return tuple(SAVE_TARGET - level - bonus for bonus in SAVE_BONUSES[trade])


def _saves(ref: Referee, character: Character[Sheet]) -> tuple[int, ...]:
    hardy = HARDY * (character.sheet.people in ("dwarf", "hobb"))
    return _row(ref, character.sheet.trade, character.level + hardy)


def _total(member: Character[Sheet], faces: tuple[int, ...], bonus: int) -> int:
    return characters.total_hp(faces, hp_bonus(member.abilities.constitution)) + bonus


class Characters(characters.Characters):
    def new_sheet(self, calling: str) -> Sheet:
        ready = TABLES.callings[calling]
        return Sheet(ready.trade, ready.people, ready.alignment, letters=ready.letters)

    def alignment(self, character: Character[Sheet]) -> str:
        return character.sheet.alignment

    def is_a(self, character: Character[Sheet], calling: str) -> bool:
        return calling in (character.calling, character.sheet.trade, character.sheet.people)

    def may_use(self, character: Character[Sheet], thing: Thing) -> bool:
        enchanted = {"armour", "magic"} <= set(thing.tags)
        return super().may_use(character, thing) or (enchanted and character.sheet.people == "elf")

    def shrugs_off(self, character: Character[Sheet], power: str, kind: MonsterKind) -> bool:
        return character.sheet.people == "elf" and power == "paralysis" and natures.is_a(kind, "ghoul")

    def will_of(self, ref: Referee, item: Item) -> tuple[int, str]:
        """Every magic sword has a mind. One that no author wrote has a side as well."""
        ego, side = super().will_of(ref, item)
        if ego or item.spec.gear not in SWORDS or item.spec.bonus < 1 or item.tagged("conjured"):
            return ego, side
        dice = ref.keyed(f"{item.id}/ego")
        ego = dice.roll(EGO, "treasure", secret=True).total
        return ego, side or (
            dice.pick(("lawful", "lawful", "chaotic"), "treasure") if item.state.made else ""
        )

    def reads(self, character: Character[Sheet], tongue: str) -> bool:
        return tongue in character.sheet.letters

    def sees_in_dark(self, character: Character[Sheet]) -> bool:
        return TABLES.peoples[character.sheet.people].dark_sight

    def starting_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        return characters.good_roll(self.hit_dice(character), hp_bonus(character.abilities.constitution))

    def rolled_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        dice = self.hit_dice(character)
        return _total(character, ref.dice.roll(dice, "hit points", character.name).results, dice.bonus)

    def figures(self, ref: Referee, character: Character[Sheet]) -> dict[str, str]:
        columns = zip(("death", "wands", "stone", "breath", "spells"), _saves(ref, character), strict=True)
        people = folk.named(ref, character, "people", character.sheet.people)
        trade = folk.named(ref, character, "class", character.sheet.trade)
        return {
            "Kind": f"{people} {trade}",
            "Alignment": character.sheet.alignment.title(),
            "Hit Dice": str(self.hit_dice(character)),
            "AC": str(armour_class(ref, character)),
            "Attack": f"+{fighting_ability(ref, character)}",
            "Feats": f"{feats(character.abilities.strength)} in 6",
            "Saves": ", ".join(f"{name} {number}" for name, number in columns),
            "Speaks": characters.languages((COMMON, *character.tongues)),
            "Reads": characters.languages(character.sheet.letters),
        }


class Saves(saves.Saves):
    def target(self, ref: Referee, creature: Creature, hazard: Hazard | None) -> int:
        column = _COLUMNS[hazard or "magic"]
        if type(creature) is Character:
            return _saves(ref, creature)[column]
        assert type(creature) is Monster
        return _row(ref, "fighter", max(1, ref.stats(creature).hit_dice.count))[column]


def take_a_side(ref: Referee, event: Hired) -> None:
    """Someone met keeps their own side, if they have one. Any other takes that of the first adventurer."""
    member = ref.edit(ref.state.characters[event.who.id])
    side = ref.rules.encounters.side(ref, Band("", member.kind, "", ())) if member.kind else ""
    leader = next((one for one in ref.living() if one.terms is None), member)
    alignment = ALIGNMENTS[side or ref.rules.characters.side(leader)]
    member.sheet = replace(member.sheet, alignment=alignment)
    member.tongues = tuple(dict.fromkeys((*member.tongues, alignment)))


class Recovery(recovery.Recovery):
    def night(self, ref: Referee, member: Character[Sheet]) -> None:
        recovery.start_from(ref, member, ref.rules.characters.rolled_hp(ref, member))

    def most_hp(self, ref: Referee, member: Character[Sheet]) -> int:
        dice = ref.rules.characters.hit_dice(member)
        return _total(member, (dice.sides,) * dice.count, dice.bonus)


ACTIONS = options.actions({TARGET_SAVES: {"save", "saves", "target"}}, {"table"})
REACTIONS: Reactions = {Hired: (take_a_side,)}
