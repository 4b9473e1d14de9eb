"""Filling in a line of wording.

    {thing}         the sword, the six torches, Old Maud     {thing:a}      a sword, six torches
    {thing:name}    sword                                    {thing:is|are} by its number
    {things}        the sword and the rope                   {words:or}     north, east or up
    {seconds:time}  ten minutes                              {ways:route}   if you go north, then up,
    {way:whence}    from the north, from above               {word:an}      an oak, a yew

A field that starts a sentence is given a capital. What is filled in is never read as a template.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from tenfoot.model.nouns import Noun
from tenfoot.text import english

_FIELD = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_OPENING = re.compile(r'^$|[.!?]"? $')

_WHENCE = {"up": "from above", "down": "from below", "in": "from inside", "out": "from outside"}


@lru_cache(maxsize=1024)
def _parts(template: str) -> tuple[str, tuple[str, ...], tuple[str, ...], tuple[bool, ...]]:
    """The text with `%s` for each field; then their names, their forms, and whether each opens a sentence."""
    found = list(_FIELD.finditer(template))
    return (
        _FIELD.sub("%s", template.replace("%", "%%")),
        tuple(each[1] for each in found),
        tuple(each[2] or "" for each in found),
        tuple(bool(_OPENING.search(template[: each.start()])) for each in found),
    )


def definite(noun: Noun) -> str:
    if noun.proper:
        return noun.name
    return f"the {english.number(noun.count)} {noun.name}" if noun.count > 1 else f"the {noun.name}"


def indefinite(noun: Noun) -> str:
    if noun.count > 1:
        return f"{english.number(noun.count)} {noun.name}"
    return noun.name if noun.proper or noun.mass or noun.plural else english.indefinite(noun.name)


def _render(value: object, form: str) -> str:
    if "|" in form:
        items = value if isinstance(value, tuple) else (value,)
        several = len(items) > 1 or (items[0].plural if isinstance(items[0], Noun) else items[0] != 1)
        return form.split("|")[several]
    if form == "route" and isinstance(value, tuple):
        return f"if you go {', then '.join(value)}," if value else "right here"
    if form == "whence":
        return _WHENCE.get(str(value), f"from the {value}" if " " not in str(value) else "from beyond")
    if isinstance(value, tuple):
        return english.series([_render(item, form) for item in value], "or" if form == "or" else "and")
    if isinstance(value, Noun):
        return indefinite(value) if form == "a" else value.name if form == "name" else definite(value)
    if form == "an":
        return english.indefinite(str(value))
    return english.duration(value) if form == "time" and isinstance(value, int) else str(value)


@lru_cache(maxsize=2048, typed=True)
def _shown(value: object, form: str, opens: bool) -> str:
    text = _render(value, form)
    return english.capital(text) if opens else text


@lru_cache(maxsize=1024, typed=True)
def _filled(template: str, *values: object) -> str:
    pattern, _, forms, opens = _parts(template)
    return pattern % tuple(map(_shown, values, forms, opens))


def fill(template: str, fields: Mapping[str, object]) -> str:
    return _filled(template, *map(fields.__getitem__, _parts(template)[1]))
