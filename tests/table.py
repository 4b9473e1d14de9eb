"""Setting up a small game to test."""

from textwrap import dedent

import pytest

from tenfoot import AdventureError, Game
from tenfoot.cli.consoles import Console
from tenfoot.game import library
from tenfoot.model.adventure import Source


def compiled(source):
    """The adventure, given a title if the source has none."""
    source = dedent(source)
    title = "" if source.lstrip().lower().startswith("adventure") else "adventure Test\n"
    return library.compiled(Source("test.adv", {"test.adv": title + source}))


def problems(source):
    with pytest.raises(AdventureError) as caught:
        compiled(source)
    return caught.value.problems


def start(source, rules="blueholme", party=None, seed=1, **dice):
    """A game with loaded dice. A number is rolled every time for its purpose; a list, once through."""
    game = Game(compiled(source), rules=rules, seed=seed, party=party)
    # Unless a test says otherwise, nobody notices what is hidden without looking for it.
    load(game, **({"notice": 6} if rules == "immelore" else {}) | dice)
    return game


def load(game, **dice):
    for purpose, faces in dice.items():
        once = isinstance(faces, list)
        game.load_dice(purpose.replace("_", " "), *(faces if once else [faces]), repeat=not once)


def play(game, *lines):
    """The reply to the last of these lines."""
    return [game.send(line) for line in lines][-1]


def events(reply, kind):
    return [event for event in reply.events if event.type == kind]


def rolls(reply, purpose):
    return [roll for roll in reply.rolls if roll.purpose == purpose]


def member(game, name):
    return next(one for one in game.view().party if one.name == name)


def names(game, trait):
    """What the player can name that has a trait, such as `held` or `loose`."""
    return [thing.name for thing in game.view().things if trait in thing.traits]


def arena(monsters, extra=""):
    """Source for a safe gate with a lit hall to the north, holding these monsters."""
    return f"room Gate\n  lit, safe\n  north to Hall\nroom Hall\n  lit\n  here: {monsters}\n{dedent(extra)}"


class Scripted(Console):
    """A console at which these lines are typed."""

    def __init__(self, *lines):
        super().__init__(interactive=False)
        self.lines = list(lines)

    def ask(self, prompt):
        return self.lines.pop(0)


def afflict(game, creature, *conditions):
    """Outside any command, so that undo does not take it back."""
    ref = game._session.ref
    ref.edit(creature).conditions = conditions
    ref.take_changes()
