"""The player's own choices and journal."""

from typing import Literal

from tenfoot.model.state.records import Record

#: What befell the party; what the player asked of the dice; what the player wrote.
EntryKind = Literal["deed", "aside", "note"]


class Options(Record, tag="options"):
    table = "options"
    iron: bool = False
    #: How many steps of each hint have been given, and the hint that was asked for last.
    hints: dict[str, int] = {}
    hinted: str = ""
    #: The room where it was last asked for.
    hinted_in: str = ""


class Entry(Record, tag="entry"):
    """A line of the journal. Its id is its number, from 1."""

    table = "journal"
    day: int = 1
    text: str = ""
    kind: EntryKind = "deed"
