"""Crossing country, a hex at a time."""

from tenfoot.model.adventure import Exit
from tenfoot.play import rooms, ways
from tenfoot.rules.referee import Reactions, Referee


def cross(ref: Referee, way: Exit, fleeing: bool, passing: bool) -> bool:
    """Travels to the next hex, and sees to the time. Returns whether the party got there."""
    ways.learn(ref, way)
    rooms.depart(ref)
    rooms.put_in(ref, way.to, way.back)
    rooms.arrive(ref, passing=passing)
    return True


REACTIONS: Reactions = {}
