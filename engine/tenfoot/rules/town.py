"""What things cost, and what help can be had."""


class Town:
    pass
