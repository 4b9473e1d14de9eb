"""Construction: plans and prices, the work by the calendar, and life in what has been built."""

from tenfoot.model.events import DayPassed, Entered, Looked
from tenfoot.rules.listening import Reactions
from tenfoot.rulesets.blueholme.building import household, labour, naming, ordering, raids

ACTIONS = ordering.ACTIONS | household.ACTIONS | naming.ACTIONS
REACTIONS: Reactions = {
    DayPassed: (labour.on_new_day, household.on_new_day, raids.on_new_day),
    Looked: (ordering.on_looking,),
    Entered: (raids.on_entering,),
}
