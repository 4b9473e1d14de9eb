"""What the party owes and owns in town."""

from tenfoot.model.state.records import Record, Saved


class Terms(Saved):
    """What a hireling serves for."""

    #: Hundredths of a coin a month.
    wage: int = 0
    #: From 3 to 18.
    loyalty: int = 10


class Account(Record, tag="account"):
    table = "accounts"
    #: Hundredths of a coin in the strongroom.
    banked: int = 0
