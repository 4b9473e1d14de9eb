"""The public face of a game in progress."""

import secrets
from collections.abc import Callable
from os import PathLike

from tenfoot import rulesets
from tenfoot.game import campaign, mapping, metas, reference, roster, saves, solo, town
from tenfoot.game.exchange import Exchange
from tenfoot.game.reply import Reply
from tenfoot.game.session import Session
from tenfoot.model.adventure import Adventure
from tenfoot.model.state import Stream
from tenfoot.model.view import View
from tenfoot.play import perception, scope
from tenfoot.text.folding import did_you_mean, printable

LARGEST_SEED = 2**63 - 2

METAS = (
    metas.METAS | mapping.METAS | campaign.METAS | town.METAS | roster.METAS | solo.METAS | reference.METAS
)


class Game:
    """One party in one adventure. It touches the disk only when told to save or load."""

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
        session.dialogue.real_dice = real_dice
        self._open(session, metas.begin)

    def _open(self, session: Session, greet: Callable[[Exchange], None]) -> None:
        exchange = Exchange(session, METAS, self.map_width)
        greet(exchange)
        self._session = session
        #: What the player reads before the first command: the introduction, or where a loaded game stands.
        self.opening: Reply = exchange.finish()

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Raises SaveError if the file cannot be read."""
        game = cls.__new__(cls)
        game._open(saves.read(path), metas.resume)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Raises SaveError if the file cannot be written. The save before is kept as `NAME.previous`."""
        saves.write(self._session, path)

    def send(self, line: str) -> Reply:
        """Answers any line that a player could type."""
        exchange = Exchange(self._session, METAS, self.map_width)
        reply = exchange.run(printable(line.strip().replace("\r", "").replace("\n", ". ")))
        self._session = exchange.session
        return reply

    def view(self) -> View:
        """What the player perceives now."""
        return perception.view(self._session.ref)

    def load_dice(self, purpose: str, *faces: int, repeat: bool = False) -> None:
        """Sets the next faces rolled for a purpose, for testing. With `repeat`, they go round for ever."""
        if not all(isinstance(face, int) and face >= 1 for face in faces):
            raise ValueError("A die's face is a whole number from 1 up.")
        ref = self._session.ref
        stream = ref.edit(Stream(purpose))
        stream.loaded, stream.repeat = faces, repeat
        ref.take_changes()

    @property
    def name(self) -> str:
        """What `save` calls this game when it is given no name."""
        return metas.usual_name(self._session)

    def places(self) -> list[str]:
        """The rooms and things elsewhere that `go to` and `find` know of."""
        return [place.name for place in scope.places(self._session.ref)]
