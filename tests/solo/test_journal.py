import pytest

from table import arena, play, start
from tenfoot import Game

HOUSE = """
    room Hall
      lit, safe
      north to Study
      thing stick
    room Study
      lit, safe
      thing ruby
        worth 50
"""


@pytest.mark.parametrize(
    "text",
    ['"Run," he said. Then go north; QUIT', "stick", "north", "?", "please  {room} *x*", "d6 caf\u00e9"],
)
def test_a_note_is_kept_exactly(text):
    game = start(HOUSE)
    assert game.send(f"note {text}").seconds == 0
    assert game.send("notes").text == f"Day 1\n  {text}"


def test_first_visits_treasure_and_dice_are_journalled_and_undone(rules):
    game = start(HOUSE, rules, roll=3)
    text = play(game, "take stick", "n", "s", "n", "take ruby", "roll d6", "journal").text
    assert text.count("You come to the Study.") == text.count("You come to the Hall.") == 1
    assert "takes the ruby" in text and "1d6: 3" in text and "stick" not in text
    assert "ruby" not in play(game, "undo", "undo", "journal").text


def test_a_fight_is_journalled(rules):
    game = start(arena("goblin, hostile"), rules, party="fighter 3", attack=19, damage=6, surprise=6)
    game.send("north")
    while game.send("attack").mode == "combat":
        pass
    text = game.send("journal").text
    assert "A goblin is here" in text and "The fight is over." in text


@pytest.mark.parametrize("loop", ["n. s", "n. take ruby. drop ruby. s"])
def test_going_round_in_circles_adds_nothing_to_a_save(loop, tmp_path):
    game, sizes = start(HOUSE), []
    for laps in (20, 500):
        play(game, *[loop] * laps)
        game.save(tmp_path / "a")
        sizes.append((tmp_path / "a").stat().st_size)
    assert sizes[1] - sizes[0] < 300


def test_reading_the_journal_gives_way_to_one_in_the_adventure():
    assert "You come to the Hall." in start(HOUSE).send("read the journal").text
    assert start('room Cell\n  lit\n  thing journal\n    text: "Help."').send("read journal").text == "Help."


def test_a_long_journal_shows_its_end():
    game = start(HOUSE)
    play(game, *[f"note number {number}." for number in range(30)])
    assert "number 3." not in game.send("journal").text
    assert "number 3." in game.send("journal all").text
    assert game.send("journal 1").text.endswith("Day 1\n  Note: number 29.")


def test_an_export_is_markdown_by_day_with_the_player_s_words_escaped(home):
    game = start(HOUSE)
    play(game, "note <b>*x*</b> [a](b) # `c`", "referee pass 1 day", "north", "export journal ../My Tale.md")
    lines = (home / "journals" / "my-tale.md").read_text().splitlines()
    assert [line for line in lines if line.startswith("#")] == ["# Test", "## Day 1", "## Day 2"]
    assert r"- Note: \<b\>\*x\*\</b\> \[a\](b) \# \`c\`" in lines
    assert lines[-1] == "- You come to the Study."


def test_an_export_adds_to_its_own_file_and_spares_any_other(home):
    game, path = start(HOUSE), home / "journals" / "tale.md"
    play(game, "journal export tale", "north", "journal export tale")
    assert path.read_text().count("You come to") == 2
    path.write_text("My own words")
    assert "left alone" in game.send("journal export tale").text
    assert path.read_text() == "My own words"
    assert "Study" in path.with_name("tale-2.md").read_text()


def test_an_export_that_fails_says_why(home):
    home.mkdir()
    (home / "journals").write_text("")
    game = start(HOUSE)
    reply = game.send("journal export")
    assert reply.status == "refused" and "could not be written" in reply.text
    assert "needs a letter" in game.send("journal export ???").text


def test_a_recap_is_given_on_request_and_on_loading(rules, tmp_path):
    game = start(HOUSE, rules)
    play(game, "referee pass 2 days", "north", "take ruby")
    game.save(tmp_path / "a")
    for text in (game.send("recap").text, Game.load(tmp_path / "a").opening.text):
        assert all(part in text for part in ("day 3", game.view().party[0].name, "Study", "takes the ruby"))
