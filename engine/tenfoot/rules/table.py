"""The world with its dice, and a way to put questions to the player."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from tenfoot.dice import DiceError, Roll, Roller, Throw, draw
from tenfoot.model.command import Question
from tenfoot.model.state import Stream
from tenfoot.model.world import World


class Table(World):
    __slots__ = ("_answers", "_asked", "_real_from", "dice", "rolls")

    def begin_step(self, answers: Mapping[str, str]) -> None:
        self.rolls: list[Roll] = []
        self.dice = Roller(self._face, self.rolls, self._by_hand if answers else None)
        self._real_from: int | None = None
        self._answers = answers
        self._asked: dict[str, int] = {}

    def ask_for_dice(self, first: int | None) -> None:
        """Has the player throw real dice for the step's open rolls from this one on, or for no more."""
        self._real_from, self.dice.by_hand = first, self._by_hand

    def ask(self, key: str, about: str, choices: tuple[str, ...], **fields: object) -> str:
        """The player's answer. Until there is one, this abandons the step. With no choices, any will do."""
        subject = f"{key}:{about}"
        self._asked[subject] = self._asked.get(subject, 0) + 1
        identity = f"{subject}:{self._asked[subject]}"
        if identity not in self._answers:
            raise Question(identity, key, choices, fields)
        return self._answers[identity]

    def keyed(self, key: str) -> Roller:
        """Dice that fall the same for this key whenever, and in whatever order, it is first met."""
        positions = count()

        def face(purpose: str, sides: int) -> int:
            loaded = purpose in self.state.dice and self._loaded(purpose, sides)
            return loaded or draw(self.state.seed, key, next(positions), sides)

        return Roller(face, self.rolls)

    def _by_hand(self, throw: Throw, purpose: str, by: str) -> tuple[int, ...]:
        """The faces that the player gave for this roll. With none, the referee rolls it."""
        identity = f"throw:{self.dice.throws}"
        answer = self._answers.get(identity)
        if answer is None and self._real_from is not None and self.dice.throws >= self._real_from:
            raise Question(identity, "throw", (), {"dice": throw, "purpose": purpose, "by": by})
        with suppress(DiceError):
            return throw.read(answer) if answer else ()
        return ()

    def _face(self, purpose: str, sides: int) -> int:
        stream = self.state.dice.get(purpose)
        if stream and stream.loaded:
            return self._loaded(purpose, sides)
        if stream is None or ("dice", purpose) not in self._noted:
            stream = self.edit(Stream(purpose))
        stream.drawn += 1
        return draw(self.state.seed, purpose, stream.drawn, sides)

    def _loaded(self, purpose: str, sides: int) -> int:
        stream = self.state.dice.get(purpose)
        if stream is None or not stream.loaded:
            return 0
        face, *rest = stream.loaded
        self.edit(stream).loaded = (*rest, face) if stream.repeat else tuple(rest)
        return min(face, sides)
