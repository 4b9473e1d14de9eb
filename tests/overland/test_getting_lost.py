"""Being lost is a secret, and the daily odds are as stated."""

import re

import pytest

from table import events, load, play, rolls, start
from tenfoot import Game

ODDS = {".": (1, 1), "f": (2, 2), "h": (1, 2), "m": (2, 3), "s": (3, 3), "d": (3, 2)}
NAME = re.compile(r"\b[A-Z]\w+ (?:Wood|Forest|Chase|Thicket)\b")


def land(mark="f", extra="", rules="venom", seed=1, **dice):
    rows = f"    {mark * 9}\n" * 9
    source = f"adventure Test\n  start in 0505\nregion Land\n  map:\n{rows}{extra}"
    return start(source, rules, "fighter 3", seed, **dice)


def astray(extra="", rules="venom"):
    """A party that makes for 0504, and comes to 0604."""
    return land("f", extra, rules, lost=1, veer=2, wandering=6)


def test_a_lost_party_is_shown_what_one_on_course_would_be(rules):
    lost, sure = astray(rules=rules), land(rules=rules, lost=6, wandering=6)
    replies = [play(game, "north") for game in (lost, sure)]
    assert replies[0].room != replies[1].room
    assert replies[0].text.partition("\n")[0] == replies[1].text.partition("\n")[0]
    for line in ("map", "places", "exits", "look south", "where is start", "take bearings"):
        assert NAME.sub("", play(lost, line).text) == NAME.sub("", play(sure, line).text)


@pytest.mark.parametrize("line", ["go to start", "back"])
def test_a_lost_party_heads_home_the_wrong_way_and_learns_of_it(line):
    game = astray()
    play(game, "north")
    load(game, veer=1)
    reply = play(game, line)
    assert [event.direction for event in events(reply, "marched")] == ["south"]
    assert events(reply, "reoriented")
    assert reply.room != game.opening.room
    load(game, lost=6)
    assert play(game, "go to start").room == game.opening.room


def test_passing_the_next_days_check_redraws_the_map():
    game = astray()
    here = play(game, "north").room
    assert "one hex south." in play(game, "places").text
    load(game, lost=6)
    reply = play(game, "north")
    assert (reply.room, events(reply, "reoriented")[0].how) == (here, "sun")
    assert "one hex southwest." in play(game, "places").text
    assert "southwest (to" in play(game, "exits").text
    assert "south (to" not in play(game, "exits").text


def test_bearings_can_set_a_party_right():
    game = astray()
    play(game, "north")
    load(game, lost=6)
    assert events(play(game, "take bearings"), "reoriented")


def test_a_road_tells_a_party_where_it_is():
    assert events(play(astray("  road: 0604, 0704"), "north"), "reoriented")


def test_entering_a_site_does_too():
    game = astray("hex 0604\n  site Hut\nroom Hut\n  lit")
    assert not events(play(game, "north"), "reoriented")
    assert events(play(game, "enter hut"), "reoriented")


def test_nobody_strays_past_an_authors_guard():
    game = astray('hex 0604. Ring\n  before enter: refuse "No."\nhex 0404. Left')
    assert play(game, "north").room == "Left"


def test_being_lost_outlives_a_save(tmp_path):
    game = astray()
    play(game, "north")
    game.save(tmp_path / "lost.save")
    assert play(Game.load(tmp_path / "lost.save"), "map").text == play(game, "map").text


def near(hits, trials, odds):
    """Within three and a half standard deviations."""
    return abs(hits - trials * odds / 6) < 3.5 * (trials * odds / 6 * (1 - odds / 6)) ** 0.5


@pytest.mark.parametrize("mark", ODDS)
def test_the_odds_of_getting_lost(mark):
    games = (land(mark, "  wanderers: none\nhex 0504. Goal", seed=seed) for seed in range(300))
    assert near(sum(play(game, "north").room != "Goal" for game in games), 300, ODDS[mark][0])


@pytest.mark.parametrize("mark", ODDS)
def test_the_odds_of_an_encounter(mark):
    met = 0
    for seed in range(60):
        game = land(mark, '  wanderers: T\ntable T\n  - "Rustle."', seed=seed)
        for _ in range(6):
            reply = play(game, "wait 24 hours")
            assert len(rolls(reply, "wandering")) == 1
            met += "Rustle" in reply.text
    assert near(met, 360, ODDS[mark][1])


@pytest.mark.parametrize("mark", ODDS)
def test_every_default_wanderer_can_be_met(mark, rules):
    for row in range(1, 7):
        assert events(play(land(mark, rules=rules, wandering=1, table=row), "wait 24 hours"), "met")
