"""How a journey across country stands."""

from tenfoot.model.state.records import Record


class Trek(Record, tag="trek"):
    table = "treks"
