"""Venom and Stone."""

from tenfoot.play import noticing
from tenfoot.play.magic import classic
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.listening import joined
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rulesets.venom import (
    achievements,
    advancement,
    carrying,
    characters,
    combat,
    creation,
    exploration,
    manoeuvres,
    overland,
    spells,
    town,
    treasure,
)
from tenfoot.rulesets.venom.figures import TABLES, Sheet

RULES = Ruleset(
    name="venom",
    title="Venom and Stone",
    called=("Venom & Stone",),
    summary="Target 20, ripostes, and shields that shatter to save a life",
    package=__name__,
    sheet=Sheet,
    catalogue=Catalogue("venom", TABLES.weapons, __file__),
    characters=characters.Characters(TABLES.callings, TABLES.party, TABLES.purse, creation.CREATION),
    exploration=exploration.Exploration(),
    encounters=exploration.Encounters(),
    combat=combat.Combat(),
    saves=characters.Saves(),
    recovery=characters.Recovery(),
    treasure=treasure.TREASURE,
    magic=spells.MAGIC,
    carrying=carrying.CARRYING,
    advancement=advancement.ADVANCEMENT,
    town=town.TOWN,
    overland=overland.OVERLAND,
    actions=characters.ACTIONS | manoeuvres.ACTIONS,
    reactions=joined(
        achievements.REACTIONS,
        carrying.REACTIONS,
        characters.REACTIONS,
        noticing.REACTIONS,
        classic.REACTIONS,
        manoeuvres.REACTIONS,
    ),
)
