"""The option structs of the optimisers."""

from __future__ import annotations

import math
from collections.abc import Iterable

from octpy.library.algebra.operands import flat
from octpy.library.arguments import InvalidCall, WrongArgument, to_float
from octpy.library.registry import builtin
from octpy.runtime.interpreter import current
from octpy.runtime.warnings import warn
from octpy.values import Struct, Value, empty, is_numeric, numel

EPS, ROOT_EPS = 2.0**-52, 2.0**-26
DEFAULTS: dict[str, Struct] = {
    "fminunc": {
        "AutoScaling": "off", "FunValCheck": "off", "FinDiffType": "forward", "GradObj": "off", "MaxFunEvals": empty(),
        "MaxIter": 400.0, "OutputFcn": empty(), "TolFun": 1e-6, "TolX": 1e-6, "TypicalX": empty(),
    },
    "fminsearch": {
        "Display": "notify", "FunValCheck": "off", "MaxFunEvals": empty(), "MaxIter": empty(), "OutputFcn": empty(),
        "TolFun": 1e-4, "TolX": 1e-4,
    },
    "fminbnd": {
        "Display": "notify", "FunValCheck": "off", "MaxFunEvals": 500.0, "MaxIter": 500.0, "OutputFcn": empty(),
        "TolX": 1e-4,
    },
    "fzero": {
        "Display": "notify", "FunValCheck": "off", "MaxFunEvals": math.inf, "MaxIter": math.inf, "OutputFcn": empty(),
        "TolX": EPS,
    },
    "fsolve": {
        "AutoScaling": "off", "ComplexEqn": "off", "FunValCheck": "off", "FinDiffType": "forward", "Jacobian": "off",
        "MaxFunEvals": empty(), "MaxIter": 400.0, "OutputFcn": empty(), "Updating": "off", "TolFun": 1e-6,
        "TolX": 1e-6, "TypicalX": empty(),
    },
    "lsqnonneg": {"MaxIter": 1e5},
    "pqpnonneg": {"MaxIter": 1e5},
    "qp": {"MaxIter": 200.0, "TolX": ROOT_EPS},
}  # fmt: skip
# Where Octave stops later than the defaults that it lists would say.
IN_EFFECT: dict[str, Struct] = {"fminunc": {"TolFun": 1e-7, "TolX": 1e-7}}
NAMES = sorted({name for defaults in DEFAULTS.values() for name in defaults})


def given(value: Value) -> bool:
    """Whether an optional argument is neither left off nor `[]`."""
    return value is not None and numel(value) > 0


def without_empty(options: Struct) -> Struct:
    return {name: value for name, value in options.items() if numel(value)}


class Settings:
    """The options that a user gave to a solver, over its defaults."""

    def __init__(self, solver: str, options: Value = None) -> None:
        if given(options) and not isinstance(options, dict):
            raise WrongArgument("OPTIONS must be a struct, as optimset makes")
        defaults = DEFAULTS[solver] | IN_EFFECT.get(solver, {})
        self._values = without_empty(defaults) | without_empty(options if given(options) else {})

    def get(self, name: str) -> Value:
        return self._values.get(name)

    def number(self, name: str, default: float = math.inf) -> float:
        value = self._values.get(name, float(default))
        if not is_numeric(value) or numel(value) != 1:
            raise WrongArgument(f"the option {name} must be a number")
        return to_float(value)

    def limit(self, name: str, default: float = math.inf) -> int:
        return int(min(self.number(name, default), 2**31 - 1))

    def is_spent(self, iterations: int, evaluations: int) -> bool:
        return iterations >= self.limit("MaxIter") or evaluations >= self.limit("MaxFunEvals")

    def word(self, name: str) -> str:
        return str(self._values.get(name, "")).lower()


def full_name(caller: str, name: str, known: Iterable[str]) -> str:
    """An option's proper name from its first letters in any case."""
    matches = [full for full in known if full.lower().startswith(name.lower())]
    matches = [full for full in matches if len(full) == len(name)] or matches
    if len(matches) > 1:
        raise WrongArgument(f"ambiguous option: '{name}' ({', '.join(matches)})")
    if not matches:
        warn(f"{caller}: unrecognized option: '{name}'")
    return matches[0] if matches else name


def merged_options(caller: str, known: list[str], base: Struct, arguments: tuple[Value, ...]) -> Struct:
    """`base` changed by the forms (name, value, ...), (old, name, value, ...) and (old, new)."""
    options = dict(base)
    if arguments and isinstance(arguments[0], dict):
        options, arguments = options | arguments[0], arguments[1:]
    if len(arguments) == 1 and isinstance(arguments[0], dict):
        changes = list(without_empty(arguments[0]).items())
    elif len(arguments) % 2 or not all(isinstance(name, str) for name in arguments[::2]):
        raise InvalidCall
    else:
        changes = list(zip(arguments[::2], arguments[1::2]))
    return options | {full_name(caller, name, known): value for name, value in changes}


def option_value(caller: str, known: list[str], options: Struct, name: str, default: Value) -> Value:
    value = options.get(full_name(caller, name, known), empty())
    return value if numel(value) or default is None else default


@builtin
def optimset(*arguments: Value, nargout: int) -> Struct | None:
    """optimset(name, value, ...), optimset(old, name, value, ...), optimset(old, new): options for fminunc and others.

    optimset('fminunc') gives that solver's defaults, and optimset alone lists the names.

    >> options = optimset('GradObj', 'on', 'maxiter', 100); disp(options.MaxIter)
    100
    """
    if not arguments and nargout:
        return dict.fromkeys(NAMES, empty())
    if not arguments:
        listed = "".join(f"  {name}\n" for name in NAMES)
        current().console.out.write(f"\nAll possible optimization options:\n\n{listed}\n")
        return None
    if len(arguments) == 1 and isinstance(arguments[0], str):
        if arguments[0] not in DEFAULTS:
            raise WrongArgument(f"no defaults for function '{arguments[0]}'")
        return dict(DEFAULTS[arguments[0]])
    return merged_options("optimset", NAMES, {}, arguments)


@builtin
def optimget(options: Struct, name: str, default: Value = None) -> Value:
    """optimget(options, name, default): one option from a struct that optimset made, or the default if it is not set.

    >> disp(optimget(optimset('TolX', 0.5), 'MaxIter', 100))
    100
    """
    return option_value("optimget", NAMES, options, name, default)


def named_setting(solver: str, settings: Struct, name: str | None, value: Value) -> Value:
    """List, read or change the settings of `quad_options` and its kin, whose names may be cut short word by word."""
    if name is None:
        rows = [("keyword", "value"), ("-------", "-----"), *settings.items()]
        text = "".join(f"  {key:50}  {item if isinstance(item, str) else f'{flat(item)[0]:g}'}\n" for key, item in rows)
        current().console.out.write(f"\nOptions for {solver} include:\n\n{text}\n")
        return None
    words = name.lower().split()
    matches = [key for key in settings if all(map(str.startswith, key.split(), words))]
    if not words or not matches:
        raise WrongArgument(f"no match for '{name}'")
    if value is None:
        return settings[matches[0]]
    if isinstance(value, str) != isinstance(settings[matches[0]], str) or not (
        isinstance(value, str) or flat(value).size
    ):
        raise WrongArgument(f"invalid value for '{matches[0]}'")
    settings[matches[0]] = value
    return None
