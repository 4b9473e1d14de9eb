"""Which parts of a chart bear on victory, for good or ill. The search heeds nothing else."""

from tenfoot.authoring.checking.chart import Chart
from tenfoot.authoring.checking.moves import Move
from tenfoot.authoring.checking.wiring import Leaf, Script
from tenfoot.dice import Dice
from tenfoot.model import script
from tenfoot.play.truth import COINS
from tenfoot.rules.referee import HOUR

#: A timer that runs for longer than this is not raced against.
PRESSING = 2 * HOUR

_USING_UP = ("eat", "drink", "break", "sell", "buy", "give")
_MOVEMENT = ("enter", "leave", "go", "open")


class Stakes:
    def __init__(self, chart: Chart) -> None:
        self.chart, self.ground = chart, chart.ground
        #: What may help, and what may undo any of that.
        self.wanted: set[int] = set()
        self.harmful: set[int] = set()
        #: What is worth doing again, though it has been done before.
        self.lively: set[int] = set()
        self._weighed: set[int] = set()
        chart.behind([chart.peril], self.harmful, only_any=True)
        self._settle(
            [
                chart.victory,
                *(chart.named[how, room] for room in self.ground.adventure.rooms for how in ("at", "arrive")),
            ]
        )
        #: The moves that may lose the game without ending it, each with the id of the line to blame.
        self.risks = self._risks()
        self._settle([part for node in self.risks for part in chart.parts[node]])
        keys = [chart.keys[node] for node in sorted(self.wanted) if node in chart.keys]
        self.facts = [(chart.named[key], key[1], key[2]) for key in keys if key[0] == "fact"]
        #: The things, gear and monsters whose whereabouts matter.
        self.tracked = [key[1] for key in keys if key[0] == "left lying"]
        self.scripts = [one for one in chart.scripts if any(map(self.matters, one.leaves))]
        self.in_the_way = [one for one in chart.scripts if self._is_in_the_way(one)]
        named = [getattr(atom, "thing", "") for _, atom, _ in self.facts] + [
            one.owner for one in self.scripts
        ]
        named += [key[1] for key in keys if key[0] in ("slain", "near")]
        self.monsters = {one for one in named if one in self.ground.monsters}
        self.limits = self._limits()
        for faction in self.limits.keys() & self.ground.adventure.factions.keys():
            self.monsters.update(chart.members(faction))
        #: The kinds of gear whose pieces are told apart by state or place.
        self.assorted = {
            atom.thing for _, atom, _ in self.facts if isinstance(atom, script.Is | script.Within)
        }
        self.assorted |= {
            atom.thing for _, atom, _ in self.facts if isinstance(atom, script.Has) and atom.holder
        }
        self.assorted = (self.assorted | {one.owner for one in self.scripts}) & {COINS, *self.ground.gear}
        self.doers_matter = any(
            isinstance(atom, script.Who) and atom.whom == "actor" for _, atom, _ in self.facts
        )
        timers = self.ground.adventure.timers
        tested = (atom.timer for _, atom, _ in self.facts if isinstance(atom, script.Running))
        self.timers = sorted({*tested, *(one.id for one in self.scripts if one.id in timers)})
        self.pressing = [one for one in self.timers if timers[one].span.seconds <= PRESSING]
        ticking = any(one.hook and script.Cause("each turn") in one.hook.causes for one in self.scripts)
        patrolling = any(one.who in named or one.who in self.tracked for one in self.ground.adventure.patrols)
        #: Whether it matters which turn it is, which the search does not keep track of.
        self.counts_turns = ticking or patrolling
        self.saves_matter = any(
            leaf.unsaved and self.matters(leaf) for one in self.scripts for leaf in one.leaves
        )

    def matters(self, leaf: Leaf) -> bool:
        return leaf.node in self.wanted or leaf.node in self.harmful

    def _is_in_the_way(self, one: Script) -> bool:
        """Whether merely walking about could set it off, to some purpose."""
        if not (one.hook and any(cause.action in _MOVEMENT for cause in one.hook.causes)):
            return False
        refuses = any(isinstance(node, script.Refuse) for node in script.walk(one.hook.effects))
        return refuses or any(map(self.matters, one.leaves))

    def _risks(self) -> dict[int, str]:
        """Killing a person and wasting time are left out, since hardly any adventure could survive them."""
        chart, risks = self.chart, dict[int, str]()
        for one in chart.scripts:
            harms = (leaf for leaf in one.leaves if leaf.node in self.harmful)
            spent = one.node in self.harmful and any(map(self.matters, one.leaves))
            if spent or any(chart.keys[leaf.changes[0]][0] != "ending" for leaf in harms):
                risks = dict.fromkeys(self._causes(one.node), one.id) | risks
        for node, move in chart.moves.items():
            used = move.action in _USING_UP and not self.harmful.isdisjoint(self._outcomes(node))
            if used:
                risks.setdefault(node, move.indirect or move.direct or move.beside)
        for room in self.ground.rooms.values():
            for way in room.exits:
                back = next((one for one in self.ground.rooms[way.to].exits if one.id == way.back), None)
                if back is None or back.needs:
                    risks[chart.tried(Move("go", way.id, beside=room.id))] = way.id
        killing = chart.named.get(("murder",))
        return {
            node: place
            for node, place in sorted(risks.items())
            if killing not in chart.parts[node] and chart.moves[node].action != "wait"
        }

    def _outcomes(self, node: int) -> list[int]:
        found = [node]
        for one in found:
            found += [user for user in self.chart.users[one] if self.chart.needs_all[user]]
        return found

    def _causes(self, node: int) -> list[int]:
        """The moves that set something off, as against those that make it possible."""
        chart, found, seen = self.chart, [node], {node}
        for one in found:
            if one not in chart.actions and chart.keys.get(one, ("",))[0] not in (
                "fact",
                "at",
                "near",
                "inside",
            ):
                found += (new := [part for part in dict.fromkeys(chart.parts[one]) if part not in seen])
                seen.update(new)
        return [one for one in found if one in chart.actions]

    def _settle(self, more: list[int]) -> None:
        chart = self.chart
        while more:
            chart.behind(more, self.wanted)
            more = [need for node in self.wanted - self._weighed for need in self._weigh(node)]
            for one in chart.scripts:
                more += [need for leaf in one.leaves if leaf.node in self.harmful for need in leaf.escapes]
                if one.rearming and any(self._bears_repeating(leaf) for leaf in one.leaves):
                    for node, need in one.rearming:
                        chart.feed(node, need)
                        more.append(need)
                    one.rearming = []
            more = [node for node in more if node not in self.wanted]

    def _weigh(self, node: int) -> list[int]:
        """Notes what would undo a wanted node, and returns what else is wanted with it."""
        chart, ground = self.chart, self.ground
        self._weighed.add(node)
        match chart.keys.get(node, ()):
            case "fact", atom, value:
                chart.behind([chart.named["fact", atom, not value]], self.harmful, only_any=True)
            case "left lying", thing if thing in ground.things:
                losses = [("made", thing, "gone", True), ("moved", thing)]
                chart.behind(
                    [chart.named[key] for key in losses if key in chart.named], self.harmful, only_any=True
                )
                return [
                    chart.named["inside", one] for one in (ground.things[thing].place, *chart.takers(thing))
                ]
            case "left lying", gear:
                placings = (one for room in ground.rooms.values() for one in room.here if one.what == gear)
                hoards = (
                    holder for room in ground.rooms.values() for holder, _ in room.hoards if gear == COINS
                )
                return [
                    chart.named["inside", one] for one in (*(one.holder for one in placings), *hoards) if one
                ]
            case ("more" | "less", subject) | ("set", subject, _) | ("made", subject, _, _) if (
                subject not in ground.things
            ):
                self.lively.add(node)
            case ("slain" | "stirred" | "met" | "wound" | "rings" | "put", *_):
                self.lively.add(node)
        return []

    def _bears_repeating(self, leaf: Leaf) -> bool:
        """If not, the first time that it happens does all the good that it ever can."""
        if leaf.node not in self.wanted:
            return False
        if leaf.conditional or not self.lively.isdisjoint(leaf.changes):
            return True
        return any(self._can_be_undone(change) for change in leaf.changes)

    def _can_be_undone(self, change: int) -> bool:
        chart = self.chart
        undoing: list[tuple[object, ...]] = []
        match chart.keys[change]:
            case "fact", atom, value:
                undoing = [("fact", atom, not value)]
            case "made", thing, state, value:
                undoing = [("made", thing, state, not value)]
            case "more", thing:
                undoing = [("made", thing, "gone", True), ("moved", thing)]
            case "arrive" | "less" | "moved", _:
                return True
        return any(chart.parts[chart.named[key]] for key in undoing if key in chart.named)

    def _limits(self) -> dict[str, tuple[int, int]]:
        """For all that is counted and matters, the figures beyond which one is as good as another."""
        ground, marks, steps = self.ground, dict[str, list[int]](), dict[str, int]()
        for _, atom, _ in self.facts:
            if isinstance(atom, script.Count):
                bounds = (bound for bound in (atom.least, atom.most) if bound is not None)
                marks.setdefault(atom.counter, [ground.adventure.counters[atom.counter]]).extend(bounds)
            elif isinstance(atom, script.Has) and not (atom.holder or atom.thing in ground.things):
                marks.setdefault(atom.thing, [0]).append(atom.amount)
                steps[atom.thing] = steps.get(atom.thing, 0) + atom.amount * (atom.amount > 1)
        for node in ground.script:
            if isinstance(node, script.Tally | script.Take | script.Remove):
                subject = node.counter if isinstance(node, script.Tally) else node.thing
                most = 1 if isinstance(node, script.Remove) else Dice.parse(node.amount).most
                steps[subject] = steps.get(subject, 0) + abs(most)
        return {
            one: (min(each) - steps.get(one, 0), max(each) + steps.get(one, 0)) for one, each in marks.items()
        }

    def is_wanted(self, *key: object) -> bool:
        return self.chart.named.get(key) in self.wanted
