"""What each heading and its lines compile to."""

from table import compiled
from tenfoot.model.script import Chance


def test_a_title_and_a_room_are_enough():
    adventure = compiled("room Hall")
    assert (adventure.rules, adventure.levels, adventure.start) == ("immelore", (1, 1), "test/hall")
    assert not adventure.rooms["test/hall"].lit


def test_the_title_carries_the_game_start_and_wanderers():
    adventure = compiled("""\
        adventure The Mill
          | One
          | line.
          |
          | Two. # Not a comment.
          for Venom and Stone, levels 2 to 4
          start in Yard
          wanderers: Noises, 2 in 8 every 3 turns
        room Hall
          wanderers: none
        room Yard
          outdoors
        table Noises
          - "Creak."
        """)
    assert adventure.introduction == "One line.\n\nTwo. # Not a comment."
    assert (adventure.rules, adventure.levels, adventure.start) == ("venom", (2, 4), "the-mill/yard")
    assert (adventure.wanderers.chance, adventure.wanderers.turns) == (Chance(2, 8), 3)
    hall, yard = adventure.rooms.values()
    assert (hall.wanderers.table, yard.lit) == ("", True)


def test_here_counts_out_monsters_gear_and_coins():
    adventure = compiled("room Hall\n  here: 1d4 + 1 wolves, asleep, a halberd, two torches, 2d6x10 coins")
    placed = [
        (each.what, each.amount, each.monster, each.manner) for each in adventure.rooms["test/hall"].here
    ]
    assert placed == [
        ("wolf", "1d4+1", True, "asleep"),
        ("halberd", "1", False, ""),
        ("torch", "2", False, ""),
        ("coins", "2d6x10", False, ""),
    ]


def test_nesting_is_containment():
    adventure = compiled("""
        room Hall
          feature chest, locked by crowbar
            thing bone knife, worth 12 coins, stats as dagger
              called: blade or shiv, pointer
              tags: Bone
              past:
                | It was
                | a rib.
            detail hinge or hinges: "Rusty."
        """)
    chest, knife, hinge = adventure.things.values()
    assert (chest.key, chest.states, knife.place, hinge.place) == ("crowbar", ("locked",), chest.id, chest.id)
    assert (knife.worth, knife.gear, knife.called) == (12, "dagger", ("blade", "shiv", "pointer"))
    assert {"bone", "weapon"} <= set(knife.tags)
    assert knife.notes == {"past": "It was a rib."}
    assert (hinge.kind, hinge.called, hinge.description) == ("feature", ("hinges",), "Rusty.")


def test_a_monster_has_neutral_statistics_and_each_games_own():
    adventure = compiled("""
        room Hall
        monster bog imp
          stats as skeleton, hit dice 1/2, armor as chain mail
          damage d4+1, attacks 2, fights with claws
          under Blueholme: dexterity 7
          under Immelore:
            morale 5, move 6
        """)
    (imp,) = adventure.monsters.values()
    assert imp.stats == {
        "like": "skeleton",
        "hit dice": "1/2",
        "armour": "chain",
        "damage": "1d4+1",
        "attacks": "2",
        "fights with": "claws",
    }
    assert imp.under == {"blueholme": {"dexterity": "7"}, "immelore": {"morale": "5", "move": "6"}}
    assert "undead" in imp.tags


def test_a_table_takes_its_die_from_its_rows_and_reads_00_as_100():
    adventure = compiled("""
        room Hall
        table Short
          - "A."
          2 - 3: "B."
        table Long, d100
          01-95: "A."
          96-00: "B."
        """)
    tables = [
        (table.dice, [(row.low, row.high) for row in table.rows]) for table in adventure.tables.values()
    ]
    assert tables == [("1d3", [(1, 1), (2, 3)]), ("1d100", [(1, 95), (96, 100)])]
