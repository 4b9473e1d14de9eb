"""What can be done in town, and the like business with monsters."""

from tenfoot.play.act import Action
from tenfoot.play.actions.town import buying, healing, hiring, lodging, selling, storing, visiting

_FAMILIES = (buying, selling, lodging, healing, hiring, storing, visiting)
ACTIONS: dict[str, Action] = {name: action for family in _FAMILIES for name, action in family.ACTIONS.items()}
