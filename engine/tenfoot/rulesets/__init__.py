"""The three games. Each is loaded when it is first asked for."""

from functools import cache
from importlib import import_module

from tenfoot.rules.ruleset import Ruleset

NAMES = ("immelore", "venom", "blueholme")


@cache
def ruleset(name: str) -> Ruleset:
    rules: Ruleset = import_module(f"{__name__}.{name}").RULES
    return rules
