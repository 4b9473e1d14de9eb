"""Every name that the game prints can be typed back."""

import pytest

from parser.hall import hall, parsed
from table import play, start
from tenfoot import Game, load_adventure
from tenfoot.rules import catalogue


def assert_each_is_typed_back(game):
    things = game.view().things
    sorts = {thing.id: thing.sort or thing.id for thing in things}
    for thing in things:
        verb = "cast" if "spell" in thing.traits else "examine"
        for typed in (thing.name, f"the {thing.name}", thing.name.upper()):
            command = parsed(game, f"{verb} {typed}").commands[0]
            assert sorts[command.direct] == sorts[thing.id], typed


@pytest.mark.parametrize("route", ["look", "e", "s", "open chest", "d"])
def test_things_exits_monsters_members_and_spells(rules, route):
    game = hall(rules)
    game.send(route)
    assert_each_is_typed_back(game)


def test_the_start_of_a_shipped_adventure(rules):
    assert_each_is_typed_back(Game(load_adventure("tallow-deep"), rules=rules, seed=1))


def test_all_the_standard_gear_and_its_plurals():
    gear = [name for name in catalogue.shared_gear() if "piece" not in name]
    game = start("room Hall\n  lit, safe\n" + "".join(f"  here: 2 {name}\n" for name in gear))
    assert_each_is_typed_back(game)
    for noun in game.view().scene.things:
        assert game.send(f"examine {noun.name}").status == "done", noun.name


def test_names_made_of_command_words():
    awkward = [
        "north star",
        "all spice",
        "key to the city",
        "bow and arrow",
        "second hand",
        "Look Out",
        "No. 7",
    ]
    game = start("room Hall\n  lit, safe\n" + "".join(f"  thing {name}\n" for name in awkward))
    assert_each_is_typed_back(game)
    for name in awkward:
        assert game.send(f"take {name}").events[0].thing.name == name


def test_two_doors_of_one_name_are_told_apart():
    source = (
        "room Hall\n  lit\n  north to A through door, shut\n  east to B through door, shut\nroom A\nroom B"
    )
    assert_each_is_typed_back(start(source))
    choices = start(source).send("enter door").choices
    assert [play(start(source), "enter door", choice).room for choice in choices] == ["A", "B"]


def test_rooms():
    game = hall()
    rooms = [game.send(step).room for step in ("n", "s", "e", "e")]
    assert [game.send(f"go to {room}").room for room in rooms] == ["Yard", "Hall", "Store", "Far End"]
