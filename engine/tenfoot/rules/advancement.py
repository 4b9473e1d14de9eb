"""Experience and levels."""

from collections.abc import Sequence

from msgspec import Struct

from tenfoot.model.events.roster import Levelled
from tenfoot.model.state import Character
from tenfoot.rules import folk
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.referee import Referee


class Haul(Struct, frozen=True):
    """What an expedition has to show for itself."""

    #: What the monsters that it beat are worth.
    monsters: int
    #: New treasure, in whole coins.
    treasure: int
    victories: int


class Training(Struct, frozen=True):
    #: In hundredths.
    fee: int
    seconds: int


class Advancement:
    """By default, a point for each coin brought home is added to those for monsters, and all are shared."""

    #: What experience is counted in: one, and several.
    units = ("XP", "XP")
    #: Whether it is adventures completed that count, and not treasure.
    counts_victories = False
    #: How much of a share a hireling keeps, and how much of the dead's experience an heir has, in hundredths.
    hireling_share = 50
    inheritance = 0
    #: Whether a level must be trained for.
    trains = False

    def for_monster(self, stats: Stats) -> int:
        return 0

    def share(self, ref: Referee, member: Character, haul: Haul, among: int) -> int:
        share = (haul.monsters + haul.treasure) // among
        return share if member.terms is None else share * self.hireling_share // 100

    def honours(self, ref: Referee) -> dict[str, int]:
        """Tells of what members have earned on an expedition besides their shares, and returns it by id."""
        return {}

    def promised(self, ref: Referee, member: Character) -> dict[str, int]:
        """The honours that someone is known to have earned so far, by their keys in the game's wording."""
        return {}

    def training(self, member: Character) -> Training:
        """What someone's next level costs."""
        return Training(0, 0)

    def appraise(self, ref: Referee, earners: Sequence[Character]) -> None:
        """Follows an award of experience, in a game that judges how it was earned."""

    def written(self, amount: int) -> str:
        return f"{amount:,} {self.units[amount != 1]}"

    def steps(self, ref: Referee, member: Character) -> tuple[int, ...]:
        """The experience at which each level begins. Someone with none never advances."""
        return ref.rules.characters.callings[member.calling].experience[: folk.highest_level(ref, member)]

    def needed(self, ref: Referee, member: Character, ahead: int = 1) -> int | None:
        """The experience for a level to come. None if the class does not go so high."""
        steps, at = self.steps(ref, member), member.level + ahead - 1
        return steps[at] if at < len(steps) else None

    def due(self, ref: Referee, member: Character) -> bool:
        """Whether someone has the experience for the next level."""
        needed = self.needed(ref, member)
        return needed is not None and member.experience >= needed

    def allowed(self, ref: Referee, member: Character, amount: int) -> int:
        """How much of an award someone can take in."""
        return 0 if self.trains and self.due(ref, member) else amount

    def figures(self, ref: Referee, member: Character) -> dict[str, str]:
        """The lines of a character sheet that say how far off the next level is."""
        if not self.steps(ref, member):
            return {}
        needed = self.needed(ref, member)
        figures = {"Experience": self.written(member.experience)}
        return figures if needed is None else figures | {"Next level": f"at {self.written(needed)}"}

    def gain_level(self, ref: Referee, member: Character) -> None:
        member = ref.edit(member)
        member.level += 1
        gain = self.more_hp(ref, member)
        member.hp, member.max_hp = member.hp + gain, member.max_hp + gain
        slots = sum(ref.rules.characters.slots(member))
        ref.emit(
            Levelled(ref.name(member), member.level, member.max_hp, slots, "caster" if slots else "plain")
        )
        self.study(ref, member)

    def more_hp(self, ref: Referee, member: Character) -> int:
        """For a level just gained. All the dice are rolled again, and a worse total is ignored."""
        return max(0, ref.rules.characters.rolled_hp(ref, member) - member.max_hp)

    def study(self, ref: Referee, member: Character) -> None:
        """Gives the spells that come with a level just gained."""

    def borrowed_hp(self, member: Character) -> int:
        """The hit points that owe nothing to level."""
        return 0

    def step_down(self, ref: Referee, member: Character) -> None:
        """Strikes off the level last gained."""
        ref.edit(member).level -= 1

    def lose_level(self, ref: Referee, member: Character) -> None:
        """Takes a level from one who has more than one, with its hit points, slots and experience."""
        rules, member = ref.rules.characters, ref.edit(member)
        before, borrowed = rules.hit_dice(member).most, self.borrowed_hp(member)
        self.step_down(ref, member)
        member.max_hp = borrowed + max(1, (member.max_hp - borrowed) * rules.hit_dice(member).most // before)
        member.hp = min(member.hp, member.max_hp)
        member.experience = self.needed(ref, member, 0) or 0
        member.spent = tuple(
            level
            for level, count in enumerate(rules.slots(member), 1)
            for _ in range(min(count, member.spent.count(level)))
        )
