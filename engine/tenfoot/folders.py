"""Where Tenfoot's own data and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


def shipped(folder: str) -> Path:
    """`grammar` or `adventures`: inside the package once installed, else in the checkout."""
    installed = _PACKAGE / "_data"
    return (installed if installed.is_dir() else _PACKAGE.parent.parent) / folder


def home() -> Path:
    """The folder for saves and history. It may not exist yet."""
    # Unlike Path's, this expanduser does not raise for an unknown user.
    moved = os.environ.get("TENFOOT_HOME")
    return (
        Path(os.path.expanduser(moved)) if moved else platformdirs.user_data_path("tenfoot", appauthor=False)
    )
