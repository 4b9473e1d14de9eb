"""Who listens for which event. A verb knows of no listener, but each runs as soon as its event is emitted."""

from tenfoot.model import events
from tenfoot.model.events import clashing
from tenfoot.model.events.fighting import Broke
from tenfoot.model.events.magic import Lapsed
from tenfoot.model.events.plot import Uncursed
from tenfoot.play import (
    bases,
    clockwork,
    conditions,
    curses,
    encounters,
    fortunes,
    guarding,
    hooks,
    light,
    livestock,
    overland,
    pace,
    party,
    plot,
    provisions,
    roster,
    tangling,
    town,
    wandering,
    wills,
)
from tenfoot.play.magic import allies, enchantments
from tenfoot.play.powers import listening
from tenfoot.rules.listening import Reactions, joined

_SHARED: Reactions = {
    events.Entered: (
        enchantments.on_entering,
        provisions.on_entering,
        bases.note_comings_and_goings,
        clockwork.on_entering,
        hooks.on_entering,
        encounters.meet_residents,
        plot.on_entering,
    ),
    events.TimerFired: (
        light.burn_down,
        conditions.wear_off,
        fortunes.wear_off,
        encounters.meet_the_recovered,
        clockwork.on_timer,
    ),
    events.TurnPassed: (clockwork.on_turn, wandering.on_turn, pace.on_turn),
    events.Noise: (encounters.wake_at_noise, wandering.on_noise),
    clashing.Fell: (hooks.on_fall, light.on_fall, party.share_out),
    events.DayPassed: (provisions.meal, guarding.overnight),
    clashing.FightEnded: (pace.after_fight,),
    clashing.Met: (hooks.on_meeting,),
    clashing.RoundBegan: (hooks.on_round,),
    Broke: (hooks.on_rout,),
    clashing.Defeated: (hooks.on_defeat, plot.on_defeat),
    clashing.Struck: (plot.on_blow, hooks.on_blow),
}
_MAGIC: Reactions = {
    events.TimerFired: (enchantments.on_timer,),
    Lapsed: (allies.on_lapse, enchantments.on_lapse),
    clashing.Struck: (enchantments.on_blow,),
    clashing.Harmed: (enchantments.on_harm,),
    clashing.Fell: (enchantments.on_harm,),
    clashing.FightEnded: (enchantments.after_fight,),
    events.Equipped: (curses.unmask,),
    Uncursed: (curses.unmask,),
}

REACTIONS = joined(
    livestock.REACTIONS,
    tangling.REACTIONS,
    _SHARED,
    listening.REACTIONS,
    _MAGIC,
    overland.REACTIONS,
    roster.REACTIONS,
    town.REACTIONS,
    wills.REACTIONS,
)
