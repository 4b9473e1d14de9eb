"""What the player does as their own referee."""

import re
from typing import Any

import msgspec

from tenfoot.dice import Dice, DiceError, Formula, Roll
from tenfoot.model.command import Refusal
from tenfoot.model.events import solo as events
from tenfoot.model.rulings import Ruling
from tenfoot.model.state.solo import Options
from tenfoot.play import rulings
from tenfoot.play.act import Act, Action, Pace
from tenfoot.rules.oracle import oracle
from tenfoot.text.folding import did_you_mean, fold

PLAYER = "player"


def roll(act: Act) -> None:
    ref = act.ref
    if not act.command.text:
        raise Refusal("roll-what")
    try:
        formula = Formula.parse(act.command.text)
    except DiceError as error:
        raise Refusal("bad-dice", cause=str(error)) from error
    thrown = [
        ref.dice.faces(term.dice, "roll", PLAYER, each=bool(term.keep or term.digits))
        for term in formula.terms
    ]
    faces, total = tuple(face for some in thrown for face in some), formula.total(thrown)
    ref.rolls.append(Roll("roll", PLAYER, faces, total, str(formula)))
    label = f" ({formula.label})" if formula.label else ""
    plain = len(formula.terms) == len(faces) == 1
    working = formula.working(thrown)
    ref.emit(events.Rolled(str(formula), label, working, total, "plain" if plain else "worked"))


def _odds_in(text: str) -> tuple[str, str]:
    """The odds, which may come first or last, and the question without them."""
    named = {word: name for name, odds in oracle().odds.items() for word in (name, *odds.called)}
    words = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    first = rf"^\(?({words})(?:[\s,:)]+|$)"
    last = rf"(?<!\bit)(?<!\bthat)[\s,(]+({words})\)?\.?$"
    for pattern in (first, last):
        if found := re.search(pattern, text, re.IGNORECASE | re.ASCII):
            return named[found[1].lower()], text[: found.start()] + text[found.end() :]
    return "even", text


def consult(act: Act) -> None:
    ref, figures = act.ref, oracle()
    odds, question = _odds_in(act.command.text)
    question += "?" * question[-1:].isalnum()
    ref.emit(events.Consulted(question, odds, "aloud" if question else "silently"))
    check = ref.dice.chance(figures.odds[odds].chance, 100, "oracle", PLAYER)
    shading = figures.shadings[ref.dice.roll(Dice(1, len(figures.shadings)), "shading", PLAYER).total - 1]
    answer: Any = "-".join(filter(None, ("yes" if check.passed else "no", shading)))
    ref.emit(events.Answered(answer, check=check))
    if check.rolled in figures.twists:
        ref.emit(events.Twisted(figures.draw("twist", ref.dice, "prompt")))


def prompt(act: Act) -> None:
    prompts = oracle().prompts
    named = {word: name for name, table in prompts.items() for word in (name, *table.called)}
    wanted = re.sub(r"^(?:(?:me|for|an?|some|random) )+", "", fold(act.command.text))
    name = named.get(wanted) or named.get(wanted.removesuffix("s")) if wanted else next(iter(prompts))
    if name is None:
        raise Refusal(
            "no-such-prompt", name=act.command.text, guess=did_you_mean(wanted, named), names=tuple(prompts)
        )
    act.ref.emit(events.Prompted(prompts[name].title, oracle().draw(name, act.ref.dice, "prompt")))


def apply_ruling(act: Act) -> None:
    """The ruling comes compiled, as JSON in the command's text, so that it can wait in a save."""
    try:
        ruling = msgspec.json.decode(act.command.text, type=Ruling)
    except msgspec.DecodeError as error:
        raise Refusal("ruling-lost") from error
    rulings.apply(act.ref, ruling, act.actor)


def swear(act: Act) -> None:
    ref = act.ref
    if ref.read(Options("")).iron:
        raise Refusal("iron-already")
    if ref.ask("iron", "", ("yes", "no")) == "yes":
        ref.edit(Options("")).iron = True
        ref.emit(events.Sworn())
    else:
        ref.emit(events.Unsworn())


ACTIONS = {
    "roll": Action(roll, Pace.FREE, after_end=True),
    "oracle": Action(consult, Pace.FREE, after_end=True),
    "prompt": Action(prompt, Pace.FREE, after_end=True),
    "ruling": Action(apply_ruling, Pace.FREE),
    "iron": Action(swear, Pace.FREE),
}
