"""Why a search found no victory."""

from tenfoot.authoring.checking.blame import Blame, Inquest, deed, need
from tenfoot.authoring.checking.position import Licence
from tenfoot.authoring.checking.search import Search
from tenfoot.text import english

#: How many moves are tried in looking for a way round.
LIMIT = 300


def obstacle(search: Search) -> Blame:
    """What victory needs and cannot have."""
    chart, ground, lost, nearest = search.chart, search.stakes.ground, search.lost, search.nearest
    if lost and lost.spread:
        found = Inquest(chart, lost.spread).why(chart.victory)
        words = found.words or "an 'end with' that names it, and there is none"
        if not lost.errand:
            return Blame(found.place, words)
        first = (
            f"moves that spoil one another. For one, after {deed(ground, lost.errand.move)} it needs {words}"
        )
        return Blame(lost.errand.move.direct if lost.errand.move.action == "go" else found.place, first)
    if lost:
        name = ground.name(lost.ending)
        move = f"{deed(ground, lost.errand.move)} ends" if lost.errand else "the first room ends"
        return Blame(lost.ending, f"a way past the ending {name}, and there is none: {move} the game with it")
    keys = (
        (chart.keys.get(node, ()) for node in chart.plan(nearest.spread, chart.victory))
        if nearest and nearest.spread
        else ()
    )
    unmet = [one for key in keys if key[:1] in (("fact",), ("at",)) and (one := need(ground, key))]
    place, words = unmet[-1] if unmet else ("", "several things to be so at once")
    return Blame(place, f"{words}, and no order of moves brings that about")


def way_round(search: Search) -> str:
    """What would win for a party that stooped to more, as a sentence with a space before it."""
    ground = search.stakes.ground
    stooping = [Licence(murder=True)] * (not search.licence.murder) + [Licence(murder=True, burglary=True)]
    for licence in stooping:
        won = Search(search.actor, licence, LIMIT).run()
        deeds = []
        for move in (errand.move for errand in won.errands) if won else ():
            spec = ground.spec(move.direct)
            if move.action in ("pick", "force") and spec and spec.key:
                deeds.append(f"pick or break {ground.name(move.direct)}")
            elif move.action == "attack" and ground.is_a(move.direct, "person"):
                deeds.append(f"kill {ground.name(move.direct)}")
        if deeds:
            return f" The only way round is to {english.series(list(dict.fromkeys(deeds)))}."
    return ""
