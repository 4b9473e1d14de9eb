"""Reading a text file however it was saved."""

import codecs
import re
from pathlib import Path

MOST_BYTES = 32 * 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {b"PK\x03\x04": "a word processor's document or a zip", b"{\\rtf": "rich text", b"%PDF": "a PDF"}


class UnreadableError(Exception):
    """Why a file cannot be read as text."""


def read_text(path: Path) -> str:
    """The file's text, with plain newlines."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"Cannot read this file: {error.strerror}.") from error
    except ValueError as error:
        raise UnreadableError("This is not a possible file name.") from error
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"This file is larger than the limit of {MOST_BYTES // 2**20} MB.")
    return re.sub(r"\r\r?\n|[\r\u2028\u2029\x0c]", "\n", decode(data)).rstrip("\x1a")


def decode(data: bytes) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise UnreadableError(f"This file is {kind}. Save it as plain text.")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise UnreadableError("This file is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # UTF-16 with no mark shows as a zero in every other byte.
    if data[1::2].count(0) * 3 > len(data):
        return ("utf-16-le",)
    if data[0::2].count(0) * 3 > len(data):
        return ("utf-16-be",)
    return ("utf-8", "cp1252")
