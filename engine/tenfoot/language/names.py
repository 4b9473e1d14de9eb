"""Everything that an adventure declares, and what each reference to it means."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, get_args

from tenfoot.language.lexicon import Lexicon
from tenfoot.language.lines import LONGEST_NAME, Text, key, length
from tenfoot.language.outline import Line
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean
from tenfoot.text.lattice import Node

Sort = Literal[
    "room",
    "thing",
    "monster",
    "table",
    "ending",
    "hint",
    "mark",
    "gear",
    "level",
    "counter",
    "timer",
    "quest",
    "faction",
    "verb",
    "character",
    "procedure",
    "people",
    "class",
]
#: What a condition or a cause can be about.
NAMEABLE: tuple[Sort, ...] = ("thing", "monster", "gear")

#: Money, in whichever coin the game counts by.
COINS = "coins"


@dataclass
class Declared:
    sort: Sort
    id: str
    name: str
    line: Line | None = None
    #: The rooms that it is in: two, for a door.
    rooms: tuple[str, ...] = ()
    #: A thing's kind or a room's key, and the states that a thing's author gave it.
    kind: str = ""
    states: set[str] = field(default_factory=set)


class Names:
    def __init__(self, adventure: str, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        #: The rooms on each level.
        self.levels: dict[str, list[str]] = {}
        self.adventure = adventure
        self.known: set[str] = set()
        self.by_id: dict[str, Declared] = {}
        #: Names on lines that could not be read. A reference to one is not a second mistake.
        self.lost: set[str] = set()
        #: The rooms that are hexes, and the ways that are named after the sites that they lead to.
        self.hexes: set[str] = set()
        self.sites: set[str] = set()
        self._by_name: dict[str, list[Declared]] = {}
        #: Thousands of things may share a name, so these say which sorts have it, and which are in each room.
        self._sorts: dict[str, set[Sort]] = {}
        self._in_room: dict[tuple[str, str], list[Declared]] = {}
        self._aliases: set[tuple[str, int]] = set()
        self._stock: dict[str, list[Declared]] = {}
        self._add_stock(Declared("gear", COINS, COINS), ("coin",))
        # A word for several kinds of gear, such as `light`, names none of them.
        uses = Counter(word for gear in lexicon.gear.values() if not gear.like for word in gear.called)
        for name, gear in lexicon.gear.items():
            called = tuple(word for word in gear.called if uses[word] == 1 and not gear.like)
            self._add_stock(Declared("gear", name, name), called)
        for name, kind in lexicon.bestiary.items():
            self._add_stock(Declared("monster", name, name), kind.called)

    def _add_stock(self, declared: Declared, called: tuple[str, ...]) -> None:
        for name in (declared.name, *called):
            for form in {key(name), english.plural(key(name))}:
                found = self._stock.setdefault(form, [])
                found.insert(0 if name == declared.name else len(found), declared)
                self.known.add(form)

    def check(self, name: Text, sort: Sort) -> None:
        if length(name.written) > LONGEST_NAME:
            raise name.mistake("too-long", f"A name may have at most {LONGEST_NAME} words.")
        if name.folded == "player" and sort != "mark":
            raise name.mistake("reserved", "'player' always means the party. Choose another name.")

    def declare_hex(self, identity: str, number: str, line: Line) -> None:
        """Its id comes from its place alone, so that a save outlives its being named."""
        declared = self.by_id[identity] = Declared(
            "room", identity, f"hex {number}", line, kind=f"hex {number}"
        )
        self.hexes.add(identity)
        for name in (number, declared.name):
            self.alias(declared, name)

    def declare(
        self, sort: Sort, name: Text, line: Line, rooms: tuple[str, ...] = (), kind: str = ""
    ) -> Declared:
        """Gives it an id made from its room and name, so that saves survive edits elsewhere."""
        self.check(name, sort)
        within = "+".join(sorted(room.rpartition("/")[2] for room in rooms)) if rooms else f":{sort}"
        plain = name.folded.replace("/", "-")
        identity = f"{self.adventure}/{plain}" if sort == "room" else f"{self.adventure}/{within}/{plain}"
        earlier = self.by_id.get(identity)
        if earlier and sort == "room" and kind and kind != earlier.kind:
            # Rooms that share a name are told apart by their keys.
            identity = f"{identity} ({kind})"
            earlier = self.by_id.get(identity)
        if earlier and earlier.line and sort != "mark":
            where = "in this room" if rooms else f"at line {earlier.line.number}"
            if not rooms and earlier.line.file != line.file:
                where += f" of {earlier.line.file}"
            what = english.indefinite(earlier.kind if rooms else sort)
            raise name.mistake("duplicate", f"There is already {what} called '{name.written}' {where}.")
        declared = self.by_id.setdefault(identity, Declared(sort, identity, name.written, line, rooms, kind))
        self.alias(declared, name.folded)
        if sort in ("monster", "gear"):
            self.alias(declared, english.plural(name.folded))
        return declared

    def alias(self, declared: Declared, name: str) -> None:
        if (name, id(declared)) in self._aliases:
            return
        self._aliases.add((name, id(declared)))
        self._by_name.setdefault(name, []).append(declared)
        self._sorts.setdefault(name, set()).add(declared.sort)
        for room in dict.fromkeys(declared.rooms):
            self._in_room.setdefault((name, room), []).append(declared)
        self.known.add(name)

    def lookup(self, name: str, sorts: Collection[Sort]) -> list[Declared]:
        """The list must not be changed."""
        if name not in self._sorts or self._sorts[name].isdisjoint(sorts):
            return [each for each in self._stock.get(name, ()) if each.sort in sorts][:1]
        own = self._by_name[name]
        return own if self._sorts[name].issubset(sorts) else [each for each in own if each.sort in sorts]

    def find(self, name: Text, sorts: Collection[Sort], room: str = "") -> Declared:
        """The nearest: one in this room, or else the only one."""
        found = self.lookup(name.folded, sorts)
        if len(found) > 1 and len(self._sorts[name.folded]) == 1:
            found = self._in_room.get((name.folded, room), found)
        if len(found) > 1:
            # `Well` is the room, and `well` the feature in it.
            if len({each.sort for each in found}) > 1:
                found = [each for each in found if each.id not in self.sites]
                found = [each for each in found if each.name == name.written] or found
            here = [each for each in found if room in each.rooms]
            # Away from any one of them, a kind's name means the kind.
            found = here or [each for each in found if each.sort == "gear"] or found
        if len(found) == 1:
            return found[0]
        if found and all(each.id in self.hexes for each in found):
            message = f"More than one hex is called '{name.written}'. Name the one that you mean."
            raise name.mistake("ambiguous", message)
        if found and all(each.sort == "room" for each in found):
            raise name.mistake(
                "ambiguous",
                f"More than one room is called '{name.written}'. Use its key, such as '{found[-1].kind}'.",
            )
        if len(sorted_as := sorted({each.sort for each in found})) > 1:
            both = english.series([english.indefinite(sort.replace("gear", "kind")) for sort in sorted_as])
            other = f"faction {name.written} Clan" if "faction" in sorted_as else ""
            repair = f"Rename one of them, as in '{other}'." if other else "Rename one of them."
            if not any(each.rooms for each in found):
                raise name.mistake("ambiguous", f"'{name.written}' is the name of {both}. {repair}")
        if found:
            places = [self.by_id[each.rooms[0]].name for each in found if each.rooms]
            hint = f" Say which, as in '{name.written} in {places[0]}'." if places else ""
            raise name.mistake("ambiguous", f"More than one thing is called '{name.written}'.{hint}")
        raise name.mistake(
            "follow-on" if name.folded in self.lost else "unknown-name", self._lack(name, sorts)
        )

    def _lack(self, name: Text, sorts: Collection[Sort]) -> str:
        wanted = english.series([sort for sort in sorts if sort != "gear" or len(sorts) < 3][:2], "or")
        message = f"There is no {wanted} called '{name.written}'."
        if "mark" in sorts:
            message = f"Nothing ever marks '{name.written}'."
        elif others := self.lookup(name.folded, [sort for sort in get_args(Sort) if sort != "mark"]):
            what = "gear" if others[0].sort == "gear" else english.indefinite(others[0].sort)
            return f"{message} That is {what}, which cannot be used here."
        everything = (
            each for table in (self._by_name, self._stock) for found in table.values() for each in found
        )
        known = {each.name for each in everything if each.sort in sorts}
        declaring = f"Declare it with the heading 'counter {name.written}'." * (list(sorts) == ["counter"])
        return message + did_you_mean(name.written, known, declaring)

    def thing(self, node: Node, sorts: Collection[Sort], room: str) -> Declared:
        """For `chest`, or `chest in Vestry`."""
        name, within = node.parts
        if within is None:
            return self.find(name, sorts, room)
        carrier = self.lookup(within.folded, ["monster"]) and not self.lookup(within.folded, ["room"])
        there = self.find(within, ["monster" if carrier else "room"])
        found = self.find(name, sorts, there.id)
        if found.rooms and there.id not in found.rooms:
            raise name.mistake("unknown-name", f"There is no '{name.written}' in {there.name}.")
        return found

    def phrase(self, text: Text, sorts: Collection[Sort], room: str) -> Declared:
        """The same, from plain words."""
        if not self.lookup(text.folded, sorts):
            for found in reversed(list(re.finditer(r"\s+in\s+", text.written, re.IGNORECASE))):
                name = Text(text.written[: found.start()], text.column)
                within = Text(text.written[found.end() :], text.column + found.end())
                if self.lookup(within.folded, ["room"]) and self.lookup(name.folded, sorts):
                    return self.thing(Node("thing", (name, within)), sorts, room)
        return self.find(text, sorts, room)
