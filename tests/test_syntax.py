"""The lexer and the parser: ambiguous readings, advice on mistakes, files as people save them, and limits."""

import logging
import random
import re

import pytest
from lark import logger as lark_logger

from octpy.syntax import nodes as n
from octpy.syntax.errors import ParseError
from octpy.syntax.keywords import KEYWORDS
from octpy.syntax.lexer import MAX_NESTING
from octpy.syntax.parser import parse
from octpy.syntax.source import clean_source
from octpy.syntax.tables import analyse, read_grammar
from octpy.syntax.unparse import expression_text


def refusal(source, file="f.m"):
    with pytest.raises(ParseError) as caught:
        parse(clean_source(source if isinstance(source, bytes) else source.encode(), file), file)
    return caught.value


def outline(node):
    """The tree as text, with each operation in angle brackets."""
    if isinstance(node, (n.Name, n.Number, n.String, n.Handle)):
        return expression_text(node)
    if isinstance(node, n.Evaluate):
        return outline(node.expression)
    label = getattr(node, "operator", "") or type(node).__name__
    name = getattr(node, "name", None)
    return f"<{' '.join([label, *[name] * isinstance(name, str), *map(outline, node.children())])}>"


def read(source):
    return " ".join(map(outline, parse(source).body))


# For each rule that Lark could reduce where it shifts instead: the tokens, and code that shows the choice.
CONFLICTS = {
    "primary : AT dotted_name": ({"DOT"}, "@a.b", "@a.b"),
    "range : sum": ({"PLUS", "MINUS"}, "if a -b, end", "<If <Branch <- a b>>>"),
    "range : sum COLON sum": ({"PLUS", "MINUS"}, "for k = 1:n +1, end", "<For k <Range 1 <+ n 1>>>"),
    "range : sum COLON sum COLON sum": ({"PLUS", "MINUS"}, "for k = 1:2:n -1, end", "<For k <Range 1 2 <- n 1>>>"),
    "prefixed : postfixed": (
        {"LPAR", "LBRACE", "++", "--"},
        "if a (1) {2} ++, end",
        "<If <Branch <+ <BraceIndex <Index a 1> 2>>>>",
    ),
    "exponent : indexed": ({"DOT", "LPAR", "LBRACE"}, "a^b(1){2}.c", "<^ a <Field c <BraceIndex <Index b 1> 2>>>"),
    "expression : operation EQUAL expression": ({"RPAR"}, "for (k = v) k, end", "<For k v k>"),
    "lines :": ({"LPAR"}, "spmd (2) a, end", "a"),
    "separators :": ({"LPAR"}, "function f (a), end", "<FunctionDefinition f <Parameter a>>"),
    "preamble : separators": (
        {"COMMA", "SEMICOLON", "NEWLINE"},
        "function f()\n;,\narguments\na\nend\nend",
        "<FunctionDefinition f <ArgumentRule a>>",
    ),
    "preamble : preamble ARGUMENTS separators rules END separators": (
        {"COMMA", "SEMICOLON", "NEWLINE"},
        "function f()\narguments\na\nend;,\narguments\nb\nend\nend",
        "<FunctionDefinition f <ArgumentRule a> <ArgumentRule b>>",
    ),
    "preamble : preamble ARGUMENTS LPAR NAME RPAR separators rules END separators": (
        {"COMMA", "SEMICOLON", "NEWLINE"},
        "function f()\narguments (Input)\na\nend;,\narguments\nb\nend\nend",
        "<FunctionDefinition f <ArgumentRule a> <ArgumentRule b>>",
    ),
}


def test_the_grammar_has_no_other_conflicts(caplog):
    with caplog.at_level(logging.DEBUG, lark_logger.name):
        lark = analyse(read_grammar(), debug=True)
    spellings = {terminal.name: terminal.pattern.value for terminal in lark.terminals if "ANON" in terminal.name}
    found = {}
    for terminal, rule in re.findall(r"terminal (\S+): .*\n.*<(.*)>", caplog.text):
        found.setdefault(rule.strip(), set()).add(spellings.get(terminal, terminal))
    assert found == {rule: tokens for rule, (tokens, _, _) in CONFLICTS.items()}


@pytest.mark.parametrize("rule", CONFLICTS)
def test_a_conflict_is_settled_by_reading_on(rule):
    _, source, expected = CONFLICTS[rule]
    assert read(source) == expected


@pytest.mark.parametrize(
    ("source", "line", "column", "advice"),
    [
        ("x = 1;\nif x\n  y = 2;\n", 2, 1, "`if` is never closed"),
        ("for k = 1:3\n  if k\n    y = 2;\nend\n", 2, 3, "`if` is never closed"),
        ("function f()\n  while 1\n    y = 2;\n", 2, 3, "`while` is never closed"),
        ("if a\n  b;\nelse if c\n  d;\nend\n", 3, 6, "you may mean `elseif`"),
        ("do\n  x++;\nend\n", 1, 1, "never closed by an `until`"),
        ("if a\n  while b\nelse\nend\n", 2, 3, "`while` is never closed"),
        ("function f()\n  if a\nendfunction\n", 3, 1, "`if` at line 2 is still open"),
        ("x = 1;\nend\n", 2, 1, "No block is open"),
        ("if a, end\nelse\n", 2, 1, "No `if` is open"),
        ("unwind_protect\n  a;\nend\n", 3, 1, "unwind_protect_cleanup"),
        ("J = sum((h - y) .^ 2;\n", 1, 8, "`(` is never closed"),
        ("x = (1 + 2\ny = 3;\n", 1, 5, "`(` is never closed"),
        ("x = [1 2\ny = 3;\n", 1, 5, "`[` is never closed"),
        ("if (k % 2 == 0)\n  a;\nend\n", 1, 4, "mod(a, b)"),
        ("x = a(1];\n", 1, 8, "needs its `)` first"),
        ("x = a(1));\n", 1, 9, "closes nothing"),
        ("x = 'abc\n", 1, 5, "closing '"),
        ("disp('it's')\n", 1, 10, "write it twice"),
        ("y = x[1];\n", 1, 6, "Index with parentheses"),
        ("y = x(2:);\n", 1, 9, "k:end"),
        ("y = x(:3);\n", 1, 8, "1:n"),
        ("def f(x):\n  return x\n", 1, 1, "function y = name(x)"),
        ("if a\n  b\nelif (c):\n  d\n", 3, 1, "elseif"),
        ("if x > 1:\n  y = 2\n", 1, 10, "colon"),
        ("if x\n  y\nelse:\n  z\nend\n", 3, 5, "colon"),
        ("for i in range(3):\n", 1, 7, "for k = 1:n"),
        ("for (i = 0; i < 3; i++)\n", 1, 11, "for k = 1:n"),
        ("if a and b\nend\n", 1, 10, "&&"),
        ("x = a or b\n", 1, 7, "||"),
        ("f = lambda x: x\n", 1, 12, "@(x)"),
        ("function y = f(x)\n  return x\nend\n", 2, 10, "takes no value"),
        ("// note\n", 1, 1, "starts with %"),
        ("x = 7 // 2\n", 1, 8, "floor"),
        ("if a => 1, end\n", 1, 7, ">="),
        ("y = 2x\n", 1, 6, "needs its `*`"),
        ("y = 1 +\n  2\n", 1, 8, "..."),
        ("case = 1\n", 1, 1, "reserved"),
        (">> x = 1\n", 1, 1, "prompt"),
    ],
)
def test_advice_points_at_the_cause(source, line, column, advice):
    error = refusal(source)
    assert (error.line, error.column) == (line, column)
    assert advice in error.advice


@pytest.mark.parametrize(
    ("source", "file", "message"),
    [
        ("x = 3 abc\n", "f.m", "syntax error near line 1, column 9 in file f.m"),
        ("if 1\nx = 1\n", "f.m", "syntax error near line 3, column 0 in file f.m"),
        ("x = 1 +\n", "f.m", "syntax error near line 2, column 0 in file f.m"),
        ("1 +* 2", "", "syntax error\n\n>>> 1 +* 2\n       ^"),
        ("x = [1 2", "", "syntax error"),
        ("break", "", "break must appear within a loop\n\n>>> break\n        ^"),
    ],
)
def test_the_message_is_octaves(source, file, message):
    assert refusal(source, file).message == message


@pytest.mark.parametrize(
    ("source", "encoding", "column", "advice"),
    [
        ("x = 3 \u2212 1", "utf-8", 7, "U+2212 MINUS SIGN. Type - instead."),
        ("y = x\u2019", "utf-8", 6, "U+2019 RIGHT SINGLE QUOTATION MARK. Type ' instead."),
        ("y = x\u2019", "cp1252", 6, "U+2019"),
        ("s = 'abc\u2019;", "utf-8", 5, "U+2019"),
        ("x = 1\uff1b", "utf-8", 6, "U+FF1B FULLWIDTH SEMICOLON. Type ; instead."),
        ("x = 1\uff1b", "gbk", 6, "U+FF1B"),
        ("clear a\uff1b", "utf-8", 8, "U+FF1B"),
        ("disp\uff081)", "utf-8", 5, "Type ( instead."),
        ("x =\u00a01", "utf-8", 4, "U+00A0 NO-BREAK SPACE. Type an ordinary space"),
        ("x = \u200b1", "utf-8", 5, "invisible character here, U+200B"),
        ("\u03b1 = 1", "utf-8", 1, "U+03B1 GREEK SMALL LETTER ALPHA can only be used in a string"),
    ],
)
def test_a_pasted_character_is_named(source, encoding, column, advice):
    error = refusal(source.encode(encoding))
    assert error.column == column
    assert advice in error.advice


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_is_named_as_the_cause(encoding):
    assert "UTF-16" in refusal("x = 1".encode(encoding)).message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending_runs_as_the_clean_file(run_script, encoding, ending):
    source = "% \u4e2d\u6587\n%{\ndisp(1)\n%}\nx = [2 ...\n3];\ndisp(x) % \u8868\ndisp(4)\n".replace("\n", ending)
    assert run_script(source.encode(encoding).decode("latin-1")) == "   2   3\n4\n"


@pytest.mark.parametrize("source", ["if x", "x = [1 2", "x = (1 +", "x = 1 + ...", "%{", "function f()", "do"])
def test_the_prompt_can_wait_for_more(source):
    assert refusal(source, "").incomplete


@pytest.mark.parametrize("source", ["x = 1 +", "x = 'a", "end", "if x, ) "])
def test_the_prompt_does_not_wait_after_a_mistake(source):
    assert not refusal(source, "").incomplete


@pytest.mark.parametrize(("opener", "closer"), [("(", ")"), ("[", "]"), ("{", "}"), ("f(", ")"), ("if 1, ", ", end")])
def test_nesting_has_a_stated_limit(opener, closer):
    assert len(parse(opener * MAX_NESTING + "1" + closer * MAX_NESTING).body) == 1
    assert f"more than {MAX_NESTING} deep" in refusal(opener * 100_000 + "1" + closer * 100_000).message


def test_any_text_gives_a_program_or_a_parse_error():
    pieces = [
        *KEYWORDS,
        *"()[]{}'\"@~!:;,.=+-*/\\^&|<>%#\n\r\0\xe2 ",
        "...",
        "++",
        "+=",
        ".'",
        "%{\n",
        "%}\n",
        "arguments",
    ]
    pieces += ["a", "b", "1", "2.5e", "0x1F", "0b2", "1i", "'s'", '"\\777"', "end", " ", "\n"] * 5
    seeds = [source for _, source, _ in CONFLICTS.values()] + ["[a, ~] = f(x{end}', @(t) -t.b, 'c')", "hold on % a", ""]
    generator = random.Random(1)
    programs = 0
    for _ in range(6000):
        text = generator.choice(seeds)
        for _ in range(generator.randint(1, 5)):
            place = generator.randint(0, len(text))
            text = text[:place] + generator.choice(pieces) + text[place + generator.randint(0, 2) :]
        try:
            programs += isinstance(parse(text, generator.choice(["", "f.m"])), n.Program)
        except ParseError as error:
            assert error.message and 1 <= error.line <= text.count("\n") + text.count("\r") + 1, text
    assert programs > 300
