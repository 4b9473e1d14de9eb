"""Asking for a rule, in play and from the shell."""

import pytest

from table import arena, play, start
from tenfoot.cli import main

HALL = "room Hall\n  lit, safe\n"


def title(reply):
    return next(passage.text for passage in reply.passages if passage.style == "title")


def test_every_topic_that_is_listed_can_be_typed(rules):
    game = start(HALL, rules)
    chapters = game.send("rules").text.splitlines()[1:-1]
    topics = [topic for line in chapters for topic in line.partition(": ")[2].rstrip(".").split(", ")]
    assert len(topics) > 60
    for topic in topics:
        reply = game.send(f"rules {topic}")
        assert (reply.status, title(reply).lower()) == ("done", topic)


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("rules encumbrance", "Load"),
        ("rules XP", "Experience"),
        ("rules 0 hp", "Death"),
        ("rules shields", "Shield"),
        ("rules target 20", "Attacks"),
        ("rules wolves", "Wolf"),
        ("rules door", "Doors"),
        ("rules sleep", "Sleep spell"),
        ("rules light", "Light"),
        ("rules light spell", "Light spell"),
        ("rules warrior", "Fighter"),
        ("rules armor", "Armour"),
        ("rules chainmail", "Chain mail"),
        ("rules flint and steel", "Flint and steel"),
        ("rules for saving throws", "Saves"),
        ("what are the rules for wandering monsters?", "Wanderers"),
        ("how does initiative work", "Initiative"),
    ],
)
def test_a_topic_answers_to_what_a_player_would_call_it(rules, line, topic):
    reply = start(HALL, rules).send(line)
    assert reply.text.startswith(f"{topic}\n")


@pytest.mark.parametrize(("words", "topic"), [("inititive", "initiative"), ("opening doors", "doors")])
def test_a_guess_is_announced(words, topic):
    assert start(HALL).send(f"rules {words}").text.startswith(f"(rules {topic})\n")


def test_an_unknown_topic_gets_the_nearest():
    reply = start(HALL).send("rules dragon morale")
    assert reply.status == "refused"
    assert reply.text.startswith("Blueholme has no topic 'dragon morale'. The nearest are morale, ")


def test_what_is_typed_is_never_a_formula():
    assert "no topic" in start(HALL).send("rules x{TURN}x").text


def test_it_is_free_even_in_a_fight(rules, tmp_path):
    game, twin = (start(arena("3 orcs, hostile"), rules) for _ in range(2))
    for each in (game, twin):
        each.send("north")
    reply = play(game, "rules damage", "rules sleep")
    assert (reply.status, reply.rolls, reply.events) == ("done", [], [])
    assert game.view() == twin.view()
    assert game.send("attack").to_json() == twin.send("attack").to_json()


def test_a_question_from_the_rules_waits(rules):
    game = start(HALL, rules)
    asked = game.send("create character")
    reply = game.send("rules abilities")
    assert (title(reply), reply.status, reply.choices) == ("Abilities", "asked", asked.choices)


def test_it_works_after_the_end(rules):
    game = start(HALL + "  on wait:\n    end with Lost\nending Lost, defeat\n  | Over.\n", rules)
    assert game.send("wait").mode == "ended"
    assert title(game.send("rules death")) == "Death"


def test_it_gives_nothing_of_the_adventure_away(rules):
    extra = "monster bell wraith\n  hit dice 9\nmonster goblin\n  hit dice 7\n"
    game, bare = start(arena("bell wraith", extra), rules), start(HALL, rules)
    for line in ("rules", "rules monsters", "rules bell wraith", "rules goblin"):
        assert game.send(line).text == bare.send(line).text


@pytest.mark.parametrize("width", [None, 12])
def test_a_table_is_put_in_words_where_it_cannot_be_drawn(width):
    game = start(HALL)
    game.map_width = width
    assert "  Roll 8-10: Door stuck." in game.send("rules doors").text


@pytest.mark.parametrize("topic", [[], ["morale"], ["target", "20"]])
def test_the_shell_gives_what_play_gives(rules, topic, capsys):
    assert main(["rules", rules, *topic]) == 0
    assert capsys.readouterr().out.strip() == start(HALL, rules).send(" ".join(["rules", *topic])).text


def test_an_unknown_topic_is_an_error_in_the_shell(capsys):
    assert main(["rules", "venom", "moral support"]) == 1
    out, error = capsys.readouterr()
    assert out == ""
    assert "no topic 'moral support'. The nearest are" in error


@pytest.mark.parametrize("arguments", [["rules"], ["rules", "chess", "morale"]])
def test_an_unknown_game_is_wrong_usage(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
    assert "immelore" in capsys.readouterr().err
