"""The one log of old values, which serves undo, questions and refusals."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from msgspec.structs import replace as copy

from tenfoot.model.state import Change, Record, State, ThingState

R = TypeVar("R", bound=Record)


class Ledger:
    # Here and in each subclass: Python reads slots far faster than the attributes of so large an object.
    __slots__ = ("_noted", "_watchers", "changes", "earliest", "encounter", "party", "revision", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        #: The two records that are read most. Undo puts other objects in their place.
        self.party, self.encounter = state.party, state.encounter
        #: By table: what to call, with its id, just before a record is changed.
        self._watchers: dict[str, Callable[[str], None]] = {}
        self.changes: list[Change] = []
        self._noted: dict[tuple[str, str], Change] = {}
        #: While there are no `changes`, the state is the same for as long as this is.
        self.revision = 0
        #: Each record as it was when this was last emptied, whatever has been taken or reverted since.
        self.earliest: dict[tuple[str, str], Change] = {}

    def read(self, record: R) -> R:
        """The stored record with this id or, if there is none, this one. It must not be changed."""
        found: R = getattr(self.state, record.table).get(record.id, record)
        return found

    def before(self, record: R) -> R | None:
        """As it was when this step began, if it has been changed."""
        change = self._noted.get((record.table, record.id))
        return change and change.old  # type: ignore[return-value]

    def edit(self, record: R) -> R:
        """The stored record with this id, ready to change. If there is none, this one is stored."""
        table, identity, new = record.table, record.id, False
        if table in self._watchers:
            self._watchers[table](identity)
        stored: Any = getattr(self.state, table)
        if type(stored) is dict:
            if identity in stored:
                stored = stored[identity]
            else:
                stored[identity] = record
                stored, new = record, True
                self._replaced(record)
        if (key := (table, identity)) not in self._noted:
            change = self._noted[key] = Change(copy(stored), new)
            self.changes.append(change)
            self.earliest.setdefault(key, change)
        return stored  # type: ignore[no-any-return]

    def _replaced(self, record: Record) -> None:
        """Called once a table has another object for this id, or none."""

    def create(self, records: Sequence[ThingState]) -> None:
        """A quicker `edit`, for things whose ids have never been used."""
        things, noted, earliest = self.state.things, self._noted, self.earliest
        for record in records:
            things[record.id] = record
            change = noted[key := ("things", record.id)] = Change(copy(record), True)
            self.changes.append(change)
            earliest.setdefault(key, change)

    def store(self, record: Record) -> None:
        """Puts this in place of the stored record."""
        self.edit(record)
        self._put(record)

    def delete(self, record: Record) -> None:
        self.edit(record)
        del getattr(self.state, record.table)[record.id]
        self._replaced(record)

    def take_changes(self) -> list[Change]:
        """Hands over what has been logged, and starts afresh."""
        changes, self.changes = self.changes, []
        self._noted.clear()
        self.revision += bool(changes)
        return changes

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Takes back whatever is changed inside it. Records that callers are holding stay good."""
        outer, self.changes, self._noted = (self.changes, self._noted), [], {}
        self.revision += 1
        try:
            yield
        finally:
            held = [(change.old, self._stored(change.old)) for change in self.changes if not change.new]
            self.revert(self.changes)
            for old, record in held:
                if record is not None:
                    for field in old.__struct_fields__:
                        setattr(record, field, getattr(old, field))
                    self._put(record)
            self.changes, self._noted = outer

    def _stored(self, record: Record) -> Any:
        table = getattr(self.state, record.table)
        return table.get(record.id) if isinstance(table, dict) else table

    def _put(self, record: Record) -> None:
        table = getattr(self.state, record.table)
        if isinstance(table, dict):
            table[record.id] = record
            self._replaced(record)
        else:
            setattr(self.state, record.table, record)
            self.party, self.encounter = self.state.party, self.state.encounter

    def revert(self, changes: Sequence[Change]) -> None:
        """Puts back copies, so that the changes stay good for another time."""
        self.revision += bool(changes)
        for change in reversed(changes):
            old = change.old
            if (key := (old.table, old.id)) not in self.earliest:
                stored = self._stored(old)
                self.earliest[key] = Change(old, new=True) if stored is None else Change(copy(stored))
            if old.table in self._watchers:
                self._watchers[old.table](old.id)
            if change.new:
                getattr(self.state, old.table).pop(old.id, None)
                self._replaced(old)
            else:
                self._put(copy(old))
