"""Spells that last: laying them, finding them, and all that ends them."""

from tenfoot.model.events import Entered, TimerFired
from tenfoot.model.events.clashing import Fell, FightEnded, Harmed, Recovered, Struck
from tenfoot.model.events.magic import Lapsed, Wrought
from tenfoot.model.state import Band, Creature, Monster
from tenfoot.model.state.magic import Enchantment, Tether
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, encounters, fortunes, light, monsters, truth, ways
from tenfoot.rules.combat import Blow
from tenfoot.rules.listening import only_with
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import Referee


def lay(
    ref: Referee,
    casting: Casting,
    effect: str,
    subject: str,
    seconds: int = 0,
    *,
    detail: str = "",
    amount: int = 0,
    tether: Tether = "",
    focus: bool = False,
) -> Enchantment:
    """When it ends, a condition or state called `effect` goes, and so does what was `conjured`."""
    identity = f"{effect}:{subject}"
    if old := ref.state.enchantments.get(identity):
        forget(ref, old)
    if seconds:
        ref.set_timer("enchantment", identity, seconds)
    caster = casting.caster.id
    return ref.edit(
        Enchantment(
            identity, casting.spell, casting.level, caster, effect, subject, detail, amount, tether, focus
        )
    )


def resumed(ref: Referee, enchantment: Enchantment) -> Casting:
    """The casting behind a spell that is still at work. If its caster has left, the leader stands in."""
    caster = ref.state.characters.get(enchantment.caster) or ref.members()[0]
    return Casting(caster, enchantment.level, "", (), enchantment.detail, enchantment.spell)


def on(ref: Referee, subject: str, effect: str) -> Enchantment | None:
    return ref.state.enchantments.get(f"{effect}:{subject}")


def every(ref: Referee, effect: str = "") -> list[Enchantment]:
    if not ref.state.enchantments:
        return []
    return [each for _, each in sorted(ref.state.enchantments.items()) if effect in ("", each.effect)]


def is_near(ref: Referee, enchantment: Enchantment) -> bool:
    subject = enchantment.subject
    if monster := ref.state.monsters.get(subject):
        return monster.alive and ref.state.bands[monster.band].room == ref.party.room
    if thing := ref.find(subject):
        return truth.is_here(ref, thing)
    return subject in (ref.party.room, *ref.party.members) or bool(ways.named(ref, subject))


def near(ref: Referee) -> list[Enchantment]:
    return [each for each in every(ref) if is_near(ref, each)]


def seconds_left(ref: Referee, enchantment: Enchantment) -> int:
    timer = ref.timer("enchantment", enchantment.id)
    return timer.due - ref.now if timer else 0


def forget(ref: Referee, enchantment: Enchantment) -> None:
    """Drops the record, and undoes nothing."""
    if enchantment.id in ref.state.enchantments:
        ref.stop_timer("enchantment", enchantment.id)
        ref.delete(enchantment)


def end(ref: Referee, enchantment: Enchantment, quietly: bool = False) -> None:
    if enchantment.id not in ref.state.enchantments:
        return
    seen, told = is_near(ref, enchantment) and not quietly, len(ref.events)
    forget(ref, enchantment)
    if creature := ref.creature(enchantment.subject):
        _free(ref, creature, enchantment, seen)
    elif thing := ref.find(enchantment.subject):
        _restore(ref, thing, enchantment, seen)
    last = all(each.spell != enchantment.spell for each in near(ref))
    if seen and last and not ref.told_since(told):
        ref.emit(Wrought("lapsed", text=enchantment.spell))
    ref.emit(Lapsed(enchantment.spell, enchantment.effect, enchantment.subject, enchantment.amount))


def _free(ref: Referee, creature: Creature, enchantment: Enchantment, seen: bool) -> None:
    fortunes.lift(ref, creature, enchantment.id)
    if enchantment.effect == "conjured":
        if seen and creature.alive:
            ref.emit(Wrought("vanished", ref.name(creature)))
        conditions.add(ref, creature, "fled")
    elif conditions.remove(ref, creature, enchantment.effect) and seen:
        ref.emit(Recovered(ref.name(creature), enchantment.effect))


def _restore(ref: Referee, thing: Item, enchantment: Enchantment, seen: bool) -> None:
    if enchantment.effect == "conjured":
        if seen:
            ref.emit(Wrought("vanished", thing.noun))
        changes.remove(ref, thing)
    elif enchantment.effect == "halted":
        ref.stop_timer("halt", thing.id)
    else:
        thing.set(enchantment.effect, False)


def stops(ref: Referee, blow: Blow) -> bool:
    """Whether any spell at work keeps a blow from landing."""
    for each in every(ref):
        guards = ref.rules.magic.named(each.spell).guards
        if guards and each.id in ref.state.enchantments and is_near(ref, each) and guards(ref, each, blow):
            return True
    return False


def spare(ref: Referee, victim: Creature, hazard: str) -> bool:
    """Whether a spell on someone makes a hazard nothing to them. If so, it has been told."""
    theirs = ((each, ref.rules.magic.named(each.spell).spares) for each in every(ref))
    return any(
        spares and each.subject == victim.id and spares(ref, victim, hazard) for each, spares in theirs
    )


def deceive(ref: Referee, band: Band) -> bool:
    """Whether any spell at work makes a band take the party for friends."""
    guises = ((each, ref.rules.magic.named(each.spell).deceives) for each in every(ref))
    return any(deceives and deceives(ref, each, band) for each, deceives in guises)


def is_focused(ref: Referee, caster: Creature) -> bool:
    spells = ref.state.enchantments
    return bool(spells) and any(each.focus and each.caster == caster.id for each in spells.values())


def distract(ref: Referee, caster: str) -> None:
    """Ends whatever someone was concentrating on."""
    for each in every(ref):
        if each.focus and each.caster == caster:
            end(ref, each)


def on_timer(ref: Referee, event: TimerFired) -> None:
    if event.kind == "enchantment" and (enchantment := ref.state.enchantments.get(event.subject)):
        end(ref, enchantment)


def on_lapse(ref: Referee, event: Lapsed) -> None:
    if isinstance(ref.creature(event.subject), Monster) and not ref.party.captors:
        encounters.meet(ref, monsters.unsettled(ref), "woke")
    elif event.effect in ("aflame", "dark sight"):
        light.notice_dark(ref)


def on_blow(ref: Referee, event: Struck) -> None:
    if ref.state.enchantments:
        distract(ref, event.who.id)
        if event.damage:
            distract(ref, event.target.id)
    striker = ref.creature(event.who.id)
    if not (striker and "invisible" in striker.conditions):
        return
    if (struck := ref.creature(event.target.id)) and ref.rules.magic.betrays(ref, striker, struck):
        conditions.remove(ref, striker, "invisible")
        ref.emit(Recovered(event.who, "invisible"))


@only_with("state.enchantments")
def on_harm(ref: Referee, event: Harmed | Fell) -> None:
    distract(ref, event.who.id)


@only_with("state.enchantments")
def on_entering(ref: Referee, event: Entered) -> None:
    for each in every(ref):
        if each.tether == "room":
            end(ref, each, quietly=True)


@only_with("state.enchantments")
def after_fight(ref: Referee, event: FightEnded) -> None:
    for each in every(ref):
        if each.tether == "fight":
            end(ref, each, quietly=True)
