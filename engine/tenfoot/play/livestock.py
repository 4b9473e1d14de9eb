"""The party's animals and vehicles: on the road, in a fight, and at the day's end."""

from typing import Literal

from tenfoot.model.events import DayPassed, Entered, TimerFired
from tenfoot.model.events.husbandry import Conveyed, Savaged, Yielded
from tenfoot.model.keeping import until_packs_change
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.state import Venture
from tenfoot.model.world import Item
from tenfoot.play import belongings, load, monsters
from tenfoot.rules.armour import armour_class
from tenfoot.rules.combat import Plan, shrugs_off
from tenfoot.rules.listening import Reactions
from tenfoot.rules.livestock import STOCK, stock_of
from tenfoot.rules.referee import HOUR, Referee

#: An animal's d20, Hit Dice and its foe's armour class must make this; at or under the other, it is hurt.
TO_HIT, MAULED = 20, 2
#: The rations that a pigeon's message brings.
RELIEF = 21
PARKED, WOUNDED, MILKED = "parked", "wounded", "milked"


@until_packs_change
def kept(ref: Referee) -> tuple[Item, ...]:
    return tuple([item for item in ref.carried() if item.spec.gear in STOCK])


def best(ref: Referee, skill: Literal["hunts", "forages", "sentry"]) -> int:
    return max((int(getattr(stock_of(item), skill)) for item in kept(ref)), default=0)


def conveyance(ref: Referee, rough: bool = False) -> tuple[Conveyed, int]:
    """How the party crosses country, and how fast, in hundredths of its pace on foot."""
    stock = [(item, stock_of(item)) for item in kept(ref) for _ in range(item.state.count)]
    vehicles = [(item, each) for item, each in stock if each.draught]
    pull = sum(each.pull for _, each in stock) - sum(each.draught for _, each in vehicles)
    if pull < 0:
        return Conveyed("hauling", tuple(item.noun for item, _ in vehicles)), 100
    if rough and (wheeled := tuple(item.noun for item, each in vehicles if each.wheels)):
        return Conveyed("jolting", wheeled), 100
    seats, ridden = 0, list[Noun]()
    for item, each in sorted(stock, key=lambda pair: -pair[1].pace):
        # An animal in harness carries no rider.
        if each.seats and each.pull <= pull:
            pull, seats = pull - each.pull, seats + each.seats
            ridden.append(item.noun)
            if seats >= len(ref.living()):
                return Conveyed("riding", tuple(ridden)), each.pace
    return Conveyed("walking", seats=seats), 100


def fight(ref: Referee) -> None:
    """The part of those that fight, once the two sides have closed."""
    for animal in kept(ref) if ref.encounter.distance == 0 else ():
        stock, foes = stock_of(animal), monsters.threats(ref)
        if not (stock.hit_dice and foes) or (stock.needs_room and not ref.room.outdoors) or ref.party.ending:
            continue
        foe = min(foes, key=lambda one: one.hp)
        name, bonus = ref.name(foe), stock.hit_dice + armour_class(ref, foe)
        check = ref.dice.against("d20", TO_HIT, "attack", animal.noun.name, bonus=bonus)
        if check.rolled <= MAULED and animal.is_(WOUNDED):
            ref.emit(Savaged(animal.noun, name, "killed", check=check))
            lose(ref, animal)
        elif check.rolled <= MAULED:
            animal.set(WOUNDED)
            ref.emit(Savaged(animal.noun, name, "hurt", check=check))
        elif not check.passed:
            ref.emit(Savaged(animal.noun, name, "miss", check=check))
        elif shrugs_off(ref, Plan(foe, "melee"), foe):
            ref.emit(Savaged(animal.noun, name, "useless"))
        else:
            damage = ref.dice.roll(stock.damage, "damage", animal.noun.name).total
            ref.emit(Savaged(animal.noun, name, "hit", damage, check=check))
            ref.rules.combat.wound(ref, foe, damage)


def lose(ref: Referee, animal: Item) -> None:
    for item in ref.contents(animal.id):
        belongings.stow(ref, item, ref.party.room)
    belongings.use_up(ref, animal)


def provide(ref: Referee, source: Noun, count: int, how: Literal["milk", "meat", "snare", "runner"]) -> None:
    """What nobody has room for is left on the ground."""
    ref.emit(Yielded(source, noun("ration", count=count), how))
    for _ in range(count):
        ration = ref.make("ration", ref.party.room)
        belongings.stow(ref, ration, load.carrier(ref, ration, ref.living()[0]) or ref.party.room)


def milk(ref: Referee, animal: Item) -> None:
    animal.set(MILKED)
    provide(ref, animal.noun, stock_of(animal).milk * animal.state.count, "milk")


def at_dawn(ref: Referee, event: DayPassed) -> None:
    """It comes before the day's meal. Milk does not keep, so none is laid by in town."""
    grazing = ref.room.outdoors and not ref.room.town
    for animal in kept(ref) if ref.living() else ():
        animal.set(WOUNDED, False)
        if grazing and stock_of(animal).milk and not animal.is_(MILKED):
            milk(ref, animal)
        if grazing:
            animal.set(MILKED, False)


def on_timer(ref: Referee, event: TimerFired) -> None:
    """The runner waits until the party comes out, and turns back if it is home."""
    if event.kind != "runner" or ref.room.town or not ref.living():
        return
    if ref.room.outdoors and not ref.encounter.bands:
        provide(ref, noun("pigeon"), RELIEF, "runner")
    else:
        ref.set_timer("runner", event.subject, HOUR)


def on_entering(ref: Referee, event: Entered) -> None:
    """A vehicle waits in the first room under a roof, and is fetched when the party comes out."""
    room = ref.room
    if not (room.outdoors or room.town):
        vehicles = [item for item in kept(ref) if stock_of(item).draught]
        for item in vehicles:
            ref.move(item, room.id)
            item.set(PARKED)
    else:
        near = (
            *(way.to for way in room.exits),
            ref.read(Venture(ref.party.adventure)).left_by * bool(room.town),
        )
        parked = (
            item
            for place in dict.fromkeys(filter(None, near))
            for item in ref.contents(place)
            if item.is_(PARKED)
        )
        vehicles = list(parked) if ref.able() else []
        for item in vehicles:
            ref.move(item, ref.able()[0].id)
            item.set(PARKED, False)
    if vehicles:
        how: Literal["parked", "hitched"] = "parked" if vehicles[0].is_(PARKED) else "hitched"
        ref.emit(Conveyed(how, tuple(item.noun for item in vehicles)))


REACTIONS: Reactions = {Entered: (on_entering,), DayPassed: (at_dawn,), TimerFired: (on_timer,)}
