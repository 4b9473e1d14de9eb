"""Carrying out what an author wrote."""

from collections.abc import Sequence
from typing import assert_never, cast

from msgspec import Struct
from msgspec.structs import replace

from tenfoot.model import script
from tenfoot.model.command import Refusal
from tenfoot.model.events import Found, Handled, Listed, Noise, Said, Unanswered
from tenfoot.model.events.clashing import Afflicted, Harmed, Saved
from tenfoot.model.events.magic import Wrought
from tenfoot.model.events.plot import Parted, Roamed, SwungOpen
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import NOWHERE, Character, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import (
    belongings,
    changes,
    clock,
    conditions,
    curses,
    encounters,
    fortunes,
    light,
    monsters,
    party,
    passages,
    plot,
    purse,
    stocking,
    traps,
    truth,
)
from tenfoot.play.magic import enchantments
from tenfoot.play.roster import finding
from tenfoot.play.town import recruits
from tenfoot.rules import knacks
from tenfoot.rules.referee import HOUR, Referee
from tenfoot.text.folding import holds_words

DEEPEST = 40
MOST_EFFECTS = 20_000
#: A target that is nobody, where no target at all would mean the nearest foe.
NOBODY = "nobody"

#: What a trap does not do to monsters. Its text is written for the party, too.
_FOR_THE_PARTY = (
    *(script.Say, script.Give, script.Pay, script.Take, script.Douse),
    *(script.Ask, script.Award, script.Meet, script.End, script.Elapse, script.Enlist),
)
_HUSHED = (Found, Handled, Listed, Parted, SwungOpen, Roamed, Afflicted)


class Vetoed(Exception):
    """A `before` hook has refused."""

    def __init__(self, text: str) -> None:
        self.text = text


class Cue(Struct, frozen=True):
    """The circumstances of an effect: who set it off."""

    actor: Character
    #: The creature that the deed was aimed at.
    target: str = ""
    #: The monsters that it befalls in the party's place, and whether that is because they sprang a trap.
    victims: tuple[Monster, ...] = ()
    snared: bool = False
    #: The monster whose hook it is, and what to blame for a hurt that the author has not put into words.
    monster: str = ""
    culprit: Noun | None = None


def run(ref: Referee, effects: Sequence[script.Effect], cue: Cue) -> None:
    ref.effects_depth += 1
    outer = ref.actor, ref.target
    ref.actor, ref.target = cue.actor.id, cue.victims[0].id if cue.victims else cue.target
    try:
        for effect in effects:
            ref.effects_run += 1
            if ref.effects_depth > DEEPEST or ref.effects_run > MOST_EFFECTS:
                raise Refusal("runaway")
            if ref.party.ending or not ref.living():
                return
            if not (cue.snared and isinstance(effect, _FOR_THE_PARTY)):
                _apply(ref, effect, cue)
    finally:
        ref.effects_depth -= 1
        ref.actor, ref.target = outer


def _apply(ref: Referee, effect: script.Effect, cue: Cue) -> None:
    match effect:
        case script.Say():
            ref.emit(Said(passages.spoken(ref, effect)))
        case script.Refuse(text):
            raise Vetoed(text)
        case script.If():
            run(ref, _branch(ref, effect), cue)
        case script.Under(game, then):
            run(ref, then if game == ref.rules.name else (), cue)
        case script.Do(_, then):
            run(ref, then, cue)
        case script.Forgo():
            ref.set_timer("busy", cue.monster, 1)
        case script.SaveOr():
            _save_or(ref, effect, cue)
        case script.Give(thing, amount):
            _give(ref, thing, amount, cue)
        case script.Pay(amount):
            _give(ref, ref.rules.treasure.money.standard, amount, cue)
        case script.Mark(mark) if mark in ref.atlas.folk:
            finding.discover(ref, mark)
        case script.Mark(mark, value):
            ref.mark(mark, value)
        case script.Reveal(thing):
            changes.reveal(ref, ref.item(thing), cue.actor)
        case script.Remove(thing, _, count) if count:
            changes.send_off(ref, thing, count)
        case script.Remove(thing, everywhere):
            changes.take_away(ref, thing, everywhere)
        case script.Place("", place) if cue.victims:
            traps.carry_off(ref, cue.victims, place)
        case script.Place(thing, place):
            changes.move(ref, thing, place)
        case script.Now(thing, state, value):
            changes.set_state(ref, thing, state, value)
        case script.Hurt() | script.Heal() | script.Make():
            for victim in (
                changes.as_monsters(ref, effect.named) if effect.named else _struck(ref, effect.whom, cue)
            ):
                _befall(ref, effect, victim, cue.culprit)
                if type(victim) is Monster and isinstance(effect, script.Hurt):
                    changes.anger(ref, victim)
        case script.Take(thing, amount):
            _take(ref, thing, amount)
        case script.Tally(counter, how, amount):
            number = ref.dice.roll(amount, "count", secret=True).total
            ref.set_count(
                counter,
                number if how == "set" else ref.count(counter) + (number if how == "add" else -number),
            )
        case script.Progress(quest, stage):
            plot.progress(ref, quest, stage)
        case script.Sway(faction, standing):
            plot.sway(ref, faction, standing)
        case script.Wind(timer, running):
            wind(ref, timer, running, cue)
        case script.OneOf(options):
            run(ref, ref.dice.pick(options, "option"), cue)
        case script.Ask():
            run(ref, _ask(ref, effect), cue)
        case script.Award(amount):
            plot.award(ref, ref.dice.roll(amount, "award").total)
        case script.Din():
            ref.emit(Noise())
        case script.Douse(naked):
            light.blow_out(ref, naked)
        case script.Adjust() if effect.faction:
            ref.set_count(effect.id, effect.amount)
        case script.Adjust():
            for victim in _struck(ref, effect.whom, cue):
                fortunes.adjust(ref, victim, effect)
        case script.Lift(source):
            fortunes.lift_from_all(ref, source)
        case script.Revive(who):
            changes.revive(ref, who)
        case script.Elapse(span):
            clock.advance(ref, ref.seconds_in(span))
        case script.Enlist(who):
            if (person := ref.find(who)) and person.place != NOWHERE and not light.is_near(ref, person):
                ref.move(person, ref.party.room)
            for monster in changes.as_monsters(ref, who)[:1]:
                recruits.enlist(ref, monster)
        case script.Silently(then):
            told, outer, ref.hushed = len(ref.events), ref.hushed, True
            try:
                run(ref, then, cue)
            finally:
                ref.hushed = outer
            ref.events[told:] = [event for event in ref.events[told:] if not isinstance(event, _HUSHED)]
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


def _struck(ref: Referee, whom: script.Whom, cue: Cue) -> list[Creature]:
    if cue.victims:
        alive = [victim for victim in cue.victims if victim.alive]
        return list(alive if whom == "everyone" else alive[:2] if whom == "front rank" else cue.victims[:1])
    struck: Sequence[Creature | None]
    if whom == "everyone":
        struck = ref.living()
    elif whom == "front rank":
        struck = party.front_rank(ref)
    elif whom == "someone":
        struck = [ref.dice.pick(ref.living(), "target")]
    elif whom == "foes":
        struck = monsters.threats(ref)
    elif whom == "target":
        struck = [truth.target(ref)]
    else:
        thing = ref.find(ref.subject) if whom == "wearer" else None
        struck = [ref.bearer(thing) if thing else cue.actor]
    return [creature for creature in struck if creature and creature.alive]


def _save_or(ref: Referee, effect: script.SaveOr, cue: Cue) -> None:
    for victim in _struck(ref, effect.whom, cue):
        who = ref.name(victim)
        if effect.needs and type(victim) is Character:
            outer, ref.actor = ref.actor, victim.id
            spared, ref.actor = not truth.holds(ref, effect.needs), outer
            if spared:
                continue
        if (effect.hazard == "falling" and knacks.is_aloft(victim)) or (
            effect.hazard == "breath" and knacks.enjoys(ref, victim, "fireproof")
        ):
            ref.emit(Wrought(f"spared-{effect.hazard}", who))
            continue
        if enchantments.spare(ref, victim, effect.hazard):
            continue
        if effect.ability and type(victim) is Character:
            check = ref.rules.exploration.test(ref, victim, effect.ability)
            ref.emit(Saved(who, effect.ability, "equal" if check.passed else "unequal", check=check))
        else:
            check = ref.rules.saves.roll(ref, victim, effect.hazard)
            ref.emit(Saved(who, effect.hazard, "passed" if check.passed else "failed", check=check))
        if then := effect.otherwise if check.passed else effect.then:
            theirs = (
                replace(cue, victims=(victim,))
                if type(victim) is Monster
                else replace(cue, actor=cast(Character, victim), target=victim.id)
            )
            run(ref, then, theirs)


def _befall(
    ref: Referee, effect: script.Hurt | script.Heal | script.Make, victim: Creature, culprit: Noun | None
) -> None:
    if isinstance(effect, script.Hurt):
        damage = max(0, ref.dice.roll(effect.amount, "damage").total)
        ref.emit(Harmed(ref.name(victim), damage, "by" if culprit else "plain", culprit))
        ref.rules.combat.wound(ref, victim, damage)
    elif isinstance(effect, script.Heal):
        ref.rules.recovery.heal(ref, victim, ref.dice.roll(effect.amount, "healing").total)
    elif effect.affliction:
        # A member is never out of action for good.
        seconds = ref.seconds_in(effect.span) or HOUR * (type(victim) is Character)
        seconds += ref.owed * bool(seconds)
        held = effect.affliction == "paralysed" and type(victim) is Monster
        conditions.afflict(ref, [victim], "held" if held else effect.affliction, seconds)
    else:
        curses.cure(ref, victim)


def wind(ref: Referee, timer: str, running: bool, cue: Cue | None = None) -> None:
    """An `after` remembers whom it concerns, and so may be waiting for each of several."""
    ref.mark(f"{timer}/paused", False)
    alarm = ref.atlas.timers[timer]
    concerns = f"{cue.actor.id}|{cue.target}" if cue and not alarm.name else ""
    if running:
        ref.set_timer("alarm", timer, ref.owed + ref.seconds_in(alarm.span), concerns)
    else:
        ref.stop_timer("alarm", timer)


def _ask(ref: Referee, ask: script.Ask) -> Sequence[script.Effect]:
    choices = tuple(answer.words[0] for answer in ask.answers) if ask.listed else ()
    key = "choice" if ask.listed else "riddle"
    said = ref.ask(key if ask.question else f"{key}-bare", ask.id, choices, question=ask.question)
    for answer in ask.answers:
        if said in answer.words or (
            not ask.listed and any(holds_words(said, words) for words in answer.words)
        ):
            return answer.effects
    if not ask.otherwise:
        ref.emit(Unanswered())
    return ask.otherwise


def _take(ref: Referee, reference: str, amount: str) -> None:
    wanted = max(0, ref.dice.roll(amount, "treasure").total)
    money = ref.rules.treasure.money
    if reference == truth.COINS or reference in money.values:
        coin = money.standard if reference == truth.COINS else reference
        if paid := min(wanted * money.values[coin], purse.funds(ref)):
            purse.spend(ref, paid)
            ref.emit(Parted(Noun(ref.rules.treasure.written(paid), mass=True)))
        return
    for item in [item for item in truth.instances(ref, reference) if ref.bearer(item)]:
        if count := min(wanted, item.state.count):
            wanted -= count
            ref.emit(Parted(noun(item.spec.name, item.id, count, item.spec.tags)))
            for _ in range(count):
                changes.remove(ref, item)


def _on_a_person(ref: Referee, item: Item) -> bool:
    return any((holder := ref.find(place)) and holder.spec.kind == "person" for place in ref.places_of(item))


def _give(ref: Referee, reference: str, amount: str, cue: Cue) -> None:
    taker = cue.actor if cue.actor.alive else ref.living()[0]
    item = ref.find(reference)
    if item is None:
        count = ref.dice.roll(amount, "treasure").total
        if count < 1:
            return
        item = ref.make(reference, taker.id, count)
    elif ref.bearer(item) and not _on_a_person(ref, item):
        return
    item.set("hidden", False)
    if item.tagged("coin") and item.state.made:
        ref.emit(Handled(ref.name(taker), item.noun, "pocketed"))
    else:
        ref.emit(Handled(ref.name(taker), item.noun, "joined" if item.spec.kind == "person" else "received"))
    belongings.stow(ref, item, taker.id)


def _meet(ref: Referee, effect: script.Meet) -> None:
    count = ref.dice.roll(effect.amount, "number", secret=True).total
    if count < 1:
        return
    identity = f"#{ref.serial()}"
    room = effect.room or ref.party.room
    stocking.stock(ref, room)
    band = monsters.spawn(ref, identity, effect.monster, count, ref.dice, effect.manner, room)
    band.wandering = not effect.room
    if effect.monster not in ref.atlas.lairs:
        monsters.entrust(ref, band)
    if room == ref.party.room:
        # Those who come to attack have not stumbled on the party.
        monsters.flag(ref, band, "alert", effect.manner == "attacking")
        encounters.meet(ref, [band], "arrived", feet=effect.feet)


def roll_on(ref: Referee, identity: str, cue: Cue) -> None:
    table = ref.atlas.tables[identity]
    total = ref.dice.roll(table.dice, "table", secret=True).total
    for row in table.rows:
        if row.low <= total <= row.high:
            run(ref, row.effects, cue)
