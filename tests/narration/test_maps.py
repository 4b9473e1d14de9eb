"""The player's map."""

import random
import re
from textwrap import dedent

import pytest

from table import play, start
from tenfoot.model.adventure import OPPOSITE
from tenfoot.model.view import Chart, ChartRoom, ExitView
from tenfoot.narration import maps
from tenfoot.narration.page import Page


def explored(exits, walk, width=78):
    """A game after a walk through lit rooms, which are given as `Gate: north to Hall; Hall: ...`."""
    rooms = {}
    for entry in exits.split("; "):
        room, way = entry.split(": ")
        rooms.setdefault(room, []).append(way)
        rooms.setdefault(re.split(" to | through |,", way)[1], [])
    game = start(
        "".join("\n  ".join([f"room {name}", "lit, safe", *ways]) + "\n" for name, ways in rooms.items())
    )
    game.map_width = width
    for step in filter(None, walk.split(", ")):
        assert game.send(step).status == "done", step
    return game


def drawn(game):
    return [dedent(passage.text) for passage in game.send("map").passages if passage.style == "fixed"]


def picture(text):
    return dedent(text).strip("\n").rstrip()


def test_a_loop_with_unequal_sides_is_closed():
    ring = "Gate: north to Hall; Hall: north to Apse; Apse: east to Well; Well: south to Yard"
    ring += "; Yard: west to Gate"
    assert drawn(explored(ring, "n, n, e, s, w")) == [
        picture("""
        [Apse ]-----[Well]
           |           |
           |           |
        [Hall ]        |
           |           |
           |           |
        [*Gate]-----[Yard]
        """)
    ]


def test_a_spiral_makes_room_for_itself():
    spiral = "Gate: north to Hall; Hall: east to Well; Well: south to Yard; Yard: west to Den"
    assert drawn(explored(spiral, "n, e, s, w")) == [
        picture("""
        [Hall]----------------[Well]
           |                     |
           |                     |
        [Gate]     [*Den]-----[Yard]
        """)
    ]


def test_diagonals_cross():
    square = "Gate: northeast to Hall; Gate: east to Well; Gate: north to Loft; Loft: southeast to Well"
    assert drawn(explored(square, "ne, sw, n, se, w")) == [
        picture(r"""
        [Loft ]     [Hall]
           |    \ /
           |    / \
        [*Gate]-----[Well]
        """)
    ]


def test_a_long_diagonal_runs_between_the_columns():
    rooms = "Gate: north to Hall; Hall: north to Apse; Gate: east to Well; Well: northwest to Apse"
    (drawing,) = drawn(explored(rooms, "n, n, se, w"))
    assert drawing == picture(r"""
        [Apse ]
           |    \
           |     |
        [Hall ]  |
           |     |
           |      \
        [*Gate]-----[Well]
        """)


def test_doors_and_unexplored_exits_are_marked_and_explained():
    doors = (
        "Gate: east to Hall through arch door, open; Gate: west to Den through red door, locked; "
        "Hall: north to Loft through oak door; Hall: east to Well; Hall: southeast to Pit"
    )
    game = explored(doors, "open red door, e")
    assert drawn(game) == [
        picture(r"""
                        +?
        ?#[Gate]--'--[*Hall]-?
                            \?
        """)
    ]
    key = game.send("map").text.splitlines()[-1]
    assert key == "* you   ? unexplored   ' open door   + shut door   # locked door"


def test_a_one_way_passage_is_marked_where_it_arrives():
    assert drawn(explored("Gate: east to Pit, one way", "e")) == ["[Gate]----![*Pit]"]


def test_levels_are_drawn_from_the_top_and_named_from_the_start():
    game = explored(
        "Gate: up to Loft; Gate: down to Cave; Cave: east to Pool; Pool: down to Pit", "u, d, d, e"
    )
    assert drawn(game) == ["[Loft v]", "[Gate ^v]", "[Cave ^]-----[*Pool v]"]
    reply = game.send("map")
    titles = [passage.text for passage in reply.passages if passage.style == "title"]
    assert titles == ["One level up", "Starting level", "One level down"]
    assert "Pool: down, unexplored." in reply.text


def test_several_exits_on_one_wall_are_all_listed():
    doors = "Hall: east to Pantry through red door, open; Hall: east to Study through blue door, open"
    game = explored(doors, "go through red door, w, go through blue door")
    assert drawn(game) == ["[Hall]~-'--[Pantry]", "~'[*Study]"]
    assert "Hall: east (red door, to Pantry); east (blue door, to Study)." in game.send("map").text


def test_a_passage_that_bends_is_listed_and_not_drawn_straight():
    game = explored("Gate: east to Hall; Hall: east to Well; Well: east to Gate", "e, e, e")
    assert drawn(game) == ["~-[Well]-----[*Gate]-----[Hall]-~"]
    assert "Hall: east (to Well)." in game.send("map").text


def test_nothing_secret_or_unvisited_is_shown():
    game = explored("Gate: east to Hall; Gate: north to Vault through panel, secret", "")
    assert drawn(game) == ["[*Gate]-?"]
    assert game.send("places").text == "Gate (you are here): east, unexplored."


def test_long_names_are_cut_only_when_they_must_be():
    rooms = "The Hall of Many Pillars: east to Scriptorium of Whispers"
    assert drawn(explored(rooms, "e")) == ["[The Hall of Many Pillars]-----[*Scriptorium of Whispers]"]
    assert drawn(explored(rooms, "e", 39)) == ["[Hall of Many.]-----[*Scriptorium.]"]


def test_wide_letters_keep_the_columns_straight():
    assert drawn(explored("図書館: north to Parlor", "n")) == ["[*Parlor]\n    |\n    |\n[図書館 ]"]


def test_a_narrow_window_shows_the_rooms_around_you():
    row = "; ".join(f"Cell {a}: east to Cell {b}" for a, b in zip("BCDEFG", "CDEFGH", strict=True))
    game = explored(row, "e, e, e, e, e, e, w, w, w", 39)
    assert drawn(game) == ["--[Cell D]-----[*Cell E]-----[Cell F]--"]
    assert "The level goes on beyond the edge." in game.send("map").text


def test_in_words_it_starts_where_you_are():
    game = explored("Gate: north to Hall; Hall: east to Well through oak door", "n", None)
    assert play(game, "map").text.splitlines() == [
        "Hall (you are here): east (oak door, shut), unexplored; south (to Gate).",
        "Gate: north (to Hall).",
    ]


def tangle(seed):
    """A chart whose exits go anywhere at all."""
    chance = random.Random(seed)
    names = [f"R{number}" for number in range(chance.randint(2, 25))]
    exits = {name: [] for name in names}
    pairs = [(chance.choice(names[:at]), name) for at, name in enumerate(names) if at]
    pairs += [chance.choices(names, k=2) for _ in names[::2]]
    for one, other in pairs:
        direction = chance.choice([*OPPOSITE, *["north", "south", "east", "west"] * 4])
        exits[one].append(ExitView(f"{len(exits[one])}", direction, "", "", other, other, False))
        exits[other].append(ExitView(f"{len(exits[other])}", OPPOSITE[direction], "", "", one, one, False))
    return Chart(chance.choice(names), tuple(ChartRoom(name, name, tuple(exits[name])) for name in names))


def lines_in(drawing):
    """Each line that the eye can follow east or on a diagonal, as (room, direction, room)."""
    rows = drawing.splitlines()
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    labels = [(found, y) for y, row in enumerate(rows) for found in re.finditer(r"\[[ *]*(R\d+)[^]]*]", row)]
    rooms = {(x, y): found[1] for found, y in labels for x in range(*found.span())}
    for found, y in labels:
        x = found.end()
        if line := re.match(r"[-~|]+\[", rows[y][x:]):
            yield found[1], "east", rooms[x + line.end(), y]
        for direction, dy, stroke in (("southeast", 1, "\\"), ("northeast", -1, "/")):
            far = y + 2 * dy
            while marks.get((x + 2, far)) == "|":
                far += dy
            if marks.get((x + 1, y + dy)) == marks.get((x + 3, far)) == stroke:
                yield found[1], direction, rooms[x + 5, far + dy]


def test_any_tangle_shows_each_room_once_and_each_exit_truthfully():
    for seed in range(200):
        chart, page = tangle(seed), Page()
        maps.draw(page, chart, 1000)
        drawings = [passage.text for passage in page.passages if passage.style == "fixed"]
        labels = re.findall(r"R\d+", "".join(drawings))
        assert sorted(labels) == sorted(room.name for room in chart.rooms), seed
        real = {(room.name, way.direction, way.to) for room in chart.rooms for way in room.exits}
        lines = {line for drawing in drawings for line in lines_in(drawing)}
        assert lines <= real, seed
        for room, direction, to in real - lines:
            if direction.endswith("east"):
                assert re.search(rf"^{room}:.* {direction} \(to {to}\)", str(page), re.MULTILINE), seed


@pytest.mark.parametrize("width", [20, 39, 78])
def test_any_tangle_fits_the_window_and_shows_you(width):
    for seed in range(60):
        chart, page = tangle(seed), Page()
        maps.draw(page, chart, width)
        drawings = "\n".join(passage.text for passage in page.passages if passage.style == "fixed")
        assert max(map(len, drawings.splitlines())) <= width, seed
        assert f"*{chart.here}" in drawings, seed
