"""One run of the interpreter as a process: start-up files, then a script, a line of code or the prompt."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial

from octpy.frontends.command_line import Options
from octpy.frontends.memory import allow_deep_values, keep_freed_memory
from octpy.frontends.streams import ProcessConsole
from octpy.library.interactive.prompt import Prompt
from octpy.runtime.interpreter import call, current
from octpy.session.engine import Engine
from octpy.values import Exit, OctaveError, from_unicode


def run_program(options: Options, words: list[str], arguments: list[str]) -> int:
    keep_freed_memory()
    allow_deep_values()
    console = _console()
    engine = Engine(console)
    script = words[0] if words and words[0] != "-" else None
    engine.arguments = [from_unicode(word) for word in (words[1:] if words else arguments)]
    if script:
        engine.program = from_unicode(script)
    _apply_settings(engine, options)
    status = 1
    with engine.active():
        engine.state(Prompt).report = report
        try:
            status = 0 if _run(engine, options, script) else 1
        except Exit as request:
            status = request.status
        finally:
            try:
                if not _attempt(engine.close):  # such as for a file left open on a full disk
                    status = status or 1
            except Exit as request:
                status = request.status
    console.finish()
    return status


def _console() -> ProcessConsole:
    if os.isatty(0) or os.isatty(1):
        from octpy.frontends.terminal import TerminalConsole

        return TerminalConsole()
    return ProcessConsole()


def _apply_settings(engine: Engine, options: Options) -> None:
    if "no-jit" in options:
        engine.native = "off"
    if "explain" in options:
        engine.explain = True
    if "figures" in options:
        engine.figure_folder = os.path.abspath(options["figures"][-1])
    if "no-window-system" in options:
        os.environ["MPLBACKEND"] = "agg"


def _run(engine: Engine, options: Options, script: str | None) -> bool:
    """Whether all went well."""
    for folders in reversed(options.get("path", [])):
        _attempt(partial(engine.guarded, partial(call, "addpath", nargout=0), from_unicode(folders)))
    if "norc" not in options:
        for path in filter(os.path.isfile, (os.path.expanduser("~/.octaverc"), os.path.abspath(".octaverc"))):
            _attempt(partial(engine.run_file, path))
            if os.path.samefile(os.path.dirname(path), "."):
                break
    if script or "eval" in options:
        code = from_unicode(" ".join(options.get("eval", [])))
        succeeded = _attempt(partial(_run_script, engine, script) if script else partial(engine.run, code))
        if "persist" not in options:
            return succeeded
    elif not os.isatty(0) and "interactive" not in options:
        return _attempt(partial(_run_standard_input, engine))
    from octpy.frontends.repl import interact

    interact(engine, options)
    return True


def _run_script(engine: Engine, script: str) -> None:
    path = os.path.abspath(script)
    if not os.path.exists(path) or os.path.isdir(path):
        advice = from_unicode(f"Did you mean {script}.m?") if os.path.isfile(f"{path}.m") else ""
        raise OctaveError(f"no such file, '{from_unicode(path)}'", advice=advice)
    engine.run_file(path)


def _run_standard_input(engine: Engine) -> None:
    """Command by command, since the lines that follow may be the answers to an `input`."""
    prompt = engine.state(Prompt)
    while (code := prompt.read_lines("", "")) is not None:
        engine.run(code)


def _attempt(action: Callable[[], object]) -> bool:
    try:
        try:
            action()
            return True
        except OctaveError as error:
            from octpy.library.interactive.debugger import Debugger

            report(error)
            current().state(Debugger).after_error(error)
    except KeyboardInterrupt:
        current().console.err.write("\n" * os.isatty(2))
    return False


def report(error: OctaveError) -> None:
    from octpy.frontends.reports import print_report

    print_report(error)
