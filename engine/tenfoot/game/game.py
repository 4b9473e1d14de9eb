"""The public face of a game in progress."""

import secrets
from collections.abc import Callable, Mapping
from functools import cache
from os import PathLike

from tenfoot import rulesets
from tenfoot.game import (
    library,
    metas,
    recording,
    saves,
)
from tenfoot.game.exchange import Exchange, Meta
from tenfoot.game.loading import Loading
from tenfoot.game.reply import Reply
from tenfoot.game.rollback import Rollback
from tenfoot.game.session import UNDO_DEPTH, Session
from tenfoot.model.adventure import Adventure
from tenfoot.model.view import View
from tenfoot.play import perception, places
from tenfoot.text.folding import did_you_mean, printable

LARGEST_SEED = 10**18 - 1

_BREAKS = str.maketrans({"\r": "", "\n": ". ", "\u2028": " ", "\u2029": " "})


@cache
def _asides() -> Mapping[str, Meta]:
    from tenfoot.game.asides import METAS  # Not before the first prompt.

    return METAS


def as_heard(line: str) -> str:
    return line.strip() if line.isprintable() else printable(line.strip().translate(_BREAKS))


class Game:
    """One party in one adventure. It touches the disk only when told to."""

    #: How many columns a map may take. With None, it is given in words.
    map_width: int | None = 78

    def __init__(
        self,
        adventure: Adventure,
        rules: str | None = None,
        seed: int | None = None,
        party: str | None = None,
        *,
        iron: bool = False,
        real_dice: bool = False,
        author: bool = False,
    ) -> None:
        """Raises ValueError for rules or a party that cannot be had. With no seed, one is picked."""
        if not isinstance(adventure, Adventure):
            raise TypeError("Game takes an adventure from load_adventure(), not a name or a path.")
        rules = rules or adventure.rules
        if rules not in rulesets.NAMES:
            hint = did_you_mean(rules, rulesets.NAMES, f"The games are {', '.join(rulesets.NAMES)}.")
            raise ValueError(f"There is no game called '{rules}'.{hint}")
        seed = secrets.randbelow(99_999) + 1 if seed is None else seed
        if not isinstance(seed, int) or abs(seed) > LARGEST_SEED:
            raise ValueError("A seed is a whole number of at most 18 digits.")
        session = metas.new_session(adventure, rulesets.ruleset(rules), seed, party, iron)
        session.dialogue.real_dice, session.author = real_dice, author
        self._open(session, metas.begin)

    def _open(self, session: Session, greet: Callable[[Exchange], None]) -> None:
        #: What loading had to say of the save or its adventure. The opening says it too.
        self.notices = tuple(session.notices)
        exchange = Exchange(session, {}, self.map_width)
        greet(exchange)
        self._session = session
        #: The game as it was before the last line.
        self._before = Rollback(session)
        #: What the player reads before the first command: the introduction, or where a loaded game stands.
        self.opening: Reply = exchange.finish()

    @classmethod
    def load(
        cls, path: str | PathLike[str], *, adventure: Adventure | None = None, author: bool = False
    ) -> "Game":
        """Raises SaveError if the file cannot be read. `adventure` points to one that has moved."""
        if not isinstance(adventure, Adventure | None):
            raise TypeError("Game takes an adventure from load_adventure(), not a name or a path.")
        game, session = cls.__new__(cls), saves.read(path, adventure)
        session.author = author
        game._open(session, metas.resume)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Raises SaveError if the file cannot be written. The save before is kept as `NAME.previous`."""
        saves.write(self._session, path)

    def send(self, line: str) -> Reply:
        """Answers any line that a player could type. If it raises, the game is as it was before the line."""
        session = self._session
        del session.history[:-UNDO_DEPTH]
        self._before = Rollback(session)
        try:
            exchange = Exchange(session, _asides(), self.map_width)
            if session.notices:
                metas.give_notices(exchange)
            reply = exchange.run(as_heard(line))
            if exchange.session is session:
                session.tape.extend(recording.taped(exchange))
            if len(session.ref.adventures) > len(session.ref.state.ventures) and not session.pending:
                session.renew()
        except BaseException:
            self._take_back()
            raise
        self._session = exchange.session
        return reply

    def _take_back(self) -> None:
        """The last line, or the last edit, however far it had got."""
        self._session = self._before.restore()

    def reload(self) -> bool:
        """Takes up any edit to the adventure's files, and returns whether there was one.

        The next reply says what it changed. Raises AdventureError for a broken edit, and the game is then
        as it was. An edit waits while the rules wait for an answer.
        """
        session = self._session
        if session.pending:
            return False
        playing = list(session.ref.adventures.values())
        sources = [library.latest(adventure.source) for adventure in playing]
        adventures = [
            library.compiled(source, adventure.key) if saves.differs(source, adventure.source) else adventure
            for adventure, source in zip(playing, sources, strict=True)
        ]
        if all(new is old for new, old in zip(adventures, playing, strict=True)):
            return False
        self._before = Rollback(session)
        try:
            session.notices.append(session.narrator.wording.say("watch.edited"))
            session.unrepeatable = "edited"
            saves.lay_over(session, adventures)
        except BaseException:
            self._take_back()
            raise
        return True

    def view(self, sheets: bool = True) -> View:
        """What the player perceives now. It is quicker without `sheets`: figures, loads and packs."""
        return perception.view(self._session.ref, sheets)

    def load_dice(self, purpose: str, *faces: int, repeat: bool = False) -> None:
        """Sets the next faces rolled for a purpose, for testing. With `repeat`, they go round for ever."""
        if not all(isinstance(face, int) and face >= 1 for face in faces):
            raise ValueError("A die's face is a whole number from 1 up.")
        session, loading = self._session, Loading(purpose, faces, repeat and bool(faces))
        loading.apply(session.ref)
        session.ref.take_changes()
        session.tape.append(f"dice: {loading}")

    @property
    def name(self) -> str:
        """What `save` calls this game when it is given no name."""
        return metas.usual_name(self._session)

    def places(self) -> list[str]:
        """The rooms and things elsewhere that `go to` and `find` know of."""
        return [place.name for place in places.every(self._session.ref)]
