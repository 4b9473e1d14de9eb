"""An author's rulings on monsters, factions and fights."""

import pytest

from levers import said
from shrines import shrine
from table import events, load, names, play


@pytest.mark.parametrize(("knack", "more"), [("hit", (-2, 0)), ("damage", (0, -2))])
def test_a_penalty_tells_in_a_fight(knack, more):
    def blow(*lines):
        den = "  up to Den\nroom Den\n  lit\n  here: ogre"
        game = shrine(f"give everyone -2 to {knack}", den, party="cleric", surprise=6, reaction=1, distance=1)
        load(game, attack=19, damage=[4, 4])
        play(game, *lines, "up")
        load(game, damage=4)
        struck = [each for _ in range(3) for each in events(game.send("attack"), "struck")]
        return next((each.check.modifier, each.damage) for each in struck if each.target.name == "ogre")

    assert tuple(after - before for before, after in zip(blow(), blow("pray"), strict=True)) == more


def test_monsters_are_placed_elsewhere_and_removed_everywhere():
    rooms = "  here: orc, friendly\n  north to Crypt\n  on sing: remove all orcs\nroom Crypt\n  lit"
    game = shrine("place 4 orcs in Crypt, friendly", rooms)
    assert "Four" not in game.send("pray").text
    assert "four orcs" in game.send("n").text.lower()
    play(game, "s", "sing")
    assert "orc" not in game.send("look").text + game.send("n").text


def test_a_person_starts_a_fight():
    game = shrine("hurt Hamo 1;now Hamo is attacking", "  person Hamo, stats as ogre")
    assert game.send("pray").mode == "combat"


def test_a_captain_fights_beside_her_men():
    people = "  here: 3 wreckers\n  person Marl, belongs to Crew\nfaction Crew\n  friendly\n"
    people += "monster wrecker\n  hit dice 9, belongs to Crew"
    game = shrine('"x"', people, attack=20, damage=1)
    play(game, "attack wrecker", "yes", "attack", "attack")
    assert "Marl" in names(game, "threat")


@pytest.mark.parametrize(
    "line", ["attack ghost", "shoot ghost", "punch ghost", "cast magic missile at ghost"]
)
@pytest.mark.parametrize("guard", ["unfightable", 'before attack: refuse "No."'])
def test_no_kind_of_attack_gets_round_a_guard(line, guard):
    game = shrine('"x"', f"  person ghost\n    {guard}", party="magic-user 3, thief")
    reply = game.send(line)
    assert (reply.status, reply.mode) == ("refused", "exploring")


def test_a_monsters_hit_has_its_own_effect():
    leech = "monster leech\n  hit dice 9, damage 1\n  on hit: give target -1 to saves for 1 day"
    game = shrine(
        "meet leech, attacking", leech, party="fighter", attack=20, damage=1, surprise=6, distance=1
    )
    assert "-1 to saves" in "".join(game.send(line).text for line in ("pray", "attack", "attack", "attack"))


def test_the_watchful_are_not_surprised():
    game = shrine("make everyone watchful;meet orc, attacking", surprise=1)
    assert not events(game.send("pray"), "surprised")


def fight(monster, script="meet leech, attacking", **dice):
    dice = {"attack": 20, "damage": 1, "surprise": 6, "distance": 1} | dice
    game = shrine(script, f"monster leech\n  damage 1\n{monster}", party="fighter 8", **dice)
    game.send("pray")
    return game


def test_a_monster_drinks_each_round_from_whom_it_hit():
    game = fight("  hit dice 20\n  on each round: hurt target 2")
    replies = [game.send("attack") for _ in range(4)]
    assert {(harm.who.name, harm.damage) for reply in replies for harm in events(reply, "harmed")} == {
        ("Brand", 2)
    }


def test_a_later_effect_remembers_its_target():
    game = fight("  hit dice 20\n  on hit, once:\n    after 1 round: hurt target 2")
    harmed = [harm.who.name for _ in range(4) for harm in events(game.send("attack"), "harmed")]
    assert harmed == ["Brand"]


def test_those_who_run_can_fetch_help():
    game = fight(
        '  hit dice 1/2, morale 2\n  tags: animal\n  on rout: "Help!"',
        "meet 3 leeches, attacking",
        damage=6,
        morale=4,
    )
    assert [text for _ in range(3) for text in said(game.send("attack"))] == ["Help!"]


def test_the_stunned_lose_their_rounds_and_the_fight_goes_on():
    game = fight("  hit dice 20\n  on say boo: make leech stunned for 1 turn")
    play(game, "attack", "say boo")
    reply = game.send("attack")
    assert ({blow.who.name for blow in events(reply, "struck")}, reply.mode) == ({"Brand"}, "combat")


def test_the_helpless_are_still_immune():
    game = fight("  immune to normal weapons", "meet leech, wary;make leech held")
    assert not events(game.send("attack leech"), "defeated")
    assert "leech" in names(game, "being")


def test_the_dead_are_revived_as_themselves():
    osk = (
        "  here: Osk, hostile\nmonster Osk\n  hit dice 1/2\n  on defeat, once:\n    after 1 turn: revive Osk"
    )
    game = shrine('"x"', osk, attack=20, damage=6, surprise=6, morale=1)
    assert game.send("fight on").mode == "exploring"
    game.send("wait")
    assert names(game, "threat") == ["Osk"]


def test_a_wary_faction_stays_wary():
    crew = "  here: 2 wreckers\nfaction Crew\nmonster wrecker\n  belongs to Crew"
    game = shrine('"x"', crew, surprise=6, reaction=1)
    assert play(game, "pray", "pray", "pray").mode == "encounter"


def test_one_runs_for_help_when_another_is_killed():
    leech = '  hit dice 1/2, morale 12\n  on death, once:\n    "Help!"\n    remove 1 leech'
    game = fight(leech, "meet 5 leeches, attacking", damage=6)
    assert said(game.send("attack")) == ["Help!"]
    assert len(names(game, "threat")) == 3


def test_a_body_is_burnt_and_is_gone():
    game = fight('  hit dice 1/2\n  on burn:\n    "Smoke."\n    remove leech', damage=6, morale=1)
    game.send("fight on")
    assert (said(game.send("burn leech")), names(game, "body")) == (["Smoke."], [])


@pytest.mark.parametrize(("monster", "glows"), [("zombie", True), ("orc", False)])
def test_a_carried_thing_notices_the_undead(monster, glows):
    mace = '  thing Matins\n    on meet:\n      if anything undead is here: "It glows."'
    assert said(play(shrine(f"meet {monster}, wary", mace), "take matins", "pray")) == ["It glows."] * glows


def test_one_faction_is_put_out_and_on_its_guard():
    crew = (
        "  north to Den\nroom Den\n  lit\n  here: wrecker\nfaction Crew\nmonster wrecker\n  belongs to Crew"
    )
    game = shrine("give Crew -2 to reactions;make wrecker watchful;make everyone watchful", crew, surprise=1)
    assert not events(play(game, "pray", "n"), "surprised")
    load(game, tongue=1)
    plain = shrine('"x"', crew, surprise=6, tongue=1)
    before, after = (
        events(each, "reacted")[0].check for each in (play(plain, "n", "talk"), game.send("talk"))
    )
    assert after.modifier - before.modifier == -2
