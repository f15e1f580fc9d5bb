"""Help on what is not a function: keywords and operators."""

from __future__ import annotations

OVERVIEW = """\
help NAME      explain a function, keyword or operator: help plot, help for, help .*
lookfor WORD   find functions by what they do
help --list    list every built-in function
who, whos      list your variables
exit           leave
"""

# Each text, under the words that it explains.
TOPICS = {
    "if elseif else endif": """\
if test, ..., elseif test, ..., else, ..., end: run the first part whose test holds.
An array holds when it has elements and none is zero.

>> x = -2; if x > 0, disp("up"), elseif x < 0, disp("down"), else, disp("flat"), end
down
""",
    "for endfor parfor endparfor": """\
for name = values, ..., end: run the block once for each column of values. parfor does the same, in order.

>> for k = 1:2, disp(k), end
1
2
""",
    "while endwhile do until": """\
while test, ..., end: repeat while the test holds. do, ..., until test: repeat until it holds, at least once.

>> n = 1; while n < 100, n *= 2; end, n
n = 128
""",
    "break continue return": """\
break leaves a loop, continue goes on with its next round, and return leaves the function or script.

>> for k = 1:9, if k == 3, break, end, end, k
k = 3
""",
    "switch case otherwise endswitch": """\
switch x, case a, ..., case {b, c}, ..., otherwise, ..., end: run the first part that equals x.

>> switch "b", case "a", disp(1), case {"b", "c"}, disp(2), end
2
""",
    "function endfunction varargin varargout": """\
function [a, b] = name(x, y), ..., end: define a function, at the prompt or in the file name.m.
A last parameter varargin is a cell of all further arguments; varargout is the same for outputs.

>> function y = twice(x), y = 2 * x; end
>> twice(4)
ans = 8
""",
    "try catch end_try_catch": """\
try, ..., catch err, ..., end: run the second part if the first fails. See err.message and err.identifier.

>> try, error("too big"); catch err, disp(err.message), end
too big
""",
    "unwind_protect unwind_protect_cleanup end_unwind_protect": """\
unwind_protect, ..., unwind_protect_cleanup, ..., end: run the second part even after an error or Ctrl-C.

>> unwind_protect, disp("work"), unwind_protect_cleanup, disp("tidy"), end
work
tidy
""",
    "global persistent": """\
global name: share a variable with every function that also declares it.
persistent name = value: keep a function's variable from one call to the next.

>> function n = count(), persistent calls = 0; n = ++calls; end
>> count(); count()
ans = 2
""",
    "end": """\
end closes a block. Inside an index, it is the last position.

>> v = [4 5 6]; v(end)
ans = 6
""",
    "+ - += -= ++ --": """\
a + b, a - b: add or subtract element by element. A dimension of length 1 is repeated to fit.
x += b is x = x + b, and x++ is x += 1.

>> [1 2 3] + 10
ans =
   11   12   13
""",
    "* .* *= ^ .^ **": """\
A * B is the matrix product: A needs as many columns as B has rows. A ^ n multiplies a square matrix by itself.
a .* b and a .^ b work element by element.

>> [1 2 3] .* [1 2 3]
ans =
   1   4   9
>> [1 2 3] * [1; 2; 3]
ans = 14
""",
    "/ ./ /= \\ .\\": """\
a ./ b divides element by element. A \\ b solves A * x = b, and b / A solves x * A = b, by least squares if need be.

>> [2 0; 0 4] \\ [2; 8]
ans =
   1
   2
""",
    "' .'": """\
A' swaps rows and columns, and conjugates complex numbers. A.' only swaps.

>> [1; 2]'
ans =
   1   2
""",
    "== != ~= < <= > >=": """\
a == b, a != b, a < b, a <= b, a > b, a >= b: compare element by element. Compare strings with strcmp.

>> [1 5 3] > 2
ans =
  0  1  1
""",
    "& | ! ~ && ||": """\
a & b, a | b, !a: and, or, not, element by element. a && b and a || b look at b only if they need to.

>> x = []; isempty(x) || x(1) > 0
ans = 1
""",
    ":": """\
first:step:last is a row of evenly spaced numbers; the step is 1 if left out. As an index, : means all.

>> 1:2:5
ans =
   1   3   5
""",
    "@": """\
@name is a handle to a function, and @(x) expression is a function without a name.

>> square = @(x) x .^ 2; square(3)
ans = 9
""",
    "[ ] { } ( )": """\
[a, b; c, d] builds a matrix and {a, b} a cell. x(i, j) indexes or calls, and c{i} takes a value out of a cell.

>> c = {"one", [1 2; 3 4]}; c{2}(2, 1)
ans = 3
""",
}


def topic_help(word: str) -> str:
    return next((text for words, text in TOPICS.items() if word in words.split()), "")
