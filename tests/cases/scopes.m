%% nested-function-reads-and-writes
f = fopen('outer.m', 'w');
fputs(f, "function r = outer(n)\n total = 1;\n function add(k)\n total += k * n;\n end\n add(2); add(3);\n r = total;\nend\n");
fclose(f); rehash;
outer(10)
outer(1)
%% nested-function-arguments-are-local
f = fopen('outer.m', 'w');
fputs(f, "function outer()\n x = 1; y = 2;\n function y = inner(x)\n x++; y = x; z = 5;\n end\n w = inner(7)\n x, y, exist('z')\nend\n");
fclose(f); rehash;
outer
%% nested-function-handle-keeps-its-variables
f = fopen('counter.m', 'w');
fputs(f, "function h = counter()\n n = 0;\n function r = step()\n n++; r = n;\n end\n h = @step;\nend\n");
fclose(f); rehash;
a = counter(); b = counter();
a(); a();
disp([a(), b()])
%% subfunction-handle-escapes
f = fopen('maker.m', 'w');
fputs(f, "function h = maker()\n h = {@concealed, @(x) concealed(x) + 1};\nfunction r = concealed(x)\n r = 2 * x;\n");
fclose(f); rehash;
h = maker();
disp([h{1}(4), h{2}(4), cellfun(h{1}, {1, 2})])
disp(exist('concealed'))
%% packages
mkdir('+geo'); mkdir('+geo/+flat');
f = fopen('+geo/twice.m', 'w'); fputs(f, "function [a, b] = twice(x)\n a = 2 * x; b = nargout;\nend\n"); fclose(f);
f = fopen('+geo/+flat/unit.m', 'w'); fputs(f, "function r = unit()\n r = [geo.twice(1), 5];\nend\n"); fclose(f);
rehash;
geo.twice(3)
[a, b] = geo.twice(4)
x = geo.flat.unit
h = @geo.twice; disp(h(5)), disp(func2str(h))
feval('geo.twice', 6)
%% a-variable-hides-a-package
mkdir('+geo');
f = fopen('+geo/size.m', 'w'); fputs(f, "function r = size()\n r = size([1 2 3]);\nend\n"); fclose(f);
f = fopen('+geo/name.m', 'w'); fputs(f, "function r = name()\n r = 'package';\nend\n"); fclose(f);
rehash;
disp(geo.name)
geo.name = 'field'; disp(geo.name)
clear geo; disp(geo.name())
%% private-functions
mkdir('lib'); mkdir('lib/private');
f = fopen('lib/front.m', 'w'); fputs(f, "function [r, h] = front(x)\n r = back(x) + feval('back', 0); h = @back;\nend\n"); fclose(f);
f = fopen('lib/private/back.m', 'w'); fputs(f, "function r = back(x)\n r = fliplr(x) + 1;\nend\n"); fclose(f);
f = fopen('lib/private/fliplr.m', 'w'); fputs(f, "function r = fliplr(x)\n r = 100 + x;\nend\n"); fclose(f);
addpath('lib');
[r, h] = front([1 2]); r
h(5)
fliplr([1 2])
try, back(1); catch e, disp(e.identifier), end
%% script-runs-in-its-callers-workspace
f = fopen('bump.m', 'w'); fputs(f, "n = n + 1;\nif n > 2, return, end\nm = n;\n"); fclose(f); rehash;
function r = twice(n)
  bump; bump; r = [n, m];
end
twice(1)
n = 0; for k = 1:4, bump; end
disp([n, m])
%% assignin-through-a-handle
1;
function put(name, value), assignin('caller', name, value); end
function r = user()
  x = 1; h = @put;
  for k = 1:3, h('x', [x, k]); end
  r = x;
end
user()
%% assignin-changes-a-class-in-mid-loop
1;
function spoil(k), if k == 3, assignin('caller', 'total', int8(total_of())); end, end
function r = total_of(), r = 120; end
total = 0;
for k = 1:6, spoil(k); total = total + k; end
total, class(total)
%% evalin-through-feval-and-cellfun
1;
function r = peek(name), r = evalin('caller', name); end
function user()
  a = 4; b = 'text';
  disp(feval(@peek, 'a'))
  disp(cellfun(@peek, {'a', 'b'}, 'UniformOutput', false))
end
user
%% evalin-base-from-deep-down
1;
function down(n)
  if n, down(n - 1); else, evalin('base', 'depth = depth * 2;'); assignin('base', 'seen', n); end
end
depth = 21; down(4);
depth, seen
%% eval-defines-and-jumps
1;
function r = user()
  r = 0;
  eval('pi = 3;');
  for k = 1:5, eval('r += pi;'); end
  eval('return');
  r = -1;
end
user()
%% globals-are-shared-and-initialised-once
1;
function bump(), global g; g(end + 1) = numel(g); end
global g = 7
global g = 8
bump(); copy = g; bump();
g, copy
clear g; disp(exist('g'))
global g; g
clear -global g; global g; g
%% a-global-changed-in-mid-expression
1;
function r = bump(), global g; g = g + 10; r = 1; end
global g; g = 0; total = 0;
for k = 1:3, total += g + bump() + g; end
total
%% persistents-in-recursion
1;
function r = calls(n)
  persistent count = 0; persistent trail
  count++; trail(end + 1) = n;
  if n > 0, calls(n - 1); end
  r = [count, trail];
end
a = calls(2); b = calls(0);
a, b
%% persistents-survive-an-error-and-go-with-clear
f = fopen('tick.m', 'w');
fputs(f, "function r = tick(fail)\n persistent n = 0;\n n++;\n if fail, error('no'); end\n r = n;\nend\n");
fclose(f); rehash;
tick(0); try, tick(1); end
tick(0)
clear tick
tick(0)
%% cleanup-with-jumps
1;
function r = user()
  r = [];
  for k = 1:4
    unwind_protect
      if k == 1, continue, elseif k == 3, return, end
      r(end + 1) = k;
    unwind_protect_cleanup
      r(end + 1) = -k;
    end_unwind_protect
  end
end
user()
%% an-error-in-cleanup-wins
try
  unwind_protect
    unwind_protect, error('a:b', 'first'); unwind_protect_cleanup, error('c:d', 'second'); end
  unwind_protect_cleanup
    disp('outer')
  end
catch e
  disp([e.identifier, ' ', e.message])
end
%% a-caught-error-in-cleanup-keeps-the-first
try
  unwind_protect, error('first'); unwind_protect_cleanup, try, error('second'); end, disp(lasterr), end
catch e
  disp(e.message)
end
%% oncleanup-when-its-function-fails
1;
function user(), c = onCleanup(@() disp('tidy')); error('failed'); end
try, user(); catch e, disp(e.message), end
disp('after')
%% arguments-blocks
1;
function r = scale(x, k)
  arguments
    x (1, :) double
    k (1, 1) {mustBePositive}
  end
  r = x * k;
end
scale([1 2], 3)
arguments = 4;
arguments + 1
%% closures-capture-values-not-names
a = 1; s.v = [1 2];
f = @(x) @(y) x + y + a + s.v(end);
a = 100; s.v(2) = 100; g = f(10); clear a s
g(20)
twice = @(f) @(varargin) f(f(varargin{:}));
twice(@(x, varargin) x * 2 + nargin)(1, 2, 3)
%% arguments-changed-in-place-stay-local
1;
function [a, b] = change(a, b), a(1) = 9; b.v{1}(2) = 9; end
x = [1 2]; s.v = {x};
[y, t] = change(x, s);
disp([x, s.v{1}, y, t.v{1}])
%% a-function-redefined-in-a-loop
for k = 1:3
  eval(sprintf('function r = which_one(), r = %d; end', k * k));
  disp(which_one())
end
