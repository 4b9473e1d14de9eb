"""What an author is told of mistakes in plots and set pieces."""

import pytest

from table import problems

ROOM = "room Hall\n"
HOOK = ROOM + "  feature lever\n    on pull:\n      "
EXIT = "room Yard\nroom Hall\n  "

MISTAKES = {
    "unknown counter": (HOOK + "add 1 to alarm", 5, "no counter called 'alarm'"),
    "timer with no length": (ROOM + "timer flood", 3, "Give it one length"),
    "timer of no time": (ROOM + "timer flood, 3 moons", 3, "not a length of time"),
    "timer's state": ("timer t, 1 turn\n" + HOOK + 'if t is wet: "x"', 6, "a timer can be"),
    "quest's stage": ("quest Q\n" + HOOK + 'if Q is dun: "x"', 6, "done or failed"),
    "quest's trait": (ROOM + "quest Q\n  prize 3", 4, "a quest can be or have"),
    "unknown enemy": (ROOM + "faction Rats\n  enemies: Cats", 4, "no faction called 'Cats'"),
    "verb with a digit": (ROOM + "verb go2", 3, "plain letters"),
    "hook under a verb": (ROOM + 'verb dowse\n  on take: "x"', 4, "Put its hooks under"),
    "room under a level": (ROOM + "level One\n  lit", 4, "Its rooms follow it"),
    "character with no class": (ROOM + "character Odile", 3, "Give Odile a class"),
    "ability too high": (ROOM + "character Odile\n  thief, strength 30", 4, "18"),
    "ware with no price": (ROOM + "  sells: rope", 3, "'rope at 5 coins'"),
    "feature on sale": (ROOM + "  feature well\n  sells: well at 2 coins", 4, "can be bought"),
    "patrol of one room": (ROOM + "  person Mab\n    patrols: Hall", 4, "two rooms or more"),
    "barred chest": (ROOM + "  feature chest, barred", 3, "Only a door can be barred"),
    "resetting cup": (ROOM + "  thing cup, resets", 3, "trap"),
    "like gear": (ROOM + "  thing cup, like sword", 3, "Write 'stats as sword'"),
    "like another sort": ("kind trap pit\n" + ROOM + "  thing cup, like pit", 4, "is a kind of trap"),
    "thing in a kind": (ROOM + "kind box\n  thing cup", 4, "A kind holds nothing"),
    "bonus too great": (ROOM + "  thing blade, +9", 3, "5"),
    "effect in a description": (ROOM + "  if 1 in 2: hurt 1", 3, "can only be read out"),
    "option with no dash": (HOOK + 'one of:\n        "x"', 6, "-"),
    "riddle with no answer": (HOOK + 'riddle "Why?":', 5, "no answers"),
    "answer twice": (
        HOOK + 'choose:\n        answer a: "x"\n        answer A: "y"',
        7,
        "already has this answer",
    ),
    "otherwise in a choice": (
        HOOK + 'choose:\n        answer a: "x"\n        otherwise: "y"',
        7,
        "write 'riddle'",
    ),
    "late refusal": (ROOM + '  before pray:\n    after 1 turn: refuse "x"', 4, "too late"),
    "unknown affliction": (HOOK + "make everyone blue", 5, "can be made"),
    "proviso naming nothing": (EXIT + "north to Yard\n    only if player has grail", 5, "grail"),
}


@pytest.mark.parametrize(("source", "line", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_reported_once_with_its_line_and_repair(source, line, message):
    (problem,) = problems(f"adventure Test\n{source}")
    assert problem.line == line
    assert message in problem.message
