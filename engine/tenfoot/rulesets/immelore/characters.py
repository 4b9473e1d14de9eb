"""Characters: hit points that are rolled again, armour that adds to them, saves and skills."""

from itertools import zip_longest

from msgspec.structs import replace

from tenfoot.dice import Check, Dice
from tenfoot.model.adventure import Thing
from tenfoot.model.events import Entered, Equipped
from tenfoot.model.events.clashing import Recovered, RoundBegan
from tenfoot.model.events.magic import Wrought
from tenfoot.model.script import Hazard
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import conditions
from tenfoot.play.tongues import COMMON
from tenfoot.rules import characters, recovery, saves
from tenfoot.rules.armour import protection
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.immelore import foresight, skills
from tenfoot.rulesets.immelore.figures import (
    TABLES,
    Sheet,
    bhb,
    bonus,
    classes,
    levels,
    levels_as,
    perks,
    repairs,
    save,
    standard,
)

LEAST_HP_A_DIE = 2
#: Someone with no class has hit points as a monster does.
HP_A_DIE = 4
SLOT_PERKS = ("first-level slot", "second-level slot", "third-level slot", "fourth-level slot")
INJURIES = ("wounded", "damaged")


def armour_hp(ref: Referee, character: Character[Sheet]) -> int:
    """A monk's toughness takes the place of armour, even for one whose other class could wear some."""
    worn = sum(TABLES.armour.get(item.spec.gear, 0) for item in ref.equipped(character))
    tough = sum(calling.hp_a_level * (row + 1) for calling, row in classes(character))
    return max(0, max(worn, tough) + protection(ref, character))


def _is_torchbearer(character: Character[Sheet]) -> bool:
    return character.calling == "porter"


class Characters(characters.Characters):
    def new_sheet(self, calling: str) -> Sheet:
        return Sheet(TABLES.callings[calling].type)

    def recruit(self, ref: Referee, calling: str, level: int, name: str = "") -> Character:
        member = super().recruit(ref, calling, level, name)
        if levels_as(member, "priest"):
            member.spells = tuple(ref.rules.magic.spells)
        elif TABLES.callings[calling].lagging and level == 1:
            member.spells = ()
        skills.spend_all(ref, member)
        return member

    def levels(self, character: Character[Sheet]) -> dict[str, int]:
        return levels(character)

    def counts_as(self, character: Character[Sheet]) -> set[str]:
        return {*levels(character), *map(standard, levels(character))}

    def hit_dice(self, character: Character[Sheet]) -> Dice:
        each = [Dice.parse(calling.hit_dice[row]) for calling, row in classes(character)]
        return Dice(sum(dice.count for dice in each), 6, sum(dice.bonus for dice in each))

    def may_use(self, character: Character[Sheet], thing: Thing) -> bool:
        return any({thing.gear, *thing.tags} & set(calling.arms) for calling, _ in classes(character))

    def eats(self, character: Character[Sheet]) -> bool:
        return character.sheet.type == "human"

    def starting_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        character.sheet = replace(character.sheet, armour=armour_hp(ref, character))
        dice = self.hit_dice(character)
        if _is_torchbearer(character):
            return HP_A_DIE * dice.count + dice.bonus + character.sheet.armour
        body = characters.good_roll(dice, bonus(character.abilities.constitution))
        return body + character.sheet.armour

    def rolled_hp(self, ref: Referee, character: Character[Sheet]) -> int:
        """The injured get only the least."""
        dice = self.hit_dice(character)
        body = LEAST_HP_A_DIE * dice.count
        sound = not set(INJURIES) & set(character.conditions)
        if sound and _is_torchbearer(character):
            body = HP_A_DIE * dice.count + dice.bonus
        elif sound:
            extra = dice.count * (bonus(character.abilities.constitution) - repairs(character))
            body = max(body, ref.dice.roll(dice, "hit points", character.name, bonus=extra).total)
        ref.edit(character).sheet = replace(character.sheet, armour=armour_hp(ref, character))
        return body + character.sheet.armour + perks(character, "hit point")

    def slots(self, character: Character[Sheet]) -> tuple[int, ...]:
        tables = [calling.slots[row] for calling, row in classes(character) if calling.slots]
        if not tables:
            return ()
        wisdom = bonus(character.abilities.wisdom) * bool(levels_as(character, "priest"))
        bought = [perks(character, name) for name in SLOT_PERKS]
        slots = [sum(counts) for counts in zip_longest(*tables, bought, [wisdom], fillvalue=0)]
        while slots[1:] and not slots[-1]:
            slots.pop()
        return tuple(slots)

    def figures(self, ref: Referee, character: Character[Sheet]) -> dict[str, str]:
        sheet = character.sheet
        several = ", ".join(f"{name} {level}" for name, level in levels(character).items())
        return {
            "Type": sheet.type,
            **({"Classes": several} if sheet.path else {}),
            "Hit Dice": str(self.hit_dice(character)),
            "BHB": f"+{bhb(character)}",
            "Save": str(save(character)),
            "Toughness" if "monk" in levels(character) else "Armour": f"+{sheet.armour} hp",
            **skills.on_sheet(ref, character),
            **(
                {"Days of rest needed": str(sheet.mending)}
                if sheet.mending and "wounded" in character.conditions
                else {}
            ),
            "Speaks": characters.languages((COMMON, *character.tongues)),
        }


class Saves(saves.Saves):
    def target(self, ref: Referee, creature: Creature, hazard: Hazard | None) -> int:
        if type(creature) is Monster:
            return 19 - ref.stats(creature).hit_dice.whole
        assert type(creature) is Character
        return save(creature)

    def bonus(self, ref: Referee, creature: Creature, hazard: Hazard | None) -> int:
        held = classes(creature) if type(creature) is Character else ()
        trained = max((calling.save_bonus.get(hazard or "", 0) for calling, _ in held), default=0)
        return super().bonus(ref, creature, hazard) + trained

    def roll(self, ref: Referee, creature: Creature, hazard: Hazard | None, harder: int = 0) -> Check:
        check = super().roll(ref, creature, hazard, harder + foresight.murk(ref))
        return foresight.improve_save(ref, creature, check, hazard)


def roll_hp(ref: Referee, member: Character[Sheet]) -> None:
    """The new total stands, better or worse."""
    member = ref.edit(member)
    member.sheet = replace(member.sheet, blooded=False)
    recovery.start_from(ref, member, ref.rules.characters.rolled_hp(ref, member))


def mend(ref: Referee, member: Character[Sheet], tries: int = 1) -> None:
    """Closes a wound, and takes the best of so many rolls of hit points if that is better."""
    for injury in ("wounded", "down"):
        if conditions.remove(ref, member, injury):
            ref.emit(Recovered(ref.name(member), injury))
    member = ref.edit(member)
    rolled = [ref.rules.characters.rolled_hp(ref, member) for _ in range(tries)]
    member.hp = member.max_hp = max(member.hp, *rolled)
    member.sheet = replace(member.sheet, blooded=False)
    ref.emit(Wrought("mended", ref.name(member), amount=member.hp))


def _convalesce(ref: Referee, member: Character[Sheet]) -> None:
    """A night between two days of work is no rest, so the first counts only once a second has followed."""
    abed = member.sheet.abed + 1
    rested = {1: 0, 2: 2}.get(abed, 1)
    ref.edit(member).sheet = replace(member.sheet, abed=abed, mending=max(0, member.sheet.mending - rested))
    if rested and not member.sheet.mending:
        conditions.remove(ref, member, "wounded")
        ref.emit(Recovered(ref.name(member), "wounded"))


def stir(ref: Referee, event: Entered | RoundBegan) -> None:
    for member in ref.living():
        if member.sheet.abed and (isinstance(event, RoundBegan) or not ref.room.town):
            ref.edit(member).sheet = replace(member.sheet, abed=0)


class Recovery(recovery.Recovery):
    def short_rest(self, ref: Referee) -> bool:
        blooded = [member for member in ref.living() if member.sheet.blooded]
        for member in blooded:
            roll_hp(ref, member)
        return bool(blooded)

    def night(self, ref: Referee, member: Character[Sheet]) -> None:
        if member.sheet.mending and "wounded" in member.conditions:
            _convalesce(ref, member)
        roll_hp(ref, member)

    def heal(self, ref: Referee, member: Creature, amount: int) -> None:
        """Magic closes a human's wound. It does not repair a construct."""
        super().heal(ref, member, amount)
        if conditions.remove(ref, member, "wounded"):
            ref.emit(Recovered(ref.name(member), "wounded"))


def note_fight(ref: Referee, event: RoundBegan) -> None:
    for member in ref.living():
        if not member.sheet.blooded:
            ref.edit(member).sheet = replace(member.sheet, blooded=True)


def change_armour(ref: Referee, event: Equipped) -> None:
    member = ref.edit(ref.state.characters[event.who.id])
    change = armour_hp(ref, member) - member.sheet.armour
    # Only the unhurt gain at once, or changing armour would heal.
    member.hp = max(1, member.hp + change) if change < 0 or member.hp == member.max_hp else member.hp
    member.max_hp += change
    member.sheet = replace(member.sheet, armour=member.sheet.armour + change)
