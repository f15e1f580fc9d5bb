"""Opening a file in the user's own editor."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys

from octpy.library.arguments import WrongArgument
from octpy.library.interactive.documentation import file_of, plain_file
from octpy.library.language.settings import setting, to_text
from octpy.library.registry import builtin, define, find_builtin
from octpy.runtime.interpreter import current
from octpy.values import from_unicode, to_unicode


class Editor:
    def __init__(self) -> None:
        fallback = "notepad" if sys.platform == "win32" else "nano" if shutil.which("nano") else "vi"
        self.EDITOR = from_unicode(os.environ.get("VISUAL") or os.environ.get("EDITOR") or fallback)


define(
    "EDITOR",
    setting("EDITOR", to_text, Editor),
    """old = EDITOR(command): the program that `edit` starts; at first, $VISUAL or $EDITOR.

    >> EDITOR("code --wait"); EDITOR
    ans = code --wait
    """,
)


@builtin
def edit(name: str) -> None:
    """edit name: open a function or file in your editor (see EDITOR), and wait until it closes.

    A name that is not found opens a new file, name.m, in the current folder.

    >> edit sin
    error: edit: 'sin' is a built-in function; to write your own, use: edit sin.m
    """
    interpreter = current()
    path = file_of(name) or plain_file(name)
    if not path and find_builtin(name):
        raise WrongArgument(f"'{name}' is a built-in function; to write your own, use: edit {name}.m")
    path = path or interpreter.file_path(name if os.path.splitext(name)[1] else f"{name}.m")
    command = interpreter.state(Editor).EDITOR
    interpreter.console.out.flush()
    try:
        program, *options = shlex.split(to_unicode(command), posix=sys.platform != "win32")
        subprocess.run([program, *options, path], cwd=interpreter.folder, check=True)
    except (OSError, ValueError, subprocess.CalledProcessError):
        raise WrongArgument(f"the editor '{command}' failed; choose another with EDITOR(\"name\")") from None
