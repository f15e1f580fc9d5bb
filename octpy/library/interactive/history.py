"""Records of a session: the commands that were typed, and a diary of everything on the screen."""

from __future__ import annotations

from typing import IO

from octpy.formats.replacing import replacing
from octpy.library.arguments import InvalidCall, WrongArgument
from octpy.library.interactive.documentation import read_text
from octpy.library.interactive.prompt import Prompt
from octpy.library.registry import builtin
from octpy.runtime.console import Writer
from octpy.runtime.interpreter import current
from octpy.values import Cell, Value, cell_of


@builtin
def history(*options: Value, nargout: int) -> Cell | None:
    """history n: list the last n commands typed at the prompt, or all of them. c = history(n) returns them.

    `-q` leaves out the numbers, `-c` empties the list, `-w file` writes it and `-r file` adds a file's lines.

    >> numel(history())
    ans = 0
    """
    interpreter = current()
    commands = interpreter.state(Prompt).history
    words = [f"{word:g}" if isinstance(word, float) else word for word in options]
    if not all(isinstance(word, str) for word in words):
        raise InvalidCall
    match [word for word in words if word != "-q"]:
        case ["-c"]:
            commands.clear()
        case ["-w", name]:
            with replacing(interpreter.file_path(name)) as file:
                file.write("".join(f"{command}\n" for command in commands).encode("latin-1"))
        case ["-r", name]:
            commands += filter(None, read_text(interpreter.file_path(name)).split("\n"))
        case [count] if count.lstrip("-").isdecimal():
            return _listed(commands, max(len(commands) - int(count.lstrip("-")), 0), "-q" in words, nargout)
        case []:
            return _listed(commands, 0, "-q" in words, nargout)
        case _:
            raise WrongArgument(f"unrecognized option: {' '.join(words)}")
    return None


def _listed(commands: list[str], first: int, bare: bool, nargout: int) -> Cell | None:
    if nargout:
        return cell_of(commands[first:], (len(commands) - first, 1))
    for number, command in enumerate(commands[first:], first + 1):
        indented = command.replace("\n", "\n      ")
        current().console.out.write(f"{command}\n" if bare else f"{number:5} {indented}\n")
    return None


class Diary:
    def __init__(self) -> None:
        self.name = "diary"
        self.file: IO[bytes] | None = None
        interpreter = current()
        console = interpreter.console
        console.out, console.err = Copying(console.out, self), Copying(console.err, self)
        interpreter.state(Prompt).listeners.append(self.write)
        interpreter.at_exit.append(self.close)

    def open(self, name: str) -> None:
        try:
            file = open(current().file_path(name), "ab", buffering=0)  # noqa: SIM115
        except OSError as fault:
            raise WrongArgument(f"can't open file '{name}': {fault.strerror}") from None
        self.close()
        self.name, self.file = name, file

    def write(self, text: str) -> None:
        if self.file:
            try:
                self.file.write(text.encode("latin-1", "replace"))
            except OSError:
                self.close()  # or the report of this error would fail in its turn
                raise

    def close(self) -> None:
        if self.file:
            self.file.close()
        self.file = None


class Copying:
    def __init__(self, stream: Writer, diary: Diary) -> None:
        self._stream, self._diary = stream, diary

    def write(self, text: str, /) -> None:
        self._stream.write(text)
        self._diary.write(text)

    def flush(self) -> None:
        self._stream.flush()


@builtin
def diary(word: str | None = None, *, nargout: int) -> tuple[bool, str] | None:
    """diary file: from now on, add all commands and their output to a file.

    `diary off` stops, `diary on` goes on (with the file "diary" at first), and `diary` alone switches over.
    [is_on, file] = diary() tells the state.

    >> diary notes.txt, x = 3, diary off
    x = 3
    >> printf("%s", fileread("notes.txt"))
    x = 3
    """
    record = current().state(Diary)
    if nargout:
        return record.file is not None, record.name
    if word is None:
        word = "off" if record.file else "on"
    if word == "off":
        record.close()
    else:
        record.open(record.name if word == "on" else word)
    return None
