"""inputParser: a function's required, optional and named arguments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from octpy.library.arguments import InvalidCall, WrongArgument, to_bool, to_function, to_string
from octpy.library.checking.attempts import error_of
from octpy.library.collections.objects import ClassObject, not_a_method
from octpy.library.interactive.documentation import find_definition
from octpy.library.language.handles import handle_text
from octpy.library.registry import builtin
from octpy.runtime.interpreter import call
from octpy.values import FunctionHandle, OctaveError, Struct, Value, as_numeric, cell_of, numel

REQUIRED, OPTIONAL, PARAMETER, SWITCH = range(4)
SETTINGS = {
    "CaseSensitive": False,
    "FunctionName": "",
    "KeepUnmatched": False,
    "PartialMatching": True,
    "StructExpand": True,
}


class Argument(NamedTuple):
    kind: int
    name: str
    default: Value = None
    check: FunctionHandle | None = None


def _row(names: Sequence[str]) -> Value:
    return cell_of(names, (1, -1) if names else (0, 0))


class InputParser(ClassObject):
    class_name = "inputParser"
    method_names = ("addOptional", "addParamValue", "addParameter", "addRequired", "addSwitch", "disp", "parse")
    property_names = (*SETTINGS, "Parameters", "Results", "Unmatched", "UsingDefaults")

    def __init__(self) -> None:
        self.settings: Struct = dict(SETTINGS)
        self.declared: list[Argument] = []
        self.results: Struct = {}
        self.unmatched: Struct = {}
        self.defaulted: list[str] = []

    @property
    def names(self) -> list[str]:
        return sorted(argument.name for argument in self.declared)

    def member(self, name: str) -> Value:
        if name in SETTINGS:
            return self.settings[name]
        if name in ("Results", "Unmatched"):
            return dict(self.results if name == "Results" else self.unmatched)
        if name in ("Parameters", "UsingDefaults"):
            return _row(self.names if name == "Parameters" else self.defaulted)
        return super().member(name)

    def set_member(self, name: str, value: Value) -> None:
        if name not in SETTINGS:
            super().set_member(name, value)
        try:
            self.settings[name] = to_string(value) if name == "FunctionName" else to_bool(value)
        except WrongArgument as problem:
            raise OctaveError(f"inputParser: {name} {problem}") from None

    def display(self) -> str:
        texts = {"FunctionName": f'"{self.settings["FunctionName"]}"'}
        texts |= {name: str(value).lower() for name, value in self.settings.items() if name not in texts}
        lines = "".join(f"   {name:16}: {text}\n" for name, text in texts.items())
        return (
            f"inputParser object with properties:\n\n{lines}\nDefined parameters:\n\n   {{{', '.join(self.names)}}}\n"
        )

    def declare(self, method: str, argument: Argument) -> None:
        if not (argument.name.isidentifier() and argument.name.isascii()):
            raise OctaveError(f"inputParser.{method}: NAME is an invalid identifier")
        if argument.name.lower() in map(str.lower, self.names):
            raise OctaveError(f"inputParser.{method}: argname '{argument.name}' has already been declared")
        if argument.kind < PARAMETER and any(other.kind > argument.kind for other in self.declared):
            raise OctaveError(
                "inputParser.addRequired: can't have a Required argument after Optional, Parameter, or Switch"
                if argument.kind == REQUIRED
                else "inputParser.Optional: can't have Optional arguments after Parameter or Switch"
            )
        self.declared.append(argument)

    def parse(self, values: list[Value]) -> None:
        given: Struct = {}
        self.unmatched = {}
        self._read_positional(values, given)
        self._read_named(values, given)
        left_out = [argument for argument in self.declared if argument.name not in given]
        self.defaulted = [argument.name for argument in sorted(left_out, key=lambda argument: argument.kind)]
        given |= {argument.name: argument.default for argument in left_out}
        self.results = {name: given[name] for name in self.names}

    def _read_positional(self, values: list[Value], given: Struct) -> None:
        for argument in self.declared:
            if argument.kind == REQUIRED and not values:
                self._refuse_too_few()
            if argument.kind > OPTIONAL or not values or (argument.kind == OPTIONAL and self._is_named(values)):
                break
            if not (problem := self._problem(argument, values[0])):
                given[argument.name] = values.pop(0)
            elif argument.kind == REQUIRED:
                raise problem
            elif isinstance(values[0], str) or self._expands(values[0]):
                break
            else:
                check = handle_text(argument.check) if argument.check else ""
                raise self._error(f"failed validation of '{argument.name}'\nValidation function: {check}")

    def _read_named(self, values: list[Value], given: Struct) -> None:
        while values:
            name = values.pop(0)
            if self._expands(name):
                values[:0] = [part for pair in name.items() for part in pair]
                continue
            if not isinstance(name, str):
                raise self._error("Parameter or Switch name must be a string")
            argument = self._find(name)
            if argument and argument.kind == SWITCH:
                given[argument.name] = True
            elif not argument and not (self.settings["KeepUnmatched"] and values):
                raise self._error(f"argument '{name}' is not a declared parameter or switch")
            elif not argument:
                self.unmatched[name] = values.pop(0)
            elif not values:
                raise self._error(f"no value for parameter '{name}'")
            elif problem := self._problem(argument, values[0]):
                raise problem
            else:
                given[argument.name] = values.pop(0)

    def _expands(self, value: Value) -> bool:
        return self.settings["StructExpand"] and isinstance(value, dict)

    def _is_named(self, values: list[Value]) -> bool:
        """Whether the named arguments start here, though an optional one could follow."""
        first = values[0]
        if isinstance(first, str) and len(values) > 1:
            return self._find(first) is not None
        kinds = {self._fold(argument.name): argument.kind for argument in self.declared}
        if isinstance(first, str):
            return kinds.get(self._fold(first)) == SWITCH
        return self._expands(first) and any(kinds.get(self._fold(name)) in (PARAMETER, SWITCH) for name in first)

    def _fold(self, name: str) -> str:
        return name if self.settings["CaseSensitive"] else name.lower()

    def _find(self, name: str) -> Argument | None:
        named = {self._fold(argument.name): argument for argument in self.declared if argument.kind > OPTIONAL}
        if self._fold(name) in named or not (name and self.settings["PartialMatching"]):
            return named.get(self._fold(name))
        found = [argument for key, argument in named.items() if key.startswith(self._fold(name))]
        if len(found) > 1:
            names = ", ".join(f"'{argument.name}'" for argument in found)
            raise self._error(f"argument '{name}' matches more than one Parameter: {names}.")
        return found[0] if found else None

    def _problem(self, argument: Argument, value: Value) -> OctaveError | None:
        """A check refuses a value by raising an error, or by returning false: in every element, if it has several."""
        if not (check := argument.check):
            return None

        def judge() -> None:
            verdict = check.call(0, value)
            if verdict is not None and numel(verdict) and not as_numeric(verdict).any():
                raise OctaveError("")

        if not (refusal := error_of(judge)):
            return None
        error = self._error(f"failed validation of '{argument.name}'.  Checked with \"{check.text}\"")
        error.advice = refusal.message
        return error

    def _refuse_too_few(self) -> NoReturn:
        """Fail with the usage of the function, if its help gives one."""
        name = self.settings["FunctionName"]
        if name and (definition := find_definition(name)) and definition.help_text:
            call("print_usage", name, nargout=0)
        raise OctaveError(f"{name or 'inputParser.parse'}: not enough input arguments")

    def _error(self, message: str) -> OctaveError:
        name = self.settings["FunctionName"]
        return OctaveError(f"{name}: {message}" if name else message)


def _parser(value: Value, method: str) -> InputParser:
    if not isinstance(value, InputParser):
        raise not_a_method(method, InputParser)
    return value


@builtin("inputParser")
def input_parser() -> InputParser:
    """p = inputParser(): a parser for a function's arguments.

    Declare them with addRequired, addOptional, addParameter and addSwitch, then call p.parse(varargin{:}) and read
    p.Results, p.UsingDefaults and p.Unmatched. The settings are FunctionName, CaseSensitive, KeepUnmatched,
    PartialMatching and StructExpand.

    >> p = inputParser(); p.addParameter('Rate', 0.1); p.parse('rate', 2); disp(p.Results.Rate)
    2
    """
    return InputParser()


@builtin("addRequired")
def add_required(p: Value, name: str, check: FunctionHandle | None = None) -> None:
    """addRequired(p, name, check): declare an inputParser's next argument. check(value) must not be false or fail.

    >> p = inputParser(); addRequired(p, 'n', @isnumeric); parse(p, 'a')
    error: failed validation of 'n'.  Checked with "isnumeric"
    """
    _parser(p, "addRequired").declare("addRequired", Argument(REQUIRED, name, None, check))


@builtin("addOptional")
def add_optional(p: Value, name: str, default: Value, check: FunctionHandle | None = None) -> None:
    """addOptional(p, name, default, check): declare an inputParser's next argument, which may be left out.

    >> p = inputParser(); addOptional(p, 'n', 5); parse(p); disp(p.Results.n)
    5
    """
    _parser(p, "addOptional").declare("addOptional", Argument(OPTIONAL, name, default, check))


@builtin("addParameter", "addParamValue")
def add_parameter(p: Value, name: str, default: Value, *rest: Value) -> None:
    """addParameter(p, name, default, check): declare an inputParser's argument that is given as a name and a value.

    A final 'PartialMatchPriority', n has no effect, as in Octave: a shortened name must fit only one parameter.

    >> p = inputParser(); addParameter(p, 'n', 5); parse(p, 'n', 7); disp(p.Results.n)
    7
    """
    if len(rest) >= 2 and isinstance(rest[-2], str):
        if rest[-2].lower() != "partialmatchpriority":
            raise OctaveError("inputParser.addParameter: unrecognized option")
        rest = rest[:-2]
    if len(rest) > 1:
        raise InvalidCall
    if rest and not isinstance(rest[0], (str, FunctionHandle)):
        raise OctaveError("inputParser.addParameter: VALIDATOR must be a function handle")
    check = to_function(rest[0]) if rest else None
    _parser(p, "addParameter").declare("addParameter", Argument(PARAMETER, name, default, check))


@builtin("addSwitch")
def add_switch(p: Value, name: str) -> None:
    """addSwitch(p, name): declare an inputParser's argument that is true if its name is given.

    >> p = inputParser(); addSwitch(p, 'loud'); parse(p, 'loud'); disp(p.Results.loud)
    1
    """
    _parser(p, "addSwitch").declare("addSwitch", Argument(SWITCH, name, False))


@builtin
def parse(p: Value = None, *values: Value) -> None:
    """parse(p, ...): match arguments with those that an inputParser declares, and set p.Results.

    >> p = inputParser(); addRequired(p, 'n'); parse(p, 3); disp(p.Results.n)
    3
    """
    _parser(p, "parse").parse(list(values))
