"""Completing what is being typed. It knows only what the player can see."""

import re
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from tenfoot.model.view import View
from tenfoot.parser import vocabulary
from tenfoot.text.folding import fold

_SEPARATOR = re.compile(r"[.;!?]\s|\bthen\s", re.IGNORECASE)
_FIRST = ("look", "examine", "search", "take", "open", "talk to", "attack", "inventory", "map", "help")


class Completions(Completer):
    def __init__(self, view: View, places: Callable[[], Sequence[str]], choices: Sequence[str]) -> None:
        self.view = view
        self.places = places
        self.choices = choices

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = _SEPARATOR.split(document.text_before_cursor)[-1].lstrip()
        name, comma, order = typed.partition(",")
        if comma and any(fold(name) == fold(member.name) for member in self.view.party):
            typed = order.lstrip()
        starts = [0, *(found.end() for found in re.finditer(r"\s+", typed))]
        # The longest run of words that begins a name is the one being typed.
        for start in starts:
            stem = fold(typed[start:]) + " " * (typed[start:][-1:] == " ")
            for candidates in self._candidates(fold(typed[:start]).split(), stem):
                fitting = [
                    each
                    for each in candidates
                    if f" {stem}" in f" {fold(each)}"[: None if start else len(stem) + 1]
                ]
                if fitting:
                    yield from (Completion(each, start - len(typed)) for each in dict.fromkeys(fitting))
                    return

    def _candidates(self, before: list[str], stem: str) -> Iterator[Sequence[str]]:
        """Groups of candidates. The first with any that fit is offered."""
        view, words = self.view, vocabulary()
        directions = [way.direction for way in view.scene.exits]
        if not before:
            yield self.choices
            orders = [f"{member.name}," for member in view.party if "dead" not in member.conditions]
            usual = [entry.frames[0].split()[0].split("|")[0] for entry in words.actions.values()]
            yield [*directions, *orders, *usual] if stem else [*directions, *_FIRST]
            yield [verb for verb in words.first_words if len(verb) > 2]
            return
        verb = words.verb(before[0])
        frames = verb.frames if verb else {}
        actions = [alike[0].action for alike in frames.values()]
        # `cast X` is a spell before it is a throw: a verb's usual sense takes one thing of any kind.
        senses = [frame.action for frame in frames.get(("X",), ()) if not frame.slots[0].only] or actions
        if "about" in before:
            yield [topic for topics in view.topics.values() for topic in topics]
        if "travel" in actions and (before[-1] == "to" or (senses[0] == "travel" and "go" not in actions)):
            yield self.places()
        if "go" in actions[:1] and len(before) == 1:
            yield directions
        entry = next((words.actions[action] for action in senses if words.actions[action].x), None)
        things = [thing for thing in view.things if "backdrop" not in thing.traits]
        for likely in () if entry is None else (entry.x,) if len(before) == 1 else (entry.y, entry.x):
            yield [thing.name for thing in things if any(trait in thing.traits for trait in likely)]
        yield [thing.name for thing in things if stem or not {"held", "spell", "member"} & set(thing.traits)]
