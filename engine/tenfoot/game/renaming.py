"""Carrying a saved state over to the names that an author has given things since."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

from tenfoot.model.state import State


def follow(state: State, renames: Mapping[str, str], sheet: type) -> None:
    """Ids are made of other ids, so each old one is replaced wherever it stands whole."""
    if not renames:
        return
    longest_first = sorted(renames, key=lambda old: (-len(old), old))
    pattern = re.compile(f"(?:{'|'.join(map(re.escape, longest_first))})(?=$|[/:@])")

    def renamed(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda found: renames[found[0]], value)
        if isinstance(value, dict):
            return {renamed(key): renamed(each) for key, each in value.items()}
        return [renamed(each) for each in value] if isinstance(value, list | tuple) else value

    shape: Any = State
    new = msgspec.convert(renamed(msgspec.to_builtins(state)), shape[sheet])
    for field in state.__struct_fields__:
        setattr(state, field, getattr(new, field))
