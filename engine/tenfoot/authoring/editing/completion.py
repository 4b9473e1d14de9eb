"""What could be typed next.

The grammar gives the keywords. For the rest, copies of the line are compiled with nonsense in place of
the word being typed, and whatever the compiler would have weighed as a repair is offered.
"""

import re
from typing import NamedTuple, get_args

from tenfoot.authoring.editing.drafts import Draft
from tenfoot.game import library
from tenfoot.language.indexing import NONSENSE, Index, Opening
from tenfoot.language.lines import LONGEST_NAME, PARTS, key
from tenfoot.language.names import Sort
from tenfoot.language.outline import QUOTES
from tenfoot.model.adventure import MANNERS, Source
from tenfoot.model.script import HAPPENINGS
from tenfoot.text.folding import PLANTED, fold

_STRING = re.compile(rf"[{QUOTES}][^{QUOTES}]*[{QUOTES}]")
_FREE_TEXT = re.compile(rf"^\s*[|#]|\s#\s|[{QUOTES}]")
_MANNER_FOLLOWS = re.compile(r"\s+here\s*:.*,", re.IGNORECASE)
_TRAITS_FOLLOW = re.compile(rf"\s+({'|'.join(PARTS)})\s.*,", re.IGNORECASE)


class Choice(NamedTuple):
    text: str
    #: `keyword`, `label`, `word`, or the sort of a name.
    sort: str
    #: Where the words that it replaces begin.
    column: int


class _Probe(NamedTuple):
    """A copy of the line with nonsense planted in it."""

    word: str
    text: str
    start: int
    is_label: bool


def choices(draft: Draft, file: str, number: int, column: int) -> list[Choice]:
    typed = draft.documents[file].line(number)[: column - 1]
    if _FREE_TEXT.search(_STRING.sub("", typed)):
        return []
    starts = _starts(typed)
    first = _compiled_with(draft, file, number, [typed + NONSENSE], {})
    rule = first.rules.get((file, number), "") if typed[:1].isspace() else "heading"
    openings = {start: Opening(typed[:start].strip(), rule, first.names.known) for start in starts if rule}
    probes = _probes(typed, starts, openings)
    keywords = [(word, start) for start, opening in openings.items() for word in opening.keywords()]
    # A keyword that opens a line is tried too, since the grammar lets in more than each heading does.
    trials = {
        word: f"{typed[:start]}{word}{openings[start].ending(openings[start].keywords()[word])}"
        for word, start in keywords
        if rule == "member" and not typed[:start].strip()
    }
    planted: dict[str, set[str]] = {probe.word: set() for probe in probes}
    added = [*trials.values(), *(probe.text for probe in probes)]
    index = _compiled_with(draft, file, number, added, planted)
    misplaced = {each.line for each in index.report.problems if (each.file, each.code) == (file, "misplaced")}
    barred = {word for line, word in enumerate(trials, number) if line in misplaced}
    found = [Choice(word, "keyword", start + 1) for word, start in keywords if word not in barred]
    for probe in probes:
        for word in sorted(_usable(planted[probe.word])):
            if (word, probe.start) not in keywords:
                found.append(_choice(index, probe, word))
    if _MANNER_FOLLOWS.match(typed):
        found += [Choice(manner, "word", starts[0] + 1) for manner in MANNERS]
    return [choice for choice in dict.fromkeys(found) if _suits(choice.text, typed[choice.column - 1 :])]


def _starts(typed: str) -> list[int]:
    """Where what is being typed may have begun: at any word since the last comma or colon."""
    clause = max(typed.rfind(","), typed.rfind(":")) + 1
    starts = [clause + word.start() for word in re.finditer(r"[^\s\[]+", typed[clause:])]
    if not typed or typed[-1].isspace() or typed[-1] in ",:[":
        starts.append(len(typed))
    return starts[-LONGEST_NAME:]


def _probes(typed: str, starts: list[int], openings: dict[int, Opening]) -> list[_Probe]:
    probes: list[_Probe] = []
    indent = typed[: len(typed) - len(typed.lstrip())]
    for start in starts:
        before, endings = typed[:start], {"", ":"} | (openings[start].endings() if openings else set())
        if part := _TRAITS_FOLLOW.match(before):
            # Nonsense after a thing's name would be more of the name, so it is tried on a line underneath.
            before, endings = (
                f"{indent}{part[1]} {NONSENSE} {start}\n{indent}  {before[part.end() :].lstrip()}",
                {""},
            )
        for ending in sorted(endings):
            word = f"{NONSENSE}{len(probes)}z"
            probes.append(
                _Probe(word, before + word + ending, start, ending[:1] == ":" and not before.strip())
            )
    return probes


def _compiled_with(
    draft: Draft, file: str, number: int, added: list[str], planted: dict[str, set[str]]
) -> Index:
    """With more lines before this one."""
    files = draft.source.files
    written = files[file].split("\n")
    files[file] = "\n".join([*written[: number - 1], *added, *written[number - 1 :]])
    token = PLANTED.set(planted)
    try:
        return Index(Source("", files), library.lexicon())
    finally:
        PLANTED.reset(token)


def _usable(words: set[str]) -> set[str]:
    """The compiler weighs every verb as a repair, even those that no hook can wait for."""
    lexicon = library.lexicon()
    if words.issuperset(lexicon.verbs):
        return {
            *HAPPENINGS,
            *(word for word in words if lexicon.action(word, True) or lexicon.action(word, False)),
        }
    return {word for word in words if NONSENSE not in word and word not in ",:"}


def _choice(index: Index, probe: _Probe, word: str) -> Choice:
    if probe.is_label:
        return Choice(f"{word}:", "label", probe.start + 1)
    named = (each.sort for each in index.names.lookup(key(word), get_args(Sort)) if each.name == word)
    return Choice(word, next(named, "word"), probe.start + 1)


def _suits(choice: str, begun: str) -> bool:
    """Whether the choice, or one of its later words, starts with what has been typed."""
    spaced = " " * (begun[-1:].isspace())
    return f" {fold(begun)}{spaced}" in f" {fold(choice)}"
