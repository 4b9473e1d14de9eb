"""The odds and the pace of exploring. These defaults are the 1974 game's, where it has any."""

from typing import Literal

from tenfoot.dice import Check, Roller
from tenfoot.model.state import Character, Gait
from tenfoot.model.world import Item
from tenfoot.rules import folk, knacks
from tenfoot.rules.armour import in_metal
from tenfoot.rules.referee import Referee

DoorState = Literal["free", "stuck", "locked"]
Secret = Literal["door", "trap", "thing"]
Task = Literal["hack", "sabotage", "repair"]


class Exploration:
    #: Wanderers are checked for at the end of every so many turns.
    wandering_turns = 1
    wandering_odds = 1

    #: Feet that an unburdened human covers in a round, and how many such moves make a turn at each pace.
    stride = 120
    gaits: dict[Gait, int] = {"cautious": 2, "walking": 4, "running": 8}
    armour_slows = True
    #: The turns of work that leave a party weary, or 0 if none do; and whether any fight does.
    stamina = 6
    fights_tire = True
    #: Chances in 6: that a pole finds a trap, and that a spike gives way, without a hammer or with one.
    probing = 4
    spike_fails = 2
    hammered_fails = 1
    #: Whether a repair is rolled for even when the thing is no device.
    mending_takes_skill = False

    def burdens(self, ref: Referee, member: Character, loaded: bool) -> int:
        """Metal armour is one, and a heavy load another. With both, there is no running."""
        return loaded + (self.armour_slows and in_metal(ref, member))

    def own_stride(self, member: Character) -> int:
        return self.stride

    def move(self, ref: Referee, member: Character, loaded: bool) -> int:
        """Feet in a round. Each burden takes off a quarter."""
        return self.own_stride(member) * (4 - self.burdens(ref, member, loaded)) // 4

    def attempt(
        self, ref: Referee, who: Character, odds: tuple[int, int], purpose: str, secret: bool = False
    ) -> Check:
        """One try at a skill."""
        chance, sides = odds
        return ref.dice.chance(self.aided(ref, who, chance, sides), sides, purpose, who.name, secret=secret)

    def aided(self, ref: Referee, who: Character, chance: int, sides: int) -> int:
        """With what magic tools add, in sixths. They never make a thing certain."""
        return max(chance, min(sides - 1, chance + knacks.total(ref, who, "skills") * sides // 6))

    def test(self, ref: Referee, who: Character, ability: str) -> Check:
        """What an author calls a save against an ability."""
        return ref.dice.chance(getattr(who.abilities, ability), 20, "ability", who.name)

    def light_footed(self, member: Character) -> bool:
        return False

    def stealth(self, ref: Referee, member: Character) -> int:
        """The chance in 6 of moving unheard."""
        quiet = self.light_footed(member) or folk.has_gift(ref, member, "light-footed")
        return 3 + quiet - in_metal(ref, member)

    def moves_silently(self, ref: Referee, member: Character) -> bool:
        """In a game where some can make no sound at all, tries it."""
        return False

    def climbing(self, ref: Referee, member: Character) -> tuple[int, int]:
        """The chance of a sheer climb with no rope, as odds and sides."""
        return 3 - in_metal(ref, member), 6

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
        return self.attempt(ref, who, (self.lock_skill(ref, who), 6), "pick")

    def trap_skill(self, ref: Referee, who: Character) -> int:
        return max(1, self.lock_skill(ref, who))

    def disarm(self, ref: Referee, who: Character) -> Check:
        return self.attempt(ref, who, (self.trap_skill(ref, who), 6), "disarm")

    def tinkering(self, ref: Referee, who: Character, task: Task) -> int:
        """The chance in 6 with a device."""
        return 1 + (who.calling == "thief")

    def spot(self, ref: Referee, secret: Item) -> None:
        """In a game where what is hidden can be noticed without looking, gives the party its chance."""

    def search_odds(self, who: Character, secret: Secret) -> int:
        return 2

    def listening(self, who: Character) -> tuple[int, int]:
        """The chance of hearing what is beyond a door, as odds and sides."""
        return 1, 6
