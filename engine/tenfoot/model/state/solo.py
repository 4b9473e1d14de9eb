"""The player's own choices and journal."""

from tenfoot.model.state.records import Record


class Options(Record, tag="options"):
    table = "options"


class Entry(Record, tag="entry"):
    table = "journal"
