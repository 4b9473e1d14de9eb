"""This game's town."""

from tenfoot.rules import town

TOWN = town.Town()
