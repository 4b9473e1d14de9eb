"""What the party owes and owns in town."""

from tenfoot.model.state.records import Record, Saved


class Terms(Saved):
    """What a hireling serves for."""

    #: Hundredths of a coin a month.
    wage: int = 0
    #: From 3 to 18.
    loyalty: int = 10
    #: The day on which the next month's wage is due.
    due: int = 0
    #: The things that they came with, and will leave with.
    kit: tuple[str, ...] = ()
    #: Whether their present wounds have tested them already.
    hurt: bool = False


class Account(Record, tag="account"):
    """The party's own has no id. Each town, and each band that has traded, has one under its id."""

    table = "accounts"
    #: Hundredths of a coin in the strongroom, or in a band's purse.
    banked: int = 0
    #: What a band has for sale.
    wares: dict[str, int] = {}
    #: The band that the party last offered to trade with.
    dealer: str = ""
    #: The gear that the party has had as charity, and the last day on which it had any.
    alms: dict[str, int] = {}
    alms_day: int = 0
    #: The last day on which a town told rumours, and how many.
    rumour_day: int = 0
    rumours: int = 0
    #: The last week in which anyone was hired in a town, and how many of each calling.
    hiring_week: int = 0
    hired: dict[str, int] = {}
