"""The Jupyter kernel. ipykernel speaks the protocol, and passes on what is written to `sys.stdout`."""

from __future__ import annotations

import base64
import re
import sys
import time
from contextlib import suppress
from typing import Any

from ipykernel.kernelapp import IPKernelApp
from ipykernel.kernelbase import Kernel
from IPython.core.error import StdinNotImplementedError

from octpy import __version__
from octpy.frontends.completion import completions
from octpy.frontends.reports import report_of
from octpy.frontends.scanning import open_calls
from octpy.frontends.streams import start_heartbeat, stop_heartbeat
from octpy.graphics.figures import Figures
from octpy.library.interactive.debugger import Debugger
from octpy.library.interactive.prompt import Prompt, is_unfinished
from octpy.runtime.console import Console
from octpy.runtime.interpreter import call
from octpy.session.engine import Engine
from octpy.values import Exit, OctaveError, from_unicode, readable

Reply = dict[str, Any]


class NotebookConsole(Console):
    def __init__(self, kernel: OctpyKernel) -> None:
        super().__init__()
        self._kernel = kernel
        self.while_waiting.append(kernel.show_figures)

    def read_line(self, prompt: str) -> str | None:
        self._kernel.show_figures()
        try:
            return from_unicode(self._kernel.raw_input(readable(prompt)))
        except (StdinNotImplementedError, EOFError):  # nobody is there, as under nbconvert
            return None

    def wait_for_key(self) -> None:
        self.read_line("Paused. Press Enter to go on.")


class OctpyKernel(Kernel):
    implementation = "octpy"
    implementation_version = __version__
    banner = f"octpy {__version__}, for programs written in GNU Octave 10"
    language_info = {"name": "octave", "version": "10.3.0", "mimetype": "text/x-octave", "file_extension": ".m"}

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.engine = Engine(NotebookConsole(self))
        with self.engine.active():
            self._figures = self.engine.state(Figures)
            self._figures.inline = True
            self.engine.state(Prompt).report = self._print_report

    def _print_report(self, error: OctaveError) -> None:
        self.engine.console.err.write(report_of(error, colour=True))

    def show_figures(self) -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        for picture in self._figures.take_pictures():
            data = {"image/png": base64.b64encode(picture).decode(), "text/plain": "<figure>"}
            self.send_response(self.iopub_socket, "display_data", {"data": data, "metadata": {}})

    async def do_execute(  # type: ignore[override]
        self,
        code: str,
        silent: bool,
        store_history: bool = True,
        user_expressions: Any = None,
        allow_stdin: bool = False,
    ) -> Reply:
        self._allow_stdin = allow_stdin
        for stream in (sys.stdout, sys.stderr):  # so that the output appears under this cell
            getattr(stream, "set_parent", lambda _: None)(self.get_parent("shell"))
        reply: Reply = {"status": "ok", "execution_count": self.execution_count, "payload": [], "user_expressions": {}}
        with self.engine.active():
            try:
                self._run(code, store_history)
                return reply
            except Exit:
                return reply | {"payload": [{"source": "ask_exit", "keepkernel": False}]}
            except OctaveError as error:
                name, message, lines = error.identifier or "error", error.message, report_of(error, colour=True)
            except KeyboardInterrupt:
                name, message, lines = "KeyboardInterrupt", "", "interrupted"
        failure = {"ename": name, "evalue": readable(message), "traceback": readable(lines).splitlines()}
        self.send_response(self.iopub_socket, "error", failure)
        return {"status": "error", "execution_count": self.execution_count, **failure}

    def _run(self, code: str, store_history: bool) -> None:
        engine = self.engine
        if question := re.fullmatch(r"\s*(?:\?([\w.]+)|([\w.]+)\?)\s*", code):
            code = f"help {question[1] or question[2]}"
        if store_history:
            engine.state(Prompt).history.append(from_unicode(code))
        engine.refresh()
        engine.state(Debugger).update_tracing()
        start_heartbeat(lambda _: time.sleep(0.005))  # or machine code would starve the thread that sends output
        try:
            engine.run(from_unicode(code))
        finally:
            stop_heartbeat()
            engine.guarded(self.show_figures)

    async def do_complete(self, code: str, cursor_pos: int) -> Reply:
        with self.engine.active():
            typed, choices = completions(self.engine, code[:cursor_pos])
        span = {"cursor_start": cursor_pos - len(typed), "cursor_end": cursor_pos}
        return {"status": "ok", "matches": list(choices), "metadata": {}, **span}

    async def do_inspect(self, code: str, cursor_pos: int, detail_level: int = 0, omit_sections: Any = ()) -> Reply:
        words = (word[0] for word in re.finditer(r"[A-Za-z_][\w.]*", code) if word.start() <= cursor_pos <= word.end())
        with self.engine.active():
            for name in filter(None, [*words, *reversed(open_calls(code[:cursor_pos]))]):
                with suppress(OctaveError):
                    is_variable = name in self.engine.frame.variables
                    text = call("type", name).item() if is_variable else call("help", from_unicode(name))
                    return {"status": "ok", "found": True, "data": {"text/plain": readable(text)}, "metadata": {}}
        return {"status": "ok", "found": False, "data": {}, "metadata": {}}

    async def do_is_complete(self, code: str) -> Reply:
        return {"status": "incomplete", "indent": "  "} if is_unfinished(from_unicode(code)) else {"status": "complete"}

    async def do_shutdown(self, restart: bool) -> Reply:
        with suppress(OctaveError, Exit):
            self.engine.close()
        return {"status": "ok", "restart": restart}


if __name__ == "__main__":
    IPKernelApp.launch_instance(kernel_class=OctpyKernel)
