import pytest

from table import load, play
from tenfoot import Game, load_adventure
from tenfoot.model.script import Award
from tenfoot.model.state import State
from tenfoot.model.walking import walk
from tenfoot.rules.referee import Referee
from tenfoot.rulesets import ruleset

ADVENTURE = load_adventure("king-post")
RULES = ruleset("blueholme")
REFEREE = Referee([ADVENTURE], State.new(1, ADVENTURE.key, ADVENTURE.start), RULES, {})
LEVELS = ("Garrets", "Old Askew", "Salt")
#: Shares are equal, so the slowest class sets what each of four must earn.
SECOND, THIRD = (
    4
    * max(
        RULES.characters.callings[name].experience[step]
        for name in ("fighter", "cleric", "thief", "magic-user")
    )
    for step in (1, 2)
)
#: A level each for four, at the two weeks of a fair grade.
FEES = 4 * 2 * 1000


def rooms(*levels):
    return [room for room in ADVENTURE.rooms.values() if room.level in levels]


def things(*levels):
    prefixes = tuple(f"{room.id}/" for room in rooms(*levels))
    return [thing for thing in ADVENTURE.things.values() if thing.id.startswith(prefixes)]


def gold(*levels):
    coins = sum(int(heap.amount) for room in rooms(*levels) for heap in room.here if heap.what == "coins")
    return coins + sum(thing.worth for thing in things(*levels))


def experience(*levels):
    """Without quests, wanderers or prime requisites, which make up for what a party misses."""
    monsters = sum(
        int(band.amount) * RULES.advancement.for_monster(REFEREE.stats_of(band.what))
        for room in rooms(*levels)
        for band in room.here
        if band.monster
    )
    awards = sum(
        int(node.amount) for node in walk((*rooms(*levels), *things(*levels))) if isinstance(node, Award)
    )
    return gold(*levels) + monsters + awards


def at(room, *carrying):
    game = Game(ADVENTURE, seed=1, author=True)
    load(game, wandering=6, surprise=6, chance=6, door=2, hit_points=1, attack=17, damage=1)
    play(game, *(f"author fetch {thing}" for thing in carrying), "light torch", f"author jump {room}")
    return game


def test_the_first_level_earns_and_pays_for_a_level_each():
    assert experience("Garrets") >= SECOND
    assert gold("Garrets") >= FEES


def test_two_levels_earn_and_pay_for_third_level():
    assert experience(*LEVELS[:2]) >= THIRD
    assert gold(*LEVELS[:2]) >= 2 * FEES


def test_a_party_that_misses_a_third_still_reaches_third_level_and_builds_a_tower():
    assert experience(*LEVELS) * 2 // 3 >= THIRD
    assert gold(*LEVELS) * 2 // 3 >= 2 * FEES + 2663


@pytest.mark.parametrize(("upper", "lower"), list(zip(("Parish", *LEVELS), LEVELS, strict=False)))
def test_each_level_has_twenty_rooms_with_loops_and_several_ways_in(upper, lower):
    below = {room.id for room in rooms(lower)}
    passages = sum(way.to in below for room in rooms(lower) for way in room.exits) // 2
    assert len(below) >= 20
    assert passages > len(below)
    assert sum(way.to in below for room in rooms(upper) for way in room.exits) >= 2


@pytest.mark.parametrize(("faces", "room"), [([1, 1], "Pigeon Loft"), ([6, 6], "Leads")])
def test_the_dice_decide_an_unstated_door(faces, room):
    game = at("Belfry")
    load(game, door=faces)
    assert play(game, "east", "north").room == room


def test_the_slab_cuts_off_retreat_unless_it_is_jacked():
    trapped, ready = at("Lodge Door"), at("Lodge Door", "screw jack")
    ready.send("put jack in socket")
    for game in (trapped, ready):
        load(game, attack=1, pursuit=6)
        play(game, "south", "take maul", "flee")
    assert trapped.view().room == "Mason's Lodge"
    assert ready.view().room != "Mason's Lodge"


def test_the_bell_sends_the_journeymen_home():
    rung, unrung = at("Tally Office"), at("Tally Office")
    rung.send("ring bell")
    assert "journeymen" not in play(rung, "south", "south", "take maul").text
    assert "journeymen" in play(unrung, "south", "south", "take maul").text


def test_the_account_book_breaks_the_tie():
    game = at("Council Chamber", "account book")
    game.send("show account book to recorder")
    assert play(game, "unlock plate door", "south").room == "Plate Room"


def test_the_lease_opens_the_wedge_store():
    game = at("Proppers' Hall", "building lease")
    assert game.send("east").room == "Proppers' Hall"
    assert play(game, "give lease to Snick", "east").room == "Wedge Store"


@pytest.mark.parametrize(
    ("room", "deed"),
    [("Nave", "sing"), ("Stables", "say good ponies"), ("Ballroom", "dance"), ("Ballroom", "cut cord")],
)
def test_the_dead_can_be_laid_without_a_fight(room, deed):
    game = at(room)
    assert game.view().mode == "encounter"
    assert game.send(deed).mode == "exploring"
