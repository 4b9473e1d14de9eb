"""Venom and Stone."""

from tenfoot.model.events.clashing import RoundBegan
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.magic import Magic
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rules.treasure import Treasure
from tenfoot.rulesets.venom import (
    advancement,
    carrying,
    characters,
    combat,
    creation,
    exploration,
    overland,
    spells,
    town,
)
from tenfoot.rulesets.venom.figures import TABLES, Sheet

RULES = Ruleset(
    name="venom",
    title="Venom and Stone",
    called=("Venom & Stone",),
    summary="Target 20, ripostes, and shields that shatter to save a life",
    package=__name__,
    sheet=Sheet,
    catalogue=Catalogue("venom", TABLES.weapons, TABLES.monsters),
    characters=characters.Characters(TABLES.callings, TABLES.party, TABLES.purse, creation.CREATION),
    exploration=exploration.Exploration(),
    encounters=exploration.Encounters(),
    combat=combat.Combat(),
    saves=characters.Saves(),
    recovery=characters.Recovery(),
    treasure=Treasure(TABLES.money, TABLES.treasure, TABLES.grades, TABLES.jewels),
    magic=Magic(spells.SPELLS),
    carrying=carrying.CARRYING,
    advancement=advancement.ADVANCEMENT,
    town=town.TOWN,
    overland=overland.OVERLAND,
    wording={
        "convalesced": "Hit points are rolled anew at each rest, for better or worse: {scores}.",
        "initiative": {
            "party": "You are quicker.",
            "foes": "You are too slow.",
            "tied": "Both sides strike at once.",
        },
        "shield-shattered": "{who}'s shield takes the blow from {attacker}, and flies to pieces.",
        "helmet-rang": "{who}'s helmet turns the worst of what comes next.",
        "riposted": "{who} ripostes.",
        "question": {
            "half-language": "Half a language is speaking it, and the other half is reading it. "
            "Which half? You have {left} to choose.",
            "shield": "{attacker}'s blow will do {damage} damage, and {who} has {hp} hit points. "
            "Sacrifice the shield?",
            "shield-or-die": "{attacker} is about to kill {who} with a blow of {damage}. "
            "Sacrifice the shield?",
        },
    },
    reactions={RoundBegan: (combat.ready_ripostes,)},
)
