"""Setting up expeditions and meetings to test."""

from table import load, play, start

#: The way from the Gate to the Den has a door and two corners. Beyond the Den lies a trap.
WARREN = """
room Gate
  lit, safe
  north to Passage
room Passage
  lit
  north to Bend through oak door, open
room Bend
  lit
  east to Den
room Den
  lit
  here: {}
  north to Yard
room Yard
  lit
  trap pit
    on enter: hurt 1
"""
#: Tough enough to outlast any test. Only the first two are in front.
VETERANS = "fighter 4, fighter 4"
ARCHERS = {"immelore": "thief", "venom": "hobb", "blueholme": "thief"}


def give(game, *things):
    for thing in things:
        assert game.send(f"referee give {thing} to player").status == "done"
    return game


def before(monsters, rules, party=VETERANS, extra="", **dice):
    """One move west of the monsters. Nobody is surprised, the leader keeps cool, and blows are light."""
    game = start(WARREN.format(monsters) + extra, rules, party)
    load(game, **{"surprise": 6, "distance": 1, "save": 20, "damage": 1, "morale": 6, "attack": 12} | dice)
    play(game, "n", "n")
    return game


def facing(monsters, rules, party=VETERANS, extra="", things=(), **dice):
    game = give(before(monsters, rules, party, extra, **dice), *things)
    game.send("e")
    return game


def told(reply, kind):
    """How each event of a kind went."""
    return [event.how for event in reply.events if event.type == kind]


def held(game, name):
    return sum(thing.count for thing in game.view().things if thing.name == name and "held" in thing.traits)


def fight_out(game):
    """The events of the rest of a fight."""
    seen = []
    for _ in range(40):
        reply = game.send("fight on")
        seen += reply.events
        while reply.status == "asked":
            reply = game.send("no")
            seen += reply.events
        if reply.mode != "combat":
            return seen
    raise AssertionError("The fight never ended.")
