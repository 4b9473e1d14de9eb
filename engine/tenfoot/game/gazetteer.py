"""Finding, among all that the party remembers, the few rooms and things that some words might name.

The index only says which rooms to look at, and never forgets one. What is there is read from the state each
time, so undo cannot leave it giving anything away.
"""

import re
from bisect import insort
from collections.abc import Callable, Iterable, Iterator

from tenfoot.model.view import Seen
from tenfoot.parser.scope import Phrase, phrase, words_for
from tenfoot.play import places, scope
from tenfoot.rules.referee import Referee
from tenfoot.text import english

_ORDINAL = "|".join((*english.ORDINALS, r"\d+(?:st|nd|rd|th)"))


class _Listing:
    """The rooms that have ever been listed under each word, and under each whole name."""

    def __init__(self, spelled: list[str]) -> None:
        """It adds each word of letters to those that are `spelled`, keeping them in order."""
        self._spelled = spelled
        self._rooms: dict[str, set[str]] = {}
        self._in_order: dict[str, list[str]] = {}
        self._by_name: dict[str, set[str]] = {}
        self.whole: dict[Phrase, set[str]] = {}

    def add(self, room: str, name: str, called: tuple[str, ...]) -> None:
        self._by_name.setdefault(name, set()).add(room)
        self.whole.setdefault(phrase(name), set()).add(room)
        for word in words_for(name, called):
            if word not in self._rooms and word.isalpha():
                insort(self._spelled, word)
            if room not in (rooms := self._rooms.setdefault(word, set())):
                rooms.add(room)
                insort(self._in_order.setdefault(word, []), room)

    def with_words(self, words: Iterable[str]) -> Iterable[str]:
        rarest, *others = sorted(set(words), key=lambda word: len(self._rooms.get(word, ())))
        found: Iterable[str] = self._in_order.get(rarest, ())
        for word in others if found else ():
            found = filter(self._rooms[word].__contains__, found)
        return found

    def with_names(self, names: Iterable[str]) -> list[str]:
        return sorted({room for name in names for room in self._by_name[name]})


class Gazetteer:
    def __init__(self, ref: Referee) -> None:
        self.ref = ref
        self._spelled: list[str] = []
        self._rooms, self._things = _Listing(self._spelled), _Listing(self._spelled)
        ref.edited_rooms.update(ref.state.rooms)

    def _catch_up(self) -> None:
        ref = self.ref
        for room in ref.edited_rooms:
            if room in ref.state.rooms:
                self._rooms.add(room, *places.room_label(ref, room))
                for label in places.thing_labels(ref, room):
                    self._things.add(room, *label)
        ref.edited_rooms.clear()

    def every(self) -> tuple[Seen, ...]:
        return places.every(self.ref)

    def called(self, words: Phrase, numbered: bool) -> Iterator[Seen]:
        plain = [word for word in words if not re.fullmatch(_ORDINAL, word)]
        if not plain:
            yield from self.every()
            return
        self._catch_up()
        for listing, look in ((self._rooms, places.rooms), (self._things, places.things)):
            # No other room would be preferred to one that has all of these words for its name.
            named = listing.whole.get(words, ()) if listing is self._rooms and words[1:] else ()
            exact = list(look(self.ref, sorted(named)))
            found = iter(exact) if exact else look(self.ref, listing.with_words(plain))
            if numbered or len(plain) < len(words):
                names = {one.name for one in found if words_for(one.name, one.called).issuperset(plain)}
                found = iter(self._numbered(listing, look, names))
            yield from found

    def words(self) -> list[str]:
        self._catch_up()
        return self._spelled

    def name_of(self, room: str) -> str:
        alike = self._numbered(self._rooms, places.rooms, {self.ref.atlas.rooms[room].name})
        return next(one.name for one in alike if one.id == room)

    def _numbered(
        self, listing: _Listing, look: Callable[[Referee, Iterable[str]], Iterator[Seen]], names: set[str]
    ) -> list[Seen]:
        self._catch_up()
        found = look(self.ref, listing.with_names(names))
        return scope.told_apart([one for one in found if one.name in names])
