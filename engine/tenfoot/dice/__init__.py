"""Dice expressions, and the seeded streams that roll them."""

from tenfoot.dice.expression import Dice, DiceError
from tenfoot.dice.formula import Formula
from tenfoot.dice.roller import Check, Modifier, Roll, Roller
from tenfoot.dice.streams import draw
from tenfoot.dice.throws import Throw

__all__ = ["Check", "Dice", "DiceError", "Formula", "Modifier", "Roll", "Roller", "Throw", "draw"]
