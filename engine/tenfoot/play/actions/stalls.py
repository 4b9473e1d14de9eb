"""What an author has put on sale, under a person or a room."""

from tenfoot.model.command import Refusal
from tenfoot.model.events.plot import Peddled
from tenfoot.model.nouns import Noun, noun
from tenfoot.model.plot import Ware
from tenfoot.play import belongings, hooks, light, load, plot, purse
from tenfoot.play.act import Act
from tenfoot.play.town import orders
from tenfoot.rules.referee import MOMENT, Referee
from tenfoot.text import english
from tenfoot.text.folding import fold

NUMBERS = {"a": 1, "an": 1, "the": 1} | {word: count for count, word in enumerate(english.NUMBERS)}


def on_sale(ref: Referee) -> list[tuple[Noun, Ware]]:
    if ref.encounter.bands or not light.can_see(ref):
        return []
    people = [item for item in ref.in_view(ref.party.room) if not plot.is_estranged(ref, item.spec.faction)]
    stalls = [
        (Noun(ref.room.name, proper=True), ref.room.wares),
        *((one.noun, one.spec.wares) for one in people),
    ]
    return [(seller, ware) for seller, wares in stalls for ware in wares if _in_stock(ref, ware)]


def _in_stock(ref: Referee, ware: Ware) -> bool:
    """A thing that there is only one of is sold while it is where its author put it."""
    item = ref.find(ware.thing)
    return item is None or item.place == item.spec.place


def display(ref: Referee) -> bool:
    """Lists them. Returns whether there are any."""
    stalls: dict[Noun, list[str]] = {}
    for seller, ware in on_sale(ref):
        spec = ref.atlas.things.get(ware.thing) or ref.gear[ware.thing]
        one = noun(spec.name, tags=spec.tags)
        name = one.name if one.proper or one.mass or one.plural else english.indefinite(one.name)
        stalls.setdefault(seller, []).append(f"{name} ({ref.rules.treasure.written(100 * ware.price)})")
    for seller, wares in stalls.items():
        ref.emit(Peddled(seller, "listed", tuple(wares)))
    return bool(stalls)


def sell(act: Act) -> bool:
    """Returns whether what the player asked for is one of these."""
    ref = act.ref
    offered = {ware.thing: (seller, ware) for seller, ware in on_sale(ref)}
    specs = {thing: ref.atlas.things.get(thing) or ref.gear[thing] for thing in offered}
    named, words, count = ref.find(act.command.direct), fold(act.command.text).split(), act.command.count
    if words[1:] and (number := NUMBERS.get(words[0]) or (words[0].isdecimal() and int(words[0][:4]))):
        words, count = words[1:], number
    names = {thing: (fold(spec.name), *map(fold, spec.called)) for thing, spec in specs.items()}
    found = (
        [thing for thing in offered if named.answers_to(thing)]
        if named
        else orders.matches(" ".join(words), names)
        if words
        else []
    )
    if not found:
        return False
    seller, ware = offered[found[0]]
    count = 1 if ware.thing in ref.atlas.things else count or 1
    purse.spend(ref, 100 * ware.price * count)
    item = ref.find(ware.thing) or ref.make(ware.thing, ref.party.room, count)
    item.set("hidden", False)
    # What is bought is not treasure, however much it is worth.
    item.set("counted", item.worth > 0)
    price = ref.rules.treasure.written(100 * ware.price * count)
    ref.emit(Peddled(seller, "sold", thing=item.noun, price=price))
    bought = hooks.subject(ref, item.id)
    belongings.stow(ref, item, load.carrier(ref, item, act.actor) or act.actor.id)
    act.spend(MOMENT)
    if not named:
        hooks.fire(ref, "on", hooks.Deed("buy", act.actor, bought))
    return True


def forbid_taking(ref: Referee, thing: str) -> None:
    for _, ware in on_sale(ref):
        if ware.thing == thing:
            raise Refusal(
                "not-for-free", thing=ref.item(thing).noun, price=ref.rules.treasure.written(100 * ware.price)
            )
