"""The parts that make up a game's rules, with the versions of them that the games share."""
