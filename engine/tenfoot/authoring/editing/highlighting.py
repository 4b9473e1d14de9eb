"""The TextMate grammar, made from the compiler's own words. Run this module to write it afresh."""

import json
from collections.abc import Iterable

from tenfoot import folders
from tenfoot.language import lines, monsters, powers
from tenfoot.language.indexing import Opening, token_classes
from tenfoot.language.outline import QUOTES
from tenfoot.language.parts import TRAITS, VALUED
from tenfoot.language.rooms import ROOM_TRAITS
from tenfoot.model.adventure import MANNERS

PATH = folders.shipped("grammar") / "adventure.tmLanguage.json"

#: A name runs to a comment, or to the end of the line.
_NAME = r"(?:(?!\s+#(?:\s|$)){})+"
#: A word is whole if no letter, hyphen or apostrophe touches it.
_BEFORE, _AFTER = r"(?<![\w'-])", r"(?![\w'-])"


def _any_of(words: Iterable[str]) -> str:
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    return "(?:" + "|".join(word.replace(" ", r"\s+") for word in longest_first) + ")" + _AFTER


def _rule(pattern: str, *scopes: str) -> dict[str, object]:
    """Each scope goes to the next group."""
    captures = {str(group): {"name": f"{scope}.adventure"} for group, scope in enumerate(scopes, 1)}
    return {"match": f"(?i){pattern}", "captures": captures}


def grammar() -> str:
    classes = token_classes()
    directions, parts = classes.pop("DIRECTION"), classes.pop("PART")
    words = (*lines.grammar().keywords, *(word for members in classes.values() for word in members))
    keywords = [word for word in words if word[0].isalpha() and word not in lines.HEADINGS]
    openers = [word for rule in ("member", "effect") for word in Opening("", rule, set()).keywords()]
    traits = (*TRAITS, *ROOM_TRAITS, *MANNERS)
    valued = {*VALUED, *powers.WORDS, *monsters._NUMBERS, *monsters._OTHERS}.difference(keywords)
    title, name = _NAME.format("."), _NAME.format("[^,:]")
    place = _NAME.format(r"(?!\s+(?:through|by|if)\s)[^,:]")
    patterns = [
        _rule(r"^\s*(\|)(.*)$", "punctuation.definition.string", "string.unquoted"),
        _rule(r"^\s*(#.*)$", "comment.line.number-sign"),
        _rule(r"(?<=\s)(#(?:\s.*)?)$", "comment.line.number-sign"),
        _rule(rf"([{QUOTES}](?:[^#]*[{QUOTES}]\s*$|[^{QUOTES}]*[{QUOTES}]?))", "string.quoted.double"),
        _rule(
            rf"^({_any_of(lines.HEADINGS)})\s*([a-z]{{0,2}}\d+[a-z]?\.|[a-z]\.(?=\s))?\s*({title})?",
            "storage.type.heading",
            "constant.numeric.key",
            "entity.name.section",
        ),
        _rule(rf"^\s+({_any_of(parts)})\s*({name})?", "storage.type.thing", "entity.name.type"),
        _rule(rf"^\s+({_any_of(classes['WHEN'])})\s+({name})", "keyword.control", "entity.name.function"),
        _rule(
            rf"^\s+({_any_of(directions)})\s+(to)\s+({place})",
            "support.constant.direction",
            "keyword.control",
            "entity.name.tag",
        ),
        _rule(rf"^\s+(?!{_any_of(openers)})([a-z]+(?: [a-z]+)?)(?=:)", "support.type.property-name"),
        _rule(
            rf"(?:^|(?<=[,:]))\s*({_any_of(traits)}(?=\s*(?:[,#]|$))|{_any_of(valued)})",
            "support.constant.trait",
        ),
        _rule(rf"{_BEFORE}((?:\d*d\d+|\d+)(?:[-+/x*]\d+)*){_AFTER}", "constant.numeric"),
        _rule(rf"{_BEFORE}({_any_of(keywords)})", "keyword.control"),
    ]
    whole = {
        "name": "Tenfoot adventure",
        "scopeName": "source.adventure",
        "fileTypes": ["adv"],
        "patterns": patterns,
    }
    return json.dumps(whole, indent=2) + "\n"


if __name__ == "__main__":
    PATH.write_bytes(grammar().encode())
