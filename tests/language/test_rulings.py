"""The one-off rulings of a keyed dungeon."""

import pytest

from levers import said
from shrines import hurt, shrine
from table import events, member, names, play, problems, rolls, start
from tenfoot import Game


def test_a_bonus_to_saves_lasts_its_time_and_does_not_stack(rules, tmp_path):
    game = shrine("give +2 to saves for 2 turns", '  on sing:\n    save against poison or: "x"', rules)

    def bonus():
        return events(game.send("sing"), "saved")[0].check.modifier

    plain = bonus()
    assert "+2 to saves for" in game.send("pray").text
    game.send("pray")
    game.save(tmp_path / "a.save")
    game = Game.load(tmp_path / "a.save")
    assert (bonus(), "+2 to saves" in game.send("sheet").text) == (plain + 2, True)
    assert "no longer" in play(game, "wait", "wait").text
    assert bonus() == plain


def test_a_worn_thing_changes_armour_class_and_a_cure_ends_a_penalty():
    game = shrine(
        "give -1 to AC", "  thing ring, wearable, +3 to armour class\n  on sing: cure", party="thief"
    )
    classes = []
    for line in ("take ring", "wear ring", "pray", "sing"):
        game.send(line)
        classes.append(game.view().party[0].figures["AC"])
    assert classes == ["7", "4", "5", "4"]


def test_a_bonus_to_reactions():
    game = shrine("give +2 to reactions;meet orc", surprise=6, reaction=3)
    assert events(game.send("pray"), "reacted")[0].check.modifier == 2


def test_an_ability_changes_for_good_within_bounds():
    game = shrine("give -9 to strength")
    before = member(game, "Brand").abilities["strength"]
    assert [(game.send("pray"), member(game, "Brand").abilities["strength"])[1] for _ in range(2)] == [
        before - 9,
        3,
    ]


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("someone is a thief", True), ("nobody is a cleric", True), ("everyone is a thief", False),
        ("victim is a fighter", True), ("victim is not a thief", True), ("someone speaks Common", True),
        ("someone speaks Old Church", False), ("victim wears metal armour", True),
        ("everyone wears metal armour", False), ("someone wears leather armour", True),
        ("someone has strength 3", True),
        ("victim does not wear leather armour", True), ("someone has strength 19", False),
        ("party has strength 19", True),
        ("it is day", True), ("it is night", False), ("it is between 10 pm and 7 am", True),
        ("it is not between noon and dusk", True), ("Shrine is safe", False), ("Shrine is lit", True),
    ],
)  # fmt: skip
def test_what_can_be_asked(test, holds):
    assert said(shrine(f'if {test}: "Yes."', party="fighter, thief").send("pray")) == ["Yes."] * holds


def test_each_who_fails_is_the_victim():
    script = "everyone saves against death or:;  if victim wears metal armour: hurt 1"
    game = shrine(script, party="thief, fighter", save=1)
    game.send("pray")
    assert {one.calling: one.max_hp - one.hp for one in game.view().party} == {"thief": 0, "fighter": 1}


def test_a_save_for_half():
    game = shrine(
        "everyone saves against breath or: hurt 2;otherwise: hurt 1", party="fighter, fighter", save=[1, 20]
    )
    game.send("pray")
    assert hurt(game) == [2, 1]


@pytest.mark.parametrize(("roll", "damage"), [(3, 0), (19, 1)])
def test_a_roll_under_an_ability(roll, damage, rules):
    game = shrine("save against dexterity or: hurt 1", rules=rules, party="fighter", ability=roll)
    game.send("pray")
    assert hurt(game) == [damage]


def test_an_adventure_starts_at_its_hour_and_an_effect_takes_time():
    game = shrine('pass 2 hours;if it is night: "Owls."', top="adventure Late\n  start at 3 pm\n")
    assert [said(game.send("pray")) for _ in range(2)] == [[], ["Owls."]]
    assert "It is 7:00 pm" in game.send("time").text


def test_a_room_goes_dark():
    game = shrine("now Shrine is dark")
    assert (
        "lights a torch" in play(game, "pray", "look").text + game.send("undo").text + game.send("pray").text
    )


def test_a_gust_spares_a_lantern():
    game = shrine("douse torches")
    play(game, "no routine", "light lantern", "light torch", "pray")
    assert names(game, "burning") == ["lantern"]


def test_an_ending_varies():
    ending = 'ending End\n  | Over.\n  if marked rang: "It rang."\n  otherwise: "Silence."'
    assert events(shrine("mark rang;end with End", ending).send("pray"), "ended")[0].text == "Over. It rang."


def test_gear_coins_and_a_hoard_lie_in_a_container(rules):
    game = shrine(
        'if chest holds 200 coins: "Full."',
        "  feature chest, shut\n    here: 200 coins, mirror\n    treasure: rich",
        rules,
    )
    assert (names(game, "loose"), said(game.send("pray"))) == ([], ["Full."])
    game.send("open chest")
    assert "mirror" in names(game, "loose")
    assert sum(thing.count for thing in game.view().things if "loose" in thing.traits) > 201


def test_gold_is_another_word_for_coins():
    assert "worth 100 gp" in play(shrine('"x"', "  thing cup, worth 100 gp"), "take cup", "i").text
    assert "plain coins" in problems("room A\n  thing cup, worth 5 sp")[0].message


def test_a_person_is_enlisted(rules):
    game = shrine("enlist Dunnock", "  person Dunnock, stats as bandit", rules)
    game.send("pray")
    assert member(game, "Dunnock").hired


def test_silently_leaves_only_the_authors_words():
    game = shrine('silently:;  reveal ash;  give ash to player;  "Ash."', "  thing ash, hidden")
    assert (game.send("pray").text.strip(), "ash" in names(game, "held")) == ("Ash.", True)


def test_a_follower_hands_a_thing_over_and_does_not_greet_in_every_room():
    pip = '  north to Yard\n  person Pip\n    thing cap\n    on enter: "Hello."\nroom Yard\n  lit'
    game = shrine("give Pip to player;give cap to player", pip)
    game.send("pray")
    assert ("cap" in names(game, "held"), said(game.send("n"))) == (True, [])


def test_a_door_is_secret_from_one_side():
    source = "room Vestry\n  lit\n  north to Cell through panel, secret from Vestry, free\n"
    game = start(f"{source}  east to Cell\nroom Cell\n  lit")
    assert "panel" not in game.send("exits").text
    assert "panel" in game.send("e").text


def test_an_unsearchable_door_is_found_only_by_its_hook():
    game = shrine("reveal panel", "  north to Cell through panel, secret, unsearchable\nroom Cell", search=1)
    assert ["panel" in game.send(line).text for line in ("search", "pray")] == [False, True]


AISLE = """
    room Nave
      lit
      north to Chancel {}
        trap blade, resets, jammed by ten-foot pole
          clue: "A slot."
          on enter: hurt 1
    room Chancel
      | Candles.
      lit
"""


def test_a_trap_in_an_exit_shows_its_clue_and_springs_before_the_far_room():
    game = start(AISLE.format("by aisle"))
    assert "A slot." in game.send("look").text
    text = game.send("n").text
    assert (text.index("damage") < text.index("Candles"), sum(hurt(game))) == (True, 1)


@pytest.mark.parametrize("line", ["search", "probe", "probe north"])
def test_a_trap_in_a_way_is_found_and_stepped_round(line):
    game = start(AISLE.format("by aisle"), search=1, probe=1)
    assert (play(game, line, "n").room, sum(hurt(game))) == ("Chancel", 0)


def test_a_trap_in_a_door_is_jammed():
    game = start(AISLE.format("through gate, open"), search=1)
    assert (play(game, "search gate", "jam blade", "n").room, sum(hurt(game))) == ("Chancel", 0)


def test_an_authors_state_is_not_the_engines():
    game = shrine("now gate is spiked", "  north to Yard through gate, free\n    can be: spiked\nroom Yard")
    assert "spike" not in play(game, "pray", "open gate").text


def test_a_bare_verb_finds_the_thing_meant_for_it():
    game = shrine('"x"', '  feature pond\n    on fish: "A bite."\n  on say anything: "Hush."')
    assert [said(game.send(line)) for line in ("go fishing", "say boo")] == [["A bite."], ["Hush."]]


def test_the_parser_gives_no_puzzle_away_and_guesses_no_other_word():
    casks = '  detail casks: "Four."\n  feature third cask\n    thing ruby, hidden\n'
    game = shrine('"x"', f"{casks}  thing Matins\n    called: mace")
    assert "ruby" not in game.send("search second cask").text
    assert game.send("drop bones").status == "unclear"
    assert "Matins" in game.send("take mace").text


def test_a_riddle_may_hold_quotation_marks():
    assert "Twice" in shrine('riddle "\u201cTwice a day.\u201d":;  answer tide: "Yes."').send("pray").text


def test_what_a_person_holds_is_not_scenery():
    game = shrine('"x"', "  | Marl has a key.\n  person Marl\n    thing iron key")
    assert (game.send("take key").text.strip(), rolls(game.send("look"), "save")) == ("Marl has that.", [])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("room A\n  north to A\n    trap pit", "'north to A by passage'"),
        ("room A\n  person Marl, hit dice 2", "'stats as'"),
        ("room A\n  feature oven\n    here: 2 orcs", "on open: meet"),
        ("room A\n  on pray: lift gout", "called gout"),
        ("room A\n  on rout: hurt 1", "under a monster"),
        ("room A\n  trap pit, only from A", "a trap in an exit"),
        ("room A\n  on pray: give +1 to luck", "a bonus can be on"),
        ("room A\n  on pray: give +1 to strength for 1 turn", "for good"),
        ("room A\n  on pray:\n    if someone has rope: hurt 1", "'player has'"),
        ("room A\n  on pray:\n    if someone is a juggler: hurt 1", "a class"),
        ("adventure X\n  start at teatime\nroom A", "not an hour"),
        ("room A\n  thing cup\n  on pray: enlist cup", "neither a person nor a monster"),
        ("room A\n  thing cup, secret from A", "Only an exit"),
    ],
)
def test_a_mistake_names_its_repair(source, message):
    (problem,) = problems(source)
    assert message in problem.message


def test_a_level_has_hooks_and_a_named_penalty_is_lifted():
    source = """
        level Dry
          on enter: lift wading
        room Stair
          lit
          down to Sump
          on pray:
            if player is in Wet: "Wet."
            if player is in Dry: "Dry."
        level Wet
          on enter:
            silently: give everyone -1 to hit, called wading
        room Sump
          lit
    """
    game = start(source)
    assert said(game.send("pray")) == ["Dry."]
    assert ["-1 to hit" in game.send(line).text for line in ("d", "sheet", "u", "sheet")] == [
        False,
        True,
        False,
        False,
    ]


def test_once_each():
    game = shrine('"x"', '  feature spring\n    on drink, once each: "Cold."')
    lines = ("drink spring", "drink spring", "wren, drink spring")
    assert [said(game.send(line)) for line in lines] == [["Cold."], [], ["Cold."]]
    assert "not for drinking" not in game.send("drink spring").text


def test_a_timer_does_not_count_the_walk_that_started_it():
    game = start(
        'room A\n  lit\n  north to B, 600 feet\nroom B\n  lit\n  on enter:\n    after 1 minute: "Now."'
    )
    assert [said(game.send(line)) for line in ("n", "wait")] == [[], ["Now."]]


def test_a_spike_holds_a_door_open_against_a_script():
    gate = '  here: 2 iron spikes\n  north to Yard through gate, free\n    on spike: "Clang."\nroom Yard'
    game = shrine('close gate;if gate is spiked and gate is open: "Held."', gate)
    assert said(play(game, "take spikes", "spike gate open")) == ["Clang."]
    assert said(game.send("pray")) == ["Held."]


def test_a_doors_words_come_before_the_far_room():
    text = (
        start('room A\n  lit\n  north to B by arch\n    on enter: "Cobwebs."\nroom B\n  | Bare.\n  lit')
        .send("n")
        .text
    )
    assert text.index("Cobwebs") < text.index("Bare")


def test_a_trap_works_from_one_side():
    game = start(AISLE.format("by aisle").replace("resets", "resets, only from Chancel"))
    assert "A slot." not in game.send("look").text
    assert [(game.send(line), sum(hurt(game)))[1] for line in "ns"] == [0, 1]


def test_an_enlisted_person_costs_nothing_at_first():
    game = shrine("take 999 coins from player;enlist Dunnock", "  person Dunnock")
    assert (game.send("pray").status, member(game, "Dunnock").hired) == ("done", True)


def test_coins_for_a_box_come_from_the_purse():
    game = shrine('if box holds 6 coins: "Six."', "  feature box, container\n    here: 1 coin\n  thing keg")
    assert said(play(game, "put 5 gp in box", "pray")) == ["Six."]
    assert game.send("take key").status == "unclear"


def test_a_weight_in_coins(rules):
    game = shrine(
        '"x"', "  thing anvil, weighs 9000 coins\n  thing cup, weighs 1 coin", rules, party="fighter"
    )
    assert game.send("take anvil").status == "refused"


def test_only_some_need_save():
    script = "everyone saves against death or:;  only if victim wears metal armour;  hurt 1"
    game = shrine(script, party="thief, fighter", save=1)
    assert (len(events(game.send("pray"), "saved")), sum(hurt(game))) == (1, 1)
