"""Text as people type and save it: encodings, folding, English number, and reading by a grammar."""
