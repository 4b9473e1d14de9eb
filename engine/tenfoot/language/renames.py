"""What `formerly:` means for the ids in a save."""

from itertools import product

from tenfoot.language.context import Context
from tenfoot.language.lines import key
from tenfoot.language.names import Declared


def _plain(identity: str) -> str:
    return identity.rpartition("/")[2]


def renames(context: Context) -> dict[str, str]:
    """Each old id with the new one. Whatever begins with an old id follows it."""
    names, former = context.names, dict[str, list[str]]()
    for identity, text in context.former:
        former.setdefault(identity, []).append(key(text.written).replace("/", "-"))
    found: dict[str, str] = {}
    for declared in names.by_id.values() if former else ():
        for old in _old_ids(context, declared, former):
            if old not in names.by_id:
                found[old] = declared.id
                # An exit's id ends with its door's or its far room's, and a placing's with its monster's.
                found[">" + old.partition("/")[2]] = ">" + declared.id.partition("/")[2]
                if declared.sort in ("monster", "gear"):
                    found[f"/:here/{_plain(old)}"] = f"/:here/{_plain(declared.id)}"
    return found


def _old_ids(context: Context, declared: Declared, former: dict[str, list[str]]) -> list[str]:
    adventure, own = context.names.adventure, former.get(declared.id, [])
    if not declared.rooms:
        return [f"{declared.id.rpartition('/')[0]}/{name}" for name in own]
    rooms = [[_plain(room), *former.get(room, ())] for room in declared.rooms]
    ids = [
        f"{adventure}/{'+'.join(sorted(places))}/{name}"
        for places in product(*rooms)
        for name in (_plain(declared.id), *own)
    ]
    # `chest in Vestry` is a thing that has been moved as well.
    for name, _, room in (each.rpartition(" in ") for each in own):
        places = [_plain(each.id) for each in context.names.lookup(room, ["room"])] or [room]
        ids += [f"{adventure}/{place}/{name}" for place in places if name]
    return ids
