from collections import Counter

import pytest

from table import arena, events, load, play, rolls, start
from tenfoot.rules.oracle import oracle

CELLAR = 'room Cellar\n  lit, safe\n  feature barrel\n    on roll: "It rumbles."\n'


@pytest.mark.parametrize(
    ("line", "faces", "total"),
    [
        ("roll 2d6+1", [3, 4], 8),
        ("roll a D20", [17], 17),
        ("2d6 - 1", [3, 4], 6),
        ("roll d%", [100], 100),
        ("roll d66", [2, 5], 25),
        ("roll 4d6 drop lowest", [6, 1, 4, 3], 13),
        ("roll 4d6 keep 3", [6, 1, 4, 3], 13),
        ("roll 4d6 drop the 2 highest", [6, 1, 4, 3], 4),
        ("roll 4d6dl1", [6, 1, 4, 3], 13),
        ("roll 2d20kl1+2", [15, 7], 9),
        ("roll 1d8 + 1d6 - 1d4", [8, 2, 3], 7),
        ("roll 3d6 x 10", [1, 2, 3], 60),
        ("roll (2d6+1)*10", [1, 2], 40),
        ("roll 10+d4", [2], 12),
    ],
)
def test_any_dice_are_rolled_in_no_time(line, faces, total):
    reply = start(CELLAR, roll=faces).send(line)
    assert [(roll.results, roll.total) for roll in reply.rolls] == [(tuple(faces), total)]
    assert (reply.status, reply.seconds) == ("done", 0)
    assert reply.text.endswith(f" {total}.")


@pytest.mark.parametrize("line", ["roll 1d6 for the rope", "roll for the rope 1d6", "roll 1d6: the rope"])
def test_a_roll_may_have_a_label(line):
    assert start(CELLAR, roll=4).send(line).text == "You roll 1d6 (the rope): 4."


@pytest.mark.parametrize(
    "dice",
    [
        "",
        "2d",
        "d0",
        "0d6",
        "1001d6",
        "d9999",
        "9" * 900 + "d6",
        "2d6+",
        "2d6/2",
        "2d6k3",
        "d6dl1",
        "7",
        "-d6",
    ],
)
def test_bad_dice_are_refused_with_a_cause(dice):
    reply = start(CELLAR).send(f"roll {dice}")
    assert (reply.status, reply.rolls) == ("refused", [])
    assert "dice" in reply.text or "die" in reply.text or "2d6" in reply.text


def test_a_thing_can_still_be_rolled_and_rolls_can_be_chained():
    game = start(CELLAR)
    assert game.send("roll the barrel").text == "It rumbles."
    assert game.send("roll cheese").reason == "noun"
    assert [roll.dice for roll in game.send("roll d4. roll d6 then roll d8").rolls] == ["1d4", "1d6", "1d8"]


def test_the_tools_change_no_fight(rules):
    plain, fidgety = (start(arena("4 goblins, hostile"), rules, seed=5) for _ in range(2))
    for line in ("north", "attack", "attack"):
        play(fidgety, "roll 3d20", "oracle will we win", "prompt npc", "hint", "why")
        assert fidgety.send(line) == plain.send(line)


@pytest.mark.parametrize(
    ("line", "rolled", "shading", "answer"),
    [
        ("oracle is it locked?", 50, 3, "yes"),
        ("oracle is it locked?", 51, 3, "no"),
        ("oracle is it likely", 51, 1, "no-but"),
        ("oracle likely: is it locked?", 70, 6, "yes-and"),
        ("ask the oracle is it locked? (very unlikely)", 16, 6, "no-and"),
        ("oracle unlikely", 30, 1, "yes-but"),
    ],
)
def test_the_oracle_answers_by_the_odds(line, rolled, shading, answer):
    reply = start(CELLAR, oracle=rolled, shading=shading).send(line)
    assert [event.how for event in events(reply, "answered")] == [answer]
    assert not events(reply, "twisted")


def test_the_oracle_keeps_to_its_stated_odds():
    game, seen = start(CELLAR), Counter()
    for _ in range(1000):
        reply = game.send("oracle likely")
        seen.update(
            [*events(reply, "answered")[0].how.split("-"), *["twist"] * len(events(reply, "twisted"))]
        )
    for word, expected in {"yes": 700, "and": 167, "but": 167, "twist": 100}.items():
        assert abs(seen[word] - expected) < 45, word


def test_an_adventure_may_have_an_oracle_of_its_own():
    game = start('room Cave\n  lit\n  person oracle\n    ask about fate: "Grim."')
    assert game.send("ask the oracle about fate").text == "Grim."
    assert rolls(game.send("oracle is she honest"), "oracle")


@pytest.mark.parametrize("name", oracle().prompts)
def test_every_prompt_table_gives_a_variety(name):
    game = start(CELLAR)
    texts = {events(game.send(f"prompt {name}"), "prompted")[0].text for _ in range(20)}
    assert len(texts) > 4
    assert not any("{" in text for text in texts)
    assert name == "spark" or name in game.send("prompts").text


def test_an_unknown_prompt_table_is_answered_with_the_nearest():
    game = start(CELLAR)
    load(game, prompt=1)
    assert "Did you mean 'place'?" in game.send("prompt plaec").text
    assert game.send("prompt").text == "A spark: abandon, ashes."
