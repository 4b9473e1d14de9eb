"""What a hex map compiles to."""

import pytest

from table import compiled
from tenfoot.language import AdventureError
from tenfoot.model.script import Chance

LAND = "region Land\n  map:\n    . f ~\n    h f .\n"


def test_even_columns_are_lower_and_water_has_no_room():
    rooms = compiled(LAND).rooms
    middle = rooms["test/land 0201"]
    assert {way.direction: way.to[-4:] for way in middle.exits} == {
        "southeast": "0302",
        "south": "0202",
        "southwest": "0102",
        "northwest": "0101",
    }
    assert (len(rooms), middle.hex.terrain, middle.hex.shores) == (5, "woods", ("northeast",))
    for room in rooms.values():
        assert all(way.back in [each.id for each in rooms[way.to].exits] for way in room.exits)


def test_a_keyed_hex_holds_what_a_room_does():
    adventure = compiled(
        LAND + "hex 0202. Dell\n  | Quiet.\n  here: wolf\n  thing cup\n  site Cave\nroom Cave"
    )
    dell = adventure.rooms["test/land 0202"]
    assert (dell.name, dell.lit, dell.here[0].what) == ("Dell", True, "wolf")
    assert dell.description.startswith("Quiet. You can see")
    assert adventure.written == [dell.id, "test/cave"]
    assert [(way.direction, way.to) for way in adventure.rooms["test/cave"].exits] == [("out", dell.id)]


def test_a_legend_adds_marks():
    rooms = compiled("region Land\n  legend: T forest, : = desert\n  map:\n    T:F").rooms
    assert [room.hex.terrain for room in rooms.values()] == ["woods", "desert", "woods"]


def test_the_nearest_wanderers_apply():
    rooms = compiled(
        LAND + "  wanderers: A\n  wanderers in woods or hills: B, 5 in 6\nhex 0202\n  wanderers: none\n"
        'table A\n  - "a"\ntable B\n  - "b"'
    ).rooms
    found = [rooms[f"test/land {number}"].wanderers for number in ("0101", "0201", "0202")]
    assert [(each.table[-1:], each.chance) for each in found] == [
        ("a", None),
        ("b", Chance(5, 6)),
        ("", None),
    ]


def test_every_hex_of_a_large_map_has_its_own_name():
    rooms = compiled("region Land\n  map:\n" + f"    {'f' * 40}\n" * 40).rooms
    assert len({room.name for room in rooms.values()}) == 1600


def test_two_regions_can_be_joined():
    rooms = compiled(LAND + "hex 0101\n  north to Pass\nregion Far\n  map:\n    m\nhex 0101. Pass").rooms
    assert [way.to for way in rooms["test/far 0101"].exits] == ["test/land 0101"]


def test_a_sites_name_still_means_its_room():
    source = (
        LAND + 'hex 0101\n  site Cave\n  thing cup\n  on pray:\n    if cup is in Cave: "Gone."\nroom Cave'
    )
    assert compiled(source).rooms["test/land 0101"].hooks[0].effects[0].condition.place == "test/cave"


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("region Land", "needs 'map:'"),
        ("region Land\n  map:\n    . x\nhex 0201", "legend: x woods"),
        ("region Land\n  map:\n    . .\n     . .", "Do not stagger"),
        (LAND + "  legend: T wods", "Did you mean 'woods'?"),
        (LAND + "  legend:", "one mark and then its terrain"),
        (LAND + "  raod: 0101, 0102", "Did you mean 'road'?"),
        (LAND + "  road: 0101, 0202", "It touches 0102 and 0201"),
        (LAND + "  road: 0201, 0301", "is water"),
        (LAND + '  wanderers: T, every 2 turns\ntable T\n  - "a"', "once a day"),
        (LAND + "  hex 0101", "starts at the margin"),
        (LAND + "hex 0909", "not on the map of Land"),
        (LAND + "hex 11. Dell", "column and row"),
        (LAND + "hex 0101\nhex 0101", "already written up"),
        (LAND + "hex 0101\n  site Cvae\nroom Cave", "Did you mean 'Cave'?"),
        (LAND + "hex 0101\n  site 0102", "not another hex"),
        (LAND + "hex 0101\n  dark", "always lit"),
        ("room A\n  site B\nroom B", "Only a hex has sites"),
        ("hex 0101", "after the 'region'"),
    ],
)
def test_mistakes_are_explained(source, advice):
    with pytest.raises(AdventureError) as caught:
        compiled(source)
    (problem,) = caught.value.problems
    assert advice in problem.message
