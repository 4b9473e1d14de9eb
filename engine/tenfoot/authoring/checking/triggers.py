"""The moves that set off each hook, topic and timer."""

from collections.abc import Iterator

from tenfoot.authoring.checking.graph import ALWAYS, NEVER
from tenfoot.authoring.checking.ground import Ground, Owned, hooks_in
from tenfoot.authoring.checking.moves import ANYTHING, Move
from tenfoot.authoring.checking.wiring import ARMED, Leaf, Script, Wiring
from tenfoot.model import script
from tenfoot.model.adventure import Room, Thing
from tenfoot.model.script import STANDINGS, Cause
from tenfoot.play.hooks import AIMED, RECEIVED

#: What a `wait` is for, if not for a timer or a single turn.
FOR_WANDERERS, UNTIL_HOUR = "@wanderers", "@hour"

_HANDED = ("give", "put", "throw", "drop", "sell", "wear", "wield", "remove", "eat")
#: The state that a thing must be in for each of these to be done to it.
_UNDONE = {
    "open": ("open", False),
    "close": ("open", True),
    "unlock": ("locked", True),
    "light": ("lit", False),
}


class Triggers(Wiring):
    def __init__(self, ground: Ground) -> None:
        super().__init__(ground)
        self.moves: dict[int, Move] = {}
        #: What might help, though no move here does it, and the words for that.
        self.doubts: dict[int, str] = {}
        #: For a move that can be made anywhere, the rooms and things that its hooks ask after.
        self.haunts: dict[Move, list[str]] = {}
        self._tried: dict[Move, int] = {}

    def doubt(self, words: str, *needs: int) -> int:
        node = self.add(True, (ALWAYS, *needs))
        self.doubts[node] = words
        self.last_resorts.add(node)
        return node

    def tried(self, move: Move) -> int:
        if move not in self._tried:
            fixed = [self.ground.home(one) for one in move.subjects if self.ground.stays(one)]
            needs = [self._within_reach(one, fixed) for one in move.subjects]
            if move.action in ("attack", "shoot") and self.ground.is_a(move.direct, "person"):
                needs.append(self.node("murder"))
            node = self._tried[move] = self.add(True, (ALWAYS, *needs))
            self.moves[node] = move
            self.actions.add(node)
        return self._tried[move]

    def _within_reach(self, subject: str, rooms: list[str]) -> int:
        ground = self.ground
        if subject in ground.rooms:
            return self.node("at", subject)
        places = ground.outwards(subject)
        brought = subject in ground.things and rooms and places[-1] not in rooms
        if brought and ground.is_a(subject, "thing") and not any(place in ground.sent for place in places):
            return self.all_of(self.fact(script.Has(subject)), self.node("near", subject))
        return self.node("near", subject)

    def done(self, move: Move) -> int:
        """Tried, and not refused by a hook of its own things'."""
        pairs = ((move.direct, move.indirect), (move.indirect, move.direct))
        lets = (
            self.lets(one, "before", move.action, other) for one, other in pairs[: 1 + bool(move.indirect)]
        )
        own = lets if move.action not in RECEIVED or move.indirect else ()
        return self.all_of(self.tried(move), *own, *self._leave_to(move))

    def _leave_to(self, move: Move) -> Iterator[int]:
        """A room may refuse it too. It might be done in another, so its leave only may help."""
        for subject in move.subjects:
            for room in self.ground.sides.get(subject) or filter(None, [self.ground.home(subject)]):
                yield self.any_of(ALWAYS, self.lets(room, "before", move.action, move.direct))

    def lets(self, place: str, when: str, action: str, other: str = "") -> int:
        """That the hooks of a room or thing neither refuse an action nor end the game."""
        nodes = []
        for owned in self.ground.watchers(place):
            hook, causes = owned.hook, (Cause(action), Cause(action, other))
            sure = not hook.chance or hook.chance.odds >= hook.chance.sides
            if hook.when == when and sure and any(cause in hook.causes for cause in causes):
                past = self.goes_on(hook.effects, owned.owner)
                nodes.append(past if past == ALWAYS else self.any_of(past, *self._set_to_run(owned, False)))
        return self.all_of(*nodes)

    def _memory(self, owned: Owned) -> script.Marked:
        thing = self.ground.things.get(owned.owner)
        return script.Marked(f"{owned.hook.id}@{thing.id}" if thing and thing.like else owned.hook.id)

    def _set_to_run(self, owned: Owned, value: bool) -> list[int]:
        """What must hold for a hook to run at all or, if not `value`, each thing that would stop it."""
        owner, nodes = owned.owner, []
        if owned.hook.once and not owned.hook.apiece and owner not in self.ground.gear:
            nodes.append(self.fact(self._memory(owned), not value))
        if owner in self.ground.things and self.ground.is_a(owner, "trap"):
            nodes.append(self.state(owner, ARMED, value))
            if self.ground.watched(owner) in self.ground.rooms:
                nodes.append(self.state(owner, "hidden", value))
        return nodes

    def _script(self, identity: str, owner: str, cause: int, hook: script.Hook | None = None) -> Script:
        self.scripts.append(found := Script(identity, owner, self.add(True, [cause]), hook))
        return found

    def wire_scripts(self) -> None:
        ground, adventure = self.ground, self.ground.adventure
        for owned in hooks_in(adventure):
            self._hook(owned)
        for owner, speaker in ground.beings.items():
            for topic in speaker.topics:
                asked = self.done(
                    Move("ask", owner, text="the weather" if topic.fallback else topic.names[0])
                )
                needs = self.holds(topic.needs, True, owner) if topic.needs else ALWAYS
                found = self._script(owner, owner, self.all_of(asked, needs, self.will_deal(owner)))
                self.run(topic.effects, Leaf(found, found.node))
        for identity, alarm in adventure.timers.items():
            found = self._script(identity, identity, self.node("rings", identity))
            self.run(alarm.effects, Leaf(found, found.node, (self.fact(script.Running(identity), False),)))
        haunted: dict[str, list[int]] = {}
        for room in ground.rooms.values():
            for table, cause in () if room.safe else self._wanderers(room):
                haunted.setdefault(table, []).append(cause)
            if room.town and room.town.rumours:
                haunted.setdefault(room.town.rumours, []).append(self.tried(Move("rumours", beside=room.id)))
        for table, causes in haunted.items():
            found = self._script(table, table, self.any_of(*causes))
            self.run([script.RollOn(table)], Leaf(found, found.node))

    def _wanderers(self, room: Room) -> Iterator[tuple[str, int]]:
        """Each table that may be rolled on there, with what brings that about."""
        offered, unless = (room.wanderers, None if room.hex else self.ground.adventure.wanderers), ALWAYS
        for line in (line for each in offered if each for line in each.lines):
            if line.table:
                waited = self.tried(Move("wait", text=FOR_WANDERERS, beside=room.id))
                needs = self.holds(line.needs, True, room.id) if line.needs else ALWAYS
                yield line.table, self.all_of(waited, unless, needs)
            if not line.needs:
                return
            unless = self.all_of(unless, self.holds(line.needs, False, room.id))

    def will_deal(self, who: str) -> int:
        person = self.ground.things.get(who)
        if not (person and person.faction):
            return ALWAYS
        return self.fact(script.Count(person.faction, STANDINGS.index("wary")))

    def _hook(self, owned: Owned) -> None:
        owner, hook = owned
        fires = self.node("fires", owner, hook.id)
        found = self._script(hook.id, owner, fires, hook)
        for cause in hook.causes if not hook.chance or hook.chance.odds else ():
            for source, again in self._sources(self.ground.watched(owner), cause, hook):
                self.feed(fires, gate := self.add(True, [source]))
                found.rearming += [(gate, again)] * (again != ALWAYS)
                if hook.apiece:
                    self.feed(fires, self.doubt("each member taking a turn", source))
        found.rearming += [(found.node, need) for need in self._set_to_run(owned, True)]
        lead = Leaf(found, found.node, tuple(self._set_to_run(owned, False)), conditional=bool(hook.chance))
        if hook.once and not hook.apiece and owner not in self.ground.gear:
            self.feed(self.fact(self._memory(owned)), found.node)
        if self.ground.watched(owner) != owner:
            self.feed(self.node("made", owner, "spent", True), found.node)
            self.feed(self.node("made", owner, "hidden", False), found.node)
        self.run(hook.effects, lead)

    def _sources(self, subject: str, cause: Cause, hook: script.Hook) -> Iterator[tuple[int, int]]:
        """Each node that sets a hook off, with what must hold for that to be done afresh."""
        ground, action, on = self.ground, cause.action, hook.when == "on"
        room = ground.home(subject) if ground.stays(subject) else ""
        if action in ("enter", "leave"):
            happening = {"enter": "arrive" if on else "approach", "leave": "depart"}[action]
            near = ALWAYS if subject == room else self.node("near", subject)
            yield self.all_of(self.node(happening, room), near), ALWAYS
        elif action == "go" and (subject in ground.sides or subject == room):
            yield self.node("passed" if on else "broached", subject), ALWAYS
        elif action == "defeat":
            beaten = [cause.other] if cause.other else [subject] if subject != room else self._foes(room)
            yield from ((self.node("slain", foe), ALWAYS) for foe in beaten)
        elif action in script.BY_MAGIC:
            yield self.node("bespelled", subject), ALWAYS
            if action == "destroy":
                yield self.node("smashed", subject), ALWAYS
            if action == "halt" and (spec := ground.spec(subject)) and set(spec.tags) & set(script.DEVICES):
                yield from ((self.worked(Move(how, subject)), ALWAYS) for how in self._halts(subject, spec))
        elif action in ("hit", "each round", "rout"):
            yield (
                self.doubt(f"some turn of a fight with {ground.name(subject)}", self.node("near", subject)),
                ALWAYS,
            )
        elif action in ("each round", "rout", "death", "meet"):
            yield self.doubt(f"a fight with {ground.name(subject)}", self.node("near", subject)), ALWAYS
        elif action == "each turn" and room and (ground.rooms[room].town or ground.rooms[room].hex):
            return
        elif on and action == "open" and ground.opens(subject):
            yield self.node("opened", subject), self.state(subject, "open", False)
        else:
            if action == "cast":
                reached = self.node("at" if subject == room else "near", subject)
                yield self.doubt("a spell that the ready-made party cannot cast", reached), ALWAYS
            for move in self._deeds(subject, cause):
                self._note_haunts(move, hook)
                yield (self.worked(move), self._afresh(move)) if on else (self.tried(move), ALWAYS)

    def _halts(self, device: str, spec: Thing) -> list[str]:
        watches = "camera" in spec.tags or "alarm" in spec.tags
        return [how for how in ("sabotage", *["hack"] * watches) if not self.has_hook(device, how)]

    def has_hook(self, thing: str, action: str) -> bool:
        hooks = (hook for hook in self.ground.hooks(thing) if hook.when == "on" and not hook.once)
        return any(Cause(action) in hook.causes for hook in hooks)

    def _foes(self, room: str) -> list[str]:
        ground = self.ground
        placed = (placing.what for placing in ground.rooms[room].here if placing.monster)
        people = (one for one in ground.adventure.contents.get(room, ()) if ground.is_a(one, "person"))
        return list(dict.fromkeys((*placed, *people, *ground.roving)))

    def _deeds(self, subject: str, cause: Cause) -> list[Move]:
        action, other = cause.action, cause.other
        if action in ("say", "each turn"):
            return [
                Move(
                    "wait" if action == "each turn" else "say",
                    text=cause.words or "hello" * (action == "say"),
                    beside=subject,
                )
            ]
        if action == "buy":
            wanted = other if subject in self.ground.rooms else subject
            return [
                Move("buy", text=spec.name, beside=stall)
                for stall in self.ground.stalls.get(wanted, ())
                if (spec := self.ground.spec(wanted))
            ] or [Move("buy", wanted)]
        if action == "cast":
            target, room = (other, subject) if subject in self.ground.rooms else (subject, "")
            return [Move("cast", ANYTHING, target, beside=room)]
        if subject in self.ground.rooms:
            direct = other or ANYTHING * (action in AIMED)
            return [Move(action, direct, ANYTHING * (action in ("give", "put", "show")), beside=subject)]
        if action == "ask":
            return [Move("ask", subject, text="the weather")]
        if other:
            pairs = [(subject, other), (other, subject)]
        elif action in RECEIVED:
            pairs = [(subject, ANYTHING * (action in ("give", "put", "show"))), (ANYTHING, subject)]
        else:
            pairs = [(subject, "")]
        fit = [pair for pair in pairs if action not in RECEIVED or self._is_loose(pair[0]) or not pair[1]]
        return [Move(action, *pair) for pair in fit or pairs]

    def _is_loose(self, reference: str) -> bool:
        return reference == ANYTHING or self.ground.is_portable(reference)

    def worked(self, move: Move) -> int:
        ground, thing = self.ground, move.direct
        needs = ALWAYS
        if move.action in _HANDED and ground.is_portable(thing):
            needs = self.fact(script.Has(thing))
        elif move.action == "unlock" and ground.opens(thing):
            spec = ground.spec(thing)
            needs = self.fact(script.Has(spec.key)) if spec and spec.key else NEVER
        return self.all_of(self.done(move), needs)

    def _afresh(self, move: Move) -> int:
        ground, thing = self.ground, move.direct
        if move.action == "take" and thing in ground.things and ground.is_portable(thing):
            return self.fact(script.Has(thing), False)
        spec = ground.things.get(thing)
        if (
            spec
            and move.action in _UNDONE
            and ("light" in spec.tags if move.action == "light" else ground.opens(thing))
        ):
            return self.state(thing, *_UNDONE[move.action])
        return ALWAYS

    def _note_haunts(self, move: Move, hook: script.Hook) -> None:
        for node in script.walk(hook.effects):
            if isinstance(node, script.Within) and not (node.thing and node.place):
                self.haunts.setdefault(move, []).append(node.thing or node.place)
            elif isinstance(node, script.Is | script.Remove) and node.thing in self.ground.monsters:
                self.haunts.setdefault(move, []).append(node.thing)
