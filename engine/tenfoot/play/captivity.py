"""Getting out of the ropes: by hand, by talk, or by money."""

from tenfoot.model.command import Refusal
from tenfoot.model.events import Noise
from tenfoot.model.events.meeting import Struggled
from tenfoot.model.state import Band
from tenfoot.model.state.town import Account
from tenfoot.play import conditions, defeat, light, monsters, pace, rooms, scouting, spoils, tongues
from tenfoot.play.act import Act
from tenfoot.rules.referee import DAY, TURN, Referee

#: The chance in 6 of working free in a turn, or 1 more for the light-fingered. On a 6 the guards notice.
KNOTS = 2
#: Coins for each level of each prisoner.
RANSOM = 25


def _captors(ref: Referee) -> Band:
    return ref.state.bands[ref.party.captors]


def struggle(act: Act) -> None:
    ref, deft = act.ref, act.ref.rules.exploration.light_footed
    act.prefer(lambda member: 20 * deft(member) + member.abilities.dexterity)
    check = ref.dice.chance(KNOTS + deft(act.actor), 6, "escape", act.actor.name)
    ref.emit(
        Struggled(
            act.who, "free" if check.passed else "caught" if check.rolled == 6 else "not-free", check=check
        )
    )
    pace.idle(ref, DAY if check.rolled == 6 else TURN)
    act.worked = check.passed
    if not (check.passed and act.actor.able):
        return
    band = _captors(ref)
    ref.edit(ref.party).captors = ""
    if ref.ask("gear", band.id, ("yes", "no")) == "yes":
        check = scouting.creep(ref, [act.actor], 1)
        ref.emit(Struggled(act.who, "gear" if check.passed else "woke", check=check))
        for member in band.members:
            spoils.give_back(ref, member, valuables=False)
        if not check.passed:
            ref.emit(Noise(loud=False))
            return
    light.strike_if_dark(ref)
    rooms.look(ref)


def plead(act: Act) -> None:
    ref, band = act.ref, _captors(act.ref)
    speakers, rules = tongues.speakers(ref, band), ref.rules.encounters
    act.prefer(lambda member: 20 * (member in speakers) + member.abilities.charisma)
    ref.emit(Struggled(act.who, "pleaded"))
    they = monsters.together(ref, monsters.remaining(ref, band))
    bonus = 0 if act.actor in speakers else rules.by_signs
    if rules.react(ref, band, they, act.actor, bonus, at_least="hostile") in monsters.PEACEFUL:
        _let_go(act)
    else:
        ref.emit(Struggled(act.who, "unmoved"))
        pace.idle(ref, DAY)


def ransom(act: Act) -> None:
    """They have the purse already, so it must come from the strongroom."""
    ref = act.ref
    price = 100 * RANSOM * sum(member.level for member in ref.living())
    written = ref.rules.treasure.written(price)
    if ref.read(Account("")).banked < price:
        raise Refusal("no-ransom", sum=written)
    ref.edit(Account("")).banked -= price
    ref.emit(Struggled(act.who, "paid", written))
    pace.idle(ref, DAY)
    if ref.living():
        _let_go(act)


def _let_go(act: Act) -> None:
    ref = act.ref
    ref.emit(Struggled(act.who, "let-go"))
    for monster in ref.monsters_of(_captors(ref)):
        conditions.remove(ref, monster, "dozing")
        spoils.give_back(ref, monster.id, valuables=False)
    defeat.turn_out(ref)
