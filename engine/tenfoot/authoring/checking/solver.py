"""Whether an adventure can be won under one game, and how."""

from dataclasses import dataclass
from typing import Literal

from tenfoot import rulesets
from tenfoot.authoring.checking.acting import Actor
from tenfoot.authoring.checking.chart import Chart
from tenfoot.authoring.checking.fortune import Fortune
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.position import Licence
from tenfoot.authoring.checking.route import Step, Typist
from tenfoot.authoring.checking.search import Search
from tenfoot.authoring.checking.stakes import Stakes
from tenfoot.model.adventure import Adventure

Verdict = Literal["yes", "no", "unknown"]

LIMIT = 3000


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    route: tuple[Step, ...] = ()


def solve(adventure: Adventure, rules: str | None = None) -> Solution:
    ground = Ground(adventure, rulesets.ruleset(rules or adventure.rules))
    stakes = Stakes(Chart(ground))
    actor = Actor(Fortune(adventure, ground.rules, provided=True), stakes)
    for licence in (Licence(murder=False), Licence()):
        search = Search(actor, licence, LIMIT)
        if won := search.run():
            typist = Typist(stakes, provided=True)
            return Solution("yes" if typist.follow(won.errands) else "unknown", typist.route)
    return Solution("unknown" if search.doubts else "no")
