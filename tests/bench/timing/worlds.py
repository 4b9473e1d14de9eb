"""The adventures that are timed, as source, and the walks through them."""

from random import Random

SIDE = 10
MOVES = 1000

ARENA = """adventure Arena
  for Blueholme
room Sand
  10 feet across
  here: 4 goblins, hostile
"""
LIT_ARENA = ARENA + "  lit\n"
_DINNER = "timer dinner, every 1 day, running\n  silently: give 4 rations to player\n"


def circuit(moves=MOVES):
    """Round and round the edge of the small grid, from its north-west corner."""
    return [("east", "south", "west", "north")[move // (SIDE - 1) % 4] for move in range(moves)]


def sweep(side):
    """Through every room of a grid, row by row."""
    for row in range(side):
        yield from ["south"] * bool(row) + ["west" if row % 2 else "east"] * (side - 1)


def grid(side, first=(), each=lambda column, row: (), east=lambda column, row: ""):
    """Dark rooms, each joined to its neighbours. `first` and `each` give further lines for them."""
    lines = ["adventure Grid", "  for Blueholme"]
    for row in range(side):
        for column in range(side):
            body = ["| Damp stone.", *each(column, row), *(() if row or column else first)]
            body += [f"east to Room {column + 1} {row}{east(column, row)}"] * (column + 1 < side)
            body += [f"south to Room {column} {row + 1}"] * (row + 1 < side)
            lines += [f"room Room {column} {row}", *(f"  {line}" for line in body)]
    return "\n".join(lines) + "\n"


def warren(side):
    """A grid with things, hooks, doors and monsters all through it, and a lamp that outlasts any walk."""

    def each(column, row):
        yield from ("thing pebble", "feature niche", "  on push: add 1 to score")
        yield "on enter, once: add 1 to score"
        if column % 5 == 3:
            yield from ("here: 1 kobold, hostile", "here: 3 coins", "on leave: heal everyone 20")

    def east(column, row):
        return f" through door {column} {row}, free" * (column % 5 == 4)

    first = ["thing witch lamp, light, lit", "feature spring", "  tags: water"]
    first += ["feature gong", "  on ring: meet 4 goblins, hostile"]
    return grid(side, first, each, east) + "counter score\n" + _DINNER


#: Commands for the warren's first room. Each lot leaves the party there, so that it can be given again.
LINES = {
    "move": ("east", "west"),
    "move and undo": ("east", "undo"),
    "look": ("look", "examine niche"),
    "search": ("search", "undo"),
    "take and drop": ("take pebble", "drop pebble"),
    "a hook": ("push niche",),
    "fight": ("ring gong", "attack", "undo", "undo"),
    "flee": ("ring gong", "flee", "undo", "undo"),
    "rest": ("rest", "undo"),
    "go to a room nearby": ("go to room 2 0", "go to room 0 0"),
    "status, inventory and journal": ("status", "inventory", "journal 2"),
    "mistakes": ("take banana", "take lamp oil", "blorp"),
}


def evened(game):
    """So that a fight goes the same way in every game."""
    for purpose, face in (("surprise", 6), ("reaction", 3), ("attack", 10), ("damage", 1), ("distance", 1)):
        game.load_dice(purpose, face, repeat=True)
    for purpose in ("target", "pursuit", "morale", "hit points"):
        game.load_dice(purpose, 1, repeat=True)
    return game


def give(game, lines):
    for line in lines:
        reply = game.send(line)
        if (reply.status == "done") == (line in LINES["mistakes"]):
            raise RuntimeError(f"'{line}' was {reply.status}: {reply.text}")


def explore(game, side):
    """Takes the party through every room of a warren, beating what it meets, and back to the first."""
    game.load_dice("damage", 1, repeat=True)
    give(game, ["take witch lamp"])
    for direction in sweep(side):
        reply = game.send(direction)
        while reply.mode != "exploring":
            if reply.mode == "ended":
                raise RuntimeError(f"The party was lost: {reply.text}")
            reply = game.send("1" if reply.status == "asked" else "attack")
    game.load_dice("damage")
    give(game, ["north"] * (side - 1))
    if game.send("look").room != "Room 0 0" or f"Room 0 {side - 1}" not in game.places():
        raise RuntimeError("The walk went astray.")


_WAYS = ("by arch {}", "by arch {}", "through door {}", "through door {}, stuck", "through panel {}, secret")
_CONTENTS = (
    (),
    (),
    ("here: 1d4 goblins",),
    ("here: 2 skeletons, 30 coins",),
    ("treasure: modest",),
    ("trap pit {0}", "  on enter, 2 in 6: hurt 1d6"),
    ("feature shelf", "  thing silver cup, worth 20 coins", "  thing letter {0}, hidden"),
    ("feature statue", '  on push, once: "It rocks on its base."'),
)


def dungeon(size, seed=1):
    """It branches, and every tenth room is behind a lock whose key is in a chest not far before it.

    The crown that wins is in the last room. There is light, food and water for a route of any length.
    """
    dice = Random(seed)
    rooms = [[f"| Bay {number} is vaulted in old brick.", "lit, outdoors"] for number in range(size)]
    for number in range(1, size):
        way = dice.choice(_WAYS).format(number)
        if number % 10 == 0:
            way = f"through gate {number}, locked by key {number}"
            chest = [f"feature chest {number}, shut", f"  thing key {number}"]
            rooms[dice.randrange(max(0, number - 15), number)] += chest
        rooms[dice.randrange(max(0, number - 6), number)].append(f"to Bay {number} {way}")
        rooms[number] += [line.format(number) for line in dice.choice(_CONTENTS)]
    return _bays(rooms) + _DINNER


def gallery(size, seed=1):
    """One long way, lit and fed, with a lever or a guard for every tenth door, and chutes back."""
    dice = Random(seed)
    rooms = [[f"| Bay {number} is hung with old banners.", "lit, outdoors"] for number in range(size)]
    for number in range(1, size):
        here, way = rooms[number - 1], f"east to Bay {number}"
        if number % 20 == 10:
            rooms[number - dice.randint(1, 8)] += [
                f"feature lever {number}",
                f"  on pull: open gate {number}",
            ]
            way += f" through gate {number}, locked, unpickable, unbreakable"
        elif number % 20 == 0:
            rooms[number - dice.randint(1, 8)] += [
                "here: 1 kobold, hostile",
                f"on defeat: mark cleared {number}",
            ]
            here += ["before go:", f'  if not marked cleared {number}: refuse "A ward holds you."']
        elif number % 50 == 25:
            here.append(f"down to Bay {number - 20} by chute {number}, one way")
        here.append(way)
    return _bays(rooms) + _DINNER


def field(size, seed=1):
    """A square of rooms, each open to its neighbours, with the crown in the far corner."""
    side = round(size**0.5)
    rooms = [["| Damp stone."] for _ in range(size)]
    for number, body in enumerate(rooms):
        body += [f"east to Bay {number + 1}"] * bool((number + 1) % side and number + 1 < size)
        body += [f"south to Bay {number + side}"] * (number + side < size)
    return _bays(rooms)


def barracks(size, seed=1):
    """A row of rooms that are furnished alike, so that every name is shared by all of them."""
    body = ["thing letter, hidden", "thing key", "feature chest, locked by key", "feature bunk"]
    body += ["  on push: reveal letter", "  on pull: open chest"]
    return _bays([body + [f"east to Bay {at} through door"] * (at < size) for at in range(1, size + 1)])


def _bays(rooms):
    rooms[-1] += ["thing crown", "  on take: end with Won"]
    lines = ["adventure Bays", "  for Blueholme", "ending Won, victory"]
    for number, body in enumerate(rooms):
        lines += [f"room Bay {number}", *(f"  {line}" for line in body)]
    return "\n".join(lines) + "\n"
