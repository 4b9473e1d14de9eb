"""Real dice: what the player is asked to throw, and reading what they type."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from tenfoot.dice.expression import MOST_DICE, DiceError

#: What leaves the rest of a step's rolls to the referee, and all that leaves this one.
AUTO_ALL = "auto all"
_AUTO = frozenset({"", "auto", "roll", "skip", "you roll", "roll it", "roll for me", AUTO_ALL})


class Throw(Struct, frozen=True, omit_defaults=True):
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    sides: int
    #: Each face matters, so a total will not do.
    each: bool = False

    def read(self, text: str) -> tuple[int, ...]:
        """The faces, from a list of them or from their total. Raises DiceError with the cause."""
        words = [word for word in re.split(r"[\s,+]+|\band\b", text.rstrip(". ")) if word]
        if not words or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
            raise DiceError("Type what the dice show, in figures, or AUTO to have them rolled for you")
        numbers = [int(word) for word in words]
        if len(numbers) == self.count:
            # The highest face of a d10 is marked 0, and of percentile dice 00.
            faces = tuple(number or (self.sides if self.sides in (10, 100) else 0) for number in numbers)
            for face in faces:
                if not 1 <= face <= self.sides:
                    raise DiceError(f"A d{self.sides} shows 1 to {self.sides}, not {face}")
            return faces
        if len(numbers) > 1 or self.each:
            wanted = "one number" if self.count == 1 else f"{self.count} numbers"
            total = "" if self.each or self.count == 1 else " or their total"
            raise DiceError(f"For {self}, type {wanted}{total}. You gave {len(numbers)}")
        if not self.count <= numbers[0] <= self.count * self.sides:
            raise DiceError(
                f"The total of {self} is {self.count} to {self.count * self.sides}, not {numbers[0]}"
            )
        share, over = divmod(numbers[0], self.count)
        return tuple(share + (at < over) for at in range(self.count))

    def fault(self, text: str) -> str:
        """Why a line neither gives these dice nor leaves them to the referee. Nothing, if it does."""
        words = " ".join(text.lower().split())
        try:
            if words not in _AUTO:
                self.read(words)
        except DiceError as error:
            return str(error)
        return ""

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"
