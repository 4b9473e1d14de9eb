"""Edits that are taken up while the game runs."""

import json
import subprocess
import sys

import pytest

from tenfoot import AdventureError, Game, load_adventure

SOURCE = "adventure Test\nroom Gate\n  | Moss.\n  lit\n  north to Hall\n  thing cup\nroom Hall\n  lit\n"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "a.adv").write_text(SOURCE)
    return tmp_path / "a.adv"


def test_an_edit_shows_and_the_game_so_far_is_kept(source, rules):
    game = Game(load_adventure(source), rules)
    game.send("take cup")
    assert not game.reload()
    source.write_text(SOURCE.replace("Moss.", "Ivy.\n  here: 1 mirror").replace("Test", "Trial"))
    assert game.reload()
    text = game.send("look").text
    assert ["edited" in text, "Ivy." in text, "mirror" in text, "cup" in text] == [True, True, True, False]
    assert "edited" not in game.send("look").text


def test_monsters_that_are_added_here_are_named_and_then_met(source):
    game = Game(load_adventure(source), seed=1)
    source.write_text(SOURCE.replace("thing cup", "here: 2 goblins, wary"))
    game.reload()
    assert "two goblins here" in game.send("north").text
    assert game.send("south").mode == "encounter"


def test_a_party_whose_room_has_gone_is_back_at_the_start(source):
    game = Game(load_adventure(source))
    game.send("north")
    source.write_text("adventure Test\nroom Porch\n  lit\n")
    game.reload()
    reply = game.send("time")
    assert (reply.room, "back at the start" in reply.text) == ("Porch", True)


def test_files_that_come_and_go_in_a_folder_count(source):
    game = Game(load_adventure(source.parent))
    source.with_name("b.adv").write_text("room Well\n  lit\n  up to Gate\n")
    game.reload()
    assert game.send("down").room == "Well"
    source.with_name("b.adv").unlink()
    game.reload()
    assert game.send("look").room == "Gate"
    source.unlink()
    with pytest.raises(AdventureError, match=r"no \.adv file"):
        game.reload()
    assert game.send("north").room == "Hall"


def test_an_edit_waits_for_an_answer(source):
    game = Game(load_adventure(source), real_dice=True)
    game.send("roll d20")
    source.write_text(SOURCE.replace("Moss", "Ivy"))
    assert not game.reload()
    assert game.send("12").rolls[0].total == 12
    assert game.reload()


def test_a_broken_edit_is_shown_once_and_its_repair_is_taken_up(source):
    arguments = [sys.executable, "-m", "tenfoot", "play", source, "--watch", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(arguments, text=True, **pipes) as process:

        def send(line):
            print(line, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert "Moss." in send("look")["text"]
        source.write_text(SOURCE.replace("Moss", "Ivy").replace("to Hall", "to Hal"))
        assert "Moss." in send("look")["text"]
        assert send("author jump Hall")["room"] == "Hall"
        source.write_text(SOURCE.replace("Moss", "Ivy"))
        assert "Ivy." in send("south")["text"]
        rest, errors = process.communicate()
    assert (rest, process.returncode, errors.count("a.adv:5:12: ")) == ("", 0, 1)
