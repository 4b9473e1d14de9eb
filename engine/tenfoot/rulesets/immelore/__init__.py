"""A Voyage to Immelore."""

from tenfoot.model.events import Entered, Equipped
from tenfoot.model.events.clashing import RoundBegan
from tenfoot.model.events.roster import Earned
from tenfoot.play.magic import devices
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.listening import joined
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rulesets.immelore import (
    advancement,
    carrying,
    characters,
    combat,
    creation,
    exploration,
    improving,
    options,
    overland,
    powers,
    scrolls,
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
    package=__name__,
    sheet=Sheet,
    catalogue=Catalogue("immelore", TABLES.weapons, __file__),
    characters=characters.Characters(TABLES.callings, TABLES.party, TABLES.purse, creation.CREATION),
    exploration=exploration.Exploration(),
    encounters=combat.Encounters(),
    combat=combat.Combat(),
    saves=characters.Saves(),
    recovery=characters.Recovery(),
    treasure=treasure.Treasure(),
    magic=spells.Magic(spells.SPELLS, casts_in_melee=True, powers=devices.POWERS),
    carrying=carrying.CARRYING,
    advancement=advancement.ADVANCEMENT,
    town=town.TOWN,
    overland=overland.OVERLAND,
    actions=powers.ACTIONS | improving.ACTIONS | options.ACTIONS | scrolls.ACTIONS,
    reactions=joined(
        {
            RoundBegan: (characters.note_fight, characters.stir),
            Equipped: (characters.change_armour,),
            Entered: (characters.stir, exploration.notice_things),
            Earned: (advancement.announce_perks,),
        },
        spells.REACTIONS,
        treasure.REACTIONS,
    ),
)
