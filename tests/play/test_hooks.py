"""When a hook fires."""

import pytest

from levers import count, hall, harmed, lever, said
from table import events, load, play, rolls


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
