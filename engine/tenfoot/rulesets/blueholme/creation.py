"""Rolling up: the best of three sets of scores, species, class, alignment, languages, spells and gold."""

from collections.abc import Sequence
from typing import cast

from tenfoot.model.events.roster import SpellTried
from tenfoot.model.state import Abilities
from tenfoot.rules import creation
from tenfoot.rules.creation import Draft, Rolling, written
from tenfoot.rules.saves import row_for
from tenfoot.rulesets.blueholme.figures import TABLES, Sheet, SpeciesName

SETS = 3
#: A set with no score above this is rolled again, a few times at most since dice can be loaded.
HOPELESS = 12
MOST_TRIES = 10


def _hopeful(rolling: Rolling) -> list[int]:
    for _ in range(MOST_TRIES):
        scores, shown = rolling.roll_scores()
        if max(scores) > HOPELESS:
            break
    rolling.tell(shown)
    return scores


def _grasped(rolling: Rolling, spells: Sequence[str], intelligence: int) -> tuple[str, ...]:
    """A roll for each spell, until the most are known. Too few are made up from those that were missed."""
    chance, fewest, most = row_for(TABLES.spell_lore, intelligence)
    known: list[str] = []
    for spell in spells:
        if len(known) < most:
            check = rolling.dice.chance(chance, 100, "spells", spell)
            rolling.tell(SpellTried(spell, "known" if check.passed else "unknown", check=check))
            known += [spell] * check.passed
    missed = [spell for spell in spells if spell not in known]
    return tuple(sorted((*known, *rolling.several("spell", missed, max(0, fewest - len(known))))))


class Creation(creation.Creation):
    def draft(self, rolling: Rolling) -> Draft:
        ref, wanted = rolling.ref, rolling.wish.calling
        sets = {written(scores): scores for scores in [_hopeful(rolling) for _ in range(SETS)]}
        best = max(
            sets.values(), key=lambda each: (self.prime(ref, wanted, each) if wanted else 0, sum(each))
        )
        scores = sets[rolling.choose("scores", list(sets), written(best))]
        abilities, species = Abilities(*scores), self.people(rolling)
        calling = self.calling(rolling, species, scores)
        sheet = Sheet(cast(SpeciesName, species), self.alignment(rolling, species, "neutral"))
        tongues = self.languages(rolling, species, abilities.intelligence)
        spells = TABLES.callings[calling].spells
        if calling == "magic-user":
            spells = _grasped(rolling, spells, abilities.intelligence)
        kit, money = self.shop(rolling, calling, 100 * rolling.roll(TABLES.starting_coins, "money", "money"))
        return Draft(calling, species, abilities, sheet, kit, money, tongues, spells)


CREATION = Creation(TABLES.peoples, TABLES.alignments, TABLES.tongues)
