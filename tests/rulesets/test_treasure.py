"""The treasure tables, cell by cell, and what becomes of magic once it is found."""

import pytest

import tenfoot
from table import arena, events, names, play, start
from tenfoot import rulesets
from tenfoot.rules.catalogue import HitDice, all_gear
from tenfoot.rulesets.immelore.treasure import valuables
from towns import funds, in_town, referee

BLUEHOLME = """
1  | 100 1d8 | 100 1d6 | 100 1d4 |         |         |        |
2  | 100 1d6 | 100 1d8 | 100 1d6 |         |         |        |
3  |         | 100 1d8 | 100 1d6 | 100 1d4 |         |        |
4  |         | 100 2d6 | 100 1d8 | 100 1d6 |         |        |
5  |         |         | 100 2d6 | 100 1d8 | 100 1d4 |        |
6  |         |         |         |         |         |        | 50 1d6 writing
7  |         |         |         |         |         |        | 40 1d4 potion
8  |         |         |         |         |         | 50 1d4 |
9  | 25 1d8  | 10 1d6  |         |         |         |        |
10 |         | 30 2d6  | 10 1d4  |         |         |        |
11 | 50 2d8  | 25 2d6  | 25 1d8  | 25 1d6  |         | 25 2d6 | 10 1 armour; 10 1 any weapon
12 | 20 4d6  | 30 1d8  | 10 1d8  |         |         | 25 1d8 | 20 2 item
13 | 10 2d8  | 15 4d6  |         | 60 2d6  |         | 30 2d8 | 15 2 item; 100 1d4 potion
14 | 5 3d6   | 30 4d6  | 25 1d8  | 25 2d8  |         | 10 3d6 | 25 3 item; 100 1d8 writing
15 |         | 10 3d6  | 20 2d8  | 45 4d6  | 30 2d6  | 15 6d6 | 30 1 item; 100 1 potion; 100 2d6 writing
16 | 25 2d6  | 30 2d6  | 20 1d8  | 35 4d6  | 25 1d8  | 50 9d8 | 30 3 item
17 |         |         |         |         | 30 6d6  | 50 4d8 | 15 1 item
18 |         |         |         | 50 9d8  | 50 4d6  | 25 5d6 | 35 4 item; 100 2d6 writing
19 |         |         |         | 40 2d8  | 50 8d8  | 50 4d8 |
20 | 25 8d6  | 80 9d8  | 50 9d8  | 50 8d8  | 25 9d8  | 80 9d8 | 15 4 item; 100 1 potion; 100 3d6 writing
"""
VENOM = """
A | 25 1d6  | 30 1d6  | 35 2d6  | 50 6d6  | 50 6d6  | 40 3 item
B | 50 1d8  | 25 1d6  | 25 1d3  | 25 1d6  | 25 1d6  | 10 1 arms
C | 20 1d12 | 30 1d4  |         | 25 1d4  | 25 1d4  | 10 2 item
D | 10 1d8  | 15 1d12 | 60 1d6  | 30 1d8  | 30 1d8  | 20 2 item potion
E | 5 1d10  | 30 1d12 | 25 1d8  | 10 1d10 | 10 1d10 | 30 3 item writing
F |         | 10 2d10 | 45 1d12 | 20 2d12 | 20 2d12 | 35 3 peaceful item potion writing
"""
METALS = ("copper", "silver", "electrum", "gold", "platinum")


def rows(table):
    return [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]


def written(rules, name):
    lines = rulesets.ruleset(rules).treasure.tables.types[name]
    return [" ".join((str(line.chance), line.dice, line.gear, *line.also)) for line in lines]


def expected(cells, columns):
    *amounts, magic = cells
    found = [cell + column for cell, column in zip(amounts, columns, strict=True) if cell]
    return found + [each for each in magic.split("; ") if each]


@pytest.mark.parametrize("row", rows(BLUEHOLME), ids=lambda row: row[0])
def test_blueholmes_types(row):
    lots = "x500" * (int(row[0]) > 8)
    columns = [*(f"{lots} {metal} piece" for metal in METALS), " jewel"]
    assert written("blueholme", row[0]) == expected(row[1:], columns)


@pytest.mark.parametrize("row", rows(VENOM), ids=lambda row: row[0])
def test_venoms_types_are_on_the_silver_standard(row):
    columns = [
        "x200 copper piece",
        "x1000 copper piece",
        "x1000 silver piece",
        " jewel",
        " piece of jewellery",
    ]
    assert written("venom", row[0]) == expected(row[1:], columns)


def test_blueholmes_kinds_of_item_and_its_jewels():
    treasure = rulesets.ruleset("blueholme").treasure
    faces = {"accoutrement": 1, "armour": 2, "miscellaneous": 2, "potion": 5, "ring": 1, "wand": 1}
    faces |= {"sword": 2, "other weapon": 2, "writing": 4}
    assert treasure.magic["item"] == [f"{{{kind}}}" for kind, count in faces.items() for _ in range(count)]
    jewels = "10, 50, 100, 500, 1000, 2d6x100, 2d8x100, 2d6x150, 2d8x150, 3d6x150"
    assert ", ".join(treasure.tables.valuables["jewel"]) == jewels


def test_immelores_valuables_go_by_hit_dice():
    bands = {
        "1d6": "1/2 1-1 1",
        "3d6": "1+1 2",
        "6d6": "2+1 4",
        "1d6x10": "4+1 6",
        "1d6x25": "6+1 8",
        "1d6x100": "8+1 10",
        "1d6x250": "10+1 15",
    }
    for dice, sizes in bands.items():
        assert {valuables(HitDice.parse(size)) for size in sizes.split()} == {dice}


@pytest.mark.parametrize(("second", "found"), [(20, ["potion of giant strength"]), (19, [])])
def test_each_hit_die_is_a_d20_for_a_magic_item(second, found):
    game = start(
        arena("gnoll, attacking"), "immelore", "fighter 5", surprise=6, distance=1, damage=6, save=20
    )
    play(game, "north")
    game.load_dice("treasure", 1, 1, 1, 19, second, 1, 1)
    play(game, "attack")
    assert names(game, "loose") == ["gold piece", *found]


def findable(treasure, entry):
    if "{" not in entry:
        return {entry}
    kind = entry.partition("{")[2].partition("}")[0]
    options = {entry.replace(f"{{{kind}}}", each, 1) for each in treasure.magic[kind]}
    return {name for option in options for name in findable(treasure, option)}


def test_all_that_can_be_found_is_magic_gear_and_all_magic_gear_can_be_found():
    treasures = [rulesets.ruleset(name).treasure for name in rulesets.NAMES]
    found = {name for treasure in treasures for name in findable(treasure, "{item}")}
    magic = {name for name, gear in all_gear().items() if gear.fetches or gear.guise}
    assert found <= magic
    assert [name for name in magic - found if not name.startswith("+")] == []


def hoard(rules, grade, here="", seed=1, **dice):
    source = f"room Vault\n  lit\n  treasure: {grade}\n" + f"  here: {here}, friendly\n" * bool(here)
    ref = referee(start(source, rules, seed=seed, **dice))
    return [(item.spec.name, item.state.count, item.worth) for item in ref.contents("test/vault")]


@pytest.mark.parametrize(("game", "kind"), [("blueholme", "hobgoblin"), ("venom", "orc")])
def test_a_lair_holds_the_type_of_its_monster(game, kind):
    own = referee(start("room Hall", game)).stats_of(kind).written["lair"]
    assert hoard(game, "lair", kind) == hoard(game, f"type {own}", kind) != hoard(game, "meagre", kind)


def test_every_type_makes_a_hoard_in_every_game(rules):
    for grade in ("lair", *(f"type {row[0]}" for row in rows(BLUEHOLME) + rows(VENOM))):
        assert hoard(rules, grade), grade


def test_another_games_type_is_taken_as_a_grade():
    assert hoard("immelore", "type A") == hoard("immelore", "vast")
    assert hoard("venom", "type 13") == hoard("venom", "rich")


def test_the_neutral_grades_sometimes_hold_magic(rules):
    ref = referee(start("room Hall", rules))
    hoards = [ref.rules.treasure.hoard("modest", ref.keyed(str(number))) for number in range(60)]
    magical = sum(any("magic" in ref.gear[lot.gear].tags for lot in lots) for lots in hoards)
    assert 0 < magical < 40


def with_finds(rules, finds):
    return in_town(rules, 0, f"room Gate\n  lit, safe\n  here: {finds}\n", before=("take all",))


@pytest.mark.parametrize(("gear", "price"), [("+1 sword", 200), ("+3 dagger", 1800), ("climber's rope", 300)])
def test_a_dealer_pays_for_the_magic_and_takes_the_right_one(rules, gear, price):
    game = with_finds(rules, gear)
    [sale] = events(play(game, f"sell {gear}"), "dealt")
    assert (sale.things[0].name, funds(game)) == (gear, price)
    assert gear not in names(game, "held")


def test_one_of_a_pair_keeps_its_bonus(rules):
    game = with_finds(rules, "2 +2 daggers")
    play(game, "sell one +2 dagger")
    assert (funds(game), names(game, "held").count("+2 dagger")) == (800, 1)


def test_magic_survives_the_strongroom_and_a_save(rules, tmp_path):
    game = with_finds(rules, "+1 mace, 2 spell scrolls, magic wand, cursed sword")
    finds = sorted(name for name in names(game, "held") if name.startswith(("+", "scroll", "wand")))
    play(game, *(f"store {name}" for name in finds))
    assert not set(finds) & set(names(game, "held"))
    game.save(tmp_path / "game.json")
    game = tenfoot.Game.load(tmp_path / "game.json")
    play(game, *(f"withdraw {name}" for name in finds))
    assert (len(finds), sorted(name for name in names(game, "held") if name in finds)) == (5, finds)


def test_someone_who_retires_hands_on_their_magic(rules):
    game = in_town(
        rules, 500, "room Gate\n  lit, safe\n  here: +1 dagger, magic wand\n", before=("Brand, take all",)
    )
    finds = {name for name in names(game, "held") if name.startswith(("+", "wand"))}
    play(game, "retire Brand", "yes")
    assert "Brand" not in [one.name for one in game.view().party]
    assert (len(finds), finds - set(names(game, "held"))) == (2, set())


def test_a_found_sword_has_an_ego_under_venom_and_stone():
    game = with_finds("venom", "+1 sword")
    assert events(play(game, "wield +1 sword"), "willed")
