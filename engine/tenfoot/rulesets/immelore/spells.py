"""Spells. Any of them can be cast from any slot, and the slot's level scales it."""

from tenfoot.model.events.clashing import Saved
from tenfoot.model.state import Monster
from tenfoot.play import conditions, spellwork, ways
from tenfoot.rules.magic import Casting, Spell
from tenfoot.rules.referee import HOUR, TURN, Referee
from tenfoot.rulesets.immelore.characters import mend
from tenfoot.rulesets.immelore.combat import hit_dice
from tenfoot.rulesets.immelore.figures import bonus

#: How long a spell lasts when the game gives no time.
SCENE = TURN


def _harder(casting: Casting) -> int:
    caster = casting.caster
    return casting.level + (bonus(caster.abilities.intelligence) if caster.calling == "heretic" else 0)


def _overcome(ref: Referee, casting: Casting, foes: list[Monster]) -> list[Monster]:
    return [foe for foe in foes[: casting.level] if not spellwork.resists(ref, foe, _harder(casting))]


def bolt(ref: Referee, casting: Casting) -> None:
    for foe in casting.foes[: casting.level]:
        damage = ref.dice.roll(hit_dice(ref, casting.caster), "damage", casting.caster.name).total
        spellwork.harm(
            ref, foe, max(1, damage // 2) if spellwork.resists(ref, foe, _harder(casting)) else damage
        )


def sleep(ref: Referee, casting: Casting) -> None:
    conditions.afflict(ref, _overcome(ref, casting, spellwork.with_minds(ref, casting.foes)), "asleep", SCENE)


def hold(ref: Referee, casting: Casting) -> None:
    if thing := ref.find(casting.target):
        spellwork.halt(ref, casting, thing, SCENE)
    else:
        conditions.afflict(ref, _overcome(ref, casting, list(casting.foes)), "held", SCENE)


def charm(ref: Referee, casting: Casting) -> None:
    spellwork.befriend(
        ref, casting, spellwork.with_minds(ref, casting.foes)[: casting.level], _harder(casting)
    )


def light(ref: Referee, casting: Casting) -> None:
    spellwork.conjure_light(ref, casting.caster, casting.level * HOUR)


def bypass(ref: Referee, casting: Casting) -> None:
    doors = [door for way in ways.apparent(ref) if (door := ways.gate(ref, way))]
    locks = [ref.item(casting.target)] if ref.find(casting.target) else [*doors, *ref.in_view(ref.party.room)]
    spellwork.unlock(ref, casting, locks)


def shatter(ref: Referee, casting: Casting) -> None:
    spellwork.shatter(ref, casting, ref.item(casting.target))


def psychometry(ref: Referee, casting: Casting) -> None:
    spellwork.learn(ref, casting, "past")


def mind_reading(ref: Referee, casting: Casting) -> None:
    spellwork.learn(ref, casting, "thoughts", _harder(casting))


def vitakinesis(ref: Referee, casting: Casting) -> None:
    humans = [member for member in ref.living() if member.sheet.type == "human"]
    patient = spellwork.patient(ref, casting, humans)
    if patient.sheet.type != "human":
        return
    mend(ref, patient)
    # The strain is the caster's own, so a bonus against magic is no help.
    check = ref.rules.saves.roll(ref, casting.caster, None)
    ref.emit(Saved(ref.name(casting.caster), "fainting", "passed" if check.passed else "failed", check=check))
    if not check.passed:
        conditions.afflict(ref, [casting.caster], "down")


SPELLS = (
    Spell(
        "Bolt",
        "Lightning strikes one foe a level, for the caster's Hit Dice.",
        bolt,
        ("monster",),
        violent=True,
    ),
    Spell("Bypass", "Opens one lock, or every lock nearby.", bypass, ("thing",), unaimed=True),
    Spell("Charm", "One creature a level takes the caster for a friend.", charm, ("monster", "person")),
    Spell("Hold", "Stops one creature a level, or a moving thing.", hold, ("monster", "thing"), violent=True),
    Spell("Light", "An orb lights the way for an hour a level.", light),
    Spell("Mind-reading", "Overhears what someone is thinking.", mind_reading, ("person", "monster")),
    Spell("Psychometry", "Shows a telling moment from a thing's past.", psychometry, ("thing",)),
    Spell("Shatter", "Breaks a thing to pieces.", shatter, ("thing",)),
    Spell("Sleep", "Puts one creature a level to sleep.", sleep, ("monster",), violent=True),
    Spell(
        "Vitakinesis",
        "Closes a human's wound and rolls their hit points anew. The caster may faint.",
        vitakinesis,
        ("member",),
        unaimed=True,
    ),
)
