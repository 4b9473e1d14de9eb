"""Exits, their ways back, and the doors in them."""

import pytest

from table import compiled, play, start


def source(hall, yard=""):
    """Two lit rooms. A semicolon separates lines."""
    hall, yard = (lines.replace("; ", "\n  ") for lines in (hall, yard))
    return f"room Hall\n  lit\n  {hall}\nroom Yard\n  lit\n  {yard}"


def exits(hall, yard=""):
    adventure = compiled(source(hall, yard))
    names = {identity: thing.name for identity, thing in adventure.things.items()}
    return tuple(
        sorted(f"{way.direction} {names.get(way.through, '')}".strip() for way in room.exits)
        for room in adventure.rooms.values()
    )


@pytest.mark.parametrize(
    ("hall", "yard", "expected"),
    [
        ("north to Yard", "", (["north"], ["south"])),
        ("north-east to Yard", "", (["northeast"], ["southwest"])),
        ("in to Yard", "", (["in"], ["out"])),
        ("north to Yard", "south to Hall", (["north"], ["south"])),
        ("north to Yard", "west to Hall", (["north"], ["west"])),
        ("down to Yard, one way", "", (["down"], [])),
        ("down to Yard, one way", "up to Hall", (["down"], ["up"])),
        ("down to Yard, one way", "east to Hall", (["down", "west"], ["east"])),
        ("north to Yard through gate", "", (["north gate"], ["south gate"])),
        ("north to Yard through a gate", "south to Hall through the Gate", (["north gate"], ["south gate"])),
        ("north to Yard through gate", "east to Hall through gate", (["north gate"], ["east gate"])),
        ("north to Yard", "south to Hall through gate", (["north gate"], ["south gate"])),
        ("north to Yard, locked", "south to Hall through gate", (["north gate"], ["south gate"])),
        ("north to Yard, locked", "south to Hall, locked", (["north door"], ["south door"])),
        (
            "north to Yard; north to Yard through gate",
            "south to Hall through gate",
            (["north", "north gate"], ["south", "south gate"]),
        ),
        (
            "north to Yard through gate; north to Yard by ladder",
            "",
            (["north gate", "north ladder"], ["south gate", "south ladder"]),
        ),
        ("north to Hall; east to Hall", "", (["east", "north", "south", "west"], [])),
    ],
)
def test_each_exit_has_one_way_back(hall, yard, expected):
    assert exits(hall, yard) == expected


@pytest.mark.parametrize(
    ("hall", "yard"),
    [
        ("north to Yard through gate, locked", ""),
        ("", "south to Hall through gate, locked"),
        ("north to Yard through gate", "south to Hall through gate, locked"),
        ("north to Yard", "south to Hall through gate, locked"),
        ("north to Yard through gate", "south to Hall, locked"),
    ],
)
def test_a_lock_holds_whichever_side_declares_it(hall, yard):
    game = start(source(hall, yard), party="fighter")
    assert play(game, "north").room == "Hall"
    assert [way.state for way in game.view().scene.exits] == ["locked"]


def test_a_door_gathers_what_both_sides_say_of_it():
    hall = "north to Yard through gate, 20 feet;   | Iron.;   called: bars"
    adventure = compiled(source(hall, "south to Hall through gate, stuck;   | Iron."))
    (gate,) = adventure.things.values()
    assert (gate.description, gate.called, gate.states) == ("Iron.", ("bars",), ("stuck",))
    assert [room.exits[0].feet for room in adventure.rooms.values()] == [20, 20]


def test_a_door_with_no_condition_is_left_to_the_rules():
    adventure = compiled(source("north to Yard through gate; east to Yard through hatch, free"))
    assert [door.states for door in adventure.things.values()] == [("unsettled",), ()]


def test_a_lock_takes_its_key_from_the_side_that_names_it():
    adventure = compiled(
        source("north to Yard through gate; thing key", "south to Hall, locked by key; thing key")
    )
    assert adventure.things["test/hall+yard/gate"].key == "test/yard/key"


def test_several_exits_on_one_wall_are_chosen_by_name():
    doors = "north to Yard through red door, free; north to Loft through blue door, free"
    game = start(source(doors) + "\nroom Loft\n  lit")
    assert play(game, "north").status == "asked"
    assert play(game, "blue").room == "Loft"
    assert play(game, "south", "go through red door").room == "Yard"
