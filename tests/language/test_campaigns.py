"""Towns, hints, climbs and monsters' powers."""

import pytest

from table import compiled, play, start
from tenfoot.language import AdventureError
from tenfoot.model.adventure import Town
from tenfoot.model.script import Has, Within


def test_a_town_is_a_lit_safe_room_with_services():
    adventure = compiled("""\
        room Cave
        town Wick
          two hours away, outdoors
          lacks: strongroom, temple
          rumours: Talk
          person Noll
        table Talk
          - "Hm."
        """)
    wick = adventure.rooms[adventure.town]
    assert (wick.name, wick.lit, wick.safe) == ("Wick", True, True)
    assert wick.town == Town("test/:table/talk", ("temple", "strongroom"), 2)
    assert adventure.contents[wick.id] == ("test/wick/noll",)


@pytest.mark.parametrize(
    ("source", "town", "ways_out"),
    [
        ("room A\nroom B", "", "a"),
        ("room A\ntown T\ntown U", "t", "a"),
        ("  start in U\ntown T\ntown U\n  north to T", "u", ""),
        ("room A\n  north to B\nroom B\n  north to T\ntown T", "t", ""),
        ("town T\n  north to A\nroom A", "t", ""),
        ("town T\nroom A\nroom B", "t", "a"),
        ("  way out: B, A\nroom A\nroom B", "", "b a"),
        ("  way out: none\nroom A", "", ""),
    ],
)
def test_the_base_and_the_ways_out(source, town, ways_out):
    adventure = compiled(f"adventure Test\n{source}")
    assert adventure.town.removeprefix("test/") == town
    assert adventure.ways_out == tuple(f"test/{room}" for room in ways_out.split())


def test_a_town_written_first_leads_to_the_first_room(rules):
    game = start("town Wick\nroom Cave\n  lit", rules)
    assert [play(game, line).room for line in ("set out", "go to town")] == ["Cave", "Wick"]


def test_restocking_can_be_turned_off():
    assert compiled("room A").restocks
    assert not compiled("adventure Test\n  restocks: no\nroom A").restocks


def test_a_hint_has_bounds_and_steps():
    (hint,) = compiled("""\
        room Cave
          thing key
        hint The key, and where it is
          when: player is in Cave
          until: player has key
          - "Look down."
          -
            | Take
            | it.
        """).hints
    assert (hint.name, hint.steps) == ("The key, and where it is", ("Look down.", "Take it."))
    assert (hint.when, hint.until) == (Within("", "test/cave"), Has("test/cave/key"))


@pytest.mark.parametrize("far", ["", "  up to Top"])
def test_a_sheer_way_is_sheer_from_both_ends(far):
    rooms = compiled(f"room Top\n  down to Foot, sheer\nroom Foot\n{far}").rooms
    assert [way.sheer for room in rooms.values() for way in room.exits] == [True, True]


def test_powers_are_statistics():
    (kind,) = compiled("""\
        room Cave
        monster horror
          poison, paralyses, drains 1 level, regenerates 3, surprises 4 in 6
          immune to fire or sleep
          immune to normal weapons or fire
          shoots bolts of ice, speaks Goblin or Common
          under Blueholme: poison 1d6, shoots torches
        """).monsters.values()
    assert kind.stats == {
        "poison": "deadly",
        "paralysis": "yes",
        "drain": "1",
        "regeneration": "3",
        "stealth": "4",
        "immune": "fire, sleep, normal weapons",
        "shoots": "bolt of ice",
        "speaks": "goblin, common",
    }
    assert kind.under == {"blueholme": {"poison": "1d6", "shoots": "torch"}}


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("town T\n  lacks: tempel", "Did you mean 'temple'?"),
        ("town T\n  rumours: Talk", "no table called 'Talk'"),
        ("town T\n  many hours away", "Expected a number"),
        ("town T, 2 hours away", "indented under the town"),
        ("room B\n  lacks: inn", "only for a town"),
        ("hint H", "no steps"),
        ("hint H\n  - Try the well.", "steps such as"),
        ("hint H\n  | Try the well.", "steps such as"),
        ('hint H\n  untill: player is in A\n  - "x"', "Did you mean 'until'?"),
        ('hint H\n  when: player has wand\n  - "x"', "called 'wand'"),
        ('hint H\n  when: 2 in 6\n  - "x"', "cannot depend on a die"),
        ("monster m\n  immune to fier", "Did you mean 'fire'?"),
        ("monster m\n  immune to fire, sleep", "with 'or'"),
        ("monster m\n  regenerates", "as in 'regenerates 3'"),
        ("monster m\n  surprises 3 in 8", "out of six"),
    ],
)
def test_mistakes_are_explained(source, advice):
    with pytest.raises(AdventureError) as caught:
        compiled(f"room A\n{source}")
    (problem,) = caught.value.problems
    assert advice in problem.message
