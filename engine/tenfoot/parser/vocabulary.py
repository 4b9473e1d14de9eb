"""The verbs and small words, read from the data in `grammar/`."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache, cached_property
from itertools import product
from typing import Any

import msgspec
from msgspec import Struct

from tenfoot import folders
from tenfoot.caching import read_toml
from tenfoot.text import english

Phrase = tuple[str, ...]

SLOTS = {"X": "X", "Y": "X", "R": "X", "D": "D", "T": "T", "W": "T", "N": "N", "L": "L"}


class ActionWords(Struct, frozen=True, forbid_unknown_fields=True):
    frames: tuple[str, ...] = ()
    x: tuple[str, ...] = ()
    y: tuple[str, ...] = ()
    all: tuple[str, ...] = ()
    risky: bool = False


class Slot(Struct, frozen=True):
    role: str
    #: Traits of which the thing must have one.
    only: tuple[str, ...] = ()


class Frame(Struct, frozen=True):
    action: str
    #: What follows the verb: its words, with X for any thing, and D, T, N or L for the other slots.
    shape: Phrase
    slots: tuple[Slot, ...]


class Verb:
    """Everything that can follow one first word."""

    def __init__(self) -> None:
        self.frames: dict[Phrase, list[Frame]] = {}
        #: The gesture for the verb alone (the empty phrase), and for it with certain particles.
        self.gestures: dict[Phrase, str] = {}

    @cached_property
    def particles(self) -> frozenset[str]:
        return frozenset(word for shape in (*self.frames, *self.gestures) for word in shape if word.islower())

    @cached_property
    def takes_level(self) -> bool:
        return any("L" in shape for shape in self.frames)

    @cached_property
    def unfinished(self) -> dict[Phrase, list[tuple[Frame, int]]]:
        """For each beginning of a frame: the frame, and the place in it of the next slot."""
        found: dict[Phrase, list[tuple[Frame, int]]] = {}
        for frame in (frame for frames in self.frames.values() for frame in frames):
            start = 0
            for at, word in enumerate(frame.shape):
                if word.isupper():
                    for cut in range(start, at + 1):
                        found.setdefault(frame.shape[:cut], []).append((frame, at))
                    start = at + 1
        return found


def _expand(frame: str) -> Iterator[list[str]]:
    """Every plain sequence of words and slots that a frame stands for."""
    choices = []
    for part in frame.split():
        options = [part] if part[0].isupper() else part.strip("()").split("|")
        choices.append([*options, ""] if part[0] == "(" else options)
    for chosen in product(*choices):
        words = [
            word for part in chosen if part for word in ([part] if part[0].isupper() else part.split("_"))
        ]
        verb, separable, particle = words[0].partition("~")
        if separable:
            yield [verb, particle, *words[1:]]
            yield [verb, words[1], particle, *words[2:]]
        else:
            yield words


def _phrases(texts: list[str], value: Any = None) -> dict[Phrase, Any]:
    return {tuple(text.split()): value for text in texts}


class Vocabulary:
    def __init__(self, actions: dict[str, Any], gestures: dict[str, Any], words: dict[str, Any]) -> None:
        self.actions = msgspec.convert(actions, dict[str, ActionWords])
        self.alone, self.wordy = frozenset(gestures["alone"]), frozenset(gestures["wordy"])
        self.families: dict[str, str] = gestures["families"]
        # A verb's frames are many, and few verbs are ever typed, so each is expanded when first needed.
        self._written: dict[str, list[tuple[str, str]]] = {}
        for action, entry in self.actions.items():
            self._note(action, entry.frames)
        self.action_verbs = tuple(self._written)
        for family, frames in gestures["frames"].items():
            self._note(family, frames)
        for family, heads in self.families.items():
            for head in heads.split("|"):
                self._written.setdefault(_first_word(head), []).append((family, head))
        self._verbs: dict[str, Verb] = {}
        self._extensions: dict[object, Vocabulary] = {}
        self.prepositions = frozenset(words["prepositions"])
        self.qualifiers = frozenset(words["qualifiers"])
        self.unfinishing = frozenset(words["unfinishing"])
        self.titles = frozenset(words["titles"])
        self.common: tuple[str, ...] = tuple(words["spelling"]["common"].split())
        self._ordinary = frozenset(words["spelling"]["ordinary"].split())
        self.durations: dict[str, int] = words["durations"]
        self.phrases: dict[str, dict[Phrase, Any]] = {
            "ARTICLE": _phrases(words["articles"]),
            "AND": _phrases(words["and"]),
            "THEN": _phrases(words["then"]),
            "ALL": _phrases(words["all"]),
            "EXCEPT": _phrases(words["except"]),
            "opening": _phrases(words["openings"]),
            "aside": _phrases(words["asides"]),
            "PRONOUN": {
                tuple(text.split()): key for key, texts in words["pronouns"].items() for text in texts
            },
            "DIR": {
                tuple(text.split()): key
                for key, texts in words["directions"].items()
                for text in (key, *texts)
            },
            "NUMBER": {(word,): count for count, word in enumerate(english.NUMBERS) if count},
            "ORDINAL": {(word,): place for place, word in enumerate(english.ORDINALS, 1)}
            | {("last",): -1, ("other",): 2},
        }
        #: Each phrase by its first word, the longest first.
        self.starting: dict[str, list[tuple[str, Phrase, Any]]] = {}
        for kind, phrases in self.phrases.items():
            for phrase, value in sorted(phrases.items(), key=lambda entry: -len(entry[0])):
                self.starting.setdefault(phrase[0], []).append((kind, phrase, value))

    def _note(self, action: str, frames: Iterable[str]) -> None:
        for frame in frames:
            heads, _, tail = frame.partition(" ")
            for head in heads.split("|"):
                self._written.setdefault(_first_word(head), []).append((action, f"{head} {tail}"))

    def extended(self, verbs: tuple[tuple[str, tuple[str, ...]], ...]) -> "Vocabulary":
        """With an adventure's own verbs, each an action and its words. They are gestures, and come first."""
        if not verbs:
            return self
        if verbs not in self._extensions:
            wider = copy(self)
            wider._written, wider._verbs, wider._extensions = dict(self._written), {}, {}
            wider.alone = self.alone | {action for action, _ in verbs}
            for action, phrases in verbs:
                for words in (phrase.split() for phrase in phrases):
                    wider._written[words[0]] = [(action, "_".join(words)), *wider._written.get(words[0], ())]
            self._extensions = {verbs: wider}
        return self._extensions[verbs]

    def is_ordinary(self, word: str) -> bool:
        """Whether it is an everyday word that only looks like a slip for a verb."""
        return word in self._ordinary or word.removesuffix("s") in self._ordinary

    @property
    def first_words(self) -> tuple[str, ...]:
        return tuple(self._written)

    def verb(self, word: str) -> Verb | None:
        if word not in self._verbs and word in self._written:
            verb = self._verbs[word] = Verb()
            for action, written in self._written[word]:
                if " " not in written:
                    verb.gestures.setdefault(tuple(written.split("_")[1:]), action)
                    continue
                for _, *parts in _expand(written):
                    shape = tuple(SLOTS[part[0]] if part[0].isupper() else part for part in parts)
                    slots = (
                        Slot(part[0], tuple(part[2:].split("|")) if part[2:] else ())
                        for part in parts
                        if part[0].isupper()
                    )
                    verb.frames.setdefault(shape, []).append(Frame(action, shape, tuple(slots)))
        return self._verbs.get(word)

    def hooked(self, phrase: str, on_thing: bool) -> str | None:
        """The action that an author means by `on PHRASE`."""
        if phrase in self.families:
            return phrase
        first, *rest = phrase.split()
        verb = self.verb(first)
        if verb is None:
            return None
        if phrase in ("say", "give", "show", "put", "ask", "go"):
            return phrase
        shapes = [(*rest, "X"), tuple(rest)]
        for shape in shapes if on_thing else reversed(shapes):
            for frame in verb.frames.get(shape, ()):
                if not any(slot.only for slot in frame.slots):
                    return frame.action
            if gesture := verb.gestures.get(tuple(rest)):
                return gesture
        waiting = verb.unfinished.get(tuple(rest))
        return waiting[0][0].action if waiting else None


def _first_word(head: str) -> str:
    return head.replace("~", "_").partition("_")[0]


@cache
def vocabulary() -> Vocabulary:
    folder = folders.shipped("grammar")
    files = (folder / "gestures.toml", folder / "words.toml", *sorted(folder.glob("actions/*.toml")))
    gestures, words, *areas = map(read_toml, files)
    actions = {name: entry for area in areas for name, entry in area.get("actions", {}).items()}
    return Vocabulary(actions, gestures["gestures"], words)
