"""Joining rooms: pairing each exit with its way back, and declaring the doors between."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.lines import Text
from tenfoot.language.outline import Line, prose
from tenfoot.language.parts import Part, is_trait, unknown_trait
from tenfoot.language.scripts import PROVISO, Scripts
from tenfoot.model.adventure import OPPOSITE, Exit, ThingKind
from tenfoot.model.script import Condition
from tenfoot.text.lattice import Node

_DOOR_ONLY = ("stuck", "locked", "free", "open", "shut", "closed", "unpickable", "unbreakable", "barred")


@dataclass
class _Way:
    room: str
    direction: str
    to: str
    through: str
    feet: int = 0
    one_way: bool = False
    sheer: bool = False
    back: "_Way | None" = None
    id: str = ""
    line: Line | None = None
    provisos: list[Line] = field(default_factory=list)

    @property
    def course(self) -> tuple[str, str, str]:
        return self.direction, self.to, self.through


def _opposite(way: _Way) -> str:
    """An exit that has only a name has the same one at both ends."""
    return OPPOSITE.get(way.direction, way.direction)


class Exits:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.gates: dict[tuple[frozenset[str], str], Part] = {}
        self._ways: dict[str, list[_Way]] = {}

    def add(self, room: str, node: Node, line: Line) -> Part | None:
        """Notes an exit as written. Returns its door, if it has one."""
        site, directed = node.rule == "site", node.rule == "exit"
        place, passage, *modifiers = node.parts[directed:]
        direction = node.parts[0] if directed else Text("in" if site else "", line.column)
        provisos = [child for child in line.children if PROVISO.match(child.text)]
        line = replace(line, children=[child for child in line.children if child not in provisos])
        there = self.context.names.find(place.parts[0], ["room"])
        to, unnamed = there.id, site and passage is None
        if site and to in self.context.names.hexes:
            raise place.parts[0].mistake("misplaced", "A site is a room or a town, not another hex.")
        if unnamed:
            passage = Node("site", (Text(there.name, line.column),))
        way, traits = _Way(room, direction.folded.replace("-", ""), to, "", line=line, provisos=provisos), []
        for modifier in modifiers:
            with self.context.report.on(line):
                if modifier.folded in ("one way", "one-way"):
                    way.one_way = True
                elif modifier.folded == "sheer":
                    way.sheer = True
                elif modifier.written[0].isdigit():
                    way.feet = values.number(modifier, 1, 100_000, "feet|foot|ft")
                elif is_trait(modifier):
                    traits.append((line, modifier))
                else:
                    raise unknown_trait(
                        modifier, ["one way", "sheer", "secret", "locked by", *_DOOR_ONLY], "an exit"
                    )
        gate = self._gate(way, passage, traits, line)
        if gate and node.rule == "lane":
            name = gate.declared.name
            way.direction = (
                f"{'by' if gate.kind == 'way' else 'through'} {name if name[0].isupper() else f'the {name}'}"
            )
        if gate and unnamed:
            self.context.names.sites.add(gate.declared.id)
        if gate is None and line.children:
            message = (
                f"Only an exit with a name can have lines under it. Add one, as in '{line.text} by passage'."
            )
            self.context.report.add(line.children[0], "misplaced", message)
        for other in self._ways.get(room, ()):
            if other.course == way.course:
                raise direction.mistake("duplicate", "This room already has this exit.")
            if way.through and other.through == way.through and to != room:
                raise direction.mistake(
                    "duplicate",
                    f"The exit {other.direction} already uses this door. Give each door its own name.",
                )
        self._ways.setdefault(room, []).append(way)
        return gate

    def _gate(
        self, way: _Way, passage: Node | None, traits: list[tuple[Line, Text]], line: Line
    ) -> Part | None:
        if passage is None and not traits:
            return None
        kind: ThingKind = "way" if passage and passage.rule != "door" else "door"
        name = passage.parts[0] if passage else Text("door", line.column)
        if passage is None and (facing := self._facing(way)):
            name, kind = Text(facing.declared.name, line.column), facing.kind
        last = "" if passage and passage.rule == "site" else name.folded.rpartition(" ")[2]
        if " " in name.folded and last in (*_DOOR_ONLY, "secret", "hidden", "sheer"):
            raise name.mistake(
                "missing-comma", f"Put a comma before '{last}', or it is read as part of the door's name."
            )
        if " locked by " in name.folded or name.folded.endswith(" one way"):
            raise name.mistake("missing-comma", "Put a comma after the door's name.")
        for _, trait in traits:
            if kind == "way" and trait.folded.split()[0] in _DOOR_ONLY:
                raise trait.mistake(
                    "not-a-door", f"Only a door can be {trait.written}. Write 'through' for 'by'."
                )
        identity = (frozenset((way.room, way.to)), name.folded)
        if identity not in self.gates:
            written = Text(re.sub(r"^(?:[Aa]n?|the) +", "", name.written.strip("[]")), name.column)
            declared = self.context.names.declare("thing", written, line, (way.room, way.to), kind)
            self.gates[identity] = Part(declared, kind, "", [], [])
        gate = self.gates[identity]
        gate.traits += traits
        gate.sides |= {(each.file, each.number): way.room for each in (line, *line.children)}
        # A description that is given from both sides is told once.
        repeated = prose(line.children) == prose(gate.lines)
        gate.lines += [child for child in line.children if not (repeated and child.is_prose)]
        way.through = gate.declared.id
        return gate

    def _facing(self, way: _Way) -> Part | None:
        """The door that the far side has put in this doorway, if it has put just one."""
        doors = [
            other.through
            for other in self._ways.get(way.to, ())
            if other.through and other.to == way.room and other.direction == _opposite(way)
        ]
        named = {other.through for other in self._ways.get(way.room, ())}
        doors = [door for door in doors if door not in named]
        return (
            next((gate for gate in self.gates.values() if [gate.declared.id] == doors), None)
            if doors
            else None
        )

    def join(self) -> dict[str, tuple[Exit, ...]]:
        """Every room's exits. One that is written from one side only is given its way back."""
        written = [way for ways in self._ways.values() for way in ways]
        for leads_back in (_mirrors, _shares_door, _faces, _bends):
            for way in written:
                if way.back is None and not way.one_way:
                    self._pair(way, leads_back)
        for way in written:
            if way.back is None and not way.one_way:
                way.back = _Way(way.to, _opposite(way), way.room, way.through, way.feet, back=way)
                self._ways.setdefault(way.to, []).append(way.back)
        for room, ways in self._ways.items():
            for way in ways:
                heading = way.direction if way.direction in OPPOSITE else "by"
                way.id = f"{room}/{heading}>{(way.through or way.to).partition('/')[2]}"
                if line := way.line or (way.back and way.back.line):
                    self.context.locate(way.id, line)
        order, names = {direction: place for place, direction in enumerate(OPPOSITE)}, self.context.names
        return {
            room: tuple(
                Exit(
                    way.id,
                    way.direction,
                    way.to,
                    # A site's name marks the way in, and would mislead on the way out.
                    "" if way.through in names.sites and room not in names.hexes else way.through,
                    way.feet or (way.back and way.back.feet) or 60,
                    way.back.id if way.back else "",
                    way.sheer or bool(way.back and way.back.sheer),
                    "",
                    *self._needs(way),
                )
                for way in sorted(ways, key=lambda way: order.get(way.direction, len(order)))
            )
            for room, ways in self._ways.items()
        }

    def _needs(self, way: _Way) -> tuple[Condition | None, str]:
        scripts = Scripts(self.context, way.id, "way", way.room)
        needs = [scripts.proviso(line, speaks=True) for line in way.provisos]
        for line in way.provisos[1:]:
            self.context.report.add(
                line, "duplicate", "This exit already has an 'only if'. Join the two with 'and'."
            )
        return needs[0] if needs else (None, "")

    def _pair(self, way: _Way, leads_back: Callable[[_Way, _Way], bool]) -> None:
        for other in self._ways.get(way.to, ()):
            if other is not way and other.to == way.room and other.back is None and leads_back(way, other):
                way.back, other.back = other, way
                way.through = other.through = way.through or other.through
                return


# The ways in which one exit can be the other end of another, from the surest to the least sure.


def _mirrors(way: _Way, other: _Way) -> bool:
    return other.direction == _opposite(way) and other.through == way.through


def _shares_door(way: _Way, other: _Way) -> bool:
    return bool(way.through) and other.through == way.through and not other.one_way


def _faces(way: _Way, other: _Way) -> bool:
    """A door that is named from one side only still stands in the way from both."""
    opposite = other.direction == _opposite(way)
    return opposite and not (way.through and other.through) and not other.one_way


def _bends(way: _Way, other: _Way) -> bool:
    return other.through == way.through and not other.one_way and way.to != way.room
