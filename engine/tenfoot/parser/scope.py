"""Matching words to the things that the player can name."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress, repeat
from typing import Protocol

from msgspec import Struct

from tenfoot.model.view import Seen
from tenfoot.text import english
from tenfoot.text.folding import fold

Phrase = tuple[str, ...]

EXACT, GOOD, LOOSE = 0, 1, 2
MOST_REMEMBERED = 16384

_TOKEN = r"\w[\w\u0300-\u036f]*(?:['\u2018\u2019`\u00b4]\w+)*|[^\s\w\-\u2010-\u2015\u200b-\u200d\ufeff]"
_JOINING = frozenset(
    {"of", "and", "the", "a", "an", "to", "in", "on", "with", "or", "from", "at", "by", "for"}
)


class Word(Struct, frozen=True):
    text: str
    start: int
    end: int


def split(line: str) -> list[Word]:
    """Words and marks, folded, each with its place in the line. A hyphen counts as a space."""
    return [Word(fold(found[0]), *found.span()) for found in re.finditer(_TOKEN, line)]


@lru_cache(maxsize=MOST_REMEMBERED)
def phrase(text: str) -> Phrase:
    return tuple(word.text for word in split(text))


class Names(Struct, frozen=True):
    """The ways of naming one thing."""

    exact: Phrase
    others: frozenset[Phrase]
    heads: frozenset[str]
    plurals: frozenset[str]
    words: frozenset[str]
    firsts: frozenset[str]


@lru_cache(maxsize=MOST_REMEMBERED)
def _names(name: str, called: tuple[str, ...]) -> Names:
    texts = (name, *called)
    phrases = [phrase(text) for text in texts]
    heads = {word for text in texts for word in phrase(english.head_noun(text))[-1:]}
    plurals = {english.plural(head) for head in heads} - heads
    singulars = {head.removesuffix("s") for head in heads if english.looks_plural(head) and len(head) > 3}
    words = {word for each in phrases for word in each} | plurals | singulars
    firsts = frozenset(each[0] for each in phrases if each)
    return Names(
        phrases[0],
        frozenset(phrases[1:]),
        frozenset(heads | plurals | singulars),
        frozenset(plurals),
        frozenset(words),
        firsts,
    )


class _Words(dict[Seen, frozenset[str]]):
    """Every word for each thing that has lately been at hand."""

    def __missing__(self, thing: Seen) -> frozenset[str]:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        return self.setdefault(thing, _names(thing.name, thing.called).words)


_words = _Words()


def words_for(name: str, called: tuple[str, ...]) -> frozenset[str]:
    return _names(name, called).words


class Match(Struct, frozen=True):
    thing: Seen
    fit: int
    plural: bool = False
    #: Whether the words are all from its own name.
    own: bool = False


def _may_be_part(words: Phrase) -> bool:
    """Part of a name has to begin and end with a real word."""
    edges = (words[0], words[-1])
    if any(edge in _JOINING or not edge[:1].isalnum() for edge in edges):
        return False
    return len(set(words)) >= len(words) - 1 and not words[-1].endswith("'s")


def _matches(span: Phrase, candidates: Iterable[tuple[Seen, Names]]) -> Iterator[Match]:
    partial, counted, words = _may_be_part(span), span[0].isdigit(), set(span)
    for thing, names in candidates:
        if span == names.exact:
            fit = EXACT
        elif span in names.others:
            # `sets of chain mail` is as much its name as `chain mail` is.
            fit = EXACT if span[1:] == ("of", *names.exact) else GOOD
        elif span[-1] in names.plurals and len(span) > 1 and span[:-1] == names.exact[:-1]:
            fit = GOOD
        # A leading number is a count, unless the name begins with it.
        elif partial and not (counted and span[0] not in names.firsts):
            fit = LOOSE if names.heads.isdisjoint(span) else GOOD
        else:
            continue
        yield Match(thing, fit, not names.plurals.isdisjoint(span), words.issubset(names.exact))


class Index:
    """A party may carry hundreds of things, so only those that have the right words are looked into."""

    def __init__(self, things: Sequence[Seen]) -> None:
        self.things = things
        self._words = list(map(_words.__getitem__, things))

    @cached_property
    def by_word(self) -> frozenset[str]:
        """Every word by which something can be named."""
        return frozenset().union(*self._words)

    def spans(self, words: Sequence[str], start: int) -> list[tuple[int, list[Match]]]:
        """Each run of words from `start` that names something, with its end. The longest is first."""
        found = []
        things, known = self.things, self._words
        for end in range(start + 1, len(words) + 1):
            having = list(map(frozenset.__contains__, known, repeat(words[end - 1])))
            if not any(having):
                break
            things, known = list(compress(things, having)), list(compress(known, having))
            named = [(thing, _names(thing.name, thing.called)) for thing in things]
            if matches := list(_matches(tuple(words[start:end]), named)):
                found.append((end, matches))
        return found[::-1]


class Places(Protocol):
    """The rooms that the party has seen and then the things that it remembers, always in the same order."""

    def every(self) -> Sequence[Seen]: ...

    def called(self, words: Phrase, numbered: bool) -> Iterable[Seen]:
        """At least all that have these words. Unless `numbered`, namesakes need not be told apart."""

    def name_of(self, room: str) -> str: ...

    def words(self) -> Sequence[str]:
        """In order, at least every word of letters that any of them has."""


class Far:
    """There may be thousands of places, so no more are looked at than the answer needs."""

    def __init__(self, places: Places) -> None:
        self.places = places

    def _with(self, span: Phrase, numbered: bool = False) -> Iterator[tuple[Seen, Names]]:
        for thing in self.places.called(span, numbered):
            if (names := _names(thing.name, thing.called)).words.issuperset(span):
                yield thing, names

    def ends(self, words: Sequence[str], start: int, known: Container[int]) -> Iterator[int]:
        """Where each run of words from `start` that names something ends, besides those that are `known`."""
        for end in range(start + 1, len(words) + 1):
            span = tuple(words[start:end])
            if end in known:
                continue
            if any(_matches(span, self._with(span))):
                yield end
            elif not any(self._with(span)):
                return

    def matches(self, span: Phrase) -> list[Match]:
        return list(_matches(span, self._with(span, numbered=True)))

    def left_in(self, span: Phrase, trait: str) -> str:
        """The name of the room where the party last saw such a thing that these words name."""
        things = (match.thing for match in _matches(span, self._with(span)))
        return next((self.places.name_of(thing.place) for thing in things if trait in thing.traits), "")

    def knows(self, word: str) -> bool:
        return any(self._with((word,)))


class Scope:
    """What the player perceives, fetched only if the command needs it."""

    def __init__(
        self,
        things: Callable[[], Sequence[Seen]],
        exits: Callable[[], Sequence[Seen]],
        places: Callable[[], Places],
        topics: Callable[[], Mapping[str, tuple[str, ...]]],
        pronouns: Mapping[str, tuple[str, ...]],
        prose: str,
        verbs: tuple[tuple[str, tuple[str, ...]], ...] = (),
    ) -> None:
        """`prose` is what the player has read in this room: its nouns are scenery at the least."""
        self._things = things
        self._places = places
        self._prose = prose
        self._exits = exits
        self._topics = topics
        self._pronouns = pronouns
        #: The parts of it that have been looked at.
        self.consulted: set[str] = set()
        #: The adventure's own, each an action and its words.
        self.verbs = verbs

    def exits(self) -> Sequence[Seen]:
        self.consulted.add("exits")
        return self._exits()

    def topics(self) -> Mapping[str, tuple[str, ...]]:
        self.consulted.add("topics")
        return self._topics()

    @property
    def pronouns(self) -> Mapping[str, tuple[str, ...]]:
        self.consulted.add("pronouns")
        return self._pronouns

    @cached_property
    def near(self) -> Index:
        self.consulted.add("near")
        return Index(self._things())

    @cached_property
    def far(self) -> Far:
        self.consulted.add("far")
        return Far(self._places())

    @cached_property
    def prose(self) -> frozenset[str]:
        self.consulted.add("prose")
        words = {word.removesuffix("'s") for word in phrase.__wrapped__(self._prose) if word[:1].isalpha()}
        return frozenset(
            words | {english.plural(word) for word in words} | {word.removesuffix("s") for word in words}
        )
