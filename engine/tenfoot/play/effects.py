"""Carrying out what an author wrote."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import assert_never, cast

from tenfoot.model import script
from tenfoot.model.command import Refusal
from tenfoot.model.events import Found, Handled, Harmed, Said, Saved
from tenfoot.model.state import NOWHERE, Attitude, Character
from tenfoot.model.world import Item
from tenfoot.play import belongings, conditions, doors, encounters, light, monsters, party, rooms, truth, ways
from tenfoot.rules.referee import Referee

DEEPEST = 40
MOST_EFFECTS = 20_000


class Vetoed(Exception):
    """A `before` hook has refused."""

    def __init__(self, text: str) -> None:
        self.text = text


@dataclass(frozen=True)
class Cue:
    """The circumstances of an effect: who set it off."""

    actor: Character


def run(ref: Referee, effects: Sequence[script.Effect], cue: Cue) -> None:
    ref.effects_depth += 1
    try:
        for effect in effects:
            ref.effects_run += 1
            if ref.effects_depth > DEEPEST or ref.effects_run > MOST_EFFECTS:
                raise Refusal("runaway")
            if ref.party.ending or not ref.living():
                return
            _apply(ref, effect, cue)
    finally:
        ref.effects_depth -= 1


def _apply(ref: Referee, effect: script.Effect, cue: Cue) -> None:
    match effect:
        case script.Say(text):
            ref.emit(Said(text))
        case script.Refuse(text):
            raise Vetoed(text)
        case script.If():
            run(ref, _branch(ref, effect), cue)
        case script.Under(game, then):
            run(ref, then if game == ref.rules.name else (), cue)
        case script.SaveOr():
            _save_or(ref, effect, cue)
        case script.Give(thing, amount):
            _give(ref, thing, amount, cue)
        case script.Pay(amount):
            _give(ref, ref.rules.treasure.money.standard, amount, cue)
        case script.Mark(mark, value):
            ref.mark(mark, value)
        case script.Reveal(thing):
            reveal(ref, ref.item(thing), cue.actor)
        case script.Remove(thing):
            _remove(ref, thing)
        case script.Place(thing, place):
            _place(ref, thing, place)
        case script.Now(thing, state, value):
            _now(ref, thing, state, value)
        case script.Hurt(amount, whom):
            for victim in _struck(ref, whom, cue):
                damage = max(0, ref.dice.roll(amount, "damage").total)
                ref.emit(Harmed(ref.name(victim), damage))
                ref.rules.combat.wound(ref, victim, damage)
        case script.Heal(amount, whom):
            for patient in _struck(ref, whom, cue):
                ref.rules.recovery.heal(ref, patient, ref.dice.roll(amount, "healing").total)
        case script.Douse():
            light.blow_out(ref)
        case script.Meet():
            _meet(ref, effect)
        case script.RollOn(table):
            roll_on(ref, table, cue)
        case script.End(ending):
            party.end(ref, ending)
        case _:
            assert_never(effect)


def _branch(ref: Referee, choice: script.If) -> Sequence[script.Effect]:
    """A long chain of `otherwise if` is one choice, and must not count as deep nesting."""
    while not truth.holds(ref, choice.condition):
        match choice.otherwise:
            case (script.If() as choice,):
                continue
            case otherwise:
                return otherwise
    return choice.then


def _struck(ref: Referee, whom: script.Whom, cue: Cue) -> list[Character]:
    if whom == "everyone":
        return ref.living()
    if whom == "front rank":
        return party.front_rank(ref)
    if whom == "someone":
        return [ref.dice.pick(ref.living(), "target")]
    return [cue.actor] if cue.actor.alive else []


def _save_or(ref: Referee, effect: script.SaveOr, cue: Cue) -> None:
    for member in _struck(ref, effect.whom, cue):
        check = ref.rules.saves.roll(ref, member, effect.hazard)
        ref.emit(Saved(ref.name(member), effect.hazard, "passed" if check.passed else "failed", check=check))
        if not check.passed:
            run(ref, effect.then, replace(cue, actor=member))


def _give(ref: Referee, reference: str, amount: str, cue: Cue) -> None:
    taker = cue.actor if cue.actor.alive else ref.living()[0]
    item = ref.find(reference)
    if item is None:
        count = ref.dice.roll(amount, "treasure").total
        if count < 1:
            return
        item = ref.make(reference, taker.id, count)
    elif ref.bearer(item):
        return
    item.set("hidden", False)
    if item.tagged("coin") and item.state.made:
        ref.emit(Handled(ref.name(taker), item.noun, "pocketed"))
    else:
        ref.emit(Handled(ref.name(taker), item.noun, "joined" if item.spec.kind == "person" else "received"))
    belongings.stow(ref, item, taker.id)


def reveal(ref: Referee, item: Item, finder: Character) -> None:
    if not item.is_("hidden"):
        return
    item.set("hidden", False)
    way = ways.named(ref, item.id)
    if way:
        ref.emit(Found(ref.name(finder), "door", item.noun, way.direction))
    elif truth.is_here(ref, item):
        ref.emit(Found(ref.name(finder), "trap" if item.spec.kind == "trap" else "thing", item.noun))


def remove(ref: Referee, item: Item) -> None:
    """Takes one thing out of the game. A door is left hanging open instead."""
    if item.spec.kind == "door":
        for state in ("locked", "stuck", "unsettled", "hidden"):
            item.set(state, False)
        item.set("open")
        item.set("broken")
        return
    if item.spec.kind == "way":
        # Its exit goes with it, and no search will bring that back.
        item.set("hidden")
        item.set("scripted")
    was_lit = item.is_("lit")
    if was_lit:
        light.quench(ref, item)
    if ref.find(item.id):
        if item.spec.kind != "person":
            for inner in ref.contents(item.id):
                ref.move(inner, item.place)
        belongings.use_up(ref, item)
    if was_lit:
        light.notice_dark(ref)


def _nearest(ref: Referee, reference: str) -> list[Item]:
    """The one thing that an effect falls on, if there is one.

    Of a kind of gear, what has just been handed over or put down comes before what the party still has.
    """
    if item := ref.find(reference):
        return [item]
    holders = [item.id for item in ref.in_view(ref.party.room) if item.spec.kind == "person"]
    holders += [monster.id for monster in monsters.present(ref)]
    given = [
        item for holder in holders for item in truth.instances(ref, reference, holder) if item.state.made
    ]
    items = (*given, *truth.instances(ref, reference))
    return sorted(items, key=lambda item: (bool(ref.bearer(item)), -item.state.arrived))[:1]


def _remove(ref: Referee, reference: str) -> None:
    if not truth.is_monster(ref, reference):
        for item in _nearest(ref, reference):
            remove(ref, item)
        return
    for band in truth.bands_of(ref, reference):
        ref.edit(band).beaten = True
        for monster in ref.monsters_of(band):
            if monster.alive:
                conditions.add(ref, monster, "fled")
    _reconsider(ref)


def _reconsider(ref: Referee) -> None:
    if ref.encounter.bands:
        encounters.follow_attitudes(ref)


def _place(ref: Referee, reference: str, place: str) -> None:
    if not reference:
        rooms.depart(ref)
        rooms.put_in(ref, place)
        rooms.arrive(ref)
        return
    for item in _nearest(ref, reference):
        holder = ref.find(place)
        # One who has been fought is a monster now, and stays where the fight left them.
        if item.id in ref.state.bands or (holder and item.id in (place, *ref.places_of(holder))):
            continue
        was_light = light.can_see(ref)
        ref.move(belongings.split(ref, item, 1), place)
        if was_light:
            light.notice_dark(ref)


def _now(ref: Referee, reference: str, state: str, value: bool) -> None:
    if truth.is_monster(ref, reference):
        _sway(ref, reference, state, value)
        return
    items = truth.instances(ref, reference)
    # Of several torches, the one to put out is one that is burning.
    for item in sorted(items, key=lambda item: item.is_(state) == value)[:1]:
        if state == "lit" and value != item.is_("lit"):
            if value:
                item = belongings.split(ref, item, 1)
                light.ignite(ref, item, light.seconds_left(ref, item) or item.spec.burns)
            else:
                was_light = light.can_see(ref)
                light.quench(ref, item)
                if was_light:
                    light.notice_dark(ref)
        elif state == "open" and value and not item.is_("open"):
            for bar in ("locked", "stuck", "unsettled", "hidden"):
                item.set(bar, False)
            if item.opens and light.is_near(ref, item):
                doors.swing_open(ref, item)
            item.set("open")
        elif state != "lit" and item.place != NOWHERE:
            item.set(state, value)
            if state in ("locked", "stuck"):
                item.set("unsettled", False)
                item.set("open", item.is_("open") and not value)


def _sway(ref: Referee, kind: str, state: str, value: bool) -> None:
    bands = truth.bands_of(ref, kind)
    if state == "asleep" and not value:
        encounters.wake(ref, bands)
        return
    for band in bands:
        if state == "asleep":
            for monster in monsters.standing(ref, band):
                conditions.add(ref, monster, "dozing")
        else:
            ref.edit(band).attitude = cast(Attitude, state if value else "wary")
    if any(band.id in ref.encounter.bands for band in bands):
        _reconsider(ref)
    elif state not in ("asleep", *monsters.PEACEFUL):
        encounters.meet(ref, [band for band in bands if band.room == ref.party.room], "woke")


def _meet(ref: Referee, effect: script.Meet) -> None:
    count = ref.dice.roll(effect.amount, "number", secret=True).total
    if count < 1:
        return
    identity = f"#{ref.serial()}"
    band = monsters.spawn(ref, identity, effect.monster, count, ref.dice, effect.manner, ref.party.room)
    band.wandering = True
    encounters.meet(ref, [band], "arrived")


def roll_on(ref: Referee, identity: str, cue: Cue) -> None:
    table = ref.atlas.tables[identity]
    total = ref.dice.roll(table.dice, "table", secret=True).total
    for row in table.rows:
        if row.low <= total <= row.high:
            run(ref, row.effects, cue)
