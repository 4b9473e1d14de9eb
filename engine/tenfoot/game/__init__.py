"""A game in progress: text in, a reply out."""
