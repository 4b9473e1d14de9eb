"""Who joins the party, what it earns, and whom it loses."""

from tenfoot.model import events
from tenfoot.model.events import clashing
from tenfoot.model.events.campaign import Journeyed
from tenfoot.play.roster import experience, fallen
from tenfoot.rules.listening import Reactions

REACTIONS: Reactions = {
    events.Entered: (experience.note_leaving,),
    events.SetOut: (experience.note_danger, fallen.bury_those_brought_home),
    Journeyed: (fallen.bury_before_the_road,),
    clashing.Defeated: (experience.note_monsters,),
    clashing.Fell: (fallen.note_death,),
    events.Returned: (experience.reckon, fallen.bring_home),
    events.Ended: (experience.reckon_if_home,),
}
