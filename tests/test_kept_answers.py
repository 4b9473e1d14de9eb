"""What the world keeps in order to be quick must never outlive the state that it came from."""

from copy import deepcopy
from random import Random

import pytest
from tests.table import arena, play, start

from fuzz.trials import play_on
from tenfoot import Game, load_adventure
from tenfoot.game.scripts import Played
from tenfoot.play import light, load, pace, places, scope, tactics
from tenfoot.rules import armour, knacks
from tenfoot.rules.referee import Referee

LINES = ("light torch", "drop torch", "take moon", "undo", "drop all", "undo", "attack", "undo", "undo")


def _thing(item):
    return item and (item.id, item.spec, item.state, item.states)


def _held(ref, place):
    holding = ref.holdings[place]
    sorts = (holding.contents, holding.equipped, holding.in_view, holding.lit, holding.shut)
    return [list(map(_thing, each)) for each in sorts], holding.charmed


def _ready(ref, member):
    arms = [item.id for item in tactics.usable(ref, member)]
    return armour.armour_class(ref, member), knacks.of(ref, member), arms


def answers(ref):
    return deepcopy(
        {
            "scope": (scope.things(ref), places.every(ref), ref.gates),
            "held": [_held(ref, place) for place in (ref.party.room, *ref.party.members)],
            "sought": [_thing(ref.party_has(gear)) for gear in ("torch", "rope", "arrow")],
            "loads": (load.loads(ref), pace.feet_a_turn(ref, "cautious") if ref.living() else 0),
            "members": (ref.able(), ref.can_act(), [_ready(ref, one) for one in ref.living()]),
            "lit": light.is_lit(ref),
        }
    )


def afresh(ref):
    return answers(Referee(ref.adventures.values(), ref.state, ref.rules, {}))


@pytest.mark.parametrize("rules", ["immelore", "venom", "blueholme"])
def test_answers_follow_commands_refusals_and_undo(rules):
    game = start(arena("2 goblins"), rules)
    seen = []
    for line in LINES:
        game.send(line)
        ref = Played(game, 1).session.ref
        seen.append(answers(ref))
        assert seen[-1] == afresh(ref)
    assert any(each != seen[0] for each in seen)


def test_answers_follow_what_is_supposed_and_taken_back():
    ref = Played(start(arena("2 goblins")), 1).session.ref
    before = answers(ref)
    with ref.supposing():
        ref.make("rope", ref.party.members[0], 9)
        ref.carried()[0].edit().count = 5
        assert before != answers(ref) == afresh(ref)
    assert answers(ref) == before


def test_answers_follow_random_play(rules):
    game, chance = Game(load_adventure("tallow-deep"), rules, 1, author=True), Random(1)
    for _ in range(100):
        play_on(game, chance, 1, [])
        assert answers(game._session.ref) == afresh(game._session.ref)


def test_who_is_able_follows_a_record_that_is_changed_after_it_was_asked():
    ref = Played(start(arena("2 goblins")), 1).session.ref
    everyone = ref.able()
    first = ref.edit(everyone[0])
    assert ref.able() == everyone
    first.conditions = ("asleep",)
    assert ref.able() == everyone[1:]
    changes = ref.take_changes()
    assert ref.able() == everyone[1:]
    ref.revert(changes)
    assert len(ref.able()) == len(everyone)


def test_what_was_known_before_a_step_is_not_used_while_supposing():
    ref = Played(start(arena("2 goblins")), 1).session.ref
    before = scope.things(ref)
    ref.make("crowbar", ref.party.room)
    with ref.supposing():
        assert len(scope.things(ref)) == len(before) + 1


def test_a_power_works_in_a_game_that_has_been_loaded(tmp_path):
    game = start(arena("1 ghoul"), surprise=6, distance=1, attack=20, save=1, damage=1)
    play(game, "north")
    assert not any(one.conditions for one in game.view().party)
    game.save(tmp_path / "ghoul.save")
    loaded = Game.load(tmp_path / "ghoul.save")
    play(loaded, "attack")
    assert any("paralysed" in one.conditions for one in loaded.view().party)
