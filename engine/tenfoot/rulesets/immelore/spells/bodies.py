"""Spells that mend a body, stop it, or steer its luck."""

from tenfoot.model.command import Refusal
from tenfoot.model.events.clashing import Saved
from tenfoot.model.events.fighting import Unharmed
from tenfoot.model.events.magic import Wrought
from tenfoot.model.script import HINDRANCES, STANDINGS
from tenfoot.model.state import STOPPED, Character, Creature
from tenfoot.play import clock, conditions, fortunes, monsters, plot
from tenfoot.play.magic import enchantments, spellwork
from tenfoot.rules.magic import Casting
from tenfoot.rules.referee import HOUR, TURN, Referee
from tenfoot.rulesets.immelore.characters import mend
from tenfoot.rulesets.immelore.spells import lore

spell = lore.Book()

_HINDRANCES = ("down", "wounded", "damaged", *STOPPED, *HINDRANCES, "muted", "starving", "hungry", "weary")


def _is_human(ref: Referee, creature: Creature) -> bool:
    return type(creature) is Character and creature.sheet.type == "human"


def _patient(ref: Referee, casting: Casting) -> Character:
    humans = [member for member in ref.living() if _is_human(ref, member)]
    if not humans:
        raise lore.wanting(casting, "a human")
    return spellwork.patient(ref, casting, humans)


@spell(
    "Vitakinesis",
    "Knits wounded flesh. The caster must save or faint.",
    "member",
    unaimed=True,
    suits=_is_human,
    needs="a human",
    check=_patient,
)
def vitakinesis(ref: Referee, casting: Casting) -> None:
    mend(ref, _patient(ref, casting), casting.level)
    # The strain is the caster's own, so a bonus against magic is no help.
    check = ref.rules.saves.roll(ref, casting.caster, None)
    ref.emit(Saved(ref.name(casting.caster), "fainting", "passed" if check.passed else "failed", check=check))
    if not check.passed:
        conditions.afflict(ref, [casting.caster], "down")
        if not ref.encounter.bands:
            ref.emit(Wrought("out-cold", ref.name(casting.caster), amount=TURN))
            clock.advance(ref, TURN)


def _needs_calm(ref: Referee, casting: Casting) -> None:
    if ref.encounter.fighting:
        raise Refusal("no-drone")


@spell("Stitch", "A medical drone comes to heal everyone here.", check=_needs_calm)
def stitch(ref: Referee, casting: Casting) -> None:
    ref.emit(Wrought("drone"))
    for member in ref.living():
        mend(ref, member, casting.level)
    for other in monsters.present(ref):
        if 0 < other.hp < other.max_hp and "person" in ref.tags(other):
            ref.rules.recovery.heal(ref, other, other.max_hp)


def _hindered(ref: Referee, casting: Casting) -> Character:
    named = ref.state.characters.get(casting.target)
    for member in [named] if named else ref.living():
        if set(_HINDRANCES) & set(member.conditions) or fortunes.penalties(member):
            return member
    raise Refusal("no-hindrance")


@spell(
    "Restore",
    "A wound or other hindrance proves less bad than it looked.",
    "member",
    unaimed=True,
    check=_hindered,
)
def restore(ref: Referee, casting: Casting) -> None:
    member = _hindered(ref, casting)
    ailments = [each for each in dict.fromkeys(_HINDRANCES) if each in member.conditions][: casting.level]
    for ailment in ailments:
        conditions.remove(ref, member, ailment)
        member.hp = max(1, member.hp)
        member.hunger = 0 if ailment in ("hungry", "starving") else member.hunger
        ref.emit(Wrought("restored", ref.name(member), text=ailment))
    for penalty in fortunes.penalties(member)[: casting.level - len(ailments)]:
        ref.emit(Wrought("restored", ref.name(member), text="hampered"))
        fortunes.lift(ref, member, penalty.source)


def _has_heart(ref: Referee, creature: Creature) -> bool:
    return not (lore.is_machine(ref, creature) or "undead" in ref.tags(creature))


@spell(
    "Kill",
    "A touch stops any heart but a daemon's. Codebreakers who see it done may turn against you.",
    "monster",
    violent=True,
    suits=_has_heart,
    needs="a beating heart",
    check=lore.within_touch,
)
def kill(ref: Referee, casting: Casting) -> None:
    victim = casting.foes[0]
    if lore.is_daemon(ref, victim):
        ref.emit(Unharmed(ref.name(victim), "spell"))
    elif not spellwork.resists(ref, casting, victim):
        ref.emit(Wrought("heart-stopped", ref.name(victim)))
        plot.offend(ref, ref.kind(victim.kind).faction)
        ref.rules.combat.wound(ref, victim, max(1, victim.hp))
    people = (spellwork.stand_in(each) for each in ref.in_view(ref.party.room) if each.spec.kind == "person")
    witnesses = [ref.kind(one.kind) for one in (*people, *monsters.present(ref)) if one.able]
    for faction in sorted({kind.faction for kind in witnesses} - {""}):
        principled = any("codebreaker" in kind.tags for kind in witnesses if kind.faction == faction)
        lower = STANDINGS.index("hostile") if principled else max(ref.count(faction) - 1, 1)
        plot.sway(ref, faction, min(lower, ref.count(faction)))


@spell(
    "Precognition",
    "Someone rolls an extra die a level for a Save, an attack or a skill, and picks the best.",
    "member",
    unaimed=True,
    wordy=True,
)
def precognition(ref: Referee, casting: Casting) -> None:
    member, words = spellwork.friends(ref, casting)[0], casting.words.lower()
    use = next((each for each in ("save", "attack", "skill") if each in words), "")
    enchantments.lay(ref, casting, "forewarned", member.id, HOUR, detail=use)
    ref.emit(Wrought("forewarned", ref.name(member), text=use or "Save, attack or skill"))


@spell(
    "Boon",
    "Adds the caster's Hit Dice to the blows of one friend a level, or mends a failed Save.",
    "member",
    unaimed=True,
)
def boon(ref: Referee, casting: Casting) -> None:
    blessed = spellwork.friends(ref, casting, casting.level, ref.able()[0])
    for member in blessed:
        enchantments.lay(ref, casting, "boon", member.id, lore.SCENE, tether="fight")
    ref.emit(Wrought("boon", things=tuple(map(ref.name, blessed))))
