"""Help: what can be typed at all, and what is worth typing now."""

from collections.abc import Iterator

from tenfoot.model.view import ExitView, Seen, View
from tenfoot.narration.page import Page
from tenfoot.text.folding import fold, words_in

TOPICS = {
    "moving": (
        "north (or n), up, back, go to ROOM, find THING, exits, map, places",
        "Doors are opened, unlocked and forced as you walk at them. "
        "A second try at a stuck one takes ten minutes.",
    ),
    "looking": (
        "look, examine THING (or x), search, search THING, listen, read THING",
        "Looking is free. A search takes ten minutes and can miss a secret door or a trap. "
        "Searching the place does not search each thing in it.",
    ),
    "things": (
        "take, drop, open, put X in Y, give X to Y, use, wear, loot, inventory (or i)",
        "You can name several things, or say ALL or ALL EXCEPT. For a lock, try UNLOCK, PICK or FORCE.",
    ),
    "light": (
        "light torch, douse torch, time",
        "A torch lasts an hour and a lantern four. One is lit for you as you step into the dark, "
        "unless you put the last one out there yourself.",
    ),
    "talking": (
        "talk to NAME, ask NAME about TOPIC, say WORDS, topics",
        "Talking to monsters earns a new reaction roll, for better or worse.",
    ),
    "fighting": (
        "attack, attack FOE, shoot FOE, cast SPELL, flee",
        "One ATTACK plays a round for everyone. To give an order first, start with a name: "
        "WREN, SHOOT THE GOBLIN. Those in front shield those behind. Most fights are better avoided.",
    ),
    "party": (
        "party, sheet NAME, spells, rest, camp",
        "Whoever is best suited acts, unless you name someone. CAMP passes the night and renews spells: "
        "do it somewhere safe.",
    ),
    "game": (
        "save, load, undo, again (or g), oops WORD, dice, options, restart, quit",
        "SAVE and LOAD can take a name. Chain commands with a full stop or THEN. "
        "A slip of the keys costs no time.",
    ),
}
#: Other words under which a topic is looked for.
_ALSO = {
    "moving": "move movement walk travel doors directions",
    "looking": "traps secrets searching",
    "things": "get items gear treasure locks keys unlock pick force",
    "light": "lantern lamp dark darkness",
    "talking": "speak people conversation",
    "fighting": "fight combat kill monsters orders",
    "party": "magic healing heal characters resting",
    "game": "saves saving loading rolls leave",
}
MOST_IDEAS = 10


def help_on(page: Page, view: View, words: str) -> None:
    asked = fold(words)
    about = [topic for topic in TOPICS if len(asked) > 2 and topic.startswith(asked)] or [
        topic
        for topic, (commands, _) in TOPICS.items()
        if set(words_in(asked)[:1]) & set(words_in(f"{commands} {_ALSO[topic]}"))
    ]
    if asked and not about:
        page.line("There is no help on that. Here is what there is.", "note")
    for topic in about[:1] or TOPICS:
        page.new_line()
        page.write(f"{topic.capitalize()}:", "title")
        page.write(f"{TOPICS[topic][0]}.")
    if about:
        page.line(TOPICS[about[0]][1])
        return
    page.line("Each has a page of its own, such as HELP FIGHTING.", "note")
    page.new_paragraph()
    options(page, view)


def options(page: Page, view: View, only: str = "") -> None:
    ideas = list(dict.fromkeys(_ideas(view)))[:MOST_IDEAS]
    page.line(f"Just now you could: {', '.join(ideas)}.")


def _with(view: View, *traits: str) -> list[Seen]:
    return [thing for thing in view.things if all(trait in thing.traits for trait in traits)]


def _going(view: View, way: ExitView) -> str:
    """By its direction, unless another exit lies that way too."""
    shared = sum(other.direction == way.direction for other in view.scene.exits) > 1
    name = next((thing.name for thing in view.things if thing.id == way.id), "")
    return f"go through {name}" if shared and name else f"go {way.direction}"


def _ideas(view: View) -> Iterator[str]:
    """Commands that can be typed as they stand."""
    casters = [member for member in view.party if any(member.slots) and member.hp]
    if view.mode == "ended":
        yield from ("undo", "load", "restart", "quit")
        return
    if view.mode in ("encounter", "combat"):
        yield from ("attack", "talk", "flee")
        yield from (f"examine {thing.name}" for thing in _with(view, "threat")[:1])
        yield from ["spells"] if casters else []
        return
    if not view.scene.lit and _with(view, "held", "unlit"):
        yield "light"
    if any(0 < 2 * member.hp <= member.max_hp for member in view.party):
        yield "rest"
    yield from (f"talk to {thing.name}" for thing in _with(view, "person")[:1])
    yield from (f"take {thing.name}" for thing in _with(view, "loose")[:2])
    yield from (f"open {thing.name}" for thing in _with(view, "container", "shut")[:1])
    if view.scene.lit:
        yield from (f"examine {thing.name}" for thing in _with(view, "feature")[:2])
        yield from (f"search {thing.name}" for thing in _with(view, "body")[:1])
        yield "search"
    yield from [_going(view, way) for way in view.scene.exits if not way.to] or ["map"]
    if any(0 < member.hp < member.max_hp for member in view.party):
        yield from ("rest", "camp")
