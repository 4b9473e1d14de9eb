from table import member, names, play, start

ROOM = """
    room Hall
      lit
      here: 30 coins, halberd, chain mail
      north to Yard
      feature table
        surface
        thing sack
          container
          thing pearl
            worth 20 coins
      thing vase
        fragile
        thing ring
          hidden
      person Tam
        ask about the weather or rain: "Wet."
        ask about treasure, secret: "Hush."
    room Yard
      lit
      north to Lane
    room Lane
      lit
"""


def test_coins_go_into_the_purse_in_the_games_own_money(rules):
    game = start(ROOM, rules, "fighter")
    before, symbol = game.view().money.split()
    game.send("take coins")
    assert symbol == {"blueholme": "gp", "venom": "sp", "immelore": "₡"}[rules]
    assert game.view().money == f"{int(before) + 30} {symbol}"


def test_loot_takes_the_valuables_and_leaves_the_rest():
    game = start(ROOM)
    game.send("loot")
    assert "pearl" in names(game, "held")
    assert sorted(names(game, "loose")) == ["chain mail", "halberd", "sack", "vase"]


def test_a_container_is_carried_with_its_contents_and_cannot_hold_itself():
    game = start(ROOM)
    game.send("take sack")
    assert "pearl" in names(game, "held")
    game.send("put sack in backpack")
    assert game.send("put backpack in sack").status == "refused"


def test_a_feature_cannot_be_carried_off():
    assert start(ROOM).send("take table").status == "refused"


def test_part_of_a_stack_can_be_put_down_and_joins_it_again():
    game = start(ROOM, party="fighter")
    game.send("drop 2 torches")
    assert sorted(thing.count for thing in game.view().things if thing.name == "torch") == [2, 4]
    game.send("take torches")
    assert [thing.count for thing in game.view().things if thing.name == "torch"] == [6]


def test_a_two_handed_weapon_puts_away_the_shield():
    game = start(ROOM, party="fighter")
    game.send("wield halberd")
    assert sorted(names(game, "equipped")) == ["halberd", "helmet", "plate armour"]
    assert member(game, "Brand").figures["AC"] == "3"


def test_a_class_is_held_to_its_armour():
    assert start(ROOM).send("ila, wear chain mail").status == "refused"


def test_a_fragile_thing_breaks():
    game = start(ROOM)
    game.send("break vase")
    assert "vase" not in names(game, "thing")


def test_a_person_lists_open_topics_and_answers_secret_ones():
    game = start(ROOM)
    assert game.view().topics == {"Tam": ("the weather",)}
    assert [game.send(f"ask tam about {topic}").text for topic in ("rain", "the treasure")] == [
        "Wet.",
        "Hush.",
    ]


def test_rooms_on_the_way_are_named_and_only_the_last_is_described():
    reply = play(start(ROOM), "n", "n", "go to hall")
    assert reply.text.startswith("You pass through the Yard.\n\nHall\n")


def test_a_person_who_is_attacked_fights_under_their_own_name():
    game = start(ROOM, attack=1)
    assert "Tam" in game.send("attack tam").text
    assert names(game, "threat") == ["Tam"]


def test_a_hook_for_a_blow_is_the_whole_answer():
    assert start('room Hall\n  lit\n  feature gong\n    on hit: "Bong."').send("hit gong").text == "Bong."


def test_a_person_can_be_given_to_the_party_and_comes_along():
    game = start(ROOM.replace("person Tam\n", "person Tam\n        on wave: give Tam to player\n"))
    assert game.send("wave to tam").text == "Tam falls in behind Brand."
    assert play(game, "n", "ask tam about rain").text == "Wet."


def test_asking_where_something_is_moves_nobody():
    game = start(ROOM)
    play(game, "n", "n")
    replies = [game.send(f"where is {what}") for what in ("the vase", "hall", "the rope")]
    assert [reply.text for reply in replies] == [
        "You last saw the vase in Hall. To go there, type FIND vase.",
        "The way to Hall starts south.",
        "Brand has the rope.",
    ]
    assert game.view().room == "Lane"


def test_a_thing_left_behind_is_remembered_but_a_hidden_one_is_not():
    game = start(ROOM)
    game.send("n")
    assert "You last saw that in Hall" in game.send("take vase").text
    assert game.send("take ring").text == 'You see no "ring" here.'


def test_the_floor_is_not_the_whole_room():
    assert start(ROOM).send("examine the floor").text == "You see nothing remarkable about the floor."
    assert start(ROOM).send("examine room").text.startswith("Hall\n")


def test_going_inside_from_the_open_air_takes_the_only_way():
    game = start("room Lawn\n  outdoors\n  north to Hut\nroom Hut\n  lit")
    assert game.send("go inside").room == "Hut"
    assert game.send("go inside").status == "refused"


def test_a_thing_that_was_moved_is_remembered_where_it_was_left():
    game = start(ROOM)
    play(game, "n", "s", "take vase", "n", "drop vase", "n")
    assert "in Yard" in game.send("where is the vase").text
