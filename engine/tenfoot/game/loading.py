"""Loaded dice in words, as playthroughs and the author's commands give them."""

import re

from msgspec import Struct

from tenfoot.model.state import Stream
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold

_FACE = "[1-9][0-9]{0,17}"
_WRITTEN = rf"([a-z]+(?:[ -][a-z]+)*?) (?:off|({_FACE}(?:(?:, ?| ){_FACE})*),?( always)?)"


class Loading(Struct, frozen=True):
    purpose: str
    faces: tuple[int, ...]
    repeat: bool

    @staticmethod
    def read(text: str) -> "Loading | None":
        if not (found := re.fullmatch(_WRITTEN, fold(text))):
            return None
        return Loading(found[1], tuple(map(int, re.findall(r"\d+", found[2] or ""))), bool(found[3]))

    def __str__(self) -> str:
        faces = " ".join(map(str, self.faces))
        return f"{self.purpose} {faces}{' always' * self.repeat}" if faces else f"{self.purpose} off"

    def apply(self, ref: Referee) -> None:
        stream = ref.edit(Stream(self.purpose))
        stream.loaded, stream.repeat = self.faces, self.repeat
