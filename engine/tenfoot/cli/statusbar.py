"""Fitting the status bar to the screen."""

from collections.abc import Iterator

from tenfoot.cli.encodings import legible
from tenfoot.model.view import View
from tenfoot.narration import panels
from tenfoot.narration.wrapping import columns

Runs = list[tuple[str, str]]

SHORT_ROOM = 12


def status_bar(view: View, width: int) -> Runs:
    """The fullest bar that fits, in runs that are `low` or nothing."""
    for members, rest in _versions(view):
        bar = []
        for index, (mood, text) in enumerate([*members, *rest]):
            divider = " " if not index else " \u00b7 " if index < len(members) else " \u2502 "
            bar += [("", legible(divider).replace(" ,", ",")), (mood, legible(text))]
        if sum(columns(text) for _, text in bar) <= width:
            break
    return bar


def _versions(view: View) -> Iterator[tuple[Runs, Runs]]:
    """Ever shorter. Hit points and light are the last to go."""
    *members, (_, name), turn, light, money = panels.status(view)
    initials = [(mood, f"{text[0]} {text.rpartition(' ')[2]}") for mood, text in members]
    hp, most = sum(max(0, one.hp) for one in view.party), sum(one.max_hp for one in view.party)
    total = [(max(mood for mood, _ in members), f"hp {hp}/{most}")]
    short = name if len(name) <= SHORT_ROOM else name[: SHORT_ROOM - 1].rstrip() + "\u2026"
    yield members, [("", name), turn, light, money]
    for party in (initials, total):
        for room in (name, short):
            yield party, [("", room), turn, light, money]
    yield total, [("", short), light]
    yield total, [light]
