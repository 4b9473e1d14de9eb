"""Prices and services in town."""

from tenfoot.rules.town import Town

TOWN = Town(__file__)
