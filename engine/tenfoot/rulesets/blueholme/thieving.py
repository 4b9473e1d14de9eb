"""What only a thief can try: hiding in shadows, picking pockets and puzzling out strange writing."""

import re

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events import Entered
from tenfoot.model.state import Order
from tenfoot.model.world import Item
from tenfoot.play import (
    belongings,
    conditions,
    encounters,
    fights,
    going,
    monsters,
    plot,
    scene,
    tactics,
    tongues,
)
from tenfoot.play.act import Act, Action, Pace
from tenfoot.play.actions import looking, parleying
from tenfoot.play.magic import enchantments
from tenfoot.play.town import orders
from tenfoot.rules.listening import Reactions, only_with
from tenfoot.rules.referee import MOMENT, TURN, Referee
from tenfoot.rulesets.blueholme import skills
from tenfoot.rulesets.blueholme.deeds import Thieved
from tenfoot.text.folding import fold

#: Added to the chance of picking the pocket of someone who is asleep or has not noticed the party.
UNAWARES = 25


def _thief(act: Act, skill: str) -> None:
    act.prefer(lambda member: skills.chance(member, skill))
    if not skills.chance(act.actor, skill):
        raise Refusal("only-a-thief")


def hide(act: Act) -> None:
    """The whole party lies in wait, unless a thief was named or there are monsters watching."""
    ref, named = act.ref, act.command.actor
    thieves = [one for one in ([act.actor] if named else ref.able()) if skills.chance(one, "hide")]
    watched = ref.encounter.bands and not going.is_unseen(ref)
    if not (act.command.verb.startswith("hide") and thieves and (named or watched)):
        parleying.ambush(act)
        return
    _thief(act, "hide")
    thief = act.actor
    if "invisible" in thief.conditions:
        raise Refusal("hidden-already", who=act.who)
    if tactics.engaged(ref, thief):
        raise Refusal("too-close-to-hide", who=act.who)
    check = skills.attempt(ref, thief, "hide")
    ref.emit(Thieved(act.who, "hid" if check.passed else "not-hid", check=check))
    act.worked = check.passed
    if check.passed:
        conditions.add(ref, thief, "invisible")
        ref.mark(f"{thief.id}/in shadows")
    if not ref.encounter.fighting:
        act.spend(MOMENT if ref.encounter.bands else TURN)
    else:
        fights.play_round(ref, busy=thief.id)
    if "invisible" in thief.conditions and ref.encounter.bands:
        ref.edit(ref.encounter).orders = ref.encounter.orders | {thief.id: Order("melee")}


@only_with("state.facts")
def leave_shadows(ref: Referee, event: Entered) -> None:
    for member in ref.living():
        if ref.marked(f"{member.id}/in shadows"):
            ref.mark(f"{member.id}/in shadows", False)
            if not enchantments.on(ref, member.id, "invisible"):
                conditions.remove(ref, member, "invisible")


def _pockets(ref: Referee, victim: str, kind: str) -> list[Item]:
    """What they would have been found to carry if beaten, and anything small besides."""
    pile, monster = f"{victim}/pockets", ref.state.monsters.get(victim)
    if kind and not (monster and monster.looted):
        carried = ref.rules.treasure.carried(ref.stats_of(kind), ref.keyed(f"{victim}/treasure"))
        belongings.lay_out(ref, carried, pile)
    if monster:
        ref.edit(monster).looted = True
    for item in ref.contents(victim):
        if (item.tagged("small") or item.tagged("key") or item.tagged("coin")) and not item.is_("scripted"):
            item.set("hidden", False)
            ref.move(item, pile)
    return list(ref.contents(pile))


def _victim(ref: Referee, words: str) -> str:
    """From `the gaoler's`. With no words, whoever is nearest."""
    names = {one.id: (one.name, ref.name(one).name) for one in monsters.present(ref) if one.alive}
    people = (item for item in ref.in_view(ref.party.room) if item.spec.kind == "person")
    found = {**names, **{item.id: (item.spec.name, *item.spec.called) for item in people}}
    words = re.sub(r"'s?$|^(a|his|her|its|their)$", "", fold(words))
    return next(iter(orders.matches(words, found) if words else found), "")


def pick_pocket(act: Act) -> None:
    ref = act.ref
    victim = act.command.direct or _victim(ref, act.command.text)
    monster, person = ref.state.monsters.get(victim), ref.find(victim)
    who = act.name(victim)
    if monster and not monster.alive:
        act.instead("loot")
        return
    if not (
        (monster and monsters.wits(ref, monster.kind) == "thinking")
        or (person and person.spec.kind == "person")
    ):
        raise NoEffect("no-pockets")
    _thief(act, "pockets")
    if ref.encounter.fighting:
        raise Refusal("no-time")
    if ref.marked(f"{victim}/picked"):
        raise Refusal("picked-already", who=who)
    ref.mark(f"{victim}/picked")
    unawares = (
        going.is_unseen(ref) or "invisible" in act.actor.conditions or bool(monster and not monster.able)
    )
    odds = min(skills.BEST, skills.chance(act.actor, "pockets") + UNAWARES * unawares)
    check = ref.dice.chance(odds, 100, "skill", act.actor.name)
    kind = monster.kind if monster else victim if person and person.spec.stats else ""
    act.spend(MOMENT)
    act.worked = check.passed
    if check.passed:
        things = _pockets(ref, victim, kind)
        loot = scene.loose(ref, f"{victim}/pockets")
        ref.emit(Thieved(act.who, "lifted" if things else "empty", who, loot, check=check))
        for item in things:
            belongings.stow(ref, item, act.actor.id)
        return
    ref.emit(Thieved(act.who, "caught", who, check=check))
    plot.offend(ref, ref.kind(kind).faction if monster else person.spec.faction if person else "")
    if monster:
        band = ref.edit(ref.state.bands[monster.band])
        band.attitude = "attacking"
        if band.id in ref.encounter.bands:
            encounters.lose_surprise(ref)
            encounters.follow_attitudes(ref)
        else:
            encounters.wake(ref, [band])
            encounters.meet(ref, [band], "woke")


def read(act: Act) -> None:
    """A thief has one try at a strange tongue for each level."""
    ref, item = act.ref, act.ref.find(act.command.direct)
    tongue = item.spec.tongue if item and not item.is_("deciphered") else ""
    thieves = [
        one
        for one in ref.able()
        if item and skills.chance(one, "languages") and not item.is_(f"baffled {one.id} {one.level}")
    ]
    known = not tongue or any(tongues.reads(ref, one, tongue) for one in ref.able())
    if item and thieves and not (known or ref.encounter.bands):
        thief = max(thieves, key=lambda one: one.level)
        check = skills.attempt(ref, thief, "languages")
        ref.emit(
            Thieved(ref.name(thief), "deciphered" if check.passed else "baffled", item.noun, check=check)
        )
        item.set("deciphered" if check.passed else f"baffled {thief.id} {thief.level}")
        act.spend(TURN)
        act.worked = check.passed
    if act.worked:
        looking.read(act)


ACTIONS = {
    "ambush": Action(hide, Pace.OWN),
    "pick-pocket": Action(pick_pocket, Pace.OWN, needs_light=True),
    "read": Action(read, Pace.FREE, needs_light=True),
}
REACTIONS: Reactions = {Entered: (leave_shadows,)}
