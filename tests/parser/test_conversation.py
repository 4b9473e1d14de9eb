"""Commands that lean on earlier ones, on the party, or on what it knows."""

import pytest

from parser.hall import hall, handled, meaning
from table import events, names, play, rolls, start


def test_pronouns_follow_the_last_things_named():
    assert handled(play(hall(), "x cup", "take it")) == ["brass cup"]
    assert handled(play(hall(), "take cup and cloak", "drop them")) == ["brass cup", "cloak"]
    game = hall()
    play(game, "take cup", "talk to maud")
    assert meaning(game, "show it to her") == ("show", "brass cup", "Old Maud")


def test_a_pronoun_for_something_left_behind_is_unclear():
    reply = play(hall(), "x cup", "e", "take it")
    assert (reply.status, reply.reason) == ("unclear", "noun")


def test_all_leaves_out_fixtures_and_what_is_in_use():
    game = hall()
    loose = names(game, "loose")
    assert handled(game.send("take all")) == loose
    assert "sword" not in handled(game.send("drop everything"))


def test_lists_and_plurals():
    assert handled(hall().send("take cup, cloak and scroll")) == ["brass cup", "cloak", "scroll"]
    assert handled(hall().send("take gems")) == ["red gem", "blue gem"]
    assert handled(play(hall(), "take gem", "both")) == ["red gem", "blue gem"]


@pytest.mark.parametrize(
    ("words", "count"), [("3 spikes", 3), ("two spikes", 2), ("a spike", 1), ("spikes", 5)]
)
def test_counts(words, count):
    assert events(play(hall(), "e", f"take {words}"), "handled")[0].thing.count == count


def test_ordinals_pick_among_things_that_share_a_word():
    assert [handled(hall().send(f"take {nth} gem")) for nth in ("first", "2nd")] == [
        ["red gem"],
        ["blue gem"],
    ]
    assert hall().send("take third gem").reason == "noun"


def test_a_monster_keeps_its_number_when_another_falls():
    game = hall()
    game.send("s")
    referee = game._session.ref
    referee.edit(next(one for one in referee.state.monsters.values() if one.number == 1)).hp = 0
    for words in ("second goblin", "2nd goblin", "goblin 2"):
        assert meaning(game, f"attack {words}") == ("attack", "second goblin")


@pytest.mark.parametrize("line", ["take cup. e", "take cup then e", "take cup, e", "take cup and go east"])
def test_chains(line):
    reply = hall().send(line)
    assert (handled(reply), reply.room) == (["brass cup"], "Store")


def test_a_long_chain_runs_to_its_end():
    assert hall().send("e. w. " * 20 + "n").room == "Yard"


def test_a_chain_stops_when_danger_appears():
    reply = hall().send("s. n. e")
    assert (reply.status, reply.room, reply.mode) == ("done", "Den", "encounter")
    assert '"n. e"' in reply.text


def test_a_chain_goes_on_after_a_question():
    reply = play(hall(), "take gem. e", "red")
    assert (handled(reply), reply.room) == (["red gem"], "Store")


def test_again_repeats_the_last_command():
    assert play(hall(), "e", "g").room == "Far End"
    assert hall().send("again").status == "refused"


def test_oops_replaces_the_word_at_fault():
    assert handled(play(hall(), "take the goblet", "oops cup")) == ["brass cup"]
    assert handled(play(hall(), "yoink cup", "oops take")) == ["brass cup"]


@pytest.mark.parametrize(
    "line", ["wren, take cup", "wren take cup", "tell wren to take cup", "thief, get cup"]
)
def test_an_order_goes_to_the_member_named(line):
    assert events(hall().send(line), "handled")[0].who.name == "Wren"


def test_the_best_suited_member_acts_unless_one_is_named():
    assert [roll.by for roll in hall().send("pick the lock on the chest").rolls] == ["Wren"]
    assert {roll.by for roll in hall().send("osk, force chest").rolls} == {"Osk"}


def test_use_finds_the_obvious_action():
    assert hall().send("use lever").text == "Clunk."
    assert hall().send("use scroll").text == "Beware."
    assert "unlocks the chest" in hall().send("use key on chest").text


@pytest.mark.parametrize("reply", ["2", "blue", "blue gem", "the blue one", "second", "last"])
def test_an_answer_may_be_a_word_or_a_number(reply):
    assert handled(play(hall(), "take gem", reply)) == ["blue gem"]


def test_a_number_is_no_answer_to_a_question_without_choices():
    assert [play(hall(), "examine", reply).status for reply in ("1", "last")] == ["unclear"] * 2


def test_a_number_that_is_not_on_the_list_brings_the_question_again():
    assert play(hall(), "take gem", "7").choices == ["red gem", "blue gem"]


def test_unlikely_readings_lose():
    assert handled(play(hall(), "take red gem", "take gem")) == ["blue gem"]
    assert handled(play(hall(), "take red gem", "drop gem")) == ["red gem"]


def test_the_only_likely_noun_is_assumed_and_announced():
    assert hall().send("read").text == "(read scroll)\nBeware."


def test_implied_steps_are_announced():
    text = hall().send("open chest").text
    places = [text.index(step) for step in ("takes the iron key", "unlocks the chest", "opens the chest")]
    assert places == sorted(places)
    assert "lights a torch" in hall().send("down").text


def test_go_to_back_and_find_cross_known_ground_and_take_time():
    game = hall()
    there = play(game, "e", "e")
    home = game.send("go to hall")
    assert (home.room, home.seconds) == ("Hall", 2 * there.seconds)
    assert game.send("find bucket").room == "Far End"
    assert game.send("back").room == "Store"


def test_a_journey_meets_what_wanders():
    source = """
        adventure Road
          wanderers: Things
        room A
          lit
          east to B, 2000 feet
        room B
          lit
          east to C, 2000 feet
        room C
          lit
        table Things
          - meet 1 goblin
    """
    game = start(source, wandering=3, surprise=6, reaction=2)
    play(game, "e", "e")
    game.load_dice("wandering", 1, repeat=True)
    reply = game.send("go to a")
    assert rolls(reply, "wandering")
    assert (reply.room, reply.mode) == ("B", "encounter")
