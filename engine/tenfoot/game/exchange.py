"""One line from the player, and everything that comes of it."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter

from tenfoot import parser
from tenfoot.dice import Roll, Throw
from tenfoot.dice.throws import AUTO_ALL
from tenfoot.game import journal, referents
from tenfoot.game.hearing import dictated, is_guess, read_line, scope_of
from tenfoot.game.reply import Reply, Status
from tenfoot.game.session import MOST_EXPLAINED, Pending, Rolled, Session, Undo
from tenfoot.model import events
from tenfoot.model.command import SCENERY, Command, NeedsTarget, Question, Refusal
from tenfoot.model.events import clashing
from tenfoot.narration import reckoning
from tenfoot.narration.page import Page, Style
from tenfoot.parser import Asking, Parsed, Unclear, vocabulary
from tenfoot.parser.outcomes import MOST_CHOICES, Reason, Understood
from tenfoot.play import light, perception, scope, steps
from tenfoot.text.folding import fold

MOST_STEPS = 5000
#: Whatever asks a question with more choices than this has named them beforehand.
MOST_NUMBERED = 40

_MOVES = frozenset(
    {"go", "back", "flee", "board", "climb", "exit", "travel", "go-home", "set-out", "sneak", "withdraw"}
)
_BLOWS = frozenset({"attack", "shoot", "cast", "punch", "grapple", "throw", "ambush", "fight-on"})
_LOOKS = frozenset({"look", "examine", "peer", "read"})
#: The commands to the game that must wait until a question has been answered.
_NOT_MEANWHILE = frozenset({"again", "oops", "restart", "embark"})
_SECRET = attrgetter("secret")

Meta = Callable[["Exchange", Command], None]


def _gropes(parsed: Parsed) -> bool:
    """Whether a line names something that a light might show."""
    if isinstance(parsed, Understood):
        return SCENERY in (parsed.commands[0].direct, parsed.commands[0].indirect)
    return isinstance(parsed, Unclear) and parsed.key in ("no-such-thing", "left-elsewhere", "nothing-to")


class Exchange:
    def __init__(self, session: Session, metas: Mapping[str, Meta], width: int | None) -> None:
        """`metas` carry out the commands that are to the game itself. With no `width`, maps are in words."""
        self.session = session
        self.width = width
        self.page = Page()
        self.events: list[events.Event] = []
        self.rolls: list[Roll] = []
        self.undo: Undo = Undo("", [])
        #: Each action in the line, with its own words.
        self.heard: list[tuple[str, str]] = []
        self.was_asking = session.dialogue.asking is not None
        #: The line as typed, the rest of it that is still unread, and whether it answered the rules.
        self.line = self.rest = ""
        self.answered = self._ran = False
        self._metas, self._steps = metas, 0
        self._status: Status = "refused"
        self._reason: Reason | None = None
        #: For `why`: what was said of the line's steps before a question, and those since.
        self._reckoning: tuple[str, ...] = ()
        self._rolled: tuple[Rolled, ...] = ()

    def say(self, key: str, style: Style = "", **fields: object) -> None:
        self.page.line(self.session.narrator.wording.say(key, fields), style)

    def run(self, line: str) -> Reply:
        dialogue = self.session.dialogue
        self.line, self.undo.line, self.rest = line, line.strip(), line
        asking, dialogue.asking = dialogue.asking, None
        if asking and parser.choose(line, asking.choices) is None and dictated(line, self.session):
            asking = None
        if self.session.pending:
            self._hear_answer(self.session.pending)
        elif asking and (whole := parser.answer(asking, line, scope_of(self.session))) is not None:
            self.undo.line = self.rest = whole
            if not whole:
                self.say("remark.cancelled")
        elif not line.strip():
            self._heed(read_line(line, self.session) if asking is None else asking)
        while self.rest.strip() and not self.session.pending:
            line, self.rest = self.rest, ""
            parsed = read_line(line, self.session)
            if _gropes(parsed) and light.would_strike(self.session.ref):
                self._carry_out([Command("look")])
                parsed = read_line(line, self.session)
            known = (parsed.commands[0].action, parsed.line) if isinstance(parsed, Understood) else None
            self.heard.append(known or ("", line))
            self._heed(parsed)
        return self.finish()

    def finish(self) -> Reply:
        session = self.session
        ref, waiting = session.ref, session.pending or session.dialogue.asking
        if session.pending:
            self.pose(session.pending.text, session.pending.choices)
        elif session.iron:
            session.history = []
        elif self.undo.changes:
            session.history.append(self.undo)
        status = "asked" if waiting else "done" if self._ran else self._status
        return Reply(
            status=status,
            reason=self._reason if status == "unclear" else None,
            text=str(self.page),
            choices=list(waiting.choices) if waiting else [],
            room=perception.room_name(ref),
            seconds=ref.now,
            mode=perception.mode(ref),
            rolls=self.rolls,
            events=self.events,
            passages=self.page.passages,
        )

    def done(self) -> None:
        self._ran = True

    def keep(self) -> None:
        """Makes what a command to the game has changed part of this line's undo.

        While a question waits it counts as done before the waiting step, so it must touch other records.
        """
        pending = self.session.pending
        (pending.earlier if pending else self.undo).changes += self.session.ref.take_changes()

    def perform(self, command: Command) -> None:
        """Carries out an action on behalf of a command to the game."""
        if self.session.pending:
            self.say("question.waiting", cause="")
        else:
            self._carry_out([command])

    def next_line(self, line: str) -> None:
        """Has a line read next, ahead of the rest of the chain."""
        self.rest = f"{line}. {self.rest}" if self.rest else line

    def ask(self, asking: Asking) -> None:
        session = self.session
        session.dialogue.asking, self.rest = asking, ""
        self.pose(
            session.narrator.wording.say(f"question.{asking.kind}", {"about": asking.about}), asking.choices
        )

    def pose(self, question: str, choices: Sequence[str]) -> None:
        self.page.new_line()
        self.page.write(question, "question")
        if tuple(choices) == ("yes", "no"):
            self.page.write("(yes or no)", "note")
        elif len(choices) > MOST_NUMBERED:
            self.page.write(self.session.narrator.wording.say("question.by-name"), "note")
        else:
            for number, choice in enumerate(choices, 1):
                self.page.line(f"  {number}. {choice}")

    def _heed(self, parsed: Parsed) -> None:
        dialogue = self.session.dialogue
        if isinstance(parsed, Understood):
            self.rest = parsed.rest
            if parsed.note:
                self.page.line(f"({parsed.note})", "note")
            if parsed.commands[0].action not in ("again", "oops"):
                dialogue.last, dialogue.slip = parsed.line, None
                referents.note_commands(self.session.ref, dialogue, parsed.commands)
            self._carry_out(list(parsed.commands))
        elif isinstance(parsed, Asking):
            self.ask(parsed)
        else:
            dark = parsed.key == "no-such-thing" and not light.can_see(self.session.ref)
            self.say(f"unclear.{parsed.key}{'-dark' * dark}", "", **parsed.fields)
            dialogue.slip = parsed.around
            self._status, self._reason = "unclear" if parsed.reason else "refused", parsed.reason

    def _carry_out(self, commands: list[Command], resumed: Pending | None = None) -> None:
        self.page.new_line()
        while commands and not self.session.pending:
            self._steps += 1
            command = commands[0]
            examined_member = (
                command.action == "examine" and command.direct in self.session.ref.state.characters
            )
            if self._steps > MOST_STEPS:
                self.rest, commands[:] = "", []
            elif meta := self._metas.get("sheet" if examined_member else command.action):
                meta(self, commands.pop(0))
            elif not self._step(commands, resumed):
                if self.rest and not self.session.pending and not self.session.ref.party.ending:
                    self.page.new_paragraph()
                    self.say("remark.stopped", "note", rest=self.rest)
                self.rest = ""
                return
            resumed = None
            self.page.new_line()

    def _step(self, commands: list[Command], resumed: Pending | None = None) -> bool:
        """Takes the first command off the list and runs it. Returns whether it is safe to go on."""
        session, command = self.session, commands.pop(0)
        ref = session.ref
        answers = resumed.answers if resumed else {}
        moment, was_fighting = ref.now, ref.encounter.fighting
        ref.begin_step(answers)
        real = session.dialogue.real_dice and AUTO_ALL not in answers.values()
        if real:
            ref.ask_for_dice(resumed.throws if resumed else 0)
        try:
            if not steps.provides_for(ref, command) and command.action in vocabulary().actions:
                raise Refusal("other-game", game=ref.rules.title)
            outcome = steps.perform(ref, command)
        except Refusal as refusal:
            ref.revert(ref.take_changes())
            if self._asked_for_target(refusal):
                return False
            self.say(f"refusal.{refusal.key}", "", **refusal.fields)
            return command.action not in _MOVES and not ref.party.ending
        except Question as question:
            self.tell(moment, resumed)
            self._reckon(moment)
            self._suspend(question, answers, (command, *commands))
            return False
        finally:
            if real:
                ref.ask_for_dice(None)
        journal.record(session, moment)
        if ref.rolls:
            self._rolled = self._reckon(moment)
        self.undo.changes += ref.take_changes()
        self._ran = self._ran or not outcome.vetoed
        self.tell(moment, resumed)
        if outcome.sequel:
            commands.insert(0, outcome.sequel)
        return not (commands or self.rest) or self._may_go_on(command, outcome.worked, was_fighting)

    def _suspend(self, question: Question, answers: dict[str, str], commands: tuple[Command, ...]) -> None:
        """Keeps what is needed to run the step again, once the question has been answered."""
        session, throw = self.session, question.fields.get("dice")
        ref, throw = session.ref, throw if isinstance(throw, Throw) else None
        session.pending = Pending(
            question=question.id,
            text=reckoning.question(session.narrator.wording, question, throw),
            choices=question.choices,
            answers=answers,
            commands=commands,
            rest=self.rest,
            changes=ref.take_changes(),
            events=len(ref.events),
            rolls=len(ref.rolls),
            earlier=self.undo,
            throw=throw,
            throws=ref.dice.throws,
            reckoning=session.explained(self._reckoning, self._rolled),
        )

    def _may_go_on(self, command: Command, worked: bool, was_fighting: bool) -> bool:
        """Whether nothing came of a step that the player would want to see before the next."""
        ref = self.session.ref
        # In a fight, wounds are what the player expects; anywhere else they are news.
        alarmed = any(
            event.alarming and not (was_fighting and isinstance(event, clashing.Harmed))
            for event in ref.events
        )
        alarmed = alarmed or any(isinstance(event, clashing.Fell) and event.member for event in ref.events)
        began = ref.encounter.fighting and not was_fighting and command.action not in _BLOWS
        return not (alarmed or began or (command.action in _MOVES and not worked))

    def _reckon(self, moment: int) -> tuple[Rolled, ...]:
        """Notes the line's open rolls so far, for `why`."""
        session = self.session
        ref, dialogue = session.ref, session.dialogue
        if all(map(_SECRET, ref.rolls)):
            return self._rolled
        dialogue.rolled, dialogue.reckoning = self.undo.line, self._reckoning
        step = Rolled(tuple(ref.rolls), tuple(ref.events), moment)
        session.unexplained = (*self._rolled[-MOST_EXPLAINED:], step)
        return session.unexplained

    def _asked_for_target(self, refusal: Refusal) -> bool:
        if not isinstance(refusal, NeedsTarget):
            return False
        things = (
            thing for thing in scope.things(self.session.ref) if set(refusal.traits) & set(thing.traits)
        )
        choices = tuple(dict.fromkeys(one.name for one in things if one.id not in refusal.unfit))[
            :MOST_CHOICES
        ]
        if choices:
            after = f". {self.rest}" if self.rest else ""
            self.ask(Asking("thing", refusal.command, f"{refusal.command} ", after, choices))
        return bool(choices)

    def tell(self, moment: int, resumed: Pending | None = None) -> None:
        """Puts the step's new events on the page, and notes what the player may now refer to."""
        ref, dialogue, narrator = self.session.ref, self.session.dialogue, self.session.narrator
        told, rolls = ref.events, ref.rolls
        if resumed:
            told, rolls = told[resumed.events :], rolls[resumed.rolls :]
        narrator.tell(self.page, told, moment, dialogue.dice)
        if dialogue.dice == "full":
            narrator.rolls(self.page, rolls)
        self.events += told
        self.rolls += rolls
        referents.note_events(dialogue, told)

    def _hear_answer(self, pending: Pending) -> None:
        """A question from the rules must be answered. Until then, only what is free can be done."""
        session, line, self.rest = self.session, self.rest, ""
        cause = pending.throw.fault(line) if pending.throw else ""
        if pending.throw:
            choice = None if cause else fold(line)
        else:
            choice = (
                parser.choose(line, pending.choices) if pending.choices else self._free_answer(line, pending)
            )
        if choice is not None:
            self._resume(pending, choice)
            return
        parsed = read_line(line, self.session)
        command = None if isinstance(parsed, Asking | Unclear) else parsed.commands[0]
        if command and command.action == "create" and pending.question.startswith("another"):
            # The player has someone in mind, so there is no need to ask any more.
            self._resume(pending, "no")
            self.next_line(line)
        elif command and command.action in self._metas and command.action not in _NOT_MEANWHILE:
            self.heard.append((command.action, line))
            self._metas[command.action](self, command)
            if self.session.pending is pending and pending.throw and not session.dialogue.real_dice:
                self._resume(pending, "")
        elif not (command and command.action in _LOOKS and self._glance(command)):
            self.say("throw.bad" if cause else "question.waiting", cause=cause)

    def _resume(self, pending: Pending, choice: str) -> None:
        self.session.ref.revert(pending.changes)
        self.session.pending, self.undo, self.rest = None, pending.earlier, pending.rest
        self._reckoning, self._rolled, self.answered = pending.reckoning, (), True
        pending.answers = pending.answers | {pending.question: choice}
        self._carry_out(list(pending.commands), pending)
        if not (self.page.passages or self.session.pending or self.rest):
            self.say("remark.noted")

    def _free_answer(self, line: str, pending: Pending) -> str | None:
        """Any line answers an open question, unless it is plainly a command to the game."""
        if pending.question.startswith("riddle"):
            return line.strip() if is_guess(line) else None
        parsed = read_line(line, self.session)
        if isinstance(parsed, Understood) and not parsed.note and parsed.commands[0].action in self._metas:
            return None
        return line.strip()

    def _glance(self, command: Command) -> bool:
        """Looks at something, if that proves to change nothing."""
        ref = self.session.ref
        if command.direct in ref.state.characters:
            self._metas["sheet"](self, command)
            return True
        ref.begin_step({})
        try:
            steps.glance(ref, command)
        except (Refusal, Question):
            ref.events.clear()
        changes = ref.take_changes()
        ref.revert(changes)
        if changes or not ref.events:
            return False
        self.tell(ref.now)
        return True
