"""A name that can be declared can be used everywhere."""

import pytest

from table import compiled, events, names, play, start

AWKWARD = [
    "fish and chips",
    "do or die",
    "ode to joy",
    "all is well",
    "toad in the hole",
    "crème brûlée",
    "who has what",
    "not here",
    "player piano",
    "To Be Read",
    "Mr. Up",
    "smith's mark",
    "3 in 1 oil",
    "way through",
    "on and on",
    "hall of light",
    "Дверь",
]


def said(reply):
    return [event.text for event in events(reply, "said")]


@pytest.mark.parametrize("name", [*AWKWARD, "Odds, Ends"])
def test_a_thing_of_any_name_works_in_effects_and_conditions(name):
    game = start(f"""
        room Hall
          lit
          feature box
          thing {name}, hidden
            can be: wet
          on listen:
            reveal {name}
            now {name} is wet
            move {name} in Hall to box
            if {name} is in box and {name} is wet and player does not have {name}: "Boxed."
            give {name} to player
            if {name} is not here or player has {name} and {name} is not hidden: "Held."
            remove [{name}]
            if {name} is gone: "Gone."
        """)
    assert said(play(game, "listen")) == ["Boxed.", "Held.", "Gone."]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_thing_of_any_name_works_as_a_key_and_in_a_hook(name):
    adventure = compiled(f"""
        room Hall
          thing {name}
          north to Yard through gate, locked by {name}
          on drop {name} or rope or take {name}: "Thud."
        room Yard
        """)
    thing, gate = adventure.things.values()
    assert gate.key == thing.id
    (hook,) = adventure.rooms["test/hall"].hooks
    causes = [(cause.action, cause.other) for cause in hook.causes]
    assert causes == [("drop", thing.id), ("drop", "rope"), ("take", thing.id)]


@pytest.mark.parametrize("name", AWKWARD)
def test_a_room_door_monster_table_mark_and_ending_may_have_any_name(name):
    game = start(f"""
        adventure Test
          start in {name}
          wanderers: {name}, 1 in 6
        room Yard
          north to {name} through {name}, free
          here: 2 {name}, asleep
        room {name}
          lit
          on listen:
            mark {name}
            if player is in {name} and marked {name}: roll on {name}
        monster {name}
        table {name}
          - end with {name}
        ending {name}, victory
        """)
    assert [way.through for way in game.view().scene.exits] == [name]
    assert [event.name for event in events(play(game, "listen"), "ended")] == [name]


def test_case_accents_and_articles_do_not_matter_in_a_reference():
    game = start("room Hall\n  lit\n  thing an épée\n  on listen: give The EPEE to player")
    play(game, "listen")
    assert "épée" in names(game, "held")


def test_a_reference_takes_the_nearest_unless_a_room_is_named():
    adventure = compiled("""
        room 1. Hall
          thing cup
          on listen:
            remove cup
            remove cup in Yard
            remove cup in 2a
        room 2A. Yard
          thing cup
        """)
    effects = adventure.rooms["test/hall"].hooks[0].effects
    assert [effect.thing for effect in effects] == ["test/hall/cup", "test/yard/cup", "test/yard/cup"]


def test_capitals_tell_a_room_from_a_thing_of_the_same_name():
    adventure = compiled(
        "room Well\n  feature well\n  on listen:\n    move rope to well\n    move rope to Well"
    )
    effects = adventure.rooms["test/well"].hooks[0].effects
    assert [effect.place for effect in effects] == ["test/well/well", "test/well"]


def test_rooms_of_one_name_are_told_apart_by_key():
    adventure = compiled("room 1. Cell\n  east to 2\nroom 2. Cell")
    first, second = adventure.rooms.values()
    assert (first.exits[0].to, second.exits[0].to) == (second.id, first.id)


def test_a_comma_belongs_to_a_name_unless_a_modifier_follows_it():
    adventure = compiled("""
        room Hall, North End
          wanderers: Bumps, Thumps, 2 in 6
          thing bell, book and candle, worth 3 coins
        table Bumps, Thumps, 1d2 + 1
          2-3: end with Farewell, Friend
        ending Farewell, Friend
        """)
    (room,), (thing,) = adventure.rooms.values(), adventure.things.values()
    assert (room.name, thing.name, thing.worth) == ("Hall, North End", "bell, book and candle", 3)
    assert adventure.tables[room.wanderers.table].dice == "1d2+1"
    assert [ending.name for ending in adventure.endings.values()] == ["Farewell, Friend"]
