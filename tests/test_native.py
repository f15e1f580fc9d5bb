"""The native tier gives what the Python tier gives, and takes the loops that it should."""

import io
import os

import numpy as np
import pytest
from loop_programs import loop_program

from octpy.runtime.console import Console
from octpy.session.engine import Engine
from octpy.values import FunctionHandle, OctaveError, as_array, class_name, is_cell, is_struct, shape_of

FIRST_SEED, SEEDS = (int(number) for number in os.environ.get("OCTPY_LOOP_SEEDS", "0 120").split())


def run(code, native):
    out, err = io.StringIO(), io.StringIO()
    engine = Engine(Console(out, err))
    engine.native, engine.explain, error = native, True, None
    with engine.active():
        try:
            engine.run(code)
        except OctaveError as caught:
            error = caught.message, [(entry.name, entry.line) for entry in caught.stack]
    variables = dict(engine.frame.variables)
    engine.close()
    return out.getvalue(), error, variables, err.getvalue()


def assert_same(ours, theirs, name):
    assert (class_name(ours), shape_of(ours)) == (class_name(theirs), shape_of(theirs)), name
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        for key in ours:
            assert_same(ours[key], theirs[key], key)
    elif is_cell(ours) or is_struct(ours):
        for pair in zip(*(getattr(one, "elements", one).flat for one in (ours, theirs))):
            assert_same(*pair, name)
    elif not isinstance(ours, FunctionHandle):
        first, second = as_array(ours), as_array(theirs)
        assert first.dtype == second.dtype, name
        if first.dtype.kind in "fc":
            np.testing.assert_allclose(first, second, rtol=1e-9, atol=1e-12, err_msg=name)
        else:
            np.testing.assert_array_equal(first, second, err_msg=name)


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + SEEDS))
def test_both_tiers_agree(seed):
    code = loop_program(seed)
    print(code)
    native, python = run(code, "always"), run(code, "off")
    assert native[:2] == python[:2]
    assert_same(native[2], python[2], "the workspace")


EDGES = "[0, -0, 1, -1, 0.5, -0.5, 2, 3, 0.1, 0.3, -7.5, 1e308, 5e-324, 2^53, Inf, -Inf, NaN]"
SCALAR_CODE = [
    *(f"x {symbol} y" for symbol in ("+", "-", "*", "/", "^", "<", "==")),
    *(f"{name}(x, y)" for name in ("mod", "rem", "max", "min", "atan2", "hypot")),
    *(f"{name}(x)" for name in ["-sqrt", "round", "fix", "floor", "ceil", "sign", "abs", "exp", "log", "sin", "tanh"]),
    "double(int8(x) * y)",
    "double(mod(x, uint8(y))) + double(rem(int8(x), y))",
    "double(single(x) / y + 0.1) + (single(x) == y)",
    "double(int64(x) * y) + double(uint64(x) - y)",
    "imag((x + 1i) / (y - 2i)) + exp(1i * x)",
    "numel(0:0.1:min(abs(x), 4)) + numel(1:min(max(x, 0), 5) / 0.1) + numel(3:-0.1:min(abs(y), 3))",
]


@pytest.mark.parametrize("expression", SCALAR_CODE)
def test_scalar_code_agrees_to_the_bit(expression):
    code = f"r = []; for x = {EDGES}, for y = {EDGES}, r(end + 1) = real({expression}); end, end"
    native, python = (run(code, mode) for mode in ("always", "off"))
    assert "the loop was compiled" in native[3]
    assert list(map(repr, native[2]["r"][0])) == list(map(repr, python[2]["r"][0]))


@pytest.mark.parametrize(
    "body",
    [
        "t += sum((X(k, :) - X(1, :)) .^ 2);",
        "t += sum(X(:, 1) .* X(:, 2) .* X(:, 3));",
        "a = [1; X(k, :)']; G = G + a * a';",
        "t += X(k, :) * X(k, :)' + norm(X(k, :));",
        "g(end + 1) = i;",
        "z = z ^ 2 / 4 + 0.1i;",
        "G(k) = G(k) + X(k) * exp(-2i * pi * k / 9) / (1 + k * 1i);",
        "a = exp(1i * X(k, :)); z = sum([a, conj(a)] .* k);",
        "a = [1 1i; 2 k] * X(1:2, 1); t += norm(a) + abs(a' * a);",
        "t += sum(X(sub2ind([9 3], randperm(9, 3), randi(3, 1, 3))));",
        "a = mod(int64(i) * 1000003, 998244353); t += double(a) + double(single(k) / 3);",
        "t += bitget(bitshift(uint32(i), -2), k) + isletter(upper(W{k}(1)));",
        "t += feval(f, k) + feval(@(varargin) plus(varargin{:}), X(k, 1), varargin{:});",
        "[a, b] = find(X >= X(k), 1); t += a * b;",
        "S(k).x = S(k).x + W{k}(1); q = S(k); t += q.x;",
        "G(1:2, 1) = [2 k; 1 20] \\ (eye(2) * G(1:2, 2)) + gamma(k);",
        "p.mass = p.mass + f(i);",
    ],
)
def test_common_loops_are_compiled_whole(body):
    setup = "X = rand(9, 3); G = zeros(4); t = 0; g = []; z = 0; p.mass = 1; f = @(x) x / 2;"
    setup += "W = cellstr(num2str((1:9)')); S = struct('x', num2cell(1:9)); varargin = {2};"
    *_, report = run(f"{setup} for i = 1:200000, k = mod(i, 9) + 1; {body} end", "on")
    assert report == "line 1: the loop was compiled\n"


@pytest.mark.parametrize("change", ["", "in = in - 1;", "in(3) = 9;", "in = 3:n - 2;"])
def test_a_stencil_on_a_large_grid(change):
    step = f"v = u; v(in, in) = (u(in - 1, in) + u(1 + in, in) + u(in, in + 1)) / 3; u = v; if k == 3, {change} end"
    code = f"n = 300; in = 3:n - 1; u = sin((1:n)' * (1:n)); for k = 1:5, {step}, end"
    native, python = run(code, "always"), run(code, "off")
    assert "the loop was compiled" in native[3]
    assert_same(native[2], python[2], "the workspace")


def test_arrayfun_is_compiled_and_falls_back_whole():
    code = "f = @(k) sqrt(k); printf('%.3f ', sum(arrayfun(f, 1:30000)), imag(sum(arrayfun(f, [-4 1:30000 -9]))));"
    native, python = run(code, "on"), run(code, "off")
    assert native[0] == python[0] == "3464188.010 5.000 "
    assert "arrayfun or cellfun was compiled" in native[3]


def test_a_progress_line_stays_in_python_alone():
    code = "t = 0;\nfor i = 1:1e6\n t += i;\n if mod(i, 500000) == 0\n  printf('%d\\n', t);\n end\nend"
    out, _, _, report = run(code, "on")
    assert out == "125000250000\n500000500000\n"
    assert report == "line 2: the loop was compiled\n    line 5 stays in Python: it calls printf\n"


def test_an_error_in_mid_loop_keeps_the_workspace():
    _, error, variables, _ = run("x = zeros(1, 3e5);\nfor i = 1:1e6\n x(i) = x(i) + i;\nend", "on")
    assert error[0].startswith("x(300001): out of bound")
    assert (variables["i"], variables["x"][0, -1]) == (300001, 300000)


def test_a_variable_that_an_empty_loop_clears_gives_up_its_memory():
    body = "for j = A * i, end, eval('1;'); for j = A, end, for j = 3:-1:i, end, eval('1;');"
    code = f"A = magic(3); for i = 1:6, {body} end"
    native, python = (run(code, mode) for mode in ("always", "off"))
    assert native[1] is None
    assert_same(native[2], python[2], "the workspace")


def test_a_loop_that_was_refused_is_offered_again_with_other_values():
    code = "function t = total(f), t = 0; for k = 1:3e5, t += feval(f, k); end, end\n"
    out, _, _, report = run(code + "printf('%d ', total('abs'), total(@abs));", "on")
    assert out == "45000150000 45000150000 "
    assert report == "line 1: the loop was compiled\n"


def test_a_range_replaces_a_complex_vector():
    assert run("v = [1i 2 3]; for i = 1:3, v = i:i + 2; end, disp(v)", "always")[0] == "   3   4   5\n"


def test_a_queue_that_has_been_emptied_grows_again():
    inner = "try, for j = 3:-1:i, if numel(g), g(1) = []; end, old = s; end, catch, end"
    variables = run(f"s.x = 1; g = []; for i = 1:5, g(end + 1) = i; {inner}, end", "always")[2]
    assert variables["g"].tolist() == [[4, 5]]
