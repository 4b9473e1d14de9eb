import pytest

from parser.hall import hall, handled, parsed
from table import play


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("serch statue", "search statue"),
        ("exmaine cup", "examine cup"),
        ("taek teh cpu", "take the cup"),
        ("psuh statue", "push statue"),
        ("pollish statue", "polish statue"),
        ("take scrol", "take scroll"),
        ("nroth", "north"),
        ("invnetory", "inventory"),
        ("pickup cup", "pick up cup"),
    ],
)
def test_a_slip_is_corrected_and_announced(typed, meant):
    reply = hall().send(typed)
    assert reply.status == "done"
    assert reply.text.splitlines()[0] == f"({meant})"


def test_a_misspelt_verb_with_an_absent_noun_reports_the_noun():
    reply = hall().send("serch altar")
    assert (reply.status, reply.reason, reply.text) == ("unclear", "noun", 'You see no "altar" here.')


NO_VERBS = "desk forest port chair charger yellow steak cat war side mind road pot frobnicate blorple asdf"


@pytest.mark.parametrize("word", NO_VERBS.split())
def test_a_word_that_is_no_verb_is_not_corrected_into_one(word):
    game = hall()
    for line in (word, f"{word} cup", f"{word} unicorn"):
        reply = game.send(line)
        assert (reply.status, reply.reason) == ("unclear", "verb"), line


@pytest.mark.parametrize("line", ["atack maud", "attack muad", "drp sword", "eat ratoin", "atack gem"])
def test_a_correction_that_would_harm_or_spend_is_asked_about(line):
    game = hall()
    before = game.view()
    assert game.send(line).choices == ["yes", "no"]
    assert game.send("no").events == []
    assert game.view() == before


def test_yes_carries_out_the_correction():
    assert handled(play(hall(), "drp sword", "yes")) == ["sword"]


def test_a_slip_later_in_a_chain_is_asked_about_in_its_turn():
    reply = hall().send("take cup and atack maud")
    assert (handled(reply), reply.choices) == (["brass cup"], ["yes", "no"])


def test_the_name_of_a_spell_is_an_offer_to_cast_it():
    assert parsed(hall(), "cure light wounds on brand").about == "cast cure light wounds on brand"
