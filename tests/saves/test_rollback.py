"""An error inside the engine is raised, and leaves the game as it was before the line."""

import random

import pytest

from table import arena, names, play, start
from tenfoot import Game, load_adventure
from tenfoot.game import asides, saves
from tenfoot.game.exchange import Exchange
from tenfoot.game.session import UNDO_DEPTH
from tenfoot.model.ledger import Ledger

HALL = "room Hall\n  lit\n  north to Yard\n  thing cup\n  thing jug\nroom Yard\n  lit\n"


def fail(*arguments):
    raise ZeroDivisionError


def everything(game, path):
    game.save(path)
    return path.read_bytes(), game.view(), list(game._session.tape), len(game._session.history)


@pytest.mark.parametrize(
    "line",
    [
        "score",
        "take jug. north. score",
        "undo. undo. take jug. drop jug. score",
        "dice off. score",
        "restart now",
        "take jug. load early",
    ],
)
def test_an_internal_error_is_raised_and_takes_back_the_whole_line(line, monkeypatch, tmp_path):
    game, twin = start(HALL), start(HALL)
    for each in (game, twin):
        play(each, "save early", "take cup", "north", "drop cup", "south")
    before = everything(game, tmp_path / "game.save")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setitem(asides.METAS, "score", fail)
        patch.setattr(Exchange, "finish", fail)
        game.send(line)
    assert everything(game, tmp_path / "game.save") == before
    for after in ("again", "take it", "undo", "undo", "undo", "undo", "undo", "look"):
        assert game.send(after) == twin.send(after)


def test_an_error_in_an_answer_leaves_the_question_waiting(monkeypatch):
    game = start(
        arena("ogre, attacking"), "venom", "fighter", surprise=6, initiative=[1, 6], attack=[15, 19], damage=3
    )
    play(game, "n", "attack")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Exchange, "finish", fail)
        game.send("yes")
    assert game.send("inventory").choices == ["yes", "no"]
    game.send("no")
    assert "shield" in names(game, "held")


@pytest.mark.parametrize("real_dice", [False, True])
def test_errors_at_any_write_change_nothing_that_follows(rules, real_dice, monkeypatch, tmp_path):
    chance, edit, fuse, failures = random.Random(1), Ledger.edit, [0], 0

    def fused(self, record):
        fuse[0] -= 1
        return edit(self, record) if fuse[0] else fail()

    monkeypatch.setattr(Ledger, "edit", fused)
    source = arena("4 orcs, attacking") + "  thing cup\n"
    game, twin = (start(source, rules, "fighter 3, fighter 3", seed=3) for _ in range(2))
    lines = [
        "north",
        "attack",
        "attack. attack",
        "",
        "yes",
        "undo",
        "undo. attack",
        "flee",
        "take all. search",
    ]
    for line in ["real dice on"] * real_dice + chance.choices(lines, k=80):
        fuse[0] = chance.randint(1, 5)
        try:
            reply = game.send(line)
        except ZeroDivisionError:
            failures += 1
            assert everything(game, tmp_path / "a.save") == everything(twin, tmp_path / "b.save")
            reply = game.send(line)
        fuse[0] = 0
        assert reply == twin.send(line)
    assert failures > 10


def test_an_error_while_taking_up_an_edit_leaves_the_game_as_it_was(monkeypatch, tmp_path):
    source = tmp_path / "hall.adv"
    source.write_text(f"adventure Test\n{HALL}")
    game = Game(load_adventure(source), seed=1)
    game.send("take cup. north")
    before = everything(game, tmp_path / "game.save")
    source.write_text(f"adventure Test\n{HALL.replace('Yard', 'Lawn')}")
    monkeypatch.setattr(saves.stocking, "stock", fail)
    with pytest.raises(ZeroDivisionError):
        game.reload()
    assert everything(game, tmp_path / "game.save") == before


def test_undo_goes_back_its_stated_depth_and_no_further():
    game = start("adventure Two\nroom West\n  lit, safe\n  east to East\nroom East\n  lit, safe\n")
    times = [game.send(line).seconds for line in ("east", "west") * UNDO_DEPTH]
    undone = [game.send("undo") for _ in range(UNDO_DEPTH + 1)]
    assert [reply.seconds for reply in undone[:-1]] == times[-2 : -UNDO_DEPTH - 2 : -1]
    assert "nothing" in undone[-1].text and undone[-1].seconds == undone[-2].seconds
