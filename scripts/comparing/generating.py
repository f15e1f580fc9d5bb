"""Random one-line programs. Each leaves its result in `x`."""

import random

SHAPES = ["2", "0", "-1.5", "300", "1", "[]", "[1 2 3]", "[4; 0; -2]", "[1 2; 3 4]", "[1 -2 3; 4 5 0.5]", "[NaN Inf]"]
SHAPES += ["zeros(1, 0)", "zeros(0, 3)", "zeros(0, 1)", "reshape(1:8, 2, 2, 2)", "reshape(1:3, 1, 1, 3)"]
SHAPES += ["[0.001 12345.678]", "[1e6; -7]"]
CLASSES = ["{}"] * 9 + ["single({})", "int8({})", "uint8({})", "int32({})", "int64({})", "uint64({})"]
CLASSES += ["({} > 1)", "({} + 2i)", "single({} - 1i)"]
SPECIAL = ["'abc'", "'a'", '"xy"', "''", "['ab'; 'cd']", "true", "(1:3)", "(3:-1:2)", "(1:0)", "(0:0.5:1)"]
SPECIAL += ["eye(2)", "(2 * eye(2, 3))", "eye(2)(:, [2 1])"]
CONTAINERS = ["{}", "{1}", "{1, 'a', []}", "{1, 2; 3, 4}", "{{1, 2}; struct('a', 3)}", "cell(0, 3)", "@sin"]
CONTAINERS += ["struct('a', 1)", "struct('a', {1, 2, 3})", "struct('b', {1, 2; 3, 4})", "struct('a', {})", "struct()"]
CONTAINERS += ["struct('a', struct('b', [1 2]), 'b', {{3, 4}})"]
SUBSCRIPTS = [":"] * 8 + ["1"] * 8 + ["2"] * 5 + ["end", "end + 1", "3", "5", "0", "1.5", "-1", "[]", "1:2", "1:3"]
SUBSCRIPTS += ["[2 1]", "[1; 2]", "[1 1 2]", "[1 2; 2 1]", "1:0", "2:end", "end:-1:1", "1:2:end", "int8(2)"]
SUBSCRIPTS += ["true", "false", "[true false]", "[false; true]", "[true false; true true]", "[false false true]"]
SUBSCRIPTS += ["zeros(0, 2)", "ones(1, 1, 2)"]
OPERATORS = ["+", "-", ".*", "./", ".\\", ".^", "*", "/", "\\", "^", "<", "<=", ">", ">=", "==", "!=", "&", "|"]
OPERATORS += ["&&", "||", ":"]
FUNCTIONS = ["abs", "sqrt", "log", "sign", "round", "floor", "fix", "isnan", "isinf", "exp", "asin", "atan", "tanh"]
UNARY = ["-{}", "+{}", "!{}", "{}'", "{}.'"] * 2 + [name + "({})" for name in FUNCTIONS]

# Variables that are copied, sliced and written to in turn: how they start, and what may be put in them.
FAMILIES = [
    (["[1 2 3 4]", "[1; 2; 3; 4]", "1:4", "magic(3)", "[1 2 3; 4 5 6]", "[]", "5"], ["7", "-8", "[]", "[8 9]"]),
    (["[true false true]", "[true; false; false]", "true(2)"], ["true", "false", "[]"]),
    (["'abcd'", '"abc"', "['ab'; 'cd']", "''"], ["'z'", "'yx'", "[]"]),
    (["int8([1 2 3 4])", "int8([1; 2; 3])", "int8([1 2; 3 4])"], ["int8(7)", "300", "[]"]),
    (["[1i 2 3]", "[1; 2i; 3]", "[1 2 3]"], ["1i", "7", "[]"]),
    (["{1, 2, 3}", "{1; 'a'; [1 2]}", "{1, 2; 3, 4}", "{}"], ["{7}", "7", "[]"]),
    (["struct('f', {1, 2, 3})", "struct('f', {1; 2; 3})", "struct('f', 1)"], ["struct('f', 7)", "[]"]),
]
PLACES = ["a", "b", "c"] * 3 + ["s.p", "s.q", "k{1}", "k{2}", "t(1).p", "t(2).p"]
HOLDERS = ["s2 = s", "s = s2", "k2 = k", "k = k2", "t2 = t", "t = t2", "t2 = t(2)", "k2 = k(1)", "h = @() {a, s, k}"]
PARTS = ["1", "2", "end", "end + 1"] * 3 + [":", "1:2", "2:end", "1:end - 1", "end + 2", "[2 1]", "end:-1:1"]
PARTS += [":, 1", "1, :", ":, end", "end, :", ":, end + 1", "end + 1, :", "1, 2", "2, 1", ":, :"]
COPIES = ["{}"] * 4 + ["{}'", "{}.'", "{}(:)", "{}(:)'", "reshape({}, 1, [])", "[{}]", "squeeze({})", "deal({})"]

pick = random.choice


def value(containers: float = 0.2) -> str:
    if random.random() < containers:
        return pick(CONTAINERS)
    return pick(SPECIAL) if random.random() < 0.25 else pick(CLASSES).format(pick(SHAPES))


def subscripts() -> str:
    return ", ".join(random.choices(SUBSCRIPTS, k=pick([1, 1, 1, 2, 2, 2, 3])))


def chain() -> str:
    choices = [".a", ".b", ".a", f"({pick(SUBSCRIPTS)})", "(1)", "(2)", "{1}", "{2}", f"{{{subscripts()}}}"]
    return "".join(random.choices(choices, k=pick([1, 2, 2, 3])))


def arithmetic(depth: int) -> str:
    """Several operators at once, for precedence and for the chains that the compiler fuses."""
    if not depth:
        return pick(["a", "b", "a", "b", "2", "0.5", "true"])
    left, right = arithmetic(depth - 1), arithmetic(random.randrange(depth))
    form = pick(["{}", "{}", "({})", "- {}", "!{}", "({})'", "abs({})"])
    return form.format(f"{left} {pick(['+', '-', '.*', './', '*', '<', '==', '&', '|'])} {right}")


def aliases() -> str:
    """No write may show through another name, and one that fails must change nothing."""
    starts, elements = pick(FAMILIES)

    def statement() -> str:
        target, source = pick(PLACES), pick(PLACES)
        write = f"{target}({pick(PARTS)}) = {pick(elements)}"
        choices = [write, write, f"{target} = {pick(COPIES).format(source)}", f"{target} = {source}({pick(PARTS)})"]
        choices += [pick(HOLDERS), f"{target}({pick(PARTS)}) = {source}({pick(PARTS)})"]
        if starts[0].startswith(("{", "struct")):
            inner = "{%s}" if starts[0].startswith("{") else "(%s).f"
            choices += [f"{target}{inner % pick(PARTS[:4])}{pick([' = 9', '(2) = 9', ' = a'])}"] * 2
        return f"try, {pick(choices)}; end;"

    start = f"a = {pick(starts)}; b = a; c = {pick(starts)}; s = struct('p', {{a}}, 'q', {{c}}); k = {{a, c}};"
    start += " t = struct('p', k); s2 = s; k2 = k; t2 = t; h = @() a;"
    return f"{start} {' '.join(statement() for _ in range(12))} x = {{a, b, c, s, k, t, s2, k2, t2, h()}};"


LITERALS = ["[{}, {}]", "[{}; {}]", "[{}, {}; {}]", "[{}, {}, {}]", "{{{}, {}; {}, {}}}"]
KINDS = {
    "binary": lambda: f"a = {value(0.03)}; b = {value(0.03)}; x = a {pick(OPERATORS)} b;",
    "update": lambda: f"x = {value(0.03)}; b = {value(0.03)}; x {pick(['+', '-', '*', '/', '.*', '|'])}= b;",
    "arithmetic": lambda: f"a = {value(0)}; b = {pick(['a', '3', value(0)])}; x = {arithmetic(2)};",
    "function": lambda: f"x = {pick(['mod', 'rem', 'atan2', 'hypot'])}({value(0.03)}, {value(0.03)});",
    "unary": lambda: f"a = {value(0.05)}; x = {pick(UNARY).format('a')};",
    "index": lambda: f"a = {value()}; x = a({subscripts()});",
    "assign": lambda: f"x = {value()}; b = {pick([value(), '7', 'x', '[7 8]'])}; x({subscripts()}) = b;",
    "delete": lambda: f"x = {value()}; x({subscripts()}) = [];",
    "read": lambda: f"a = {value(0.9)}; x = {{a{chain()}}};",
    "nested": lambda: f"{pick(['', 'x = []; ', *[f'x = {value(0.8)}; '] * 4])}x{chain()} = {pick(['7', value()])};",
    "literal": lambda: f"x = {pick(LITERALS).format(*(value() for _ in range(4)))};",
    "cat": lambda: f"x = {pick(['horzcat(', 'vertcat(', 'cat(1, ', 'cat(2, ', 'cat(3, '])}{value()}, {value()});",
    "aliases": aliases,
}


def programs(count: int, seed: int, kinds: list[str]) -> list[tuple[str, str]]:
    """Pairs of a kind and a program of that kind."""
    random.seed(seed)
    return [(kind, KINDS[kind]()) for kind in random.choices(kinds, k=count)]
