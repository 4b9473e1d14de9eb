"""What no player can get to, even by picking and breaking every lock that allows it."""

from collections.abc import Iterator

from tenfoot.authoring.checking import position
from tenfoot.authoring.checking.blame import Inquest
from tenfoot.authoring.checking.chart import Chart
from tenfoot.authoring.checking.graph import Key, Spread
from tenfoot.authoring.checking.ground import Ground
from tenfoot.authoring.checking.places import Remark
from tenfoot.authoring.checking.position import Licence
from tenfoot.game import metas
from tenfoot.model import script
from tenfoot.model.adventure import Thing
from tenfoot.text.english import capital

_UNLOCKING = (script.Give, script.Place, script.Now, script.Remove)


class Survey:
    """An adventure under one game, before its first room is entered."""

    def __init__(self, ground: Ground) -> None:
        self.ground, self.chart = ground, Chart(ground, whole=True)
        self._ref = metas.new_session(ground.adventure, ground.rules, 1, None, iron=False).ref
        chart = self.chart
        facts = [(node, key[1], key[2]) for key, node in chart.named.items() if key[0] == "fact"]
        arrival = (chart.named.get(("arrive", place), 0) for place in (ground.adventure.start, ""))
        self._seeds = [*position.true_now(self._ref, facts), *arrival]
        self._spread = self._supposing(Licence(burglary=True))
        self._inquest = Inquest(chart, self._spread)

    def _supposing(self, licence: Licence, *given: int) -> Spread:
        return position.prospects(self._ref, self.chart, (*self._seeds, *given), licence)

    def _has(self, *key: object) -> bool:
        return self.chart.named.get(key) in self._spread.depth

    def _because(self, node: int, otherwise: str) -> str:
        words = self._inquest.why(node).words
        return f"That needs {words}." if words else otherwise

    def remarks(self) -> Iterator[Remark]:
        yield from self._locks()
        yield from self._rooms()
        yield from self._things()
        yield from self._hooks()
        yield from self._plot()

    def _rooms(self) -> Iterator[Remark]:
        for room in self.ground.adventure.written:
            if not self._has("arrive", room):
                name = self.ground.name(room)
                repair = f"Give another room an exit to it, such as 'north to {name}'."
                why = self._because(self.chart.named["arrive", room], repair)
                yield Remark(room, "unreachable-room", f"The party can never reach {name}. {why}")

    def _is_shut_in(self, lock: Thing) -> bool:
        """A box can be carried off with its key inside, which the chart counts as having the key."""
        inside = (
            lock.kind == "thing"
            and lock.key in self.ground.things
            and lock.id in self.ground.outwards(lock.key)[1:]
        )
        touched = (getattr(one, "thing", "") for one in self.ground.script if isinstance(one, _UNLOCKING))
        return inside and {lock.id, lock.key}.isdisjoint(touched)

    def _locks(self) -> Iterator[Remark]:
        chart, honest = self.chart, self._supposing(Licence())
        for lock in (one for one in self.ground.things.values() if one.key and "locked" in one.states):
            unlocked = chart.named["fact", script.Is(lock.id, "locked"), False]
            had = chart.named["fact", script.Has(lock.key), True]
            if self._is_shut_in(lock):
                key, name = self.ground.name(lock.key), self.ground.name(lock.id)
                yield Remark(
                    lock.id, "key-behind-lock", f"{capital(key)} is locked inside {name}. Move it out."
                )
                continue
            if (
                had in honest.depth
                or unlocked in honest.depth
                or chart.named["near", lock.id] not in honest.depth
            ):
                continue
            key, name = self.ground.name(lock.key), self.ground.name(lock.id)
            if had in self._supposing(Licence(), unlocked).depth:
                message = f"{capital(key)} cannot be had until {name} is unlocked. Move it to this side."
                yield Remark(lock.id, "key-behind-lock", message)
            else:
                why = Inquest(chart, honest).why(had).words
                repair = f"That needs {why}." if why else "Put it where it can be taken."
                yield Remark(
                    lock.id,
                    "key-unobtainable",
                    f"The party can never have {key}, which opens {name}. {repair}",
                )

    def _is_stranded(self, thing: Thing) -> bool:
        """Only the outermost of what is out of reach is worth a remark."""
        around = self._has("at" if thing.place in self.ground.rooms else "near", thing.place)
        return thing.kind in ("thing", "person") and around and not self._has("near", thing.id)

    def _things(self) -> Iterator[Remark]:
        for thing in filter(self._is_stranded, self.ground.things.values()):
            why = self._because(
                self.chart.named["near", thing.id], "Move it, or give it to the player in a hook."
            )
            yield Remark(
                thing.id,
                "unreachable-thing",
                f"The party can never get at {self.ground.name(thing.id)}. {why}",
            )

    def _hooks(self) -> Iterator[Remark]:
        ground, reached = self.ground, self._spread.depth
        for one in self.chart.scripts:
            subject = ground.watched(one.owner)
            if (
                not one.hook
                or one.node in reached
                or not self._has("at" if subject in ground.rooms else "near", subject)
            ):
                continue
            why = self._because(
                one.node, "Check its cause, what it is under, and any 'before' hook that refuses it."
            )
            yield Remark(one.id, "hook-cannot-fire", f"This hook can never fire. {why}")

    def _plot(self) -> Iterator[Remark]:
        """What has lines to bring it about, none of which can run."""
        chart, ground, done = self.chart, self.ground, str(script.STAGES.index("done"))
        tested = {node.mark for node in ground.script if isinstance(node, script.Marked)}
        aims: list[tuple[Key, str, str, str]] = [
            (("fact", script.Marked(mark), True), mark, "mark-never-set", "The mark {} can never be set.")
            for mark in tested
        ]
        aims += [
            (("ending", one), one, "unreachable-ending", "The ending {} can never come.")
            for one in ground.adventure.endings
        ]
        aims += [
            (("set", one, done), one, "quest-never-done", "The quest {} can never be completed.")
            for one in ground.adventure.quests
        ]
        for key, place, code, words in aims:
            node = chart.named.get(key)
            if node and chart.parts[node] and node not in self._spread.depth:
                why = self._because(node, "Check the conditions above the line that does it.")
                yield Remark(place, code, f"{words.format(ground.name(place))} {why}")
