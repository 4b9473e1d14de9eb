"""What stands in the way, in an author's words."""

from typing import NamedTuple

from tenfoot.authoring.checking.chart import Chart
from tenfoot.authoring.checking.graph import Key, Spread
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.moves import ANYTHING, Move
from tenfoot.authoring.checking.phrasing import JOINS
from tenfoot.authoring.checking.wiring import ARMED
from tenfoot.model import script
from tenfoot.model.adventure import OPPOSITE
from tenfoot.model.command import SPELL
from tenfoot.text import english

#: How many links of a chain of needs are told.
LONGEST = 5

_NEGATED = {
    "locked": "unlocked",
    "hidden": "found",
    "open": "shut",
    "barred": "unbarred",
    ARMED: "disarmed",
    "gone": "still there",
    "dead": "alive",
}


class Blame(NamedTuple):
    #: The id of what is written on the line to look at.
    place: str
    words: str


def _state(ground: Ground, atom: script.Is, value: bool) -> str:
    state = atom.state.removeprefix("own ").removeprefix("@")
    if state == "scripted":
        return f"{ground.name(atom.thing)} to be still there"
    negated = _NEGATED.get(atom.state, f"no longer {state}")
    return f"{ground.name(atom.thing)} to be {state if value else negated}"


def _count(ground: Ground, atom: script.Count, value: bool) -> str:
    name, be = ground.name(atom.counter), "to be" if value else "not to be"
    if atom.counter in ground.adventure.quests:
        return f"the quest {name} {be} {script.STAGES[atom.least or 0]}"
    if atom.counter in ground.adventure.factions:
        return (
            f"the faction {name} {be} {script.STANDINGS[atom.least or 0]}{' or better' * (atom.most is None)}"
        )
    bound = (
        f"at most {atom.most}"
        if atom.least is None
        else f"at least {atom.least}"
        if atom.most is None
        else atom.least
    )
    return f"the counter {name} {be} {bound}"


def _fact(ground: Ground, atom: script.Condition, value: bool) -> Blame:
    name, to = ground.name, "to" if value else "not to"
    match atom:
        case script.Has(thing, amount, holder):
            plain = name(thing).removeprefix("the ")
            what = (
                name(thing)
                if amount == 1
                else f"{amount} {plain if english.looks_plural(plain) else english.plural(plain)}"
            )
            return Blame(thing, f"{name(holder) if holder else 'the party'} {to} have {what}")
        case script.Is():
            return Blame(atom.thing, _state(ground, atom, value))
        case script.Within(thing, place):
            return Blame(thing, f"{name(thing)} {to} be in {name(place)}")
        case script.Marked(mark) if "/:mark/" in mark:
            return Blame(mark, f"the mark {name(mark)} {to} be set")
        case script.Marked(once):
            return Blame(
                once.partition("@")[0],
                "a line that runs only once to have run"
                if value
                else "a line that runs only once to run again",
            )
        case script.Count():
            return Blame(atom.counter, _count(ground, atom, value))
        case script.Running(timer):
            return Blame(timer, f"the timer {name(timer)} {to} be running")
        case script.Between(first, last):
            return Blame("", f"it {to} be between {first} and {last} o'clock")
    return Blame("", "the right members in the party")


def need(ground: Ground, key: Key) -> Blame | None:
    """A node with this key, as something that is needed. Those with no words only have a place."""
    match key:
        case "fact", atom, value:
            return _fact(ground, atom, value)
        case "at", room:
            return Blame(room, f"the party to reach {ground.name(room)}")
        case "near", subject:
            return Blame(subject, f"{ground.name(subject)} to be within reach")
        case "slain", foe:
            return Blame(foe, f"{ground.name(foe)} to be beaten")
        case "ending", ending:
            return Blame(ending, f"an 'end with {ground.adventure.endings[ending].name}' to run")
        case "exit", _, way:
            return Blame(way.id, "")
        case "fires", _, hook:
            return Blame(hook, "")
    return None


def deed(ground: Ground, move: Move) -> str:
    """A move, as the subject of a sentence."""
    if move.action == "go":
        way = next(way for way in ground.rooms[move.beside].exits if way.id == move.direct)
        heading = way.direction if way.direction in OPPOSITE else f"to {ground.name(way.to)} {way.direction}"
        return f"going {heading} from {ground.name(move.beside)}"
    own = ground.adventure.verbs.get(move.action)
    words = [
        own.words[0] if own else {"go-home": "go to town"}.get(move.action, move.action.replace("-", " "))
    ]
    for join, one in (("", move.direct), (JOINS.get(move.action, "with"), move.indirect)):
        name = "something" if one == ANYTHING else ground.name(one.removeprefix(SPELL)).removeprefix("the ")
        words += [join, name] if one else []
    words += ["about"] * (move.action == "ask") + [move.text] * (move.action != "wait")
    where = f" in {ground.name(move.beside)}" if move.beside in ground.rooms else ""
    return f"'{' '.join(filter(None, words))}'{where}"


class Inquest:
    """Follows what the chart could not reach back to where it went wrong."""

    def __init__(self, chart: Chart, spread: Spread) -> None:
        self.chart, self.reached = chart, spread.depth
        self._sources: dict[int, list[int]] = {}
        for source, users in spread.links.items():
            for user in users:
                self._sources.setdefault(user, []).append(source)
        self._links = spread.links
        self._lacking = self._hopeless()
        # How far each node is from one that was all but reached.
        tried = [node for node in self.reached if node in chart.actions]
        edge = [user for node in tried for user in chart.users[node] if self._is_fair(user)]
        self._distance = dict.fromkeys(edge, 0)
        for node in edge:
            for user in (*chart.users[node], *spread.links.get(node, ())):
                if user not in self._distance and self._is_fair(user):
                    self._distance[user] = self._distance[node] + 1
                    edge.append(user)

    def _hopeless(self) -> set[int]:
        """The nodes that are out of reach for want of something that does not exist, and not for a circle."""
        chart = self.chart
        hopes = [len(parts) + len(self._sources.get(node, ())) for node, parts in enumerate(chart.parts)]
        found = [
            node
            for node, count in enumerate(hopes)
            if node not in self.reached and not (count and self._is_fair(node))
        ]
        known = set(found)
        for node in found:
            for user in (*chart.users[node], *self._links.get(node, ())):
                hopes[user] -= 1
                if (
                    user not in known
                    and user not in self.reached
                    and (chart.needs_all[user] or not hopes[user])
                ):
                    known.add(user)
                    found.append(user)
        return known

    def _is_fair(self, node: int) -> bool:
        """Whether it is out of reach, and not merely for want of luck or leave."""
        chart = self.chart
        barred = (
            (part for part in chart.parts[node] if part not in self.reached) if chart.needs_all[node] else ()
        )
        forbidden = any(chart.keys.get(part, ("",))[0] in ("burglary", "murder") for part in barred)
        return not (node in self.reached or node in chart.doubts or forbidden)

    def _chain(self, goal: int) -> tuple[list[int], int | None]:
        """Each node needs the next. The last needs nothing that exists, or else an earlier one."""
        chart, chain, seen = self.chart, [goal], {goal}
        while True:
            node = chain[-1]
            parts = [
                part for part in (*chart.parts[node], *self._sources.get(node, ())) if self._is_fair(part)
            ]
            if not chart.needs_all[node]:
                parts = [part for part in parts if chart.parts[part] or part in self._sources]
                parts.sort(
                    key=lambda part: (part in self._lacking, self._distance.get(part, len(chart.parts)))
                )
            fresh = [part for part in parts if part not in seen]
            if not fresh:
                return chain, next(iter(parts), None)
            chain.append(fresh[0])
            seen.add(fresh[0])

    def why(self, goal: int) -> Blame:
        """The words follow 'needs'. They are empty if there is no way to it at all."""
        chart, ground = self.chart, self.chart.ground
        chain, again = self._chain(goal)
        needs = [(node, found) for node in chain if (found := need(ground, chart.keys.get(node, ())))]
        places = [found.place for _, found in needs if found.place in ground.adventure.positions]
        told = self._abridged([(node, found) for node, found in needs if found.words and node != goal])
        if not told:
            return Blame(places[-1] if places else "", "")
        loop = set(chain[chain.index(again) :]) if again else set()
        circle = [(chart.keys[node][0], found.words) for node, found in needs if node in loop and found.words]
        words, last = [found.words for _, found in told[-LONGEST:]], chart.keys[told[-1][0]]
        if circle[1:] and circle[0][1] != words[-1] and any(sort == "fact" for sort, _ in circle):
            end = f", which needs {circle[0][1]}: each waits on the other"
        elif last[0] != "at":
            end = ", and nothing brings that about"
        elif fatal := [
            key[1]
            for node in chain
            if (key := chart.keys.get(node, ("",)))[0] == "at" and self._is_fatal(key[1])
        ]:
            end = f", but to enter {ground.name(fatal[-1])} ends the game"
        else:
            end = ", and no way leads there from where it can go"
        return Blame(places[-1] if places else "", ", which needs ".join(words) + end)

    def _is_fatal(self, room: str) -> bool:
        return self.chart.named["arrive", room] in self.reached

    def _abridged(self, needs: list[tuple[int, Blame]]) -> list[tuple[int, Blame]]:
        """Leaves out the rooms on the way to a room, and what goes without saying."""
        told: list[tuple[int, Blame]] = []
        for node, found in needs:
            sort, before = self.chart.keys[node][0], self.chart.keys[told[-1][0]][0] if told else ""
            if before == "ending":
                told.pop()
            elif before == sort == "at" or (sort == "near" and told and told[-1][1].place == found.place):
                continue
            told.append((node, found))
        return told
