"""How a fight looks before it starts, from what anyone could see."""

from collections.abc import Sequence

from tenfoot.model.events.meeting import Odds
from tenfoot.model.state import Character, Monster
from tenfoot.play import monsters, party, tactics
from tenfoot.play.powers import sorcery
from tenfoot.rules.combat import Plan, is_fireproof, shrugs_off
from tenfoot.rules.referee import Referee

#: The least that the party's strength can be, as a multiple of what wins half its fights, for each verdict.
#: These and the first four powers are fitted to the results of tests/bench/odds.py.
VERDICTS: tuple[tuple[float, Odds], ...] = ((6, "easy"), (1.5, "good"), (0.7, "even"), (0.4, "poor"))
#: How much worse each power makes a monster.
POWERS = {
    "poison": 2.5, "paralysis": 2.7, "drain": 4, "regeneration": 2.2, "petrifaction": 3, "gaze": 4,
    "slime": 2, "spores": 2, "song": 2.5, "stun": 1.5, "strength drain": 1.2, "blood drain": 1.8,
    "disease": 1.1, "grab": 1.5, "hug": 1.3, "corrosion": 1.3, "theft": 0.8, "stench": 1.2, "dread": 1.1,
    "hush": 1.1, "alarm": 1.3, "fly": 1.1, "breath": 2, "fire breath": 2, "summons": 1.5, "mending": 1.1,
    "frenzy": 1.2, "deflection": 1.5, "bodyguard": 1.1, "revival": 1.5, "division": 1.5, "explosion": 1.5,
    "half silver": 1.3, "resistance": 1.05, "missile damage": 1.2, "harmless": 0.5,
}  # fmt: skip
#: The same for each spell that it knows, and what a torch is worth against what no weapon hurts.
SPELL = 1.4
TORCH = 0.7


def _ours(ref: Referee, member: Character, foe: Monster) -> float:
    """Less from behind, and little from there without a missile or a long weapon."""
    blade = tactics.best_weapon(ref, member, foe)
    if ref.powers and "weapons" in ref.stats(foe).listed("immune") and not is_fireproof(ref, foe):
        return TORCH * bool(ref.party_has("torch"))
    if member.standing == "hold" or (ref.powers and shrugs_off(ref, Plan(member, "melee", blade), foe)):
        return 0
    share = 1 if party.in_front(ref, member) else 0.7 if tactics.strikes_from_behind(ref, member) else 0.2
    return share * (1 if blade else 0.4) * ref.rules.combat.menace(ref, member, foe)


def _theirs(ref: Referee, foe: Monster) -> float:
    front = party.front_rank(ref)
    menace = sum([ref.rules.combat.menace(ref, foe, member) for member in front]) / len(front)
    if not ref.powers:
        return menace
    for power in filter(ref.stats(foe).written.__contains__, POWERS):
        menace *= POWERS[power]
    return menace * SPELL ** len(sorcery.known(ref, foe.kind))


def strength(ref: Referee, foes: Sequence[Monster] = ()) -> float:
    """Each side's is its damage times its hit points. A monster's are taken to be the usual for its kind."""
    foes, able, combat = foes or monsters.threats(ref), ref.able(), ref.rules.combat
    our_damage = their_damage = 0.0
    for band in dict.fromkeys([foe.band for foe in foes]):
        alike = [foe for foe in foes if foe.band == band]
        our_damage += len(alike) / len(foes) * sum([_ours(ref, member, alike[0]) for member in able])
        their_damage += len(alike) * _theirs(ref, alike[0])
    their_hp = sum([combat.usual_hp(ref.stats(foe)) * foe.hp / foe.max_hp for foe in foes])
    return our_damage * sum([member.hp for member in able]) / max(their_damage * their_hp, 0.01)


def verdict(ref: Referee, foes: Sequence[Monster] = ()) -> Odds:
    """Against these or, with none, against those that the party faces."""
    ratio = strength(ref, foes) / ref.rules.combat.even_match
    return next((word for least, word in VERDICTS if ratio >= least), "hopeless")
