"""Telling a slip of the fingers from a different word."""

from collections.abc import Iterable

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    letter: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, letter in enumerate(keys)
}
_SOUND_ALIKE = ("aeiouy", "ck", "cs", "sz")
LONG_WORD = 7


def _are_neighbours(one: str, other: str) -> bool:
    if one not in _KEYS or other not in _KEYS:
        return False
    return all(abs(here - there) <= 1 for here, there in zip(_KEYS[one], _KEYS[other], strict=True))


def _is_likely(typed: str, word: str) -> bool:
    """For words one edit apart: whether fingers or ears would make that edit."""
    at = next((at for at, pair in enumerate(zip(typed, word, strict=False)) if pair[0] != pair[1]), len(word))
    if len(typed) < len(word):
        return typed[0] == word[0] or len(typed) >= 5
    if len(typed) > len(word):
        beside = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
        return (typed[at] in "aeiou" and at > 0) or any(_are_neighbours(typed[at], key) for key in beside)
    if sorted(typed) == sorted(word):
        return True
    alike = any(typed[at] in sounds and word[at] in sounds for sounds in _SOUND_ALIKE)
    return (at > 0 or len(typed) >= 5) and (alike or _are_neighbours(typed[at], word[at]))


def near(typed: str, words: Iterable[str], strict: bool = False) -> list[str]:
    """The words that `typed` may be a slip for, nearest first. With `strict`, only by one likely edit."""
    from rapidfuzz.distance import OSA  # Only mistakes pay for this import.

    most = 2 if len(typed) >= LONG_WORD and not strict else 1
    distances = {word: OSA.distance(typed, word, score_cutoff=most) for word in words if len(word) > 2}

    def is_slip(word: str) -> bool:
        if distances[word] == 2:
            return typed[0] == word[0] and len(word) >= LONG_WORD - 1
        long_enough = len(typed) >= (LONG_WORD - 1 if len(typed) == len(word) else 5)
        # A short word is too easily another word; a longer one that begins alike is not.
        return _is_likely(typed, word) or (not strict and long_enough and typed[0] == word[0])

    close = [word for word, distance in distances.items() if 0 < distance <= most and is_slip(word)]
    return sorted(close, key=lambda word: (distances[word], sorted(word) != sorted(typed)))
