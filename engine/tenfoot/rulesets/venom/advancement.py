"""This game's advancement."""

from tenfoot.rules import advancement

ADVANCEMENT = advancement.Advancement()
