"""The prompt: read a command, run it, and survive whatever it does."""

from __future__ import annotations

import os
import re
import time

from octpy import __version__
from octpy.frontends.command_line import Options
from octpy.frontends.terminal import TerminalConsole, is_screen
from octpy.library.interactive.debugger import Debugger, Quit
from octpy.library.interactive.prompt import Prompt
from octpy.runtime.interpreter import call
from octpy.session.engine import Engine
from octpy.values import OctaveError, from_unicode

GREETING = f"octpy {__version__}, for programs written in GNU Octave 10. Type help to begin and exit to leave.\n"
REMEMBERED = 1000  # commands from earlier sessions that `history` lists


def interact(engine: Engine, options: Options) -> None:
    prompt, debugger, console = engine.state(Prompt), engine.state(Debugger), engine.console
    if isinstance(console, TerminalConsole) and os.isatty(0) and is_screen(1) and "no-line-editing" not in options:
        from octpy.frontends.editor.line_editor import LineEditor, open_history

        history = open_history(saved="no-history" not in options)
        prompt.history[:0] = map(from_unicode, list(history.load_history_strings())[REMEMBERED - 1 :: -1])
        prompt.read = LineEditor(engine, console, history).read
    if os.isatty(0) and not options.keys() & {"quiet", "persist"}:
        console.out.write(GREETING)
    count = 0
    while True:
        count += 1
        try:
            if (code := prompt.ask(_prompt_text(engine, "PS1", count), _prompt_text(engine, "PS2", count))) is None:
                console.out.write("\n" * (prompt.read == prompt.read_lines))
                return
            debugger.update_tracing()
            try:
                engine.run(code)
            except OctaveError as error:
                prompt.report(error)
                debugger.after_error(error)
        except Quit:
            pass
        except KeyboardInterrupt:
            console.err.write("\n")


def _prompt_text(engine: Engine, setting: str, count: int) -> str:
    """The prompt that PS1 or PS2 asks for, with the escapes that shells use."""
    folder = from_unicode(engine.folder)
    meanings = {"#": str(count), "!": str(count), "s": "octpy", "w": folder, "W": os.path.basename(folder), "$": "$"}
    meanings |= {"[": "", "]": "", "e": "\x1b", "033": "\x1b", "n": "\n", "\\": "\\", "t": time.strftime("%H:%M:%S")}
    return re.sub(r"\\(033|.)", lambda escape: meanings.get(escape[1], escape[0]), call(setting))
