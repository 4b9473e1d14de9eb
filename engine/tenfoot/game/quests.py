"""Where the party stands with an adventure's quests and factions."""

from tenfoot.game.exchange import Exchange, Meta
from tenfoot.model.command import Command
from tenfoot.play import monsters, plot


def _quests(exchange: Exchange, command: Command) -> None:
    """A faction is named only once it has changed its mind about the party."""
    ref = exchange.session.ref
    known = {quest: stage for quest in ref.adventure.quests if (stage := plot.stage(ref, quest)) != "unknown"}
    factions = [faction for faction in ref.adventure.factions if faction in ref.state.counters]
    for identity, stage in known.items():
        quest = ref.adventure.quests[identity]
        exchange.say(f"quests.{stage}", name=quest.name, text=quest.text)
    for faction in factions:
        exchange.say(
            "quests.standing",
            faction=plot.faction_name(ref, faction),
            standing=monsters.standing_of(ref, faction),
        )
    if not (known or factions):
        exchange.page.line(ref.adventure.introduction)
        exchange.say("quests.none", "note")
    exchange.done()


METAS: dict[str, Meta] = {"quests": _quests}
