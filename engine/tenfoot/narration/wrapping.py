"""Wrapping styled text to a width."""

import re
import unicodedata
from collections.abc import Iterable

from tenfoot.narration.page import Passage


def columns(text: str) -> int:
    """How wide the text is on a screen."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )


def wrapped(passages: Iterable[Passage], width: int) -> list[Passage]:
    """The same runs, broken at spaces. A line that starts indented stays so, and dice stay in one piece."""
    out: list[Passage] = []
    column, indent, gap = 0, "", ""
    for style, text in passages:
        if style == "fixed":
            out.append(Passage(style, text))
            continue
        for word in [text] if style == "dice" and len(text) <= width else re.findall(r"\n| +|[^ \n]+", text):
            if word == "\n":
                out.append(Passage("", word))
                column, indent, gap = 0, "", ""
            elif word.isspace() and word[0] == " ":
                gap += word
                indent = indent if column else gap + "  "
            else:
                if column and column + len(gap) + columns(word) > width:
                    out.append(Passage("", "\n"))
                    column, gap = 0, indent
                out.append(Passage(style, gap + word))
                column, gap = column + len(gap) + columns(word), ""
    return out
