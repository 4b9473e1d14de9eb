"""A reply must be the same whether or not an unseen thing is there."""

import pytest

from table import start

PLAIN = """
room Hall
  {light}safe
  north to Yard through oak door, shut
{exit}  thing red gem
  feature chest
    shut
{inside}{hidden}room Yard
  lit
{beyond}room {far}
  south to Yard
"""
SECRETS = {
    "exit": "  west to Yard through marble door, secret\n",
    "inside": "    thing green gem\n",
    "hidden": "  thing black gem\n    hidden\n  thing locket\n    hidden\n"
    "  trap pitfall\n    on jump: hurt 1\n",
    "beyond": "  thing trumpet\n  person Gregor\n  here: 2 goblin\n",
}
NOUNS = (
    "marble door", "marbel door", "west door", "green gem", "gren gem", "black gem", "gem", "gems",
    "second gem", "locket", "lockte", "pitfall", "trap", "trumpet", "trumpte", "gregor", "goblin",
    "treasury", "tresury", "yard",
)  # fmt: skip
FORMS = (
    "{}",
    "x {}",
    "eat {}",
    "go to {}",
    "where is {}",
    "{}, hello",
    "exmaine {}",
    "x all but {}",
    "wear {}",
)
LINES = [form.format(noun) for noun in NOUNS for form in FORMS]
LINES += [
    "open",
    "unlock",
    "go",
    "w",
    "talk to",
    "attack",
    "disarm",
    "put gem in",
    "x all",
    "x door",
    "topics",
]


def replies(source, lines):
    game = start(source)
    game.send("douse")
    return [(line, (reply := game.send(line)).status, reply.text, reply.choices) for line in lines]


def test_hidden_shut_and_unvisited_things_change_no_reply():
    bare = PLAIN.format(light="lit, ", far="Shed", **dict.fromkeys(SECRETS, ""))
    full = PLAIN.format(light="lit, ", far="Treasury", **SECRETS)
    assert replies(full, LINES) == replies(bare, LINES)


@pytest.mark.parametrize(
    "line", ["take locket", "take lockte", "take", "take all", "lockte", "talk to gregor"]
)
def test_darkness_hides_what_is_in_the_room(line):
    def in_the_dark(contents):
        game = start(f"room Cave\n  safe\n{contents}")
        game.send("douse all")
        assert game.view().light == ""
        reply = game.send(line)
        return reply.status, reply.text, reply.choices

    assert in_the_dark("  thing locket\n  person Gregor") == in_the_dark("")
