"""What the party earns, and whom it loses."""

from tenfoot.rules.referee import Reactions

REACTIONS: Reactions = {}
