"""Rolls in plain words: what each was for, what it showed, and what came of it."""

from collections.abc import Sequence

from tenfoot.dice import Check, Roll, Throw
from tenfoot.dice.roller import REFEREE
from tenfoot.model.command import Question
from tenfoot.model.events import Event
from tenfoot.model.events.clashing import Struck
from tenfoot.narration.narrator import Narrator
from tenfoot.narration.wording import Wording
from tenfoot.text import english


def purpose_of(wording: Wording, purpose: str, by: str) -> str:
    """`Brand's attack`, `the goblin's morale` or `the distance in feet`."""
    key = f"purpose.called.{purpose}"
    called = wording.say(key) if key in wording.lines else purpose
    if by in (REFEREE, "player", ""):
        return called
    owner = by if by[0].isupper() or by.startswith("the ") else f"the {by}"
    return f"{owner}' {called}" if by == "foes" else f"{owner}'s {called}"


def question(wording: Wording, asked: Question, throw: Throw | None) -> str:
    """A question from the rules, which may be a call for real dice."""
    if throw is None:
        return wording.say(f"question.{asked.key}", asked.fields)
    what = purpose_of(wording, str(asked.fields["purpose"]), str(asked.fields["by"]))
    how = "one" if throw.count == 1 else "each" if throw.each else "several"
    return wording.say(f"throw.{how}", {"dice": throw, "what": what})


def explain(narrator: Narrator, rolls: Sequence[Roll], events: Sequence[Event], moment: int) -> list[str]:
    """A line for each open roll of a step. Of the secret ones there is no sign, since that would tell."""
    wording, lines = narrator.wording, []
    waiting = [event for event in events if event.check or (isinstance(event, Struck) and event.dice)]
    glossed = set()
    for roll in rolls:
        if roll.secret:
            continue
        at = next((at for at, event in enumerate(waiting) if _came_of(event, roll)), None)
        event = None if at is None else waiting.pop(at)
        check = event.check if event else roll.check
        parts = [_shown(wording, roll, check)]
        if check and (check.target or check.under):
            key = f"why.{'under' if check.under else 'over'}-{'passed' if check.passed else 'failed'}"
            parts.append(wording.say(key, {"target": check.target}))
        if (gloss := f"why.gloss.{roll.purpose}") in wording.lines and gloss not in glossed:
            glossed.add(gloss)
            parts.append(wording.say(gloss))
        if event:
            parts.append(narrator.sentence(event, moment))
        lines.append(" ".join(parts).strip())
    return lines


def _came_of(event: Event, roll: Roll) -> bool:
    if not (check := event.check):
        # A blow that needed no roll to hit is told with its damage.
        return isinstance(event, Struck) and (roll.purpose, roll.by) == ("damage", event.who.name)
    if roll.check:
        return (check.rolled, check.total, check.target) == (roll.check.rolled, roll.total, roll.check.target)
    same_dice = check.dice.removeprefix("1") == roll.dice.removeprefix("1")
    return same_dice and check.rolled == sum(roll.results)


def _shown(wording: Wording, roll: Roll, check: Check | None) -> str:
    total = check.total if check else roll.total
    named = (check.parts if check else ()) or roll.parts
    modifier = check.modifier if check else roll.bonus
    parts = [f"{amount:+} for {name}" for name, amount in named if amount]
    if rest := modifier - sum(amount for _, amount in named):
        parts.append(f"{rest:+} besides" if parts else f"a modifier of {rest:+}")
    key = "modified" if parts else "shown" if roll.results == (total,) else "totalled"
    fields = {
        "what": purpose_of(wording, roll.purpose, roll.by),
        "dice": roll.dice,
        "faces": english.series([str(face) for face in roll.results]),
        "modifier": tuple(parts),
        "total": total,
    }
    return wording.say(f"why.{key}", fields)
