"""Towns, trade and hirelings, and what goes on among them unasked."""

from tenfoot.model import events
from tenfoot.model.events import clashing
from tenfoot.play.town import charity, dealers, hirelings, loyalty, services
from tenfoot.rules.listening import Reactions

REACTIONS: Reactions = {
    events.Returned: (services.change_coin, charity.on_return, loyalty.on_return),
    events.Entered: (hirelings.forget_the_departed, services.welcome),
    events.DayPassed: (loyalty.on_new_day,),
    clashing.Fell: (loyalty.on_death,),
    clashing.RoundBegan: (loyalty.mind_wounds,),
    events.TurnPassed: (loyalty.mind_wounds,),
    clashing.FightEnded: (loyalty.rally,),
    events.TimerFired: (loyalty.on_timer,),
    clashing.Defeated: (dealers.spill_wares,),
}
