"""How an event or a view refers to something."""

from functools import lru_cache

from msgspec import Struct

from tenfoot.text import english


class Noun(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    name: str
    id: str = ""
    count: int = 1
    plural: bool = False
    #: A name that takes no article (`Old Maud`), or none when indefinite (`leather armour`).
    proper: bool = False
    mass: bool = False
    #: For one of several numbered monsters, what each is called.
    sort: str = ""


@lru_cache(maxsize=2048)
def noun(name: str, identity: str = "", count: int = 1, tags: tuple[str, ...] = ()) -> Noun:
    """A noun for `count` of something, guessing its grammar from the name unless the tags say."""
    proper = "proper" in tags or (name[:1].isupper() and "common" not in tags) or name.startswith("the ")
    if count != 1 and "uncounted" in tags:
        return Noun(f"sets of {name}", identity, count, plural=True)
    if count != 1:
        return Noun(english.plural(name), identity, count, plural=True)
    plural = "plural" in tags or (english.looks_plural(name) and not proper and "singular" not in tags)
    return Noun(name, identity, 1, plural, proper, "uncounted" in tags)
