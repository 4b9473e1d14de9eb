"""Quests and factions."""

from typing import Literal, cast

from tenfoot.model.events import Entered
from tenfoot.model.events.clashing import Defeated, Struck
from tenfoot.model.events.plot import Awarded, Quested, Regarded
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.script import STAGES, STANDINGS
from tenfoot.model.state.roster import Expedition
from tenfoot.play import encounters, monsters
from tenfoot.rules.listening import only_with
from tenfoot.rules.referee import Referee

_HOSTILE, _AMIABLE = STANDINGS.index("hostile"), STANDINGS.index("amiable")


def stage(ref: Referee, quest: str) -> str:
    return STAGES[ref.count(quest) % len(STAGES)]


def progress(ref: Referee, identity: str, place: int) -> None:
    quest, new = ref.atlas.quests[identity], STAGES[place]
    if stage(ref, identity) in (new, "done", "failed"):
        return
    unheard_of = new == "failed" and stage(ref, identity) == "unknown"
    ref.set_count(identity, place)
    if not unheard_of:
        ref.emit(Quested(quest.name, cast(Literal["open", "done", "failed"], new), quest.text))
    if new == "done":
        award(ref, quest.award)


def award(ref: Referee, amount: int) -> None:
    """Like all experience, it is shared out in town. A game that counts only adventures has no use for it."""
    rules = ref.rules.advancement
    if amount > 0 and not rules.counts_victories:
        ref.edit(Expedition("")).deeds += amount
        ref.emit(Awarded(rules.written(amount)))


def faction_name(ref: Referee, faction: str) -> Noun:
    name = ref.atlas.factions[faction].name
    plural = noun(name.lower()).plural or name.lower().endswith(("folk", "people", "men"))
    return Noun(name.removeprefix("The ").removeprefix("the "), plural=plural)


def is_estranged(ref: Referee, faction: str) -> bool:
    return bool(faction) and ref.count(faction) <= _HOSTILE


def sway(ref: Referee, faction: str, place: int) -> None:
    """Every band of a faction follows it at once."""
    if ref.count(faction) == place:
        return
    if place < ref.count(faction):
        ref.set_count(f"{faction}/was", ref.count(faction))
        ref.set_count(f"{faction}/offended", ref.now + 1)
    ref.set_count(faction, place)
    attitude = monsters.standing_of(ref, faction)
    assert attitude
    if has_met(ref, faction):
        ref.emit(Regarded(faction_name(ref, faction), attitude))
    for identity in sorted(ref.state.bands):
        if ref.kind(ref.state.bands[identity].kind).faction == faction:
            ref.edit(ref.state.bands[identity]).attitude = attitude
    if ref.encounter.bands and attitude in monsters.PEACEFUL:
        encounters.follow_attitudes(ref)
    kin = [band for band in monsters.unsettled(ref) if ref.kind(band.kind).faction == faction]
    encounters.meet(ref, kin, "woke")
    _rally(ref)


def has_met(ref: Referee, faction: str) -> bool:
    """Whether the party has seen a room with one of them in it."""
    rooms = [band.room for band in ref.state.bands.values() if ref.kind(band.kind).faction == faction]
    rooms += [thing.place for thing in ref.atlas.things.values() if thing.faction == faction]
    return any(ref.room_state(room).seen for room in rooms)


def _rally(ref: Referee) -> None:
    """A faction's people fight beside its monsters, and by themselves if it is out for blood."""
    fighting = {ref.kind(band.kind).faction for band in monsters.facing(ref) if ref.encounter.fighting}
    for person in ref.contents(ref.party.room):
        side = person.spec.faction
        roused = is_estranged(ref, side) and (side in fighting or not ref.count(side))
        if roused and not (person.is_("hidden") or person.is_("charmed") or person.tagged("unfightable")):
            band = monsters.embody(ref, person)
            band.attitude = "attacking"
            encounters.meet(ref, [band], "woke")


@only_with("atlas.factions")
def on_entering(ref: Referee, event: Entered) -> None:
    if event.room == ref.party.room:
        _rally(ref)


@only_with("atlas.factions")
def on_blow(ref: Referee, event: Struck) -> None:
    victim = ref.state.monsters.get(event.target.id)
    if victim and event.who.id in ref.state.characters:
        offend(ref, ref.kind(victim.kind).faction)


def forgive(ref: Referee, faction: str, within: int) -> bool:
    """Takes back a faction's last fall in regard, if within so many seconds. Returns whether it did."""
    when, was = ref.count(f"{faction}/offended"), ref.count(f"{faction}/was")
    if not when or ref.now - when >= within or was <= ref.count(faction):
        return False
    ref.set_count(f"{faction}/offended", 0)
    sway(ref, faction, was)
    return True


def offend(ref: Referee, faction: str) -> None:
    """One of them has been hurt by the party."""
    if faction and not is_estranged(ref, faction):
        sway(ref, faction, _HOSTILE)
    elif faction:
        _rally(ref)


def on_defeat(ref: Referee, event: Defeated) -> None:
    """The enemies of the beaten warm to the party a step, though friendship must be earned otherwise."""
    if faction := ref.kind(event.kind).faction:
        for enemy in ref.atlas.factions[faction].enemies:
            if ref.count(enemy) < _AMIABLE:
                sway(ref, enemy, ref.count(enemy) + 1)
