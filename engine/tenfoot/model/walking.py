"""Going through everything inside an adventure or an event, whatever kinds of node it holds."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from tenfoot.model.adventure import Source


def parts(value: object) -> tuple[object, ...]:
    """What is directly inside a struct, a table or a sequence."""
    if isinstance(value, Struct):
        return () if isinstance(value, Source) else astuple(value)
    if isinstance(value, dict):
        return tuple(value.values())
    return tuple(value[:]) if isinstance(value, tuple | list) else ()


def walk(value: object) -> Iterator[object]:
    """It and all that is inside it, in the order written."""
    waiting = [value]
    while waiting:
        yield (value := waiting.pop())
        waiting += reversed(parts(value))
