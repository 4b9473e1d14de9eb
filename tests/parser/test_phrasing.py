"""What ordinary ways of putting things are taken to mean."""

import pytest

from parser.hall import hall, meaning

CUP, MAUD = "brass cup", "Old Maud"

ABBREVIATIONS = {
    "n": ("go", "north"),
    "sw": ("go", "southwest"),
    "l": ("look",),
    "i": ("inventory",),
    "z": ("wait",),
    "x cup": ("examine", CUP),
    "x n door": ("examine", "oak door"),
    "x me": ("examine", "Brand"),
}
EVERYDAY = {
    "pick up the cup": ("take", CUP),
    "pick the cup up": ("take", CUP),
    "take the red one": ("take", "red gem"),
    "put sword down": ("drop", "sword"),
    "put cloak on": ("wear", "cloak"),
    "take off helmet": ("remove", "helmet"),
    "take cup off table": ("take", CUP, "table"),
    "hang cloak on statue": ("put", "cloak", "statue"),
    "give cup to maud": ("give", CUP, MAUD),
    "give maud the cup": ("give", CUP, MAUD),
    "show cup to maud": ("show", CUP, MAUD),
    "unlock chest with key": ("unlock", "chest", "iron key"),
    "try key in chest": ("unlock", "chest", "iron key"),
    "ask maud about the bell": ("ask", MAUD, "the bell"),
    "tell maud about cup": ("ask", MAUD, "cup"),
    "hello, maud": ("talk", MAUD),
    "say bell to maud": ("say", MAUD, "bell"),
    "use key to open chest": ("use", "iron key", "chest"),
    "maud, yes": ("ask", MAUD, "yes"),
    "maud, thank you": ("thank", MAUD),
    "look behind statue": ("search", "statue"),
    "look in trough": ("look-in", "trough"),
    "check chest for traps": ("search", "chest", "traps"),
    "blow out torch": ("douse", "torch"),
    "turn on lantern": ("light", "lantern"),
    "kick door": ("force", "oak door"),
    "kick statue": ("kick", "statue"),
    "fire an arrow at maud": ("shoot", MAUD),
    "attack maud by the statue": ("attack", MAUD),
    "cast sleep on maud": ("cast", "Sleep", MAUD),
    "turn lever left": ("turn", "lever"),
    "set lever to 5": ("set", "lever", "5"),
    "type 123 on lever": ("write", "lever", "123"),
    "push lever up": ("push", "lever"),
    "get up": ("stand",),
    "get off": ("stand",),
    "get back": ("back",),
    "lie down": ("sit",),
    "yes": ("yes",),
    "climb up the stairs": ("go", "up"),
    "save hall": ("save", "hall"),
    "help sleep": ("help", "sleep"),
}
POLITENESS = {
    "please take the cup": ("take", CUP),
    "take the cup, please": ("take", CUP),
    "can I take the cup?": ("take", CUP),
    "I want to go north": ("go", "north"),
    "let's carefully open the door": ("open", "oak door"),
    "where am I?": ("look",),
    "what can I do": ("options",),
    "what am I carrying?": ("inventory",),
    "who is Maud?": ("examine", MAUD),
    "is the chest locked?": ("examine", "chest"),
}
BARE_NOUNS = {"cup": ("examine", CUP), "a cup": ("examine", CUP), "lever": ("examine", "lever")}
PHRASINGS = ABBREVIATIONS | EVERYDAY | POLITENESS | BARE_NOUNS


@pytest.fixture(scope="module")
def game():
    return hall()


@pytest.mark.parametrize("line", PHRASINGS)
def test_a_phrasing_gives_the_intended_action(game, line):
    assert meaning(game, line) == PHRASINGS[line]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("x", "Examine what?"),
        ("pick up", "Pick up what?"),
        ("turn on", "Turn on what?"),
        ("tie rope to", "Tie rope to what?"),
        ("wren, give bow", "Give bow to what?"),
        ("ask maud about", "Ask maud about what?"),
        ("pay maud", "Pay maud what?"),
        ("go", "Go which way?"),
    ],
)
def test_a_command_that_stops_short_is_asked_about(line, question):
    reply = hall().send(line)
    assert (reply.status, reply.text.splitlines()[0]) == ("asked", question)
