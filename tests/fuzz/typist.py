"""A player who types anything that the grammar allows, with the names that are in view."""

import re
import tomllib
from functools import cache, cached_property
from pathlib import Path

from tenfoot import folders, rulesets
from tenfoot.game import library
from tenfoot.model import script
from tenfoot.model.walking import walk
from tenfoot.parser import vocabulary
from tenfoot.rules.catalogue import all_gear

PHRASES = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))
#: These touch the disk or leave the game. The machine has rules of its own for undo, saving and loading.
LEFT_OUT = {"save", "load", "saves", "record", "rerecord", "export", "undo", "iron", "restart", "start-over"}
STYLES = ("onward", "apt", "anything", "magic", "hooks", "ruling")

_BLANK = re.compile(r"\{(\w+)\}")


@cache
def listed(table, key):
    return [each.strip() for each in PHRASES[table][key].split(";")]


@cache
def frames():
    """Every frame of the grammar, by its action or its family of gestures."""
    file = folders.shipped("grammar") / "gestures.toml"
    gestures = tomllib.loads(file.read_text(encoding="utf-8"))["gestures"]
    found = {}
    for family, heads in gestures["families"].items():
        verbs = "|".join(head for head in heads.split("|") if head not in LEFT_OUT)
        found[family] = [f"{verbs} X", verbs]
    for family, written in gestures["frames"].items():
        found[family] = [*found.get(family, ()), *written]
    for action, entry in vocabulary().actions.items():
        found[action] = [*found.get(action, ()), *entry.frames]
    return {action: written for action, written in found.items() if written and action not in LEFT_OUT}


@cache
def _stock(rules):
    """The words that are the same in every adventure."""
    game, gear = rulesets.ruleset(rules), all_gear()
    return {
        "gear": sorted(gear),
        "magic": sorted(name for name, spec in gear.items() if "magic" in spec.tags),
        "wares": sorted(name for name in gear if game.town.price(name, 1)),
        "monster": sorted(game.catalogue.monsters),
        "calling": sorted(game.characters.classes),
        "people": sorted(game.characters.creation.peoples),
        "adventure": library.shipped_names(),
        "verb": vocabulary().first_words,
    }


_SECRETS = {}


def _secrets(adventure):
    """What only the author knows."""
    if _SECRETS.get(adventure.key, (None,))[0] is not adventure:
        nodes = list(walk(adventure))
        _SECRETS[adventure.key] = (
            adventure,
            {
                "anywhere": [adventure.rooms[room].name for room in adventure.written],
                "anything": [thing.name for thing in adventure.things.values() if thing.kind == "thing"],
                "mark": [node.mark.rpartition("/")[2] for node in nodes if isinstance(node, script.Mark)],
                "password": [node.words for node in nodes if isinstance(node, script.Cause) and node.words]
                + [
                    words
                    for node in nodes
                    if isinstance(node, script.Ask)
                    for each in node.answers
                    for words in each.words
                ],
            },
        )
    return _SECRETS[adventure.key][1]


class Typist:
    """Thinks of one line. The view is taken only if a name is needed."""

    def __init__(self, game, reply, chance):
        self.game, self.reply, self.chance = game, reply, chance
        self.ref = game._session.ref

    @cached_property
    def view(self):
        return self.game.view(sheets=False)

    def line(self, style):
        """Mostly in one of `STYLES`."""
        luck = self.chance.random()
        if self.reply.status == "asked" and luck < 0.85:
            return self.answer()
        if luck < 0.2 or self.reply.mode == "ended":
            style = "onward"
        elif luck < 0.35 or (style == "ruling" and luck < 0.75):
            style = "apt"
        line, luck = getattr(self, style)(), self.chance.random()
        if luck < 0.08 and style != "ruling":
            return f"{self.word('member')}, {line}"
        return f"{line}. {self.onward()}" if luck > 0.96 and style != "ruling" else line

    def answer(self):
        choices = self.reply.choices
        if not choices:
            return self.pick(["", "auto all", "auto all", "1", "6", "Zed", self.word("password")])
        return self.pick([self.pick(choices), str(self.chance.randint(1, len(choices)))])

    def onward(self):
        mode = "captive" if self.ref.party.captors else self.reply.mode
        return self.filled(self.pick(listed("ideas", mode)))

    def apt(self):
        if self.reply.mode == "exploring" and self.ref.room.buildable and self.chance.random() < 0.3:
            return self.framed(self.pick(["build", "oversee", "house", "store", "reclaim"]))
        return self.framed(self.pick(PHRASES["actions"][self.reply.mode].split()))

    def anything(self):
        return self.framed(self.pick(list(frames())))

    def magic(self):
        spell = self.named(("spell", "implement"), surely=True)
        if not spell:
            return self.filled("referee give {magic}")
        if self.chance.random() < 0.15:
            return self.filled(self.pick(["camp", "use {held}", "dismiss {spell}", "read {implement}"]))
        aim = self.pick(
            ["", "", " on {foe}", " on {foe}", " on {member}", " on {thing}", " on {thing}", " {way}"]
        )
        return self.filled(f"cast {spell}{aim}")

    def hooks(self):
        """Something that the author has written an answer to."""
        specs = [
            (thing.name, self.ref.atlas.things.get(thing.id) or self.ref.atlas.monsters.get(thing.sort))
            for thing in self.view.things
        ]
        causes = [
            (name, cause)
            for name, spec in (("", self.ref.room), *specs)
            for hook in (spec.hooks if spec else ())
            for cause in hook.causes
            if cause.action in frames() or cause.action in self.ref.atlas.verbs
        ]
        if not causes:
            return self.onward()
        name, cause = self.pick(causes)
        if cause.words:
            return f"say {cause.words}"
        if verb := self.ref.atlas.verbs.get(cause.action):
            return f"{verb.words[0]} {name}"
        if not cause.other:
            return f"{cause.action} {name}"
        other = (
            self.ref.atlas.things[cause.other].name
            if cause.other in self.ref.atlas.things
            else cause.other.rpartition("/")[2]
        )
        if all(thing.name != other for thing in self.view.things):
            return f"author fetch {other}"
        return (
            f"{cause.action} {other} {self.pick(['to', 'on', 'in'])} {name}"
            if name
            else f"{cause.action} {other}"
        )

    def ruling(self):
        return self.filled(self.pick(listed("rulings", "any")))

    def framed(self, action):
        """One of the ways of saying an action, with its slots filled."""
        words = []
        for part in self.pick(frames()[action]).split():
            if part[0] == "(" and self.chance.random() < 0.7:
                continue
            if (part := part.strip("()"))[0].isupper():
                words.append(self.slot(action, part))
            else:
                words.append(re.sub("[_~]", " ", self.pick(part.split("|"))))
        return " ".join(words)

    def slot(self, action, slot):
        role, _, traits = slot.partition(":")
        if role in "TW":
            return self.filled(self.pick(listed("words", action if action in PHRASES["words"] else "other")))
        if role in "XY":
            likely = getattr(vocabulary().actions.get(action), role.lower(), ())
            name = self.named(traits.split("|") if traits else likely)
            return self.pick(
                [name] * 30
                + ["it", "them", "all", f"all {name}", f"2 {name}", f"{name} and {self.named(likely)}"]
            )
        return self.filled({"R": "{room}", "D": "{way}", "N": "{few} {unit}s", "L": "at level {few}"}[role])

    def named(self, traits=(), surely=False):
        """Something with one of these traits. Failing that, what is about comes before what is carried."""
        things, wanted = self.view.things, set(traits)
        fit = [thing for thing in things if not wanted.isdisjoint(thing.traits)]
        if surely:
            return self.pick(fit).name if fit else ""
        if not fit or self.chance.random() < 0.08:
            unwanted = {"spell", "held", "member", "backdrop"} if self.chance.random() < 0.6 else {"spell"}
            fit = [thing for thing in things if unwanted.isdisjoint(thing.traits)]
        return self.pick(fit or things).name

    def word(self, blank):
        if blank in PHRASES["lists"]:
            return self.pick(listed("lists", blank))
        if blank == "way":
            words = [way.direction for way in self.view.scene.exits]
        elif blank == "room":
            words = self.game.places()
        elif blank == "topic":
            words = [topic for topics in self.view.topics.values() for topic in topics]
        elif blank == "member":
            words = [member.name for member in self.ref.members()]
        else:
            words = _stock(self.ref.rules.name).get(blank, _secrets(self.ref.adventure).get(blank))
        if words is None:
            return self.named(() if blank == "thing" else (blank,))
        return self.pick(words) if words else "back"

    def filled(self, text):
        return _BLANK.sub(lambda found: self.word(found[1]), text)

    def pick(self, options):
        return self.chance.choice(options)
