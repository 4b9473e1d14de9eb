"""What the party has earned and whom it has lost."""

from tenfoot.model.state.records import Record


class Expedition(Record, tag="expedition"):
    table = "expeditions"


class Grave(Record, tag="grave"):
    table = "graves"
