"""What is declared and never put to use."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from tenfoot.authoring.checking.places import Remark
from tenfoot.model import script, walking
from tenfoot.model.adventure import Adventure, Ending, MonsterKind, Placing, Table, Thing, Town, Wanderers
from tenfoot.model.plot import Alarm, Quest, Ware
from tenfoot.model.script import STAGES

_NEVER_BROUGHT = {
    "unused-monster": "The monster '{0}' is never met. Put 'here: {0}' in a room.",
    "unused-kind": "No '{0}' is ever placed. Put 'here: {0}' in a room.",
    "unused-table": "Nothing rolls on '{0}'. Write 'roll on {0}' or 'wanderers: {0}'.",
    "unused-ending": "Nothing leads to the ending '{0}'. Put 'end with {0}' in a hook.",
    "unused-timer": "Nothing starts the timer '{0}'. Put 'start {0}' in a hook, or add ', running' here.",
    "quest-never-done": "Nothing completes the quest '{0}'. Put 'complete {0}' in a hook.",
}


def _uses(adventure: Adventure) -> Iterator[tuple[str, str]]:
    """What is done with each id."""
    for node in walking.found(adventure, Struct):
        match node:
            case Placing(what=what) | script.Meet(what) | script.Give(what) | Ware(what):
                yield "brought", what
            case Thing():
                yield from (("brought", one) for one in (node.stats, node.like) if one != node.id)
                yield from (
                    ("named", one) for one in (node.key, node.fuel, node.place, node.faction, *node.jams)
                )
            case MonsterKind(model=what) | script.Do(what):
                yield "brought", what
            case script.RollOn(table) | Wanderers(table) | Town(table):
                yield "brought", table
            case script.Mark(what):
                yield "brought", what
            case script.End(what) | script.Wind(what, True) | script.Tally(what):
                yield "brought", what
            case script.Progress(quest, stage) if STAGES[stage] == "done":
                yield "brought", quest
            case script.Count(what) | script.Marked(what):
                yield "tested", what
            case script.Say(_, counters):
                yield from (("tested", counter) for _, counter in counters)
            case script.Cause(action, other):
                yield from (("named", action), ("named", other))
            case script.Has() | script.Is() | script.Within() | script.Who() | script.Take() | script.Place():
                yield from (("named", part) for part in walking.walk(node) if isinstance(part, str))
            case script.Remove(what) | script.Now(what):
                yield "named", what
    yield from (("brought", gear) for hero in adventure.heroes for gear in hero.carries)
    yield from (("brought", gear) for folk in adventure.folk.values() for gear in folk.carries)
    yield from (("named", kind.faction) for kind in adventure.monsters.values())


def _is_idle(thing: Thing) -> bool:
    """A key, or a bare name, that is worth nothing and does nothing by itself."""
    useful = (
        thing.worth or thing.gear or thing.like or thing.hooks or thing.notes or thing.knacks or thing.bonus
    )
    flavour = thing.description or thing.passages or thing.tags
    return thing.kind == "thing" and not useful and ("key" in thing.tags or not flavour)


def unused(adventure: Adventure) -> Iterator[Remark]:
    uses = set(_uses(adventure))
    brought, tested = ({what for how, what in uses if how == wanted} for wanted in ("brought", "tested"))
    named = {what for _, what in uses}
    for identity, thing in adventure.things.items():
        if _is_idle(thing) and identity not in named:
            repair = (
                f"No lock has it. Write 'locked by {thing.name}' on a door."
                if "key" in thing.tags
                else "Describe it, give it a worth or a hook, or take it out."
            )
            yield Remark(identity, "unused-thing", f"Nothing uses '{thing.name}'. {repair}")
    timers = {identity: one for identity, one in adventure.timers.items() if one.name and not one.running}
    plot: list[Mapping[str, MonsterKind | Thing | Table | Ending | Alarm | Quest]]
    plot = [
        adventure.monsters,
        adventure.kinds,
        adventure.tables,
        adventure.endings,
        timers,
        adventure.quests,
    ]
    for (code, words), entries in zip(_NEVER_BROUGHT.items(), plot, strict=True):
        yield from (
            Remark(one, code, words.format(entries[one].name)) for one in entries if one not in brought
        )
    for folk in (each for each in adventure.folk.values() if each.id not in brought):
        yield Remark(
            folk.id, "unused-folk", f"Nothing finds '{folk.name}'. Put 'discover {folk.name}' in a hook."
        )
    for identity, name in adventure.procedures.items():
        if identity not in brought:
            yield Remark(identity, "unused-procedure", f"Nothing does '{name}'. Put 'do {name}' in a hook.")
    for identity, verb in adventure.verbs.items():
        if identity not in named and not verb.text:
            yield Remark(
                identity,
                "unused-verb",
                f"Nothing answers '{verb.words[0]}'. Add a hook 'on {verb.words[0]}:'.",
            )
    for identity in adventure.counters.keys() - adventure.quests.keys() - adventure.factions.keys():
        name = identity.rpartition("/")[2]
        if identity not in brought:
            yield Remark(
                identity,
                "unused-counter",
                f"Nothing changes the counter '{name}'. Put 'add 1 to {name}' in a hook.",
            )
        elif identity not in tested:
            yield Remark(
                identity,
                "unused-counter",
                f"Nothing reads the counter '{name}'. Test it, as in 'if {name} is at least 3:'.",
            )
    for mark in (one for one in adventure.positions if "/:mark/" in one):
        name = mark.rpartition("/")[2]
        if mark not in tested:
            yield Remark(
                mark,
                "mark-never-tested",
                f"Nothing tests the mark '{name}'. Write 'if marked {name}:', or check its spelling.",
            )
