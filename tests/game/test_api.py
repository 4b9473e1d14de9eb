import json

import pytest

import tenfoot
from table import arena, start


def test_the_public_api_is_five_names():
    assert tenfoot.__all__ == ["AdventureError", "Game", "Reply", "SaveError", "load_adventure"]


def test_a_game_starts_in_the_first_room_with_the_party_asked_for():
    game = tenfoot.Game(
        tenfoot.load_adventure("tallow-deep"), rules="blueholme", seed=7, party="fighter 3, thief"
    )
    view = game.view()
    assert (view.room, view.mode, view.seconds) == ("Yard", "exploring", 0)
    assert [(one.calling, one.level) for one in view.party] == [("fighter", 3), ("thief", 1)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rules": "blueholm"}, "Did you mean 'blueholme'"),
        ({"party": "fihgter"}, "Did you mean 'fighter'"),
        ({"party": "fighter 99"}, "levels 1 to 8"),
        ({"party": ""}, "1 to 12 members"),
        ({"seed": 2**70}, "18 digits"),
    ],
)
def test_a_game_that_cannot_be_had_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        tenfoot.Game(tenfoot.load_adventure("tallow-deep"), **arguments)


def test_a_reply_as_json_has_the_same_fields():
    reply = start(arena("2 goblins")).send("north")
    data = json.loads(reply.to_json())
    assert list(data) == ["status", "reason", "text", "choices", "room", "seconds", "mode", "rolls", "events"]
    first = reply.rolls[0]
    assert [data["rolls"][0][key] for key in ("purpose", "by", "results", "total")] == [
        first.purpose,
        first.by,
        list(first.results),
        first.total,
    ]
    assert [event["type"] for event in data["events"]] == [event.type for event in reply.events]


@pytest.mark.parametrize(
    ("line", "reason"),
    [("qwrtp", "verb"), ("take qwrtp", "noun"), ("", "syntax"), ("north qwrtp", "syntax")],
)
def test_a_typo_costs_no_time_light_or_dice(rules, line, reason):
    game = start("room Cave\n  north to Cave", rules)
    game.send("light torch")
    before = game.view()
    reply = game.send(line)
    assert (reply.status, reply.reason, reply.rolls, reply.events) == ("unclear", reason, [], [])
    assert game.view() == before


def test_what_the_player_types_cannot_drive_the_terminal():
    assert "\x1b" not in start("room Cave").send("say \x1b[2J {who}").text
    assert "{who}" in start("room Cave").send("say {who}").text


def test_how_dice_are_shown_changes_no_roll():
    replies = {}
    for shown in ("off", "brief", "full"):
        game = start(arena("2 orcs, attacking"), surprise=6)
        game.send(f"dice {shown}. north")
        replies[shown] = game.send("attack")
    assert replies["off"].rolls == replies["brief"].rolls == replies["full"].rolls
    assert [" against " in replies["off"].text, " against " in replies["brief"].text] == [False, True]
    assert "[attack, Wren: 1d20 shows" in replies["full"].text
