"""Trying out a few lines of script."""

from table import start


def shrine(script, extra="", rules="blueholme", party=None, top="", **dice):
    """A room where `pray` runs a script."""
    lines = "".join(f"\n    {line}" for line in script.split(";"))
    return start(f"{top}room Shrine\n  lit\n  on pray:{lines}\n{extra}", rules, party, **dice)


def hurt(game):
    return [one.max_hp - one.hp for one in game.view().party]
