"""Damaged saves. Each must raise SaveError, or else play on and save again."""

import copy
import random
from collections import defaultdict
from contextlib import suppress
from functools import cache

from msgspec import Struct, structs

from fuzz.trials import AWKWARD, check_text, play_on, under_way
from tenfoot import Game, SaveError

NUMBERS = [0, -1, 1, 2, 7, 19, 99, -99, 10**4, 10**6, 10**9, -(10**9), 10**18, 10**30]


@cache
def _game(number):
    """Kept as it is. Every third waits on a question."""
    chance = random.Random(number)
    game, reply = under_way(chance, chance.choice([20, 60, 120]))
    if number % 3 == 0 and reply.mode != "ended":
        for line in ("referee meet 3 orcs, hostile", "real dice on", "attack"):
            game.send(line)
    return game


def _parts(value):
    if isinstance(value, Struct):
        return structs.asdict(value)
    return (
        value
        if isinstance(value, dict)
        else dict(enumerate(value))
        if isinstance(value, list | tuple)
        else {}
    )


def _places(value, path=(), shape=()):
    """Every value inside this one. Those that differ only by a key or an index have the same shape."""
    for key, part in _parts(value).items():
        inner = (*shape, f"{type(value).__name__}.{key}" if isinstance(value, Struct) else "*")
        yield inner, (*path, key), part
        yield from _places(part, (*path, key), inner)


def _with(value, path, new):
    if not path:
        return new
    key, parts = path[0], _parts(value)
    parts = parts | {key: _with(parts[key], path[1:], new)}
    if isinstance(value, Struct):
        return structs.replace(value, **{key: parts[key]})
    return parts if isinstance(value, dict) else type(value)(parts.values())


def _wrong(value, words, chance):
    word = chance.choice(chance.choice([words, words, words, ["", "zork"], AWKWARD]))
    number = chance.choice(NUMBERS)
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return number
    if isinstance(value, dict):
        key = chance.choice([*value] or [word])
        others = {each: part for each, part in value.items() if each != key}
        moved = value.get(key, chance.choice([word, number, True]))
        return chance.choice([{}, others, others, others | {word: moved}, value | {word: moved}])
    if isinstance(value, list | tuple):
        more = [
            [*value, word],
            [*value, word],
            [*value, number],
            [*value, *value],
            value[1:],
            value[::-1],
            [],
        ]
        return type(value)(chance.choice(more))
    return word if isinstance(value, str) else chance.choice([None, word, number])


def _write_wrongly(game, path, chance, story):
    """As the game itself would write it, had one value been wrong."""
    session = game._session
    whole = {"state": session.ref.state, "dialogue": session.dialogue, "pending": session.pending}
    whole |= {"history": list(session.history)[-2:], "party": session.party}
    shapes = defaultdict(list)
    for shape, place, value in _places(whole):
        shapes[shape[0] == "state", shape[-2:]].append((place, value))
    texts = [[value for _, value in each if isinstance(value, str)] for each in shapes.values()]
    place, value = chance.choice(shapes[chance.choice(list(shapes))])
    new = _wrong(value, chance.choice([each for each in texts if each]), chance)
    story.append(f"{place}: {value!r:.200} became {new!r:.200}")
    whole, twin = _with(whole, place, new), copy.copy(game)
    session = twin._session = copy.copy(session)
    session.ref = copy.copy(session.ref)
    session.ref.state, session.history = whole.pop("state"), whole.pop("history")
    for name, part in whole.items():
        setattr(session, name, part)
    twin.save(path)


def _write_damaged(game, path, chance, story):
    game.save(path)
    data = path.read_bytes()
    at, other = chance.randrange(len(data)), chance.randrange(len(data))
    scrap = chance.choice(
        [b"", chance.randbytes(1), chance.choice(AWKWARD).encode(), data[other : other + 40]]
    )
    gone = chance.choice([0, 1, 1, 1, 30, len(data)])
    story.append(f"{data[max(0, at - 40) : at]} {data[at : at + gone]!r:.40} became {scrap!r:.60}")
    path.write_bytes(data[:at] + scrap + data[at + gone :])


def trial(chance, folder, story, games=60):
    game, path = _game(chance.randrange(games)), folder / "damaged.save"
    path.unlink(missing_ok=True)
    # What cannot even be written is no save.
    with suppress(Exception):
        (_write_wrongly if chance.random() < 0.85 else _write_damaged)(game, path, chance, story)
    if not path.exists():
        return
    try:
        game = Game.load(path, author=True)
    except SaveError as error:
        check_text(str(error))
        yield "refused"
        return
    for line in (
        "party",
        "sheet",
        "i",
        "map",
        "journal",
        "recap",
        *["undo", "look", "undo"] * chance.randrange(2),
    ):
        story.append(line)
        check_text(game.send(line).text)
    play_on(game, chance, 20, story)
    game.save(path)
    yield "played"
