"""The pole, the mirror, spikes, rope, the crowbar and bandages."""

import pytest

from delving import before, give, held, told
from table import arena, events, load, member, play, rolls, start

CELLAR = """
adventure Test
  wanderers: Visitors, 1 in 6, every turn
room Cellar
  lit
  north to Cell through oak door, free
room Cell
  lit
  trap pit
    on enter: hurt 1
table Visitors
  - meet 2 goblins
"""
CLIFF = "room Foot\n  lit, safe\n  up to Top, sheer\nroom Top\n  lit, safe"


@pytest.mark.parametrize(("face", "found"), [(4, True), (5, False)])
def test_a_pole_finds_a_trap_ahead_four_times_in_six(rules, face, found):
    game = give(start(CELLAR, rules, probe=face), "ten-foot pole")
    assert bool(told(play(game, "open door", "probe north"), "found")) == found
    assert bool(events(game.send("n"), "harmed")) != found


@pytest.mark.parametrize("line", ["probe", "spike door", "bandage"])
def test_a_tool_must_be_carried(rules, line):
    assert play(start(CELLAR, rules), "drop all", line).status == "refused"


@pytest.mark.parametrize("line", ["use mirror", "use mirror east", "look east with mirror", "peek east"])
def test_a_mirror_shows_who_is_next_door_at_no_risk(rules, line):
    game = give(before("3 goblins", rules, surprise=1, stealth=6), "mirror")
    assert "Three goblins are there." in game.send(line).text
    assert told(game.send("e"), "surprised") == ["foes"]


def test_a_bare_look_can_be_noticed(rules):
    game = before("3 goblins", rules, surprise=1, stealth=6)
    assert "noticed" in told(game.send("peek east"), "scouted")
    assert not told(game.send("e"), "surprised")


@pytest.mark.parametrize("line", ["spike door", "use spike on door", "wedge the door shut"])
def test_a_spiked_door_keeps_wanderers_out(rules, line):
    game = give(start(CELLAR, rules, "fighter", wandering=1), "2 iron spikes")
    spikes = held(game, "iron spike")
    reply = play(game, line, "rest")
    assert (told(reply, "worked"), reply.mode, held(game, "iron spike")) == (
        ["rattled"],
        "exploring",
        spikes - 1,
    )
    assert told(game.send("unspike door"), "worked") == ["unspiked"]
    assert (held(game, "iron spike"), game.send("unspike door").status) == (spikes, "refused")
    assert told(game.send("rest"), "met") == ["arrived"]


@pytest.mark.parametrize(("line", "state"), [("look", "stuck"), ("spike door open", "open")])
def test_a_forced_door_sticks_again_unless_it_is_spiked(rules, line, state):
    source = arena("rope") + "  north to Cell through door, stuck\nroom Cell"
    outcomes = set()
    for seed in range(4):
        game = give(start(source, rules, seed=seed, force=1), "iron spike")
        play(game, "n", "open door", line, "go to town", "inn", "inn", "set out", "n")
        outcomes.add("stuck" if events(game.send("n"), "forced") else "open")
    assert state in outcomes
    assert state == "open" or outcomes == {"stuck"}


def test_a_crowbar_helps_at_a_stuck_door(rules):
    game = start(
        "room Hall\n  lit\n  north to Cell through door, stuck\nroom Cell", rules, "fighter", force=6
    )
    bare = events(play(game, "drop all", "n"), "gave-way")[0].check.target
    assert events(give(game, "crowbar").send("n"), "gave-way")[0].check.target == bare + 1


def test_a_rope_is_taken_up_once_and_then_serves_everyone(rules):
    game = give(start(CLIFF, rules, climb=[100, 1]), "rope")
    ropes = held(game, "rope")
    assert (told(game.send("up"), "climbed"), game.view().room) == (["not-led"], "Foot")
    assert (told(game.send("use rope"), "climbed"), held(game, "rope")) == (["led", "roped"], ropes - 1)
    assert told(game.send("down"), "climbed") == ["by-rope"]


def test_a_climb_with_no_rope_is_asked_about_and_can_hurt(rules):
    game = start(CLIFF, rules, "fighter 3", climb=6, damage=2)
    assert play(game, "drop all", "up").status == "asked"
    assert game.send("no").room == "Foot"
    reply = play(game, "up", "yes")
    assert (reply.room, events(reply, "harmed")[0].damage) == ("Top", 2)


def test_a_mule_cannot_climb(rules):
    game = give(start(CLIFF, rules, climb=1), "rope", "mule")
    assert ("beast" in told(game.send("up"), "climbed"), held(game, "mule")) == (True, 0)


def test_a_bandage_gives_a_hit_point_once_for_each_hurt(rules):
    game = give(start(CLIFF, rules, "fighter 3"), "5 bandages")
    whole = member(game, "Brand").hp
    play(game, "referee hurt Brand 4", "use bandage on brand")
    assert (member(game, "Brand").hp, game.send("bandage brand").status) == (whole - 3, "refused")
    play(game, "referee hurt Brand 1", "bandage")
    assert (member(game, "Brand").hp, held(game, "bandage")) == (whole - 3, 3)


def test_noise_draws_wanderers(rules):
    game = start(CELLAR, rules, surprise=6)
    load(game, wandering=1)
    reply = game.send("shout")
    assert (len(rolls(reply, "wandering")), told(reply, "met")) == (1, ["arrived"])
