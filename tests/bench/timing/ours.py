"""Tenfoot's side of the workloads that are run beside osrlib. All goes through `Game.send`, with undo on."""

import time
from contextlib import contextmanager
from functools import cache

from tenfoot import Game
from tenfoot.game import library
from tenfoot.language.compiler import compile_adventure
from tenfoot.model.adventure import Source
from tenfoot.play import party

from . import worlds

PARTY = "fighter, fighter, fighter, fighter"
MOST_ROUNDS = 200


@cache
def adventure(text):
    return compile_adventure(Source("bench.adv", {"bench.adv": text}), library.lexicon())


def do(game, line):
    reply = game.send(line)
    if reply.status != "done":
        raise RuntimeError(f"'{line}' was {reply.status}: {reply.text}")
    return reply


def walker(torches=True):
    """In the dark, with torches enough for the whole walk, or else in rooms that are lit."""
    if not torches:
        return Game(adventure(worlds.grid(worlds.SIDE, each=lambda *_: ["lit"])), "blueholme", 1, PARTY)
    game = Game(adventure(worlds.grid(worlds.SIDE, ["here: 20 torches"])), "blueholme", 1, PARTY)
    do(game, "take torches")
    return game


def walk(game, directions):
    for direction in directions:
        reply = do(game, direction)
    if "Damp stone" not in reply.text:
        raise RuntimeError(f"The walk ended in the dark: {reply.text}")


def saved(game, folder):
    game.save(folder / "walk.save")
    return (folder / "walk.save").read_bytes()


def entrants(seeds, torches=False):
    return [(adventure(worlds.ARENA if torches else worlds.LIT_ARENA), seed) for seed in seeds]


@contextmanager
def timing_parties():
    """A game makes its own party. This gives a list of the processor seconds that each took."""
    muster, taken = party.muster, []

    def timed(*arguments):
        began = time.process_time()
        muster(*arguments)
        taken.append(time.process_time() - began)

    party.muster = timed
    try:
        yield taken
    finally:
        party.muster = muster


def battle(arena, seed):
    """Returns how many rounds were ordered."""
    game = Game(arena, "blueholme", seed, PARTY)
    reply = game.opening
    for rounds in range(MOST_ROUNDS):
        if reply.mode not in ("encounter", "combat"):
            return rounds
        reply = game.send("attack")
        while reply.status == "asked":
            reply = game.send("1")
    raise RuntimeError(f"Battle {seed} did not end: {reply.text}")
