"""What the player does as their own referee."""

from tenfoot.play.act import Action

ACTIONS: dict[str, Action] = {}
