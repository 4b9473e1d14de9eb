"""A cleric's power over the undead."""

from tenfoot.model.command import NoEffect, Refusal
from tenfoot.model.events.clashing import Met
from tenfoot.model.state import Character, Monster
from tenfoot.play import conditions, monsters
from tenfoot.play.act import Act, Action
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import TURN, Referee
from tenfoot.rulesets.blueholme import skills
from tenfoot.rulesets.blueholme.deeds import Invoked

RANGE = 60
ROLL = AFFECTED = TURNS = "2d6"
#: What a silver symbol adds to the roll.
SILVER = 1


def _clerics(ref: Referee) -> list[Character]:
    return [one for one in ref.able() if "cleric" in skills.classes(one)]


def _undead(ref: Referee) -> list[Monster]:
    """The weakest first."""
    found = [one for one in monsters.present(ref) if one.able and "undead" in ref.tags(one)]
    return sorted(found, key=lambda one: ref.stats(one).hit_dice.whole)


def _unbowed(ref: Referee, cleric: Character) -> list[Monster]:
    return [one for one in _undead(ref) if f"defied {cleric.id}" not in ref.state.bands[one.band].flags]


def turn_undead(act: Act) -> None:
    ref = act.ref
    act.prefer(lambda one: (one in _clerics(ref)) * (1 + one.level * bool(_unbowed(ref, one))))
    cleric, silver = act.actor, ref.party_has("silver holy symbol")
    named = ref.state.monsters.get(act.command.direct)
    if not _undead(ref) or (named and named not in _undead(ref)):
        raise NoEffect("no-undead")
    if cleric not in _clerics(ref):
        raise Refusal("only-a-cleric")
    if not (silver or ref.party_has("holy symbol")):
        raise Refusal("no-symbol", who=act.who)
    if ref.encounter.distance > RANGE:
        raise Refusal("too-far-to-turn", feet=RANGE)
    if not (foes := _unbowed(ref, cleric)):
        raise Refusal("turned-in-vain", who=act.who)
    cells = {one.id: skills.turning(cleric.level, ref.stats(one).hit_dice.whole) for one in foes}
    numbers = [int(cell) for cell in cells.values() if cell.isdigit()]
    check = (
        ref.dice.against(ROLL, numbers[0], "turning", cleric.name, bonus=SILVER * bool(silver))
        if numbers
        else None
    )
    ref.emit(Invoked(act.who, "raised", check=check))
    beaten = {"T", "D", *(str(number) for number in numbers if check and check.total >= number)}
    if defiant := [one for one in foes if cells[one.id] not in beaten]:
        ref.emit(Invoked(act.who, "unmoved", monsters.together(ref, defiant)))
    for one in defiant:
        monsters.flag(ref, ref.state.bands[one.band], f"defied {cleric.id}")
    act.worked = len(defiant) < len(foes)
    if act.worked:
        count = ref.dice.roll(AFFECTED, "turned", cleric.name).total
        reached = [one for one in foes if one not in defiant][:count]
        destroyed = [one for one in reached if cells[one.id] == "D"]
        _drive_off(ref, cleric, [one for one in reached if one not in destroyed], destroyed)


def _drive_off(ref: Referee, cleric: Character, turned: list[Monster], destroyed: list[Monster]) -> None:
    if destroyed:
        ref.emit(Invoked(ref.name(cleric), "destroyed", monsters.together(ref, destroyed)))
    for one in destroyed:
        ref.rules.combat.kill(ref, one)
    if turned:
        ref.emit(Invoked(ref.name(cleric), "turned", monsters.together(ref, turned)))
        seconds = TURN * ref.dice.roll(TURNS, "recovery", secret=True).total
        for one in turned:
            conditions.add(ref, one, "fled", seconds)


def on_meeting(ref: Referee, event: Met) -> None:
    """Reminds the player, once in a campaign."""
    if _undead(ref) and _clerics(ref) and event.how != "dark" and not ref.marked("@turning"):
        ref.mark("@turning")
        ref.emit(Invoked(ref.name(_clerics(ref)[0]), "hint"))


ACTIONS = {"turn-undead": Action(turn_undead)}
REACTIONS: Reactions = {Met: (on_meeting,)}
