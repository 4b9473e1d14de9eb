"""What the party can do with no hook to help: opening, finding, taking, trading and putting down."""

from tenfoot.authoring.checking.graph import ALWAYS, NEVER
from tenfoot.authoring.checking.moves import Move
from tenfoot.authoring.checking.triggers import Triggers
from tenfoot.model import script
from tenfoot.play.truth import COINS


class Handiwork(Triggers):
    def members(self, faction: str) -> list[str]:
        return [one.id for one in self.ground.beings.values() if one.faction == faction]

    def takers(self, thing: str) -> list[str]:
        """Only a hook makes anyone accept a gift."""
        names = ("", *self.ground.aliases(thing))
        wishes = self.ground.wishes
        offers = (
            cause.other
            for hook in self.ground.hooks(thing)
            for cause in hook.causes
            if cause.action == "give"
        )
        return [
            *(taker for name in names for taker in wishes.get(name, ())),
            *(one for one in offers if one in self.ground.beings),
        ]

    def _by_hand(self, thing: str, state: str, value: bool) -> list[int]:
        ground, spec = self.ground, self.ground.spec(thing)
        if spec is None:
            return []
        opens, tags = ground.opens(thing), set(spec.tags)
        match state, value:
            case "open", True if opens:
                return [self.node("opened", thing)]
            case "open", False if opens:
                return [self.done(Move("close", thing))]
            case "stuck", False if opens:
                return [self.node("opened", thing)]
            case "locked", False if opens:
                return self._unlocking(thing)
            case "locked", True if opens and spec.key:
                return [self.all_of(self.done(Move("lock", thing)), self.fact(script.Has(spec.key)))]
            case "barred", False if opens:
                return [self.done(Move("open", thing, beside=spec.bar)), self._bashed(thing)]
            case "barred", True if spec.bar:
                return [self.done(Move("bar", thing, beside=spec.bar))]
            case "hidden", False if thing in ground.things:
                return self._finding(thing)
            case "lit", _ if "light" in tags:
                return [self.done(Move("light" if value else "douse", thing))]
            case "equipped", _ if tags & {"wearable", "weapon", "armour", "shield", "helmet"}:
                return [
                    self.worked(Move(("wield" if "weapon" in tags else "wear") if value else "remove", thing))
                ]
            case "spent", True if spec.kind == "trap":
                return [self.done(Move("disarm", thing))]
            case "gone", True if spec.kind == "thing":
                eaten = [
                    self.worked(Move(how, thing))
                    for how, tag in (("eat", "food"), ("drink", "drink"))
                    if tag in tags
                ]
                return [*eaten, self.node("smashed", thing), *self._selling(thing)]
        return []

    def _bashed(self, lock: str) -> int:
        spec = self.ground.spec(lock)
        if not spec or "unbreakable" in spec.states:
            return NEVER
        return self.all_of(
            self.done(Move("force", lock)), self.lets(lock, "before", "open"), self._unkeyed(lock)
        )

    def _unkeyed(self, lock: str) -> int:
        """A lock that has a key is meant to be opened with it."""
        spec = self.ground.spec(lock)
        return self.node("burglary", lock) if spec and spec.key else ALWAYS

    def _unlocking(self, lock: str) -> list[int]:
        spec = self.ground.spec(lock)
        assert spec
        picked = (
            NEVER
            if "unpickable" in spec.states
            else self.all_of(self.done(Move("pick", lock)), self._unkeyed(lock))
        )
        hackable = "secure" in spec.tags and not self.has_hook(lock, "hack")
        hacked = self.done(Move("hack", lock)) if hackable else NEVER
        return [self.worked(Move("unlock", lock)) if spec.key else NEVER, self._bashed(lock), picked, hacked]

    def _opening(self, thing: str) -> list[int]:
        unfastened = (self.unless(thing, state) for state in ("locked", "barred"))
        bashed = (
            self._bashed(thing)
            if any(self.ground.may_be(thing, one) for one in ("locked", "barred"))
            else NEVER
        )
        return [self.all_of(self.done(Move("open", thing)), *unfastened), bashed]

    def _finding(self, thing: str) -> list[int]:
        ground, plain = self.ground, self.ground.things[thing].plain_from
        ways = [self.node("at", plain)] if plain else []
        for place in (*ground.sides.get(thing, ()), ground.things[thing].place, *ground.sent.get(thing, ())):
            if place in ground.beings:
                ways.append(self.node("inside", place))
            elif place:
                move = Move("search", beside=place) if place in ground.rooms else Move("search", place)
                inside = ALWAYS if ground.is_a(thing, "trap") else self.node("inside", place)
                ways.append(self.all_of(self.done(move), inside, self._findable(thing)))
                if self._may_spill(place) and not ground.is_a(thing, "trap"):
                    # What was hidden in something that is gone lies hidden where that was.
                    ways.append(
                        self.doubt(f"a search where {ground.name(place)} was", self.state(place, "gone"))
                    )
        return ways

    def _may_spill(self, place: str) -> bool:
        holder = self.ground.things.get(place) if place not in self.ground.sides else None
        return bool(holder and ("fragile" in holder.tags or self.ground.may_be(place, "gone")))

    def _findable(self, thing: str) -> int:
        """What an author reveals by a hook is found by that hook alone."""
        if "scripted" in self.ground.things[thing].states:
            return NEVER
        return self.state(thing, "scripted", False) if self.ground.may_be(thing, "gone") else ALWAYS

    def _more(self, subject: str) -> list[int]:
        ground, node = self.ground, self.node
        if faction := ground.adventure.factions.get(subject):
            return [node("slain", foe) for enemy in faction.enemies for foe in self.members(enemy)]
        if not (subject == COINS or ground.spec(subject)):
            return []
        ways = [node("more", one) for one in ground.instances.get(subject, ())]
        stalls = ground.stalls.get(subject, {})
        if ground.is_portable(subject):
            # What is on sale is not to be had for nothing while its seller is by.
            guarded = [one for one in stalls if subject in ground.things and one in ground.outwards(subject)]
            taken = self.all_of(self.done(Move("take", subject)), node("lying", subject))
            ways.append(taken if ground.rooms.keys().isdisjoint(guarded) else NEVER)
        for seller, price in stalls.items():
            spec = ground.spec(subject)
            bought = self.tried(Move("buy", text=spec.name if spec else "", beside=seller))
            stocked = (
                self.fact(script.Within(subject, ground.things[subject].place))
                if subject in ground.things
                else ALWAYS
            )
            ways.append(
                bought := self.all_of(
                    bought,
                    self.fact(script.Has(COINS, price)) if price else ALWAYS,
                    self.will_deal(seller),
                    stocked,
                )
            )
            self.feed(node("less", COINS), bought)
        if subject in ground.things:
            holder = ground.things[subject].place
            ways += [node("more", holder)] * (holder in ground.things)
        elif subject == COINS:
            ways += [sale for one in ground.things.values() if one.worth for sale in self._selling(one.id)]
        elif subject in ground.rules.town.tariff.prices:
            ways += [self.tried(Move("buy", text=subject, beside=town)) for town in self.ground.markets]
        return ways

    def _selling(self, thing: str) -> list[int]:
        spec = self.ground.things.get(thing)
        valued = spec and spec.worth and spec.kind == "thing"
        return [self.worked(Move("sell", thing, beside=town)) for town in self.ground.markets if valued]

    def _less(self, subject: str) -> list[int]:
        ground, node = self.ground, self.node
        if not (subject == COINS or ground.spec(subject)):
            return []
        ways = [node(how, name) for name in ground.aliases(subject) for how in ("removed", "moved")]
        ways += [node("made", name, "gone", True) for name in ground.aliases(subject)]
        ways += [
            node("less", one) for one in (*ground.instances.get(subject, ()), *ground.outwards(subject)[1:-1])
        ]
        return [*ways, self.worked(Move("drop", subject)) if ground.is_portable(subject) else NEVER]

    def _putting(self, thing: str, place: str, count: int = 0) -> list[int]:
        ground = self.ground
        patrols = [one for one in ground.adventure.patrols if one.who == thing and place in one.rooms]
        ways = [self.tried(Move("wait", beside=place)) for _ in patrols]
        for way in ways:
            self.feed(self.node("moved", thing), way)
        if thing in ground.monsters:
            return [
                *ways,
                self.doubt(f"luring {ground.name(thing)}", self.node("near", thing), self.node("at", place)),
            ]
        if place in ground.monsters or not ground.is_portable(thing):
            return ways
        if place in ground.rooms:
            return [
                *ways,
                self.worked(
                    Move("drop", thing, beside=place, amount=count or int(thing not in ground.things))
                ),
            ]
        spec = ground.things[place]
        if spec.kind == "person":
            return [*ways, self.worked(Move("give", thing, place, amount=count))]
        fits = bool({"container", "surface"} & set(spec.tags) or spec.jams)
        return [
            *ways,
            self.all_of(self.worked(Move("put", thing, place, amount=count)), self.node("inside", place))
            if fits
            else NEVER,
        ]
