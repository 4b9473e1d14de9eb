"""The choices before the first blow, prisoners, and what is there when the party comes back."""

import pytest

from delving import VETERANS, before, facing, fight_out, held, told
from table import events, load, play, rolls, start


@pytest.mark.parametrize(
    ("monsters", "party", "verdict"),
    [("kobold", VETERANS, "easy"), ("4 orcs", None, "good"), ("troll", "fighter", "hopeless")],
)
def test_the_odds_are_given_unasked_and_on_request(rules, monsters, party, verdict):
    game = before(f"{monsters}, hostile", rules, party)
    arrival, asked = game.send("e"), game.send("odds")
    assert told(arrival, "weighed") == told(asked, "weighed") == [verdict]
    assert (asked.seconds, asked.rolls) == (arrival.seconds, [])
    assert f"{game.view().distance} feet away" in game.send("how far").text


@pytest.mark.parametrize(
    "line",
    [
        "bribe bandits with 10 coins",
        "give 10 coins to bandits",
        "offer 10 coins",
        "pay bandits 10 coins",
        "throw 10 coins at bandits",
    ],
)
def test_a_bribe_is_paid_and_adds_to_one_new_reaction_roll(rules, line):
    game = facing("2 bandits, hostile", rules, things=["50 coins"], reaction=3)
    funds = game.view().funds
    (plain,) = rolls(facing("2 bandits, hostile", rules, reaction=3).send("talk"), "reaction")
    (bought,) = rolls(game.send(line), "reaction")
    assert (funds - game.view().funds, bought.total) == (1000, plain.total + 2)


def test_a_good_bribe_buys_passage_and_can_be_won_back(rules):
    game = facing("2 goblins, hostile", rules, things=["50 coins"], reaction=5)
    funds = game.view().funds
    assert game.send("bribe").mode == "exploring"
    assert play(game, "n", "s").mode == "exploring"
    load(game, damage=6, attack=19)
    game.send("attack goblins")
    if game.view().mode == "combat":
        fight_out(game)
    game.send("loot")
    assert game.view().funds >= funds


def test_animals_want_food_and_the_mindless_nothing(rules):
    game = facing("2 wolves, hostile", rules, things=["7 rations", "20 coins"], reaction=5)
    food = held(game, "ration")
    assert game.send("bribe wolves with 10 coins").status == "refused"
    assert (game.send("throw food at wolves").mode, held(game, "ration")) == ("exploring", food - 2)
    assert facing("skeleton", rules, things=["20 coins"]).send("bribe").status == "refused"


def test_an_offer_with_no_monsters_about_asks_to_whom():
    game = start('room Inn\n  lit\n  person Noll\n    on give coins: "Ta."')
    assert list(game.send("offer 5 coins").choices) == ["Noll"]
    assert "Ta." in game.send("noll").text


def test_talk_without_a_common_tongue_is_harder(rules):
    kinds = "monster local\n  speaks Common\nmonster stranger\n  speaks Outlandish\n"
    totals = {}
    for kind in ("local", "stranger"):
        reply = facing(f"{kind}, wary", rules, extra=kinds, reaction=4).send("talk")
        totals[told(reply, "parleyed")[0]] = rolls(reply, "reaction")[0].total
    assert totals["signs"] == totals["tried"] - 2


@pytest.mark.parametrize(("face", "room"), [(1, "Yard"), (6, "Den")])
def test_those_who_have_not_noticed_can_be_crept_past(rules, face, room):
    game = facing("3 orcs, hostile", rules, surprise=[6, 1], stealth=face)
    assert game.send("sneak past").room == room
    assert room == "Yard" or game.send("sneak past").status == "refused"


def test_sneaking_in_makes_surprise_likelier(rules):
    assert not told(before("orc", rules, surprise=4).send("e"), "surprised")
    assert told(before("orc", rules, surprise=4, stealth=1).send("sneak east"), "surprised") == ["foes"]


def test_an_ambush_is_a_free_round_at_arms_length(rules):
    reply = facing("troll, hostile", rules, "fighter, fighter", surprise=[6, 1], stealth=1).send("ambush")
    assert {blow.who.name for blow in events(reply, "struck")} == {"Brand", "Corm"}
    assert len(rolls(reply, "morale")) == 1


def test_lying_in_wait_catches_a_wanderer(rules):
    source = "adventure T\n  wanderers: Orcs, 6 in 6, every turn\nroom Hall\ntable Orcs\n  - meet 2 orcs"
    assert told(start(source, rules, surprise=4).send("hide"), "surprised") == ["foes"]


def test_withdrawing_draws_no_blow_and_the_monsters_are_there_later(rules):
    game = facing("3 orcs, hostile", rules, pursuit=6)
    reply = game.send("withdraw")
    assert (reply.room, reply.mode, events(reply, "struck")) == ("Bend", "exploring", [])
    assert events(game.send("e"), "met")[0].foes[0].count == 3


@pytest.mark.parametrize("line", ["demand surrender", "tell bandits to surrender", "threaten bandits"])
def test_the_daunted_give_up_when_told_to(rules, line):
    assert told(facing("2 bandits, hostile", rules, morale=1).send(line), "routed") == ["surrendered"]


def test_a_demand_that_fails_starts_the_fight_and_cannot_be_repeated(rules):
    game = facing("2 bandits, hostile", rules)
    assert (game.send("demand surrender").mode, game.send("demand surrender").status) == ("combat", "refused")


@pytest.mark.parametrize(("face", "routed"), [(1, ["surrendered"]), (2, ["fled"]), (3, [])])
def test_morale_is_tested_at_a_third_lost(rules, face, routed):
    game = facing("6 orcs, hostile", rules, morale=face, attack=1)
    play(game, "referee kill first orc")
    assert not rolls(game.send("wait. wait"), "morale")
    assert told(play(game, "referee kill second orc", "wait"), "routed") == routed


def test_the_mindless_never_waver(rules):
    game = facing("3 skeletons", rules, morale=1, attack=1)
    assert not rolls(play(game, "referee kill first skeleton", "wait"), "morale")


def prisoners(rules):
    game = facing("2 bandits, hostile", rules, things=["rope"], morale=1)
    game.send("demand surrender")
    return game


def test_a_prisoner_gives_away_a_trap(rules):
    game = prisoners(rules)
    assert told(game.send("question prisoners"), "confessed") == ["trap"]
    assert told(game.send("question prisoners"), "guarded") == ["ignorant"]
    assert not events(game.send("n"), "harmed")


def test_prisoners_who_are_not_roped_slip_away(rules):
    assert told(prisoners(rules).send("w"), "guarded") == ["slipped"]


def test_roped_prisoners_come_to_town_for_a_bounty(rules):
    game = prisoners(rules)
    ropes = held(game, "rope")
    play(game, "tie up prisoners")
    assert "roped already" in game.send("tie up prisoners").text
    assert (held(game, "rope"), game.send("ransom").status) == (ropes - 1, "refused")
    game.send("go to town")
    funds = game.view().funds
    game.send("ransom prisoners")
    assert (game.view().funds - funds, held(game, "rope"), game.view().scene.company) == (2000, ropes, ())


def test_prisoners_can_be_let_go_or_get_away_by_night(rules):
    assert told(prisoners(rules).send("release prisoners"), "guarded") == ["freed"]
    game = prisoners(rules)
    load(game, escape=1)
    assert told(play(game, "tie up prisoners", "camp"), "guarded") == ["escaped"]


def lair_after_a_month(rules, seed, header=""):
    source = (
        f"adventure T\n{header}room Gate\n  lit, safe\n  north to Den\nroom Den\n  lit\n  here: 2 orcs, wary"
    )
    game = start(source, rules, "fighter", seed, surprise=6, reaction=4)
    play(game, "n", "referee kill orcs", "s")
    assert not events(game.send("n"), "met")
    return bool(rolls(play(game, "go to town", "stay 3 weeks", "set out", "n"), "distance"))


def test_a_cleared_lair_may_be_restocked_while_the_party_is_away(rules):
    assert {lair_after_a_month(rules, seed) for seed in range(8)} == {True, False}
    assert not any(lair_after_a_month(rules, seed, "  restocks: no\n") for seed in range(4))
