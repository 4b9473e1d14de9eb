"""All that a game in progress consists of: the world, the conversation, and what can be undone."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Generic, Literal

from msgspec import Struct, field

from tenfoot.dice import Roll, Throw
from tenfoot.game.gazetteer import Gazetteer
from tenfoot.model.command import Command
from tenfoot.model.events import Event
from tenfoot.model.state import Change, Saved, Sheet
from tenfoot.narration import reckoning
from tenfoot.narration.narrator import DiceShown, Narrator
from tenfoot.narration.wording import Wording
from tenfoot.parser import Asking
from tenfoot.play.reactions import REACTIONS
from tenfoot.rules.referee import Referee

UNDO_DEPTH = 100
MOST_EXPLAINED = 500

_IRON = "iron.instead."


class Dialogue(Saved):
    """What the next line may refer back to. Undo leaves it alone."""

    pronouns: dict[str, tuple[str, ...]] = {}
    #: The last command, for `again`, and the line around the last slip, for `oops`.
    last: str = ""
    slip: tuple[str, str] | None = None
    asking: Asking | None = None
    #: The author's words that have been shown in this room.
    prose: str = ""
    dice: DiceShown = "brief"
    real_dice: bool = False
    #: The last line that made open rolls, and what `why` says of them.
    rolled: str = ""
    reckoning: tuple[str, ...] = ()


class Undo(Saved, Generic[Sheet]):
    line: str
    changes: list[Change[Sheet]]


class Pending(Saved, Generic[Sheet]):
    """A step that the rules interrupted with a question. It is run again with the answers so far."""

    question: str
    text: str
    choices: tuple[str, ...]
    answers: dict[str, str]
    #: The interrupted command and those after it, and then the rest of the line, still unread.
    commands: tuple[Command, ...]
    rest: str
    #: What the step had changed, and how much of it the player has been shown.
    changes: list[Change[Sheet]]
    events: int
    rolls: int
    #: What earlier steps of the same line changed.
    earlier: Undo[Sheet]
    #: The real dice that are asked for, and how many open rolls the step made before this question.
    throw: Throw | None = None
    throws: int = 0
    #: What `why` says of the earlier steps.
    reckoning: tuple[str, ...] = ()


@cache
def _wording(package: str, iron: bool) -> Wording:
    wording = Wording(package)
    if iron:
        instead = (key for key in wording.lines if key.startswith(_IRON))
        wording.lines |= {key.removeprefix(_IRON): wording.lines[key] for key in instead}
    return wording


class Rolled(Struct, frozen=True):
    """A step that made open rolls."""

    rolls: tuple[Roll, ...]
    events: tuple[Event, ...]
    moment: int


class Loaded(Struct, frozen=True):
    path: Path
    data: bytes


class Session(Struct, eq=False):
    ref: Referee
    #: The party as it was asked for, for starting again.
    party: str | None
    dialogue: Dialogue = field(default_factory=Dialogue)
    pending: Pending | None = None
    #: During a line it may be added to or replaced, but not cut, so that a rollback need not copy it.
    history: list[Undo] = []
    #: What the player has yet to be told of how this game was loaded, or of an edit to its adventure.
    notices: list[str] = []
    #: The names of the iron games that were left for this one. Their saves cannot be loaded from it.
    forsworn: frozenset[str] = frozenset()
    #: Whether the author's commands are on, and whether it is a playthrough that is playing.
    author: bool = False
    rehearsal: bool = False
    #: For `record`: the modes that it began in, and all that has been typed since, in a playthrough's words.
    modes: tuple[str, ...] = ()
    tape: list[str] = []
    #: Why those would not give this game again.
    unrepeatable: Literal["", "loaded", "edited"] = ""
    #: The steps that follow `dialogue.reckoning`. Only `why` and a save put them in words.
    unexplained: tuple[Rolled, ...] = ()
    #: The save that it was loaded from, as that was then. The tape starts there.
    loaded: Loaded | None = None
    _narrators: dict[bool, Narrator] = {}
    _gazetteer: Gazetteer | None = None

    @property
    def gazetteer(self) -> Gazetteer:
        if self._gazetteer is None or self._gazetteer.ref is not self.ref:
            self._gazetteer = Gazetteer(self.ref)
        return self._gazetteer

    @property
    def iron(self) -> bool:
        options = self.ref.state.options.get("")
        return bool(options and options.iron)

    @property
    def ending(self) -> str:
        """The name of the ending that has been reached, or `death` if it is none of the author's."""
        reached = self.ref.party.ending
        ending = self.ref.atlas.endings.get(reached)
        return ending.name if ending else "death" if reached else ""

    @property
    def narrator(self) -> Narrator:
        iron = bool(self.ref.state.options) and self.iron
        if iron not in self._narrators:
            rules = self.ref.rules
            self._narrators[iron] = Narrator(
                _wording(rules.package, iron), self.ref.state.seed, rules.treasure
            )
        return self._narrators[iron]

    def renew(self) -> None:
        """Has a new referee take over, without any adventure that was embarked on and then undone."""
        ref = self.ref
        kept = [one for one in ref.adventures.values() if self.pending or one.key in ref.state.ventures]
        self.ref = Referee(kept, ref.state, ref.rules, REACTIONS)

    def explained(self, earlier: Sequence[str], steps: Sequence[Rolled]) -> tuple[str, ...]:
        lines = list(earlier)
        for step in steps:
            lines += reckoning.explain(self.narrator, step.rolls, step.events, step.moment)
        return tuple(lines[-MOST_EXPLAINED:])

    def reckon(self) -> Dialogue:
        """The dialogue, with its `reckoning` brought up to date."""
        self.dialogue.reckoning = self.explained(self.dialogue.reckoning, self.unexplained)
        self.unexplained = ()
        return self.dialogue
