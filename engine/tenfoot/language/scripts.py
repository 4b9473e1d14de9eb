"""Compiling hooks, topics and effects."""

import re
from itertools import groupby
from typing import Literal, cast

from msgspec.structs import replace

from tenfoot.language import conditions, values
from tenfoot.language.causes import Causes
from tenfoot.language.context import Context
from tenfoot.language.lines import SHORTHANDS, Text
from tenfoot.language.names import COINS, NAMEABLE, Declared, Sort
from tenfoot.language.outline import Line, prose
from tenfoot.language.problems import Mistake
from tenfoot.model import script
from tenfoot.model.adventure import MANNERS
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
_OPENS_SCRIPT = re.compile(r"(?:on|before|ask)\b", re.IGNORECASE)


class Scripts:
    """Compiles the scripts of one owner, whose room decides which thing a name means."""

    def __init__(self, context: Context, owner: str, kind: str, room: str = "") -> None:
        self.context = context
        self.names = context.names
        self.owner = owner
        self.kind = kind
        self.room = room
        self._may_refuse = False
        self._hooks: list[str] = []

    def member(self, line: Line) -> Node:
        """Reads a line of the owner's. What is under a hook that cannot be read is still checked."""
        try:
            return self.context.read(line, "member")
        except Mistake:
            if line.children and _OPENS_SCRIPT.match(line.text):
                self._answer(line, None, may_refuse=True)
            raise

    def _answer(self, line: Line, first: Node | None, may_refuse: bool) -> Effects:
        self._may_refuse = may_refuse
        try:
            return self.body(line, first)
        finally:
            self._may_refuse = False

    def hook(self, node: Node, line: Line) -> script.Hook:
        word, causes, *modifiers, first = node.parts
        when: Literal["before", "on"] = "before" if word.folded == "before" else "on"
        once, chance = False, None
        for modifier in modifiers:
            with self.context.report.on(line):
                if odds := values.odds(modifier):
                    chance = odds
                else:
                    once = bool(values.one_of(modifier, ("once", "2 in 6"), "a modifier of a hook"))
        heading = f"{when} {causes.folded}"
        self._hooks.append(heading)
        effects = self._answer(line, first, may_refuse=when == "before")
        found = Causes(self.context, self.kind, self.room).read(causes)
        if when == "before" and any(cause.action == "defeat" for cause in found):
            raise word.mistake("unknown-cause", "Nothing can come before a defeat. Write 'on defeat'.")
        identity = f"{self.owner}/{heading}/{self._hooks.count(heading)}"
        return script.Hook(identity, when, found, effects, once, chance)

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
            message = "Nothing follows this colon. Put what happens after it, or indent it underneath."
            self.context.report.add(line, "empty", message)
        opens = first is not None and first.rule in ("when", "otherwise", "under", "save")
        opens = opens or (first is not None and first.rule == "refuse" and not first.parts[0])
        effects: list[script.Effect] = []
        if first:
            with self.context.report.on(line):
                alone = Line(line.file, line.number, line.raw, line.text, line.column)
                self._add(effects, first, line if opens else alone)
        for is_prose, run in groupby([] if opens else line.children, key=lambda child: child.is_prose):
            if is_prose:
                effects.append(script.Say(prose(list(run))))
                continue
            for child in run:
                with self.context.report.on(child):
                    try:
                        self._add(effects, self._statement(child), child)
                    except Mistake:
                        # A stand-in, so that an `otherwise` after a broken `if` is not a second mistake.
                        effects.append(script.If(script.AllOf(()), ()))
                        raise
        return _explained(effects)

    def _statement(self, line: Line) -> Node:
        try:
            node: Node = self.context.read(line, "effect").parts[0]
        except Mistake:
            if line.children:
                self.body(line, None)
            raise
        return node

    def _add(self, effects: list[script.Effect], node: Node, line: Line) -> None:
        if node.rule != "otherwise":
            effects.append(self._effect(node, line))
            return
        condition, first = node.parts
        body = self.body(line, first)
        branch: Effects = (
            (script.If(conditions.condition(self.names, condition, self.room), body),) if condition else body
        )
        extended = _with_otherwise(effects[-1] if effects else None, branch)
        if extended is None:
            raise Mistake(
                "stray-otherwise", "'otherwise' must come straight after an 'if', and line up with it."
            )
        effects[-1] = extended

    def _effect(self, node: Node, line: Line) -> script.Effect:
        # The body comes first, so that its mistakes are found even if its heading has one.
        then = self.body(line, node.parts[-1]) if node.rule in ("when", "under", "save") else ()
        match node.rule, node.parts:
            case "when", (condition, _):
                return script.If(conditions.condition(self.names, condition, self.room), then)
            case "under", (game, _):
                return script.Under(self.context.game(game), then)
            case "save", (whom, _, hazard, _):
                against = _HAZARDS[values.one_of(hazard, _HAZARDS, "something to save against")]
                return script.SaveOr(against, _whom(whom), then)
            case "refuse", (text,):
                if not self._may_refuse:
                    raise Mistake(
                        "stray-refuse",
                        "Only a 'before' hook can refuse. By the time of an 'on' hook, it is done.",
                    )
                if text or not all(child.is_prose for child in line.children):
                    self.context.no_children(line)
                return script.Refuse(text.written if text else prose(line.children))
        self.context.no_children(line)
        return self._simple(node)

    def _simple(self, node: Node) -> script.Effect:
        match node.rule, node.parts:
            case "say", (text,):
                return script.Say(text.written)
            case "give", (amount, thing):
                given, count = self._movable(thing), values.dice(amount) if amount else "1"
                if given.sort == "thing" and count != "1":
                    raise amount.mistake(
                        "bad-number", f"There is only one '{given.name}'. Leave out the number."
                    )
                return script.Pay(count) if given.id == COINS else script.Give(given.id, count)
            case "pay", (amount, _):
                return script.Pay(values.dice(amount))
            case "mark" | "unmark", (name,):
                return script.Mark(self.names.find(name, ["mark"]).id, node.rule == "mark")
            case "reveal", (thing,):
                self.context.revealed.add(identity := self._thing(thing, ("thing",)).id)
                return script.Reveal(identity)
            case "remove", (thing,):
                return script.Remove(self._thing(thing, NAMEABLE).id)
            case "send", (place,):
                return script.Place("", self.names.find(place.parts[0], ["room"]).id)
            case "move", (thing, place):
                moved, holder = self._movable(thing), self._thing(place, ("room", "thing"))
                if holder.sort == "thing" and holder.kind in ("door", "way"):
                    raise place.parts[0].mistake(
                        "fixed", f"'{holder.name}' is part of an exit, and holds nothing."
                    )
                return script.Place(moved.id, holder.id)
            case "now", (thing, negated, state):
                return script.Now(
                    *conditions.state_of(self._thing(thing, NAMEABLE), state, negated is None, setting=True)
                )
            case "shorthand", (verb, thing):
                state, value = SHORTHANDS[verb.folded]
                return script.Now(
                    *conditions.state_of(
                        self._thing(thing, NAMEABLE), Text(state, verb.column), value, setting=True
                    )
                )
            case "hurt", (whom, amount):
                return script.Hurt(values.dice(amount), _whom(whom))
            case "heal", (whom, amount):
                return script.Heal(values.dice(amount), _whom(whom))
            case "meet", (amount, monster, manner):
                mood = values.one_of(manner, MANNERS, "a manner of meeting") if manner else ""
                return script.Meet(
                    self._thing(monster, ("monster",)).id, values.head_count(amount) if amount else "1", mood
                )
            case "roll", (name,):
                return script.RollOn(self.names.find(name, ["table"]).id)
            case "end", (name,):
                return script.End(self.names.find(name, ["ending"]).id)
        assert node.rule == "douse"
        return script.Douse()

    def _thing(self, node: Node, sorts: tuple[Sort, ...]) -> Declared:
        return self.names.thing(node, sorts, self.room)

    def _movable(self, node: Node) -> Declared:
        thing = self._thing(node, ("thing", "gear"))
        if thing.kind in ("door", "way"):
            raise node.parts[0].mistake("fixed", f"'{thing.name}' is part of an exit, and cannot be moved.")
        return thing


def _explained(effects: list[script.Effect]) -> Effects:
    """A bare `refuse` with no text before it would leave the player with no answer at all."""
    silent = not any(isinstance(effect, script.Say) for effect in effects)
    return tuple(
        script.Refuse("You think better of it.") if silent and effect == script.Refuse("") else effect
        for effect in effects
    )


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
