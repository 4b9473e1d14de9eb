"""Going places, and running away."""

from tenfoot.model.adventure import Exit
from tenfoot.model.command import SURROUNDINGS, Command, NoEffect, Refusal
from tenfoot.model.events import Located
from tenfoot.model.nouns import Noun
from tenfoot.play import (
    bases,
    captivity,
    encounters,
    going,
    light,
    overland,
    pursuit,
    scene,
    ways,
)
from tenfoot.play.act import Act, Action, Pace


def go(act: Act) -> None:
    ref, direction = act.ref, act.command.direction
    if way := ways.named(ref, act.command.direct):
        going.take(act, way)
    elif direction == "in" and ref.room.outdoors:
        enter(act)
    elif direction == "out" and ref.room.town and ref.adventure.ways_out:
        act.instead("set-out")
    elif direction == "out" and scene.road(ref) == "home":
        act.instead("go-home")
    else:
        raise overland.no_way(ref, direction) or ways.no_way(ref, direction)


def _take(act: Act, way: Exit) -> None:
    act.instead("go", way.through or way.id)


def back(act: Act) -> None:
    way = ways.named(act.ref, act.ref.party.way_back)
    if way is None and act.ref.room.town:
        act.instead("set-out")
        return
    if way is None:
        raise Refusal("no-way-back")
    _take(act, way)


def flee(act: Act) -> None:
    """Or withdraws, which is the same but for the haste."""
    ref = act.ref
    if ref.party.captors:
        captivity.struggle(act)
        return
    if act.command.actor and act.command.verb == "fall back" and len(ref.able()) > 1:
        act.instead("to-rear")
        return
    act.root.manner = "withdraw" if act.command.action == "withdraw" else "flee"
    if act.command.direction or ways.named(ref, act.command.direct):
        go(act)
        return
    if not ref.encounter.bands:
        raise Refusal("nothing-to-flee")
    clear = going.clear_ways(ref)
    if not clear:
        raise Refusal("cornered")
    known, homeward = ref.room_state().known, ways.first_step(ref, ref.party.refuge)
    cut_off = bool(pursuit.behind(ref))
    _take(
        act,
        max(
            clear,
            key=lambda way: ((way.id == ref.party.way_back) != cut_off, way == homeward, way.id in known),
        ),
    )


def sneak(act: Act) -> None:
    """By the way that was named or, to get past monsters, by any but the way back."""
    ref = act.ref
    if ref.encounter.bands and not going.is_unseen(ref):
        raise Refusal("seen", foes=encounters.they(ref))
    act.root.manner = "sneak"
    if way := ways.named(ref, act.command.direct):
        _take(act, way)
        return
    if act.command.direction:
        raise ways.no_way(ref, act.command.direction)
    onward = [way for way in ways.apparent(ref) if way.id != ref.party.way_back]
    if len(onward) != 1:
        raise NoEffect("which-way", exits=ways.directions(ref) or ("none",))
    _take(act, onward[0])


def _through_or(act: Act, directions: tuple[str, ...], otherwise: str) -> None:
    """Takes the exit that was named, or the only one that lies in one of these directions."""
    ref, named = act.ref, act.command.direct
    if way := ways.named(ref, named):
        _take(act, way)
    elif named in ref.atlas.rooms:
        act.root.sequel = Command("travel", direct=named)
    elif named and named != SURROUNDINGS:
        raise NoEffect(otherwise, thing=act.name(named), verb=act.command.verb)
    else:
        exits = ways.apparent(ref)
        likely = [way for way in exits if way.direction in directions] or (
            exits if "in" in directions else []
        )
        if len(likely) != 1:
            raise NoEffect("which-way", exits=ways.directions(ref) or ("none",))
        _take(act, likely[0])


def enter(act: Act) -> None:
    _through_or(
        act, ("in",), "cannot-climb" if act.command.verb.endswith((" on", " onto")) else "cannot-enter"
    )


def climb(act: Act) -> None:
    _through_or(act, ("up", "down"), "cannot-climb")


def leave(act: Act) -> None:
    ref, named = act.ref, act.command.direct
    item = ref.find(named)
    outward = [way for way in ways.apparent(ref) if way.direction == "out"] or ways.apparent(ref)
    if item and ref.bearer(item):
        act.instead("drop", named)
    elif named in ("", SURROUNDINGS) and ref.room.town and ref.adventure.ways_out:
        act.instead("set-out")
    elif named not in ("", SURROUNDINGS) and not ways.named(ref, named):
        raise NoEffect("not-in-it", thing=act.name(named))
    elif not named and len(outward) != 1 and scene.road(ref) == "home" and not ref.encounter.bands:
        act.instead("go-home")
    elif way := ways.named(ref, named) or (
        outward[0] if len(outward) == 1 else ways.named(ref, ref.party.way_back)
    ):
        _take(act, way)
    else:
        _through_or(act, (), "not-in-it")


def _whereabouts(act: Act) -> str:
    """The room that was named, or where a thing was last seen. Nothing, if it is at hand."""
    ref, goal = act.ref, act.command.direct
    item = ref.find(goal)
    if goal in ref.atlas.rooms:
        return "" if goal == ref.party.room else goal
    return ways.last_seen_in(ref, item) if item and not light.is_near(ref, item) else ""


def _at_hand(act: Act) -> Located:
    ref, goal = act.ref, act.command.direct
    item = ref.find(goal)
    if goal in (ref.party.room, SURROUNDINGS):
        return Located(act.name(SURROUNDINGS), "arrived")
    if bearer := item and ref.bearer(item):
        return Located(act.name(goal), "carried", bearer.name)
    return Located(act.name(goal), "here")


def locate(act: Act) -> None:
    ref, room = act.ref, _whereabouts(act)
    if not room:
        ref.emit(_at_hand(act))
    elif room != act.command.direct:
        ref.emit(Located(act.name(act.command.direct), "left", ref.atlas.rooms[room].name))
    elif way := ways.first_step(ref, room):
        ref.emit(Located(Noun(ref.atlas.rooms[room].name, proper=True), "towards", way.direction))
    else:
        raise Refusal("no-route")


def travel(act: Act) -> None:
    """One move towards a room, or towards where a thing was last seen. The rest follows as a sequel."""
    ref = act.ref
    if way := ways.named(ref, act.command.direct):
        _take(act, way)
        return
    room = _whereabouts(act)
    if not room:
        act.otherwise = _at_hand(act)
        return
    way = ways.first_step(ref, room)
    if way is None and room == bases.base(ref):
        act.instead("go-home")
        return
    if way is None and ref.room.town and ref.adventure.ways_out:
        act.instead("set-out")
        act.root.sequel = Command("travel", direct=room) if ref.party.room != room else None
        return
    if way is None:
        raise Refusal("no-route")
    act.root.passing = way.to != room
    _take(act, way)
    if ref.party.room == way.to != room:
        act.root.sequel = Command("travel", direct=room)


ACTIONS = {
    "go": Action(go, Pace.OWN),
    "back": Action(back, Pace.OWN),
    "flee": Action(flee, Pace.OWN, while_bound=True),
    "withdraw": Action(flee, Pace.OWN),
    "sneak": Action(sneak, Pace.OWN),
    "board": Action(enter, Pace.OWN),
    "climb": Action(climb, Pace.OWN),
    "exit": Action(leave, Pace.OWN),
    "travel": Action(travel, Pace.OWN),
    "locate": Action(locate, Pace.FREE),
}
