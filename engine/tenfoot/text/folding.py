"""Comparing what people type with what is written, and keeping both safe to print."""

import re
import unicodedata
from collections.abc import Iterable
from contextvars import ContextVar
from functools import lru_cache

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"\u00e6": "ae", "\u0153": "oe", "\u00f8": "o", "\u0142": "l", "\u0111": "d"}
)
_WORD = re.compile(r"\w+(?:'\w+)*")
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Lower case, with plain quotes and dashes, no accents and single spaces."""
    if not text.isascii():
        # A letter at a time, since putting a long run of accents in order takes the square of its length.
        parts = (unicodedata.normalize("NFKD", each) for each in text.casefold().translate(_LOOKALIKES))
        text = "".join(letter for part in parts for letter in part if not unicodedata.combining(letter))
    return " ".join(text.lower().split())


def words_in(text: str) -> list[str]:
    """The runs of letters and digits, with the apostrophes inside them."""
    return _WORD.findall(text)


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey, or that cannot be encoded."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: " " if found[0] == "\t" else "\ufffd", text)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` is most likely a slip for."""
    from rapidfuzz import fuzz, process  # Only mistakes pay for this import.

    found = process.extractOne(word, sorted(known), scorer=fuzz.ratio, processor=fold, score_cutoff=65)
    return found[0] if found else None


#: While an editor is completing a line: for each word that it has planted, all that could have been meant.
PLANTED: ContextVar[dict[str, set[str]] | None] = ContextVar("planted", default=None)


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to follow an error message, with its leading space."""
    if (planted := PLANTED.get()) is not None:
        planted.get(word, set()).update(known)
        return ""
    guess = nearest(word, known)
    hint = f"Did you mean '{guess}'?" if guess else otherwise
    return f" {hint}" if hint else ""


def holds_words(text: str, words: str) -> bool:
    """Whether these words come together in a text, whatever their case, accents or stops."""
    return f" {' '.join(words_in(fold(words)))} " in f" {' '.join(words_in(fold(text)))} "
