"""What an adventure still has a use for."""

from msgspec import Struct
from msgspec.structs import astuple

from tenfoot.model import script
from tenfoot.model.adventure import Adventure
from tenfoot.model.state import Venture
from tenfoot.rules.referee import Referee

#: A hook for one of these has done its work by the time that a thing is in hand.
_INCIDENTAL = frozenset({"take", "examine", "search"})


def needed(ref: Referee) -> set[str]:
    """The things and gear that the hooks, locks and conditions of any adventure not yet won depend on."""
    found: set[str] = set()
    for adventure in ref.adventures.values():
        if not ref.read(Venture(adventure.key)).won:
            found |= _needed_by(ref, adventure)
    return found - {""}


def _needed_by(ref: Referee, adventure: Adventure) -> set[str]:
    things = adventure.things.values()
    found = {thing.key for thing in things if thing.key and ref.item(thing.id).is_("locked")}
    for thing in things:
        live = (hook for hook in thing.hooks if not (hook.once and ref.marked(hook.id)))
        if any(cause.action not in _INCIDENTAL for hook in live for cause in hook.causes):
            found.add(thing.id)
    waiting: list[object] = [*things, *adventure.rooms.values(), *adventure.monsters.values()]
    waiting += adventure.tables.values()
    while waiting:
        match node := waiting.pop():
            case script.Hook() if node.once and ref.marked(node.id):
                pass
            case script.Has() | script.Is() | script.Within():
                found.add(node.thing)
            case script.Cause() if node.action not in _INCIDENTAL:
                found.add(node.other)
            case Struct():
                waiting += astuple(node)
            case tuple():
                waiting += node
    return found
