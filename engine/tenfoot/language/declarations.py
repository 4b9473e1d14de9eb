"""The first pass: finding every name, so that a line may refer to what is declared after it."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import cast

from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.exits import Exits
from tenfoot.language.lines import PARTS, Text
from tenfoot.language.names import Declared, Sort
from tenfoot.language.outline import Line, prose
from tenfoot.language.problems import Mistake
from tenfoot.language.things import Part, is_trait
from tenfoot.model.adventure import ThingKind
from tenfoot.text.lattice import Node

_MARK = re.compile(r'^(?:[^"\u201c]*:|-|)\s*mark\s+(.+)$', re.IGNORECASE)
_DECLARES = re.compile(rf"(?:{'|'.join(PARTS)}|detail|can\s+be)\b|\S+\s+to\s", re.IGNORECASE)


@dataclass
class Block:
    """A heading and all that is under it."""

    declared: Declared
    line: Line
    #: What followed the name: a table's die, or an ending's outcome.
    modifier: Text | None = None


@dataclass
class Declarations:
    exits: Exits
    blocks: list[Block] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)


def _split(title: Text, is_modifier: Callable[[Text], object]) -> tuple[Text, list[Text]]:
    """A name, and the modifiers after it. Any other comma is part of the name."""
    parts, modifiers = values.pieces(title, ","), list[Text]()
    while len(parts) > 1 and is_modifier(parts[-1]):
        modifiers.insert(0, parts.pop())
    end = modifiers[0].column - title.column if modifiers else None
    name = title.written[:end].rstrip(", ") if modifiers else title.written.rstrip(": ")
    if not any(letter.isalnum() for letter in name):
        raise title.mistake("syntax", "A name needs at least one letter or digit.")
    return Text(name[1:-1] if name[0] + name[-1] == "[]" else name, title.column), modifiers


def declare(context: Context, headings: list[tuple[Line, Node]]) -> Declarations:
    found = Declarations(Exits(context))
    for line, node in headings:
        with context.report.on(line):
            found.blocks.append(_block(context, line, node))
        for inner in line.walk():
            if not inner.is_prose and (mark := _MARK.match(inner.text)):
                context.names.declare("mark", Text(mark[1], inner.column), inner)
    for block in found.blocks:
        if block.declared.sort == "room":
            _contents(context, found, block.line.children, block.declared, block.declared.id)
    found.parts += found.exits.gates.values()
    return found


def _block(context: Context, line: Line, node: Node) -> Block:
    sort = cast(Sort, node.rule)
    takes_one = sort in ("table", "ending")
    name, modifiers = _split(
        node.parts[-1],
        lambda text: (
            takes_one and " " not in text.folded and (sort == "ending" or re.search(r"\d", text.written))
        ),
    )
    key = node.parts[0].written.rstrip(".") if sort == "room" and node.parts[0] else ""
    if key and context.names.lookup(key.lower(), ["room"]):
        raise node.parts[0].mistake("duplicate", f"Another room already has the key {key}.")
    declared = context.names.declare(sort, name, line, kind=key)
    for alias in (key, f"room {key}") if key else ():
        context.names.alias(declared, alias.lower())
    return Block(declared, line, modifiers[-1] if modifiers else None)


def _contents(context: Context, found: Declarations, lines: list[Line], holder: Declared, room: str) -> None:
    for line in lines:
        node = None
        if _DECLARES.match(line.text):
            # A line that cannot be read is reported by the second pass.
            with suppress(Mistake):
                node = context.read(line, "member")
        if node is None:
            continue
        with context.report.on(line):
            if node.rule == "exit" and holder.sort == "room":
                if gate := found.exits.add(room, node, line):
                    _contents(context, found, line.children, gate.declared, room)
            elif node.rule in ("part", "detail"):
                found.parts.append(part := _part(context, node, line, holder, room))
                _contents(context, found, line.children, part.declared, room)
            elif (
                node.rule == "field" and node.parts[0].folded == "can be" and isinstance(node.parts[1], Node)
            ):
                holder.states |= {
                    state.folded for text in node.parts[1].parts for state in values.alternatives(text)
                }


def _part(context: Context, node: Node, line: Line, holder: Declared, room: str) -> Part:
    if node.rule == "detail":
        name, *others = values.alternatives(node.parts[0])
        text = node.parts[1].written if node.parts[1] else prose(line.children)
        declared = context.names.declare("thing", name, line, (room,), "feature")
        return Part(
            declared, "feature", holder.id, [], line.children, tuple(other.written for other in others), text
        )
    kind = cast(ThingKind, node.parts[0].folded)
    if holder.kind in ("door", "way") and holder.sort == "thing" and kind != "trap":
        raise Mistake("misplaced", "Only a trap can be set in a door. Line this up with the exit.")
    name, traits = _split(node.parts[1], is_trait)
    if found := re.match(r"(?:an?|some) +(?=\S)", name.written):
        name = Text(name.written[found.end() :], name.column)
    declared = context.names.declare("thing", name, line, (room,), kind)
    return Part(declared, kind, holder.id, [(line, trait) for trait in traits], line.children)
