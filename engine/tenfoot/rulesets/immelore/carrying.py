"""The game has no weights."""

from tenfoot.rules.carrying import Carrying

CARRYING = Carrying()
