"""What can be done in town."""

from tenfoot.play.act import Action

ACTIONS: dict[str, Action] = {}
