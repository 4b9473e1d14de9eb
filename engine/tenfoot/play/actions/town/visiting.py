"""Going to the shops, the inn or the temple."""

from tenfoot.play.act import Act, Action, Pace
from tenfoot.text.folding import fold, words_in

_BUSINESS = {
    **dict.fromkeys(("shop", "shops", "store", "smith", "armourer"), "shop"),
    "inn": "lodge",
    "tavern": "rumours",
    "temple": "temple",
    **dict.fromkeys(("strongroom", "bank"), "strongroom"),
}


def visit(act: Act) -> None:
    """A place of that name that an author wrote, and the party knows, comes first."""
    ref, word = act.ref, act.command.verb.split()[-1]
    for room in ref.adventure.rooms.values():
        if word in words_in(fold(room.name)) and ref.room_state(room.id).seen and room is not ref.room:
            act.instead("travel", room.id)
            return
    act.instead(_BUSINESS[word])


ACTIONS = {"visit": Action(visit, Pace.OWN)}
