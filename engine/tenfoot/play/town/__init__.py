"""Towns, trade and hirelings, and what goes on among them unasked."""

from tenfoot.model import events
from tenfoot.play.town import charity, dealers, hirelings, loyalty, services
from tenfoot.rules.referee import Reactions

REACTIONS: Reactions = {
    events.Returned: (services.change_coin, charity.on_return, loyalty.on_return),
    events.Entered: (hirelings.forget_the_departed, services.welcome),
    events.DayPassed: (loyalty.on_new_day,),
    events.Fell: (loyalty.on_death,),
    events.RoundBegan: (loyalty.mind_wounds,),
    events.TurnPassed: (loyalty.mind_wounds,),
    events.FightEnded: (loyalty.rally,),
    events.TimerFired: (loyalty.on_timer,),
    events.Defeated: (dealers.spill_wares,),
}
