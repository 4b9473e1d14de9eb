"""Finding a game's manoeuvres: by the words for them, and by who has the means."""

from functools import lru_cache

from tenfoot.model.state import Character
from tenfoot.model.world import Item
from tenfoot.rules.combat import Combat
from tenfoot.rules.referee import Referee
from tenfoot.text.folding import fold, words_in


def named(ref: Referee, text: str) -> str:
    """Of two that are asked for, the game's later one is the more particular."""
    return _named_under(ref.rules.combat, text)


@lru_cache(maxsize=256)
def _named_under(combat: Combat, text: str) -> str:
    asked, known = set(words_in(fold(text))), combat.manoeuvres
    phrases = ((name, phrase) for name in reversed(list(known)) for phrase in known[name].words.split(", "))
    return next((name for name, phrase in phrases if asked >= set(phrase.split())), "")


def drilled(ref: Referee, member: Character) -> str:
    """The one that a member has a standing order for."""
    return next((name for name in member.drills if name in ref.rules.combat.manoeuvres), "")


def neighbours(ref: Referee, member: Character) -> list[Character]:
    """Those to either side in the rank, and the nearest in the other rank."""
    able = ref.able()
    if member not in able:
        return []
    rank, other = ([one for one in able if (one.front == member.front) == same] for same in (True, False))
    file = rank.index(member)
    across = [
        one
        for at, one in enumerate(other)
        if at == min(file, len(other) - 1) or file == min(at, len(rank) - 1)
    ]
    return [*rank[max(0, file - 1) : file], *rank[file + 1 : file + 2], *across]


def first_suited(ref: Referee, member: Character, name: str, weapons: list[Item]) -> Item | None:
    suits = ref.rules.combat.manoeuvres[name].suits
    return next((weapon for weapon in weapons if suits(ref, member, weapon)), None)
