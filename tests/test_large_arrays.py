"""Fused chains equal the same operations done one at a time, and large arrays are not copied without need."""

import tracemalloc

import pytest

import octpy

SETUP = "rand('state', 1); A = rand(4000, 300) - 0.3; B = rand(4000, 300);"
SETUP += "r = rand(1, 300); c = rand(4000, 1); M = B > 0.5;"


@pytest.mark.parametrize(
    ("chain", "steps"),
    [
        (
            "exp(-A .^ 2) .* (1 + B) - 3 * A",
            "p = A .^ 2; p = -p; p = exp(p); q = 1 + B; p = p .* q; q = 3 * A; y = p - q",
        ),
        ("(M + M) - !M", "p = M + M; q = !M; y = p - q"),
        ("(A - r) ./ c + M", "p = A - r; p = p ./ c; y = p + M"),
        ("(A > 0 & !M) | B < 0.1", "p = A > 0; q = !M; p = p & q; q = B < 0.1; y = p | q"),
        ("2 * sqrt(B - ((1:300) > 299))", "p = (1:300) > 299; p = B - p; p = sqrt(p); y = 2 * p"),
        ("(A(:) / 2 + B(:))'", "p = A(:) / 2; p = p + B(:); y = p'"),
        ("-A' / 4 * c + 1", "p = A'; p = -p; p = p / 4; p = p * c; y = p + 1"),
        ("0.5 * A' * (c .* c)", "p = A'; p = 0.5 * p; q = c .* c; y = p * q"),
        ("int8(100 * B) * 2 + A", "p = int8(100 * B); p = p * 2; y = p + A"),
    ],
)
def test_a_fused_chain_equals_its_steps(chain, steps, run_script):
    check = "disp([strcmp(class(x), class(y)), size_equal(x, y), max(abs(double(x(:)) - double(y(:)))) < 1e-12])"
    assert run_script(f"{SETUP} x = {chain}; {steps}; {check}") == "  1  1  1\n"


def test_a_mismatch_in_a_chain_is_reported_for_its_own_operator(run_script):
    message = run_script(f"{SETUP} try, 2 * A + B' .* 3; catch e, disp(e.message), end")
    assert message == "operator +: nonconformant arguments (op1 is 4000x300, op2 is 300x4000)\n"


@pytest.mark.parametrize(
    "code",
    [
        "K(5, 5) = first(K);",
        "t = sum(K(:, 3) .* K(:, 4)); K(1) = t;",
        "v = K(:, 2); K(1, 2) = 7;",
        "s.a(3) = s.a(end) + 1;",
        "c{1}(2, 2) = 4;",
        "try, first(K, 1); catch, end, K(2) = 1;",
        "y = 0.5 * K' * K(:, 1);",
    ],
)
def test_no_copy_is_made(code):
    session = octpy.Session()
    session.eval("function y = first(x), y = x(1); end")
    session.eval("K = ones(1000); s.a = ones(1000); c = {0}; c{1} = ones(1000);")
    session.eval(code)  # so that what it imports does not count
    tracemalloc.start()
    try:
        session.eval(code)
        assert tracemalloc.get_traced_memory()[1] < 2e6
    finally:
        tracemalloc.stop()
