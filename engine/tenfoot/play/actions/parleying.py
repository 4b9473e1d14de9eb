"""What the party can try on monsters before a fight, or in place of finishing one."""

from tenfoot.model.command import MONEY, NeedsTarget, NoEffect, Refusal
from tenfoot.model.events import Rested
from tenfoot.model.events.meeting import Bribed, Challenged, Crept, Gauged, Weighed
from tenfoot.model.state import NOWHERE, Attitude, Band, Order
from tenfoot.model.world import Item
from tenfoot.play import (
    belongings,
    captivity,
    defeat,
    encounters,
    fights,
    going,
    light,
    monsters,
    morale,
    odds,
    pace,
    purse,
    scouting,
    spoils,
    tongues,
    ways,
)
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions.handling import in_hand
from tenfoot.rules.referee import DAY, HOUR, MOMENT, Referee

#: In coins: what is offered for each Hit Die when the player names no sum, and what anything magic is worth.
USUAL_BRIBE = 10
MAGIC_WORTH = 100
#: What the odds add to a band's morale when it is told to give up.
DAUNTING = {"easy": -2, "good": 0, "even": 2, "poor": 4, "hopeless": 6}


def _faced(act: Act, identity: str, otherwise: str) -> Band:
    """The band of the monster that was named, or the first that the party faces."""
    ref = act.ref
    monster = ref.state.monsters.get(identity) if identity else next(iter(monsters.threats(ref)), None)
    if monster is None or not monster.able:
        raise NoEffect(otherwise)
    if monster.band not in ref.encounter.bands:
        raise NoEffect("not-wanting", foes=ref.name(monster))
    return ref.state.bands[monster.band]


def weigh(act: Act) -> None:
    """Against those that the party faces, or else against any here that it could pick a fight with."""
    ref = act.ref
    others = monsters.dozing(ref) or [one for one in monsters.present(ref) if one.able]
    foes = monsters.threats(ref) or (others if light.can_see(ref) else [])
    if not foes:
        raise NoEffect("nobody-to-face")
    if not light.can_see(ref):
        raise Refusal("too-dark-to-judge")
    ref.emit(Weighed(odds.verdict(ref, foes)))


def gauge(act: Act) -> None:
    _faced(act, "", "nobody-to-face")
    feet = act.ref.encounter.distance
    act.ref.emit(Gauged(encounters.they(act.ref), feet, "apart" if feet else "close"))


def _hit_dice(ref: Referee, band: Band) -> int:
    return len(monsters.standing(ref, band)) * max(1, ref.stats_of(band.kind).hit_dice.count)


def _offering(act: Act, band: Band) -> Item:
    """What was named; or else a fair sum, or a meal each."""
    ref, named = act.ref, act.command.direct
    mouths = len(monsters.standing(ref, band))
    if named and (named != MONEY or act.command.count):
        item = in_hand(act)
        meals = mouths if item.tagged("food") and act.command.count < 2 else 0
        return belongings.split(ref, item, meals or act.command.count or 1)
    wants_food = monsters.wits(ref, band.kind) == "animal" or act.root.command.verb == "feed"
    if not wants_food and (coins := min(USUAL_BRIBE * _hit_dice(ref, band), purse.funds(ref) // 100)):
        purse.spend(ref, 100 * coins)
        return ref.make(ref.rules.treasure.money.standard, act.actor.id, coins)
    if not named and (food := ref.party_has("ration")):
        return belongings.split(ref, food, mouths)
    raise Refusal("nothing-to-offer", foes=encounters.they(ref, band))


def _sway(ref: Referee, band: Band, gift: Item) -> int:
    """What a gift adds to the reaction roll."""
    enough = gift.state.count >= len(monsters.standing(ref, band))
    if monsters.wits(ref, band.kind) == "animal":
        if not gift.tagged("food"):
            raise Refusal("not-wanted", other=encounters.they(ref, band), thing=gift.noun)
        return 3 if enough else 1
    if gift.spec.gear == "ration":
        return int(enough)
    each = ref.rules.treasure.money.values.get(gift.spec.gear) or 100 * gift.worth
    each = each or 100 * MAGIC_WORTH * gift.tagged("magic") or ref.rules.town.price(gift.spec.gear) or 0
    if not each and not gift.state.made:
        # It may be what the adventure turns on, and it would buy nothing.
        raise Refusal("not-wanted", other=encounters.they(ref, band), thing=gift.noun)
    return sum(
        each * gift.state.count >= 100 * step * _hit_dice(ref, band) for step in ref.rules.encounters.bribes
    )


def bribe(act: Act) -> None:
    """The gift is kept whatever comes of it, but one worth having never makes things worse."""
    ref = act.ref
    if ref.party.captors:
        captivity.ransom(act)
        return
    if act.command.direct and not (act.command.indirect or ref.encounter.bands):
        offered = f"{act.command.count or ''} {act.command.scenery or act.name(act.command.direct).name}"
        raise NeedsTarget("nobody-to-bribe", f"offer {offered.strip()} to", ("being", "feature"))
    band = _faced(act, act.command.indirect, "nobody-to-bribe")
    they = encounters.they(ref, band)
    if monsters.wits(ref, band.kind) == "mindless":
        raise Refusal("no-bribe", foes=they)
    act.prefer(lambda member: member.abilities.charisma)
    gift = _offering(act, band)
    sway = _sway(ref, band, gift)
    ref.emit(Bribed(act.who, they, gift.noun, "offered" if sway else "trifle"))
    eaten, was_lit = gift.tagged("food") and gift.state.made, gift.is_("lit")
    ref.move(gift, NOWHERE if eaten else monsters.standing(ref, band)[0].id)
    if was_lit:
        light.notice_dark(ref)
    act.spend(MOMENT)
    before: Attitude = "attacking" if ref.encounter.fighting else band.attitude or "wary"
    attitude = encounters.reconsider(ref, band, act.actor, sway, at_least=before if sway else "")
    if attitude in monsters.PEACEFUL or not ref.encounter.fighting:
        ref.edit(band).attitude = attitude
        encounters.follow_attitudes(ref)


def challenge(act: Act) -> None:
    """Forces a roll of morale. Those who break give up if they can understand the demand, or else run."""
    ref, band = act.ref, _faced(act, act.command.direct, "nobody-to-face")
    they, foes = encounters.they(ref, band), monsters.standing(ref, band)
    if "challenged" in band.flags:
        raise Refusal("said-already", foes=they)
    monsters.flag(ref, band, "challenged")
    speakers = tongues.speakers(ref, band)
    act.prefer(lambda member: 20 * (member in speakers) + member.abilities.charisma)
    ref.emit(Challenged(act.who, they, "called"))
    act.spend(MOMENT)
    if ref.rules.encounters.nerve(ref, band, DAUNTING[odds.verdict(ref)]) != "holds":
        morale.give_way(ref, foes, "surrendered" if act.actor in speakers else "fled")
        spoils.conclude(ref)
        return
    ref.emit(Challenged(act.who, they, "defied"))
    if not ref.encounter.fighting:
        encounters.lose_surprise(ref)
        encounters.set_upon(ref, band)
        encounters.follow_attitudes(ref)


def ambush(act: Act) -> None:
    """Creeps up on those who have not noticed the party or, with nobody about, lies in wait."""
    ref = act.ref
    if not ref.encounter.bands and act.command.direct:
        act.instead("attack", act.command.direct)
        return
    if not ref.encounter.bands and act.command.verb in ("sneak up", "creep up"):
        stairs = [way for way in ways.apparent(ref) if way.direction == "up"]
        if not stairs:
            raise ways.no_way(ref, "up")
        act.instead("sneak", stairs[0].through or stairs[0].id)
        return
    if not ref.encounter.bands:
        _lie_in_wait(act)
        return
    if not going.is_unseen(ref):
        raise Refusal("seen", foes=encounters.they(ref))
    check = scouting.creep(ref, ref.able(), 1)
    ref.emit(Crept(encounters.they(ref), "close" if check.passed else "heard", check=check))
    if not check.passed:
        encounters.provoke(ref)
        return
    encounter = ref.edit(ref.encounter)
    encounter.distance = 0
    # Those with a knack for it step up to use a blade.
    for member in ref.able():
        if ref.rules.exploration.light_footed(member) and not member.standing:
            encounter.orders = {member.id: Order("melee")} | encounter.orders
    fights.play_round(ref, focus=act.command.direct)


def _lie_in_wait(act: Act) -> None:
    ref = act.ref
    if ref.room.safe:
        raise NoEffect("nobody-to-face")
    seconds = min(act.command.count or HOUR, DAY)
    ref.emit(Rested(seconds, "hide"))
    ref.edit(ref.party).hiding = True
    if pace.idle(ref, seconds):
        ref.emit(Rested(seconds, "nobody-came"))
    ref.edit(ref.party).hiding = False


def surrender(act: Act) -> None:
    ref, band = act.ref, _faced(act, "", "nobody-to-face")
    if not defeat.takes_prisoners(ref):
        raise Refusal("no-mercy", foes=encounters.they(ref, band))
    defeat.give_up(ref)


ACTIONS = {
    "odds": Action(weigh, Pace.FREE),
    "distance": Action(gauge, Pace.FREE),
    "bribe": Action(bribe, Pace.OWN, while_bound=True),
    "challenge": Action(challenge, Pace.OWN),
    "ambush": Action(ambush, Pace.OWN),
    "give-up": Action(surrender, Pace.OWN),
}
