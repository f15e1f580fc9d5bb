"""Functions that read and set one setting each: `x = name()`, `old = name(new)` and `name(new, "local")`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from octpy.library.arguments import Converter, WrongArgument, to_bool, to_int, to_string
from octpy.library.registry import builtin, define
from octpy.library.wording import brief
from octpy.runtime.concatenation import Padding
from octpy.runtime.frames import SharedVariables, Variables
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import OctaveError, Value, is_char


class _Local(SharedVariables):
    """Swaps a setting's two values, posing as a shared variable.

    A frame gives back what it shares when it ends, and during `evalin`, so calls need no hook for this.
    """

    def __init__(self, read: Callable[[], Value], write: Callable[[Value], object]) -> None:
        self._read, self._write, self._other = read, write, read()

    def lend(self, name: str, variables: Variables) -> None:
        value, self._other = self._other, self._read()
        self._write(value)

    take_back = lend


def make_local(name: str, read: Callable[[], Value], write: Callable[[Value], object]) -> None:
    """Have a setting go back to its present value when the running function ends."""
    current().frame.share(f"local {name}", _Local(read, write))


class Preferences:
    """Only PS1 and PS2 are ever read. The rest are for scripts that save, change and restore them."""

    PS1, PS2, PS4 = ">> ", "> ", "+ "
    PAGER, PAGER_FLAGS = "less", ""
    page_screen_output = page_output_immediately = suppress_verbose_help_message = False
    crash_dumps_octave_core = sighup_dumps_octave_core = sigterm_dumps_octave_core = sigquit_dumps_octave_core = False
    max_stack_depth = 1024
    optimize_range = optimize_diagonal_matrix = optimize_permutation_matrix = True


def to_switch(value: Value) -> bool:
    if is_char(value):
        raise WrongArgument("argument must be a logical value")
    return to_bool(value)


def _always_on(value: Value) -> bool:
    if not to_switch(value):
        raise WrongArgument("turning this off is not supported; full(x) gives an ordinary matrix")
    return True


def _no_dump(value: Value) -> bool:
    """Someone who turns this on is counting on a file that will not be there."""
    if wanted := to_switch(value):
        warn("octpy does not save the workspace when it crashes or is killed; use save", "octpy:no-dump")
    return wanted


def to_text(value: Value) -> str:
    if not is_char(value):
        raise WrongArgument("first argument must be a string")
    return to_string(value)


def _character(value: Value) -> str:
    if len(to_text(value)) > 1:
        raise WrongArgument("argument must be a single character")
    return to_text(value) or "\0"


def _count(value: Value) -> int:
    if is_char(value):
        raise WrongArgument("argument must be an integer value")
    if to_int(value) < 0:
        raise WrongArgument("arg must be greater than 0")
    return to_int(value)


def setting(name: str, convert: Converter, kind: type | None = Preferences) -> Callable[..., Value]:
    """The built-in for an attribute of one of the interpreter's states or, without a `kind`, of the interpreter."""

    def function(new: Value = None, scope: Value = None, *, nargout: int) -> Value:
        holder = current().state(kind) if kind else current()
        old = getattr(holder, name)
        if new is None:
            return old
        value = convert(new)
        if scope is not None:
            if not (isinstance(scope, str) and scope == "local"):
                raise OctaveError('second argument must be "local"')
            make_local(name, partial(getattr, holder, name), partial(setattr, holder, name))
        setattr(holder, name, value)
        return old if nargout else None

    return function


def help_for_setting(name: str, meaning: str, default: str) -> str:
    forms = f"old = {name}(new) sets it, and {name}(new, 'local') does so until this function ends."
    return brief(f"{name}: {meaning}.\n\n{forms}", name, default)


def _setting(name: str, convert: Converter, meaning: str, default: str) -> tuple[Callable[..., Value], str]:
    return setting(name, convert), help_for_setting(name, meaning, default)


_NO_PAGER = "a setting that is kept for scripts that use it; octpy has no pager"
_NO_DUMP = "octpy never writes octave-workspace, so turning this on only warns"
_COMPACT = "whether such values are stored compactly. They always are, and false is refused"

define("PS1", *_setting("PS1", to_text, r"the prompt, where \# is the command's number and \w the folder", "..."))
define("PS2", *_setting("PS2", to_text, "the prompt for the further lines of an unfinished command", ">"))
define("PS4", *_setting("PS4", to_text, "the prefix of echoed commands in Octave; octpy echoes none", "+"))
define("PAGER", *_setting("PAGER", to_text, _NO_PAGER, "less"))
define("PAGER_FLAGS", *_setting("PAGER_FLAGS", to_text, _NO_PAGER, ""))
define("page_screen_output", *_setting("page_screen_output", to_switch, _NO_PAGER, "0"))
define("page_output_immediately", *_setting("page_output_immediately", to_switch, _NO_PAGER, "0"))
define("crash_dumps_octave_core", *_setting("crash_dumps_octave_core", _no_dump, _NO_DUMP, "0"))
define("sighup_dumps_octave_core", *_setting("sighup_dumps_octave_core", _no_dump, _NO_DUMP, "0"))
define("sigquit_dumps_octave_core", *_setting("sigquit_dumps_octave_core", _no_dump, _NO_DUMP, "0"))
define("sigterm_dumps_octave_core", *_setting("sigterm_dumps_octave_core", _no_dump, _NO_DUMP, "0"))
define("optimize_range", *_setting("optimize_range", _always_on, _COMPACT, "1"))
define("optimize_diagonal_matrix", *_setting("optimize_diagonal_matrix", _always_on, _COMPACT, "1"))
define("optimize_permutation_matrix", *_setting("optimize_permutation_matrix", _always_on, _COMPACT, "1"))
define(
    "suppress_verbose_help_message",
    *_setting("suppress_verbose_help_message", to_switch, "kept for scripts that use it; help adds no footer", "0"),
)
define(
    "max_stack_depth",
    *_setting("max_stack_depth", _count, "kept for scripts that use it; only max_recursion_depth limits calls", "1024"),
)
define(
    "max_recursion_depth",
    setting("max_recursion_depth", _count, None),
    help_for_setting("max_recursion_depth", "how many calls may be in progress before the next is an error", "256"),
)
define(
    "string_fill_char",
    setting("string_fill_char", _character, Padding),
    help_for_setting(
        "string_fill_char", "the character that pads the short rows of ['a'; 'bcd'], at first a blank", ""
    ),
)


@builtin
def more(state: str | None = None) -> None:
    """more on, more off: set page_screen_output. octpy has no pager, so output always appears at once.

    >> more off; disp(page_screen_output)
    0
    """
    if state not in ("on", "off", None):
        raise WrongArgument('argument must be "on" or "off"')
    preferences = current().state(Preferences)
    preferences.page_screen_output = state == "on" if state else not preferences.page_screen_output
