"""Marching order, pace, load, the routine, rest and provisions."""

import pytest

from delving import facing, give, held, told
from table import events, member, play, rolls, start

HALLS = """
room Gate
  lit, safe
  north to Hall, 240 feet
room Hall
  lit
  north to Cell through oak door, free
  thing anvil
    tags: heavy
room Cell
  trap pit
    on enter: hurt 1
  thing cork, hidden
"""


def ranks(game):
    """The initials in marching order, with capitals for the front rank."""
    return "".join(one.name[0] if one.front else one.name[0].lower() for one in game.view().party)


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("wren, take the lead", "WBOi"),
        ("wren first", "WBOi"),
        ("wren to the front", "BOWi"),
        ("wren in front", "BOWi"),
        ("brand to the rear", "Owib"),
        ("brand, fall back", "Owib"),
        ("osk, stay back", "Bwio"),
        ("marching order Osk, Brand", "OBwi"),
        ("marching order Ila, Wren and Osk", "IWob"),
        ("swap wren and brand", "WObi"),
        ("wren, swap places with osk", "BWoi"),
        ("marching order", "BOwi"),
    ],
)
def test_the_marching_order_is_changed_for_free(line, order):
    game = start(HALLS)
    assert (game.send(line).seconds, ranks(game)) == (0, order)


@pytest.mark.parametrize(
    "line", ["marching order Osk, Nobody", "rear", "lead", "pace sideways", "routine dance"]
)
def test_an_order_that_makes_no_sense_is_refused(rules, line):
    game = start(HALLS, rules)
    assert (game.send(line).status, ranks(game)) == ("refused", "BOwi")


def test_changing_places_in_a_fight_takes_the_round(rules):
    game = facing("2 zombies, attacking", rules, save=1)
    assert len(events(game.send("brand to the rear"), "round-began")) == 1


def test_in_the_dark_lead_calls_on_whoever_can_see():
    game = start(HALLS, "venom", probe=6)
    assert "could LEAD" in play(game, "n", "n", "douse torch").text
    assert (game.send("lead").status, ranks(game), game.view().scene.lit) == ("done", "OBwi", True)


def test_the_light_goes_to_whoever_is_told_to_hold_it(rules):
    game = start(HALLS, rules)
    play(game, "light torch", "wren, hold the torch")
    assert [each.thing.name for each in member(game, "Wren").carried if each.use == "lit"] == ["torch"]


@pytest.mark.parametrize(
    ("rules", "seconds"),
    [("immelore", (80, 40, 20)), ("venom", (600, 300, 150)), ("blueholme", (400, 200, 133))],
)
def test_pace_sets_the_time_that_a_move_takes(rules, seconds):
    party = {"immelore": "heretic", "venom": "mage", "blueholme": "magic-user"}[rules]
    paces = ("pace cautious", "pace walking", "pace running")
    assert tuple(play(start(HALLS, rules, party), pace, "n").seconds for pace in paces) == seconds


@pytest.mark.parametrize(
    ("lines", "gait"),
    [
        ("speed up", "walking"),
        ("speed up. go faster. faster", "running"),
        ("pace fast. slow down", "walking"),
        ("walk normally. go slowly", "cautious"),
    ],
)
def test_the_pace_can_be_asked_for_in_plain_words(lines, gait):
    game = start(HALLS)
    game.send(lines)
    assert game.view().gait == gait


def test_running_is_heard(rules):
    source = (
        "adventure T\n  wanderers: Rats, 1 in 6, every 9 turns\n" + HALLS + "table Rats\n  - meet giant rat\n"
    )
    assert not rolls(start(source, rules, wandering=6).send("n"), "wandering")
    assert len(rolls(play(start(source, rules, wandering=6), "pace running", "n"), "wandering")) == 1


def feet_a_turn(game):
    return events(game.send("pace"), "paced")[0].feet


def test_a_heavy_load_slows_the_party_until_it_is_dropped(rules):
    game = start(HALLS, rules, "fighter")
    light = feet_a_turn(game)
    if rules == "venom":
        give(game, "1000 coins")
    else:
        assert told(play(game, "n", "take anvil"), "burdened") == ["slowed"]
    assert feet_a_turn(game) < light
    game.send("drop treasure" if rules == "venom" else "drop anvil")
    assert feet_a_turn(game) == light


def test_nobody_runs_in_armour_under_a_load():
    game = start(HALLS, "blueholme", "fighter")
    assert play(game, "n", "take anvil", "pace running").status == "refused"


@pytest.mark.parametrize("line", ["put anvil on mule", "load mule with anvil", "give anvil to mule"])
def test_a_mule_takes_the_load(rules, line):
    game = give(start(HALLS, rules, "fighter"), "mule")
    light = feet_a_turn(game)
    assert play(game, "n", line).status == "done"
    assert [each.contents[0].name for each in member(game, "Brand").carried if each.contents] == ["anvil"]
    assert feet_a_turn(game) == light


@pytest.mark.parametrize(
    ("line", "dropped"),
    [
        ("drop copper", (200, "copper pieces")),
        ("drop all copper", (200, "copper pieces")),
        ("drop 50 copper", (50, "copper pieces")),
        ("drop a coin", (1, "gold piece")),
    ],
)
def test_coins_are_dropped_by_name(line, dropped):
    game = give(start(HALLS), "200 copper pieces")
    game.send(line)
    assert [(thing.count, thing.name) for thing in game.view().scene.things] == [dropped]


def test_copper_that_has_gone_is_not_made_up_in_gold():
    assert play(give(start(HALLS), "9 copper pieces"), "drop copper", "n", "drop copper").status == "refused"


def test_no_more_coin_is_picked_up_than_can_be_carried():
    game = start("room Vault\n  lit\n  here: 9000 coins", "blueholme", "fighter")
    assert "full" in told(game.send("loot"), "burdened")
    assert game.view().loads["Brand"].startswith("150 of at most 150")


def test_a_routine_costs_what_typing_it_would(rules):
    dice = {"probe": 1, "listen": 6, "search": 1}
    typed, drilled = (give(start(HALLS, rules, **dice), "ten-foot pole") for _ in range(2))
    by_hand = play(typed, "n", "open door", "n", "search").seconds
    reply = play(drilled, "n", "routine listen, probe, search", "n")
    assert [event.thing.name for event in events(reply, "found")] == ["pit", "cork"]
    assert reply.seconds == pytest.approx(by_hand + 2 * 60, abs=10)
    assert not events(reply, "harmed")


def test_a_routine_stops_at_a_door_with_something_behind_it(rules):
    game = start(HALLS + "  here: goblin\n", rules, listen=1, surprise=1)
    reply = play(game, "n", "always listen at doors", "n")
    assert (told(reply, "heard"), reply.room) == (["movement"], "Hall")
    assert told(game.send("n"), "surprised") == ["foes"]


def test_a_party_in_haste_takes_no_precautions(rules):
    reply = play(start(HALLS, rules), "n", "routine all", "pace walking", "n")
    assert not (told(reply, "heard") or told(reply, "probed") or told(reply, "searched"))


def test_a_routine_is_changed_a_habit_at_a_time():
    game = start(HALLS)
    lines = ("always listen", "always search rooms", "stop listening", "routine off")
    habits = [events(game.send(line), "drilled")[0].habits for line in lines]
    assert habits == [("listen",), ("listen", "search"), ("search",), ()]


def test_a_routine_relights(rules):
    game = start(HALLS, rules)
    reply = play(game, "n", "n", "routine relight", "wait 70 minutes")
    assert told(reply, "light-changed") == ["guttering", "spent", "lit"]


def test_an_hour_of_work_calls_for_a_rest_where_the_game_has_it(rules):
    game = start(HALLS, rules)
    play(game, "n", *["search"] * 6)
    assert ("weary" in member(game, "Brand").conditions) == (rules != "immelore")
    game.send("rest")
    assert not member(game, "Brand").conditions


def test_a_routine_rests(rules):
    game = start(HALLS, rules)
    play(game, "n", "always rest", *["search"] * 6)
    assert not member(game, "Brand").conditions


def test_a_ration_is_eaten_each_day_and_then_hunger_bites(rules):
    game = give(start(HALLS, rules, "fighter 3"), "2 rations")
    had = held(game, "ration")
    game.send("wait 1 day")
    assert held(game, "ration") == had - 1
    game.send("drop all rations")
    hp = member(game, "Brand").hp
    assert [told(game.send("wait 1 day"), "famished") for _ in range(3)] == [["hungry"]] * 2 + [["starving"]]
    assert member(game, "Brand").hp == hp - 1
    play(game, "take rations", "eat ration")
    assert not member(game, "Brand").conditions


def test_water_runs_out_underground_and_is_renewed_at_a_spring(rules):
    source = "room Cave\n  lit\n  north to Well\nroom Well\n  lit\n  feature spring\n    tags: water"
    game = give(start(source, rules, "fighter 3"), "waterskin", "7 rations")
    full = game.view().supplies["water"]
    game.send("wait 1 day")
    assert (game.view().supplies["water"], game.send("fill waterskin").status) == (full - 86400, "refused")
    game.send("n")
    assert game.view().supplies["water"] == full
    assert told(play(game, "s", "drop all waterskins", "wait 1 day"), "famished") == ["thirsty"]
