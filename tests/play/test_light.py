from table import events, names, play, start

CAVE = "room Mouth\n  lit\n  north to Cave\nroom Cave\n  | Wet rock.\n  thing pebble\n"


def torches(game):
    return sum(thing.count for thing in game.view().things if thing.name == "torch")


def test_a_torch_is_lit_on_the_way_into_the_dark(rules):
    game = start(CAVE, rules)
    reply = game.send("n")
    assert reply.room == "Cave"
    assert [event.how for event in events(reply, "light-changed")] == ["lit"]


def test_a_torch_gutters_after_fifty_minutes_and_is_gone_after_an_hour(rules):
    game = start(CAVE, rules)
    before = torches(game)
    game.send("light torch")
    told = [[event.how for event in events(game.send("wait"), "light-changed")] for _ in range(6)]
    assert told == [[], [], [], [], ["guttering"], ["spent"]]
    assert torches(game) == before - 1


def test_a_lantern_burns_four_hours_a_flask():
    game = start(CAVE)
    game.send("light lantern")
    assert game.view().light_left == 4 * 3600 - 10
    game.send("wait 4 hours")
    assert game.view().light == ""
    assert [event.how for event in events(game.send("light lantern"), "light-changed")] == ["filled", "lit"]


def test_a_doused_torch_keeps_what_is_left_of_it():
    game = start(CAVE)
    play(game, "light torch", "wait", "douse torch", "wait 3 hours", "light")
    assert game.view().light_left == 3600 - 600 - 20


def test_in_the_dark_nothing_can_be_seen_but_the_way_can_be_felt():
    game = start(CAVE, party="fighter")
    reply = play(game, "drop torches", "n")
    assert (reply.room, "Wet rock" in reply.text, names(game, "loose")) == ("Darkness", False, [])
    assert [game.send(line).status for line in ("take pebble", "search")] == ["unclear", "refused"]
    assert game.send("s").room == "Mouth"


def test_a_party_that_chose_the_dark_is_left_in_it():
    game = start(CAVE)
    assert "pitch dark" in play(game, "n", "douse torch", "s", "n").text
    assert "Wet rock" in game.send("light").text


def test_a_torch_that_is_put_down_lights_only_that_room():
    game = start(CAVE + "  north to Pit\nroom Pit\n", party="fighter")
    play(game, "n", "drop torches", "drop torch")
    assert game.view().scene.lit
    assert game.send("n").room == "Darkness"


def test_a_camp_that_is_disturbed_strikes_a_light_and_says_that_it_is_over():
    source = "room Cave\n  wanderers: Visitors\ntable Visitors\n  - meet goblin"
    game = start(source, wandering=1, surprise=6, reaction=4)
    reply = play(game, "light torch", "camp")
    assert [event.how for event in events(reply, "light-changed")] == ["doused", "lit"]
    assert "end of your rest" in reply.text
