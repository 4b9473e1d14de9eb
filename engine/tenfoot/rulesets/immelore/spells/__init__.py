"""Spells. Any of them can be cast from any slot, and the slot's level scales it."""

from tenfoot.model.events import Entered, TurnPassed
from tenfoot.model.events.clashing import Fell, FightEnded, RoundBegan, Struck
from tenfoot.model.events.magic import Lapsed
from tenfoot.model.state import Character, Creature
from tenfoot.play.magic import enchantments, spellwork
from tenfoot.rules import magic
from tenfoot.rules.listening import Reactions
from tenfoot.rules.referee import Referee
from tenfoot.rulesets.immelore.figures import bonus, learns_spells, levels
from tenfoot.rulesets.immelore.spells import (
    barriers,
    bodies,
    fire,
    force,
    glamours,
    machines,
    matter,
    minds,
    senses,
    servants,
)

_BOOKS = (barriers, bodies, fire, force, glamours, machines, matter, minds, senses, servants)
SPELLS = sorted((spell for book in _BOOKS for spell in book.spell.all), key=lambda spell: spell.name.lower())

REACTIONS: Reactions = {
    RoundBegan: (barriers.fling_back,),
    Struck: (minds.doubt, glamours.give_away),
    Fell: (machines.target_down,),
    FightEnded: (servants.after_fight,),
    Lapsed: (matter.self_delete,),
    TurnPassed: (senses.keep_track,),
    Entered: (glamours.show_credentials,),
}


class Magic(magic.Magic):
    def difficulty(self, ref: Referee, caster: Character, level: int) -> int:
        return level + bonus(caster.abilities.intelligence) * any(map(learns_spells, levels(caster)))

    def betrays(self, ref: Referee, striker: Creature, struck: Creature) -> bool:
        """Whoever is struck may save to see who did it."""
        veil = enchantments.on(ref, striker.id, "invisible")
        return not (veil and veil.spell == "Invisibility") or spellwork.saves(ref, struck, veil.level)
