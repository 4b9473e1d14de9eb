"""The classic and green spells that are cast on the party, on things and on places."""

import pytest

from casters import against, caster, hall, leader, world
from spellbound import blows, exit_state, harm, sensed
from table import afflict, events, load, names, play, rolls
from tenfoot.play.load import room_for_coins
from tenfoot.rules.armour import armour_class
from tenfoot.rules.referee import DAY, HOUR, TURN


@pytest.mark.parametrize(
    ("school", "spell", "condition", "count", "turns"),
    [
        ("cleric", "Protection from Evil", "warded", 1, 6),
        ("classic", "Protection from Evil 10'", "warded", 2, 12),
        ("magic-user", "Invisibility", "invisible", 1, 0),
        ("magic-user", "Invisibility 10'", "invisible", 2, 0),
        ("green", "Leaf Cloak", "invisible", 2, 6),
        ("magic-user", "Levitate", "floating", 1, 14),
        ("magic-user", "Jump", "nimble", 1, 1),
        ("magic-user", "Fly", "flying", 1, 16),
        ("green", "Hawk Wings", "flying", 1, 16),
        ("magic-user", "Haste", "hasted", 2, 3),
        ("magic-user", "Darkvision", "dark sight", 1, 144),
        ("classic", "Infravision", "dark sight", 1, 144),
        ("green", "Owl Eyes", "dark sight", 2, 48),
        ("cleric", "Resist Fire", "fireproof", 1, 6),
        ("cleric", "Resist Cold", "coldproof", 1, 6),
        ("cleric", "Silence", "silent", 2, 12),
        ("magic-user", "Magic Mouth", "watchful", 1, 0),
    ],
)
def test_a_gift_is_given_to_so_many_for_so_long(school, spell, condition, count, turns):
    game = hall(school)
    game.send(f"cast {spell}")
    assert sum(condition in one.conditions for one in game.view().party) == count
    assert round(game.view().enchantments[spell] / TURN) == turns
    game.send(f"dismiss {spell}")
    assert not any(one.conditions for one in game.view().party)


@pytest.mark.parametrize(
    ("school", "spell", "turns"),
    [
        ("magic-user", "Light", 16),
        ("classic", "Light", 14),
        ("green", "Foxfire", 22),
        ("cleric", "Continual Light", 0),
        ("magic-user", "Dancing Lights", 16),
    ],
)
def test_a_light_lasts_by_the_games_own_figure(school, spell, turns):
    game = hall(school, yard="north to Cellar", rest="room Cellar\n")
    game.send(f"cast {spell}")
    assert round(game.view().enchantments[spell] / TURN) == turns
    assert "torch" not in play(game, "n", "n", "n").text and game.view().scene.lit


@pytest.mark.parametrize(
    ("school", "spell", "damage"),
    [("cleric", "bless", 6), ("cleric", "striking", 7), ("magic-user", "enlarge", 10)],
)
def test_a_spell_strengthens_the_leaders_blows(school, spell, damage):
    game = hall(school, beyond="here: oaf, hostile", attack=19)
    assert blows(play(game, f"cast {spell}", "n", "attack"), "Brand") == [damage]


def test_shield_is_armour_class_four_and_two_against_missiles():
    game = hall("magic-user", beyond="here: archer, hostile", distance=6)
    play(game, "cast shield", "cast shield", "n")
    leader(game).conditions = ("invisible",)
    assert armour_class(world(game), caster(game)) == 4
    shots = rolls(play(game, "hold back", "hold back"), "attack")
    assert dict(shots[0].parts)["fortune"] == -2


def test_barkskin_is_armour():
    game = hall("green")
    before = armour_class(world(game), leader(game))
    game.send("cast barkskin")
    assert armour_class(world(game), leader(game)) == before - 3


@pytest.mark.parametrize(
    ("spell", "hazard", "bonus"), [("remove fear", "paralysis", 8), ("resist cold", "breath", 2)]
)
def test_a_prayer_helps_against_one_hazard(spell, hazard, bonus):
    game = hall("cleric", f"feature idol\n  on touch: save against {hazard} or: hurt 1")
    assert rolls(play(game, f"cast {spell}", "brand, touch idol"), "save")[0].check.modifier == bonus


def test_dexterity_rises_and_comes_back_however_often_it_is_cast():
    game = hall("magic-user")
    before = caster(game).abilities.dexterity
    play(game, "cast dexterity", "cast dexterity")
    assert caster(game).abilities.dexterity == before + 2
    game.send("camp")
    assert caster(game).abilities.dexterity == before


def test_feather_fall_makes_nothing_of_a_fall():
    game = hall("magic-user", "feature ledge\n  on touch: save against falling or: hurt 3")
    assert harm(game.send("touch ledge")) and not harm(play(game, "cast feather fall", "touch ledge"))


def test_water_breathing_saves_from_drowning_and_finds_what_is_sunk():
    pool = "feature black pool\n  on touch: save against death or: hurt 3\n  thing pearl, hidden\n"
    game = hall("magic-user", pool + "feature altar\n  on touch: save against death or: hurt 3")
    assert "pearl" in game.send("cast water breathing").text
    assert harm(game.send("touch altar")) and not harm(game.send("touch pool"))


def test_a_floating_disc_carries_and_leaves_its_load_with_the_caster():
    game = hall("magic-user", "here: plate armour")
    play(game, "cast floating disc", "put plate armour on disc", "n")
    [plate] = [item for item in world(game).carried() if item.place.startswith("#")]
    game.send("dismiss floating disc")
    assert plate.place == caster(game).id


@pytest.mark.parametrize(
    ("school", "spell", "healed"),
    [
        ("cleric", "cure light wounds", 3),
        ("cleric", "cure serious wounds", 6),
        ("green", "healing sap", 2),
        ("green", "heartwood", 9),
    ],
)
def test_healing_goes_to_the_worst_hurt_and_is_refused_if_nobody_is(school, spell, healed):
    game = hall(school)
    assert "who is hurt" in game.send(f"cast {spell}").text and not caster(game).spent
    leader(game).hp = 1
    game.send(f"cast {spell}")
    assert leader(game).hp == 1 + healed


@pytest.mark.parametrize(
    ("school", "spell", "ailment"),
    [
        ("cleric", "cure disease", "diseased"),
        ("cleric", "neutralise poison", "poisoned"),
        ("cleric", "stone to flesh", "petrified"),
        ("green", "draw venom", "poisoned"),
        ("green", "quicken stone", "petrified"),
        ("cleric", "raise dead", "dead"),
    ],
)
def test_a_cure_lifts_its_ailment_and_is_refused_without_it(school, spell, ailment):
    game = hall(school)
    assert ailment in game.send(f"cast {spell}").text and not caster(game).spent
    afflict(game, leader(game), ailment)
    game.send(f"cast {spell} on brand")
    assert not leader(game).conditions


@pytest.mark.parametrize(("school", "spell"), [("cleric", "remove curse"), ("green", "running water")])
def test_a_curse_is_lifted(school, spell):
    game = hall(school, "thing idol, cursed")
    play(game, "take idol", "drop idol")
    assert "idol" in names(game, "held")
    play(game, f"cast {spell}", "drop idol")
    assert "idol" in names(game, "loose")


@pytest.mark.parametrize(
    ("school", "spell", "made"), [("cleric", "create food", 24), ("green", "wild harvest", 16)]
)
def test_food_is_made(school, spell, made):
    game = hall(school)

    def rations():
        things = (*world(game).carried(), *world(game).in_view(world(game).party.room))
        return sum(item.state.count for item in things if item.spec.gear == "ration")

    before = rations()
    game.send(f"cast {spell}")
    assert rations() == before + made


def test_purified_food_does_no_harm_and_scraps_feed_the_hungry():
    game = hall("cleric", "thing pie\n  tags: food\n  on eat:\n    save against poison or: hurt 3")
    assert "Nobody is hungry" in game.send("cast purify comestibles").text
    assert not harm(play(game, "cast purify comestibles on pie", "eat pie"))
    leader(game).hunger = 2
    game.send("cast purify comestibles")
    assert leader(game).hunger == 0


@pytest.mark.parametrize(
    ("school", "spell", "found"),
    [
        ("classic", "detect magic", ["luckstone"]),
        ("cleric", "detect evil", ["ghoul"]),
        ("cleric", "detect trap", ["needle"]),
        ("classic", "detect invisible", ["hound"]),
        ("green", "read spoor", ["ghoul", "hound"]),
        ("classic", "clairaudience", ["ghoul", "hound"]),
        ("classic", "locate object for luckstone", ["luckstone"]),
    ],
)
def test_a_sense_finds_its_own_kind_next_door(school, spell, found):
    store = "here: ghoul\nhere: hound, lurking\nhere: luckstone, rope\n"
    store += "feature box, shut\n  trap needle\n    on open: hurt 1"
    assert sensed(hall(school, beyond=store).send(f"cast {spell}")) == [(("north",), found)]


def test_a_sense_goes_on_as_the_party_walks_and_tells_of_nothing_twice():
    game = hall("classic", yard="here: luckstone")
    assert sensed(game.send("cast detect magic")) == [((), [])]
    assert sensed(game.send("n")) == [(("north",), ["luckstone"])]
    assert not sensed(game.send("n"))


def test_detect_invisible_shows_a_hidden_thing():
    game = hall("magic-user", "thing brooch, hidden")
    game.send("cast detect invisible")
    assert "brooch" in names(game, "loose")


@pytest.mark.parametrize(
    ("school", "spell", "rooms"),
    [("classic", "clairvoyance north", 1), ("magic-user", "wizard eye", 2), ("green", "wren's errand", 2)],
)
def test_rooms_are_seen_from_afar(school, spell, rooms):
    reply = hall(school, beyond="here: oaf", door="oak door, locked").send(f"cast {spell}")
    assert len(events(reply, "envisioned")) == rooms and "oaf" in reply.text


def test_a_message_settles_how_strangers_take_to_the_party():
    game = hall("magic-user", beyond="here: oaf", reaction=6)
    assert sensed(game.send("cast message")) == [(("north",), ["oaf"])]
    load(game, reaction=1)
    game.send("n")
    assert [band.attitude for band in world(game).bands_here()] == ["friendly"]


def test_read_magic_tells_of_a_curse_before_it_is_touched():
    assert (
        "a curse written into the idol" in hall("classic", "thing idol, cursed").send("cast read magic").text
    )


def test_read_languages_reads_a_strange_script():
    game = hall("classic", 'feature slab\n  written in Sarn\n  text: "Beware the third step."')
    assert "third step" not in game.send("read slab").text
    assert (
        "third step" in game.send("cast read languages").text and "third step" in game.send("read slab").text
    )


@pytest.mark.parametrize(("school", "spell"), [("magic-user", "knock"), ("green", "warp wood")])
@pytest.mark.parametrize("state", ["locked", "stuck", "secret"])
def test_knock_opens_any_door(school, spell, state):
    game = hall(school, door=f"oak door, {state}")
    game.send(f"cast {spell}")
    assert exit_state(game, "north") == ""


def test_push_opens_a_stuck_door():
    game = hall("magic-user", door="oak door, stuck")
    game.send("cast push on door")
    assert exit_state(game, "north") == ""


@pytest.mark.parametrize(
    ("school", "spell", "passes"),
    [("classic", "hold portal", False), ("classic", "wizard lock", True), ("magic-user", "magic lock", True)],
)
def test_a_door_that_is_fastened_stops_pursuit(school, spell, passes):
    game = against(school, "zombie", door="oak door, open", pursuit=1)
    play(game, "flee", f"cast {spell}")
    assert game.view().mode == "exploring" and caster(game).spent
    assert ("blocks that way" not in game.send("n").text) == passes


def test_hold_portal_needs_a_door():
    game = hall("classic")
    assert "needs a door" in game.send("cast hold portal").text and not caster(game).spent


def test_a_web_blocks_a_way_for_eight_hours():
    game = hall("magic-user")
    assert "blocks that way" in play(game, "cast web north", "n").text
    assert round(game.view().enchantments["Web"] / HOUR) == 8


@pytest.mark.parametrize(("spell", "wait"), [("rope trick", "camp"), ("phantasmal sound", "wait")])
def test_wanderers_are_kept_away(spell, wait):
    game = hall(
        "magic-user", "here: rope\nwanderers: prowlers", rest="table prowlers\n  1: meet oaf\n", wandering=1
    )
    play(game, "wait", "wait", "take rope", f"cast {spell}", wait)
    assert not world(game).encounter.bands and world(game).now > (DAY if wait == "camp" else 3 * TURN)


def test_dimension_door_takes_the_party_out_of_a_fight_to_a_place_it_knows():
    game = against("magic-user", "oaf")
    assert "where you have been" in game.send("cast dimension door to the yard").text
    play(game, "attack", "cast dimension door to the hall")
    assert game.view().scene.name == "Hall" and not world(game).encounter.bands


def test_a_floating_disc_bears_five_thousand_coins():
    game = hall("magic-user")
    before = room_for_coins(world(game), 10**5)
    game.send("cast floating disc")
    assert room_for_coins(world(game), 10**5) == before + 5000
