"""Surprise, distance, reaction and morale. These defaults are the 1974 game's."""

from typing import Literal

from tenfoot.dice import Check
from tenfoot.model.events import Reacted
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Attitude, Band, Character
from tenfoot.rules.referee import Referee

Nerve = Literal["holds", "fled", "surrendered"]

STEADY_MORALE = 8
FEARLESS = 12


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

    def surprised(self, ref: Referee, side: str) -> bool:
        return ref.dice.chance(2, 6, "surprise", side, secret=True).passed

    def distance(self, ref: Referee, surprise: bool) -> int:
        return ref.dice.roll("1d6x10" if surprise else "2d6x10", "distance").total

    def reaction_bonus(self, ref: Referee, band: Band, speaker: Character) -> int:
        return 0

    def react(self, ref: Referee, band: Band, foes: Noun, speaker: Character, bonus: int = 0) -> Attitude:
        bonus += self.reaction_bonus(ref, band, speaker)
        roll = ref.dice.roll("2d6", "reaction", ref.kind(band.kind).name, bonus=bonus)
        attitude = attitude_for(roll.total)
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

    def nerve(self, ref: Referee, band: Band) -> Nerve:
        morale = ref.stats(band.kind).morale
        if morale >= FEARLESS:
            return "holds"
        # Breaking on 5 or less has the odds of rolling over 8, so a stated score keeps its usual meaning.
        total = ref.dice.roll("2d6", "morale", ref.kind(band.kind).name, bonus=morale - STEADY_MORALE).total
        if total <= 2:
            return "surrendered"
        return "fled" if total <= 5 else "holds"
