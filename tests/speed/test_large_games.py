"""A command does no more work for all the rooms that lie behind the party."""

from functools import cache
from random import Random

import pytest

from bench.timing import ours, worlds
from speed.counting import calls
from table import compiled, play, start
from tenfoot import Game
from tenfoot.game import mapping
from tenfoot.parser.scope import Far, Index, phrase
from tenfoot.play import places, ways


@cache
def _explored(side):
    game = Game(compiled(worlds.warren(side)), "blueholme", 1)
    worlds.explore(game, side)
    return worlds.evened(game)


def _work(side, lines):
    """The first time round, there are caches to fill."""
    game = _explored(side)
    for _ in range(2):
        made = calls(worlds.give, game, lines)
    return made


@pytest.mark.parametrize("name", worlds.LINES)
def test_a_command_is_no_more_work_in_a_large_game(name):
    assert _work(20, worlds.LINES[name]) <= 1.1 * _work(6, worlds.LINES[name])


def test_a_journey_is_planned_once(monkeypatch):
    game, planned, real = _explored(6), [], ways.route
    monkeypatch.setattr(ways, "route", lambda *given, **named: planned.append(1) or real(*given, **named))
    assert [game.send(f"go to room {n} {n}").room for n in (5, 0)] == ["Room 5 5", "Room 0 0"]
    assert len(planned) == 2


def test_a_journey_is_planned_again_when_its_way_is_barred():
    game = start("""
        room Porch
          lit
          on pray: mark prayed
          east to Hall
        room Hall
          lit
          east to Nave
          on enter:
            if marked prayed: remove arch
        room Nave
          lit
          east to Apse by arch
          north to Aisle
        room Aisle
          lit
          southeast to Apse
        room Apse
          lit
    """)
    play(game, "e. e. e. nw. s. e", "go to porch", "pray")
    reply = game.send("go to apse")
    assert reply.room == "Apse"
    assert "Aisle" in reply.text


def test_the_map_of_a_large_game_is_of_the_nearest_rooms(monkeypatch):
    game = _explored(6)
    assert "Room 0 5" in game.send("map").text
    monkeypatch.setattr(mapping, "MOST_MAPPED", 35)
    monkeypatch.setattr(mapping, "NEAREST_MAPPED", 6)
    text = game.send("map").text
    assert text.count("[") == 6
    assert "*Room 0 0" in text
    assert "PLACES lists them all" in text
    assert "Room 5 5" in game.send("places").text


HOUSE = """
room Hall
  lit
  east to Cell
  north to Second Landing
  thing pebble
  here: 2 daggers, 5 coins
room Cell
  lit
  north to Guard Room
  thing pebble
  thing red book
room Second Landing
  lit
  east to Guard Room
  thing blue book, hidden
room Guard Room
  lit
  feature old chest, shut
    thing pebble
"""
TYPED = "n|s|e|w|take all|take pebble|drop all|drop dagger|search|open chest|undo|undo"
NAMED = "hall|room|guard room|start|pebble|second pebble|second|second landing|blue book|dagger|coins"


@pytest.mark.parametrize("seed", range(4))
def test_the_gazetteer_finds_what_a_look_through_every_place_would(seed, tmp_path):
    game, dice, found = start(HOUSE, seed=seed, search=1), Random(seed), 0
    for turn in range(80):
        if game.send(dice.choice(TYPED.split("|"))).status == "asked":
            game.send("1")
        if turn % 25 == 24:
            game.save(tmp_path / "one.save")
            game = Game.load(tmp_path / "one.save")
        far, whole = Far(game._session.gazetteer), Index(places.every(game._session.ref))
        for words in map(phrase, dice.sample(NAMED.split("|"), dice.choice((0, 0, 6)))):
            spans = dict(whole.spans(words, 0))
            assert set(far.ends(words, 0, ())) == set(spans)
            assert far.matches(words) == spans.get(len(words), [])
            found += len(spans)
    assert found > 20


@pytest.mark.parametrize("shape", [worlds.barracks, worlds.dungeon])
def test_compiling_is_no_more_work_a_room_in_a_large_adventure(shape):
    def work(size):
        return calls(ours.adventure.__wrapped__, shape(size)) / size

    compiled(shape(20))
    assert work(400) <= 1.1 * work(50)
