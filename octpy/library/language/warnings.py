"""Giving warnings, and switching them on and off."""

from __future__ import annotations

from octpy.library.arguments import WrongArgument, to_string
from octpy.library.language.errors import all_strings, message_and_identifier
from octpy.library.language.settings import make_local
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import Warnings, warn
from octpy.values import Result, Struct, StructArray, Value, as_struct_array, cell_of, elements_of, is_struct

STATES = ("on", "off", "error")
# Unlike identifiers, these may be in any letter case.
SPECIAL_WORDS = ("all", "last", "local", "backtrace", "debug", "verbose", "quiet")


def _query(identifier: str) -> Value:
    modes, states = current().state(Warnings).modes, current().state(Warnings).states
    if identifier == "all":
        rows = ({"identifier": name, "state": state} for name, state in states.items())
        return StructArray(("identifier", "state"), cell_of(rows))
    state = modes.get(identifier) or states.get(identifier, states["all"])
    return {"identifier": identifier, "state": state}


def _set(identifier: str, state: str) -> None:
    modes, states = current().state(Warnings).modes, current().state(Warnings).states
    if state not in STATES:
        raise WrongArgument(f"invalid warning state: {state}")
    if identifier in modes:
        modes[identifier] = state
    elif identifier == "all":
        if state == "error":
            raise WrongArgument('cannot specify "all" warning ID with state "error"')
        states.clear()
        states["all"] = state
    elif state == states["all"]:
        states.pop(identifier, None)
    else:
        states[identifier] = state


def _restore(saved: Struct | StructArray) -> None:
    if not {"identifier", "state"} <= set(as_struct_array(saved).fields):
        raise WrongArgument("STATE structure must have fields 'identifier' and 'state'")
    pairs = [(to_string(row["identifier"]), to_string(row["state"])) for row in elements_of(saved)]
    for identifier, state in sorted(pairs, key=lambda pair: pair[0] != "all"):
        _set(identifier, state)


def _report(identifier: str) -> str:
    if identifier != "all":
        return f'"{identifier}" warning state is "{_query(identifier)["state"]}"\n'
    states = current().state(Warnings).states
    rows = "".join(f"{state:>7}  {name}\n" for name, state in states.items() if name != "all")
    heading = f"By default, warnings are {'enabled' if states['all'] == 'on' else 'disabled'}.\n"
    return f"{heading}Non-default warning states are:\n\n  State  Warning ID\n{rows}\n" if rows else heading


def _control(action: str, words: list[str], nargout: int) -> Value:
    words = [word.lower() if word.lower() in SPECIAL_WORDS else word for word in words]
    identifier = next((word for word in words if word != "local"), "all")
    if identifier == "last":
        identifier = current().state(Warnings).last_identifier
    before = _query(identifier)
    if action != "query":
        if "local" in words:
            make_local(f"warning {identifier}", lambda: _query(identifier), _restore)
        _set(identifier, action)
    elif not nargout:
        current().console.out.write(_report(identifier))
    return before if nargout else None


@builtin
def warning(first: Value = "query", *rest: Value, nargout: int) -> Value:
    """warning(message), warning(template, ...), warning(id, template, ...): print a warning and carry on.

    warning('off', id) silences one kind, 'on' brings it back, 'error' makes it an error and 'query' tells which.
    Without an id they apply to all, and with a final 'local' only until this function ends.
    saved = warning() and warning(saved) keep and restore every state.
    warning('on', 'quiet') stops the printing but not lastwarn; 'backtrace', 'verbose' and 'debug' have no effect.

    >> warning('off', 'model:slow'); warning('model:slow', 'this is never shown'); warning('query', 'model:slow')
    "model:slow" warning state is "off"
    """
    if isinstance(first, str) and first.lower() in (*STATES, "query"):
        return _control(first.lower(), all_strings(rest), nargout)
    before = current().state(Warnings).last_message
    if is_struct(first):
        before = _query("all")
        _restore(first)
    else:
        message, identifier = message_and_identifier("warning", first, rest)
        if message:
            warn(message, identifier)
    return before if nargout else None


@builtin
def lastwarn(message: Value = None, identifier: Value = "", *, nargout: int) -> Result:
    """[message, id] = lastwarn: the last warning that was given. lastwarn(message, id) sets it.

    >> lastwarn('nothing yet'); disp(lastwarn)
    nothing yet
    """
    warnings = current().state(Warnings)
    last = warnings.last_message, warnings.last_identifier
    if message is not None:
        warnings.last_message, warnings.last_identifier = all_strings((message, identifier))
    return last if nargout or message is None else None
