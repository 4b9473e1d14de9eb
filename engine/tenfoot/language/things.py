"""Compiling things, features, people, traps and doors."""

from dataclasses import dataclass, field

from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.lines import PARTS, Text
from tenfoot.language.names import COINS, Declared
from tenfoot.language.outline import Line, prose
from tenfoot.language.problems import Mistake
from tenfoot.language.scripts import Scripts
from tenfoot.model.adventure import OPPOSITE, Thing, ThingKind
from tenfoot.model.script import Hook, Topic
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean
from tenfoot.text.lattice import Node

NOTES = ("clue", "text", "past", "thoughts", "record")
_LABELS = ("here", "treasure", "wanderers", "called", "tags", "can be", *NOTES)

#: Each plain trait: the tags and the states that it gives.
TRAITS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "hidden": ((), ("hidden",)),
    "secret": ((), ("hidden",)),
    "container": (("container",), ()),
    "surface": (("surface",), ()),
    "shut": (("container", "lidded"), ()),
    "closed": (("container", "lidded"), ()),
    "free": (("container", "lidded"), ()),
    "open": (("container", "lidded"), ("open",)),
    "stuck": (("container", "lidded"), ("stuck",)),
    "locked": (("container", "lidded"), ("locked",)),
    "unpickable": ((), ("unpickable",)),
    "unbreakable": ((), ("unbreakable",)),
    "lit": (("light",), ("lit",)),
    **{
        tag: ((tag,), ())
        for tag in (
            "light",
            "food",
            "drink",
            "wearable",
            "fragile",
            "plural",
            "singular",
            "uncounted",
            "proper",
            "common",
        )
    },
}
VALUED = ("worth", "locked by", "stats as")


def is_trait(text: Text) -> bool:
    return text.folded in TRAITS or values.after(text, VALUED) is not None


def unknown_trait(text: Text, known: list[str], what: str) -> Mistake:
    if labelled := values.after(text, _LABELS):
        return text.mistake("missing-colon", f"Put a colon after '{labelled[0]}'.")
    first = text.written.split()[0]
    if len(first) < 3 and text.folded.split()[1:2] == ["to"]:
        return text.mistake("unknown-word", "Write the direction in full, as in 'north to'.")
    openers = [*PARTS, "detail", "before", *OPPOSITE] if first != text.written else []
    hint = did_you_mean(text.written, known) or did_you_mean(first, [*known, *openers])
    if not hint and len(text.written.split()) > 3:
        hint = " Start a line of read-aloud text with |."
    return text.mistake(
        "unknown-trait", f"'{text.written}' is not something that {what} can be or have.{hint}"
    )


def needless_colon(label: Text) -> Mistake:
    return label.mistake("syntax", f"'{label.written}' takes no colon. Leave it out.")


def misplaced(node: Node, what: str) -> Mistake:
    line = {"exit": "An exit", "part": "A thing", "topic": "A topic", "hook": "A hook"}.get(
        node.rule, "This line"
    )
    return Mistake("misplaced", f"{line} does not belong under {what}. Check its indentation.")


def items(value: Text | Node | None) -> list[Text]:
    """The comma-separated values after a label."""
    if value is None:
        raise Mistake("empty", "Nothing follows this colon.")
    return list(value.parts) if isinstance(value, Node) else [value]


@dataclass
class Described:
    """What things and monsters have in common, gathered line by line."""

    scripts: Scripts
    called: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    hooks: list[Hook] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)

    def take(self, node: Node, line: Line, labels: tuple[str, ...] = ()) -> bool:
        """Returns whether the line was one of these. Fields with other `labels` are left to the caller."""
        if node.rule == "hook":
            self.hooks.append(self.scripts.hook(node, line))
        elif node.rule == "topic":
            self.topics.append(self.scripts.topic(node, line))
        elif node.rule == "field" and node.parts[0].folded not in labels:
            label, value = (
                values.one_of(node.parts[0], ("called", "tags", *NOTES, *labels), "a label here"),
                node.parts[1],
            )
            if label in NOTES:
                if isinstance(value, Node):
                    raise value.parts[0].mistake("syntax", "Put this text in quotes.")
                for child in line.children:
                    if value or not child.is_prose:
                        message = f"Give '{label}' its text either in quotes or on lines that start with |."
                        self.scripts.context.report.add(child, "misplaced", message)
                self.notes[label] = (
                    prose(line.children) if line.children and not value else items(value)[0].written
                )
                return True
            self.scripts.context.no_children(line)
            words = [word for item in items(value) for word in values.alternatives(item)]
            if label == "called":
                self.called += [word.written.strip("[]") for word in words]
            else:
                self.tags += [word.folded for word in words]
        else:
            return False
        return True


@dataclass
class Part:
    """A thing that has been declared, and is waiting for the rest of the names to be known."""

    declared: Declared
    kind: ThingKind
    place: str
    #: Traits from its own line, the lines under it, and a detail's text.
    traits: list[tuple[Line, Text]]
    lines: list[Line]
    called: tuple[str, ...] = ()
    description: str = ""
    #: For a door: the room from which each of its lines was written, by file and line number.
    sides: dict[tuple[str, int], str] = field(default_factory=dict)


class ThingCompiler:
    def __init__(self, context: Context, part: Part) -> None:
        self.context = context
        self.part = part
        self.room = part.declared.rooms[0]
        holder = context.names.by_id.get(part.place)
        watched = (
            part.kind if part.kind != "trap" or holder is None else holder.kind if holder.rooms else "room"
        )
        self.described = Described(Scripts(context, part.declared.id, watched, self.room), list(part.called))
        self.states: list[str] = ["hidden"] if part.kind == "trap" else []
        self.key = self.gear = ""
        self.stats = "commoner" if part.kind == "person" else ""
        self.worth = 0

    def compile(self) -> Thing:
        part, described, report = self.part, self.described, self.context.report
        for line, trait in part.traits:
            with report.on(line):
                self._take_side(line)
                self._trait(trait)
        for line in part.lines:
            if not line.is_prose:
                self._take_side(line)
                with report.on(line):
                    self._member(line)
        if part.kind == "door" and "lidded" not in described.tags and "hidden" not in self.states:
            self.states.append("unsettled")
        if part.kind in ("door", "way"):
            described.tags = [tag for tag in described.tags if tag not in ("container", "lidded")]
        name = part.declared.name
        if english.head_noun(name).lower() == "key":
            described.tags.append("key")
        model = self.context.lexicon.gear.get(self.gear, Thing())
        return Thing(
            id=part.declared.id,
            name=name,
            kind=part.kind,
            place=part.place,
            description=part.description or prose(part.lines) or model.description,
            called=tuple(described.called),
            tags=tuple(dict.fromkeys((*described.tags, *(tag for tag in model.tags if tag != "uncounted")))),
            states=tuple(dict.fromkeys(self.states)),
            key=self.key,
            worth=self.worth,
            gear=self.gear,
            stats=self.stats,
            notes=described.notes,
            hooks=tuple(described.hooks),
            topics=tuple(described.topics),
            burns=model.burns,
            fuel=model.fuel,
            effects=model.effects,
        )

    def _take_side(self, line: Line) -> None:
        """A name in a door's line means the nearest thing to the room that the line is in."""
        self.room = self.described.scripts.room = self.part.sides.get((line.file, line.number), self.room)

    def _member(self, line: Line) -> None:
        node = self.described.scripts.member(line)
        if node.rule == "field" and node.parts[0].folded in VALUED:
            raise needless_colon(node.parts[0])
        if node.rule == "detail":
            return
        if node.rule == "topic" and self.part.kind != "person":
            raise Mistake("misplaced", "Only a person or a monster can be asked about things.")
        if node.rule == "part" or self.described.take(node, line, ("can be",)):
            return
        if node.rule == "traits":
            if all(map(is_trait, node.parts)):
                self.context.no_children(line)
            for trait in node.parts:
                with self.context.report.on(line):
                    self._trait(trait)
        elif node.rule == "field":
            self.context.no_children(line)
            if not isinstance(node.parts[1], Node):
                raise Mistake("empty", "List its states after the colon, without quotes.")
        else:
            raise misplaced(node, english.indefinite(self.part.kind))

    def _trait(self, text: Text) -> None:
        names = self.context.names
        if text.folded in TRAITS:
            tags, states = TRAITS[text.folded]
            self.described.tags += tags
            self.states += states
            if "open" in self.states and (bar := {"locked", "stuck"}.intersection(self.states)):
                self.states.remove("open")
                raise text.mistake("contradiction", f"It cannot start both open and {min(bar)}.")
            return
        label, value = values.after(text, VALUED) or ("", text)
        if label and not value.written:
            raise text.mistake("empty", f"Something must follow '{label}'.")
        if label == "worth":
            self.worth = values.number(value, 0, 10**9, "coins?")
        elif label == "locked by":
            self._trait(Text("locked", text.column))
            key = names.phrase(value, ("thing", "gear"), self.room)
            if self.key not in ("", key.id):
                raise value.mistake("contradiction", "This lock already has another key.")
            self.key = key.id
            self.context.keys.add(self.key)
        elif label and self.part.kind == "person":
            self.stats = names.find(value, ["monster"]).id
        elif label:
            self.gear = names.find(value, ["gear"]).id
            if self.gear == COINS:
                raise value.mistake("unknown-name", "Give it a value instead, as in 'worth 10 coins'.")
        else:
            raise unknown_trait(text, [*TRAITS, *VALUED], english.indefinite(self.part.kind))
