"""A referee whose dice favour the party, and who lets the search choose where an author left it to chance."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from tenfoot.dice import Check, Dice, Roller
from tenfoot.dice.roller import REFEREE, Parts
from tenfoot.game import metas
from tenfoot.game.exchange import Exchange
from tenfoot.model import events, script
from tenfoot.model.adventure import Adventure
from tenfoot.model.walking import found
from tenfoot.play import provisions
from tenfoot.play.reactions import REACTIONS
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import DAY, Referee
from tenfoot.rules.ruleset import Ruleset

SEED = 1

#: The purposes whose dice are loaded: to pass, to fall high, to fall low, and to favour the party's side.
_PASSED = ("search", "force", "pick", "disarm", "climb", "stealth", "hack", "sabotage", "repair")
_HIGH = (
    "notice",
    "lost",
    "surprise",
    "restock",
    "fumble",
    "light",
    "spike",
    "pursuit",
    "reaction",
    "morale",
    "treasure",
    "healing",
)
_LOW = ("door", "distance")
_CONTESTED = ("attack", "damage", "save", "initiative", "hit points", "ability")
#: Those that the search chooses.
_CHOSEN = ("chance", "option", "table", "count", "number", "wandering")

_FED: Reactions = {
    **REACTIONS,
    events.DayPassed: tuple(react for react in REACTIONS[events.DayPassed] if react is not provisions.meal),
}


class Fortune(Referee):
    def __init__(self, adventure: Adventure, rules: Ruleset, provided: bool) -> None:
        """A party that is `provided` never runs short of food or light."""
        session = metas.new_session(adventure, rules, SEED, None, iron=False)
        opening = Exchange(session, {}, None)
        metas.begin(opening)
        #: Whether anything of the author's was left to chance before the first command.
        self.began_by_chance = any(
            roll.purpose in ("chance", "option", "table", "count") for roll in opening.rolls
        )
        self.provided = provided
        #: The faces that have fallen, by purpose, and the answers that have been given.
        self.faces: list[tuple[str, int]] = []
        self.said: list[str] = []
        #: The option to take at each fork, or None for no forking, and how many each has had so far.
        self.picks: Sequence[int] | None = None
        self.forks: list[int] = []
        #: Whether wanderers come, and whether saving throws fork.
        self.inviting = self.saves_fork = False
        self._asks = {node.id: node for node in found(adventure, script.Ask)}
        super().__init__([adventure], session.ref.state, rules, _FED if provided else REACTIONS)
        for timer in list(self.state.timers.values()) if provided else ():
            self.set_timer(timer.kind, timer.subject, timer.due - self.now, timer.detail)
        self.take_changes()

    def begin_step(self, answers: Mapping[str, str]) -> None:
        super().begin_step(answers)
        self.dice = _Loaded(self, self.dice)

    def keyed(self, key: str) -> Roller:
        return _Loaded(self, super().keyed(key))

    def set_timer(self, kind: str, subject: str, seconds: int, detail: str = "") -> None:
        endless = self.provided and kind in ("burn", "gutter")
        super().set_timer(kind, subject, seconds + 10_000 * DAY * endless, detail)

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """What is only supposed uses up no loaded dice."""
        fallen, picks, self.picks = len(self.faces), self.picks, None
        try:
            with super().supposing():
                yield
        finally:
            self.picks = picks
            del self.faces[fallen:]

    def fork(self, options: int) -> int:
        if self.picks is None or options < 2:
            return 0
        self.forks.append(options)
        return self.picks[len(self.forks) - 1] if len(self.forks) <= len(self.picks) else 0

    def ask(self, key: str, about: str, choices: tuple[str, ...], **fields: object) -> str:
        if ask := self._asks.get(about):
            options = [*(answer.words[0] for answer in ask.answers), *(["pass"] * (not ask.listed))]
            answer = options[self.fork(len(options))]
        else:
            answer = "yes" if key in ("trap", "climb") else "no" if "no" in choices else (*choices, "pass")[0]
        self.said.append(answer)
        return answer


class _Loaded(Roller):
    def __init__(self, ref: Fortune, fair: Roller) -> None:
        super().__init__(fair._face, ref.rolls)
        self._ref = ref
        self._aiming_high = False

    def against(
        self, dice: str, target: int, purpose: str, by: str = REFEREE, *, bonus: int = 0, parts: Parts = ()
    ) -> Check:
        self._aiming_high = True
        try:
            return super().against(dice, target, purpose, by, bonus=bonus, parts=parts)
        finally:
            self._aiming_high = False

    def faces(
        self, dice: Dice, purpose: str, by: str, secret: bool = False, each: bool = False
    ) -> tuple[int, ...]:
        if purpose not in (*_PASSED, *_HIGH, *_LOW, *_CONTESTED, *_CHOSEN) or not dice.count:
            return super().faces(dice, purpose, by, secret=secret, each=each)
        spare, faces = self._above_least(dice, purpose, by), []
        for _ in range(dice.count):
            faces.append(1 + min(spare, dice.sides - 1))
            spare -= faces[-1] - 1
        self._ref.faces += [(purpose, face) for face in faces]
        return tuple(faces)

    def _above_least(self, dice: Dice, purpose: str, by: str) -> int:
        ref, most = self._ref, dice.count * (dice.sides - 1)
        if purpose == "number":
            return min(most, max(0, 1 - dice.count - dice.bonus))
        if purpose == "wandering":
            return most * (not ref.inviting)
        if purpose == "chance":
            return most * (1 - ref.fork(2))
        if purpose in _CHOSEN:
            return ref.fork(most + 1)
        if purpose == "ability":
            return most * (ref.saves_fork and ref.fork(2))
        if purpose in _CONTESTED:
            ours = by == "party" or any(by == member.name for member in ref.members())
            fails = purpose == "save" and ours and ref.saves_fork and ref.effects_depth and ref.fork(2)
            return most * (ours and not fails)
        return most * (self._aiming_high if purpose in _PASSED else purpose in _HIGH)
