"""Surprise, distance, reaction and morale. These defaults are the 1974 game's."""

from typing import Literal, get_args

from tenfoot.dice import Check
from tenfoot.model.events.clashing import Reacted
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Attitude, Band, Character
from tenfoot.rules import knacks
from tenfoot.rules.characters import side_of
from tenfoot.rules.referee import Referee

Nerve = Literal["holds", "fled", "surrendered"]

STEADY_MORALE = 8
FEARLESS = 12
HOLDS_FAST = 6


def attitude_for(total: int) -> Attitude:
    """What a reaction roll of 2d6 means."""
    if total <= 2:
        return "attacking"
    if total <= 5:
        return "hostile"
    if total <= 8:
        return "wary"
    return "amiable" if total <= 11 else "friendly"


class Encounters:
    #: Whether a party that shows a light can surprise only by coming through a door.
    light_gives_warning = True
    #: Chances in 6 of being surprised: as a rule, when hurrying, and by those who creep or lie in wait.
    surprise = 2
    surprise_in_haste = 3
    surprise_by_stealth = 4
    #: The chance in 6 that someone who is surprised drops what they hold.
    fumble = 0
    #: The chance in 6 that pursuers keep on past a door, stair or corner.
    pursuit = 2
    #: The chance in 6 that something left in their path stops the mindless, animals, and those who think.
    baits = {"food": (5, 3, 1), "treasure": (1, 3, 5), "fire": (5, 5, 5)}
    #: What a reaction roll loses for talk with no common tongue, or in a fight.
    by_signs = -2
    mid_fight = -2
    #: Each of these sums, in coins for each Hit Die, that a bribe reaches adds 1 to the reaction roll.
    bribes = (1, 5, 10, 25)

    def distance(self, ref: Referee, surprise: bool) -> int:
        return ref.dice.roll("1d6x10" if surprise else "2d6x10", "distance").total

    def side(self, ref: Referee, band: Band) -> str:
        """`lawful`, `chaotic`, or neither."""
        return side_of(
            (*ref.kind(band.kind).tags, *ref.stats_of(band.kind).written.get("alignment", "").split())
        )

    def alignment_tongue(self, ref: Referee, band: Band) -> str:
        """In a game where each side has a language, the one that a band speaks."""
        return ""

    def reaction_bonus(self, ref: Referee, band: Band, speaker: Character) -> int:
        return 0

    def react(
        self,
        ref: Referee,
        band: Band,
        foes: Noun,
        speaker: Character,
        bonus: int = 0,
        at_least: Attitude = "",
    ) -> Attitude:
        bonus += self.reaction_bonus(ref, band, speaker)
        bonus += sum(knacks.total(ref, member, "reactions") for member in ref.living())
        bonus += ref.count(f"{ref.kind(band.kind).faction}/reactions")
        roll = ref.dice.roll("2d6", "reaction", ref.kind(band.kind).name, bonus=bonus)
        attitude = max(attitude_for(roll.total), at_least, key=get_args(Attitude).index)
        ref.emit(Reacted(foes, attitude, check=Check("2d6", roll.total - bonus, bonus, 0)))
        return attitude

    def first_attitude(self, ref: Referee, band: Band, foes: Noun, leader: Character) -> Attitude:
        """How a band takes to the party on sight. It has an attitude already if the author gave one."""
        if not band.attitude:
            return self.react(ref, band, foes, leader)
        return self.declare(ref, band, foes)

    def declare(self, ref: Referee, band: Band, foes: Noun) -> Attitude:
        """Shows an attitude that was settled without a roll."""
        ref.emit(Reacted(foes, band.attitude))
        return band.attitude

    def nerve(self, ref: Referee, band: Band, bonus: int = 0) -> Nerve:
        morale = ref.stats_of(band.kind).morale
        if morale >= FEARLESS:
            return "holds"
        # Breaking on 5 or less has the odds of rolling over 8, so a stated score keeps its usual meaning.
        bonus += morale - STEADY_MORALE
        total = ref.dice.against("2d6", HOLDS_FAST, "morale", ref.kind(band.kind).name, bonus=bonus).total
        if total <= 2:
            return "surrendered"
        return "fled" if total < HOLDS_FAST else "holds"
