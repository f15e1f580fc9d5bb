"""Calling a function for each element of cells, arrays or structs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy import ndarray

from octpy.library.arguments import WrongArgument, to_bool, to_function, to_int, to_string
from octpy.library.arrays.dimensions import isempty, length, numel_
from octpy.library.collections.structs import cell2struct, fieldnames, struct2cell
from octpy.library.registry import Builtin, builtin
from octpy.runtime.concatenation import concatenate
from octpy.runtime.interpreter import call, current
from octpy.runtime.warnings import warn
from octpy.values import (
    BOOL,
    Array,
    Cell,
    DoubleQuoted,
    FunctionHandle,
    Object,
    OctaveError,
    Result,
    Shape,
    Value,
    as_array,
    cast,
    cell_of,
    class_name,
    dtype_of,
    elements_of,
    empty,
    is_cell,
    is_char,
    is_numeric,
    is_struct,
    items_of,
    numel,
    rearrange,
    shape_of,
    type_name,
)

Items = list[Value]
MANY = 20_000  # calls that repay compiling the function
BAD_CALL, BAD_ARGUMENT = "Octave:invalid-fun-call", "Octave:invalid-input-arg"


def _sizes(items: Items, measure: Callable[[Value], float]) -> Array:
    """`measure` is numel or length, which are simpler where all the items are strings, or scalars."""
    types = set(map(type, items))
    if types <= {float, bool, dict}:
        return np.ones(len(items))
    return np.fromiter(map(len if types <= {str, DoubleQuoted} else measure, items), float, len(items))


def _empties(items: Items) -> Array:
    """The commonest types are settled without a call, which would take most of the time."""
    answers = [
        type(x) is not float and (not x if type(x) is str else not x.size if type(x) is ndarray else isempty(x))
        for x in items
    ]
    return np.frombuffer(bytes(answers), bool).copy()


def _each(question: Callable[[Value], object], dtype: type = bool) -> Callable[[Items], Array]:
    return lambda items: np.fromiter(map(question, items), dtype, len(items))


# Built-ins that cellfun answers for a whole cell at once.
DIRECT: dict[str, Callable[[Items], Array]] = {
    "isempty": _empties,
    "numel": lambda items: _sizes(items, lambda x: x.size if type(x) is ndarray else numel_(x)),
    "length": lambda items: _sizes(items, length),
    "ndims": _each(lambda x: len(shape_of(x)), float),
    "isreal": _each(lambda x: (dtype := dtype_of(x)) is not None and dtype.kind not in "cO"),
    "islogical": _each(lambda x: dtype_of(x) is BOOL),
    "isnumeric": _each(is_numeric),
    "ischar": _each(is_char),
    "iscell": _each(is_cell),
    "isstruct": _each(is_struct),
}
# Given as text, these always mean the built-in and ignore the options.
LEGACY_NAMES = {"isempty", "numel", "length", "ndims", "isreal", "islogical", "isnumeric"}
LEGACY_NAMES |= {"prodofsize", "size", "isclass"}


def _legacy(name: str, items: Items, rest: Sequence[Value]) -> Array:
    if name not in ("size", "isclass"):
        return DIRECT["numel" if name == "prodofsize" else name](items)
    if len(rest) != 1:
        raise WrongArgument(f'not enough arguments for "{name}"')
    if name == "isclass":
        wanted = to_string(rest[0])
        return np.array([class_name(x) == wanted for x in items], bool)
    if (axis := to_int(rest[0]) - 1) < 0:
        raise WrongArgument("K must be a positive integer")
    return np.array([shape[axis] if axis < len(shape) else 1 for shape in map(shape_of, items)], float)


class Application(NamedTuple):
    """One call of cellfun or arrayfun: the function, its inputs and the options."""

    caller: str
    function: FunctionHandle
    inputs: Sequence[Value]
    uniform: bool
    handler: FunctionHandle | None

    def run(self, columns: list[Items], nargout: int) -> Result:
        """`columns` has the elements of each input. An input with a single element goes to every call."""
        shape = self._common_shape(columns)
        count = prod(shape)
        results = self._calls([column * count if len(column) == 1 else column for column in columns], nargout)
        if nargout > 1:
            if any(len(outputs) < nargout for outputs in results):
                raise self._too_few()
            by_output = ([outputs[k] for outputs in results] for k in range(nargout))
            return tuple(self._collect(values, shape, required=True) for values in by_output)
        if not results and not self.uniform:
            return cell_of((), shape)
        return self._collect(results, shape, required=nargout == 1)

    def _common_shape(self, columns: list[Items]) -> Shape:
        shapes = {shape_of(value) for value, column in zip(self.inputs, columns) if len(column) != 1}
        if len(shapes) > 1:
            raise _error(self.caller, "dimensions mismatch", BAD_ARGUMENT)
        return shapes.pop() if shapes else (1, 1)

    def _calls(self, columns: list[Items], nargout: int) -> list[Result]:
        function = self.function
        if self.handler:
            return [self._guarded(self.handler, k, row, nargout) for k, row in enumerate(zip(*columns), 1)]
        is_long = nargout < 2 and self.uniform and len(columns[0]) >= MANY
        if is_long and all(set(map(type, column)) == {float} for column in columns):
            return self._many_calls(columns, nargout)
        # Unpacking a row for each call would be slower in the two usual cases.
        if len(columns) == 1:
            return [function.call(nargout, x) for x in columns[0]]
        if len(columns) == 2:
            return [function.call(nargout, x, y) for x, y in zip(*columns)]
        return [function.call(nargout, *row) for row in zip(*columns)]

    def _many_calls(self, columns: list[Items], nargout: int) -> list[Result]:
        """The first call shows the class of the results; the rest run as machine code if they can."""
        first = self.function.call(nargout, *[column[0] for column in columns])
        rest = [column[1:] for column in columns]
        if type(first) in (float, bool):
            results = np.empty((1, len(rest[0])), type(first))
            if current().hot_map(self.function, [np.array(column, ndmin=2) for column in rest], results):
                return [first, *results[0].tolist()]
        return [first, *(self.function.call(nargout, *row) for row in zip(*rest))]

    def _guarded(self, handler: FunctionHandle, position: int, row: Sequence[Value], nargout: int) -> Result:
        try:
            return self.function.call(nargout, *row)
        except OctaveError as error:
            current().last_error = error
            problem = {"identifier": error.identifier, "message": error.message, "index": float(position)}
        return handler.call(nargout, problem, *row)

    def _too_few(self) -> OctaveError:
        return _error(self.caller, "function returned fewer than nargout values", BAD_CALL)

    def _collect(self, results: Items, shape: Shape, required: bool) -> Value:
        types = set(map(type, results))
        if not required and types <= {type(None)}:
            return None
        if type(None) in types:
            if required:
                raise self._too_few()
            if self.uniform:
                raise _error(self.caller, "function returned unexpected number of values", BAD_CALL)
            results = [empty() if result is None else result for result in results]
        if not self.uniform:
            return cell_of(results, shape)
        if types <= {float} or types == {bool}:
            return np.fromiter(results, bool if bool in types else float, len(results)).reshape(shape, order="F")
        return rearrange(self._row(results), lambda row: row.reshape(shape, order="F"))

    def _row(self, results: Items) -> Value:
        """Scalars side by side, in the class of the first."""
        if any(numel(result) != 1 or isinstance(result, (FunctionHandle, Object)) for result in results):
            error = _error(self.caller, "all values must be scalars when UniformOutput = true", BAD_CALL)
            error.advice = "Add 'UniformOutput', false to the call to get the results in a cell."
            raise error
        first = results[0]
        for result in results:
            if is_cell(result) != is_cell(first) or is_struct(result) != is_struct(first):
                raise _error(self.caller, f"cannot put a '{type_name(result)}' beside a '{type_name(first)}'", BAD_CALL)
        if (dtype := dtype_of(first)) is None or is_cell(first):
            return concatenate(results, 1)
        arrays = list(map(as_array, results))
        if dtype is BOOL and any(array.item() not in (0, 1) for array in arrays):
            warn("value not equal to 1 or 0 converted to logical 1", "Octave:logical-conversion")
        return np.concatenate([cast(array, dtype) for array in arrays], axis=1)


def _error(caller: str, message: str, identifier: str) -> OctaveError:
    """Only arrayfun's errors have identifiers."""
    return OctaveError(f"{caller}: {message}", identifier if caller == "arrayfun" else "")


def _function(caller: str, value: Value) -> FunctionHandle:
    """A handle, a function's name, or an expression in x."""
    if isinstance(value, FunctionHandle):
        return value
    if not isinstance(value, str):
        raise _error(caller, "argument NAME must be a string or function handle", BAD_CALL)
    if value.lstrip().startswith("@"):
        return to_function(value)
    if not all(part.isidentifier() for part in value.split(".")):
        return call("inline", value, "x")
    if function := current().find_function(value):
        return function
    raise _error(caller, f"invalid function NAME: {value}", BAD_ARGUMENT)


def _abbreviates(name: Value, option: str) -> bool:
    return isinstance(name, str) and len(name) > 1 and option.startswith(name.lower())


def _application(caller: str, function: Value, arguments: Sequence[Value]) -> Application:
    """Options are taken off the end. Octave blames cellfun for their faults, whoever was called."""
    uniform, handler = True, None
    while len(arguments) > 2 and isinstance(arguments[-2], str):
        *arguments, name, value = arguments
        if _abbreviates(name, "uniformoutput"):
            if is_char(value):
                raise _error(caller, "UniformOutput must be true or false, without quotes", BAD_ARGUMENT)
            uniform = to_bool(value)
        elif _abbreviates(name, "errorhandler"):
            if not isinstance(value, (str, FunctionHandle)):
                raise OctaveError("cellfun: invalid value for 'ErrorHandler' function")
            handler = _function("cellfun", value)
        else:
            raise OctaveError(f"cellfun: unrecognized parameter {name}")
    return Application(caller, _function(caller, function), arguments, uniform, handler)


@builtin
def cellfun(function: Value, c: Value, *rest: Value, nargout: int) -> Result:
    """cellfun(f, c, ...): f applied to the contents of each cell of c, or of several cells side by side.

    Results must be scalars, unless 'UniformOutput', false asks for a cell of them. With 'ErrorHandler', g, a call
    that fails is replaced by g(err, ...), where err has the fields identifier, message and index.

    >> disp(cellfun(@numel, {'one', 'three'}))
       3   5
    """
    if not is_cell(c):
        raise WrongArgument("C must be a cell array")
    items = items_of(c)
    if isinstance(function, str) and function in LEGACY_NAMES:
        return _legacy(function, items, rest).reshape(c.shape, order="F")
    if isinstance(function, Builtin) and function.name in DIRECT and items and not rest and nargout < 2:
        return DIRECT[function.name](items).reshape(c.shape, order="F")
    application = _application("cellfun", function, (c, *rest))
    others: Sequence[Cell] = application.inputs[1:]
    if not all(map(is_cell, others)):
        raise WrongArgument("arguments must be cells")
    return application.run([items, *(items_of(other) for other in others)], nargout)


@builtin
def arrayfun(function: Value, x: Value, *rest: Value, nargout: int) -> Result:
    """arrayfun(f, A, ...): f applied to each element of A, or of several arrays side by side. Options are cellfun's.

    >> disp(arrayfun(@(n) sum(1:n), 1:3))
       1   3   6
    """
    application = _application("arrayfun", function, (x, *rest))
    columns = [[one] if isinstance(one, (FunctionHandle, Object)) else elements_of(one) for one in application.inputs]
    return application.run(columns, nargout)


@builtin
def structfun(function: Value, s: Value, *options: Value, nargout: int) -> Result:
    """structfun(f, s, ...): f applied to each field of s, giving a column, or a struct with 'UniformOutput', false.

    >> disp(structfun(@(x) 2 * x, struct('a', 1, 'b', 2))')
       2   4
    """
    values = struct2cell(s)
    is_known = [_abbreviates(name, "uniformoutput") or _abbreviates(name, "errorhandler") for name in options[::2]]
    if len(options) % 2 or not all(is_known):
        raise WrongArgument("invalid options")
    application = _application("cellfun", function, (values, *options))
    result = application.run([items_of(values)], nargout)
    if application.uniform or result is None:
        return result
    return tuple(cell2struct(cell, fieldnames(s)) for cell in (result if nargout > 1 else (result,)))
