"""What a player can rule as referee: an author's effects, and what those have no way to name."""

from typing import Literal

from msgspec import Struct

from tenfoot.model.script import Effect


class _Ruling(Struct, frozen=True, tag=True):
    #: As the player typed it.
    text: str


class Scripted(_Ruling, frozen=True):
    effects: tuple[Effect, ...]


class Aimed(_Ruling, frozen=True):
    """Something done to particular members or monsters."""

    deed: Literal["hurt", "heal", "kill", "remove"]
    creatures: tuple[str, ...]
    amount: str = "0"


class Delay(_Ruling, frozen=True):
    amount: str
    #: Seconds for each of the amount.
    unit: int


class Toll(_Ruling, frozen=True):
    amount: str
    #: What each of the amount is worth, in hundredths of the standard coin.
    unit: int


Ruling = Scripted | Aimed | Delay | Toll
