"""The prompt: read a command, run it, and survive whatever it does."""

from __future__ import annotations

from octpy.frontends.command_line import Options
from octpy.library.interactive.prompt import Prompt
from octpy.session.engine import Engine
from octpy.values import OctaveError


def interact(engine: Engine, options: Options) -> None:
    prompt = engine.state(Prompt)
    while True:
        try:
            if (code := prompt.read(">> ", "> ")) is None:
                return
            engine.refresh()
            engine.run(code)
        except OctaveError as error:
            prompt.report(error)
        except KeyboardInterrupt:
            engine.console.err.write("\n")
