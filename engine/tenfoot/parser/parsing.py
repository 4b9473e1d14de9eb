"""Choosing the best meaning of a line, and making good a slip or an obvious omission."""

from dataclasses import replace

from tenfoot.parser import spelling
from tenfoot.parser.meaning import Meaning, Reading
from tenfoot.parser.outcomes import Asking, Parsed, Unclear, Understood
from tenfoot.parser.scanner import Scanner
from tenfoot.parser.scope import Scope
from tenfoot.parser.vocabulary import vocabulary

LONGEST_LINE = 2000
MOST_SLIPS = 3


def parse(line: str, scope: Scope) -> Parsed:
    """Reads the first command of a line."""
    if len(line) > LONGEST_LINE:
        return Unclear("syntax", "too-long", {"limit": str(LONGEST_LINE)})
    if line.strip() == "?":
        line = "help"
    scanner = Scanner(line, scope)
    if not any(word[:1].isalnum() for word in scanner.words):
        return Unclear("syntax", "nothing-typed")
    parsed = read(scanner)
    if isinstance(parsed, Unclear) and parsed.reason:
        return _respelled(scanner, MOST_SLIPS) or parsed
    if isinstance(parsed, Asking) and parsed.kind == "thing" and len(parsed.choices) == 1:
        assumed = read(Scanner(parsed.before + parsed.choices[0] + parsed.after, scope))
        if isinstance(assumed, Understood) and not _is_risky(assumed):
            return replace(assumed, note=assumed.line)
    return parsed


def read(scanner: Scanner) -> Parsed:
    """The best meaning of the words exactly as they stand."""
    best: Meaning | None = None
    for guessing in (False, True):
        for pieces, tree in scanner.readings(guessing):
            for meaning in Reading(scanner, pieces, tree).meanings():
                if best is None or meaning.cost < best.cost:
                    best = meaning
            if best and best.cost == 0:
                break
        if best:
            return best.parsed
    return _fault(scanner)


def _fault(scanner: Scanner) -> Unclear:
    at, pieces = scanner.furthest
    understood = [piece for piece in pieces if piece.kind in ("VERB", "DIR")]
    if not understood:
        at = next((piece.end for piece in pieces if piece.kind == "ADDRESS"), 0 if pieces else at)
        at = min(at, len(scanner.words) - 1)
        around = scanner.before(at), scanner.after(at + 1)
        return Unclear("verb", "no-such-verb", {"words": scanner.text(at, at + 1)}, around)
    if at >= len(scanner.words):
        return Unclear("syntax", "muddled", {"words": scanner.text(understood[0].start, understood[0].end)})
    around = scanner.before(at), scanner.after(at + 1)
    return Unclear("syntax", "left-over", {"words": scanner.text(0, at)}, around)


def _is_risky(understood: Understood) -> bool:
    entry = vocabulary().actions.get(understood.commands[0].action)
    return bool(entry and entry.risky)


def _respelled(scanner: Scanner, slips: int) -> Parsed | None:
    failed = []
    for line in spelling.corrections(scanner):
        corrected = Scanner(line, scanner.scope)
        parsed = read(corrected)
        if isinstance(parsed, Understood):
            if _is_risky(parsed):
                return Asking("confirm", parsed.line, line, choices=("yes", "no"))
            return replace(parsed, note=parsed.line)
        if isinstance(parsed, Asking):
            return parsed
        failed.append(corrected)
    return _respelled(failed[0], slips - 1) if failed and slips > 1 else None
