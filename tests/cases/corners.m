%% an-empty-field-forgets-its-class
s.p = []; s.p(end + 1) = 'a'; s.q = int8([]); s.q(2) = 3.5; s.r = {}; s.r(1) = true;
s.t = struct('a', {}); s.t(1) = struct('b', 1); s.u = cell(1, 0); s.u(1) = 2;
disp(structfun(@class, s, 'UniformOutput', false))
c = {[], ''}; c{1}(1) = single(2); c{2}(1) = 66; disp(cellfun(@class, c, 'UniformOutput', false))
x = []; x(1) = 'a'
%% text-and-logicals-given-other-classes
x = 'ab'; x(2) = int8(66)
x = 'ab'; x(2) = single(66); class(x)
x = 'ab'; x(2) = 67
x = [true false]; x(2) = single(1); class(x)
%% no-target-is-an-error
for code = {'x = {}; x{:} = 1', 'x = {}; x{[]} = 1', 'x = []; x(:).a = 1'}
  try, eval(code{1}); catch e, disp(e.message), end
end
a = {};
try, a{:}(1), catch e, disp(e.message), end
try, a{:}.b, catch e, disp(e.message), end
%% handles-take-no-indexed-assignment
for code = {'f = @sin; f.a = 1', 'f = @sin; f{1} = 1', 'f = @sin; f(1) = []', 'g(1) = @sin', 'x = []; x(1) = @sin'}
  try, eval(code{1}); catch e, disp(e.message), end
end
%% deleting-by-a-mask-from-pages
x = reshape(1:3, 1, 1, 3); x([false false true]) = []; size(x)
x = reshape(1:8, 2, 2, 2); x([false true]) = []; size(x)
x = reshape(1:8, 2, 2, 2); x([true true]) = []; size(x)
%% deleting-nothing
for code = {'x(true, 2, []) = []', 'x(2, true(1, 3), []) = []', 'x(2, 3:-1:1, []) = []', 'x(2, 1:3, []) = []'}
  x = 1:3;
  try, eval(code{1}); catch e, disp(e.message), end
end
%% empty-vectors-before-pages
try, [zeros(0, 1), eye(2), ones(2, 2, 2)], catch e, disp(e.message), end
size([zeros(0, 1), ones(2, 2), zeros(1, 0)])
typeinfo(1:0)
%% matrix-operators-fold-pages
size(zeros(0, 1) * ones(1, 1, 3))
[1 2 3; 4 5 6] / reshape(1:3, 1, 1, 3)
ones(2, 1, 2) ^ 2
try, [] * ones(2, 2, 2), catch e, disp(e.message), end
try, ones(2, 2, 2) \ [1 2], catch e, disp(e.message), end
%% matrix-powers
[3 2; 2 1] ^ 0
single([3 2; 2 1]) ^ 0
eye(2)(:, [2 1]) ^ 0
try, [1 2; 3 4] ^ [1 2; 3 4], catch e, disp(e.message), end
try, int8(1) \ int16([1 2]), catch e, disp(e.message), end
%% numbers-beside-text
double(['a', NaN, Inf, -1, 300])
double(horzcat([NaN 66], 'c'))
%% parts-of-a-diagonal-matrix
a = 2 * eye(2, 3);
a(1:2, :)
a(:, 1:2)
a(1, :)
a(:, :)
b = a'; b(1:3, :)
%% diagonals-of-two-precisions
single(2) * eye(2)
try, struct() * eye(2), catch e, disp(e.message), end
single(eye(2)) / single(2)
%% growth-that-writes-nothing
s = struct('a', 1); s(2, []) = s; size(s), s(2).a
x = []; x(2, 1:3, []) = 7; size(x)
%% masks-beside-colons-in-an-empty-array
x = []; x(:, [false; true], :) = [7 8]
x = []; x(:, true, :) = [7 8]
x = []; try, x(:, true) = [1 2 3]; catch e, disp(e.message), end
%% complex-into-integers
x = int8([1 2]); x(1) = 1i
x = int8([1 2]); x(1) = single(1i); class(x)
%% integers-in-a-row-above-text
double([-2, uint8(65); 'ab'])
%% empty-pages-of-text
x = char(zeros(2, 1, 0))
x = char(zeros(1, 2, 0))
x = char(zeros(0, 2, 2))
%% real-times-complex
[-2 1] .* [1 1i]
Inf * [1+1i 2+2i]
