"""A thing as it is now, and what a place holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tenfoot.model.adventure import Thing
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import ThingState

if TYPE_CHECKING:
    from tenfoot.model.things import Things

UNTOUCHED = ThingState("")


class Item(Struct, eq=False):
    """A thing's definition and what has happened to it. The world keeps one for each thing, up to date."""

    world: Things
    id: str
    spec: Thing
    state: ThingState
    #: The states that it is in, from both of those.
    states: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<{self.spec.name} {self.id}>"

    def edit(self) -> ThingState:
        """Change the record at once: what is worked out from things before then would be kept."""
        return self.world.edit(ThingState(self.id) if self.state is UNTOUCHED else self.state)

    @property
    def place(self) -> str:
        return self.state.place or self.spec.place

    @property
    def worth(self) -> int:
        worth = self.state.worth
        return self.spec.worth if worth is None else worth

    @property
    def noun(self) -> Noun:
        return noun(self.spec.name, self.id, self.state.count, self.spec.tags)

    def is_(self, state: str) -> bool:
        return state in self.states

    def set(self, state: str, value: bool = True) -> None:
        if (state in self.states) != value:
            record = self.edit()
            record.states = record.states | {state: value}
            self.states = states_of(self.spec, record)
            if self.spec.guise:
                self.world.refresh(self.id)

    def tagged(self, tag: str) -> bool:
        return tag in self.spec.tags

    def answers_to(self, reference: str) -> bool:
        """Whether an author's reference, to one thing or to a kind, means this."""
        return bool(reference) and reference in (self.id, self.spec.gear, self.spec.like)

    @property
    def opens(self) -> bool:
        return self.spec.kind == "door" or self.tagged("lidded")

    @property
    def shows_contents(self) -> bool:
        return self.spec.kind != "person" and (not self.opens or self.is_("open"))


def states_of(spec: Thing, record: ThingState) -> tuple[str, ...]:
    changed = dict.fromkeys(spec.states, True) | record.states if spec.states else record.states
    return tuple(filter(changed.get, changed))


class Holding(Struct, eq=False):
    """What is in one place. The world throws it away when anything inside, however deep, changes."""

    contents: tuple[Item, ...] = ()
    equipped: tuple[Item, ...] = ()
    #: Whether any of the contents has a knack.
    charmed: bool = False
    #: What is neither hidden nor shut away, however deep; those that are lit; and those that hide others.
    in_view: tuple[Item, ...] = ()
    lit: tuple[Item, ...] = ()
    shut: tuple[Item, ...] = ()
    worked_out: dict[object, Any] = {}
