"""Getting text in and out whatever the streams' encodings are."""

import codecs
import io
import sys
import unicodedata

from tenfoot.text.folding import fold

_STAND_INS = {"\u00b7": ",", "\u2502": "|", "\u2026": "...", "\u00d7": "x"}


def _can_print(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def _stand_in(letter: str) -> str:
    plain = _STAND_INS.get(letter) or fold(letter)
    if not plain.isascii():
        return "??" if unicodedata.east_asian_width(letter) in "WF" else "?"
    return plain.upper() if letter.isupper() else plain


def legible(text: str) -> str:
    """The text with the nearest ASCII for whatever standard output cannot encode."""
    if _can_print(text):
        return text
    return "".join(letter if _can_print(letter) else _stand_in(letter) for letter in text)


def piped_text() -> io.TextIOWrapper:
    """Standard input, in UTF-8 or, as PowerShell pipes it, UTF-16."""
    source = sys.stdin.buffer if sys.stdin else io.BytesIO()
    start = source.peek(2)[:2] if isinstance(source, io.BufferedReader) else b""
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif len(start) == 2 and start.count(0) == 1:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    return io.TextIOWrapper(source, encoding, errors="replace")
