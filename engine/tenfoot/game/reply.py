"""What a game says back."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from tenfoot.dice import Roll
from tenfoot.model.events import Event
from tenfoot.model.view import Mode
from tenfoot.narration.page import Passage
from tenfoot.parser.outcomes import Reason

Status = Literal["done", "refused", "asked", "unclear"]


class Reply(Struct, frozen=True, kw_only=True):
    status: Status
    reason: Reason | None
    text: str
    choices: list[str]
    room: str
    seconds: int
    mode: Mode
    rolls: list[Roll]
    events: list[Event]
    #: `text` again, in runs that a terminal can colour.
    passages: list[Passage]

    def to_json(self) -> str:
        fields: dict[str, Any] = msgspec.structs.asdict(self)
        del fields["passages"]
        return msgspec.json.encode(fields).decode()
