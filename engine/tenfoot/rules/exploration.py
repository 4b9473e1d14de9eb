"""The odds and the pace of exploring. These defaults are the 1974 game's, where it has any."""

from typing import Literal

from tenfoot.dice import Check, Roller
from tenfoot.model.state import Character
from tenfoot.rules.referee import TURN, Referee

DoorState = Literal["free", "stuck", "locked"]
Secret = Literal["door", "trap", "thing"]


class Exploration:
    #: Wanderers are checked for at the end of every so many turns.
    wandering_turns = 1
    wandering_odds = 1

    def feet_a_turn(self, ref: Referee) -> int:
        return 240

    def seconds_to_walk(self, ref: Referee, feet: int) -> int:
        return max(1, feet * TURN // self.feet_a_turn(ref))

    def door_state(self, dice: Roller) -> DoorState:
        """For a door whose author did not say."""
        return "free"

    def forcing(self, ref: Referee, first: Character, named: bool) -> tuple[list[Character], int]:
        """Who pushes at a stuck door, and their chance in 6. One who is `named` goes alone."""
        return [first], 2 + bool(ref.party_has("crowbar"))

    def lock_skill(self, ref: Referee, who: Character) -> int:
        """How good someone is with locks: here, the chance in 6. With 0, there is no trying."""
        return 2 if ref.party_has("lockpicks") else 0

    def pick_lock(self, ref: Referee, who: Character) -> Check:
        return ref.dice.chance(self.lock_skill(ref, who), 6, "pick", who.name)

    def trap_skill(self, ref: Referee, who: Character) -> int:
        return max(1, self.lock_skill(ref, who))

    def disarm(self, ref: Referee, who: Character) -> Check:
        return ref.dice.chance(self.trap_skill(ref, who), 6, "disarm", who.name)

    def search_odds(self, who: Character, secret: Secret) -> int:
        return 2

    def listening(self, who: Character) -> tuple[int, int]:
        """The chance of hearing what is beyond a door, as odds and sides."""
        return 1, 6
