"""Putting a session back as it was, however far a failed command had got."""

from msgspec.structs import replace

from tenfoot.game.session import Session, Undo


class Rollback:
    """A session as it is now. Making one costs the same in any size of game. Only the latest is good."""

    __slots__ = ("_dialogue", "_notices", "_pending", "_steps", "_taped", "_was", "session")

    def __init__(self, session: Session) -> None:
        self.session = session
        self._was = replace(session)
        self._dialogue = replace(session.dialogue)
        self._steps = len(session.history)
        self._notices = tuple(session.notices)
        self._taped = len(session.tape)
        self._pending = pending = session.pending
        if pending:
            self._pending = replace(
                pending, earlier=Undo(pending.earlier.line, list(pending.earlier.changes))
            )
        session.ref.earliest.clear()

    def restore(self) -> Session:
        session = self.session
        for name in Session.__struct_fields__:
            setattr(session, name, getattr(self._was, name))
        ref = session.ref
        ref.take_changes()
        ref.revert(list(ref.earliest.values()))
        session.dialogue, session.pending = self._dialogue, self._pending
        # Whatever had been worked out from the state may have been left half done.
        session.renew()
        session.notices = list(self._notices)
        del session.history[self._steps :]
        del session.tape[self._taped :]
        return session
