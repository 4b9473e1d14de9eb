"""Dice expressions, and the seeded streams that roll them."""

from tenfoot.dice.expression import Dice, DiceError
from tenfoot.dice.roller import Check, Roll, Roller
from tenfoot.dice.streams import draw

__all__ = ["Check", "Dice", "DiceError", "Roll", "Roller", "draw"]
