"""The environment and other programs."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import IO, TYPE_CHECKING, Any, cast

from octpy.library.arguments import WrongArgument
from octpy.library.files.access import path_of
from octpy.library.files.handles import OpenFile, OpenFiles
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call, current
from octpy.values import Value, from_unicode, to_unicode

if TYPE_CHECKING:
    from subprocess import Popen

KILLED = 127  # the status of a command that a signal ended


class Environment:
    """This interpreter's changes to the process's variables; None marks one that was removed."""

    def __init__(self) -> None:
        self.changes: dict[str, str | None] = {}

    def get(self, name: str) -> str | None:
        return self.changes[name] if name in self.changes else os.environ.get(name)

    def whole(self) -> dict[str, str]:
        return {name: value for name, value in {**os.environ, **self.changes}.items() if value is not None}


@builtin
def getenv(name: str) -> str:
    """value = getenv(name): an environment variable, or '' if there is none.

    >> setenv('COURSE', 'ml'); getenv('COURSE')
    ans = ml
    """
    return from_unicode(current().state(Environment).get(to_unicode(name)) or "")


@builtin
def isenv(name: str) -> bool:
    """yes = isenv(name): whether an environment variable exists.

    >> setenv('COURSE'); isenv('COURSE')
    ans = 1
    """
    return current().state(Environment).get(to_unicode(name)) is not None


@builtin("setenv", "putenv")
def setenv(name: str, value: str = "") -> None:
    """setenv(name, value): set an environment variable, for getenv and for the programs that system starts.

    >> setenv('COURSE', 'ml'); system('echo $COURSE');
    ml
    """
    if not name or "=" in name or "\0" in name + value:
        raise WrongArgument("the name must not be empty or hold '=', and neither may hold NUL")
    current().state(Environment).changes[to_unicode(name)] = to_unicode(value)


@builtin
def unsetenv(name: str, *, nargout: int) -> int | None:
    """unsetenv(name): remove an environment variable.

    >> setenv('COURSE', 'ml'); unsetenv('COURSE'); isenv('COURSE')
    ans = 0
    """
    current().state(Environment).changes[to_unicode(name)] = None
    return 0 if nargout else None


def _start(command: str | Sequence[str], **streams: Any) -> Popen[bytes]:
    """A string is for the shell; a list is a program and its arguments."""
    from subprocess import Popen

    interpreter = current()
    interpreter.console.out.flush()
    environment = interpreter.state(Environment).whole()
    return Popen(command, shell=isinstance(command, str), cwd=path_of("."), env=environment, **streams)


def run(command: str | Sequence[str], capture: bool) -> tuple[int, str]:
    """The exit status and the output. If that is not captured, it goes to the console as it arrives."""
    from subprocess import PIPE

    out, parts = current().console.out, []
    with _start(command, stdout=PIPE, bufsize=0) as process:
        try:
            while part := cast("IO[bytes]", process.stdout).read(1 << 16).decode("latin-1"):
                if capture:
                    parts.append(part)
                else:
                    out.write(part)
                    out.flush()
        except BaseException:
            process.kill()
            raise
    return process.returncode if process.returncode >= 0 else KILLED, "".join(parts)


@builtin
def system(command: Value, capture: bool | None = None, kind: str = "sync", *, nargout: int) -> Value:
    """[status, output] = system(command): run a shell command. Its output is shown unless you ask for it.

    system(command, true) hides the output. system(command, false, 'async') does not wait, and gives the process id.

    >> [status, output] = system('echo hello; exit 3')
    status = 3
    output = hello
    """
    if not isinstance(command, str):
        raise WrongArgument("first argument must be a string")
    if kind not in ("sync", "async"):
        raise WrongArgument('TYPE must be "sync" or "async"')
    if kind == "sync":
        return run(to_unicode(command), bool(capture) or nargout > 1)
    if capture:
        raise WrongArgument("can't return output from commands run asynchronously")
    return _start(to_unicode(command)).pid, ""


@builtin("unix", "dos")
def unix(command: str, option: str = "", *, nargout: int) -> tuple[int, str]:
    """[status, output] = unix(command), unix(command, '-echo'): run a shell command, as system does.

    The output is shown if you ask for no result, or give '-echo'.

    >> unix('echo hello');
    hello
    """
    status, output = run(to_unicode(command), capture=True)
    if option or not nargout:
        current().console.out.write(output + "\n")
    return status, output


@builtin
def popen(command: str, mode: str) -> int:
    """fid = popen(command, mode): start a shell command, to read its output ('r') or write its input ('w').

    >> fid = popen('echo hello', 'r'); fgetl(fid), pclose(fid);
    ans = hello
    """
    from subprocess import PIPE

    if mode not in ("r", "w"):
        raise WrongArgument('MODE must be "r" or "w"')
    process = _start(to_unicode(command), **{"stdout" if mode == "r" else "stdin": PIPE})
    file = OpenFile(command, mode, cast("IO[bytes]", process.stdout or process.stdin))
    file.after_closing = process.wait
    return current().state(OpenFiles).add(file)


@builtin
def pclose(fid: Value) -> float:
    """status = pclose(fid): close what popen opened, and wait for its command to end.

    >> pclose(popen('true', 'r'))
    ans = 0
    """
    return call("fclose", fid)


@builtin
def getpid() -> int:
    """pid = getpid: the number of this process.

    >> getpid > 0
    ans = 1
    """
    return os.getpid()


@builtin
def gethostname() -> str:
    """name = gethostname: the name of this computer.

    >> ischar(gethostname)
    ans = 1
    """
    import platform

    return from_unicode(platform.node())
