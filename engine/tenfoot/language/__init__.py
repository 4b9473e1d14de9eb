"""From an adventure's source to the compiled adventure."""

from tenfoot.language.compiler import compile_adventure
from tenfoot.language.lexicon import Lexicon
from tenfoot.language.problems import AdventureError, Problem

__all__ = ["AdventureError", "Lexicon", "Problem", "compile_adventure"]
