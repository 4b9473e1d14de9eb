"""The simple orders that magic can make someone obey."""

from typing import Literal

from tenfoot.model.command import Refusal
from tenfoot.model.events import Worked
from tenfoot.model.events.clashing import Routed
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import Creature, Monster
from tenfoot.play import belongings, conditions, doors, monsters, morale, scene
from tenfoot.play.magic import allies, meddling, scrying, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold, words_in

Deed = Literal["flee", "surrender", "attack", "give", "disarm", "open", "tell", "sleep", "halt"]

#: How many rounds an order to stand still, sleep or fight holds for.
ROUNDS = 3

_WORDS: dict[Deed, str] = {
    "flee": "flee run leave begone go away retreat depart scram",
    "surrender": "surrender yield submit grovel",
    "attack": "attack kill fight strike hit shoot turn",
    "disarm": "disarm drop",
    "give": "give hand pay empty",
    "open": "open unlock unbar",
    "tell": "tell speak talk answer confess say explain report",
    "sleep": "sleep faint die",
    "halt": "halt stop stand freeze wait kneel sit lie wave dance jump bow spin sing hold",
}


def read(words: str) -> Deed:
    """The first word that is an order decides. Raises a Refusal, which lists them, if none is."""
    for word in words_in(fold(words).replace("give up", "yield").replace("give in", "yield")):
        for deed, known in _WORDS.items():
            if word in known.split():
                return deed
    raise Refusal("no-such-order", orders=tuple(deed.upper() for deed in _WORDS))


def obey(ref: Referee, casting: Casting, who: Creature, deed: Deed) -> None:
    """A person who is made to do more than talk, give or open does not forgive it."""
    name, person = ref.name(who), ref.find(who.id)
    if deed == "tell":
        spoke = scrying.recall(ref, ref.kind(getattr(who, "kind", "")).notes, "thoughts")
        if not (scrying.pry(ref, name, 1) or spoke):
            ref.emit(Wrought("nothing-to-tell", name))
    elif deed == "give":
        _hand_over(ref, casting, who)
    elif deed == "open":
        _open(ref, who)
    elif person and person.tagged("unfightable"):
        ref.emit(Wrought("withstood", name))
    else:
        monster = ref.monsters_of(monsters.embody(ref, person))[0] if person else ref.state.monsters[who.id]
        conditions.remove(ref, monster, "dozing")
        _move(ref, casting, monster, deed)


def _move(ref: Referee, casting: Casting, monster: Monster, deed: Deed) -> None:
    seconds = ROUNDS * ref.rules.combat.round_seconds
    if deed == "flee":
        morale.give_way(ref, [monster], "fled")
    elif deed == "surrender":
        ref.emit(Routed(ref.name(monster), "surrendered"))
        conditions.add(ref, monster, "yielded")
    elif deed == "attack":
        allies.turn(ref, casting, [monster], seconds)
    elif deed == "disarm":
        conditions.afflict(ref, [monster] * spellwork.is_armed(ref, monster), "disarmed")
    else:
        spellwork.bewitch(ref, casting, [monster], "asleep" if deed == "sleep" else "stunned", seconds)


def fill_pockets(ref: Referee, who: Creature) -> None:
    """Rolls what a monster carries, ahead of its being beaten."""
    monster = ref.state.monsters.get(who.id)
    if monster and not monster.looted:
        ref.edit(monster).looted = True
        lots = ref.rules.treasure.carried(ref.stats(monster), ref.keyed(f"{who.id}/treasure"))
        belongings.lay_out(ref, lots, who.id)


def _hand_over(ref: Referee, casting: Casting, who: Creature) -> None:
    """All that they have, but for what only an author's script can bring out."""
    fill_pockets(ref, who)
    things = [item for item in ref.contents(who.id) if item.spec.kind == "thing" and not item.is_("scripted")]
    for item in things:
        item.set("hidden", False)
    ref.emit(Wrought("handed-over" if things else "nothing-to-give", ref.name(who), scene.loose(ref, who.id)))
    for item in things:
        meddling.receive(ref, casting, item)


def _open(ref: Referee, who: Creature) -> None:
    """Whatever is shut here, if it is not locked or they have the key."""
    keys, told = list(scrying.things_in(ref, who.id)), len(ref.events)
    for thing in meddling.fixtures(ref):
        if thing.opens and not thing.is_("open") and not thing.is_("barred"):
            doors.settle(ref, thing)
            if not thing.is_("locked") or any(key.answers_to(thing.spec.key) for key in keys):
                doors.burst(thing)
                ref.emit(Worked(ref.name(who), thing.noun, "opened"))
                if listed := doors.inside(ref, thing):
                    ref.emit(listed)
    if not ref.told_since(told):
        ref.emit(Wrought("nothing-to-open", ref.name(who)))
