"""Setting up a party in town, and looking into its pockets."""

from msgspec.structs import replace

from table import start
from tenfoot.model.adventure import Town
from tenfoot.model.atlas import HOME_TOWN
from tenfoot.play import purse

GATE = "room Gate\n  lit, safe\n  north to Hall\nroom Hall\n  lit\n"


def referee(game):
    return game._session.ref


def character(game, name):
    return next(one for one in referee(game).members() if name in (one.name, one.calling))


def set_purse(game, coins):
    ref = referee(game)
    ref.party.purse = {}
    purse.earn(ref, round(100 * coins))
    ref.take_changes()


def funds(game):
    return purse.funds(referee(game)) / 100


def held(game, gear):
    return sum(
        item.state.count for item in referee(game).carried() if gear in (item.spec.gear, item.spec.name)
    )


def in_town(rules, coins=500, source=GATE, party=None, before=(), town=None, **dice):
    game = start(source, rules, party, **dice)
    if town:
        referee(game).atlas.rooms[HOME_TOWN.id] = replace(HOME_TOWN, town=Town(**town))
    for line in before:
        assert game.send(line).status == "done", line
    set_purse(game, coins)
    assert game.send("go to town").mode == "town"
    return game


def refused(game, line):
    """The answer to a line that must be refused, and must change nothing."""
    state = repr(referee(game).state)
    reply = game.send(line)
    assert (reply.status, reply.rolls) == ("refused", []), reply.text
    assert repr(referee(game).state) == state
    return reply.text
