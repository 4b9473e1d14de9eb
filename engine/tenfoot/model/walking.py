"""Going through everything inside an adventure or an event, whatever kinds of node it holds."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from tenfoot.model.adventure import Source

T = TypeVar("T", bound=Struct)
_PLAIN = (str, int)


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


def found(value: object, kind: type[T]) -> list[T]:
    """The structs of one kind that `walk` would give. It is quicker, since it skips plain values."""
    waiting, structs = [value], []
    while waiting:
        if isinstance(value := waiting.pop(), kind):
            structs.append(value)
        waiting += [part for part in parts(value)[::-1] if part and not isinstance(part, _PLAIN)]
    return structs
