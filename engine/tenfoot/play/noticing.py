"""What elves and dwarves notice without looking for it. Each has one chance at each secret."""

from collections.abc import Callable
from typing import Literal

from tenfoot.model.events import Entered
from tenfoot.model.events.folk import Noticed
from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.play import changes, light, ways
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee

#: In 6.
ODDS = 2

Sense = Literal["door", "trap", "stonework"]
_GIFTED: dict[Sense, str] = {"door": "elf", "trap": "dwarf", "stonework": "dwarf"}
_MASONRY = frozenset(
    {"stone", "wall", "slab", "flagstone", "block", "masonry", "rock", "brick", "bricks", "pillar", "stair"}
)


def _senses(secret: Item) -> list[Sense]:
    kind, stony = secret.spec.kind, secret.tagged("stone") or _MASONRY & set(secret.spec.name.lower().split())
    found: dict[Sense, object] = {
        "door": kind in ("door", "way"),
        "trap": kind == "trap" and not secret.tagged("magic"),
        "stonework": stony and kind in ("door", "way", "feature"),
    }
    return [sense for sense, applies in found.items() if applies]


def spot(ref: Referee, secret: Item, people: Callable[[Character], str]) -> None:
    if not secret.is_("hidden") or secret.is_("scripted") or ref.party.gait == "running":
        return
    for sense in _senses(secret):
        for member in (one for one in ref.able() if people(one) == _GIFTED[sense]):
            dice = ref.keyed(f"{secret.id}/notice/{member.id}")
            if light.can_see(ref) and dice.chance(ODDS, 6, "notice", member.name, secret=True).passed:
                ref.emit(Noticed(ref.name(member), sense))
                changes.reveal(ref, secret, member)
                return


def on_entering(ref: Referee, event: Entered) -> None:
    furnished = ref.gates or ref.may_hold(event.room)
    if furnished and event.room == ref.party.room and not (ref.encounter.bands or ref.room.hex):
        for secret in (*ways.gates(ref), *ref.contents(event.room)):
            ref.rules.exploration.spot(ref, secret)


REACTIONS: Reactions = {Entered: (on_entering,)}
