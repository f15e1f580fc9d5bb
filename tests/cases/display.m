%% dis-scalar-integers
a = 0
b = -7
c = 99999
d = 100000
e = 123456789
f = 1e10
g = 1e15
h = 1e20
%% dis-scalar-small
a = 0.05
b = 0.01
c = 0.002
d = 0.001
e = 0.00099
f = 1e-10
g = eps
%% dis-scalar-special
a = NaN
b = Inf
c = -Inf
d = NA
e = realmax
f = realmin
%% dis-negative-zero
a = -0
b = [0 -0 1]
c = [-0 1.5]
d = round(-0.2)
printf('%g %f %d\n', a, a, a)
%% dis-int-matrix-large
A = [99999 1]
B = [100000 1]
C = [123456789 -1]
D = [1e15 1]
%% dis-float-matrix-zeros
A = [0 0.5; 1.25 0]
B = [0; 1000.5]
Z = zeros(2, 3)
%% dis-float-matrix-small
a = [0.1 0.2 0.3]
b = [0.01 0.02]
c = [0.001 0.002]
d = [0.0001 0.5]
%% dis-matrix-nan-inf
a = [1 NaN 3]
b = [1.5 Inf; -Inf NaN]
c = [NaN NaN]
d = [1 -Inf]
e = [1000 NaN]
%% dis-range-integers
a = 1:5
b = 0:5
c = -2:2
d = 5:-1:1
e = 1:9
f = [1:9]
%% dis-range-fractions
a = 0:0.25:1
b = 1:0.5:3
c = 0:2.5:10
d = [0:0.25:1]
%% dis-wide-integers
x = 1:30
y = (1:14) .^ 4
%% dis-wide-last-column
a = (1:9) + [0.5 zeros(1, 8)]
b = (1:10) + [0.5 zeros(1, 9)]
%% dis-wide-disp
disp(linspace(1, 2, 11))
disp('next')
%% dis-disp-values
disp(3)
disp(-2.5)
disp([1 2; 3 4])
disp([0.5 1])
disp('text')
disp(true)
disp(1e6)
disp(1e-6)
%% dis-disp-captured
s = disp(pi); disp(double(s))
t = evalc('x = [1 2]'); disp(double(t))
%% dis-display-function
x = 5; display(x)
v = [1 2]; display(v)
display('hello')
%% dis-indexed-assignment-echo
v = [1 2 3];
v(2) = 7
s.a = 1
c{2} = 'x'
%% dis-format-long-matrix
format long
A = [pi exp(1); 0.5 10]
b = [0.1 0.2]
z = 1/3 + 2i
%% dis-format-short-g
format short g
a = pi, b = 123456.789, c = 0.00001234
A = [1 1000.5 1e-3; 1e6 -2.5 0]
%% dis-format-e
format short e
a = pi, v = [1.5 1000], n = 3
format long e
a
%% dis-format-rat
format rat
a = 0.75
v = [1/3 2 -0.125]
%% dis-format-compact
format compact
A = [1 2; 3 4]
c = {1}
format loose
A
%% dis-empties
a = []
b = zeros(0, 3)
c = ones(3, 0)
d = 1:0
e = zeros(0, 2, 2)
%% dis-bool
a = true
b = [true false true]
C = magic(3) > 4
d = b + 0
%% dis-int-types
a = int8(-5)
b = uint8([1 20 255])
C = int32([1 -200; 30000 4])
d = intmax('int64')
%% dis-single
a = single(pi)
b = single([1.5 2.25])
c = single(3)
d = single(1e10)
%% dis-complex-matrix
A = [1+2i 3-4i; -5i 6]
B = [0.5+1i; 10-0.25i]
%% dis-complex-extremes
a = 1e6 + 0.5i
b = complex(NaN, 1)
c = complex(1, Inf)
d = (1:6) * (1.5 + 1i)
%% dis-nd
A = reshape(1:12, 2, 3, 2)
B = ones(1, 2, 1, 2)
%% dis-cell-row
c = {1, 'two', [3 4 5]}
disp(c)
%% dis-cell-matrix
c = {1.5, 'a'; [1 2; 3 4], true}
e = cell(2, 1)
%% dis-cell-of-other-types
c = {struct('a', 1), @sin, int8(3), 1+2i, 1:3, ['ab'; 'cd']}
celldisp({1, 'x'})
%% dis-struct-nested
s.a.b.c.d = 1; s.list = {1, 'x'};
s
%% dis-struct-array
s = struct('id', {1, 2, 3}, 'tag', 'x')
s(2)
e = struct()
z = struct('a', {})
%% dis-handles
f = @sin
g = @(x,y) x.^2+y'*3
h = @() disp ('hi')
disp(g)
%% dis-eye
A = eye(3)
B = 2.5 * eye(2)
C = eye(2) + 1
D = eye(2, 3)
%% dis-diagonal-survives
D = diag([1 2 4])
E = inv(D)
F = full(D)
G = D(1:2, :)
%% dis-permutation-matrix
[L, U, P] = lu([1 2; 4 4]);
P
L
%% dis-map
m = containers.Map({'a', 'b'}, {1, 2})
k = keys(m)
%% short-integers
x = 7
x = -12345
x = 99999
x = 100000
x = [1 2; 3 4]
x = [-1 20 300]
x = [1e6 2]
x = [1 NaN; Inf 2]
%% short-decimals
x = 0.5
x = -12.25
x = 99999.5
x = 12345.678
x = 0.001234
x = [0.5 10; -3 0]
x = [1000.5 0.25]
x = [1e-3 1e3]
x = [1e100 1]
x = [1.5 NaN]
%% short-complex
x = 1+2i
x = 0.5-100i
x = [1+2i 30-4i]
x = [9.5+9.5i 1]
x = [0.01+1i 100]
x = complex(NaN, -Inf)
x = single(1.5+2i)
%% short-ranges
x = 0:4
x = 0:9:13
x = -1:0.5:1
x = 10:-3:0
x = 0.1:0.1:0.3
x = 1:25
%% short-classes
x = int8([127 -128; 1 2])
x = int16([-5 300])
x = uint8(cat(3, [1 2], [100 3]))
x = single([pi 100])
x = [true; false]
x = eye(2) * 2.5
x = diag([1+2i 3])
x = eye(3)(:, [2 1 3])
%% short-containers
x = {1.5, 'a'; [1 2], {}}
x = {{2, {-3.25}}}
x = struct('a', pi, 'b', struct('c', [1 2]))
x = struct('a', {1, 2})
x = struct()
x = {@sin, @(x) x + 1, ['ab'; 'cd']}
x = cat(3, [0.5 1], [100 2])
x = zeros(0, 3)
x = cell(1, 1, 2)
%% long-integers
format long
x = 7
x = -12345
x = 99999
x = 100000
x = [1 2; 3 4]
x = [-1 20 300]
x = [1e6 2]
x = [1 NaN; Inf 2]
%% long-decimals
format long
x = 0.5
x = -12.25
x = 99999.5
x = 12345.678
x = 0.001234
x = [0.5 10; -3 0]
x = [1000.5 0.25]
x = [1e-3 1e3]
x = [1e100 1]
x = [1.5 NaN]
%% long-complex
format long
x = 1+2i
x = 0.5-100i
x = [1+2i 30-4i]
x = [9.5+9.5i 1]
x = [0.01+1i 100]
x = complex(NaN, -Inf)
x = single(1.5+2i)
%% long-ranges
format long
x = 0:4
x = 0:9:13
x = -1:0.5:1
x = 10:-3:0
x = 0.1:0.1:0.3
x = 1:25
%% long-classes
format long
x = int8([127 -128; 1 2])
x = int16([-5 300])
x = uint8(cat(3, [1 2], [100 3]))
x = single([pi 100])
x = [true; false]
x = eye(2) * 2.5
x = diag([1+2i 3])
x = eye(3)(:, [2 1 3])
%% long-containers
format long
x = {1.5, 'a'; [1 2], {}}
x = {{2, {-3.25}}}
x = struct('a', pi, 'b', struct('c', [1 2]))
x = struct('a', {1, 2})
x = struct()
x = {@sin, @(x) x + 1, ['ab'; 'cd']}
x = cat(3, [0.5 1], [100 2])
x = zeros(0, 3)
x = cell(1, 1, 2)
%% short-e-some
format short e
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% long-e-some
format long e
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% short-g-some
format short g
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% long-g-some
format long g
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% compact-integers
format compact
x = 7
x = -12345
x = 99999
x = 100000
x = [1 2; 3 4]
x = [-1 20 300]
x = [1e6 2]
x = [1 NaN; Inf 2]
%% compact-decimals
format compact
x = 0.5
x = -12.25
x = 99999.5
x = 12345.678
x = 0.001234
x = [0.5 10; -3 0]
x = [1000.5 0.25]
x = [1e-3 1e3]
x = [1e100 1]
x = [1.5 NaN]
%% compact-complex
format compact
x = 1+2i
x = 0.5-100i
x = [1+2i 30-4i]
x = [9.5+9.5i 1]
x = [0.01+1i 100]
x = complex(NaN, -Inf)
x = single(1.5+2i)
%% compact-ranges
format compact
x = 0:4
x = 0:9:13
x = -1:0.5:1
x = 10:-3:0
x = 0.1:0.1:0.3
x = 1:25
%% compact-classes
format compact
x = int8([127 -128; 1 2])
x = int16([-5 300])
x = uint8(cat(3, [1 2], [100 3]))
x = single([pi 100])
x = [true; false]
x = eye(2) * 2.5
x = diag([1+2i 3])
x = eye(3)(:, [2 1 3])
%% compact-containers
format compact
x = {1.5, 'a'; [1 2], {}}
x = {{2, {-3.25}}}
x = struct('a', pi, 'b', struct('c', [1 2]))
x = struct('a', {1, 2})
x = struct()
x = {@sin, @(x) x + 1, ['ab'; 'cd']}
x = cat(3, [0.5 1], [100 2])
x = zeros(0, 3)
x = cell(1, 1, 2)
%% bank-some
format bank
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% rat-some
format rat
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% short-eng-some
format short eng
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% hex-some
format hex
x = pi
x = -1234.5
x = [0.25 -100; 0 3]
x = 1:3
x = 1.5-2i
x = {0.125}
%% precision
output_precision(3); x = pi, y = [pi 100]
output_precision(10); x, y
%% local-precision
1;
function brief(), output_precision(2, 'local'); disp(pi), end
brief(); disp(pi)
%% scale-factor
fixed_point_format(true); x = [1000.5 2; 3 4]
%% long-rows
split_long_rows(false); x = (1:15) + 0.5
%% struct-levels
s.a.b.c = 1; struct_levels_to_print(1); s
struct_levels_to_print(0); s
%% struct-array-contents
print_struct_array_contents(true); s = struct('a', {1, 'x'})
%% empty-dimensions
print_empty_dimensions(false); x = zeros(0, 3), c = {}
%% signs
format('+'); x = [1 -1 0; 0 2 -3]
%% settings
format long; [a,b,c]=format(); format; disp(a)
format long e; disp(format()); format
format short g compact uppercase; [a,b,c]=format(); format; disp([a b c])
format compact; format long; [a,b,c]=format(); format; disp([a b c])
format shortEng; disp(format()); format
format LONG; disp(format()); format
format long; try, format short foo; end; disp(format()); format
format long compact; format default; [a,b,c]=format(); disp([a b c])
output_precision(3); format compact; disp(output_precision()); format
terminal_size()
format('+'); disp([1+i -1+i i -i 1 -1-i]); disp(1+i); disp(-i); format
%% settings-errors
try, format foo; catch err, disp(err.message), end
try, output_precision(17); catch err, disp(err.message), end
try, output_precision(2.5); catch err, disp(err.message), end
try, output_precision('a'); catch err, disp(err.message), end
try, struct_levels_to_print(-2); catch err, disp(err.message), end
try, split_long_rows('a'); catch err, disp(err.message), end
%% functions-errors
try, list_in_columns({'a','b'},1,2); catch err, disp(err.message), end
try, s.a=1; display(s.a), display(s), display({1}); catch err, disp(err.message), end
%% functions
printf('[%s]\n', list_in_columns({'abc','def';'ghijkl','mnop'},20))
printf('[%s]\n', list_in_columns(['abc';'def'],20,'  '))
printf('[%s]\n', list_in_columns({}))
celldisp({1,{'a',[1 2]};[],{}})
c={1,'x'}; celldisp(c)
display(1:3)
x=1; display(x+1); display(x,'y')
printf('[%s]\n', disp([]))
printf('[%s]\n', disp(''))
printf('[%s]\n', disp({}))
