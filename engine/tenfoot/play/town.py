"""What goes on in town unasked."""

from tenfoot.rules.referee import Reactions

REACTIONS: Reactions = {}
