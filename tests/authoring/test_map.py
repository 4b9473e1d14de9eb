"""`tenfoot map`, judged by the SVG that it writes."""

import os
import random
import re
import subprocess
import sys
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from table import compiled
from tenfoot import load_adventure
from tenfoot.authoring.cartography import draw_map
from tenfoot.cli import main
from tenfoot.model.adventure import OPPOSITE

MARCHES = Path(__file__).parents[1] / "overland" / "marches.adv"
LINK = "{http://www.w3.org/1999/xlink}href"


class Sheet:
    def __init__(self, adventure):
        self.root = ElementTree.fromstring(draw_map(adventure).encode())
        self.rooms = {title(room): room for room in self.all("room")}

    def all(self, kind, within=None):
        return [
            each for each in (self.root if within is None else within).iter() if each.get("class") == kind
        ]


def sheet(rooms):
    return Sheet(compiled(f"adventure Test\n{rooms}"))


def title(element):
    return element.find("{*}title").text.split("\n")[0]


def texts(element):
    return [each.text for each in element.findall(".//{*}text")]


def marks(element):
    return [each.get(LINK)[1:] for each in element.findall(".//{*}use")]


def box(room):
    x, y, width, height = (float(room.find("{*}rect").get(side)) for side in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def course(corridor):
    points = re.findall(r"[ML]([\d.]+) ([\d.]+)", corridor.find("{*}path").get("d"))
    return [(float(x), float(y)) for x, y in points]


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def tangle(seed, size):
    dice, source = random.Random(seed), ""
    for room in range(size):
        source += f"room {room + 1}. Cave\n"
        for to in dice.sample(range(size), dice.randrange(4)):
            how = dice.choice(["", "", ", one way", ", sheer", f" through door {room}, locked, secret"])
            source += f"  {dice.choice(list(OPPOSITE))} to {to + 1}{how}\n"
    return source


@pytest.mark.parametrize(
    ("direction", "step"),
    [("north", (0, -1)), ("east", (1, 0)), ("southwest", (-1, 1)), ("northwest", (-1, -1))],
)
@pytest.mark.parametrize("how", ["", ", one way"])
def test_a_room_lies_the_way_that_its_exit_goes(direction, step, how):
    rooms = sheet(f"room Here\nroom There\n  {direction} to Here{how}").rooms
    here, there = box(rooms["Here"]), box(rooms["There"])
    assert tuple((a > b) - (a < b) for a, b in zip(here[:2], there[:2], strict=True)) == step


@pytest.mark.parametrize("seed", range(8))
def test_any_tangle_has_no_overlaps_and_loses_no_exit(seed):
    adventure = compiled(f"adventure Test\n{tangle(seed, 16)}")
    drawn = Sheet(adventure)
    assert len(drawn.all("room")) == len(drawn.rooms) == 16
    for panel in drawn.all("panel"):
        boxes = [box(room) for room in drawn.all("room", panel)]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        for corridor in drawn.all("exit", panel):
            for (x, y), (a, b) in pairwise(course(corridor)):
                points = [(x + (a - x) * n / 20, y + (b - y) * n / 20) for n in range(21)]
                assert not any(overlap(point * 2, each) for point in points for each in boxes)
    lines = [title(corridor).partition(",")[0] for corridor in drawn.all("exit")]
    for room in adventure.rooms.values():
        for way in room.exits:
            far = adventure.rooms[way.to]
            told = [f"{room.key}. Cave: {way.direction} to {far.key}. Cave"]
            told += [
                f"{far.key}. Cave: {b.direction} to {room.key}. Cave" for b in far.exits if b.id == way.back
            ]
            written = " ".join(texts(drawn.rooms[f"{room.key}. Cave"])) + " "
            assert set(told) & set(lines) or f"{way.direction} to {far.key} " in written


def test_exits_on_one_wall_and_loops_each_get_a_line_of_their_own():
    drawn = sheet(
        "room Hub\n  north to X\n  north to Y\n  north to Z\n  west to Hub, one way\nroom X\nroom Y\nroom Z"
    )
    left, top, _, _ = box(drawn.rooms["Hub"])
    *north, loop = sorted(drawn.all("exit"), key=title)
    assert len({course(each)[0] for each in north}) == 3
    assert {course(each)[0][1] for each in north} == {top}
    assert course(loop)[0][0] == course(loop)[-1][0] == left


def test_a_grid_of_hundreds_is_drawn_with_straight_corridors():
    source = "".join(
        f"room R{x}x{y}\n" + f"  east to R{x + 1}x{y}\n" * (x < 19) + f"  south to R{x}x{y + 1}\n" * (y < 14)
        for x in range(20)
        for y in range(15)
    )
    assert [len(course(each)) for each in sheet(source).all("exit")] == [2] * (19 * 15 + 20 * 14)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("", []),
        (" by arch", []),
        (" through gate", ["door"]),
        (" through gate, locked", ["locked"]),
        (" through gate, stuck", ["stuck"]),
        (" through gate, secret, locked", ["secret", "locked"]),
        (" through gate, barred", ["barred"]),
        ("\n    only if player has rope", ["only-if"]),
        (", sheer, one way", ["sheer", "one-way"]),
        (" through gate\n    trap needle\n      on open: hurt 1", ["door", "trap"]),
    ],
)
def test_each_kind_of_exit_has_its_mark_and_its_place_in_the_legend(written, shown):
    drawn = sheet(f"room Here\n  east to There{written}\nroom There")
    assert marks(drawn.all("panel")[0]) == ["start", *shown]
    assert sorted(marks(drawn.all("legend")[0])) == sorted(["start", *shown])
    assert {each.get("id") for each in drawn.root.find("{*}defs")} == {"start", *shown}


def test_the_starter_has_its_levels_and_what_is_in_its_rooms():
    drawn = Sheet(load_adventure("tallow-deep"))
    assert [texts(panel)[0] for panel in drawn.all("panel")] == ["Starting level", "One level down"]
    assert texts(drawn.rooms["2. Shop"]) == ["2", "Shop", "down to 3"]
    assert marks(drawn.rooms["1. Yard"]) == ["start"]
    assert marks(drawn.rooms["7. Counting Room"]) == ["trap", "treasure"]
    assert "monsters" in marks(drawn.rooms["10. Bear Cave"])


def test_an_exit_by_name_is_drawn_and_named():
    drawn = sheet("room Here\n  to There by rope ladder\nroom There")
    assert len(drawn.all("exit")) == 1
    assert "by the rope ladder to There" in " ".join(texts(drawn.rooms["Here"]))


def test_the_authors_levels_are_the_panels():
    drawn = sheet(
        "room Gate\n  east to Hall\nlevel 1\nroom Hall\n  down to Pit\nroom Pit\nlevel The Deeps\nroom Sump"
    )
    panels = {texts(panel)[0]: list(map(title, drawn.all("room", panel))) for panel in drawn.all("panel")}
    assert panels == {"Other rooms": ["Gate"], "Level 1": ["Hall", "Pit"], "The Deeps": ["Sump"]}
    assert "east to Hall" in texts(drawn.rooms["Gate"])


def test_a_region_shows_terrain_trails_and_sites():
    drawn = Sheet(load_adventure(MARCHES))
    region, sites = drawn.all("panel")
    assert [len(drawn.all(kind)) for kind in ("hex", "road", "trail")] == [24, 2, 1]
    assert (marks(region).count("water"), marks(region).count("site")) == (2, 2)
    assert {"The Marches", "Gibbet Oak", "0303 Gibbet Oak: in to The Old Barrow"} <= set(texts(region))
    assert "out to hex 0303" in texts(sites)


def test_names_stay_text_and_long_ones_are_wrapped():
    drawn = sheet(
        f"room <b>&amp;\x07]]>\uffff\nroom The Very Long Gallery of the Old Kings\nroom {'W' * 500}"
    )
    odd, long, endless = map(texts, drawn.all("room"))
    assert odd == ["<b>&amp;]]>"]
    assert len(long) > 1 and " ".join(long) == "The Very Long Gallery of the Old Kings"
    assert len(endless) == 5 and endless[-1].endswith("\u2026")


def test_the_command_writes_the_same_map_in_any_process(tmp_path):
    source = tmp_path / "tangle.adv"
    source.write_text(f"adventure Test\n{tangle(3, 16)}")
    command = [sys.executable, "-m", "tenfoot", "map", source, "-o", tmp_path / "map.svg"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "77"})
    assert (tmp_path / "map.svg").read_text("utf-8") == draw_map(load_adventure(source))


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("cave.txt", "the adventure's own source"),
        ("./cave.txt", "the adventure's own source"),
        ("other.ADV", "would be read as an adventure"),
        ("missing/map.svg", "There is no folder called 'missing'"),
        (".", "not just a folder"),
        ("new/", "not just a folder"),
        ("", "not just a folder"),
        ("a\0.svg", "not a possible file name"),
        ("cave.txt/map.svg", "The map was not written."),
    ],
)
def test_a_bad_output_path_is_explained_and_nothing_is_written(output, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("cave.txt").write_text(source := "adventure Test\nroom Cave\n")
    assert main(["map", "cave.txt", "-o", output]) == 1
    assert cause in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir() if file.is_file()] == [source]
