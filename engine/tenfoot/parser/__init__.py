"""From a line of text to commands, a question, or the reason why it was not understood."""

from tenfoot.parser.answers import answer, choose
from tenfoot.parser.outcomes import Asking, Parsed, Unclear, Understood
from tenfoot.parser.parsing import parse
from tenfoot.parser.scope import Scope
from tenfoot.parser.vocabulary import vocabulary

__all__ = ["Asking", "Parsed", "Scope", "Unclear", "Understood", "answer", "choose", "parse", "vocabulary"]
