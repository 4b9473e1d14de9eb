"""Every action that the engine carries out. Any other verb is a gesture, which only a hook gives force."""

from tenfoot.play.act import Action
from tenfoot.play.actions import (
    fighting,
    handling,
    lighting,
    looking,
    moving,
    opening,
    resting,
    searching,
    talking,
    using,
)

ACTIONS: dict[str, Action] = {
    name: action
    for family in (moving, looking, searching, handling, using, opening, lighting, talking, fighting, resting)
    for name, action in family.ACTIONS.items()
}
