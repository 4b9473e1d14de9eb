"""Spells that read minds, or bend them."""

from typing import cast

from tenfoot.model.events import Said
from tenfoot.model.events.clashing import Struck
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.events.magic import Perceived, Wrought
from tenfoot.model.script import STANDINGS
from tenfoot.model.state import Attitude, Band, Monster
from tenfoot.play import conditions, encounters, monsters, passages, plot
from tenfoot.play.magic import compelling, enchantments, meddling, scrying, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import DAY, Referee
from tenfoot.rulesets.immelore.spells import lore
from tenfoot.rulesets.immelore.spells.lore import BEINGS

spell = lore.Book()

#: How many of someone's secrets a probe draws out for each level.
PROBED = 2
_WARMEST = len(STANDINGS) - 1
_MINDS = {"suits": lore.has_mind, "needs": "a living mind"}


def _mind(ref: Referee, casting: Casting) -> Monster | None:
    """Whoever it is cast at, unless they save."""
    mind = spellwork.being(ref, casting)
    return mind if type(mind) is Monster and not spellwork.resists(ref, casting, mind) else None


@spell("Sleep", "Puts one creature a level to sleep.", "monster", violent=True, **_MINDS)
def sleep(ref: Referee, casting: Casting) -> None:
    sleepers = spellwork.overcome(ref, casting, casting.foes[: casting.level])
    spellwork.bewitch(ref, casting, sleepers, "asleep", lore.SCENE)


@spell(
    "Suspend",
    "Gently stops someone for a short while, as if in a trance. It does nothing to a daemon.",
    "monster",
    violent=True,
)
def suspend(ref: Referee, casting: Casting) -> None:
    if lore.is_daemon(ref, casting.foes[0]):
        ref.emit(Unharmed(ref.name(casting.foes[0]), "spell"))
    elif mind := _mind(ref, casting):
        spellwork.bewitch(ref, casting, [mind], "entranced", lore.scene(casting) // 2)


@spell("Charm", "One creature a level takes the caster for a friend.", *BEINGS, **_MINDS)
def charm(ref: Referee, casting: Casting) -> None:
    spellwork.befriend(ref, casting, casting.foes[: casting.level])


def doubt(ref: Referee, event: Struck) -> None:
    """The charmed have their second save when they see the party strike one of their own."""
    victim = ref.state.monsters.get(event.target.id)
    for each in enchantments.every(ref, "charmed") if victim and event.who.id in ref.party.members else ():
        person = ref.find(each.subject)
        friend = spellwork.stand_in(person) if person else ref.state.monsters.get(each.subject)
        if not (
            victim
            and friend
            and each.spell == "Charm"
            and not each.amount
            and enchantments.is_near(ref, each)
        ):
            continue
        faction = ref.kind(friend.kind).faction
        if friend.kind == victim.kind or (faction and faction == ref.kind(victim.kind).faction):
            ref.edit(each).amount = 1
            ref.emit(Wrought("doubts", ref.name(friend)))
            if spellwork.resists(ref, lore.resumed(ref, each), friend):
                enchantments.end(ref, each)


@spell("Mind-reading", "Overhears what someone is thinking.", *BEINGS, **_MINDS)
def mind_reading(ref: Referee, casting: Casting) -> None:
    if mind := _mind(ref, casting):
        scrying.overhear(ref, mind, casting.level)


@spell("Probe", "Searches someone's memories.", *BEINGS, **_MINDS)
def probe(ref: Referee, casting: Casting) -> None:
    if not (mind := _mind(ref, casting)):
        return
    name, told = ref.name(mind), len(ref.events)
    enchantments.lay(ref, casting, "probed", mind.id, lore.scene(casting))
    scrying.recall(ref, ref.kind(mind.kind).notes, "past")
    known = [topic for topic in scrying.topics(ref, mind) if not (topic.fallback or topic.lie)]
    for topic in sorted(known, key=lambda topic: not (topic.secret or topic.needs))[: PROBED * casting.level]:
        if text := passages.describe(ref, topic.effects, mind.id, 0):
            ref.emit(Perceived("memory", who=name, text=topic.names[0]))
            ref.emit(Said(text))
    if not ref.told_since(told) and not scrying.pry(ref, name, PROBED * casting.level):
        ref.emit(Wrought("nothing-to-tell", name))


@spell("Suggestion", "Nudges someone's mind. After a Probe, it can wipe out a memory.", *BEINGS, **_MINDS)
def suggestion(ref: Referee, casting: Casting) -> None:
    if not (mind := _mind(ref, casting)):
        return
    band, faction = ref.state.bands.get(mind.band), ref.kind(mind.kind).faction
    if enchantments.on(ref, mind.id, "probed"):
        ref.emit(Wrought("forgot", ref.name(mind)))
        if faction:
            plot.forgive(ref, faction, scrying.ANYWHERE * DAY)
        if band:
            _soften(ref, band, "amiable")
    elif band and ref.encounter.fighting:
        ref.emit(Wrought("wanted-elsewhere", ref.name(mind)))
        conditions.add(ref, mind, "fled")
    elif band:
        _soften(
            ref, band, cast(Attitude, STANDINGS[min(STANDINGS.index(band.attitude or "wary") + 1, _WARMEST)])
        )
    elif faction and ref.count(faction) < STANDINGS.index("amiable"):
        plot.sway(ref, faction, ref.count(faction) + 1)
    else:
        compelling.obey(ref, casting, mind, "tell")


def _soften(ref: Referee, band: Band, attitude: Attitude) -> None:
    ref.edit(band).attitude = attitude
    if monsters.standing(ref, band):
        ref.rules.encounters.declare(ref, band, encounters.they(ref, band))
    if band.id in ref.encounter.bands:
        encounters.follow_attitudes(ref)


@spell("Psychic Speech", "Lets the party talk, mind to mind, with anyone in sight.")
def psychic_speech(ref: Referee, casting: Casting) -> None:
    spellwork.bewitch(ref, casting, ref.able(), "telepathic", lore.scene(casting))
    spellwork.favour(ref, casting, casting.caster, "reactions", casting.level, lore.scene(casting))


_WATCHERS = {"fits": lore.is_device, "needs": "a creature, or a camera, trap or other device"}


@spell("Blindspot", "One creature or device cannot notice the party.", "monster", "thing", **_WATCHERS)
def blindspot(ref: Referee, casting: Casting) -> None:
    if thing := ref.find(casting.target):
        meddling.halt(ref, casting, thing, lore.scene(casting), "oblivious")
    elif mind := _mind(ref, casting):
        spellwork.bewitch(ref, casting, [mind], "oblivious", lore.scene(casting))


@spell("Mute", "Cuts off a target's senses and its voice.", "monster", "thing", violent=True, **_WATCHERS)
def mute(ref: Referee, casting: Casting) -> None:
    if thing := ref.find(casting.target):
        meddling.halt(ref, casting, thing, lore.scene(casting), "muted")
    elif mind := _mind(ref, casting):
        for condition in ("blind", "muted"):
            spellwork.bewitch(ref, casting, [mind], condition, lore.scene(casting))
