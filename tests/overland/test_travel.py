"""Marching, camping, sites, and living off the land."""

from pathlib import Path

import pytest

from table import events, load, play, rolls, start
from tenfoot import Game

HOUR, DAY = 3600, 86400
MARCHES = Path(__file__).with_name("marches.adv").read_text(encoding="utf-8")
#: Hours to cross open country.
OPEN = {"venom": 4, "immelore": 6, "blueholme": 6}


def country(rows, extra="", rules="venom", at="0101", **dice):
    """A lone fighter, whom nothing slows. Unless the dice say so, nobody gets lost or is met."""
    drawn = "\n".join(f"    {row}" for row in rows.split())
    source = f"adventure Test\n  start in {at}\nregion Land\n  map:\n{drawn}\n{extra}"
    return start(source, rules, "fighter 3", **({"lost": 6, "wandering": 6, "search": 6} | dice))


def rations(game):
    return sum(thing.count for thing in game.view().things if thing.name == "ration")


def test_terrain_and_trails_set_the_time(rules):
    assert play(country(". .", rules=rules), "south").seconds == OPEN[rules] * HOUR
    assert play(country(". f", rules=rules), "south").seconds == 2 * OPEN[rules] * HOUR
    reply = play(country(". m", "  road: 0101, 0102", rules), "south")
    assert (reply.seconds, reply.mode, rolls(reply, "lost")) == (OPEN[rules] * HOUR, "overland", [])


def test_a_heavy_load_slows_the_march():
    game = country(". . .", "hex 0101\n  here: 3000 coins")
    reply = play(game, "take coins", "south")
    assert (events(reply, "crossed")[0].seconds, len(events(reply, "burdened"))) == (6 * HOUR, 1)
    assert not events(play(game, "south"), "burdened")


def test_the_party_camps_when_the_days_march_is_done():
    game = country(". . . . .")
    assert not events(play(game, "s. s. s"), "halted")
    reply = play(game, "south")
    assert ([event.how for event in events(reply, "halted")], reply.seconds) == (["night"], DAY + 4 * HOUR)


def test_the_seventh_day_is_for_rest(rules):
    game = country(". " * 30, "hex 0101\n  here: 3 rations", rules)
    daily = 12 // OPEN[rules]
    halts = [event.how for _ in range(6 * daily + 1) for event in events(play(game, "s"), "halted")]
    assert halts == ["night"] * 6 + ["rest-day"]
    assert game.view().day == 8


def test_a_day_in_camp_counts_as_the_rest():
    game = country("m " * 10)
    play(game, "s. s. s. s. s. wait 24 hours")
    assert "rest-day" not in [event.how for event in events(play(game, "s. s. s"), "halted")]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("east", "Go northeast or southeast."),
        ("south", "Deep water"),
        ("west", "beyond this adventure"),
        ("up", "cannot go up"),
    ],
)
def test_a_way_that_is_not_there_is_explained(line, answer):
    reply = play(country(".. .. ~.", at="0102"), line)
    assert (reply.status, reply.seconds, reply.rolls) == ("refused", 0, [])
    assert answer in reply.text


def test_the_next_hexes_can_be_seen():
    game = country(".h f.")
    assert "hills to the southeast; woods to the south" in game.opening.text
    assert "woodland, and about 8 hours" in play(game, "look south").text


def test_an_interrupted_march_keeps_its_progress():
    game = country(". m", "  wanderers: T, 6 in 6\ntable T\n  - meet goblin, friendly", hour=3, surprise=6)
    home = play(game, "wait 24 hours").room
    reply = play(game, "south")
    assert (reply.room, bool(events(reply, "met"))) == (home, True)
    reply = play(game, "south")
    assert (events(reply, "marched")[0].how, reply.seconds) == ("resumed", DAY + 12 * HOUR)
    assert reply.room != home


def test_something_may_come_in_the_night(rules):
    game = country("f f", rules=rules, hour=20, surprise=6, reaction=4)
    play(game, "wait 24 hours")
    load(game, wandering=1)
    reply = play(game, "camp")
    assert ([event.how for event in events(reply, "beset")], reply.mode) == (["night"], "encounter")


def test_nothing_wanders_into_a_safe_hex():
    game = country("s s", "hex 0101\n  safe", wandering=1)
    assert not rolls(play(game, "wait 24 hours. wait 24 hours"), "wandering")


def test_fleeing_wanderers_costs_an_hour_in_the_same_hex(rules):
    game = country(". .", "hex 0101\n  on pray: meet zombie, hostile", rules, surprise=6, distance=6)
    before = play(game, "pray")
    reply = play(game, "flee")
    assert (reply.room, reply.mode) == (before.room, "overland")
    assert HOUR <= reply.seconds - before.seconds < 2 * HOUR


def test_fleeing_a_lair_is_a_march_back():
    game = country(". .", "hex 0102. Den\n  here: zombie, hostile", surprise=6, distance=6)
    assert play(game, "south").mode == "encounter"
    assert play(game, "flee").room == game.opening.room
    assert play(game, "go to den").mode == "encounter"


def test_a_journey_from_town_to_a_site_and_home(rules):
    game = start(MARCHES, rules, lost=6, wandering=6)
    reply = play(game, "set out")
    assert (reply.room, reply.seconds // 600) == ("Wick Fields", 3)
    assert play(game, "se. s. se").room == "Gibbet Oak"
    reply = play(game, "enter barrow")
    assert (reply.room, reply.mode, "Cold air" in reply.text) == ("The Old Barrow", "exploring", True)
    assert "in (to The Old Barrow)" in play(game, "leave").text
    assert play(game, "go to town").mode == "town"
    assert play(game, "go to barrow").room == "The Old Barrow"


def test_a_site_that_was_only_seen_can_be_gone_back_to():
    game = country(". . .", "hex 0101. Top\n  site Barrow\nroom Barrow\n  lit")
    assert play(game, "s. s", "go to barrow").room == "Top"
    assert play(game, "go to barrow").room == "Barrow"


HIDDEN = "hex 0102\n  site Fox Hole, hidden\nroom Fox Hole\n  lit"


def test_a_hidden_site_takes_a_days_search(rules):
    game = country(". .", HIDDEN, rules)
    assert "Fox" not in play(game, "south").text + play(game, "map").text
    assert play(game, "enter fox hole").status != "done"
    before = game.view().seconds
    reply = play(game, "search")
    assert ("Nothing turns up" in reply.text, reply.seconds - before) == (True, DAY)
    load(game, search=4)
    assert "ENTER Fox Hole" in play(game, "explore hex").text
    assert play(game, "ENTER Fox Hole").room == "Fox Hole"


def test_a_hidden_site_may_be_noticed_in_passing():
    assert events(play(country(". .", HIDDEN, search=1), "south"), "discovered")


def test_a_site_that_a_hook_reveals_is_found_no_other_way():
    game = country(". .", "hex 0101\n  on pray: reveal Fox Hole\n" + HIDDEN, search=1)
    assert not events(play(game, "south. search"), "discovered")
    assert play(game, "north. pray. south. enter fox hole").room == "Fox Hole"


def test_coming_out_of_a_hidden_site_shows_the_way_back():
    game = country(". .", HIDDEN, at="Fox Hole")
    assert play(game, "out", "in").room == "Fox Hole"


def test_foraging_and_hunting_find_rations(rules):
    game = country("f f", rules=rules, forage=[5, 4, 1], rations=2)
    had = rations(game)
    assert (play(game, "forage").seconds, rations(game)) == (6 * HOUR, had)
    play(game, "forage for berries")
    assert rations(game) == had + 2
    assert events(play(game, "go hunting"), "foraged")[0].count == 6


def test_a_bow_helps_the_hunt():
    game = start("region Land\n  map:\n    f", "venom", "mage", wandering=6)
    replies = play(game, "hunt"), play(game, "drop crossbow", "hunt")
    targets = [events(reply, "foraged")[0].check.target for reply in replies]
    assert targets == [4, 3]


def test_there_is_no_hunting_indoors():
    assert play(start("room Hall\n  lit"), "hunt").status == "refused"


def test_the_map_shows_only_what_has_been_seen():
    game = country(".fm .hm ~.m", "hex 0101. Top")
    assert "\n".join(["[A]", "     f", "[*]", "     h", " ~"]) in play(game, "south", "map").text
    game.map_width = None
    text = play(game, "map").text
    assert "Top (open): one hex north." in text
    assert "northeast (woods), southeast (hills), south (water)" in text


def test_a_wide_map_fits_the_screen():
    game = country("." * 30)
    play(game, *["se", "ne"] * 14)
    game.map_width = 40
    (drawing,) = (part.text for part in play(game, "map").passages if part.style == "fixed")
    assert "*" in drawing
    assert max(map(len, drawing.splitlines())) <= 40


def test_undo_and_saving_change_nothing(rules, tmp_path):
    game = start(MARCHES, rules, seed=5)
    play(game, "set out", "se", "se")
    game.save(tmp_path / "trek.save")
    first = play(game, "se").text
    assert play(game, "undo", "se").text == first
    assert play(Game.load(tmp_path / "trek.save"), "se").text == first


def test_a_site_may_have_a_door():
    game = country(". .", "hex 0101\n  site Vault through iron gate, locked\nroom Vault\n  lit")
    reply = play(game, "in")
    assert (reply.room, "locked" in reply.text) == (game.opening.room, True)


def test_an_authors_bridge_crosses_water():
    game = country(". ~ .", "hex 0101. Near\n  south to Far by rope bridge\nhex 0103. Far", lost=1)
    assert [play(game, line).room for line in ("cross bridge", "go to near")] == ["Far", "Near"]
