"""What can be done in open country."""

from tenfoot.play.act import Action

ACTIONS: dict[str, Action] = {}
