"""A game: a frozen bundle of small parts."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tenfoot.rules.advancement import Advancement
from tenfoot.rules.carrying import Carrying
from tenfoot.rules.catalogue import Catalogue
from tenfoot.rules.characters import Characters
from tenfoot.rules.combat import Combat
from tenfoot.rules.encounters import Encounters
from tenfoot.rules.exploration import Exploration
from tenfoot.rules.listening import Reactions
from tenfoot.rules.magic import Magic
from tenfoot.rules.overland import Overland
from tenfoot.rules.recovery import Recovery
from tenfoot.rules.saves import Saves
from tenfoot.rules.town import Town
from tenfoot.rules.treasure import Treasure


class Ruleset(Struct, frozen=True, kw_only=True, eq=False):
    name: str
    title: str
    #: Other names that an author may write for it.
    called: tuple[str, ...] = ()
    summary: str
    #: The package that holds its code, its wording in `lines/` and its rule reference in `reference/`.
    package: str
    #: The struct that holds what only this game records of a character.
    sheet: type
    catalogue: Catalogue
    characters: Characters
    exploration: Exploration
    encounters: Encounters
    combat: Combat
    saves: Saves
    recovery: Recovery
    treasure: Treasure
    magic: Magic
    carrying: Carrying
    advancement: Advancement
    town: Town
    overland: Overland
    #: The actions that only it has, or that it carries out in its own way. Each is a `play.act.Action`.
    actions: Mapping[str, Any] = {}
    reactions: Reactions = {}
