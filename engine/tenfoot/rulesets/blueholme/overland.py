"""The text has no rules for travel, so this is Delving Deeper's pace."""

from tenfoot.rules import overland

OVERLAND = overland.SixMileHexes()
