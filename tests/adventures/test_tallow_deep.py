import re

import pytest

from table import events, load, play
from tenfoot import Game, load_adventure

ADVENTURE = load_adventure("tallow-deep")
ROUTES = {
    "Yard": "",
    "Shop": "n",
    "Cellar": "n d",
    "Wick Store": "n d e",
    "Dipping Hall": "n d n",
    "Larder": "n d n w",
    "Counting Room": "n search_counter take_key d n e",
    "Broken Gallery": "n d n n",
    "Cistern": "n d n n w",
    "Bear Cave": "n d n n n",
    "Crawl": "n d n n push_bee e",
    "Chapel": "n d n n n n",
    "Comb": "n d n n n n say_sweetness_and_light n",
}
# Every word of the rooms' descriptions is either here, or must name something that has its own description.
NOT_NOUNS = """
    a about against all among an and are around as at bare behind beside beyond black broken by carved
    child's climb come comes crawling cross dangling deep down drips each east enormous every everywhere
    faces feel fills from furred gives glowing gnawed go goes golden great grey half hang hangs hard has
    have his in into iron is it its just leads lie lies like low made man's nobody north odd of old older
    on one open out over overhead push ready rimmed round rubbed same shaped sided sight six size sleeping
    slow small smooth so some somewhere squat stacked stands still stinks stolen that the their them
    themselves three to tugs under veiled way which with yellow you your
"""


def at(room, rules="blueholme"):
    game = Game(ADVENTURE, rules=rules, seed=1)
    load(game, wandering=6, force=1, stealth=1, chance=6, surprise=6, reaction=6, save=1)
    for line in ROUTES[room].split():
        game.send(line.replace("_", " "))
    assert game.view().room == room
    return game


def test_the_starter_has_thirteen_rooms_and_each_can_be_reached():
    assert sorted(room.name for room in ADVENTURE.rooms.values()) == sorted(ROUTES)
    assert len(ROUTES) == 13


@pytest.mark.parametrize("room", ROUTES)
def test_every_noun_in_a_room_has_a_description_of_its_own(room):
    game = at(room)
    scene = game.view().scene
    words = set(re.findall(r"[a-z']+", " ".join((scene.description, *scene.clues)).lower()))
    nouns = sorted(words - set(NOT_NOUNS.split()))
    replies = {word: game.send(f"examine {word}") for word in nouns}
    assert [
        word for word, reply in replies.items() if not (events(reply, "said") or events(reply, "looked"))
    ] == []


@pytest.mark.parametrize(
    ("thing", "word"), [("handcart", "boxes"), ("hobday", "finger"), ("cobbles", "grease")]
)
def test_a_noun_in_a_closer_description_can_be_examined_too(thing, word):
    assert play(at("Yard"), f"examine {thing}", f"examine {word}").status == "done"


@pytest.mark.parametrize(
    "lines",
    [
        ["say Sweetness and light!"],
        ["go to cellar", "e", "take tallow", "go to chapel", "put tallow in brazier", "light brazier"],
    ],
)
def test_the_seal_has_two_solutions(rules, lines):
    game = at("Chapel", rules)
    assert play(game, "force seal", "pick seal", "light brazier", "n").room == "Chapel"
    assert play(game, *lines, "n").room == "Comb"


def test_the_bear_wakes_for_its_candlestick_unless_it_has_honey():
    game = at("Bear Cave")
    load(game, reaction=1)
    assert game.send("take candlestick").mode == "combat"
    play(game, "undo", "s", "s")
    load(game, reaction=6)
    play(game, "w", "take honey", "go to bear cave", "give honey to bear")
    load(game, reaction=1)
    assert game.send("take candlestick").mode == "exploring"


def test_the_reward_is_paid_in_the_games_own_coin():
    game = at("Comb")
    assert play(game, "wake pip", "go to yard").mode == "ended"
    assert (game.view().victory, game.view().money) == (True, "82 gp")
