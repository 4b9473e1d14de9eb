"""Commands to the game itself. None takes any time."""

from collections.abc import Callable
from functools import partial

from tenfoot.game import journal, recap
from tenfoot.game.exchange import Exchange, Meta
from tenfoot.game.session import Session, Undo
from tenfoot.model.adventure import Adventure
from tenfoot.model.command import Command, Question, Refusal
from tenfoot.model.events import Left, Looked
from tenfoot.model.state import State
from tenfoot.model.state.solo import Options
from tenfoot.model.view import View
from tenfoot.narration import guidance, panels, scenes
from tenfoot.narration.narrator import DiceShown
from tenfoot.narration.page import Page
from tenfoot.parser import Asking
from tenfoot.play import party, perception, rooms, scene, steps
from tenfoot.play.reactions import REACTIONS
from tenfoot.rules.referee import Referee
from tenfoot.rules.ruleset import Ruleset
from tenfoot.text.folding import fold

_DICE: dict[str, DiceShown] = {
    **dict.fromkeys(("brief", "briefly", "on", "short", "show dice", "show rolls"), "brief"),
    **dict.fromkeys(("full", "fully", "all", "long"), "full"),
    **dict.fromkeys(("off", "none", "hide dice", "hide rolls"), "off"),
}


def new_session(adventure: Adventure, rules: Ruleset, seed: int, wanted: str | None, iron: bool) -> Session:
    ref = Referee([adventure], State.new(seed, adventure.key, adventure.start), rules, REACTIONS)
    party.muster(ref, wanted)
    if iron:
        ref.edit(Options("")).iron = True
    ref.take_changes()
    return Session(ref, wanted)


def begin(exchange: Exchange) -> None:
    """The title, the introduction and the first room."""
    session, ref, page = exchange.session, exchange.session.ref, exchange.page
    session.modes = ("iron",) * session.iron + ("real dice",) * session.dialogue.real_dice
    page.line(ref.adventure.title, "title")
    page.write(ref.adventure.introduction)
    page.new_paragraph()
    members = tuple(f"{member.name} the {member.calling}" for member in ref.members())
    exchange.say("remark.welcome", "note", party=members, rules=ref.rules.title)
    _say_modes(exchange)
    # A game starts with no question pending, so the rules get the cautious answer to any they ask.
    answers: dict[str, str] = {}
    while True:
        ref.begin_step(answers)
        try:
            steps.begin(ref)
            break
        except Question as question:
            ref.revert(ref.take_changes())
            answers[question.id] = next(iter(question.choices), "")
        except Refusal as refusal:
            ref.revert(ref.take_changes())
            ref.begin_step({})
            exchange.say(f"refusal.{refusal.key}", "", **refusal.fields)
            rooms.look(ref)
            break
    say = exchange.session.narrator.wording.say
    journal.write(ref, say("journal.began", {"title": ref.adventure.title, "party": members}))
    journal.record(exchange.session, 0)
    ref.take_changes()
    exchange.session.dialogue.prose = ref.adventure.introduction
    exchange.tell(0)
    exchange.done()


def resume(exchange: Exchange) -> None:
    """Where a loaded game stands."""
    session = exchange.session
    exchange.say("remark.loaded", "note", title=session.ref.adventure.title, rules=session.ref.rules.title)
    give_notices(exchange)
    recap.brief(exchange)
    _say_modes(exchange)
    _look_again(exchange)
    if session.ref.party.ending:
        exchange.say("refusal.ended", "note")
    if session.dialogue.asking:
        exchange.ask(session.dialogue.asking)
    exchange.done()


def give_notices(exchange: Exchange) -> None:
    for notice in exchange.session.notices:
        exchange.page.line(notice, "note")
    exchange.session.notices = []


def _say_modes(exchange: Exchange) -> None:
    if exchange.session.iron:
        exchange.say("iron.on", "note")
    if exchange.session.dialogue.real_dice:
        exchange.say("throw.on", "note")


def _look_again(exchange: Exchange) -> None:
    ref = exchange.session.ref
    ref.begin_step({})
    ref.emit(Looked(scene.survey(ref)))
    exchange.tell(ref.now)


def panel(show: Callable[[Page, View, str], None]) -> Meta:
    def meta(exchange: Exchange, command: Command) -> None:
        ref = exchange.session.ref
        only = next((who for who in (command.direct, command.actor) if who in ref.state.characters), "")
        show(exchange.page, perception.view(ref), only)
        exchange.done()

    return meta


def _exits(exchange: Exchange, command: Command) -> None:
    ref = exchange.session.ref
    scenes.write_exits(exchange.page, exchange.session.narrator.wording, scene.survey(ref))
    exchange.done()


def _help(exchange: Exchange, command: Command) -> None:
    guidance.help_on(exchange.page, perception.view(exchange.session.ref), command.text)
    exchange.done()


def _score(exchange: Exchange, command: Command) -> None:
    exchange.say("ended.tally", "", **party.tally(exchange.session.ref))
    exchange.done()


def _verbosity(exchange: Exchange, command: Command) -> None:
    exchange.say("remark.verbosity")


def _dice(exchange: Exchange, command: Command) -> None:
    dialogue = exchange.session.dialogue
    if command.text and fold(command.text) not in _DICE:
        exchange.say("remark.dice-how")
        return
    dialogue.dice = _DICE.get(fold(command.text) or command.verb, dialogue.dice)
    exchange.say(f"remark.dice-{dialogue.dice}")
    exchange.done()


def _again(exchange: Exchange, command: Command) -> None:
    if last := exchange.session.dialogue.last:
        exchange.next_line(last)
    else:
        exchange.say("remark.nothing-to-repeat")


def _oops(exchange: Exchange, command: Command) -> None:
    dialogue = exchange.session.dialogue
    slip, dialogue.slip = dialogue.slip, None
    if slip:
        exchange.next_line(slip[0] + command.text + slip[1])
    else:
        exchange.say("remark.nothing-to-correct")


def _undo(exchange: Exchange, command: Command) -> None:
    session = exchange.session
    if session.iron:
        exchange.say("iron.no-undo")
        return
    if pending := session.pending:
        taken, session.pending = Undo(pending.earlier.line, pending.earlier.changes + pending.changes), None
    elif exchange.undo.changes:
        taken, exchange.undo = exchange.undo, Undo(exchange.undo.line, [])
    elif session.history:
        *session.history, taken = session.history
    else:
        exchange.say("remark.nothing-to-undo")
        return
    room = session.ref.party.room
    session.ref.revert(taken.changes)
    if session.dialogue.rolled == taken.line:
        session.dialogue.rolled, session.dialogue.reckoning, session.unexplained = "", (), ()
    exchange.say("remark.undone", "note", line=taken.line)
    if session.ref.party.room != room:
        session.dialogue.prose = ""
    _look_again(exchange)
    exchange.done()


def usual_name(session: Session) -> str:
    ref = session.ref
    return f"{next(iter(ref.adventures))[:30]}-{ref.rules.name}-{ref.state.seed}"


def forsworn(session: Session) -> frozenset[str]:
    return session.forsworn | {usual_name(session)} if session.iron else session.forsworn


def switch(exchange: Exchange, session: Session) -> None:
    old = exchange.session
    session.forsworn, session.author, session.rehearsal = forsworn(old), old.author, old.rehearsal
    exchange.session, exchange.undo, exchange.rest = session, Undo("", []), ""


def _restart(exchange: Exchange, command: Command) -> None:
    if exchange.session.ref.party.ending:
        _start_over(exchange, command)
    else:
        exchange.ask(Asking("restart", "", "restart now", choices=("yes", "no")))


def _start_over(exchange: Exchange, command: Command) -> None:
    """With the next seed, so that the dice fall differently."""
    old = exchange.session
    switch(
        exchange,
        new_session(
            next(iter(old.ref.adventures.values())),
            old.ref.rules,
            old.ref.state.seed + 1,
            old.party,
            old.iron,
        ),
    )
    if old.dialogue.dice != exchange.session.dialogue.dice:
        exchange.session.dialogue.dice = old.dialogue.dice
        exchange.session.tape.append(f"> dice {old.dialogue.dice}")
    exchange.session.dialogue.real_dice = old.dialogue.real_dice
    begin(exchange)


def _quit(exchange: Exchange, command: Command) -> None:
    exchange.rest = ""
    exchange.events.append(Left())
    exchange.say("remark.farewell")
    exchange.done()


METAS: dict[str, Meta] = {
    "inventory": panel(panels.inventory),
    "party": panel(panels.party),
    "sheet": panel(panels.sheet),
    "spells": panel(panels.spells),
    "all-spells": panel(partial(panels.spells, in_full=True)),
    "topics": panel(panels.topics),
    "time": panel(panels.time),
    "about": panel(panels.about),
    "options": panel(guidance.options),
    "exits": _exits,
    "help": _help,
    "score": _score,
    "verbosity": _verbosity,
    "dice": _dice,
    "again": _again,
    "oops": _oops,
    "undo": _undo,
    "restart": _restart,
    "start-over": _start_over,
    "quit": _quit,
}
