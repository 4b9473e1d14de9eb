"""What random play has turned up."""

import pytest

from fuzz import sense
from table import play, start
from tenfoot import Game, rulesets
from tenfoot.model.state import NOWHERE
from tenfoot.play import monsters
from tenfoot.rules.characters import spare_name

TOWN = "adventure Test\n  start at 6 pm\ntown Market\nroom Yard\n  lit\n  on pray: end with Late\n"
TOWN += "ending Late\n"


def test_an_undone_journey_does_not_change_the_time_at_the_end(tmp_path):
    game = start(TOWN)
    play(game, "embark on tallow-deep", "undo")
    game.save(tmp_path / "a.save")
    assert len({play(each, "set out", "pray").text for each in (game, Game.load(tmp_path / "a.save"))}) == 1


def test_an_ending_on_the_road_is_the_last_thing_told():
    game = start(TOWN + "timer dusk, 90 minutes, running\n  end with Late\n")
    reply = play(game, "set out", "go to town", "set out")
    assert (reply.mode, "Yard" in reply.text) == ("ended", False)


def test_what_a_monster_took_is_left_when_it_goes():
    ref = start("room Den\n  lit\n  here: goblin, friendly\n")._session.ref
    [band] = ref.bands_here()
    gold = ref.make("gold piece", band.members[0], 20)
    monsters.dismiss(ref, band)
    assert gold.place == ref.party.room


def test_a_party_that_dies_of_its_ailments_in_captivity_is_dead(monkeypatch):
    from tenfoot.play import defeat

    def perish(ref, standing):
        for member in ref.living():
            ref.edit(member).conditions = ("dead",)

    monkeypatch.setattr(defeat, "_at_their_mercy", perish)
    ref = start("room Den\n  lit\n  here: goblin, hostile\n", "immelore")._session.ref
    for member in ref.living():
        ref.edit(member).conditions = ("down",)
    defeat.take_stock(ref)
    assert ref.party.ending


def test_a_monster_is_no_weapon():
    game = start("room Den\n  lit\n  here: 2 goblins, hostile\n", "venom", surprise=6, reaction=3)
    reply = play(game, "examine goblins", "daze goblins with them")
    assert (reply.status, "poor weapon" in reply.text) == ("refused", True)


def test_an_undone_journey_does_not_change_a_newcomers_name():
    game = start(TOWN)
    names = [spare_name(game._session.ref, ["Hobday"])]
    play(game, "embark on tallow-deep", "undo")
    assert names == [spare_name(game._session.ref, ["Hobday"])] == ["Hobday"]


def test_a_name_with_its_own_article_gets_no_other():
    game = start('room Court\n  lit\n  person the Recorder\n    ask about votes: "Aye."\n')
    assert game.send("topics").text == "You could ask the Recorder about votes."


def test_a_trap_goes_with_the_door_that_it_is_in():
    game = start("""
        room Hall
          lit
          north to Yard by arch
            trap tripwire
              on go: hurt 1
          on pray: remove arch
        room Yard
    """)
    game.send("pray")
    sense.check_places(game)
    assert game._session.ref.item("test/hall/tripwire").place == NOWHERE


def test_a_party_that_dies_on_the_walk_to_a_site_never_arrives():
    game = start(
        "room Barrow\n  lit\nregion Moor\n  map:\n    . .\nhex 0101\n  site Barrow\n  on pray: start doom\n"
        "timer doom, 1 minute\n  hurt everyone 100\n"
    )
    reply = play(game, "out", "pray", "enter barrow")
    assert (reply.mode, reply.room == "Barrow") == ("ended", False)


@pytest.mark.parametrize("spell", sorted(rulesets.ruleset("immelore").magic.spells))
def test_any_spell_may_be_aimed_at_a_companion(spell):
    game = start("room Hall\n  lit\n", "immelore", "priest 7, fighter")
    companion = game.view().party[1].name
    assert game.send(f"cast {spell} on {companion}").status != "unclear"


@pytest.mark.parametrize("line", ["new party", "create a fighter"])
def test_newcomers_may_die_as_they_arrive(line):
    game = start("""
        room Yard
          lit
          on pray: hurt everyone 99
        town Market
          on enter: hurt everyone 99
    """)
    assert play(game, "pray").mode == "ended"
    reply = game.send(line)
    assert (reply.status, reply.mode, reply.room) == ("done", "ended", "Market")
