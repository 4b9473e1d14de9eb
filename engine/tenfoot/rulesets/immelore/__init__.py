"""A Voyage to Immelore."""

from tenfoot.model.events import Equipped, RoundBegan
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.magic import Magic
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rulesets.immelore import (
    advancement,
    carrying,
    characters,
    combat,
    exploration,
    overland,
    spells,
    town,
    treasure,
)
from tenfoot.rulesets.immelore.figures import TABLES, Sheet

RULES = Ruleset(
    name="immelore",
    title="A Voyage to Immelore",
    called=("Voyage to Immelore",),
    summary="every blow lands, and a save decides who gets up again",
    sheet=Sheet,
    catalogue=Catalogue("immelore", TABLES.weapons, {}),
    characters=characters.Characters(TABLES.callings, TABLES.party, TABLES.purse),
    exploration=exploration.Exploration(),
    encounters=combat.Encounters(),
    combat=combat.Combat(),
    saves=characters.Saves(),
    recovery=characters.Recovery(),
    treasure=treasure.Treasure(),
    magic=Magic(spells.SPELLS, casts_in_melee=True),
    carrying=carrying.CARRYING,
    advancement=advancement.ADVANCEMENT,
    town=town.TOWN,
    overland=overland.OVERLAND,
    wording={
        "led": {"passed": "{who} is ready for this: the choice is yours.", "failed": "{who} hesitates."},
        "carried-through": "The blow carries on into {target} for {damage}.",
    },
    reactions={RoundBegan: (characters.note_fight,), Equipped: (characters.change_armour,)},
)
