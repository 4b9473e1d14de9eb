"""Blueholme, with house rules."""

from tenfoot.play import noticing
from tenfoot.play.magic import classic
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.listening import joined
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rulesets.blueholme import (
    advancement,
    building,
    carrying,
    characters,
    combat,
    conduct,
    copying,
    creation,
    exploration,
    grades,
    manoeuvres,
    overland,
    spells,
    thieving,
    town,
    treasure,
    turning,
    volleys,
)
from tenfoot.rulesets.blueholme.figures import TABLES, Sheet

RULES = Ruleset(
    name="blueholme",
    title="Blueholme",
    summary="armour class, doors that stick, and death at 0 hit points",
    package=__name__,
    sheet=Sheet,
    catalogue=Catalogue("blueholme", TABLES.weapons, __file__, statistics=("dexterity",)),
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
    actions=copying.ACTIONS
    | grades.ACTIONS
    | thieving.ACTIONS
    | turning.ACTIONS
    | building.ACTIONS
    | manoeuvres.ACTIONS
    | volleys.ACTIONS,
    reactions=joined(
        classic.REACTIONS,
        building.REACTIONS,
        conduct.REACTIONS,
        manoeuvres.REACTIONS,
        noticing.REACTIONS,
        thieving.REACTIONS,
        turning.REACTIONS,
    ),
)
