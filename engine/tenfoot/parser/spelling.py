"""Guessing what a mistyped word was meant to be, from the vocabulary and what is in scope."""

from collections.abc import Iterable, Iterator

from tenfoot.parser.scanner import STOPS, Scanner
from tenfoot.parser.vocabulary import vocabulary

MOST_GUESSES = 6


def _is_slip(typed: str, word: str) -> bool:
    """Short words are too easily other words, so they must begin alike, or with two letters swapped."""
    if typed[0] != word[0] and sorted(typed[:2]) != sorted(word[:2]):
        return len(typed) >= 6
    return True


def _near(typed: str, words: Iterable[str]) -> list[str]:
    from rapidfuzz.distance import OSA  # Only mistakes pay for this import.

    most = 2 if len(typed) >= 7 else 1
    distances = {
        word: OSA.distance(typed, word, score_cutoff=most) for word in words if len(word) > 2 or word == "go"
    }
    close = [word for word, distance in distances.items() if distance <= most and _is_slip(typed, word)]
    return sorted(close, key=lambda word: (distances[word], sorted(word) != sorted(typed)))


def corrections(scanner: Scanner) -> Iterator[str]:
    """The line with its first unknown word replaced, by each likely word in turn."""
    words, scope = vocabulary(), scanner.scope
    head = next((piece for piece in scanner.furthest[1] if piece.kind == "VERB"), None)
    verb = words.verb(head.value) if head else None
    small = [*words.starting, *sorted(words.prepositions), *sorted(verb.particles if verb else ())]
    names = sorted(scope.near.by_word)
    if verb and any(frame.slots[-1].role == "R" for frame, _ in verb.unfinished.get((), ())):
        names += sorted(scope.far.by_word)
    known = {*small, *names}
    for at, typed in enumerate(scanner.words):
        if typed in STOPS:
            return
        is_verb = head is None or at <= head.start
        if not typed.isalpha() or typed in known or (words.verb(typed) if is_verb else typed in scope.prose):
            continue
        if len(typed) < 3 and not is_verb:
            continue
        # A rare verb is no likelier than some word that we do not know, unless it is a long one.
        verbs = words.first_words if len(typed) >= 6 else words.action_verbs
        directions = [phrase[0] for phrase in words.phrases["DIR"]]
        pool = [*directions, *verbs, *names] if is_verb else [*names, *small]
        for guess in _near(typed, pool)[:MOST_GUESSES] if len(typed) > 2 else ():
            yield scanner.before(at) + guess + scanner.after(at + 1)
        return
