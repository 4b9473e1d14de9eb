"""Where a missile goes: at random unless it is aimed, or into the shield of one who steps in."""

from msgspec.structs import replace

from tenfoot.model.command import Refusal
from tenfoot.model.events import Event
from tenfoot.model.events.fighting import Instructed
from tenfoot.model.nouns import Noun
from tenfoot.model.state import Character, Creature, Monster
from tenfoot.play import party
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions import commanding
from tenfoot.play.manoeuvres import neighbours
from tenfoot.rules.armour import raised_shield, worn
from tenfoot.rules.combat import Blow
from tenfoot.rules.manoeuvres import set_tally, tally
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold, words_in


class Interposed(Event, frozen=True):
    announces = True
    who: Noun
    friend: Noun


def is_aimed(blow: Blow) -> bool:
    """Unless told to volley, members pick their shots into a melee. A lone foe far off needs no picking."""
    plan = blow.plan
    if not (plan.ours and blow.missile) or plan.manoeuvre == "volley":
        return False
    return blow.distance == 0 or (len(blow.in_reach) > 1 and plan.target == blow.target.id)


def direct(ref: Referee, blow: Blow) -> Blow:
    if blow.plan.fiery or is_aimed(blow):
        return blow
    named = ref.state.monsters.get(blow.plan.target)
    arc: list[Creature] = [
        one for one in blow.in_reach if named and type(one) is Monster and one.band == named.band
    ] or list(blow.in_reach)
    if blow.plan.ours and blow.distance == 0:
        arc += [one for one in party.front_rank(ref) if one is not blow.plan.actor]
    target = ref.dice.pick(arc, "target", ref.name(blow.plan.actor).name) if arc[1:] else arc[0]
    # A plan with no target cannot be taken for an aimed one.
    return replace(blow, plan=replace(blow.plan, target=""), target=_shielding(ref, blow, target))


def _shielding(ref: Referee, blow: Blow, target: Creature) -> Creature:
    """Each shield-bearer takes one shot a round."""
    for one in neighbours(ref, target) if type(target) is Character else ():
        ward = one.drills.get("cover")
        willing = ward == target.id or (ward == "" and not worn(ref, target, "shield"))
        free = one is not blow.plan.actor and tally(ref, "covered", one.id) != ref.now + 1
        if willing and free and raised_shield(ref, one):
            set_tally(ref, "covered", one.id, ref.now + 1)
            ref.emit(Interposed(ref.name(one), ref.name(target)))
            return one
    return target


def cover(act: Act) -> None:
    """A standing order, to shield one neighbour or any who has no shield."""
    ref, command = act.ref, act.command
    words, members = set(words_in(fold(f"{command.verb} {command.text}"))), commanding.subjects(act)
    if words & {"stop", "never"}:
        for member in members:
            commanding.drill(ref, member, ("cover",))
        ref.emit(Instructed(tuple(map(ref.name, members)), "always.uncover"))
        return
    named = (one for one in ref.living() if one.id == command.direct or fold(one.name) in words)
    ward = next(named, None)
    bearers = [member for member in members if worn(ref, member, "shield")]
    if not bearers:
        raise Refusal("no-shield-bearer")
    if ward and not (bearers := [one for one in bearers if one in neighbours(ref, ward)][:1]):
        raise Refusal("not-beside", who=ref.name(ward))
    for member in bearers:
        commanding.drill(ref, member, (), "cover", ward.id if ward else "")
    who = tuple(map(ref.name, bearers))
    ref.emit(Instructed(who, "always.cover-one", ref.name(ward)) if ward else Instructed(who, "always.cover"))


ACTIONS = {"cover": Action(cover, Pace.FREE)}
