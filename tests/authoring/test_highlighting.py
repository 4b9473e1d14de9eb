"""The TextMate grammar, applied as an editor would: the leftmost match wins, and then the first rule."""

import json
import re

import pytest

from tenfoot.authoring.editing import highlighting
from tenfoot.language import lines
from tenfoot.language.indexing import token_classes

WRITTEN = highlighting.PATH.read_text(encoding="utf-8")
RULES = [(re.compile(rule["match"]), rule["captures"]) for rule in json.loads(WRITTEN)["patterns"]]


def marked(line):
    """The line with each marked part as `<first word of its scope:text>`."""
    shown, at = "", 0
    while found := [(match, scopes) for pattern, scopes in RULES if (match := pattern.search(line, at))]:
        match, scopes = min(found, key=lambda each: each[0].start())
        for group, scope in scopes.items():
            if text := match[int(group)]:
                shown += f"{line[at : match.start(int(group))]}<{scope['name'].split('.')[0]}:{text}>"
                at = match.end(int(group))
        shown, at = shown + line[at : match.end()], match.end()
    return shown + line[at:]


@pytest.mark.parametrize(
    "expected",
    [
        "<storage:Room> <constant:2a.> <entity:Hall of the End> <comment:# to do>",
        "<storage:room> <entity:Cell #4>",
        '  <punctuation:|><string: If you go north, "stop" # here>',
        '  <comment:#on take: "no">',
        "  <support:north> <keyword:to> <entity:Hall in Ruins> <keyword:through> oak door, <support:stuck>",
        "  <storage:thing> <entity:pot and lid>, <support:hidden>, <support:worth> <constant:15>",
        "  <support:here>: <constant:1d4+1> goblins, <support:asleep>",
        '  <support:clue>: <string:"A # on the wall."> <comment:# fair>',
        "  <keyword:before> <entity:take or open>: <keyword:refuse> <string:\u201cNot if I can.\u201d>",
        '  <keyword:otherwise>: <string:"She says "go to bed" twice.">',
        "  <keyword:if> bell <keyword:is> rung: <keyword:hurt> <keyword:front rank> <constant:d6>",
        "  <keyword:reveal> iffy on-ramp",
        "  <support:hit dice> <constant:1/2>, <support:armour as> leather",
        "  <constant:1-3>: <keyword:roll> <keyword:on> Omens",
    ],
)
def test_a_sample_is_marked_rightly(expected):
    assert marked(re.sub(r"<\w+:|>", "", expected)) == expected


def test_it_knows_every_keyword_of_the_grammar():
    classes = token_classes()
    source = re.sub(r"//.*", "", highlighting.PATH.with_name("adventure.lark").read_text(encoding="utf-8"))
    words = {*re.findall(r'"([a-z]+)"', source), *(word for each in classes.values() for word in each)}
    assert {"room", "reveal", "north", "unlock", *lines.HEADINGS} <= words
    for word in words:
        uses = (f"{word} X", f"  {word} to X", f"  x {word} x")
        assert any(f":{word}>" in marked(line) for line in uses), word


def test_the_file_is_up_to_date():
    assert highlighting.grammar() == WRITTEN, "Run: python -m tenfoot.authoring.editing.highlighting"
