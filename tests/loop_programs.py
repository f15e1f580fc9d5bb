"""Random loop programs that stay near the edges of what native code does."""

import random

SCALARS, VECTORS, MATRICES = ["a", "b", "z", "s.x"], ["u", "v", "w", "s.v"], ["A", "B"]
NUMBERS = ["0", "1", "2", "3", "-1", "0.5", "-2.5", "4", "7", "1", "2", "3"]
UNARY = ["abs", "sqrt", "floor", "round", "fix", "ceil", "sign", "exp", "log", "sin", "isnan", "-", "!"]
ODD = ["NaN", "Inf", "-0", "true", "false", "1e308", "'a'", "int32(7)", "uint8(200)", "2i", "[]", "single(2)"]
SETUP = """
function y = twice(x), y = 2 * x; end
function [p, q] = split(x, k), p = x; p(k) = 0; q = numel(x); if k > 3, q = -q; return, end; q = q + 1; end
function r = depth(n), if n <= 0 || n > 6, r = 0; else, r = 1 + depth(n - 1); end, end
function t = total(x), t = 0; for e = x(:)', if e < 0, continue, end, t += e; end, end
function x = checked(x), if x > 5, error('too large: %d', x); end, end
function r = next(x), global z, persistent n, if isempty(n), n = 0; end, n += 1; z += 1; r = x(n) + z; n = 0; end
function p = moved(p, d), p.x += d; p.v(2) = d; end
function y = spread(f, x, varargin), y = feval(f, x, varargin{:}); if nargin > 3, y += varargin{2}; end, end
global z, z = 1; next(1); varargin = {2};
rand('state', 1); a = 1; b = 2; c = 0.5; u = [1 2 3]; v = [3 -1 0]; w = (1:6)'; A = [1 2 3; 4 5 6; 7 8 10]; B = A';
s.x = 2; s.v = [2 0 1]; g = []; G = []; I = eye(3);
m = [true false true]; t = 'hello'; T = reshape(1:18, 3, 3, 2); f = @(x) x * b + 1;
S = struct('x', {1, 2, 3}, 'v', {u, v, u}); C = {u, v, v}; W = {'hello', '', 'a'};
"""
COMPLEX_SETUP = "v = [3, -1i, 0.5 + 2i]; B(2, 3) = 1 - 1i; b = 2 + 0.5i;\n"
OTHER_CLASSES = {
    1: "b = single(0.1); v = single([3 -0.7 0]); C = {v, v, v};\n",
    3: COMPLEX_SETUP,
    5: "a = int64(2 ^ 49); b = int64(-3); s.x = uint64(9);\n",
    6: "a = uint8(200); v = uint16([3 1 65535]); t = 'H 1\\~';\n",
    7: COMPLEX_SETUP,
}
OF_COMPLEX = ["conj", "real", "imag", "abs", "exp", "1i * ", "(2 - 1i) ./ ", "1i - ", "angle"]


class Programs(random.Random):
    def either(self, *forms):
        """One of the forms, with each <name> replaced by what that method gives."""
        text = self.choice(forms)
        while "<<" in text:
            before, rest = text.split("<<", 1)
            name, after = rest.split(">>", 1)
            self.depth += 1
            text = before + getattr(self, name)() + after
            self.depth -= 1
        return text

    depth = loops = 0
    is_complex = False

    def index(self):
        if self.random() < 0.03:
            return self.either("0", "5", "1.5", "<<scalar>>", "true")
        return self.either("1", "2", "3", "end", "mod(i, 3) + 1", "min(i, 3)")

    def scalar(self):
        if self.is_complex and self.depth < 4 and self.random() < 0.2:
            return self.either(f"({self.choice(OF_COMPLEX)}(<<scalar>>))")
        if self.depth > 3 or self.random() < 0.3:
            return self.choice(ODD) if self.random() < 0.04 else self.choice([*SCALARS, *SCALARS, "i", "i", *NUMBERS])
        binary = self.choice(["+", "-", "*", "/", "+", "-", "*", "^", "<", "==", ">=", "!=", "&", "|", "&&", "||"])
        unary = self.choice([*UNARY, "single", "int64", "twice", "depth", "f", "checked", "next", "(@(y) y - b)"])
        pair = self.choice(
            ["mod", "rem", "max", "min", "atan2", "hypot", "gcd", "bitand", "bitxor", "bitshift", "bitget"]
        )
        reduction = self.choice(
            ["sum", "max", "min", "numel", "length", "any", "all", "nnz", "total", "isempty", "mean", "prod"]
        )
        vector = self.choice([*VECTORS, "m", "t"])
        return self.either(
            *[f"(<<scalar>> {binary} <<scalar>>)"] * 3,
            f"({unary}(<<scalar>>))",
            f"{pair}(<<scalar>>, <<scalar>>)",
            f"{reduction}(<<vector>>)",
            self.choice(["spread(f, <<scalar>>)", "spread(@plus, a, varargin{:})", "spread(@gcd, 4, 6, <<scalar>>)"]),
            f"{vector}(<<index>>)",
            f"{self.choice(MATRICES)}(<<index>>, <<index>>)",
            self.choice(["T(<<index>>, <<index>>, 2)", "rand", "randi(6)", "numel(g)", "size(A, 2)", "(u * v')"]),
            self.choice(["S(<<index>>).x", "numel(W{<<index>>})", "strcmp(t, W{<<index>>})", "length(S)", "C{1}(end)"]),
            self.choice(
                [
                    "trace(<<matrix>>)",
                    "det(A + 9.1 * I)",
                    "median(<<vector>>)",
                    "gamma(<<scalar>>)",
                    "isspace(t(<<index>>))",
                    "sum(upper(t) .* isletter(t) + lower(t) .* isalnum(t) - isdigit(t) + isupper(t))",
                    "sub2ind([3 4], <<scalar>>, 2)",
                    "sum(sub2ind(size(A), <<vector>>, u))",
                    "norm(<<vector>>)",
                ]
            ),
        )

    def vector(self):
        if self.is_complex and self.depth < 4 and self.random() < 0.2:
            return self.either(f"({self.choice(OF_COMPLEX)}(<<vector>>))", "fft(<<vector>>)", "<<vector>>.''")
        if self.depth > 3 or self.random() < 0.3:
            return self.choice(["u", "v", "s.v", "u", "v", "w(2:4)'", "m"] if self.random() < 0.95 else ["w", "g", "t"])
        binary = self.choice(["+", "-", ".*", "./", ">", "=="])
        return self.either(
            f"(<<vector>> {binary} <<vector>>)",
            f"(<<vector>> {binary} <<scalar>>)",
            "(<<scalar>> * <<vector>>)",
            "A(<<index>>, :)",
            "B(:, <<index>>)'",
            "[<<scalar>>, <<scalar>>, <<scalar>>]",
            self.choice(["(<<vector>> * <<matrix>>)", "sum(<<matrix>>)", "max(<<matrix>>, [], 2)'", "T(1, :, 2)"]),
            self.choice(["randperm(3)", "randperm(i + 2, 3)", "randi(7, 1, 3)", "randi([-4, 3], 1, 3)"]),
            self.choice(["u(end:-1:1)", "v([3 1 2])", "(i:i + 2)", "cumsum(<<vector>>)", "twice(<<vector>>)"]),
            self.choice(["S(<<index>>).v", "C{<<index>>}", "arrayfun(f, <<vector>>)", "bsxfun(@minus, u, <<vector>>)"]),
            self.choice(
                ["sort(<<vector>>)", "(A \\ <<vector>>')'", "polyval(u, <<vector>>)", "(u * (I * <<scalar>>))"]
            ),
            self.choice(["u(u > 1)", "find(<<vector>>)", "abs(<<vector>>)", "zeros(1, 3)", "[u(2:end), <<scalar>>]"]),
        )

    def matrix(self):
        if self.depth > 2 or self.random() < 0.5:
            return self.choice(MATRICES)
        return self.either(
            "<<matrix>>'",
            "(<<matrix>> - <<scalar>> * eye(3))",
            "(<<matrix>> - <<vector>>)",
            "(<<vector>>' * <<vector>>)",
            "[<<vector>>; u; v]",
            "A([2 1 3], :)",
        )

    def statement(self):
        x, vector, matrix = (self.choice(names) for names in (SCALARS, VECTORS, MATRICES))
        simple = [
            *[f"{x} = <<scalar>>;"] * 3,
            f"{x} += <<scalar>>;",
            f"{vector} = <<vector>>;",
            f"{vector}(<<index>>) = <<scalar>>;",
            f"{matrix}(<<index>>, <<index>>) = <<scalar>>;",
            self.choice(
                [
                    f"{matrix}(<<index>>, :) = <<vector>>;",
                    f"{matrix} = <<matrix>>;",
                    "T(1, <<index>>, 1) = a;",
                    "T(:, :, 2) = <<matrix>>;",
                ]
            ),
            self.choice(["g(end + 1) = <<scalar>>;", "g = [g, <<scalar>>];", "g = [];", "if numel(g), g(1) = []; end"]),
            self.choice(
                ["G(end + 1, :) = <<vector>>;", "G(:, end + 1) = <<scalar>>;", "G(i, 2) = <<scalar>>;", "G = [];"]
            ),
            self.choice(["S(<<index>>).x = <<scalar>>;", "S(<<index>>).v = <<vector>>;", "C{<<index>>} = <<vector>>;"]),
            self.choice(
                [
                    "s = S(<<index>>);",
                    "R = S;",
                    "[u(1), u(<<index>>)] = deal(u(3), a);",
                    "[b, A(<<index>>, 2)] = min(<<vector>>);",
                    "s = moved(s, <<scalar>>);",
                    "C{2}(<<index>>) = <<scalar>>;",
                    "S(2).v(<<index>>) += 1;",
                ]
            ),
            self.choice(["[a, c] = find(<<matrix>> > 2, 1);", "[g, w] = find(<<vector>>);", "[g, G] = find(A > a);"]),
            self.choice(["varargin{1} = <<scalar>>;", "varargin = {u, b};", "varargin = {B'};", "c = varargin{1};"]),
            self.choice(["u = v;", "B = A;", "kept{i} = u;", "old = s;", "[a, b] = deal(b, a);", "a++;", "v(m) = 0;"]),
            self.choice(
                ["[u, c] = split(v, min(i, 3));", "[c, b] = max(<<vector>>);", "m(<<index>>) = <<scalar>> > 1;"]
            ),
            self.choice(["printf('%.6g ', <<scalar>>);", "eval('b = 3;');", "c", f"{x} = <<vector>>;", "t(2) = 'x';"]),
        ]
        if self.loops > 1 or self.random() < 0.75:
            return self.either(*simple)
        self.loops += 1
        text = self.either(
            "if <<scalar>>\n<<block>>elseif <<vector>>\n<<block>>else\n<<block>>end",
            f"if <<scalar>> > 2, {self.choice(['break', 'continue'])}; end",
            f"for j = {self.choice(['1:3', 'i:2', '0:0.3:0.9', 'u', 'A', '3:-1:i'])}\n<<block>>end",
            f"k{self.loops} = 0; while k{self.loops} < 3\nk{self.loops} += 1;\n<<block>>end",
            f"k{self.loops} = 0; do\nk{self.loops} += 1;\n<<block>>until k{self.loops} > 1",
            "switch <<scalar>>\ncase 1\n<<block>>case {2, 3}\n<<block>>otherwise\n<<block>>end",
            "try\n<<block>>catch\nprintf('!');\nend",
        )
        self.loops -= 1
        return text

    def block(self, most=2):
        depth, self.depth = self.depth, 0
        lines = [self.statement() + "\n" for _ in range(self.randint(1, most))]
        self.depth = depth
        return "".join(lines)


def loop_program(seed):
    programs = Programs(seed)
    other_class = OTHER_CLASSES.get(seed % 8, "")
    programs.is_complex = other_class is COMPLEX_SETUP
    return f"{SETUP}{other_class}for i = 1:5\n{programs.block(6)}end\n"
