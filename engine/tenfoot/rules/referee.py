"""The world, with the rules, the dice and a voice: what every rule is handed."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tenfoot.model.adventure import Adventure, MonsterKind
from tenfoot.model.events import Event
from tenfoot.model.gear import holding
from tenfoot.model.keeping import until_packs_change
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.script import Span
from tenfoot.model.state import Band, Change, Counter, Creature, Fact, Monster, State, Timer
from tenfoot.model.world import Item
from tenfoot.rules.catalogue import Stats, all_gear
from tenfoot.rules.listening import Reactions, audience
from tenfoot.rules.table import Table
from tenfoot.text import english
from tenfoot.text.folding import fold

if TYPE_CHECKING:
    from tenfoot.rules.ruleset import Ruleset

MOMENT = 10
TURN = 600
HOUR = 3600
DAY = 86400
WEEK = 7 * DAY

MOST_COUNT = 10**12


@lru_cache(maxsize=256)
def _proper(name: str, identity: str) -> Noun:
    return Noun(name, identity, proper=True)


@lru_cache(maxsize=256)
def _numbered(name: str, number: int, identity: str) -> Noun:
    return Noun(f"{english.ordinal(number)} {name}", identity, sort=name)


class Referee(Table):
    __slots__ = (
        "_audience", "_reactions", "_stats", "actor", "effects_depth", "effects_run", "events", "hushed",
        "owed", "powers", "rules", "subject", "target",
    )  # fmt: skip

    def __init__(
        self, adventures: Iterable[Adventure], state: State, rules: Ruleset, reactions: Reactions
    ) -> None:
        super().__init__(adventures, state, all_gear())
        self.rules = rules
        self._reactions = reactions
        self._audience = audience(self, reactions, rules.reactions)
        self._stats: dict[str, Stats] = {}
        #: Whether any monster in this game has had a power. Until then, no blow need be checked for one.
        self.powers = False
        for kind in {band.kind for band in state.bands.values()}:
            # A save may hold a kind that its author has since removed.
            with suppress(KeyError):
                self.stats_of(kind)
        self.begin_step({})
        self._inscribe()

    def revert(self, changes: Sequence[Change]) -> None:
        super().revert(changes)
        for change in changes:
            if type(change.old) is Band:
                self.stats_of(change.old.kind)

    def take_in(self, adventure: Adventure) -> None:
        super().take_in(adventure)
        self._stats.clear()
        self._audience = audience(self, self._reactions, self.rules.reactions)
        self._inscribe()

    def _inscribe(self) -> None:
        """An author's scroll or wand gets the first of its spells that the game has, or one by chance."""
        magic, rolled = self.rules.magic, len(self.rolls)
        names: dict[str, str] = {}
        for table in (self.atlas.things, self.atlas.kinds):
            for spec in [each for each in table.values() if "inscribed" in each.tags and not each.spell]:
                names = names or {fold(name): name for name in (*magic.powers, *magic.spells)}
                chosen = next((names[name] for name in spec.casts if name in names), "")
                spell = chosen or magic.inscription(spec, self.keyed(f"{spec.id}/spell"))
                table[spec.id] = replace(spec, spell=spell)
        self.gear |= self.atlas.kinds
        del self.rolls[rolled:]

    def begin_step(self, answers: Mapping[str, str]) -> None:
        super().begin_step(answers)
        self.events: list[Event] = []
        #: How many of an author's effects have run, and how deep they are nested now.
        self.effects_run = 0
        self.effects_depth = 0
        #: The thing whose hook is running. In that hook, the name of its kind means it.
        self.subject = ""
        #: The member who set off the effects that are running.
        self.actor = ""
        #: The creature that they were aimed at.
        self.target = ""
        #: Whether they are under `silently:`.
        self.hushed = False
        #: Time that the step has taken so far, which the clock has yet to count.
        self.owed = 0

    def emit(self, event: Event) -> None:
        self.events.append(event)
        for needed, react in self._audience[type(event)]:
            if needed is None or needed(self):
                react(self, event)

    def told_since(self, events: int) -> bool:
        """Whether the player has been told anything since there were this many events."""
        return any(not event.silent for event in self.events[events:])

    def furnish(self, place: str, goods: Mapping[str, int], equipped: Container[str] = ()) -> list[Item]:
        """Whatever is tagged `inscribed` gets one of the game's spells."""
        made = super().furnish(place, goods, equipped)
        for gear, item in zip(goods, made, strict=True):
            if "inscribed" in item.spec.tags and not item.spec.spell:
                spell = self.rules.magic.inscription(item.spec, self.keyed(f"{item.id}/spell"))
                item.edit().made = holding(gear, spell)
                self.refresh(item.id)
        return made

    def marked(self, fact: str) -> bool:
        return fact in self.state.facts

    def mark(self, fact: str, value: bool = True) -> None:
        if value != self.marked(fact):
            (self.edit if value else self.delete)(Fact(fact))

    def count(self, counter: str) -> int:
        return self.read(Counter(counter, self.atlas.counters.get(counter, 0))).value

    def set_count(self, counter: str, value: int) -> None:
        self.edit(Counter(counter)).value = max(-MOST_COUNT, min(MOST_COUNT, value))

    def seconds_in(self, span: Span) -> int:
        return span.seconds + span.rounds * self.rules.combat.round_seconds

    def set_timer(self, kind: str, subject: str, seconds: int, detail: str = "") -> None:
        timer = self.edit(Timer(f"{kind}:{subject}:{detail}", 0, kind, subject, detail))
        timer.due = self.now + seconds

    def timer(self, kind: str, subject: str, detail: str = "") -> Timer | None:
        return self.state.timers.get(f"{kind}:{subject}:{detail}")

    def stop_timer(self, kind: str, subject: str, detail: str = "") -> None:
        if timer := self.timer(kind, subject, detail):
            self.delete(timer)

    def kind(self, identity: str) -> MonsterKind:
        """A kind of monster, or a person as one."""
        if person := self.atlas.things.get(identity):
            model = self.kind(person.stats)
            tags = (*model.tags, *person.tags)
            return replace(
                model,
                name=person.name,
                description=person.description,
                called=person.called,
                tags=tags,
                notes=person.notes,
                varying=person.varying,
                passages=person.passages,
                faction=person.faction,
                hooks=(),
            )
        return self.atlas.monsters.get(identity) or self.rules.catalogue.monsters[identity]

    def stats(self, monster: Monster) -> Stats:
        try:
            return self._stats[monster.kind]
        except KeyError:
            return self.stats_of(monster.kind)

    def stats_of(self, kind: str) -> Stats:
        if kind not in self._stats:
            catalogue, written = (
                self.rules.catalogue,
                kind in self.atlas.things or kind in self.atlas.monsters,
            )
            self._stats[kind] = catalogue.translate(self.kind(kind)) if written else catalogue.stats_of(kind)
            self.powers |= self._stats[kind].has_powers
        return self._stats[kind]

    def tags(self, creature: Creature) -> tuple[str, ...]:
        kind = getattr(creature, "kind", "")
        return (self._stats.get(kind) or self.stats_of(kind)).tags if kind else ("person",)

    def name(self, creature: Creature) -> Noun:
        if type(creature) is not Monster:
            return _proper(creature.name, creature.id)
        if creature.number:
            return _numbered(creature.name, creature.number, creature.id)
        return noun(creature.name, creature.id, 1, self.tags(creature))

    def has(self, creature: Creature, gear: str) -> Item | None:
        return next((item for item in self.in_view(creature.id) if item.spec.gear == gear), None)

    def party_has(self, gear: str) -> Item | None:
        if gear in self.atlas.things:
            return item if (item := self.item(gear)) in self.carried() else None
        found = _sought(self)
        if gear not in found:
            found[gear] = next((item for item in self.carried() if item.answers_to(gear)), None)
        return found[gear]


@until_packs_change
def _sought(ref: Referee) -> dict[str, Item | None]:
    """What the party has been found to have, or to lack."""
    return {}
