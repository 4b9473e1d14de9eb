"""Making characters, and training them."""

from tenfoot.play.act import Action

ACTIONS: dict[str, Action] = {}
