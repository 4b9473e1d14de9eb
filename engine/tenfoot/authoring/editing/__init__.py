"""Help in a text editor. Only `server` needs pygls."""
