"""What each effect and condition does in play."""

import pytest

from levers import company, count, hall, harmed, lever, said
from table import events, member, names, play, start


def test_text_is_read_out_in_order_and_bars_run_together():
    game = lever('"One."; | Two,; | and more.; "She says "three" twice."')
    assert said(play(game, "pull lever")) == ["One.", "Two, and more.", 'She says "three" twice.']


def test_give_hands_over_a_thing_from_anywhere_and_makes_gear():
    game = lever("give bucket to player; give 1d4 iron spikes to player", treasure=3)
    play(game, "pull lever")
    assert (count(game, "bucket"), count(game, "iron spike")) == (1, 3)


def test_coins_are_paid_in_each_games_own_money(rules):
    game = lever("give 10 coins to player", rules=rules)
    before, unit = game.view().money.split()
    play(game, "pull lever")
    assert game.view().money == f"{int(before) + 10} {unit}"


def test_a_mark_is_kept_until_it_is_unmarked():
    game = lever('if marked down:;   "Up.";   unmark down; otherwise:;   mark down')
    assert [said(play(game, "pull lever")) for _ in range(4)] == [[], ["Up."], [], ["Up."]]


def test_what_a_hook_reveals_is_not_found_by_searching():
    game = lever("reveal ring", "thing ring, hidden", search=1)
    play(game, "search")
    assert "ring" not in names(game, "loose")
    play(game, "pull lever")
    assert "ring" in names(game, "loose")


def test_reveal_shows_a_secret_door():
    game = lever("reveal panel", "east to Yard through panel, secret")
    assert [found.direction for found in events(play(game, "pull lever"), "found")] == ["east"]
    assert play(game, "east").room == "Yard"


@pytest.mark.parametrize("effect", ["hide ring", "remove ring", "move ring to Yard", "now ring is hidden"])
def test_a_thing_can_be_taken_out_of_sight(effect):
    game = lever(effect, "thing ring")
    play(game, "pull lever")
    assert "ring" not in names(game, "loose")


def test_a_removed_container_leaves_its_contents():
    game = lever("remove sack", "thing sack, container\n  thing ring")
    play(game, "pull lever")
    assert names(game, "loose") == ["ring"]


def test_a_removed_door_is_open_and_a_removed_way_is_gone():
    ways = "east to Yard through gate, locked\nwest to Yard by bridge"
    game = lever("remove gate; remove bridge", ways, search=1)
    assert play(game, "pull lever", "search", "west").room == "Hall"
    assert play(game, "east").room == "Yard"


def test_removing_gear_takes_the_one_that_was_just_handed_over():
    game = hall("person Ann\n  on give ration: remove ration")
    before = count(game, "ration")
    play(game, "give ration to Ann")
    assert count(game, "ration") == before - 1


def test_monsters_can_be_removed_before_they_are_met():
    game = lever("remove goblins")
    play(game, "pull lever", "north")
    assert company(game) == []


def test_move_carries_the_party_and_sets_off_the_room():
    game = lever("move player to Loft", rest='room Loft\n  lit\n  on enter: "Hay."')
    reply = play(game, "pull lever")
    assert (reply.room, said(reply)) == ("Loft", ["Hay."])


def test_a_thing_is_never_moved_inside_itself():
    game = lever("move sack to purse", "thing sack, container\n  thing purse, container")
    play(game, "pull lever")
    assert sorted(names(game, "loose")) == ["purse", "sack"]


@pytest.mark.parametrize(
    ("condition", "effect", "room"),
    [
        ("locked", "unlock gate", "Yard"),
        ("locked", "open gate", "Yard"),
        ("open", "lock gate", "Hall"),
        ("open", "now gate is locked", "Hall"),
        ("locked", "now gate is not locked", "Yard"),
    ],
)
def test_effects_work_doors(condition, effect, room):
    game = lever(effect, f"east to Yard through gate, {condition}, unpickable")
    assert play(game, "pull lever", "east").room == room


def test_a_lid_opens_and_closes():
    game = lever("if box is shut: open box; otherwise: close box", "feature box, shut\n  thing ring")
    play(game, "pull lever")
    assert names(game, "loose") == ["ring"]
    play(game, "pull lever")
    assert names(game, "loose") == []


@pytest.mark.parametrize(
    ("whom", "victims"),
    [
        ("", ["Wren"]),
        ("player", ["Wren"]),
        ("someone", ["Ila"]),
        ("front rank", ["Brand", "Osk"]),
        ("everyone", ["Brand", "Osk", "Wren", "Ila"]),
    ],
)
def test_hurt_strikes_whoever_acted_unless_it_names_others(whom, victims):
    game = lever(f"hurt {whom} 1d6", damage=2, target=4)
    assert harmed(play(game, "Wren, pull lever")) == dict.fromkeys(victims, 2)


def test_heal_gives_back_hit_points():
    game = lever("hurt 3; heal 1d4", healing=2)
    play(game, "Brand, pull lever")
    assert member(game, "Brand").hp == member(game, "Brand").max_hp - 1


def test_each_who_fails_a_save_suffers_for_it():
    game = lever("everyone saves against poison or: hurt 1", save=[20, 1, 20, 1])
    assert harmed(play(game, "pull lever")) == {"Osk": 1, "Ila": 1}


@pytest.mark.parametrize("effect", ["douse lights", "now torch is not lit"])
def test_a_flame_can_be_put_out(effect):
    game = lever(effect)
    play(game, "light torch")
    assert game.view().light == "torch"
    play(game, "pull lever")
    assert game.view().light == ""


def test_a_fixed_light_can_be_lit():
    game = start("room Cave\n  feature beacon, light\n  on listen: now beacon is lit")
    play(game, "douse")
    assert not game.view().scene.lit
    play(game, "listen")
    assert game.view().scene.lit


def test_meet_brings_monsters_in_the_manner_given():
    game = lever("meet 1d4 orcs, friendly", number=3)
    assert play(game, "pull lever").mode == "exploring"
    assert company(game) == [(3, "friendly")]


def test_monsters_can_be_swayed_and_woken_from_afar():
    game = lever("now goblins are friendly; wake goblins")
    assert play(game, "pull lever", "north").mode == "exploring"
    assert company(game) == [(2, "friendly")]


def test_under_adds_an_effect_in_one_game_only(rules):
    game = lever('under Venom and Stone: "Hiss."', rules=rules)
    assert said(play(game, "pull lever")) == (["Hiss."] if rules == "venom" else [])


@pytest.mark.parametrize(
    ("heading", "how"), [(", victory", "victory"), (", defeat", "defeat"), ("", "defeat")]
)
def test_an_ending_stops_the_script_and_the_game(heading, how):
    game = lever('end with Done; "Never."', rest=f"ending Done{heading}\n  | That is all.")
    reply = play(game, "pull lever")
    assert [(end.how, end.text) for end in events(reply, "ended")] == [(how, "That is all.")]
    assert (said(reply), reply.mode) == ([], "ended")


# Conditions

FURNITURE = """
east to Yard through gate, locked
here: mirror
feature box, container
  can be: wet
  thing ring
person Ann
"""


@pytest.mark.parametrize(
    ("condition", "truth"),
    [
        ("player has rope", True),
        ("player has ring", False),
        ("player has coins", True),
        ("player has platinum piece", False),
        ("player does not have halberd", True),
        ("player is in Hall", True),
        ("player is not in Hall", False),
        ("ring is in box", True),
        ("ring is in Hall", True),
        ("ring is not in Yard", True),
        ("halberd is in Yard", True),
        ("goblins are in Yard", True),
        ("goblins are in box", False),
        ("gate is in Yard", True),
        ("ring is here", True),
        ("gate is here", True),
        ("Ann is here", True),
        ("bucket is here", False),
        ("goblins are not here", True),
        ("gate is locked", True),
        ("gate is unlocked", False),
        ("gate is shut", True),
        ("box is wet", False),
        ("ring is gone", False),
        ("luckstone is gone", True),
        ("goblins are asleep", True),
        ("goblins are awake", False),
        ("goblins are dead", False),
        ("Ann is dead", False),
        ("2 in 6", True),
        ("1 in 6", False),
        ("ring is here and box is wet", False),
        ("box is wet and ring is gone or gate is locked", True),
        ("gate is locked or box is wet and ring is gone", True),
    ],
)
def test_a_condition_is_judged_by_the_world(condition, truth):
    game = lever(f'if {condition}: "True"; otherwise: "False"', FURNITURE, chance=2)
    assert said(play(game, "pull lever")) == [str(truth)]


def test_the_first_true_branch_of_a_long_chain_is_taken():
    chain = "; ".join(f'otherwise if 1 in 6: "{step}"' for step in range(2, 60))
    game = lever(f'if 1 in 6: "1"; {chain}', chance=[6] * 49 + [1, 1])
    assert said(play(game, "pull lever")) == ["50"]
