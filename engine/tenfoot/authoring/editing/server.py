"""The language server: the protocol's side of drafts, completion and navigation."""

import asyncio
import os
import re
import sys
from importlib.metadata import PackageNotFoundError, version

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from tenfoot.authoring.editing import completion, navigation
from tenfoot.authoring.editing.drafts import Document, Draft, diagnose, draft_of
from tenfoot.language import Problem
from tenfoot.language.outline import Line

#: Seconds without a keystroke before the adventure is checked again.
_PAUSE = 0.15
_FAULT = re.compile(r"[^\s,:]+|.?")
_SYMBOLS = {
    "adventure": lsp.SymbolKind.Package,
    "monster": lsp.SymbolKind.Class,
    "table": lsp.SymbolKind.Array,
    "ending": lsp.SymbolKind.Event,
}
_ITEMS = {
    "keyword": lsp.CompletionItemKind.Keyword,
    "label": lsp.CompletionItemKind.Property,
    "word": lsp.CompletionItemKind.EnumMember,
}


def serve() -> int:
    """Runs on standard input and output. The protocol asks for status 1 if it was not shut down first."""
    editor = _Editor()
    # pygls closes its output as it leaves, so it is given a handle of its own.
    with os.fdopen(sys.stdout.fileno(), "wb", closefd=False) as output:
        editor.server.start_io(stdout=output)
    return 0 if editor.shut_down else 1


def _file(uri: str) -> str:
    """A buffer that is not on disk goes by its URI."""
    return (uri.startswith("file:") and to_fs_path(uri)) or uri


class _Editor:
    def __init__(self) -> None:
        try:
            number = version("tenfoot")
        except PackageNotFoundError:
            number = ""
        # Whole texts, because pygls counts lines differently from editors when it applies a partial change.
        self.server = LanguageServer("tenfoot", number, lsp.TextDocumentSyncKind.Full)
        self.shut_down = False
        self._published: set[str] = set()
        self._pending: asyncio.TimerHandle | None = None
        feature = self.server.feature
        # pygls sets attributes on its handlers, which a bound method cannot take.
        for change in (
            lsp.TEXT_DOCUMENT_DID_OPEN,
            lsp.TEXT_DOCUMENT_DID_CHANGE,
            lsp.TEXT_DOCUMENT_DID_SAVE,
            lsp.TEXT_DOCUMENT_DID_CLOSE,
            lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES,
        ):
            feature(change)(lambda _: self._check_soon())
        options = lsp.CompletionOptions(trigger_characters=[" "])
        feature(lsp.TEXT_DOCUMENT_COMPLETION, options)(lambda asked: self._complete(asked))
        feature(lsp.TEXT_DOCUMENT_DEFINITION)(lambda asked: self._define(asked))
        feature(lsp.TEXT_DOCUMENT_HOVER)(lambda asked: self._hover(asked))
        feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(lambda asked: self._outline(asked))
        feature(lsp.SHUTDOWN)(lambda *_: self._shut_down())

    def _shut_down(self) -> None:
        self.shut_down = True
        if self._pending:
            self._pending.cancel()

    def _unsaved(self) -> dict[str, str]:
        return {_file(each.uri): each.source for each in self.server.workspace.text_documents.values()}

    def _uri(self, file: str) -> str:
        """An open file keeps the editor's own spelling."""
        opened = (each.uri for each in self.server.workspace.text_documents.values())
        return next((uri for uri in opened if _file(uri) == file), None) or from_fs_path(file) or file

    def _draft(self, uri: str) -> tuple[Draft, str]:
        file = _file(uri)
        return draft_of(file, {file: ""} | self._unsaved()), file

    def _place(self, uri: str, position: lsp.Position) -> tuple[Draft, str, int, int]:
        draft, file = self._draft(uri)
        document, units = draft.documents[file], self.server.workspace.position_codec.client_num_units
        row, offset, left = min(position.line, len(document.rows) - 1), 0, position.character
        for letter in document.rows[row]:
            if (left := left - units(letter)) < 0:
                break
            offset += 1
        return draft, file, *document.from_editor(row, offset)

    def _range(self, document: Document, start: tuple[int, int], end: tuple[int, int]) -> lsp.Range:
        units = self.server.workspace.position_codec.client_num_units
        ends = (document.to_editor(*place) for place in (start, end))
        return lsp.Range(*(lsp.Position(row, units(document.rows[row][:offset])) for row, offset in ends))

    def _span(self, draft: Draft, first: Line, last: Line) -> lsp.Range:
        start, end = (first.number, first.column), (last.number, last.column + len(last.text))
        return self._range(draft.documents[first.file], start, end)

    def _check_soon(self) -> None:
        if self._pending:
            self._pending.cancel()
        self._pending = asyncio.get_running_loop().call_later(_PAUSE, self._check)

    def _check(self) -> None:
        unsaved = self._unsaved()
        found: dict[str, list[lsp.Diagnostic]] = {}
        for file in unsaved:
            if self._uri(file) not in found:
                draft = draft_of(file, unsaved)
                found |= {self._uri(each): [] for each in draft.documents}
                for severity, problem in [("error", each) for each in draft.unreadable] + diagnose(
                    draft.source
                ):
                    document = draft.documents.get(problem.file, Document(""))
                    diagnostic = self._diagnostic(document, severity, problem)
                    found.setdefault(self._uri(problem.file), []).append(diagnostic)
        for uri in sorted({*found, *self._published}):
            self.server.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(uri, found.get(uri, []))
            )
        self._published = set(found)

    def _diagnostic(self, document: Document, severity: str, problem: Problem) -> lsp.Diagnostic:
        """Underlines what the message quotes, or else one word."""
        rest = document.line(problem.line)[problem.column - 1 :]
        quoted = [
            each for each in re.findall(r"(?<!\w)'(.+?)'(?!\w)", problem.message) if rest.startswith(each)
        ]
        length = max(map(len, [*quoted[:1], _FAULT.findall(rest)[0]]))
        return lsp.Diagnostic(
            self._range(document, (problem.line, problem.column), (problem.line, problem.column + length)),
            problem.message,
            lsp.DiagnosticSeverity.Warning if severity == "warning" else lsp.DiagnosticSeverity.Error,
            problem.code,
            source="tenfoot",
        )

    def _complete(self, asked: lsp.CompletionParams) -> list[lsp.CompletionItem]:
        draft, file, number, column = self._place(asked.text_document.uri, asked.position)
        return [
            lsp.CompletionItem(
                text,
                kind=_ITEMS.get(sort, lsp.CompletionItemKind.Reference),
                detail=None if sort in _ITEMS else sort,
                text_edit=lsp.TextEdit(
                    self._range(draft.documents[file], (number, start), (number, column)), text
                ),
            )
            for text, sort, start in completion.choices(draft, file, number, column)
        ]

    def _define(self, asked: lsp.DefinitionParams) -> lsp.Location | None:
        draft, *_ = place = self._place(asked.text_document.uri, asked.position)
        declared = navigation.meaning(*place)
        line = navigation.declaration(draft, declared) if declared else None
        return lsp.Location(self._uri(line.file), self._span(draft, line, line)) if line else None

    def _hover(self, asked: lsp.HoverParams) -> lsp.Hover | None:
        draft, *_ = place = self._place(asked.text_document.uri, asked.position)
        if declared := navigation.meaning(*place):
            return lsp.Hover(
                lsp.MarkupContent(lsp.MarkupKind.PlainText, navigation.description(draft, declared))
            )
        return None

    def _outline(self, asked: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
        draft, file = self._draft(asked.text_document.uri)

        def listed(symbol: navigation.Symbol, kind: lsp.SymbolKind) -> lsp.DocumentSymbol:
            return lsp.DocumentSymbol(
                name=symbol.name,
                detail=symbol.sort,
                kind=_SYMBOLS.get(symbol.sort, kind),
                range=self._span(draft, symbol.line, list(symbol.line.walk())[-1]),
                selection_range=self._span(draft, symbol.line, symbol.line),
                children=[listed(child, lsp.SymbolKind.Object) for child in symbol.children],
            )

        return [listed(symbol, lsp.SymbolKind.Namespace) for symbol in navigation.symbols(draft, file)]
