"""The `tenfoot` command."""

from tenfoot.cli.commands import main

__all__ = ["main"]
