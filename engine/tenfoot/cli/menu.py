"""The start-up questions. Enter takes the default each time."""

import secrets

from msgspec.structs import replace

from tenfoot import parser, rulesets
from tenfoot.cli.consoles import Console
from tenfoot.dungeons.order import SEEDS, SIZES, USUAL_ROOMS, Order, theme_for, wished
from tenfoot.game import generated, library
from tenfoot.game.game import Game
from tenfoot.language import AdventureError
from tenfoot.model.adventure import Adventure
from tenfoot.narration.page import Passage
from tenfoot.narration.wording import Wording
from tenfoot.text import english
from tenfoot.text.folding import printable

_LEAVING = ("q", "quit", "exit")
_ROLLING = {"roll": "new party step by step", "roll up": "new party step by step", "random": "new party"}


def _answer(console: Console, prompt: str) -> str:
    line = console.ask(prompt).strip()
    if line.lower() in _LEAVING:
        raise EOFError
    return line


def _pick(console: Console, question: str, options: dict[str, str], default: str) -> str:
    names = list(options)
    console.remark(
        "\n".join([question, *(f"  {number}. {options[name]}" for number, name in enumerate(names, 1))])
    )
    while line := _answer(console, f"Press Enter for {names.index(default) + 1}, or type a number: "):
        titles = [f"{name} {options[name].partition(':')[0]}" for name in names]
        if picked := parser.choose(line, titles):
            return names[titles.index(picked)]
        console.remark(f"Type a number from 1 to {len(names)}.")
    return default


def _adventure(console: Console) -> Adventure:
    titles = {name: "{}: {} rooms".format(*library.headline(name)) for name in library.shipped_names()}
    titles["generate"] = "A new dungeon: made on the spot, of any size and level"
    while True:
        chosen = _pick(console, "Welcome to Tenfoot. Which adventure?", titles, library.STARTER)
        if chosen != "generate":
            return library.load_adventure(chosen)
        try:
            return library.load_adventure(_order(console).name)
        except AdventureError as error:  # One of the user's own themes is wrong.
            console.warn(str(error))


def _order(console: Console) -> Order:
    themes = generated.themes()
    listed = (f"  {name}: {theme.own.about}".rstrip(": ") for name, theme in themes.items())
    console.remark(printable("\n".join(["What kind? The themes are:", *listed])))
    usual = Order("", 1, USUAL_ROOMS, secrets.randbelow(SEEDS))
    while True:
        words = _answer(console, "Press Enter for a surprise, or type the like of LARGE LEVEL 3 MINE: ")
        order = wished(words, themes, usual)
        if order and not order.fault:
            return order._replace(theme=order.theme or theme_for(order.seed, themes))
        sizes = english.series(list(SIZES), "or")
        advice = f"Give any of: a theme, a size ({sizes}, or 20 ROOMS), LEVEL 3 and SEED 7."
        console.remark(order.fault if order else advice)


def _welcome(game: Game) -> str:
    view = game.view()
    party = tuple(f"{member.name} the {member.calling}" for member in view.party)
    return Wording().say("remark.welcome", {"party": party, "rules": view.rules})


def _roll_up(console: Console, game: Game, command: str) -> bool:
    """Replaces the ready-made party before the story is told. Returns False if the player thinks again."""
    before = _welcome(game)
    reply = game.send(command)
    while reply.status == "asked":
        console.show(reply)
        reply = game.send(_answer(console, "> "))
    console.show(reply)
    after, opening = _welcome(game), game.opening
    passages = [Passage(style, text.replace(before, after)) for style, text in opening.passages]
    game.opening = replace(opening, text=opening.text.replace(before, after), passages=passages)
    return after != before


def offer(console: Console) -> Game | None:
    """None if the player leaves instead."""
    try:
        adventure = _adventure(console)
        games = {name: rulesets.ruleset(name) for name in rulesets.NAMES}
        summaries = {name: f"{game.title}: {game.summary}" for name, game in games.items()}
        rules = games[_pick(console, "Under which rules?", summaries, adventure.rules)]
        console.remark(
            f"Who goes? The ready-made party is: {', '.join(rules.characters.party)}.\n"
            f"For your own, list any of {english.series(list(rules.characters.classes))}, with commas.\n"
            "Or type ROLL to roll up characters step by step, or RANDOM to leave it all to the dice."
        )
        while True:
            party = _answer(console, "Press Enter for the ready-made party, or type yours: ")
            # The questions before this one are answered by number.
            party = "" if party == "1" else party
            rolling = _ROLLING.get(party.lower())
            try:
                game = Game(adventure, rules.name, party=None if rolling else party or None)
            except ValueError as error:
                console.remark(str(error))
                continue
            if not rolling or _roll_up(console, game, rolling):
                return game
    except EOFError:
        return None
