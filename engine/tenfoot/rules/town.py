"""What things cost, and what help can be had. Data files give sums in coins; all else is in hundredths."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct, field

from tenfoot.model.state import Character
from tenfoot.rules.carrying import LOTS
from tenfoot.rules.catalogue import Figures, read_figures
from tenfoot.rules.saves import row_for

if TYPE_CHECKING:
    from tenfoot.rules.referee import Referee

MONTH_DAYS = 28


class Tariff(Figures, frozen=True, kw_only=True):
    #: For one lot of each kind of gear. What is not here is not sold.
    prices: dict[str, float]
    #: The lots that differ from those in which gear is carried.
    lots: dict[str, int] = field(default_factory=dict)
    #: The game's own names for gear, the usual one first.
    names: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: A night's bed and board for one, a round of drinks, and one healing prayer.
    bed: float
    drinks: float
    prayer: float
    #: By the month, for each level.
    wages: dict[str, float]
    #: From each score of Charisma: what it adds to loyalty, and how many will follow, if there is a limit.
    loyalty: dict[int, int] = field(default_factory=lambda: {0: 0})
    followers: dict[int, int] = field(default_factory=dict)


def hundredths(coins: float) -> int:
    return round(100 * coins)


class Service(Struct, frozen=True):
    """Something that can be done for one member, at a price."""

    price: int
    seconds: int


class Town:
    #: What a shop pays for used gear, and what monsters ask and pay, in hundredths of the price.
    resale = 50
    monsters_ask = 200
    monsters_pay = 25
    #: What monsters pay for treasure, in hundredths of its worth.
    monsters_value = 50
    prayer_heals = "1d6+1"
    #: Days' food for each who eats, hours of light, and shots for each bow, that resupplying aims at.
    stock_days = 7
    stock_hours = 12
    stock_shots = 20
    stock_flasks = 2
    #: Charity: torches, days' food for each who eats, and the first of these arms that suits.
    alms_torches = 3
    alms_days = 2
    alms_arms = ("club", "staff", "dagger")
    rumours_a_day = 3
    #: Whether there are always more hirelings to be had, even past the usual limit on a party's size.
    any_number = False
    #: How many look for work in a town each week.
    for_hire: Mapping[str, str] = {"porter": "1d3+1", "soldier": "1d3+1"}
    #: A test of loyalty is 2d6, plus this from each score. One total passes it, and the other is a rout.
    loyalty_morale: ClassVar[dict[int, int]] = {0: -2, 7: -1, 9: 0, 13: 1, 15: 2}
    loyalty_holds = 6
    loyalty_breaks = 2
    #: How high safe returns alone can raise loyalty.
    loyalty_earned = 15
    #: An offer of service is accepted on this reaction roll, to which attitude or plight is added.
    recruit_accepts = 9
    recruiting: Mapping[str, int] = {
        "attacking": -4, "hostile": -2, "amiable": 1, "friendly": 2, "yielded": 3, "charmed": 5,
    }  # fmt: skip
    #: A gift adds 1 to that roll, or to loyalty, for each month's wage in it, up to this.
    most_for_gift = 2

    def __init__(self, beside: str) -> None:
        """Reads the `town.toml` that lies beside a game's module."""
        self.tariff = read_figures(Path(beside).with_name("town.toml"), Tariff)

    def lot(self, gear: str) -> int:
        return self.tariff.lots.get(gear) or LOTS.get(gear, 1)

    def price(self, gear: str, count: int = 1) -> int | None:
        """Rounded up. None if the gear is not sold."""
        listed = self.tariff.prices.get(gear)
        return None if listed is None else -(-hundredths(listed) * count // self.lot(gear))

    def second_hand(self, gear: str, count: int, rate: int) -> int:
        """Rounded down, so that nothing is gained by selling in pieces."""
        return hundredths(self.tariff.prices.get(gear, 0)) * count * rate // (100 * self.lot(gear))

    def wage(self, calling: str, level: int) -> int:
        return hundredths(self.tariff.wages[calling]) * level

    def loyalty_bonus(self, employer: Character) -> int:
        return row_for(self.tariff.loyalty, employer.abilities.charisma)

    def most_followers(self, employer: Character) -> int | None:
        followers = self.tariff.followers
        return row_for(followers, employer.abilities.charisma) if followers else None

    def needs_healing(self, ref: Referee, member: Character) -> bool:
        """Whether a prayer at the temple would do any good."""
        return member.hp < member.max_hp

    def needs_rest(self, ref: Referee, member: Character) -> bool:
        """Whether more nights in bed would."""
        return member.hp < member.max_hp

    def repairing(self, ref: Referee, member: Character) -> Service | None:
        """The terms on which a member can be repaired, if they need it."""
        return None

    def repair(self, ref: Referee, member: Character) -> None:
        """For a game that offers it."""

    def raising(self, member: Character) -> tuple[Service, int] | None:
        """The terms of a rite for the dead and its chance in a hundred, if the game has one."""
        return None
