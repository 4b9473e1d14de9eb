"""The pace and the odds of crossing country."""


class Overland:
    pass
