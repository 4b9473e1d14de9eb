"""Compiling conditions, and checking the states that they and effects name."""

from tenfoot.language import values
from tenfoot.language.lines import Text
from tenfoot.language.names import NAMEABLE, Declared, Names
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
_THING_STATES = ("open", "locked", "stuck", "hidden", "lit", "spent", "equipped", "charmed")


def state_of(thing: Declared, text: Text, value: bool, setting: bool = False) -> tuple[str, str, bool]:
    state, sense = (
        _STATES.get(text.folded, (text.folded, True))
        if text.folded not in thing.states
        else (text.folded, True)
    )
    known = [*MANNERS] if thing.sort == "monster" else [*sorted(thing.states), *_THING_STATES]
    if not setting:
        known += ["gone", "dead"] if thing.sort == "monster" or thing.kind == "person" else ["gone"]
    if state not in known:
        if thing.sort == "thing":
            hint = f"{did_you_mean(state, known)} For a state of your own, add 'can be: {state}' to it."
        else:
            hint = did_you_mean(state, known, f"Use {english.series(known, 'or')}.")
        raise text.mistake("unknown-state", f"'{thing.name}' cannot be '{text.written}'.{hint}")
    return thing.id, state, value == sense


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
        case "has" | "lacks", (thing,):
            found, negated = script.Has(names.thing(thing, ("thing", "gear"), room).id), node.rule == "lacks"
        case "at", (negated, place):
            found = script.Within("", names.find(place.parts[0], ["room"]).id)
        case "within", (thing, negated, place):
            found = script.Within(
                names.thing(thing, NAMEABLE, room).id, names.thing(place, ("room", "thing"), room).id
            )
        case "here", (thing, negated):
            found = script.Within(names.thing(thing, NAMEABLE, room).id, "")
        case "state", (thing, denial, text):
            identity, state, value = state_of(names.thing(thing, NAMEABLE, room), text, denial is None)
            found, negated = script.Is(identity, state), not value
        case "marked", (negated, name):
            found = script.Marked(names.find(name, ["mark"]).id)
        case _, (odds, sides):
            size = values.number(sides, 1, 1000)
            found = script.Chance(values.number(odds, 0, size), size)
    return script.Not(found) if negated else found
