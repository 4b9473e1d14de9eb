import io

import pytest
from msgspec.structs import replace

from table import compiled, play, start
from tenfoot import Game
from tenfoot.cli import main
from tenfoot.model import script
from tenfoot.model.adventure import Hint

CAVE = "room Mouth\n  lit, safe\n  north to Den\n  thing horn\nroom Den\n  lit\n  here: 1d4 goblins"
HORN = script.Has("test/mouth/horn")
HINTS = (
    Hint("horn", "the horn", ("Look about.", "Take the horn."), until=HORN),
    Hint(
        "den",
        "the goblin den",
        ("Go north.",),
        when=script.AllOf((script.Within("goblin", "test/den"), script.Chance(6, 6))),
    ),
    Hint("tune", "the tune", ("Blow it.",), when=HORN),
)


def hinted(rules="blueholme"):
    return Game(replace(compiled(CAVE), hints=HINTS), rules, seed=1)


def test_each_asking_gives_the_next_step_until_the_problem_is_solved():
    game = hinted()
    first = game.send("hint").text
    assert "Look about." in first and "Take the horn." not in first
    assert "Take the horn." in game.send("hint").text
    assert "Take the horn." in game.send("hint").text
    assert "Go north." in play(game, "take horn", "hint").text
    assert "Blow it." in game.send("hint about the tune").text


def test_only_hints_on_offer_are_listed_or_named():
    game = hinted()
    text = play(game, "hint horn", "hints").text
    assert "Look about." in text and "goblin den" in text
    assert "Take the horn." not in text and "tune" not in text
    assert game.send("hint tune").status == "refused"


def test_asking_stocks_no_room_and_rolls_no_dice(rules):
    game = hinted(rules)
    assert game.send("hint den").rolls == []
    assert game.send("north") == hinted(rules).send("north")


def test_with_no_hints_the_options_are_given():
    game = start(CAVE)
    text = game.send("hint").text
    assert "no hints" in text and text.endswith(game.send("options").text)


def test_iron_mode_asks_first():
    game = start(CAVE)
    assert play(game, "take horn", "iron mode").choices == ["yes", "no"]
    assert play(game, "no", "undo").status == "done"


@pytest.mark.parametrize("line", ["undo", "referee heal 1", "load before", "load after", "iron mode off"])
def test_iron_mode_forbids_going_back_even_after_a_reload(rules, line, home):
    game = start(CAVE, rules)
    play(game, "save before", "iron mode", "yes", "take horn", "save after")
    for each in (game, Game.load(home / "saves" / "after.save")):
        before = each.view()
        reply = each.send(line)
        assert (reply.status, each.view()) == ("refused", before)
        assert "iron mode" in reply.text.lower()


def test_another_game_can_be_loaded_but_is_no_way_back():
    start(CAVE, seed=9).send("save other")
    game = Game(compiled(CAVE), seed=1, iron=True)
    assert play(game, "save mine", "load other").status == "done"
    assert game.send("load mine").status == "refused"


def test_iron_mode_outlasts_a_restart_and_offers_no_undo_at_the_end():
    game = Game(compiled("room Pit\n  lit\n  on jump: end with Fall\nending Fall\n  | Down."), iron=True)
    assert "UNDO" not in game.send("jump").text + game.send("wait").text
    assert play(game, "restart", "wait", "undo").status == "refused"


def test_the_command_line_starts_either_mode(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"roll d6\n4\nundo\n")))
    assert main(["play", "--iron", "--real-dice"]) == 0
    out = capsys.readouterr().out
    assert "You roll 1d6: 4." in out and "no UNDO in iron mode" in out
