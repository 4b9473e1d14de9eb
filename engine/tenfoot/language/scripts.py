"""Compiling hooks, topics, conditions and effects."""

from itertools import groupby
from typing import Literal, cast

from msgspec.structs import replace

from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.lines import SHORTHANDS, Text
from tenfoot.language.names import Declared, Sort
from tenfoot.language.outline import Line, prose
from tenfoot.language.problems import Mistake
from tenfoot.model import script
from tenfoot.model.adventure import MANNERS
from tenfoot.text.folding import did_you_mean, fold, words_in
from tenfoot.text.lattice import Node

Effects = tuple[script.Effect, ...]

_HAZARDS: dict[str, script.Hazard] = {
    "death": "death",
    "poison": "poison",
    "paralysis": "paralysis",
    "stone": "stone",
    "gaze": "stone",
    "breath": "breath",
    "fire": "breath",
    "magic": "magic",
    "spells": "magic",
    "wands": "wands",
    "falling": "falling",
    "traps": "falling",
}
_STATES = {
    "shut": ("open", False),
    "closed": ("open", False),
    "unlocked": ("locked", False),
    "awake": ("asleep", False),
}
_THING_STATES = ("open", "locked", "stuck", "hidden", "lit", "spent", "equipped", "charmed")
_ANY: tuple[Sort, ...] = ("thing", "monster", "gear")


class Scripts:
    """Compiles the scripts of one owner, whose room decides which thing a name means.

    `kind` is what the hooks watch: for a trap, that is the room or thing that it is set in.
    """

    def __init__(self, context: Context, owner: str, kind: str, room: str = "") -> None:
        self.context = context
        self.names = context.names
        self.owner = owner
        self.kind = kind
        self.room = room
        self._may_refuse = False
        self._hooks: list[str] = []

    def hook(self, node: Node, line: Line) -> script.Hook:
        word, causes, *modifiers, first = node.parts
        when: Literal["before", "on"] = "before" if word.folded == "before" else "on"
        once, chance = False, None
        for modifier in modifiers:
            chance = (odds := values.odds(modifier)) or chance
            once = (
                once or not odds and bool(values.one_of(modifier, ("once", "2 in 6"), "a modifier of a hook"))
            )
        heading = f"{when} {causes.folded}"
        self._hooks.append(heading)
        self._may_refuse = when == "before"
        try:
            effects = self.body(line, first)
        finally:
            self._may_refuse = False
        identity = f"{self.owner}/{heading}/{self._hooks.count(heading)}"
        return script.Hook(identity, when, self._causes(causes), effects, once, chance)

    def _causes(self, text: Text) -> tuple[script.Cause, ...]:
        parts = values.alternatives(text)
        if len(parts) > 1:
            # A name may have `or` in it.
            try:
                whole = self._cause(text)
            except Mistake:
                pass
            else:
                if whole.other:
                    return (whole,)
        causes: list[script.Cause] = []
        for part in parts:
            previous = causes[-1] if causes else None
            if previous and previous.words and not fold(part.written).startswith("say "):
                causes.append(replace(previous, words=" ".join(words_in(fold(part.written)))))
            elif previous and previous.other and self.names.lookup(part.folded, _ANY):
                causes.append(replace(previous, other=self.names.phrase(part, _ANY, self.room).id))
            else:
                causes.append(self._cause(part))
        return tuple(causes)

    def _cause(self, text: Text) -> script.Cause:
        words = values.pieces(text, r"\s+")
        for length in range(min(3, len(words)), 0, -1):
            verb, rest = fold(" ".join(word.written for word in words[:length])), words[length:]
            action = self._action(verb, self.kind != "room" or bool(rest))
            if action is None:
                continue
            if rest[1:] and rest[0].folded in ("with", "to", "on", "at", "in") and action != "say":
                rest = rest[1:]
            if not rest:
                return script.Cause(action)
            other = Text(text.written[rest[0].column - text.column :], rest[0].column)
            if action == "say":
                return script.Cause(action, words=" ".join(words_in(fold(other.written))))
            return script.Cause(action, self.names.phrase(other, _ANY, self.room).id)
        hint = did_you_mean(words[0].written, [*script.HAPPENINGS, *self.context.lexicon.verbs])
        raise text.mistake(
            "unknown-cause",
            f"'{words[0].written}' is not a verb or an effect that a hook can wait for.{hint}",
        )

    def _action(self, verb: str, on_thing: bool) -> str | None:
        if verb in ("enter", "leave") and self.kind in ("door", "way"):
            return "go"
        if verb in script.HAPPENINGS and not (
            verb in ("enter", "leave") and self.kind in ("thing", "feature")
        ):
            return verb
        return self.context.lexicon.action(verb, on_thing)

    def topic(self, node: Node, line: Line) -> script.Topic:
        about, *modifiers, first = node.parts
        secret = any(modifier.folded == "secret" for modifier in modifiers)
        names = [
            name
            for text in (about, *modifiers)
            if text.folded != "secret"
            for name in values.alternatives(text)
        ]
        return script.Topic(tuple(name.written.strip("[]") for name in names), self.body(line, first), secret)

    def body(self, line: Line, first: Node | None) -> Effects:
        """What follows a colon: on the same line, indented under it, or both."""
        if first is None and not line.children:
            raise Mistake(
                "empty", "Nothing follows this colon. Put what happens after it, or indent it underneath."
            )
        opens = first is not None and first.rule in ("when", "otherwise", "under", "save")
        effects: list[script.Effect] = []
        if first:
            self._add(
                effects,
                first,
                line if opens else Line(line.file, line.number, line.raw, line.text, line.column),
            )
        for is_prose, run in groupby([] if opens else line.children, key=lambda child: child.is_prose):
            if is_prose:
                effects.append(script.Say(prose(list(run))))
                continue
            for child in run:
                with self.context.report.on(child):
                    try:
                        self._add(effects, self.context.read(child, "effect").parts[0], child)
                    except Mistake:
                        # A stand-in, so that an `otherwise` after a broken `if` is not a second mistake.
                        effects.append(script.If(script.AllOf(()), ()))
                        raise
        return tuple(effects)

    def _add(self, effects: list[script.Effect], node: Node, line: Line) -> None:
        if node.rule != "otherwise":
            effects.append(self._effect(node, line))
            return
        condition, first = node.parts
        body = self.body(line, first)
        branch: Effects = (script.If(self.condition(condition), body),) if condition else body
        extended = _with_otherwise(effects[-1] if effects else None, branch)
        if extended is None:
            raise Mistake(
                "stray-otherwise", "'otherwise' must come straight after an 'if', and line up with it."
            )
        effects[-1] = extended

    def _effect(self, node: Node, line: Line) -> script.Effect:
        match node.rule, node.parts:
            case "when", (condition, first):
                return script.If(self.condition(condition), self.body(line, first))
            case "under", (game, first):
                return script.Under(self.context.game(game), self.body(line, first))
            case "save", (whom, _, hazard, first):
                against = _HAZARDS[values.one_of(hazard, _HAZARDS, "something to save against")]
                return script.SaveOr(against, _whom(whom), self.body(line, first))
            case "refuse", (text,):
                if not self._may_refuse:
                    raise Mistake(
                        "stray-refuse",
                        "Only a 'before' hook can refuse. By the time of an 'on' hook, it is done.",
                    )
                return script.Refuse(text.written if text else prose(line.children))
        self.context.no_children(line)
        return self._simple(node)

    def _simple(self, node: Node) -> script.Effect:
        match node.rule, node.parts:
            case "say", (text,):
                return script.Say(text.written)
            case "give", (amount, thing):
                return script.Give(
                    self._thing(thing, ("thing", "gear")).id, values.dice(amount) if amount else "1"
                )
            case "pay", (amount, _):
                return script.Pay(values.dice(amount))
            case "mark" | "unmark", (name,):
                return script.Mark(self.names.find(name, ["mark"]).id, node.rule == "mark")
            case "reveal", (thing,):
                self.context.revealed.add(identity := self._thing(thing, ("thing",)).id)
                return script.Reveal(identity)
            case "remove", (thing,):
                return script.Remove(self._thing(thing, _ANY).id)
            case "send", (place,):
                return script.Place("", self.names.find(place.parts[0], ["room"]).id)
            case "move", (thing, place):
                moved = self._thing(thing, ("thing", "gear"))
                if moved.kind in ("door", "way"):
                    raise thing.parts[0].mistake(
                        "fixed", f"'{moved.name}' is part of an exit, and cannot be moved."
                    )
                return script.Place(moved.id, self._thing(place, ("room", "thing")).id)
            case "now", (thing, negated, state):
                return script.Now(
                    *self._state(self._thing(thing, _ANY), state, negated is None, setting=True)
                )
            case "shorthand", (verb, thing):
                state, value = SHORTHANDS[verb.folded]
                return script.Now(
                    *self._state(self._thing(thing, _ANY), Text(state, verb.column), value, setting=True)
                )
            case "hurt", (whom, amount):
                return script.Hurt(values.dice(amount), _whom(whom))
            case "heal", (whom, amount):
                return script.Heal(values.dice(amount), _whom(whom))
            case "meet", (amount, monster, manner):
                mood = values.one_of(manner, MANNERS, "a manner of meeting") if manner else ""
                return script.Meet(
                    self._thing(monster, ("monster",)).id, values.dice(amount) if amount else "1", mood
                )
            case "roll", (name,):
                return script.RollOn(self.names.find(name, ["table"]).id)
            case "end", (name,):
                return script.End(self.names.find(name, ["ending"]).id)
        assert node.rule == "douse"
        return script.Douse()

    def _thing(self, node: Node, sorts: tuple[Sort, ...]) -> Declared:
        return self.names.thing(node, sorts, self.room)

    def _state(
        self, thing: Declared, text: Text, value: bool, setting: bool = False
    ) -> tuple[str, str, bool]:
        state, sense = (
            _STATES.get(text.folded, (text.folded, True))
            if text.folded not in thing.states
            else (text.folded, True)
        )
        known = [*MANNERS] if thing.sort == "monster" else [*sorted(thing.states), *_THING_STATES]
        if not setting:
            known += ["gone", "dead"] if thing.sort == "monster" or thing.kind == "person" else ["gone"]
        if state not in known:
            hint = did_you_mean(
                state, known, f"Add 'can be: {state}' to it." if thing.sort == "thing" else ""
            )
            raise text.mistake("unknown-state", f"'{thing.name}' cannot be '{text.written}'.{hint}")
        return thing.id, state, value == sense

    def condition(self, node: Node) -> script.Condition:
        negated: Text | bool | None = None
        found: script.Condition
        match node.rule, node.parts:
            case "any" | "all", parts:
                inner = tuple(self.condition(part) for part in parts)
                return (
                    inner[0]
                    if len(inner) == 1
                    else script.AnyOf(inner)
                    if node.rule == "any"
                    else script.AllOf(inner)
                )
            case "has" | "lacks", (thing,):
                found, negated = script.Has(self._thing(thing, ("thing", "gear")).id), node.rule == "lacks"
            case "at", (negated, place):
                found = script.Within("", self.names.find(place.parts[0], ["room"]).id)
            case "within", (thing, negated, place):
                found = script.Within(self._thing(thing, _ANY).id, self._thing(place, ("room", "thing")).id)
            case "here", (thing, negated):
                found = script.Within(self._thing(thing, _ANY).id, "")
            case "state", (thing, denial, text):
                identity, state, value = self._state(self._thing(thing, _ANY), text, denial is None)
                found, negated = script.Is(identity, state), not value
            case "marked", (negated, name):
                found = script.Marked(self.names.find(name, ["mark"]).id)
            case _, (odds, sides):
                size = values.number(sides, 1, 1000)
                found = script.Chance(values.number(odds, 0, size), size)
        return script.Not(found) if negated else found


def _whom(text: Text | None) -> script.Whom:
    return cast(script.Whom, text.folded) if text and text.folded != "player" else "actor"


def _with_otherwise(effect: script.Effect | None, branch: Effects) -> script.If | None:
    """The `if` with a branch added at the end of its chain; None if that has been closed."""
    if not isinstance(effect, script.If):
        return None
    if not effect.otherwise:
        return replace(effect, otherwise=branch)
    inner = _with_otherwise(effect.otherwise[0], branch) if len(effect.otherwise) == 1 else None
    return inner and replace(effect, otherwise=(inner,))
