"""One action on its way through `before` hooks, its own checks and work, and `on` hooks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Literal

from msgspec import Struct

from tenfoot.model.command import MONEY, SCENERY, SPELL, SURROUNDINGS, Command, NoEffect, Refusal
from tenfoot.model.events import Event, Unanswered
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.play import curses, hooks, light, monsters, rooms
from tenfoot.rules.referee import MOMENT, Referee

_PARTING = frozenset({"remove", "drop", "give", "put", "throw", "sell", "store", "bribe", "take", "break"})
_HOOKED_AS = {"spike-open": "spike", "spike-shut": "spike"}


class Pace(Enum):
    #: Takes no time.
    FREE = auto()
    #: Takes a moment, which in a fight is the actor's round.
    QUICK = auto()
    #: Cannot be done with monsters to face.
    LONG = auto()
    #: Sees to time and monsters itself.
    OWN = auto()


class Action(Struct, frozen=True):
    run: Callable[[Act], None]
    pace: Pace = Pace.QUICK
    needs_light: bool = False
    #: Whether it can be done once the adventure has ended, or with nobody left to do it.
    after_end: bool = False
    #: Whether it can be done with one's hands tied, though it takes time.
    while_bound: bool = False


class Stopped(Exception):
    """A step that this action needed was tried, and failed."""


def no_time(ref: Referee) -> Refusal:
    """For what cannot be done in front of monsters, with a way to be rid of them."""
    if monsters.avoidable(ref):
        return Refusal("no-time-wary", foes=monsters.together(ref, monsters.threats(ref)))
    return Refusal("no-time")


class Act:
    seconds = 0
    #: Cleared when the attempt fails, so that `on` hooks do not fire.
    worked = True
    #: What to tell the player if no hook says anything.
    otherwise: Event | None = None
    #: What to tell the player once the hooks have had their say.
    closing: Event | None = None
    #: Whether the party is only passing through the room that it comes to.
    passing = False
    #: How it leaves, if not in the usual way.
    manner: Literal["", "sneak", "withdraw", "flee"] = ""
    #: Whether it can be done without breaking stride in a chase.
    on_the_run = False
    #: What is left to do, as a step of its own.
    sequel: Command | None = None
    _handed_over = False

    def __init__(
        self, ref: Referee, command: Command, actions: Mapping[str, Action], outer: Act | None = None
    ):
        self.ref = ref
        self.command = command
        self._actions = actions
        self.action = actions.get(command.action) or actions["gesture"]
        #: The command that the player gave, which holds the time and outcome of all its implied steps.
        self.root: Act = outer.root if outer else self
        #: Whether it took the party's eyes off any monsters that it is facing.
        self.distracting = self.action.pace is not Pace.OWN
        self.actor = self._default_actor()

    def _default_actor(self) -> Character:
        ref = self.ref
        if named := ref.state.characters.get(self.command.actor):
            if not named.able:
                raise Refusal("unable" if named.alive else "dead", who=ref.name(named))
            return named
        item = self.command.direct and ref.find(self.command.direct)
        if item and (bearer := ref.bearer(item)) and bearer.able:
            return bearer
        if able := ref.able():
            # In a fight, errands fall to whoever is least needed for it.
            return able[-1 if ref.encounter.fighting else 0]
        if self.action.after_end:
            return ref.members()[0]
        raise Refusal("nobody")

    @property
    def who(self) -> Noun:
        return self.ref.name(self.actor)

    def prefer(self, score: Callable[[Character], float]) -> None:
        """Has the best-suited member act, unless the player named one."""
        if not self.command.actor:
            self.actor = max(self.ref.able(), key=score)

    def name(self, identity: str) -> Noun:
        if item := self.ref.find(identity):
            return item.noun
        if creature := self.ref.creature(identity):
            return self.ref.name(creature)
        if identity.startswith(SPELL):
            return Noun(f"{identity.removeprefix(SPELL)} spell")
        if identity == SCENERY:
            return noun(self.command.scenery.lower())
        return Noun({MONEY: "money", SURROUNDINGS: "place"}.get(identity, "way"), mass=identity == MONEY)

    def thing(self, otherwise: str, identity: str = "") -> Item:
        """The direct object as a thing. For a creature or scenery, the verb has no effect."""
        identity = identity or self.command.direct
        item = self.ref.find(identity)
        if item is None:
            raise NoEffect(otherwise, thing=self.name(identity), verb=self.command.verb)
        return item

    def spend(self, seconds: int) -> None:
        self.root.seconds += seconds
        self.ref.owed = self.root.seconds

    def first(
        self, action: str, direct: str = "", indirect: str = "", text: str = "", count: int = 0
    ) -> None:
        """Carries out an implied step, with its hooks. If it fails, this action goes no further."""
        command = Command(
            action,
            action,
            actor=self.command.actor,
            direct=direct,
            indirect=indirect,
            text=text,
            count=count,
            scenery=self.command.scenery,
        )
        step = Act(self.ref, command, self._actions, self)
        self.root.distracting |= step.distracting
        step.carry_out()
        if not step.worked or self.ref.party.ending or not self.ref.able():
            raise Stopped

    def instead(self, action: str, direct: str = "", indirect: str = "", text: str = "") -> None:
        """Hands over to the action that the player must have meant, which then sets the cost."""
        self._handed_over = True
        self.root.distracting &= bool(self.root.seconds)
        self.first(action, direct, indirect, text, self.command.count)

    def holding(self, item: Item) -> Item:
        """Sees that the party has a thing, taking it if need be."""
        if self.ref.bearer(item):
            return item
        gear = item.state.made
        self.first("take", item.id)
        # Once taken, it may have joined a stack, or the purse.
        held = self.ref.find(item.id) or self.ref.party_has(gear)
        if held is None or not self.ref.bearer(held):
            raise Stopped
        return held

    def deed(self) -> hooks.Deed:
        ref, command = self.ref, self.command
        direct = "" if command.direct == SURROUNDINGS else command.direct
        subjects = hooks.subject(ref, direct), hooks.subject(ref, command.indirect)
        action = _HOOKED_AS.get(command.action, command.action)
        return hooks.Deed(action, self.actor, *subjects, command.text, ref.party.room)

    def ensure_light(self) -> None:
        ref = self.ref
        if light.can_see(ref):
            return
        if not light.strike_if_dark(ref):
            raise Refusal("dark-by-choice" if light.spare(ref) else "dark")
        if not ref.room_state().seen:
            rooms.look(ref)

    def carry_out(self) -> None:
        ref = self.ref
        if ref.party.captors and not (self.action.pace is Pace.FREE or self.action.while_bound):
            raise Refusal("bound")
        if self.action.pace is Pace.LONG and ref.encounter.bands:
            raise no_time(ref)
        if self.action.needs_light:
            self.ensure_light()
        if ref.party.ending:
            self.action.run(self)
            return
        if self.command.action in _PARTING and (item := ref.find(self.command.direct)):
            curses.forbid_parting(ref, item)
        heeded = _HOOKED_AS.get(self.command.action, self.command.action) in ref.atlas.heeded
        deed, room = self.deed() if heeded else None, ref.party.room
        if deed:
            hooks.fire(ref, "before", deed)
        if ref.party.ending or not self.actor.able or ref.party.room != room:
            raise Stopped
        try:
            self.action.run(self)
        except NoEffect:
            if not deed:
                raise
            before = len(ref.events), len(ref.changes), len(ref.rolls)
            hooks.fire(ref, "on", deed)
            if before == (len(ref.events), len(ref.changes), len(ref.rolls)) and not hooks.is_spent_for(
                ref, deed
            ):
                raise
            if not ref.told_since(before[0]):
                ref.emit(Unanswered("done" if len(ref.changes) > before[1] else "idle"))
            self.spend(MOMENT)
            return
        if self.action.pace is Pace.QUICK and not (self.root.seconds or self._handed_over):
            self.spend(MOMENT)
        if self.worked and (deed or self.otherwise or self.closing):
            self._answer(deed)

    def _answer(self, deed: hooks.Deed | None) -> None:
        ref, told = self.ref, len(self.ref.events)
        changes, facing = len(ref.changes), ref.encounter.bands
        if deed:
            hooks.fire(ref, "on", deed._replace(actor=self.actor))
        if self.otherwise and not ref.told_since(told):
            # A gesture's stock answer says that nothing moved, which a silent hook makes untrue.
            untrue = self.action is self._actions["gesture"] and len(ref.changes) > changes
            ref.emit(Unanswered("done") if untrue else self.otherwise)
        if self.closing and not ref.party.ending and ref.encounter.bands == facing:
            ref.emit(self.closing)
