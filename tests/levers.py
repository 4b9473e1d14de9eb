"""A lever that runs a script, and what came of pulling it."""

from textwrap import dedent, indent

from table import events, start

ELSEWHERE = """
room Yard
  lit
  here: 2 goblins, asleep, halberd
  thing bucket
"""


def hall(body, rest="", **options):
    """A game in a lit hall, with a yard to the north."""
    source = f"room Hall\n  lit\n  north to Yard\n{indent(dedent(body), '  ')}\n{ELSEWHERE}{dedent(rest)}"
    return start(source, **{"surprise": 6} | options)


def lever(script, body="", rest="", **options):
    """The same, with a lever that runs a script. A semicolon separates its lines."""
    script = indent(script.replace("; ", "\n"), "    ")
    return hall(f"feature lever\n  on pull:\n{script}\n{dedent(body)}", rest, **options)


def said(reply):
    return [event.text for event in events(reply, "said")]


def harmed(reply):
    return {event.who.name: event.damage for event in events(reply, "harmed")}


def count(game, name):
    carried = (each.thing for one in game.view().party for each in one.carried)
    return sum(thing.count for thing in carried if thing.name.startswith(name))


def company(game):
    return [(group.who.count, group.state) for group in game.view().scene.company]
