"""Losing and living: robbed, left for dead, or taken prisoner."""

import pytest

from delving import facing, fight_out, give, held, told
from table import load, member, play, start

THINGS = ["50 coins", "7 rations", "torch"]


def beaten(monsters, **dice):
    game = facing(f"{monsters}, attacking", "immelore", "fighter", things=THINGS, damage=6, **dice)
    game.send("always hold back")
    return game, [event.how for event in fight_out(game) if event.type == "overpowered"]


def test_thinking_foes_rob_those_they_knock_down():
    game, fate = beaten("3 bandits", capture=4)
    assert (fate, game.view().room, game.view().funds, member(game, "Brand").hp) == (["robbed"], "Gate", 0, 1)
    assert held(game, "sword")


def test_beasts_leave_the_fallen_their_money():
    game, fate = beaten("2 wolves")
    assert (fate, game.view().funds > 0) == (["left"], True)


def test_the_fallen_may_be_taken_prisoner():
    game, fate = beaten("3 bandits", capture=3)
    assert (fate, game.view().captive, held(game, "sword")) == (["captured"], True, 0)


def test_a_party_that_is_all_paralysed_survives_in_any_game(rules):
    game = facing("ghoul, attacking", rules, "fighter 4", attack=19, save=1)
    game.send("always hold back")
    fight_out(game)
    assert (game.view().room, "paralysed" in member(game, "Brand").conditions) == ("Gate", False)


@pytest.mark.parametrize("line", ["surrender", "give up", "we surrender"])
def test_what_is_lost_by_surrender_can_be_won_back(rules, line):
    game = facing("2 bandits, hostile", rules, things=THINGS, capture=6)
    funds = game.view().funds
    assert (told(game.send(line), "overpowered"), game.view().funds) == (["marched-out"], 0)
    play(game, "n", "n", "e", "referee kill bandits")
    assert game.view().funds == funds


def test_beasts_take_no_surrender(rules):
    assert facing("wolf, hostile", rules).send("surrender").status == "refused"


def captive(rules, **dice):
    game = facing("2 bandits, hostile", rules, things=THINGS, capture=1, **dice)
    game.send("surrender")
    return game


@pytest.mark.parametrize("line", ["west", "attack", "rest", "cut ropes", "go to town"])
def test_the_bound_are_told_what_they_can_do(rules, line):
    reply = captive(rules).send(line)
    assert (reply.status, "ESCAPE" in reply.text) == ("refused", True)


def test_knots_take_a_turn_a_try_and_a_day_if_caught(rules):
    game = captive(rules, escape=[5, 6])
    now = game.view().seconds
    assert [game.send("escape").seconds - now for _ in range(2)] == [600, 600 + 86400]
    assert game.view().captive


@pytest.mark.parametrize(
    ("answer", "face", "armed", "quiet"),
    [("yes", 1, True, True), ("yes", 6, True, False), ("no", 1, False, True)],
)
def test_going_back_for_the_gear_may_wake_the_guards(rules, answer, face, armed, quiet):
    game = captive(rules, escape=1, stealth=face)
    reply = play(game, "escape", answer)
    assert (bool(held(game, "sword")), reply.mode == "exploring", game.view().funds) == (armed, quiet, 0)


def test_a_plea_costs_a_day_or_wins_release(rules):
    game = captive(rules, reaction=1)
    reply = game.send("plead")
    assert (game.view().captive, told(reply, "famished")) == (True, ["hungry"])
    load(game, reaction=6)
    assert (game.send("plead").room, held(game, "sword")) == ("Gate", 2)


def test_a_ransom_comes_from_the_strongroom(rules):
    assert captive(rules).send("ransom").status == "refused"
    source = "room Gate\n  lit, safe\n  north to Den\nroom Den\n  lit\n  here: 2 bandits, hostile"
    game = give(start(source, rules, "fighter 2", surprise=6, capture=1), "80 coins")
    play(game, "go to town", "deposit 80", "set out", "n", "surrender")
    assert game.send("pay ransom").room == "Gate"
    play(game, "go to town", "withdraw everything")
    assert game.view().funds == 3000
