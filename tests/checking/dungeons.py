"""Adventures made by dice: small tangles, and long dungeons."""

from random import Random

SEALED = "unpickable, unbreakable"
DIRECTIONS = ("north", "east", "up", "northeast", "northwest")


def tangle(seed):
    """A few rooms of keys, drops, marks and hooks that may undo one another."""
    dice, rooms = Random(seed), ["Hall", "Cellar", "Loft", "Crypt"][: 3 + seed % 2]
    lines, things, marks = {room: [] for room in rooms}, ["red key", "blue key", "idol"], ["alpha", "beta"]
    doors = []
    for place, there in enumerate(rooms[1:], 1):
        door, direction = f"{there.lower()} door", DIRECTIONS[place]
        how = dice.choice(
            [
                "",
                "",
                ", one way",
                ", secret",
                f", locked, {SEALED}",
                *(f", locked by {key}, {SEALED}" for key in things[:2]),
            ]
        )
        doors.append(door)
        lines[dice.choice(rooms[:place])].append(f"{direction} to {there} through {door}{how or ', free'}")

    def test():
        thing, mark = dice.choice(things), dice.choice(marks)
        return dice.choice(
            [
                f"player has {thing}",
                f"player does not have {thing}",
                f"marked {mark}",
                f"not marked {mark}",
                "score is at least 2",
                "score is 1",
                f"{thing} is in urn",
                f"{dice.choice(doors)} is open",
            ]
        )

    def effect():
        thing, mark, door = dice.choice(things), dice.choice(marks), dice.choice(doors)
        plain = dice.choice(
            [
                f"mark {mark}",
                f"unmark {mark}",
                f"remove {thing}",
                f"give {thing} to player",
                f"open {door}",
                f"lock {door}",
                "add 1 to score",
                f"move player to {dice.choice(rooms)}",
                f"move {thing} to {dice.choice(rooms)}",
            ]
        )
        return f"if {test()}: {plain}" if dice.random() < 0.4 else plain

    def hook(cause, first=""):
        modifier = dice.choice(["", "", ", once", ", 3 in 6"])
        return "\n    ".join(
            filter(None, [f"on {cause}{modifier}:", first, effect(), dice.random() < 0.5 and effect()])
        )

    for thing in things:
        lines[dice.choice(rooms)].append(f"thing {thing}{dice.choice(['', '', ', hidden'])}")
    lines[dice.choice(rooms)].append("feature urn, container")
    lines[dice.choice(rooms)].append(hook("pray", "mark alpha"))
    lines[dice.choice(rooms)].append(hook("sing", "mark beta"))
    lines[dice.choice(rooms[1:])].append(hook(dice.choice(["enter", "leave", "take idol"])))
    if dice.random() < 0.3:
        lines[dice.choice(rooms)].append(f'before leave:\n    if {test()}: refuse "No."')
    lines[dice.choice(rooms)].append(f"on dance:\n    if {test()} and {test()}: end with Won")
    source = "".join(
        f"room {room}\n  lit\n" + "".join(f"  {line}\n" for line in lines[room]) for room in rooms
    )
    return f"adventure Tangle\n  way out: none\ncounter score\nending Won, victory\n{source}"


def labyrinth(size, seed=1):
    """A dark, branching dungeon with a lock every tenth room, whose key lies somewhere before it."""
    dice, rooms = Random(seed), [[] for _ in range(size)]
    for number in range(1, size):
        here, door = dice.randrange(max(0, number - 6), number), f"through door {number}"
        if number % 10 == 0:
            door += f", locked by key {number}"
            rooms[dice.randrange(max(0, number - 15), number)].append(
                f"feature chest {number}, shut\n    thing key {number}"
            )
        else:
            door = dice.choice(
                ["by arch {}", "by arch {}", "through door {}", "through panel {}, secret"]
            ).format(number)
        rooms[here].append(f"to Room {number} {door}")
        rooms[number] += dice.choice(
            [
                [],
                [],
                [],
                ["here: 1d4 goblins"],
                ["here: 2 skeletons"],
                ["treasure: modest"],
                [f"trap pit {number}\n    on enter, 2 in 6: hurt 1d6"],
            ]
        )
        if number % 25 == 0:
            rooms[number].append(f"down to Room {dice.randrange(number)} by chute {number}, one way")
    rooms[-1].append("thing crown")
    rooms[0].append("on enter:\n    if player has crown: end with Won")
    source = "".join(
        f"room Room {number}\n" + "".join(f"  {line}\n" for line in lines)
        for number, lines in enumerate(rooms)
    )
    return f"adventure Labyrinth\n  for Blueholme\nending Won, victory\n{source}"
