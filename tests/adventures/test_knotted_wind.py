import pytest

from table import load, play
from tenfoot import Game, load_adventure

ADVENTURE = load_adventure("knotted-wind")
TO_THE_YARD = ("set out", "se", "ne", "enter ropewalk")
TO_THE_FID = ("take rope", "up", "take bone", "down", "give bone to dog", "take fid")
TO_THE_CORD = ("go to hemp fields", "ne", "search", "in", "n", "sneak north", "pull handle", "take cord")


def begin(rules):
    game = Game(ADVENTURE, rules=rules, seed=1)
    load(game, wandering=6, lost=6, surprise=6, chance=6, climb=1, search=2, stealth=1, hit_points=5)
    return game


def at(room, rules="venom", *carrying):
    game = begin(rules)
    gifts = [f"referee give {thing} to player" for thing in carrying]
    play(game, *gifts, "light torch", f"referee move player to {room}")
    assert game.view().room == room
    return game


def test_the_ready_made_party_can_win_without_a_fight(rules):
    game = begin(rules)
    lines = ("talk to miller", "resupply", *TO_THE_YARD, *TO_THE_FID, *TO_THE_CORD, "go to town")
    assert "combat" not in [game.send(line).mode for line in lines]
    assert game.send("untie knot").mode == "ended"
    assert game.view().victory


def test_the_miller_pays_her_advance_once():
    game = begin("venom")
    play(game, "talk to miller")
    purse = game.view().money
    assert purse != begin("venom").view().money
    play(game, "talk to miller")
    assert game.view().money == purse


@pytest.mark.parametrize(
    ("room", "lines"),
    [
        ("Hemp Yard", ["n", "n", "n", "u", "out"]),
        ("Whistle Mouth", ["u", "n", "d", "w", "s", "s"]),
    ],
)
def test_each_site_is_a_loop(room, lines):
    game = at(room)
    rooms = [game.send(line).room for line in lines]
    assert (rooms[-1], len(set(rooms))) == (room, len(lines))


@pytest.mark.parametrize(
    "line",
    [
        "pull handle",
        "tip the butt",
        "wet the washing",
        "pour can on nightshirts",
        "pour waterskin over nightshirt",
        "use can on shirts",
        "throw waterskin at nightshirts",
    ],
)
def test_water_lays_the_washing(line):
    game = at("Drying Cave", "venom", "watering can")
    assert "flap you back" in game.send("take cord").text
    assert "takes the knotted cord" in play(game, line, "take cord").text


def test_steel_does_not_harm_the_washing(rules):
    game = at("Drying Cave", rules)
    load(game, attack=15, damage=1, distance=1)
    assert "no harm" in game.send("attack").text


@pytest.mark.parametrize(("lines", "mode"), [([], "combat"), (["uncork bottle"], "exploring")])
def test_the_troll_wakes_for_its_pillow_unless_it_has_heard_the_bagpipes(lines, mode):
    assert play(at("Kitchen", "venom", "green bottle"), *lines, "take bag").mode == mode


@pytest.mark.parametrize("line", ["untie cord", "use fid on knot", "open knot", "untie knot with fid"])
def test_the_knot_needs_both_the_fid_and_the_town(line):
    game = at("Thorn Hill", "venom", "knotted cord")
    assert game.send("untie cord").status == "refused"
    play(game, "referee give whalebone fid to player")
    assert "wanted in town" in game.send(line).text
    assert play(game, "referee move player to Seven Sails", line).mode == "ended"


@pytest.mark.parametrize(
    ("room", "problem"),
    [
        ("Hemp Yard", "The fid"),
        ("Thorn Hill", "Finding Mother Aud"),
        ("Kitchen", "The troll"),
        ("Drying Cave", "The washing"),
        ("Whistle Mouth", "Where the wind is"),
    ],
)
def test_each_sticking_point_has_its_hint(room, problem):
    assert at(room).send("hint").text.startswith(problem)


def test_a_wolf_on_the_hill_has_a_hint_too():
    assert play(at("Thorn Hill"), "referee meet wolf, wary", "hint").text.startswith("Company on the hill")
