import pytest

from table import afflict, arena, events, load, member, play
from tenfoot.play import clock, conditions
from tenfoot.rules.referee import WEEK
from tenfoot.rulesets.immelore.figures import repairs
from towns import GATE, character, funds, held, in_town, referee, refused, set_purse

SECRETS = """
room Gate
  lit, safe
  north to Crypt
room Crypt
  here: 3 goblins
  treasure: modest
  east to Cell through slab, secret
  trap pit
    on enter: hurt 1
room Cell
table Talk
  - "The well is cursed."
  - "The miller lies."
"""


@pytest.mark.parametrize(
    ("line", "nights"),
    [("inn", 1), ("sleep", 1), ("stay 3 nights", 3), ("rest a week", 7), ("wait two weeks", 14)],
)
def test_nights_at_the_inn_pass_days_and_cost_by_the_head(rules, line, nights):
    game = in_town(rules)
    game.send(line)
    assert clock.today(referee(game)) == 1 + nights
    assert funds(game) == pytest.approx(500 - 0.8 * nights)


def test_a_stay_goes_on_in_a_barn_when_the_money_runs_out(rules):
    reply = in_town(rules, 2).send("stay 5 nights")
    assert [(each.how, each.nights.count) for each in events(reply, "lodged")] == [("inn", 2), ("barn", 3)]


def test_resting_until_healed_takes_as_long_as_the_game_says():
    game = in_town("blueholme", healing=1)
    character(game, "Brand").hp -= 5
    assert events(game.send("rest until healed"), "lodged")[0].nights.count == 5
    assert "Nobody needs" in refused(game, "rest until healed")
    assert "longest" in refused(game, "stay 9999 weeks")


def test_a_wound_takes_weeks_in_bed_or_one_prayer():
    game = in_town("immelore")
    conditions.add(referee(game), character(game, "Wren"), "wounded", 2 * WEEK)
    referee(game).take_changes()
    assert events(game.send("rest until healed"), "lodged")[0].nights.count == 15
    assert member(game, "Wren").conditions == ()
    game.send("undo")
    assert "wounded" in member(game, "Wren").conditions
    game.send("heal wren")
    assert (member(game, "Wren").conditions, funds(game)) == ((), 490)


def test_the_temple_heals_as_far_as_the_purse_goes(rules):
    game = in_town(rules, 25, healing=1)
    character(game, "Brand").hp = 1
    assert "Brand" in game.send("temple").text
    assert "will not stretch" in game.send("heal").text
    assert (member(game, "Brand").hp, funds(game)) == (5, 5)
    refused(game, "heal brand")


def damage(game):
    character(game, "Osk").conditions += ("damaged",)


def test_repairs_cost_a_day_and_add_up_until_the_right_parts_are_found():
    game = in_town("immelore", source=GATE.replace("safe", "safe\n  thing crate of OEM parts"))
    for count in (1, 2):
        damage(game)
        game.send("repair osk")
        assert repairs(character(game, "Osk")) == count
    assert (funds(game), clock.today(referee(game))) == (480, 3)
    assert "damaged" not in member(game, "Osk").conditions
    refused(game, "repair osk")
    play(game, "set out", "take crate", "go to town", "repair osk")
    assert (member(game, "Osk").conditions, held(game, "crate of OEM parts")) == ((), 0)


def test_each_repair_takes_one_from_every_hit_die():
    game = in_town(
        "immelore",
        source=arena("1 goblin, hostile"),
        party="priest 2",
        hit_points=5,
        damage=4,
        surprise=6,
        save=20,
    )
    damage(game)
    play(game, "repair osk", "inn")
    assert member(game, "Osk").hp == 2 * (5 - 1) + 6
    blows = [
        blow for line in ("set out", "n", "attack", "attack") for blow in events(game.send(line), "struck")
    ]
    assert next(blow.damage for blow in blows if blow.who.name == "Osk") == 2 * (4 - 1)


def test_a_thief_can_repair_away_from_town():
    game = in_town("immelore", repair=[3, 2])
    damage(game)
    play(game, "set out", "repair osk")
    assert "damaged" in member(game, "Osk").conditions
    assert "Wren" in game.send("repair osk").text
    assert (repairs(character(game, "Osk")), funds(game)) == (1, 500)


def kill(game, name):
    victim = character(game, name)
    victim.hp = 0
    afflict(game, victim, "dead")


@pytest.mark.parametrize(("name", "chance"), [("Brand", 60), ("Osk", 80)])
def test_the_dead_rise_by_wisdom_and_a_failure_is_final(name, chance):
    game = in_town("venom", resurrection=chance)
    kill(game, name)
    game.send(f"raise {name}")
    assert (member(game, name).conditions, funds(game)) == ((), 300)
    kill(game, name)
    load(game, resurrection=chance + 1)
    game.send("raise the dead")
    set_purse(game, 500)
    assert member(game, name).conditions == ("dead",)
    assert "cannot be tried again" in refused(game, f"raise {name}")


@pytest.mark.parametrize("rules", ["blueholme", "immelore"])
def test_other_games_raise_nobody(rules):
    game = in_town(rules)
    kill(game, "Wren")
    assert "brings back the dead" in refused(game, "resurrect wren")


def test_rumours_are_true_heard_once_and_few_a_day(rules):
    game = in_town(rules, source=SECRETS)
    heard = [events(game.send("rumours"), "rumoured")[0] for _ in range(3)]
    assert "tomorrow" in refused(game, "ask around")
    heard += events(play(game, "inn", "rumours"), "rumoured")
    assert {(each.how, each.room) for each in heard} == {
        (how, "the Crypt") for how in ("lair", "hoard", "trap", "door")
    }
    assert "anything new" in game.send("rumours").text
    assert funds(game) == pytest.approx(495.2)


def test_a_town_with_a_table_tells_each_row_once():
    game = in_town("venom", source=SECRETS)
    (table,) = referee(game).atlas.tables
    game = in_town("venom", source=SECRETS, town={"rumours": table})
    told = [each.text for _ in range(3) for each in events(game.send("rumours"), "rumoured")]
    assert sorted(told) == ["The miller lies.", "The well is cursed."]


def test_the_calendar_names_the_day_and_says_when_wages_are_due(rules):
    game = in_town(rules)
    reply = play(game, "hire porter", "wait 30 days", "date")
    assert "Millday, the third of Seedtime in year 1: day 31" in reply.text
    assert "due on day 57" in reply.text
