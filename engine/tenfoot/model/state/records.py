"""What every part of the state is made from."""

from typing import ClassVar

from msgspec import Struct


class Saved(Struct, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Part of a save. It is plain data, which holds no cycle, so Python's collector is kept from it."""


class Record(Saved, tag_field="record"):
    id: str
    #: The field of `State` that holds it.
    table: ClassVar[str]
