"""This game's overland."""

from tenfoot.rules import overland

OVERLAND = overland.Overland()
