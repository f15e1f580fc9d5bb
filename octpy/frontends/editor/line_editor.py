"""Reads one command, with colours, completion, history and the signature of the call being typed."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.eventloop import InputHookContext
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples
from prompt_toolkit.formatted_text.utils import split_lines
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from octpy.frontends.completion import completions, signature_at
from octpy.frontends.editor.keys import key_bindings, without_prompts
from octpy.frontends.scanning import pieces
from octpy.frontends.terminal import POLL, TerminalConsole, wants_colour
from octpy.library.registry import modules_by_name
from octpy.session.engine import Engine
from octpy.values import from_unicode, to_unicode

# The terminal's own palette suits both light and dark backgrounds.
STYLE = Style.from_dict(
    {
        "keyword": "ansimagenta bold",
        "string": "ansigreen",
        "number": "ansicyan",
        "comment": "ansibrightblack",
        "builtin": "ansiblue",
        "bottom-toolbar": "noreverse ansibrightblack",
    }
)


class Highlighter(Lexer):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        lines = list(split_lines([(self._style(kind, text), text) for kind, text in pieces(document.text)]))
        return lambda number: lines[number] if number < len(lines) else []

    def _style(self, kind: str, text: str) -> str:
        is_builtin = kind == "name" and text in modules_by_name() and text not in self._engine.frame.variables
        return "class:builtin" if is_builtin else f"class:{kind}"


class NameCompleter(Completer):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, choices = completions(self._engine, document.text_before_cursor)
        for text, description in choices.items():
            yield Completion(text, -len(typed), display_meta=description)


class SavedHistory(FileHistory):
    """A full disk or a read-only home folder must not stop the prompt."""

    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError, UnicodeError):
            os.makedirs(os.path.dirname(self.filename), mode=0o700, exist_ok=True)
            super().store_string(string)

    def load_history_strings(self) -> list[str]:
        with contextlib.suppress(OSError):
            return list(super().load_history_strings())
        return []


def open_history(saved: bool) -> History:
    default = os.path.join(platformdirs.user_state_dir("octpy", appauthor=False), "history")
    return SavedHistory(os.path.abspath(os.environ.get("OCTPY_HISTORY") or default)) if saved else InMemoryHistory()


class LineEditor:
    def __init__(self, engine: Engine, console: TerminalConsole, history: History) -> None:
        self._engine, self._console = engine, console
        self._session: PromptSession[str] = PromptSession(
            multiline=True,
            lexer=Highlighter(engine),
            completer=NameCompleter(engine),
            complete_while_typing=False,
            history=history,
            enable_history_search=True,
            auto_suggest=AutoSuggestFromHistory(),
            key_bindings=key_bindings(),
            enable_suspend=True,
            style=STYLE,
            color_depth=None if wants_colour(1) else ColorDepth.MONOCHROME,
        )
        self._session.default_buffer.on_text_changed += self._show_signature
        self._session.default_buffer.on_cursor_position_changed += self._show_signature

    def read(self, prompt: str, continuation: str) -> str | None:
        if self._console.screen.open_line:  # the editor would draw over it
            self._console.err.write("\n")
        self._session.bottom_toolbar = None
        with self._console.waiting():
            while True:
                try:
                    text = self._session.prompt(
                        ANSI(to_unicode(prompt)),
                        prompt_continuation=lambda width, *_: to_unicode(continuation).ljust(width),
                        inputhook=self._keep_windows_alive,
                    )
                except KeyboardInterrupt:
                    continue
                except EOFError:
                    return None
                return from_unicode(without_prompts(text))

    def _show_signature(self, _: object) -> None:
        before_cursor = self._session.default_buffer.document.text_before_cursor
        self._session.bottom_toolbar = signature_at(self._engine, before_cursor) or None

    def _keep_windows_alive(self, context: InputHookContext) -> None:
        while self._console.while_waiting and not context.input_is_ready():
            self._console.sleep(POLL)
