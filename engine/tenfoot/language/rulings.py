"""Compiling one effect, typed in play, against an adventure's names."""

from collections.abc import Collection
from copy import copy
from functools import lru_cache

from tenfoot.language import lines
from tenfoot.language.context import Context
from tenfoot.language.declarations import declare
from tenfoot.language.lexicon import Lexicon
from tenfoot.language.lines import Text
from tenfoot.language.names import Declared, Names, Sort
from tenfoot.language.outline import Line, Report, outline
from tenfoot.language.problems import Mistake
from tenfoot.language.scripts import Effects, Scripts
from tenfoot.model.adventure import Adventure
from tenfoot.text import english
from tenfoot.text.folding import did_you_mean


class _Discreet(Names):
    """Any name works if it is typed in full, but only what the player has seen is guessed at or suggested."""

    seen: Collection[str] = ()
    #: What the player could name at the prompt now.
    near: Collection[str] = ()

    def find(self, name: Text, sorts: Collection[Sort], room: str = "") -> Declared:
        found = self.lookup(name.folded, sorts)
        if not found and "mark" in sorts:
            return Declared("mark", f"{self.adventure}/:mark/{name.folded}", name.written)
        try:
            return super().find(name, sorts, room)
        except Mistake:
            known = [each for each in self.by_id.values() if each.id in self.seen and each.sort in sorts]
        words = set(name.folded.split())
        fitting = [each for each in known if each in found or words <= set(lines.key(each.name).split())]
        fitting = [each for each in fitting if each.id in self.near] or fitting
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            choices = english.series([f"'{self._in_full(each)}'" for each in fitting[:6]], "or")
            raise name.mistake("ambiguous", f"Say which: {choices}.")
        if found:
            raise name.mistake("ambiguous", f"Say which '{name.written}', as in '{name.written} in ROOM'.")
        stock = (each for listed in self._stock.values() for each in listed if each.sort in sorts)
        guess = did_you_mean(name.written, {each.name for each in (*known, *stock)})
        wanted = english.series([sort for sort in sorts if sort != "gear"], "or")
        raise name.mistake("unknown-name", f"You know of no {wanted} called '{name.written}'.{guess}")

    def _in_full(self, declared: Declared) -> str:
        if declared.sort == "room":
            return declared.kind or declared.name
        rooms = [self.by_id[room].name for room in declared.rooms if room in self.seen]
        shared = len(self.lookup(lines.key(declared.name), [declared.sort])) > 1
        return f"{declared.name} in {rooms[0]}" if rooms and shared else declared.name


class EffectCompiler:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._declared = lru_cache(maxsize=2)(self._declare)

    def _declare(self, key: str, files: tuple[tuple[str, str], ...]) -> _Discreet:
        """The compiler's first pass, since a compiled adventure does not keep its names."""
        names, report = _Discreet(key, self._lexicon), Report()
        top = (line for file, text in files for line in outline(file, text, report))
        headings = [(line, lines.read(line, "heading")) for line in top]
        declare(
            Context(self._lexicon, names, report), [one for one in headings if one[1].rule != "adventure"]
        )
        return names

    def compile(
        self, text: str, adventure: Adventure, room: str, seen: Collection[str], near: Collection[str]
    ) -> Effects:
        """Raises Mistake. `seen` and `near` are the ids of what the player knows of, and has to hand."""
        names = copy(self._declared(adventure.key, tuple(adventure.source.files.items())))
        names.seen, names.near = seen, near
        context = Context(self._lexicon, names, Report())
        holder = Line("", 0, "", "", 1, [Line("", 1, text, text, 1)])
        effects = Scripts(context, room, "room", room).body(holder, None)
        for problem in context.report.problems:
            raise Mistake(problem.code, problem.message, problem.column)
        return effects
