"""Watching for what makes a grade: deeds that become a class or an alignment, and breaches of them."""

from collections.abc import Iterable

from msgspec.structs import replace

from tenfoot.model.events import Event, Moved, Tinkered
from tenfoot.model.events.clashing import (
    Backstabbed,
    Cast,
    Fell,
    Harmed,
    Healed,
    Parleyed,
    Reacted,
    Routed,
    Struck,
)
from tenfoot.model.events.meeting import Bribed, Challenged, Crept, Guarded
from tenfoot.model.events.plot import Quested
from tenfoot.model.events.town import WagePaid
from tenfoot.model.state import Character, Encounter, Monster
from tenfoot.play import monsters
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.blueholme.deeds import Cited, Deed, Faulted, Invoked, Thieved
from tenfoot.rulesets.blueholme.figures import Sheet, monster_level
from tenfoot.rulesets.blueholme.skills import classes

#: The classes, and the words of an alignment, that each deed is a credit to, and that each shames.
MERITS: dict[Deed, str] = {
    "slew": "fighter",
    "healed": "cleric",
    "turned": "cleric",
    "cast": "magic-user",
    "thieved": "thief",
    "spared": "good",
    "kept-faith": "lawful",
    "did-justice": "lawful",
    "ambushed": "chaotic",
    "cowed": "evil",
    "made-peace": "neutral good",
}
BREACHES: dict[Deed, str] = {
    "ran": "fighter",
    "withheld": "cleric",
    "brawled": "magic-user",
    "caught": "thief",
    "butchered": "good neutral",
    "betrayed": "good lawful",
    "stole": "lawful",
    "broke-faith": "lawful",
    "relented": "evil",
    "informed": "chaotic",
}


def _answerable(members: Iterable[Character[Sheet]], words: str) -> list[Character[Sheet]]:
    return [
        one
        for one in members
        if one.terms is None and {*classes(one), *one.sheet.alignment.split()} & set(words.split())
    ]


def note(ref: Referee, deed: Deed, who: str = "") -> None:
    """With nobody named, all who stood by answer for it. Each kind of deed counts once in an adventure."""
    members = [one for one in ref.living() if one.id == who] if who else ref.able()
    fresh = [one for one in _answerable(members, (MERITS | BREACHES)[deed]) if deed not in one.sheet.deeds]
    for member in fresh:
        ref.edit(member).sheet = replace(member.sheet, deeds=(*member.sheet.deeds, deed))
    if fresh and deed in BREACHES:
        ref.emit(Faulted(tuple(map(ref.name, fresh))))
        ref.emit(Cited(deed))


def _after(ref: Referee, *kinds: type[Event]) -> Event | None:
    """The last such thing to have happened in this step."""
    for event in reversed(ref.events):
        if isinstance(event, kinds):
            return event
    return None


def _spells_left(ref: Referee, member: Character) -> bool:
    return any(left > 0 for left in ref.rules.magic.slots_left(ref, member))


def _judge_violence(ref: Referee, foe: Monster) -> None:
    if "yielded" in foe.conditions:
        note(ref, "butchered")
    # By the time of the blow the band has turned hostile, so it is asked how it stood before the command.
    before = ref.before(ref.state.bands[foe.band])
    if before and before.attitude in monsters.PEACEFUL:
        note(ref, "betrayed")


def _on_harm(ref: Referee, event: Harmed) -> None:
    if (foe := ref.state.monsters.get(event.who.id)) and _after(ref, Cast):
        _judge_violence(ref, foe)


def _on_blow(ref: Referee, event: Struck) -> None:
    member = ref.state.characters.get(event.who.id)
    if not (member and (foe := ref.state.monsters.get(event.target.id))):
        return
    _judge_violence(ref, foe)
    if member.calling == "magic-user" and member.front and not event.missile and _spells_left(ref, member):
        note(ref, "brawled", member.id)


def _on_fall(ref: Referee, event: Fell) -> None:
    blow, foe = _after(ref, Struck), ref.state.monsters.get(event.who.id)
    if foe and isinstance(blow, Struck) and blow.target.id == foe.id and not blow.missile:
        member = ref.state.characters.get(blow.who.id)
        if member and monster_level(ref.stats(foe).hit_dice) >= member.level:
            note(ref, "slew", member.id)
    for member in ref.able() if event.member and event.how == "dead" else ():
        if _spells_left(ref, member) and not member.spent:
            note(ref, "withheld", member.id)


def _on_cast(ref: Referee, event: Cast) -> None:
    if event.how != "nothing" and ref.encounter.bands:
        note(ref, "cast", event.who.id)


def _on_healing(ref: Referee, event: Healed) -> None:
    spell = _after(ref, Cast)
    friend = event.amount and event.who.id in ref.party.members
    if friend and isinstance(spell, Cast) and spell.who.id != event.who.id and not ref.room.town:
        note(ref, "healed", spell.who.id)


def _on_moving(ref: Referee, event: Moved) -> None:
    if event.how != "flee":
        return
    before = next((each.old for each in ref.changes if isinstance(each.old, Encounter)), ref.encounter)
    unhurt = all(one.hp == one.max_hp and one.able for one in ref.members())
    if before.round and unhurt:
        note(ref, "ran")


def _on_reaction(ref: Referee, event: Reacted) -> None:
    if event.how in monsters.PEACEFUL and _after(ref, Parleyed, Bribed):
        note(ref, "made-peace")


def _on_rout(ref: Referee, event: Routed) -> None:
    if _after(ref, Challenged):
        note(ref, "cowed")


def _on_backstab(ref: Referee, event: Backstabbed) -> None:
    note(ref, "thieved", event.who.id)


_PERSONAL: dict[tuple[type[Event], str], tuple[Deed, ...]] = {
    (Tinkered, "picked"): ("thieved",),
    (Tinkered, "disarmed"): ("thieved",),
    (Thieved, "lifted"): ("thieved", "stole"),
    (Thieved, "caught"): ("caught",),
    (Invoked, "turned"): ("turned",),
    (Invoked, "destroyed"): ("turned",),
}
_SHARED: dict[tuple[type[Event], str], tuple[Deed, ...]] = {
    (Guarded, "freed"): ("spared", "relented"),
    (Guarded, "ransomed"): ("did-justice", "informed"),
    (Quested, "done"): ("kept-faith",),
    (Quested, "failed"): ("broke-faith",),
    (WagePaid, "unpaid"): ("broke-faith",),
    (Crept, "close"): ("ambushed",),
}


def _on_personal(ref: Referee, event: Tinkered | Thieved | Invoked) -> None:
    for deed in _PERSONAL.get((type(event), event.how), ()):
        note(ref, deed, event.who.id)


def _on_shared(ref: Referee, event: Guarded | Quested | WagePaid | Crept) -> None:
    for deed in _SHARED.get((type(event), event.how), ()):
        note(ref, deed)


REACTIONS: Reactions = {
    Struck: (_on_blow,),
    Harmed: (_on_harm,),
    Fell: (_on_fall,),
    Cast: (_on_cast,),
    Healed: (_on_healing,),
    Moved: (_on_moving,),
    Reacted: (_on_reaction,),
    Routed: (_on_rout,),
    Backstabbed: (_on_backstab,),
    **{kind: (_on_personal,) for kind, _ in _PERSONAL},
    **{kind: (_on_shared,) for kind, _ in _SHARED},
}
