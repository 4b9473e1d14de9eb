"""Spells that work on constructs and devices."""

from tenfoot.model.events import Noise
from tenfoot.model.events.clashing import Fell, Recovered
from tenfoot.model.events.magic import Wrought
from tenfoot.model.state import STOPPED, Creature, Monster
from tenfoot.model.world import Item
from tenfoot.play import changes, conditions, doors, encounters, hooks, light, monsters, morale, plot, traps
from tenfoot.play.magic import allies, compelling, enchantments, meddling, scrying, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import DAY, HOUR, Referee
from tenfoot.rulesets.immelore.spells import lore
from tenfoot.rulesets.immelore.spells.lore import BEINGS

spell = lore.Book()

_MACHINES = {"suits": lore.is_machine, "fits": lore.is_device, "needs": "a construct or a device"}
_WORKINGS = ("operate", "use", "switch", "pull", "push", "turn", "ring")
_LINKED = {"suits": lore.is_linked, "needs": "a construct, or someone with a neural link"}


def _device(ref: Referee, casting: Casting) -> Item | None:
    thing = ref.find(casting.target)
    return thing if thing and thing.spec.kind != "person" else None


def _drive(ref: Referee, casting: Casting, device: Item) -> None:
    """A device has only one thing that it can be made to do."""
    if device.spec.kind == "trap":
        meddling.discharge(ref, device)
    elif device.is_("locked"):
        meddling.unlock(ref, casting, [device])
    elif not meddling.answered(ref, casting, device, *_WORKINGS):
        ref.emit(Wrought("withstood", device.noun))


@spell("Bond", "A construct takes you for a friend.", *BEINGS, "thing", **_MACHINES)
def bond(ref: Referee, casting: Casting) -> None:
    if device := _device(ref, casting):
        meddling.halt(ref, casting, device, casting.level * DAY, "tamed")
    else:
        spellwork.befriend(ref, casting, casting.foes[: casting.level])


def _read_order(ref: Referee, casting: Casting) -> compelling.Deed:
    return compelling.read(casting.words)


def _compel(ref: Referee, casting: Casting, count: int) -> None:
    named, device = spellwork.being(ref, casting), _device(ref, casting)
    if device and _read_order(ref, casting) in ("halt", "sleep", "surrender", "disarm"):
        meddling.halt(ref, casting, device, lore.scene(casting))
    elif device:
        _drive(ref, casting, device)
    for machine in spellwork.overcome(ref, casting, casting.foes[:count] or [named] if named else []):
        compelling.obey(ref, casting, machine, _read_order(ref, casting))


@spell(
    "Command",
    "A construct must do as it is told.",
    *BEINGS,
    "thing",
    wordy=True,
    check=_read_order,
    **_MACHINES,
)
def command(ref: Referee, casting: Casting) -> None:
    _compel(ref, casting, casting.level)


@spell(
    "doIT",
    "A construct must do one simple thing.",
    *BEINGS,
    "thing",
    wordy=True,
    repeats=True,
    check=_read_order,
    **_MACHINES,
)
def do_it(ref: Referee, casting: Casting) -> None:
    _compel(ref, casting, 1)


def _can_crash(ref: Referee, creature: Creature) -> bool:
    return lore.is_machine(ref, creature) or "godcrown" in ref.tags(creature)


@spell(
    "Crash",
    "Stops a construct, or the wearer of a Godcrown.",
    "monster",
    "thing",
    violent=True,
    suits=_can_crash,
    fits=lore.is_device,
    needs="a construct, a device, or someone in a Godcrown",
)
def crash(ref: Referee, casting: Casting) -> None:
    if device := _device(ref, casting):
        meddling.halt(ref, casting, device, casting.level * HOUR)
    spellwork.bewitch(
        ref, casting, spellwork.overcome(ref, casting, casting.foes[:1]), "crashed", casting.level * HOUR
    )


@spell("Spike", "Floods a linked nervous system with panic.", "monster", "member", violent=True, **_LINKED)
def spike(ref: Referee, casting: Casting) -> None:
    if member := ref.state.characters.get(casting.target):
        ref.emit(Wrought("jolted", ref.name(member), amount=casting.level))
        for condition in (*STOPPED, "paralysed", "stunned", "slowed", "down"):
            if conditions.remove(ref, member, condition):
                member.hp = max(1, member.hp)
                ref.emit(Recovered(ref.name(member), condition))
        spellwork.favour(ref, casting, member, "damage", casting.level, lore.SCENE)
    elif panicked := spellwork.overcome(ref, casting, casting.foes[: casting.level]):
        morale.give_way(ref, panicked, "fled")


def _machines(ref: Referee, casting: Casting) -> list[Creature]:
    target = casting.foes[0].id if casting.foes else casting.target
    found = [one for one in (*ref.able(), *monsters.present(ref)) if one.able and one.id != target]
    if not (machines := [one for one in found if lore.is_machine(ref, one)]):
        raise lore.wanting(casting, "a construct to do the attacking")
    return machines


@spell(
    "Finger", "Every construct here turns on the one you point at.", "monster", violent=True, check=_machines
)
def finger(ref: Referee, casting: Casting) -> None:
    prey, machines = casting.foes[0], _machines(ref, casting)
    ref.emit(Wrought("fingered", ref.name(prey)))
    theirs = spellwork.overcome(ref, casting, [one for one in machines if type(one) is Monster])
    allies.turn(ref, casting, theirs, lore.scene(casting), prey.id)
    enchantments.lay(ref, casting, "fingered", prey.id, tether="fight")


def target_down(ref: Referee, event: Fell) -> None:
    for each in enchantments.every(ref, "allied"):
        if each.detail == event.who.id:
            enchantments.end(ref, each)


@spell(
    "Puppet",
    "The caster takes over a construct, by giving it their whole mind.",
    "monster",
    "thing",
    violent=True,
    **_MACHINES,
)
def puppet(ref: Referee, casting: Casting) -> None:
    if device := _device(ref, casting):
        _drive(ref, casting, device)
    for machine in spellwork.overcome(ref, casting, casting.foes[:1]):
        allies.enthral(ref, casting, machine, casting.level * HOUR, focus=True)


def _keeps_records(ref: Referee, thing: Item) -> bool:
    return lore.is_device(ref, thing) or thing.opens


@spell(
    "Query",
    "Copies a recorded memory from a machine, or from someone with a neural link.",
    *BEINGS,
    "body",
    "thing",
    suits=lore.is_linked,
    fits=_keeps_records,
    needs="a construct, a device, a lock, or someone with a neural link",
)
def query(ref: Referee, casting: Casting) -> None:
    source, thing, told = spellwork.being(ref, casting), ref.find(casting.target), len(ref.events)
    if type(source) is Monster:
        if source.alive and spellwork.resists(ref, casting, source):
            return
        name, notes = ref.name(source), ref.kind(source.kind).notes
    elif thing:
        name, notes = thing.noun, thing.spec.notes
    else:
        return
    recorded = scrying.recall(ref, notes, "record")
    if thing and thing.spec.key:
        scrying.locate(ref, lambda each: each.answers_to(thing.spec.key))
    before = len(ref.events)
    scrying.pry(ref, name, casting.level - recorded)
    if not (recorded or ref.told_since(before) or (thing and ref.told_since(told))):
        ref.emit(Wrought("nothing-to-tell", name))


@spell("Alarm", "Sets off every alarm nearby.")
def alarm(ref: Referee, casting: Casting) -> None:
    ref.emit(Wrought("alarm"))
    for place in scrying.around(ref, casting.level):
        for trap in meddling.traps_in(ref, place.room.id):
            if not trap.is_("spent"):
                traps.spring(ref, trap, ())
                scrying.tell(ref, "sprung", place, (trap.noun,))
        for thing in ref.contents(place.room.id):
            if thing.tagged("alarm") and thing.spec.kind != "trap":
                hooks.happen(ref, "operate", thing, casting.caster)
    ref.emit(Noise())


@spell("Ceasefire", "Stops every weapon here from working, the party's too.")
def ceasefire(ref: Referee, casting: Casting) -> None:
    armed = [one for one in monsters.present(ref) if one.alive and spellwork.is_armed(ref, one)]
    spellwork.bewitch(ref, casting, [*armed, *ref.living()], "disarmed", lore.scene(casting))
    for trap in meddling.traps_in(ref, ref.party.room):
        ref.set_timer("halt", trap.id, lore.scene(casting))
        enchantments.lay(ref, casting, "halted", trap.id, lore.scene(casting))
    for band in monsters.facing(ref):
        if monsters.wits(ref, band.kind) == "thinking" and any(
            one.band == band.id and one.able for one in armed
        ):
            attitude = ref.rules.encounters.react(
                ref, band, encounters.they(ref, band), casting.caster, casting.level
            )
            if attitude in monsters.PEACEFUL:
                ref.edit(band).attitude = attitude
                encounters.follow_attitudes(ref)


def _has_device(ref: Referee, creature: Creature) -> bool:
    return spellwork.is_armed(ref, creature) or "godcrown" in ref.tags(creature)


def _is_handheld(ref: Referee, thing: Item) -> bool:
    return thing.spec.kind == "thing" and (lore.is_device(ref, thing) or thing.tagged("magic"))


@spell(
    "Flash",
    "Overloads what someone holds or wears, which breaks and burns them.",
    "monster",
    "thing",
    violent=True,
    suits=_has_device,
    fits=_is_handheld,
    needs="someone with a weapon or a device, or the device itself",
)
def flash(ref: Referee, casting: Casting) -> None:
    thing = ref.find(casting.target)
    bearer: Creature | None = ref.bearer(thing) if thing else casting.foes[0]
    if thing and not meddling.destroy(ref, casting, thing):
        return
    if not thing and bearer:
        if spellwork.resists(ref, casting, bearer):
            return
        conditions.afflict(ref, [bearer], "disarmed")
    if bearer:
        spellwork.harm(ref, bearer, lore.level_dice(ref, casting.caster, casting.level))


@spell("Wipeout", "Wipes the last few minutes and the next from all that is watching.")
def wipeout(ref: Referee, casting: Casting) -> None:
    ref.emit(Wrought("wiped"))
    enchantments.lay(ref, casting, "untraced", casting.caster.id, lore.scene(casting))
    for place in scrying.around(ref, casting.level):
        for thing in ref.contents(place.room.id):
            if thing.tagged("camera") and not hooks.happen(ref, "halt", thing, casting.caster):
                ref.set_timer("halt", thing.id, lore.scene(casting))
                enchantments.lay(ref, casting, "halted", thing.id, lore.scene(casting))
        for band in ref.room_state(place.room.id).bands:
            monsters.flag(ref, ref.state.bands[band], "alert", False)
    witnesses = {ref.kind(one.kind).faction for one in monsters.present(ref) if one.able}
    witnesses |= {thing.spec.faction for thing in ref.in_view(ref.party.room)}
    for faction in sorted(set(ref.adventure.factions) - witnesses):
        plot.forgive(ref, faction, lore.scene(casting))


def _needs_a_lock(ref: Referee, casting: Casting) -> None:
    if casting.level == 1 and not any(
        lore.is_shut(ref, each) for each in (*meddling.fixtures(ref), *ref.carried())
    ):
        raise lore.wanting(casting, "something that is shut")


@spell(
    "Bypass",
    "Opens one lock, or every lock nearby.",
    "thing",
    unaimed=True,
    fits=lore.is_shut,
    needs="something that is shut",
    check=_needs_a_lock,
)
def bypass(ref: Referee, casting: Casting) -> None:
    named = ref.find(casting.target)
    meddling.unlock(ref, casting, [named] if named else [*meddling.fixtures(ref), *ref.carried()])
    for place in scrying.around(ref, 0 if named else casting.level - 1):
        locks = [thing for thing in scrying.things_in(ref, place.room.id) if place.route and thing.opens]
        meddling.unlock(ref, casting, [lock for lock in locks if not lock.is_("hidden")])


def _has_workings(ref: Referee, thing: Item) -> bool:
    burns = thing.tagged("light") or thing.tagged("fire") or thing.is_("lit")
    return bool(burns or thing.opens or thing.spec.hooks or lore.is_device(ref, thing))


@spell(
    "Sudo",
    "Makes a thing do what it is for, or stop doing it.",
    "thing",
    wordy=True,
    repeats=True,
    fits=lambda ref, thing: _has_workings(ref, thing) or not lore.is_inert(thing),
    needs="something that can be worked",
    check=lore.spares_endless_light,
)
def sudo(ref: Referee, casting: Casting) -> None:
    thing = ref.item(casting.target)
    stopping = bool({"stop", "cease", "halt", "off", "stall"} & set(casting.words.lower().split()))
    doors.settle(ref, thing)
    if thing.is_("locked") and not stopping:
        meddling.unlock(ref, casting, [thing])
    elif not stopping and meddling.answered(ref, casting, thing, *_WORKINGS):
        return
    elif lore.is_shut(ref, thing) and not stopping and not thing.tagged("proof against magic"):
        meddling.throw_open(ref, casting, thing)
    elif light.can_light(ref, thing) and not stopping:
        light.kindle(ref, thing, casting.caster)
    elif thing.tagged("unquenchable") or not _has_workings(ref, thing):
        ref.emit(Wrought("withstood", thing.noun))
    elif thing.is_("lit"):
        changes.set_state(ref, thing.id, "lit", False)
        ref.emit(Wrought("stalled", thing.noun))
    else:
        meddling.halt(ref, casting, thing, HOUR, "doused" if thing.tagged("fire") else "held")
