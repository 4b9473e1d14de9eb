"""Going places, and running away."""

from tenfoot.model.adventure import Exit
from tenfoot.model.command import SURROUNDINGS, Command, NoEffect, Refusal
from tenfoot.model.events import Located, Moved
from tenfoot.model.nouns import Noun
from tenfoot.play import bases, fights, hooks, light, monsters, overland, rooms, ways
from tenfoot.play.act import Act, Action, Pace, Stopped
from tenfoot.rules.referee import Referee


def _no_way(ref: Referee, direction: str) -> NoEffect:
    if reason := overland.no_way(ref, direction):
        return reason
    exits = tuple(dict.fromkeys(way.direction for way in ways.apparent(ref)))
    return NoEffect("no-way" if exits else "no-way-at-all", direction=direction, exits=exits)


def go(act: Act) -> None:
    ref = act.ref
    way = ways.named(ref, act.command.direct)
    if way is None and act.command.direction == "in" and ref.room.outdoors:
        enter(act)
        return
    if way is None and act.command.direction == "out" and ref.room.town and ref.adventure.ways_out:
        act.instead("set-out")
        return
    if way is None:
        raise _no_way(ref, act.command.direction)
    door = ways.gate(ref, way)
    fleeing = _slip_away(act, way)
    origin = ref.party.room
    leaving = hooks.Deed("leave", act.actor)
    hooks.fire(ref, "before", leaving)
    was_shut = bool(ways.obstacle(door))
    if door and was_shut:
        facing = ref.encounter.bands
        act.first("open", door.id)
        # The noise may have woken something.
        if ref.encounter.bands != facing:
            raise Stopped
    hooks.fire(ref, "before", hooks.Deed("enter", act.actor, room=way.to))
    if fleeing:
        fights.parting_blows(ref)
    hooks.fire(ref, "on", leaving)
    if ref.party.room != origin or ref.party.ending or not ref.able():
        raise Stopped
    if ref.room.hex and ref.atlas.rooms[way.to].hex:
        fleeing = fleeing or (bool(ref.encounter.bands) and act.root.command.action == "flee")
        act.worked = overland.cross(ref, way, fleeing, act.root.passing)
        return
    if not fleeing:
        act.spend(overland.approach(ref, way))
        _light_the_way(ref, way)
    ref.emit(Moved(way.direction, way.to, "flee" if fleeing else "walk"))
    ways.learn(ref, way)
    rooms.depart(ref)
    rooms.put_in(ref, way.to, way.back)
    act.spend(ref.rules.exploration.seconds_to_walk(ref, way.feet))
    noisy = fleeing or bool(door and was_shut and door.is_("pushed"))
    rooms.arrive(ref, was_shut, noisy, act.root.passing)
    if door:
        door.set("pushed", False)


def _slip_away(act: Act, way: Exit) -> bool:
    """Whether leaving is flight. Monsters that mean harm in their own room bar all but the way back."""
    ref = act.ref
    if not ref.encounter.bands or (ref.encounter.surprised == "foes" and not ref.encounter.fighting):
        return False
    angry = [band for band in monsters.facing(ref) if ref.encounter.fighting or band.attitude != "wary"]
    back = ways.named(ref, ref.party.way_back)
    can_go_back = back and ways.obstacle(ways.gate(ref, back)) in ("", "shut")
    if can_go_back and way != back and any(not band.wandering for band in angry):
        raise Refusal(
            "barred", foes=monsters.together(ref, monsters.threats(ref)), back=back and back.direction
        )
    return bool(angry)


def _light_the_way(ref: Referee, way: Exit) -> None:
    if ref.atlas.rooms[way.to].lit or ref.party.unlit or light.carries_light(ref):
        return
    if spare := light.spare(ref):
        light.kindle(ref, spare, light.torchbearer(ref))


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
    ref = act.ref
    if act.command.direction or ways.named(ref, act.command.direct):
        go(act)
        return
    if not ref.encounter.bands:
        raise Refusal("nothing-to-flee")
    clear = [way for way in ways.apparent(ref) if ways.obstacle(ways.gate(ref, way)) in ("", "shut")]
    if not clear:
        raise Refusal("cornered")
    known = ref.room_state().known
    _take(act, max(clear, key=lambda way: (way.id == ref.party.way_back, way.id in known)))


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
            raise NoEffect(
                "which-way", exits=tuple(dict.fromkeys(way.direction for way in exits)) or ("none",)
            )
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
    "flee": Action(flee, Pace.OWN),
    "board": Action(enter, Pace.OWN),
    "climb": Action(climb, Pace.OWN),
    "exit": Action(leave, Pace.OWN),
    "travel": Action(travel, Pace.OWN),
    "locate": Action(locate, Pace.FREE),
}
