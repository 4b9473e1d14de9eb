"""Faults that other parsers have shipped with."""

import pytest

from parser.hall import hall, handled, meaning
from table import events, names, play, start


def test_an_exact_full_name_wins_and_any_candidate_can_be_picked_by_number():
    assert handled(hall().send("take keycard")) == ["keycard"]
    assert handled(hall().send("take rectangular keycard")) == ["rectangular keycard"]
    assert [handled(play(hall(), "take gem", number)) for number in "12"] == [["red gem"], ["blue gem"]]


def test_questions_work_for_either_noun():
    assert play(hall(), "take gems", "put gem in trough", "2").text.endswith("blue gem in the trough.")
    game = hall()
    assert game.send("rub statue with gem").choices == ["red gem", "blue gem"]
    assert game.send("1").status == "done"
    choices = play(game, "take cup", "put cup in").choices
    assert game.send(str(choices.index("trough") + 1)).text.endswith("brass cup in the trough.")


def test_a_reply_is_an_answer_first_and_a_command_second():
    assert play(hall(), "pull", "lever").text == "Clunk."
    assert handled(play(hall(), "take", "ring")) == ["Tam's ring"]
    assert play(hall(), "take gem", "east").room == "Store"
    assert play(hall(), "drop", "e").room == "Store"


@pytest.mark.parametrize("line", ["take", "take gem", "drop", "open", "wear", "go", "cast", "ask maud about"])
def test_every_printed_choice_can_be_typed_back(line):
    choices = hall().send(line).choices
    assert choices
    for number, choice in enumerate(choices, 1):
        by_name = play(hall(), line, choice)
        # A spell that has been picked may go on to ask for its target.
        assert by_name.status in ("done", "refused") or by_name.text.startswith(f"Cast {choice} on what?")
        assert by_name.text == play(hall(), line, str(number)).text


def test_only_perceived_things_are_offered():
    game = start("""
        room Hall
          lit, safe
          north to Yard through oak door, shut
          east to Yard through iron door, shut
          west to Yard through stone door, secret
        room Yard
    """)
    assert game.send("open door").choices == ["oak door", "iron door"]
    assert game.send("open").choices == ["oak door", "iron door"]


def test_known_names_are_matched_before_splitting_on_and():
    assert handled(hall().send("take plate of fish and chips")) == ["plate of fish and chips"]
    assert handled(hall().send("take fish and chips and cup")) == ["plate of fish and chips", "brass cup"]


def test_full_stops_and_directions_are_safe_inside_names():
    game = hall()
    assert meaning(game, "look at Mr. Up") == ("examine", "Mr. Up")
    assert game.send("ask maud about Mr. Up").text == "A bore."
    assert game.send("look at Mr. Up. e").room == "Store"


def test_chained_commands_act_as_if_typed_one_by_one():
    chained, single = hall(), hall()
    chained.send("e.get weight.w.e")
    play(single, "e", "get weight", "w", "e")
    assert chained.view() == single.view()
    assert "weight" in names(chained, "held")


@pytest.mark.parametrize("line", ["east wind blows", "n e", "take cup north north", "go east of eden"])
def test_nothing_is_done_while_words_are_left_over(line):
    reply = hall().send(line)
    assert (reply.status, reply.room, reply.events) == ("unclear", "Hall", [])


def test_southeast_does_not_take_the_south_exit():
    assert [hall().send(line).room for line in ("southeast", "south east", "south-east")] == ["Hall"] * 3


def test_quotes_case_and_accents_are_folded():
    game = hall()
    for line in ("take cafe sign", "TAKE CAFÉ SIGN", "take cafe\u0301 sign"):
        assert meaning(game, line) == ("take", "café sign")
    assert meaning(game, "take Tam\u2019s ring") == ("take", "Tam's ring")
    assert meaning(game, "say \u201copen up\u201d") == ("say", "open up")


@pytest.mark.parametrize("words", ["It's all for it, isn't it?", "please go north. Then take it", "teh Café"])
def test_free_text_passes_through_untouched(words):
    reply = play(hall(), "x cup", f"say {words}")
    assert (events(reply, "spoke")[0].text, reply.room) == (words, "Hall")


def test_digits_in_names_quantities_and_choices_stay_distinct():
    assert handled(play(hall(), "e", "take guest 2")) == ["guest 2"]
    assert events(play(hall(), "e", "take 2 spikes"), "handled")[0].thing.count == 2
    assert handled(play(hall(), "e", "take guest", "2")) == ["guest 2"]


def test_every_printed_name_parses_to_its_object():
    game = hall()
    printed = [thing for thing in names(game, "loose") if thing in game.opening.text]
    assert len(printed) == 11
    assert [meaning(game, f"take {name}") for name in printed] == [("take", name) for name in printed]


def test_all_and_except_report_on_each_item():
    assert handled(play(hall(), "e", "take all except guests and spikes")) == ["weight"]
    reply = play(hall(), "e", "take weight and all")
    assert handled(reply)[0] == "weight"
    assert sorted(handled(reply)) == ["guest 1", "guest 2", "iron spikes", "weight"]
    assert len(reply.text.splitlines()) == 4


def test_synonyms_are_wide_and_an_adventure_can_give_a_verb_force():
    game = start('room Hall\n  lit, safe\n  feature lamp post\n    on rub: "It gleams."')
    assert {game.send(f"{verb} post").text for verb in ("rub", "polish", "wipe", "shine")} == {"It gleams."}
    actions = [meaning(game, f"{verb} post")[0] for verb in ("attack", "smash", "press", "look under")]
    assert actions == ["attack", "break", "push", "search"]


@pytest.mark.parametrize("line", ["frobnicate", "take unicorn", "west", "eat skull", "n e", "drop"])
def test_refused_input_costs_no_time_light_or_dice(line):
    game = hall()
    game.send("down")
    before = game.view()
    reply = game.send(line)
    assert reply.status != "done"
    assert (reply.rolls, game.view()) == ([], before)
