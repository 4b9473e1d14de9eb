"""Filling a room when it is first entered. The dice are keyed, so the order of play changes nothing."""

from tenfoot.play import belongings, monsters
from tenfoot.rules.referee import Referee


def stock(ref: Referee, identity: str) -> None:
    room, done = ref.atlas.rooms[identity], ref.room_state(identity).stocked
    for placing in room.here:
        if placing.id in done:
            continue
        ref.edit(ref.room_state(identity)).stocked += (placing.id,)
        dice = ref.keyed(placing.id)
        count = dice.roll(placing.amount, "number", secret=True).total
        if count < 1:
            continue
        if placing.monster:
            band = monsters.spawn(ref, placing.id, placing.what, count, dice, placing.manner, identity)
            if identity in ref.atlas.lairs.get(placing.what, ())[:1]:
                monsters.entrust(ref, band)
        else:
            gear = ref.rules.treasure.money.standard if placing.what == "coins" else placing.what
            for stack in [1] * count if ref.gear[gear].lies_apart else [count]:
                ref.make(gear, placing.holder or identity, stack)
    for holder, grade in ((identity, room.treasure), *room.hoards):
        key = "treasure" if holder == identity else f"{holder}/treasure"
        if grade and key not in done:
            ref.edit(ref.room_state(identity)).stocked += (key,)
            if grade == "lair":
                grade = ref.rules.treasure.lair(
                    [ref.stats_of(each.what) for each in room.here if each.monster]
                )
            belongings.lay_out(ref, ref.rules.treasure.hoard(grade, ref.keyed(f"{holder}/treasure")), holder)
