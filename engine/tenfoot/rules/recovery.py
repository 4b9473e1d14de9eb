"""Rest and healing."""

from abc import ABC, abstractmethod

from tenfoot.model.events import Refreshed
from tenfoot.model.events.clashing import Healed, Recovered
from tenfoot.model.state import Character, Creature
from tenfoot.rules.referee import DAY, HOUR, Referee


def start_from(ref: Referee, member: Character, hp: int) -> None:
    """Gives someone a total that has been rolled anew, and tells of it if it is any different."""
    if (member.hp, member.max_hp) != (hp, hp):
        member = ref.edit(member)
        member.hp = member.max_hp = hp
        ref.emit(Refreshed(ref.name(member), hp))


class Recovery(ABC):
    def camp_seconds(self, ref: Referee) -> int:
        """Play begins at the start of a day. A camp lasts until a day starts, and eight hours at least."""
        return 8 * HOUR + -(ref.now + 8 * HOUR) % DAY

    def rests_enough(self, seconds: int) -> bool:
        """Whether a sleep of this length counts as the game's rest."""
        return True

    def short_rest(self, ref: Referee) -> bool:
        """After a turn's rest. Returns whether it did any good."""
        return False

    @abstractmethod
    def night(self, ref: Referee, member: Character) -> None:
        """After an unbroken camp."""

    def most_hp(self, ref: Referee, member: Character) -> int:
        """How high healing can take someone."""
        return member.max_hp

    def heal(self, ref: Referee, member: Creature, amount: int) -> None:
        most = self.most_hp(ref, member) if type(member) is Character else member.max_hp
        amount = max(0, min(amount, most - member.hp))
        ref.edit(member).hp += amount
        member.max_hp = max(member.max_hp, member.hp)
        ref.emit(Healed(ref.name(member), amount, "some" if amount else "none"))
        if amount and "down" in member.conditions:
            member.conditions = tuple(each for each in member.conditions if each != "down")
            ref.emit(Recovered(ref.name(member), "down"))
