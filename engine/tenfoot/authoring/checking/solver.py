"""Whether an adventure can be won under one game, and how."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tenfoot import rulesets
from tenfoot.authoring.checking.acting import Actor
from tenfoot.authoring.checking.chart import Chart
from tenfoot.authoring.checking.dead_ends import DeadEnds
from tenfoot.authoring.checking.fortune import Fortune
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.position import Licence
from tenfoot.authoring.checking.route import Step, Typist, replay
from tenfoot.authoring.checking.search import Node, Search
from tenfoot.authoring.checking.stakes import Stakes
from tenfoot.authoring.checking.verdicts import obstacle, way_round
from tenfoot.model.adventure import Adventure
from tenfoot.text import english

Verdict = Literal["yes", "no", "unknown"]

#: How many moves a search may try.
LIMIT = 3000


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    route: tuple[Step, ...] = ()
    #: Why the verdict is not yes, and the id of what is written on the line to look at.
    reason: str = ""
    place: str = ""
    #: The name of the victory that the route wins.
    ending: str = ""


class Solver:
    def __init__(self, adventure: Adventure, rules: str, limit: int = LIMIT) -> None:
        self.ground, self.limit = Ground(adventure, rulesets.ruleset(rules)), limit
        self._stakes = Stakes(Chart(self.ground))
        self._actor = Actor(Fortune(adventure, self.ground.rules, provided=True), self._stakes)

    @cached_property
    def _searched(self) -> tuple[Search, Node | None]:
        """A route on which no person is killed comes before any other."""
        search = Search(self._actor, Licence(murder=False), self.limit)
        won = search.run()
        if not won and self._stakes.is_wanted("murder"):
            search = Search(self._actor, Licence(), self.limit)
            won = search.run()
        return search, won

    @cached_property
    def _typed(self) -> Typist:
        typist, (_, won) = Typist(self._stakes, provided=True), self._searched
        typist.follow(won.errands if won else ())
        return typist

    def solve(self) -> Solution:
        adventure = self.ground.adventure
        victories = [identity for identity, ending in adventure.endings.items() if ending.victory]
        if not victories:
            reason = "It has no victory. If it should have one, add an ending such as 'ending Home Again, victory'."
            return Solution("no", reason=reason, place=adventure.key)
        search, won = self._searched
        if won and (ending := adventure.endings.get(self._typed.ref.party.ending)) and ending.victory:
            return Solution("yes", self._typed.route, ending=ending.name)
        if won:
            return Solution("unknown", reason=self._typed.trouble(), place=victories[0])
        doubts = search.doubts + ["luck in the first room"] * self._begins_by_chance()
        if doubts:
            reason = f"No route was found. It may take {english.series(doubts[:3], 'or')}."
            return Solution("unknown", reason=reason, place=victories[0])
        found = obstacle(search)
        place = found.place if found.place in adventure.positions else victories[0]
        return Solution("no", reason=found.words + way_round(search), place=place)

    def _begins_by_chance(self) -> bool:
        start = self.ground.adventure.start
        opening = (one for one in self._stakes.in_the_way if self.ground.home(one.owner) == start)
        return self._actor.ref.began_by_chance and any(opening)

    def prove(self) -> Solution:
        """As `solve`, but a yes stands only if the route wins in an ordinary game, with light and food counted."""
        solution, ground = self.solve(), self.ground
        if solution.verdict != "yes":
            return solution
        _, won = self._searched
        assert won
        for shopping in (False, True):
            typist = Typist(self._stakes, provided=False)
            if shopping:
                typist.stock_up(self._typed.ref.now)
            if typist.follow(won.errands) and replay(ground.adventure, ground.rules.name, typist.cues):
                return solution
        reason = f"A route was found, but it did not win when it was replayed. {typist.trouble()}"
        return replace(solution, verdict="unknown", reason=reason, place=ground.adventure.key, ending="")

    def dead_ends(self) -> DeadEnds | None:
        """None if there is no winning route to stray from."""
        search, won = self._searched
        return DeadEnds(self._actor, search.licence, won) if won else None


def solve(adventure: Adventure, rules: str | None = None) -> Solution:
    """The route is not replayed, and takes no thought for light, food or chance meetings."""
    return Solver(adventure, rules or adventure.rules).solve()
