"""Wandering monsters."""

from tenfoot.model.events import TurnPassed
from tenfoot.play import effects
from tenfoot.rules.referee import Referee


def check(ref: Referee, event: TurnPassed) -> None:
    wanderers = ref.room.wanderers or ref.adventure.wanderers
    if not wanderers or not wanderers.table or ref.room.safe or ref.encounter.bands or not ref.able():
        return
    rules = ref.rules.exploration
    if event.turn % (wanderers.turns or rules.wandering_turns):
        return
    chance = wanderers.chance
    odds, sides = (chance.odds, chance.sides) if chance else (rules.wandering_odds, 6)
    if ref.dice.chance(odds, sides, "wandering", secret=True).passed:
        effects.roll_on(ref, wanderers.table, effects.Cue(ref.able()[0]))
