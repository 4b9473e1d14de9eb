"""Experience and levels."""

from tenfoot.model.state import Character
from tenfoot.rules.referee import Referee


class Advancement:
    def figures(self, ref: Referee, member: Character) -> dict[str, str]:
        """The lines of a character sheet that say how far off the next level is."""
        return {}

    def lose_level(self, ref: Referee, member: Character) -> None:
        """Takes a level from one who has more than one."""
        member = ref.edit(member)
        member.max_hp -= member.max_hp // member.level
        member.hp = min(member.hp, member.max_hp)
        member.level -= 1
