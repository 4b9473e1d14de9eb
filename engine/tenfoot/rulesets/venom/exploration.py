"""Feats of force, keen senses, and how alignment colours a meeting."""

from tenfoot.model.state import Band, Character
from tenfoot.rules import encounters, exploration
from tenfoot.rules.exploration import Secret
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.venom.figures import Sheet, feats, reaction_bonus

#: The tags by which an author gives a monster an alignment.
_ALIGNMENTS = {"empyrean": "empyrean", "lawful": "empyrean", "fell": "fell", "chaotic": "fell"}


class Exploration(exploration.Exploration):
    def forcing(
        self, ref: Referee, first: Character[Sheet], named: bool
    ) -> tuple[list[Character[Sheet]], int]:
        pushers = [first] if named else sorted(ref.able(), key=lambda one: -one.abilities.strength)[:2]
        aided = len(pushers) > 1 or bool(ref.party_has("crowbar"))
        return pushers, feats(pushers[0].abilities.strength) + aided

    def light_footed(self, member: Character[Sheet]) -> bool:
        return member.sheet.people == "hobb"

    def search_odds(self, who: Character[Sheet], secret: Secret) -> int:
        return 4 if (who.sheet.people, secret) == ("elf", "door") else 2

    def listening(self, who: Character[Sheet]) -> tuple[int, int]:
        return (1 if who.sheet.people == "human" else 2), 6


class Encounters(encounters.Encounters):
    def reaction_bonus(self, ref: Referee, band: Band, speaker: Character[Sheet]) -> int:
        tagged = (_ALIGNMENTS[tag] for tag in ref.kind(band.kind).tags if tag in _ALIGNMENTS)
        theirs = next(tagged, ref.stats(band.kind).written.get("alignment"))
        ours = {member.sheet.alignment for member in ref.living()}
        dislike = 0 if not theirs or ours == {theirs} else 1 if theirs in ours else 2
        return reaction_bonus(speaker.abilities.charisma) - dislike
