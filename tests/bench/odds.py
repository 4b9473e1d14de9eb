"""How often a fight is won after each verdict on the odds, when the player only types `fight on`.

python tests/bench/odds.py [FIGHTS]     for each game; 600 by default
"""

import random
import sys
from collections import defaultdict
from typing import NamedTuple, get_args

from tenfoot import Game, rulesets
from tenfoot.game import library
from tenfoot.model.adventure import Source
from tenfoot.model.events.meeting import Odds

#: Each kind, with the most that are met for each member of a first-level party.
FOES = {
    "kobold": 3, "giant rat": 3, "goblin": 2, "orc": 2, "bandit": 2, "skeleton": 2, "hobgoblin": 1.5,
    "giant spider": 1, "wolf": 1, "zombie": 1, "gnoll": 1, "ghoul": 0.7, "bugbear": 0.7, "ogre": 0.4,
    "troll": 0.2,
}  # fmt: skip
#: Each party, with its worth in first-level members.
PARTIES = (
    (None, 4),
    (None, 4),
    ("fighter", 1.5),
    ("fighter, fighter", 2.5),
    ("fighter 3, mage 3", 4),
    ("fighter 4, fighter 3, fighter 3, mage 3", 10),
)
ROOMS = "adventure Odds\nroom Gate\n  safe\n  north to Hall\nroom Hall\n  lit\n"
MAGES = {"immelore": "heretic", "venom": "mage", "blueholme": "magic-user"}


class Fight(NamedTuple):
    verdict: str
    won: bool
    bereaved: bool


def meeting(rules: str, seed: int) -> Game:
    chance = random.Random(seed)
    (party, worth), kind = chance.choice(PARTIES), chance.choice(list(FOES))
    count = chance.randint(1, max(1, round(worth * FOES[kind])))
    text = f"{ROOMS}  here: {count} {kind}, hostile"
    adventure = library.compiled(Source("odds.adv", {"odds.adv": text}))
    game = Game(adventure, rules, seed, party and party.replace("mage", MAGES[rules]))
    game.load_dice("surprise", 6, repeat=True)
    game.send("north")
    return game


def fought(game: Game) -> Fight:
    verdict, ends = game.send("odds").events[0].how, []
    for _ in range(60):
        reply = game.send("fight on")
        ends += reply.events
        while reply.status == "asked":
            reply = game.send("yes")
            ends += reply.events
        if reply.mode != "combat":
            break
    won = any(event.type == "fight-ended" and event.how == "won" for event in ends)
    return Fight(verdict, won, any("dead" in member.conditions for member in game.view().party))


def main(fights: int) -> None:
    for rules in rulesets.NAMES:
        results = defaultdict(list)
        for seed in range(fights):
            fight = fought(meeting(rules, seed))
            results[fight.verdict].append(fight)
        for verdict in filter(results.get, get_args(Odds)):
            each = results[verdict]
            won, bereaved = (sum(column) / len(each) for column in list(zip(*each, strict=True))[1:])
            print(
                f"{rules:10} {verdict:9} {len(each):4} fights, {won:4.0%} won, {bereaved:4.0%} with a death"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 600)
