"""What a formula can name: the game's parts, and a sample world in which a rule can be tried and watched.

The sample is never the player's own world, so the reference changes nothing there and gives nothing away.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from msgspec.structs import asdict, replace

from tenfoot import play, rules
from tenfoot.dice import Roll, Roller
from tenfoot.game import library
from tenfoot.game.reference.formulas import Names
from tenfoot.model.adventure import MonsterKind, Source, Thing
from tenfoot.model.events import Event
from tenfoot.model.state import Abilities, Band, Character, Monster, State, Stream
from tenfoot.model.state.town import Terms
from tenfoot.model.world import Item
from tenfoot.play import monsters, party
from tenfoot.rules.catalogue import Stats
from tenfoot.rules.combat import Blow, Plan
from tenfoot.rules.creation import SCORES, Rolling
from tenfoot.rules.magic import Casting
from tenfoot.rules.oracle import oracle
from tenfoot.rules.referee import DAY, HOUR, MOMENT, TURN, WEEK, Referee
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rules.treasure import Line

_WORLD = """adventure Sample
room Hall
  lit
  north to Field through oak door
room Field
  lit, outdoors
"""
_SCORES = range(3, 19)
_PLAIN = 10
#: Enough hit points that nobody falls in a trial.
_STOUT = 999


@dataclass(frozen=True)
class Trial:
    """What came of trying a rule."""

    result: Any
    rolls: list[Roll]
    events: list[Event]
    #: The seconds until the last of its effects ends.
    lasts: int

    def roll(self, purpose: str) -> Roll:
        return [roll for roll in self.rolls if roll.purpose == purpose][-1]

    def count(self, purpose: str) -> int:
        return sum(roll.purpose == purpose for roll in self.rolls)

    def part(self, name: str) -> int:
        """What one thing added to the roll to hit."""
        return dict(self.roll("attack").parts).get(name, 0)

    @property
    def damage(self) -> int:
        return sum(getattr(event, "damage", 0) for event in self.events)


class Sample:
    def __init__(self, game: Ruleset) -> None:
        world = library.compiled(Source("sample.adv", {"sample.adv": _WORLD}))
        self.ref = Referee([world], State.new(1, world.key, world.start), game, {})

    def one(
        self, calling: str = "fighter", level: int = 1, *has: str, helpers: int = 0, **traits: Any
    ) -> Character:
        """Heads a new party. Traits are scores, such as `DEX`, or lines of the sheet; the rest is plain."""
        ref = self.ref
        for member in ref.members():
            party.discharge(ref, member)
        scores = Abilities(*(traits.pop(name, _PLAIN) for name in SCORES))
        members = [ref.rules.characters.recruit(ref, calling, level) for _ in range(1 + helpers)]
        for member in members:
            member.abilities, member.sheet = scores, replace(member.sheet, **traits)
            member.hp = member.max_hp = _STOUT
        party.outfit(ref, members[0], dict.fromkeys(has, 1))
        return members[0]

    def hurt(self, member: Character) -> Character:
        member.hp = 1
        return member

    def under(self, condition: str, member: Character) -> Character:
        self.ref.edit(member).conditions += (condition,)
        return member

    def door(self) -> Item:
        return self.ref.item(self.ref.room.exits[0].through)

    def band(self, kind: str) -> Band:
        ref = self.ref
        ref.edit(ref.room_state()).bands = ()
        return monsters.spawn(ref, f"#{ref.serial()}", kind, 1, ref.dice, "", ref.party.room)

    def foe(self, kind: str = "orc") -> Monster:
        monster = self.ref.monsters_of(self.band(kind))[0]
        monster.hp = monster.max_hp = _STOUT
        return monster

    def stats(self, hit_dice: object, **powers: str) -> Stats:
        """Of a monster that has nothing else."""
        return self.ref.rules.catalogue.translate(MonsterKind(stats={"hit dice": str(hit_dice), **powers}))

    def heavy(self) -> Thing:
        return Thing(tags=("heavy",))

    def rolling(self) -> Rolling:
        return Rolling(self.ref, self.ref.dice)

    def showing(self, *faces: int) -> Roller:
        """Dice that fall like this."""
        left = iter(faces)
        return Roller(lambda purpose, sides: next(left), [])

    def armed(self, who: Character, **how: Any) -> Plan:
        """A plan to attack with the first thing that someone has."""
        weapon = next(iter(self.ref.contents(who.id)), None)
        shoots = weapon and self.ref.rules.catalogue.weapons[weapon.spec.gear].range
        return Plan(who, "shoot" if shoots else "melee", weapon, **how)

    def hoards(self) -> list[tuple[str, Line]]:
        treasure = self.ref.rules.treasure
        return [
            (grade, line)
            for grade, table in treasure.tables.grades.items()
            for line in treasure.tables.types[table]
        ]

    def tried(self, rule: Callable[..., Any], *given: Any, **faces: int) -> Trial:
        """Applies a rule, with every die for a purpose showing the face given for it."""
        ref = self.ref
        ref.state.timers.clear()
        ref.state.dice.clear()
        for purpose, face in faces.items():
            stream = ref.edit(Stream(purpose.replace("_", " ")))
            stream.loaded, stream.repeat = (face,), True
        ref.rolls.clear()
        ref.events.clear()
        result = rule(*given)
        lasts = max((timer.due - ref.now for timer in ref.state.timers.values()), default=0)
        return Trial(result, list(ref.rolls), list(ref.events), lasts)

    def outdoors(self, rule: Callable[..., Any], *given: Any, **faces: int) -> Trial:
        indoors = self.ref.room
        self.ref.stand_in(indoors.exits[0].to)
        trial = self.tried(rule, *given, **faces)
        self.ref.stand_in(indoors.id)
        return trial

    def struck(self, who: Character, attack: int = 19, damage: int = 1, **how: Any) -> Trial:
        """A blow at an orc with these faces on the dice."""
        ref, foe = self.ref, self.foe()
        blow = Blow(self.armed(who), foe, [foe], **how)
        return self.tried(ref.rules.combat.strike, ref, blow, attack=attack, damage=damage)

    def cast(self, spell: str, who: Character, **faces: int) -> Trial:
        """At an orc, from the lowest slot."""
        casting = Casting(who, 1, "", (self.foe(),), spell=spell)
        return self.tried(self.ref.rules.magic.spells[spell].cast, self.ref, casting, **faces)


def _least(bonus: Callable[[int], int]) -> int:
    """The lowest score that earns a bonus."""
    return next(score for score in _SCORES if bonus(score) > 0)


def _buried(figure: object) -> object:
    """Marks a figure that play keeps inside a function, where it can be neither read nor tried."""
    return figure


def names(game: Ruleset) -> Names:
    sample = Sample(game)
    return {
        **asdict(game),
        **{name: getattr(sample, name) for name in dir(sample) if not name.startswith("_")},
        **{each.__name__: each for each in (enumerate, len, max, min, range, set, sorted, Terms, oracle)},
        **{"MOMENT": MOMENT, "TURN": TURN, "HOUR": HOUR, "DAY": DAY, "WEEK": WEEK},
        "play": play,
        "rules": rules,
        "own": import_module(game.package),
        "gear": game.catalogue.gear,
        "scores": _SCORES,
        "least": _least,
        "buried": _buried,
    }
