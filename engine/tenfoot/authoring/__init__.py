"""Tools for the author of an adventure."""
