"""Levels come of adventures completed, and of nothing else."""

from msgspec.structs import replace

from tenfoot.model.events.roster import Schooled
from tenfoot.model.state import Character
from tenfoot.rules import advancement
from tenfoot.rules.creation import Rolling
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.immelore.creation import pick_spells
from tenfoot.rulesets.immelore.figures import Sheet


class Advancement(advancement.Advancement):
    units = ("adventure", "adventures")
    counts_victories = True

    def share(self, ref: Referee, member: Character, haul: advancement.Haul, among: int) -> int:
        return haul.victories

    def borrowed_hp(self, member: Character[Sheet]) -> int:
        return member.sheet.armour

    def study(self, ref: Referee, member: Character[Sheet]) -> None:
        """A heretic picks spells a level ahead. A ready-made one has yet to."""
        if member.calling != "heretic":
            return
        who, learned = ref.name(member), member.sheet.studying
        if learned is None:
            learned = pick_spells(Rolling(ref, ref.dice), member.spells, "spells")
        ref.edit(member).spells = tuple(sorted({*member.spells, *learned}))
        if learned:
            ref.emit(Schooled(who, learned, "learned"))
        studying: tuple[str, ...] = ()
        if self.needed(ref, member) is not None:
            rolling = Rolling(ref, ref.dice, asks=True, optional=False)
            studying = pick_spells(rolling, member.spells, "studies", member.name)
        member.sheet = replace(member.sheet, studying=studying)
        if studying:
            ref.emit(Schooled(who, studying, "studying"))


ADVANCEMENT = Advancement()
