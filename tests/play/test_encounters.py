import pytest

from table import arena, events, member, names, play, rolls, start

BEYOND = "  north to Yard\nroom Yard\n  lit\n"
WANDERING = """
    adventure Test
      wanderers: Visitors, 1 in 6 every turn
    room Hall
      lit
      north to Cell
    room Cell
      lit, safe
    table Visitors
      - meet 2 goblins
"""


@pytest.mark.parametrize(
    ("faces", "attitude", "mode"),
    [
        ([1, 1], "attacking", "combat"),
        ([2, 3], "hostile", "encounter"),
        ([4, 4], "wary", "encounter"),
        ([5, 4], "amiable", "exploring"),
        ([6, 6], "friendly", "exploring"),
    ],
)
def test_the_reaction_roll_sets_the_mood(faces, attitude, mode):
    reply = start(arena("2 goblins"), surprise=6, reaction=faces).send("n")
    assert (events(reply, "reacted")[0].how, reply.mode) == (attitude, mode)


def test_hostile_monsters_bar_the_way_on_but_not_the_way_back():
    game = start(arena("2 goblins, hostile") + BEYOND, surprise=6)
    game.send("n")
    assert game.send("n").status == "refused"
    assert (game.send("s").room, game.view().mode) == ("Gate", "exploring")
    assert game.send("n").mode == "encounter"


def test_monsters_that_have_not_noticed_can_be_slipped_past():
    game = start(arena("2 goblins, hostile") + BEYOND, surprise=[6, 1], stealth=1)
    assert play(game, "n", "n").room == "Yard"


def test_hostile_monsters_with_surprise_have_a_free_round():
    reply = start(arena("goblin, hostile"), surprise=[1, 6], distance=1, attack=1).send("n")
    assert [roll.by for roll in rolls(reply, "attack")] == ["goblin"]
    assert reply.mode == "combat"


def test_talk_can_end_an_encounter_or_start_a_fight():
    game = start(arena("2 goblins, hostile"), surprise=6, reaction=[5, 5])
    assert play(game, "n", "talk").mode == "exploring"
    game = start(arena("2 goblins, hostile"), surprise=6, reaction=[2, 2])
    assert play(game, "n", "talk").mode == "combat"


def test_there_is_no_searching_in_front_of_monsters_and_fiddling_provokes_them():
    game = start(arena("2 goblins, hostile, rope"), surprise=6)
    game.send("n")
    assert game.send("search").status == "refused"
    assert game.send("take rope").mode == "combat"


def test_sleepers_let_the_party_by_until_it_makes_a_noise():
    game = start(arena("ogre, asleep"), reaction=2)
    assert game.send("n").mode == "exploring"
    assert game.send("shout").mode == "encounter"


def test_wanderers_come_with_the_turn_and_cut_a_wait_short():
    reply = start(WANDERING, wandering=[6, 1], surprise=6, reaction=4).send("wait 2 hours")
    assert (reply.mode, reply.seconds, len(rolls(reply, "wandering"))) == ("encounter", 1200, 2)


def test_nothing_wanders_into_a_safe_room(rules):
    reply = play(start(WANDERING, rules, wandering=1), "n", "camp")
    assert (reply.mode, rolls(reply, "wandering")) == ("exploring", [])
    assert reply.seconds >= 8 * 3600


def test_a_broken_camp_heals_nothing():
    game = start(
        WANDERING.replace("lit\n", "lit\n      on jump: hurt 3\n", 1), wandering=1, surprise=6, reaction=4
    )
    play(game, "jump", "camp")
    assert member(game, "Brand").hp == member(game, "Brand").max_hp - 3


def test_the_survivors_take_up_what_the_dead_carried():
    game = start("room Hall\n  lit\n  thing idol\n    on take: hurt 50")
    game.send("take idol")
    assert member(game, "Brand").conditions == ("dead",)
    assert "idol" in names(game, "held")
    assert "plate armour" in names(game, "loose")


def test_when_all_are_dead_the_game_is_over_and_can_be_undone(rules):
    game = start("room Hall\n  lit\n  on jump: hurt everyone 50", rules, save=1)
    assert game.send("jump").mode == "ended"
    assert game.send("look").status == "refused"
    assert game.send("undo").mode == "exploring"


def test_a_party_knocked_down_is_robbed_and_wakes_where_it_was_last_safe():
    game = start(
        arena("6 orcs, attacking"), "immelore", "thief", surprise=6, save=20, damage=6, morale=6, capture=6
    )
    reply = play(game, "n", "attack")
    assert (reply.room, reply.mode, game.view().money) == ("Gate", "exploring", "0 ₡")
    assert member(game, "Wren").hp == 1


def test_wary_monsters_let_the_party_go_on_through_a_shut_door():
    game = start(
        arena("2 goblins, wary") + BEYOND.replace("Yard\n", "Yard through gate, free\n", 1), surprise=6
    )
    assert play(game, "n", "n").room == "Yard"


def test_someone_who_only_fainted_gets_up_unhurt():
    game = start("room Hall\n  lit", "immelore", "priest, thief", save=1)
    assert "faints" in game.send("cast vitakinesis").text
    assert member(game, "Osk").hp == member(game, "Osk").max_hp


def test_monsters_that_have_been_attacked_are_shown_as_fighting():
    game = start(arena("ogre, wary"), surprise=6, attack=1)
    assert "An ogre is fighting you" in play(game, "n", "attack", "look").text


def test_leaving_a_companion_is_refused_and_is_no_crash():
    game = start("room Hall\n  lit\n  north to Hall\n  east to Hall")
    assert [game.send(line).status for line in ("exit wren", "leave money")] == ["refused", "refused"]
