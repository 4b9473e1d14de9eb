"""The text has no rules for travel, so this is the 1974 game's pace."""

from tenfoot.rules import overland

OVERLAND = overland.Overland()
