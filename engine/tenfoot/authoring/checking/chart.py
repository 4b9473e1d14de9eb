"""Every way in which anything can come about in an adventure, if nothing that is gained is ever lost.

What the chart cannot reach, no player can. Each node with a key is wired when something first asks for it.
"""

from tenfoot.authoring.checking.graph import ALWAYS, NEVER, Key
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.handiwork import Handiwork
from tenfoot.authoring.checking.moves import ANYTHING, Move
from tenfoot.authoring.checking.triggers import UNTIL_HOUR
from tenfoot.authoring.checking.wiring import ARMED
from tenfoot.dice import Dice
from tenfoot.model import script
from tenfoot.model.adventure import Exit, Room
from tenfoot.model.script import STANDINGS, Condition
from tenfoot.play.truth import COINS
from tenfoot.rules.catalogue import all_gear

#: More coins than a party could raise by selling its kit.
_PAWNED = 1000


class Chart(Handiwork):
    def __init__(self, ground: Ground, whole: bool = False) -> None:
        """A `whole` chart takes in the things that nothing depends on."""
        super().__init__(ground)
        adventure = ground.adventure
        for identity, ending in adventure.endings.items():
            self.feed(self.victory if ending.victory else self.peril, self.node("ending", identity))
        self.wire_scripts()
        for room in ground.rooms.values():
            self.node("at", room.id)
            for holder in (*(one.holder for one in room.here), *(holder for holder, _ in room.hoards)):
                self.node("inside", holder or room.id)
            for way in room.exits:
                self._exit(room, way)
        self._road()
        for being in ground.beings:
            self.node("inside", being)
        for thing in ground.things.values():
            for place in filter(None, (thing.place, thing.id * ("container" in thing.tags))):
                self.node("inside", place)
            if whole:
                self.node("near", thing.id)
            if thing.key:
                self.state(thing.id, "locked", False)
        for key in self.asked:
            self.feed(self.named[key], *self._ways_to(key))
        #: The nodes that are set from outside, by how the game stands.
        self.settings = [
            key for key in self.asked if key[0] in ("murder", "burglary", "unwound", "left lying")
        ]

    def _leave(self, room: str, move: Move, needs: int = ALWAYS) -> int:
        leaving = self.all_of(self.tried(move), needs)
        for place in (room, ""):
            self.feed(self.node("depart", place), leaving)
        return self.all_of(leaving, self.lets(room, "before", "leave"))

    def _exit(self, room: Room, way: Exit) -> None:
        gate, move = way.through, Move("go", way.id, beside=room.id)
        seen = self.unless(gate, "hidden") if gate else ALWAYS
        for place in filter(None, (gate, room.id)):
            self.feed(self.node("broached", place), self.all_of(self.tried(move), seen))
        needs = self.holds(way.needs, True, room.id) if way.needs else ALWAYS
        lets = self.lets(gate, "before", "go") if gate else ALWAYS
        lets = self.all_of(lets, self.lets(room.id, "before", "go", gate))
        leaving = self._leave(room.id, move, self.all_of(seen, needs, lets))
        if self.ground.opens(gate):
            leaving = self.all_of(leaving, self._unfastened(gate))
        going = self.add(True, [leaving, self.lets(way.to, "before", "enter")])
        self.keys[going] = ("exit", room.id, way)
        for place in (way.to, ""):
            self.feed(self.node("approach", place), leaving)
        self.feed(self.node("arrive", way.to), going)
        for place in filter(None, (gate, room.id)):
            self.feed(self.node("passed", place), going)

    def _unfastened(self, door: str) -> int:
        lets = self.all_of(self.lets(door, "before", "open"), self.lets(door, "on", "open"))
        free = ALWAYS if lets == ALWAYS else self.any_of(lets, self.state(door, "open"))
        return self.all_of(self.unless(door, "locked"), self.unless(door, "barred"), free)

    def _road(self) -> None:
        adventure, base = self.ground.adventure, self.ground.base
        for room in adventure.ways_out:
            home = self._leave(room, Move("go-home", beside=room))
            self.feed(self.node("arrive", base), home)
            self.feed(self.node("left by", room), home)
        for room in dict.fromkeys((*adventure.ways_out, adventure.start)) if adventure.ways_out else ():
            back = self.all_of(self.tried(Move("set-out", beside=base)), self.node("left by", room))
            self.feed(self.node("arrive", room), back)

    def _ways_to(self, key: Key) -> list[int]:
        ground, node = self.ground, self.node
        match key:
            case "at", room:
                self.feed(node("arrive", ""), node("arrive", room))
                return [self.all_of(node("arrive", room), self.lets(room, "on", "enter"))]
            case "fact", atom, value:
                return self._making(atom, value)
            case "made", thing, state, value:
                return self._by_hand(thing, state, value)
            case "near", subject:
                return self._near(subject)
            case "lying", thing:
                places = (
                    *ground.sent.get(thing, ()),
                    *(one for kind in ground.aliases(thing)[1:] for one in ground.sent.get(kind, ())),
                )
                sent = [self.all_of(self._sent(thing, place), node("inside", place)) for place in places]
                return [*sent, node("left lying", thing)]
            case "inside", place:
                return self._inside(place)
            case "more", subject:
                return self._more(subject)
            case "less", subject:
                return self._less(subject)
            case "put", thing, place:
                return self._putting(thing, place)
            case "moved", thing if ground.is_a(thing, "thing"):
                return [self.worked(Move("give", thing, taker)) for taker in self.takers(thing)]
            case "opened", thing:
                return self._opening(thing)
            case "slain", foe if foe in ground.monsters or foe in ground.beings:
                return [
                    self.all_of(self.done(Move("attack", foe)), self._armed_for(foe)),
                    self._befalling(foe),
                ]
            case "stirred", foe if foe in ground.monsters:
                deeds = (self.done(Move(action, foe)) for action in ("talk", "wake", "attack"))
                return [*deeds, node("met", foe), node("removed", foe), node("moved", foe)]
            case "smashed", thing if (spec := ground.spec(thing)) and "fragile" in spec.tags:
                return [self.done(Move("break", thing))]
            case "bespelled", thing:
                unknown = self.doubt(f"a spell cast at {ground.name(thing)}", node("near", thing))
                return [self.tried(Move("cast", ANYTHING, thing)), unknown]
            case "rings", timer:
                return [self.all_of(self.tried(Move("wait", text=timer)), self.fact(script.Running(timer)))]
            case "set", faction, standing if standing == str(STANDINGS.index("hostile")):
                return [self.done(Move("attack", member)) for member in self.members(faction)]
        return []

    def _sent(self, thing: str, place: str) -> int:
        return self.any_of(*(self.node("put", name, place) for name in self.ground.aliases(thing)))

    def _armed_for(self, foe: str) -> int:
        ground = self.ground
        kind = ground.monsters[foe if foe in ground.monsters else ground.things[foe].stats]
        immune = ground.rules.catalogue.translate(kind).listed("immune")
        if not {"normal weapons", "unenchanted weapons"} & set(immune):
            return ALWAYS
        bane = {"magic"} if "unenchanted weapons" in immune else {"magic", "silver"}
        arms = [
            one
            for one in ground.things.values()
            if "weapon" in one.tags and (one.bonus or bane & set(one.tags))
        ]
        wielded = [self.state(one.id, "equipped") for one in arms]
        wielded += [self.fact(script.Has("silver dagger"))] * ("silver" in bane)
        other = self.doubt(
            f"a way to beat {ground.name(foe)} that plain fighting does not give", self.node("near", foe)
        )
        return self.any_of(*wielded, other)

    def _befalling(self, foe: str) -> int:
        return self.doubt(
            f"a spell or a trap turned on {self.ground.name(foe)}",
            self.node("smitten"),
            self.node("near", foe),
        )

    def _making(self, atom: Condition, value: bool) -> list[int]:
        ground, node = self.ground, self.node
        match atom:
            case script.Has(thing, amount, holder) if holder:
                more = self._putting(thing, holder, amount) if value and amount > 1 else []
                return [*more, *self._making(script.Within(thing, holder), value)]
            case script.Between(first, last):
                return [self.tried(Move("wait", text=UNTIL_HOUR, amount=first if value else last))]
            case script.Among(tag):
                return [self.doubt(f"the coming or going of something {tag}")]
            case script.Who():
                return self._becoming(atom, value)
            case script.Has(thing, amount):
                pool = ground.pooled(thing)
                return [
                    node("more" if value else "less", pool),
                    *(self._windfalls(pool, amount) if value else ()),
                ]
            case script.Is(thing, state):
                return self._being(thing, state, value)
            case script.Within(thing, place) if value:
                inner = (one for one in ground.sent.get(thing, ()) if place in ground.outwards(one))
                carriers = (
                    node("put", one, place) for one in ground.outwards(thing)[1:] if one in ground.things
                )
                met = node("met", thing) if thing in ground.monsters else NEVER
                return [*(self._sent(thing, one) for one in (place, *inner)), *carriers, met]
            case script.Within(thing, _):
                holders = (
                    one
                    for one in (*ground.outwards(thing), *ground.aliases(thing))
                    if one not in ground.rooms
                )
                ways = [
                    node(how, one) for one in dict.fromkeys(holders) for how in ("more", "moved", "removed")
                ]
                fights = thing in ground.monsters or ground.is_a(thing, "person")
                return [*ways, node("slain", thing) if fights else NEVER]
            case script.Running(timer):
                alarm = ground.adventure.timers[timer]
                unasked = node("arrive", "") if alarm.running else NEVER
                ends = NEVER if alarm.repeats else node("rings", timer)
                return [node("wound", timer, value), self.all_of(unasked, node("unwound")) if value else ends]
            case script.Count(counter, least, most):
                rises, falls = (least, most) if value else (most, least)
                ways = [
                    node(way, counter)
                    for way, bound in (("more", rises), ("less", falls))
                    if bound is not None
                ]
                return [
                    *ways,
                    *(
                        node("set", counter, each)
                        for each in self._settings(counter)
                        if _may_fit(each, atom, value)
                    ),
                ]
        return []

    def _becoming(self, who: script.Who, value: bool) -> list[int]:
        if who.test != "wears":
            return [self.doubt("a different party from the ready-made one")]
        worn = who.values[0][1]
        if not self.ground.spec(worn):
            return [self.doubt(f"a change of {worn}")]
        shared = self.doubt(f"everyone wearing {self.ground.name(worn)}") if who.whom == "everyone" else NEVER
        return [*(self.node("made", one, "equipped", value) for one in self.ground.aliases(worn)), shared]

    def _settings(self, counter: str) -> list[str]:
        if counter in self.ground.adventure.factions or counter in self.ground.adventure.quests:
            return [str(place) for place in range(len(STANDINGS))]
        return list(dict.fromkeys(self.ground.settings.get(counter, ())))

    def _windfalls(self, gear: str, amount: int) -> list[int]:
        """Luck that the search does not roll for."""
        ground = self.ground
        if gear in ground.things:
            return []
        # Any magic item might be in any hoard, or on any monster.
        magic = gear in all_gear() and "magic" in all_gear()[gear].tags
        rooms, found = ground.rooms.values(), magic or gear in (COINS, "jewel")
        lucky = [
            self.node("at", room.id)
            for room in rooms
            if (
                found
                and (
                    room.treasure or room.hoards or room.hex or any(placing.monster for placing in room.here)
                )
            )
            or (gear == COINS and room.town and amount <= _PAWNED)
            or any(ground.pooled(one.what) == gear and Dice.parse(one.amount).count for one in room.here)
        ]
        lucky += [
            self.node("met", one.monster) for one in ground.script if found and isinstance(one, script.Meet)
        ]
        return [
            self.doubt(
                f"more {ground.name(gear).removeprefix('the ')} from treasure or trade", self.any_of(*lucky)
            )
        ]

    def _being(self, thing: str, state: str, value: bool) -> list[int]:
        ground, node = self.ground, self.node
        if state == ARMED:
            ways = [node("made", thing, "spent", not value)]
            if not value:
                jams = [self.tried(Move("jam", thing, wedge)) for wedge in self._wedges(thing)]
                return [*ways, *jams, node("moved", thing), node("removed", thing)]
            return [
                *ways,
                *(
                    [self.doubt(f"{ground.name(thing)} setting itself again")]
                    * bool(ground.things[thing].resets)
                ),
            ]
        names = [
            one
            for one in ground.aliases(thing)
            if one == thing or one in ground.altered or one in ground.things
        ]
        ways = [node("made", name, state, value) for name in names]
        if state in ("dead", "gone"):
            fights = thing in ground.monsters or ground.is_a(thing, "person")
            if value:
                return [*ways, node("slain", thing) if fights else NEVER, node("removed", thing)]
            return [node("met", thing), node("moved", thing), node("more", thing), *ways]
        if thing in ground.monsters:
            mood = self.doubt(f"a change of heart in {ground.name(thing)}", node("near", thing))
            return [*ways, node("stirred", thing), mood]
        if state == "spiked":
            return [self.doubt(f"a spike in {ground.name(thing)}", node("near", thing))]
        if state == "charmed" and value:
            return [*ways, node("bespelled", thing)]
        if state in ("attacking", "hostile") and ground.is_a(thing, "person"):
            return [*ways, node("slain", thing)]
        return (
            ways
            if thing in ground.things or thing in ground.rooms
            else [*ways, node("near", thing) if value else ALWAYS]
        )

    def _wedges(self, trap: str) -> list[str]:
        jams, things = set(self.ground.things[trap].jams), self.ground.things.values()
        fitting = (
            one.id for one in things if one.kind == "thing" and jams & {one.id, one.gear, one.like, *one.tags}
        )
        return ["", *fitting] if jams else []

    def _near(self, subject: str) -> list[int]:
        ground, node = self.ground, self.node
        if subject in ground.sides:
            return [
                self.all_of(
                    self.any_of(*(node("at", room) for room in ground.sides[subject])),
                    self.unless(subject, "hidden"),
                )
            ]
        if subject in ground.monsters:
            return [
                self.all_of(node("lying", subject), self.state(subject, "dead", False)),
                node("met", subject),
            ]
        had = self.fact(script.Has(subject))
        if subject not in ground.things:
            return [
                had,
                node("lying", subject),
                *(node("near", one) for one in ground.instances.get(subject, ())),
            ]
        found = self.all_of(node("lying", subject), self.unless(subject, "hidden"))
        return [found, had]

    def _inside(self, place: str) -> list[int]:
        ground = self.ground
        if place in ground.rooms:
            return [self.node("at", place)]
        if place in ground.monsters or ground.is_a(place, "person"):
            # A monster leaves its things behind when it is sent away, and a person does not.
            return [
                self.node("slain", place),
                self.node("removed", place) if place in ground.monsters else NEVER,
            ]
        shown = self.state(place, "open") if ground.opens(place) and place not in ground.sides else ALWAYS
        outer = ground.things[place].place if place in ground.things else ""
        spilt = self.any_of(self.node("removed", place), self.node("smashed", place))
        return [
            self.all_of(self.node("near", place), shown),
            self.all_of(spilt, self.node("inside", outer)) if outer else NEVER,
        ]


def _may_fit(amount: str, count: script.Count, value: bool) -> bool:
    dice = Dice.parse(amount)
    least, most = (
        dice.least if count.least is None else count.least,
        dice.most if count.most is None else count.most,
    )
    return (least <= dice.most and dice.least <= most) if value else (dice.least < least or dice.most > most)
