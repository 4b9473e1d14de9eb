"""Joining rooms: pairing each exit with its way back, and declaring the doors between."""

from dataclasses import dataclass

from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.lines import Text
from tenfoot.language.outline import Line
from tenfoot.language.things import TRAITS, Part, is_trait, unknown_trait
from tenfoot.model.adventure import OPPOSITE, Exit, ThingKind
from tenfoot.text.lattice import Node

_DOOR_ONLY = ("stuck", "locked", "free", "open", "shut", "closed", "unpickable", "unbreakable")


@dataclass
class _Way:
    room: str
    direction: str
    to: str
    through: str
    feet: int = 0
    one_way: bool = False
    back: "_Way | None" = None
    id: str = ""


class Exits:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.gates: dict[tuple[frozenset[str], str], Part] = {}
        self._ways: dict[str, list[_Way]] = {}

    def add(self, room: str, node: Node, line: Line) -> Part | None:
        """Notes an exit as written. Returns its door, if it has one."""
        direction, place, passage, *modifiers = node.parts
        to = self.context.names.find(place.parts[0], ["room"]).id
        way, traits = _Way(room, direction.folded.replace("-", ""), to, ""), []
        for modifier in modifiers:
            if modifier.folded in ("one way", "one-way"):
                way.one_way = True
            elif modifier.written[0].isdigit():
                way.feet = values.number(modifier, 1, 100_000, "feet|foot|ft")
            elif is_trait(modifier):
                traits.append((line, modifier))
            else:
                raise unknown_trait(modifier, ["one way", "secret", "locked by", *_DOOR_ONLY], "an exit")
        gate = self._gate(way, passage, traits, line)
        if gate is None:
            self.context.no_children(line)
        if any(
            (other.direction, other.to, other.through) == (way.direction, to, way.through)
            for other in self._ways.get(room, ())
        ):
            raise direction.mistake("duplicate", "This room already has this exit.")
        self._ways.setdefault(room, []).append(way)
        return gate

    def _gate(
        self, way: _Way, passage: Node | None, traits: list[tuple[Line, Text]], line: Line
    ) -> Part | None:
        if passage is None and not traits:
            return None
        name = passage.parts[0] if passage else Text("door", line.column)
        kind: ThingKind = "way" if passage and passage.rule == "way" else "door"
        last = name.folded.rpartition(" ")[2]
        if " " in name.folded and last in TRAITS:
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
            written = Text(name.written.strip("[]"), name.column)
            if (
                written.written[:2].lower() == "a "
                or written.written[:3].lower() == "an "
                or written.written.startswith("the ")
            ):
                written = Text(written.written.partition(" ")[2], name.column)
            declared = self.context.names.declare("thing", written, line, (way.room, way.to), kind)
            self.gates[identity] = Part(declared, kind, "", [], [])
        gate = self.gates[identity]
        gate.traits += traits
        gate.lines += line.children
        way.through = gate.declared.id
        return gate

    def join(self) -> dict[str, tuple[Exit, ...]]:
        """Every room's exits. One that is written from one side only is given its way back."""
        written = [way for ways in self._ways.values() for way in ways]
        # An exit in the opposite direction is the likeliest way back, so those are paired first.
        for exact in (True, False):
            for way in written:
                if way.back is None and not way.one_way:
                    self._pair(way, exact)
        for way in written:
            if way.back is None and not way.one_way:
                way.back = _Way(way.to, OPPOSITE[way.direction], way.room, way.through, way.feet, back=way)
                self._ways.setdefault(way.to, []).append(way.back)
        for room, ways in self._ways.items():
            for way in ways:
                way.id = f"{room}/{way.direction}>{(way.through or way.to).partition('/')[2]}"
        order = list(OPPOSITE)
        return {
            room: tuple(
                Exit(
                    way.id,
                    way.direction,
                    way.to,
                    way.through,
                    way.feet or (way.back and way.back.feet) or 60,
                    way.back.id if way.back else "",
                )
                for way in sorted(ways, key=lambda way: order.index(way.direction))
            )
            for room, ways in self._ways.items()
        }

    def _pair(self, way: _Way, exact: bool) -> None:
        for other in self._ways.get(way.to, ()):
            opposite = other.direction == OPPOSITE[way.direction]
            # A door that is named from one side only still stands in the way from both.
            same = other.through == way.through or (opposite and not (other.through and way.through))
            if (
                other is not way
                and other.to == way.room
                and other.back is None
                and same
                and not other.one_way
                and (opposite or not exact)
            ):
                way.back, other.back = other, way
                way.through = other.through = way.through or other.through
                return
