"""Whatever a built-in is given, the answer is a proper value or an Octave error, and its arguments stay as they were.

For a wider search: WRONG_CALLS=1000 pytest tests/test_wrong_arguments.py
"""

import faulthandler
import io
import os
import pickle
import random
import re
from collections import defaultdict

import numpy as np
import pytest

from octpy.library.registry import find_builtin, modules_by_name
from octpy.runtime.console import Console
from octpy.session.engine import Engine
from octpy.values import (
    Diagonal,
    FunctionHandle,
    Object,
    OctaveError,
    Permutation,
    Range,
    StructArray,
    class_name,
    to_value,
)

CALLS = int(os.environ.get("WRONG_CALLS", 30))
SECONDS_FOR_A_HANG = 120
COMPUTING = (
    *("algebra", "arrays", "collections", "dates", "maths", "numerics", "statistics", "text"),
    *("checking.assertions", "checking.attributes", "checking.input_parser", "checking.validators"),
    *("output.printing", "plots.pixels"),
    *("language.elementary", "language.errors", "language.handles", "language.inline", "language.names"),
    "language.operators",
)
VALUES = [
    *("0", "1", "2", "3", "-1", "1.5", "NaN", "Inf", "1i", "true", "int8(3)", "single(2)", "[]", "zeros(0, 3)"),
    *("zeros(1, 0)", "[1 2 3]", "[3; 1; 2]", "1:2", "[1 2; 3 4]", "[1 NaN 3; Inf 5 -6]", "ones(2, 2, 2)", "eye(2)"),
    *("[1i 2]", "[true false]", "uint8([1 2; 3 4])", "''", "'zq'", "['ab'; 'cd']", "{}", "{1, 'zq'}", "{'zq'; 'a'}"),
    *("struct()", "struct('a', 1)", "struct('a', {1, 2})", "@sin", "@(varargin) 1", "containers.Map()"),
]


def names_by_module():
    modules = defaultdict(list)
    for name, module in sorted(modules_by_name().items()):
        if (topic := module.removeprefix("octpy.library.")).startswith(COMPUTING):
            modules[topic].append(name)
    return [pytest.param(names, id=topic) for topic, names in sorted(modules.items())]


def calls_of(name, count):
    """Lists of arguments, among them the option words that the function's help mentions."""
    choose = random.Random(name)
    words = re.findall(r"'[\w-]+'", find_builtin(name).help_text)
    for length in [0, 9, *choose.choices([1, 2, 2, 2, 3, 3, 4, 5], k=count)]:
        pools = [words if k and words and choose.random() < 0.3 else VALUES for k in range(length)]
        yield choose.choice([1, 1, 2, 3]), [choose.choice(pool) for pool in pools]


def is_proper(value):
    """In the one form that octpy.values.model gives it."""
    if type(value) is np.ndarray:
        simplest = to_value(value)
        if not class_name(value) or type(simplest) is not np.ndarray or simplest.shape != value.shape:
            return False
        return value.dtype != object or all(map(is_proper, value.flat))
    if type(value) is dict:
        return all(map(is_proper, value.values()))
    if type(value) is StructArray:
        return value.elements.size != 1 and all(map(is_proper, value.elements.flat))
    return type(value) in (float, bool, complex, Range, Diagonal, Permutation) or isinstance(
        value, (str, FunctionHandle, Object)
    )


def fault_in(name, nargout, arguments):
    try:
        result = find_builtin(name).call(nargout, *arguments)
    except OctaveError as error:
        return error.message.startswith("internal error") and error.message
    outputs = result if type(result) is tuple else (result,)
    return not all(output is None or is_proper(output) for output in outputs) and f"gives {result!r}"


@pytest.mark.parametrize("names", names_by_module())
def test_wrong_classes_and_counts(names, tmp_path, monkeypatch, capfd, recwarn):
    monkeypatch.chdir(tmp_path)
    engine = Engine(Console(io.StringIO(), io.StringIO()))
    faults = {}
    with engine.active():
        values = {text: engine.evaluate(text, 1) for text in VALUES}
        arrays = [value for value in values.values() if isinstance(value, (np.ndarray, dict, StructArray))]
        before = pickle.dumps(arrays)
        for name in names:
            faulthandler.dump_traceback_later(SECONDS_FOR_A_HANG, exit=True)
            try:
                for nargout, texts in calls_of(name, CALLS):
                    if fault := fault_in(name, nargout, [values.get(text, text.strip("'")) for text in texts]):
                        faults[name] = f"{name}({', '.join(texts)}): {fault}"
            finally:
                faulthandler.cancel_dump_traceback_later()
            assert pickle.dumps(arrays) == before, f"{name} writes to an argument"
    assert not faults
    assert not recwarn.list
    assert capfd.readouterr() == ("", "")  # LAPACK prints its complaints
