import pytest

from table import events, names, play, start

HALL = """
    room Hall
      lit
      north to Study through oak door, {state}
      east to Den through pine door, locked by brass key
      person Tam
      person Ann
      feature table
        thing apple
      thing red gem
      thing blue gem
      thing brass key
    room Study
      lit
    room Den
      lit
"""


def hall(state="locked", **options):
    return start(HALL.format(state=state), **options)


@pytest.mark.parametrize(
    "line", ["unlock oak door with table", "open oak door with tam", "ila, north", "ila, force oak door"]
)
def test_no_refusal_tells_a_locked_door_from_a_stuck_one(rules, line):
    assert hall("locked", rules=rules).send(line).status == hall("stuck", rules=rules).send(line).status


def test_a_spell_with_no_target_asks_for_one():
    game = hall(save=1)
    assert game.send("cast charm person").choices == ["Tam", "Ann"]
    assert [who.name for who in events(game.send("2"), "afflicted")[0].who] == ["Ann"]


def test_casting_is_refused_when_nobody_has_spells():
    assert hall(party="fighter").send("cast").status == "refused"


def test_a_direction_answers_which_door_to_lock():
    game = hall()
    reply = play(game, "take key", "e", "w", "lock door", "east")
    assert [event.how for event in events(reply, "worked")] == ["closed", "locked"]


def test_lock_and_a_direction_is_a_command_and_not_a_name():
    assert hall().send("lock north").text == "You have no key to the oak door."


def test_a_count_takes_that_many_of_unlike_things():
    game = hall()
    game.send("take two gems")
    assert {"red gem", "blue gem"} <= set(names(game, "held"))


def test_a_mistaken_new_command_is_not_glued_to_the_question():
    assert play(hall(), "take", "take zork").text == 'You see no "zork" here.'


def test_a_question_can_be_withdrawn_or_answered_with_a_slip():
    game = hall()
    assert play(game, "take gem", "never mind").text == "Very well."
    assert play(game, "take gem", "bleu").text == "(take blue gem)\nBrand takes the blue gem."


def test_a_thing_can_be_put_back_where_it_was_found():
    assert play(hall(), "take apple", "put apple on table").status == "done"
