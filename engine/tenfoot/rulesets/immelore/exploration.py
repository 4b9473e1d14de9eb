"""The pace of exploring, and the skills that it calls for."""

from tenfoot.model.state import Character
from tenfoot.rules import exploration
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.immelore.characters import skill
from tenfoot.rulesets.immelore.figures import Sheet


class Exploration(exploration.Exploration):
    def feet_a_turn(self, ref: Referee) -> int:
        # Extreme caution is a quarter of the running pace of 120 feet in ten seconds.
        return 30 * 60

    def lock_skill(self, ref: Referee, who: Character[Sheet]) -> int:
        return skill(who)

    def listening(self, who: Character[Sheet]) -> tuple[int, int]:
        return skill(who), 6
