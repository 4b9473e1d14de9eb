"""What an author writes has its effect in play."""

from textwrap import dedent, indent

import pytest

from table import events, load, member, names, play, rolls, start

ELSEWHERE = """
room Yard
  lit
  here: 2 goblins, asleep, halberd
  thing bucket
"""


def hall(body, rest="", **options):
    """A game in a lit hall, with a yard to the north."""
    source = f"room Hall\n  lit\n  north to Yard\n{indent(dedent(body), '  ')}\n{ELSEWHERE}{dedent(rest)}"
    return start(source, **{"surprise": 6} | options)


def lever(script, body="", rest="", **options):
    """The same, with a lever that runs a script. A semicolon separates its lines."""
    script = indent(script.replace("; ", "\n"), "    ")
    return hall(f"feature lever\n  on pull:\n{script}\n{dedent(body)}", rest, **options)


def said(reply):
    return [event.text for event in events(reply, "said")]


def harmed(reply):
    return {event.who.name: event.damage for event in events(reply, "harmed")}


def count(game, name):
    carried = (each.thing for one in game.view().party for each in one.carried)
    return sum(thing.count for thing in carried if thing.name.startswith(name))


def company(game):
    return [(group.who.count, group.state) for group in game.view().scene.company]


# Effects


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


# Hooks


@pytest.mark.parametrize(
    ("body", "fires", "does_not"),
    [
        ("thing ring\n  on take", "get ring", "examine ring"),
        ("thing ring\n  on pick up", "take ring", "rub ring"),
        ("thing ring\n  on rub or wear", "rub ring", "take ring"),
        ("feature bell\n  on take", "take bell", "push bell"),
        ("feature bell\n  on search", "search bell", "search"),
        ("feature bell\n  on tie rope", "tie rope to bell", "tie mirror to bell"),
        ("feature bell\n  on use rope or mirror", "use mirror on bell", "use pole on bell"),
        ("feature bowl, container\n  on put", "put rope in bowl", "drop rope"),
        ("feature bowl, container\n  on put coins", "put coins in bowl", "put rope in bowl"),
        ("thing vase, fragile\n  on destroy", "break vase", "take vase"),
        ("person Ann\n  on talk", "talk to Ann", "examine Ann"),
        ("person Ann\n  on give rope", "give rope to Ann", "give mirror to Ann"),
        ("person Ann\n  on give coins", "give 3 coins to Ann", "give rope to Ann"),
        ("person Ann\n  on give or show rope", "give rope to Ann", "give mirror to Ann"),
        ("person Ann\n  on leave", "north", "wait"),
        ("person Ann\n  ask about the mill or flour", "ask Ann about flour", "ask Ann about rats"),
        ("person Ann\n  ask about gold, secret", "ask Ann about gold", "talk to Ann"),
        ("feature idol\n  on say open sesame or please", "say Open, Sesame!", "say open"),
        ("east to Yard through gate, free\n  on say friend", "say friend", "say foe"),
        ("east to Yard through gate, free\n  on open", "east", "north"),
        ("east to Yard through gate, free\n  on enter", "east", "north"),
        ("east to Yard by ladder\n  on enter", "climb ladder", "north"),
        ("feature bell\non search", "search", "search bell"),
        ("on pray", "pray", "sing"),
        ("on say hi", "say hi", "say ho"),
        ("on go", "north", "wait"),
        ("feature stool\n  on sit on", "sit on stool", "rub stool"),
        ("here: orc, friendly\nbefore attack", "attack orc", "talk to orc"),
        ("on leave", "north", "south"),
        ("on drop", "drop rope", "rub rope"),
        ("on drop rope", "drop rope", "drop mirror"),
        ("on cast", "Ila, cast light", "light torch"),
    ],
)
def test_a_hook_answers_its_own_cause_and_no_other(body, fires, does_not):
    assert said(play(hall(f'{body}: "Now."'), fires)) == ["Now."]
    assert said(play(hall(f'{body}: "Now."'), does_not)) == []


def test_a_refusal_stops_the_action_and_takes_no_time():
    game = hall('thing ring\n  before take: refuse "Too hot."\n  on take: "Taken."')
    reply = play(game, "take ring")
    assert (said(reply), reply.seconds, count(game, "ring")) == (["Too hot."], 0, 0)


def test_a_refusal_may_be_written_under_it():
    game = hall("thing ring\n  before take: refuse\n    | Too hot.")
    assert said(play(game, "take ring")) == ["Too hot."]


def test_a_refusal_with_no_text_still_gets_an_answer():
    game = hall("thing ring\n  before take: refuse")
    assert play(game, "take ring").text.strip()
    assert count(game, "ring") == 0


def test_a_before_hook_that_does_not_refuse_lets_the_action_go_on():
    game = hall('thing ring\n  before take: "Warm."\n  on take: "Taken."')
    assert said(play(game, "take ring")) == ["Warm.", "Taken."]


@pytest.mark.parametrize(("here", "there"), [("before leave", "on listen"), ("on listen", "before enter")])
def test_a_room_can_refuse_to_be_left_or_entered(here, there):
    def hook(heading):
        return f'{heading}: {"refuse" * heading.startswith("before")} "No."'

    reply = play(hall(f"up to Loft\n{hook(here)}", f"room Loft\n  {hook(there)}"), "up")
    assert (reply.room, said(reply)) == ("Hall", ["No."])


def test_once_is_not_used_up_by_a_chance_that_fails():
    game = hall('on pray, once, 2 in 6: "Amen."', chance=[3, 2, 1])
    assert [said(play(game, "pray")) for _ in range(3)] == [[], ["Amen."], []]


def test_a_carried_thing_hears_what_is_said():
    game = hall('thing wand\n  on say fiat: "It glows."')
    assert said(play(game, "take wand", "say fiat")) == ["It glows."]


def test_monsters_answer_to_their_own_hooks():
    rest = 'room Loft\n  lit\n  here: 2 owls, friendly\nmonster owl\n  on enter: "Who?"\n  on say me: "Oh."'
    game = hall("up to Loft", rest)
    assert [said(play(game, line)) for line in ("up", "say me")] == [["Who?"], ["Oh."]]


def test_defeat_is_heard_by_the_monster_and_its_room():
    body = 'here: imp, asleep\non defeat: "Any."\non defeat imp: "Imp."\non defeat goblin: "Goblin."'
    game = hall(body, 'monster imp\n  hit dice 1/2\n  on defeat: "Mine."', attack=20, damage=6)
    assert said(play(game, "attack imp")) == ["Mine.", "Any.", "Imp."]


def test_a_person_can_be_defeated():
    game = hall('person Ann\n  on defeat:\n    if Ann is dead: "Alas."', attack=20, damage=6)
    load(game, initiative=[6, 1])
    replies = [play(game, "attack Ann"), play(game, "attack")]
    assert [text for reply in replies for text in said(reply)] == ["Alas."]


@pytest.mark.parametrize(
    ("body", "command"),
    [
        ('feature wheel\n  tags: mechanism\n  on halt: "Now."', "cast hold on wheel"),
        ('feature cog\n  tags: small\n  on destroy: "Now."', "cast shatter on cog"),
        ('feature safe, locked\n  on operate: "Now."', "cast bypass on safe"),
        ('thing ring\n  past: "Now."', "cast psychometry on ring"),
    ],
)
def test_spells_set_off_effects_and_notes(body, command):
    assert said(play(hall(body, rules="immelore"), command)) == ["Now."]


@pytest.mark.parametrize("script", ["roll on Again", "move player to Loft"])
def test_a_script_that_never_ends_is_stopped_and_undone(script):
    rest = "room Loft\n  on enter: move player to Loft\ntable Again\n  - roll on Again"
    game = lever(f"give bucket to player; {script}", rest=rest)
    reply = play(game, "pull lever")
    assert (reply.status, reply.room, count(game, "bucket")) == ("refused", "Hall", 0)


# Tables and traps

OMENS = 'table Omens, 2d4\n  2-7: "Wind."\n  8: roll on Worse\ntable Worse\n  - "Rain."\n  - "Hail."'


@pytest.mark.parametrize(("faces", "text"), [([3, 4], "Wind."), ([4, 4, 1], "Rain."), ([4, 4, 2], "Hail.")])
def test_a_table_runs_the_row_that_was_rolled(faces, text):
    assert said(play(lever("roll on Omens", rest=OMENS, table=faces), "pull lever")) == [text]


@pytest.mark.parametrize(("trait", "heard"), [("", ["Wind."]), ("safe", [])])
def test_wanderers_come_at_the_stated_rate_but_never_to_a_safe_room(trait, heard):
    game = hall(f"{trait}\nwanderers: Omens, 3 in 6, every turn", OMENS, wandering=3, table=1)
    assert said(play(game, "search")) == heard


PIT = """
room Loft
  lit
  trap pit
    clue: "The floor sags."
    on enter, 2 in 6:
      save against falling or: hurt 2
"""


def test_a_trap_shows_its_clue_and_springs_once_on_the_leader():
    game = hall("up to Loft", PIT, chance=1, save=1)
    reply = play(game, "up")
    assert "The floor sags." in reply.text
    assert harmed(reply) == {"Brand": 2}
    assert harmed(play(game, "down", "up")) == {}


def test_a_trap_in_the_floor_is_walked_round_once_found():
    game = hall("up to Loft", PIT, chance=[6, 1], search=1)
    reply = play(game, "up", "search", "down", "up")
    assert [event.trap.name for event in events(reply, "avoided")] == ["pit"]
    assert rolls(reply, "save") == []


@pytest.mark.parametrize("holder", ["feature box, shut", "east to Yard through box, free"])
def test_a_trap_in_a_lid_or_door_springs_on_whoever_opens_it(holder):
    game = hall(f"{holder}\n  trap needle\n    on open: hurt 1")
    assert harmed(play(game, "Wren, open box")) == {"Wren": 1}
