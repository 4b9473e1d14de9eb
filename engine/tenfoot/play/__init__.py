"""Running an adventure: actions, exploration, encounters, fights, effects and hooks."""
