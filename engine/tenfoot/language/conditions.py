"""Compiling conditions, and checking the states that they and effects name."""

from tenfoot.language import values
from tenfoot.language.lines import Text
from tenfoot.language.names import NAMEABLE, Declared, Names, Sort
from tenfoot.model import script
from tenfoot.model.adventure import MANNERS
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean
from tenfoot.text.lattice import Node

_STATES = {
    "shut": ("open", False),
    "closed": ("open", False),
    "unlocked": ("locked", False),
    "awake": ("asleep", False),
}
_THING_STATES = (
    "open",
    "locked",
    "stuck",
    "hidden",
    "lit",
    "spent",
    "equipped",
    "charmed",
    "cursed",
    "barred",
)
_COUNTED: tuple[Sort, ...] = ("counter", "timer", "quest", "faction")
#: What each comparison adds to its number, to give the least and the most that will do.
_BOUNDS = {"at least": (0, None), "at most": (None, 0), "more than": (1, None), "less than": (None, -1)}


def state_of(thing: Declared, text: Text, value: bool, setting: bool = False) -> tuple[str, str, bool]:
    state, sense = (
        _STATES.get(text.folded, (text.folded, True))
        if text.folded not in thing.states
        else (text.folded, True)
    )
    known = (
        [each for each in MANNERS if each != "lurking"]
        if thing.sort == "monster"
        else [*sorted(thing.states), *_THING_STATES]
    )
    if not setting:
        known += ["gone", "dead"] if thing.sort == "monster" or thing.kind == "person" else ["gone"]
    if state not in known:
        if thing.sort == "thing" or (thing.sort == "gear" and thing.line):
            hint = f"{did_you_mean(state, known)} For a state of your own, add 'can be: {state}' to it."
        else:
            hint = did_you_mean(state, known, f"Use {english.series(known, 'or')}.")
        raise text.mistake("unknown-state", f"'{thing.name}' cannot be '{text.written}'.{hint}")
    return thing.id, state, value == sense


def _count(subject: Declared, text: Text) -> script.Condition:
    if subject.sort == "timer":
        values.one_of(text, ("running",), "something that a timer can be")
        return script.Running(subject.id)
    if subject.sort == "counter":
        label, rest = values.after(text, _BOUNDS) or ("", text)
        number = values.number(rest, -(10**9), 10**9)
        least, most = (None if step is None else number + step for step in _BOUNDS.get(label, (0, 0)))
        return script.Count(subject.id, least, most)
    words = script.STAGES if subject.sort == "quest" else script.STANDINGS
    place = words.index(values.one_of(text, words, f"something that a {subject.sort} can be"))
    return script.Count(subject.id, place, place)


def condition(names: Names, node: Node, room: str) -> script.Condition:
    negated: Text | bool | None = None
    found: script.Condition
    match node.rule, node.parts:
        case "any" | "all", parts:
            inner = tuple(condition(names, part, room) for part in parts)
            return (
                inner[0]
                if len(inner) == 1
                else script.AnyOf(inner)
                if node.rule == "any"
                else script.AllOf(inner)
            )
        case "has" | "lacks", (amount, thing):
            count = values.number(amount, 1, 10**9) if amount else 1
            found, negated = (
                script.Has(names.thing(thing, ("thing", "gear"), room).id, count),
                node.rule == "lacks",
            )
        case "at", (negated, place):
            found = script.Within("", names.find(place.parts[0], ["room"]).id)
        case "within", (thing, negated, place):
            found = script.Within(
                names.thing(thing, NAMEABLE, room).id, names.thing(place, ("room", "thing"), room).id
            )
        case "here", (thing, negated):
            found = script.Within(names.thing(thing, NAMEABLE, room).id, "")
        case "state", (thing, denial, text):
            subject = names.thing(thing, (*NAMEABLE, *_COUNTED), room)
            if subject.sort in _COUNTED:
                found, negated = _count(subject, text), denial
            else:
                identity, state, value = state_of(subject, text, denial is None)
                found, negated = script.Is(identity, state), not value
        case "marked", (negated, name):
            found = script.Marked(names.find(name, ["mark"]).id)
        case _, (odds, sides):
            size = values.number(sides, 1, 1000)
            found = script.Chance(values.number(odds, 0, size), size)
    return script.Not(found) if negated else found
