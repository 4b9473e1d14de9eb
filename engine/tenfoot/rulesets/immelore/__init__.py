"""A Voyage to Immelore."""

from tenfoot.model.events import Equipped
from tenfoot.model.events.clashing import RoundBegan
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.magic import Magic
from tenfoot.rules.ruleset import Ruleset
from tenfoot.rulesets.immelore import (
    advancement,
    carrying,
    characters,
    combat,
    creation,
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
    package=__name__,
    sheet=Sheet,
    catalogue=Catalogue("immelore", TABLES.weapons, {}),
    characters=characters.Characters(TABLES.callings, TABLES.party, TABLES.purse, creation.CREATION),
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
        "convalesced": "Hit points are rolled anew at each rest, for better or worse: {scores}.",
        "handled": {"pocketed": "{thing:a}, worth {worth}, {thing:goes|go} into the purse."},
        "earned": dict.fromkeys(("one", "each"), "That is {amount} to the credit of {who}."),
        "led": {"passed": "{who} is ready for this: the choice is yours.", "failed": "{who} hesitates."},
        "carried-through": "The blow carries on into {target} for {damage}.",
        "question": {
            "people": "Human or construct? A human's lowest score becomes 15, "
            "and only a human can be a heretic. "
            "A construct sets three scores to 13, which earns no bonus, "
            "and only a construct can be a priest.",
            "thirteen": "Which score is set to 13? You have {left} to choose.",
            "lowest": "Which of the lowest scores becomes 15?",
            "gear-set": "Which gear?",
            "pack": "Which pack?",
        },
    },
    reactions={RoundBegan: (characters.note_fight,), Equipped: (characters.change_armour,)},
)
