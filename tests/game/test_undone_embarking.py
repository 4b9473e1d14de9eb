"""An adventure that is embarked on takes effect at once, and one that is then undone leaves no trace."""

import pytest

from table import play
from tenfoot import Game, load_adventure
from tenfoot.game.exchange import Exchange

CAVE = """adventure Cave
verb dowse
room Mouth
  lit
  on enter: "Hello, hello."
  on dowse: "The rod dips."
  north to Den
  thing bone
    | It is {colour}.
room Den
  lit
  here: 1 brute
monster brute
  hit dice {dice}
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "plain.adv").write_text("adventure Plain\nroom Yard\n  lit, safe\n")
    game = Game(load_adventure(tmp_path / "plain.adv"), "blueholme", 1)
    game.send("go to town")
    return game


def embarking(folder, colour="white", dice=1):
    (folder / "cave.adv").write_text(CAVE.format(colour=colour, dice=dice))
    return f'embark on "{folder / "cave.adv"}"'


def test_a_game_with_no_hooks_hears_those_of_the_next_adventure(game, tmp_path):
    reply = game.send(embarking(tmp_path))
    assert (reply.status, reply.room) == ("done", "Mouth")
    assert "Hello, hello." in reply.text


@pytest.mark.parametrize("chained", [False, True])
def test_embarking_again_takes_up_an_edit(game, tmp_path, chained):
    assert "white" in play(game, embarking(tmp_path), "examine bone").text
    play(game, "north", "undo")
    lines = ["undo", embarking(tmp_path, "black", 30)]
    play(game, *([". ".join(lines)] if chained else lines))
    assert "black" in game.send("examine bone").text
    game.send("north")
    assert [one.max_hp >= 30 for one in game._session.ref.state.monsters.values()] == [True]


def test_an_undone_adventure_is_forgotten(game, tmp_path):
    before = game.send("dowse")
    assert "rod dips" in play(game, embarking(tmp_path), "dowse").text
    play(game, "undo", "undo")
    (tmp_path / "cave.adv").write_text("not an adventure")
    assert game.send("dowse") == before
    assert not game.reload()


def test_an_error_while_embarking_leaves_no_trace(game, tmp_path, monkeypatch):
    before = game.send("dowse")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Exchange, "finish", lambda exchange: 1 / 0)
        game.send(embarking(tmp_path))
    assert game.send("dowse") == before


def test_an_error_after_undoing_an_embarking_brings_it_back(game, tmp_path):
    play(game, embarking(tmp_path), "undo")
    game._take_back()
    assert "rod dips" in game.send("dowse").text


@pytest.mark.parametrize("line", ["embark on tallow-deep", "roll d6"])
def test_what_cannot_be_done_while_a_question_waits_says_so(game, line):
    asked = play(game, "real dice on", "roll d20")
    reply = game.send(line)
    assert reply.status == "asked"
    assert reply.text.endswith(asked.text) and reply.text != asked.text
    assert len(game._session.ref.adventures) == 1


def test_a_seed_has_as_many_digits_as_its_error_says(game):
    adventure = game._session.ref.adventure
    assert Game(adventure, seed=10**18 - 1).view().seed == 10**18 - 1
    with pytest.raises(ValueError, match="18 digits"):
        Game(adventure, seed=10**18)
