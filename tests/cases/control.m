%% ctl-for-matrix-columns
for c = [1 2 3; 4 5 6], disp(c'); end
n = 0; for c = [1; 2; 3], n++; end; disp(n)
%% ctl-for-string-and-types
for ch = 'hi', disp(ch), end
for k = int8([1 2]), disp(class(k)), end
for b = [true false], disp(class(b)), end
%% ctl-for-nd
for c = reshape(1:8, 2, 2, 2)
  disp(c')
end
%% ctl-for-variable-changed
n = 3;
for k = 1:n, n = 10; fprintf('%d ', k); k = 100; end
fprintf('| %d\n', k)
%% ctl-for-float-step
n = 0; for t = 0:0.1:0.3, n++; end
fprintf('%d %.17g\n', n, t)
for t = 1:-0.5:0, fprintf('%g ', t); end; fprintf('\n');
%% ctl-for-huge-range
for k = 1:1e12
  if k == 3, break; end
end
disp(k)
%% ctl-break-continue
for a = 1:3
  for b = 1:3
    if b == 2, continue; end
    if a == 2, break; end
    fprintf('%d%d ', a, b);
  end
end
fprintf('\n');
%% ctl-short-circuit
v = [];
if ~isempty(v) && v(1) > 0, disp('a'), else, disp('b'), end
x = true || no_such_function()
y = 5 && 2, z = [1 1] && [1 0]
%% ctl-while-vector
v = [3 2];
while v, v = v - 1; end
disp(v)
%% ctl-do-until
k = 10;
do
  k++;
  if k == 11, continue; end
  disp(k)
until k >= 13
%% ctl-switch-strings
for w = {'sgd', 'Adam', 'a', ''}
  switch w{1}
    case {'sgd', 'adam'}, disp('known')
    case '', disp('empty')
    otherwise, disp('other')
  end
end
%% ctl-try-forms
try, error('first'); catch err, disp(err.message); end
try, error('second'); catch, disp(lasterr); end
try, error('third'); end
disp('after')
%% ctl-try-rethrow
try
  try, error('app:inner', 'value %d', 3);
  catch e, disp('inner'); rethrow(e); end
catch f
  disp(f.identifier); disp(f.message)
end
%% ctl-unwind-error
try
  unwind_protect
    disp('body'); error('boom');
  unwind_protect_cleanup
    disp('cleanup');
  end_unwind_protect
catch e, disp(e.message); end
%% ctl-oncleanup
1;
function f()
  guard = onCleanup(@() disp('tidied'));
  disp('working');
end
f(); disp('after')
%% ctl-function-outputs
1;
function [s, p] = both(a, b)
  s = a + b; p = a * b;
endfunction
[x, y] = both(2, 5)
both(1, 1)
[~, q] = both(3, 3)
%% ctl-function-echo-inside
1;
function r = noisy(x)
  r = x * 2
end
y = noisy(2);
noisy(3);
disp(ans)
%% ctl-nargout-contexts
1;
function [a, b] = probe()
  fprintf('%d ', nargout); a = 1; b = 2;
end
probe(); x = probe(); [x, y] = probe(); z = [probe() + 1]; [~, y] = probe();
f = @() probe(); f(); [x, y] = f();
fprintf('\n');
%% ctl-varargin
1;
function show(first, varargin)
  fprintf('%d %s\n', nargin, mat2str(size(varargin)));
end
show(1); show(1, 'a', [1 2]); args = {1, 2, 3, 4}; show(args{:})
%% ctl-nargin-of-function
1;
function [a, b] = f(x, y, z), end
function varargout = g(x, varargin), end
disp([nargin('f') nargout('f') nargin('g') nargout('g') nargin(@(p, q) p)])
%% ctl-function-scope
1;
function r = peek()
  r = exist('outer_value', 'var'); inner_value = 1;
end
outer_value = 3;
disp([peek() exist('inner_value')])
%% ctl-user-shadows-library
1;
function r = mean(x)
  r = -1;
end
disp(mean([1 2 3]))
%% ctl-closure-loop
for k = 1:3, fs{k} = @() k * 10; end
disp(cellfun(@(f) f(), fs))
%% ctl-closure-multi-output
f = @(v) max(v); g = @(varargin) deal(varargin{end:-1:1});
[m, k] = f([2 8 3])
[a, b] = g(1, 2)
%% ctl-feval-str2func
disp(feval('plus', 1, 2)); disp(feval(@max, [1 5]))
f = str2func('@(x) x + 1'); disp(f(1)); disp(func2str(f)); disp(func2str(@cos)); disp(is_function_handle(f))
%% ctl-arrayfun-structfun
disp(arrayfun(@(a, b) a * b, [1 2; 3 4], [5 6; 7 8]))
s = struct('v', {1, 2}); disp(arrayfun(@(e) e.v * 2, s))
disp(structfun(@(x) x + 1, struct('a', 1, 'b', 2))); arrayfun(@(x) fprintf('%d;', x), 1:3); disp('')
%% ctl-persistent
1;
function r = next_id()
  persistent n = 0; persistent seen;
  n++; seen(end+1) = n; r = sum(seen);
end
disp([next_id() next_id() next_id()])
%% ctl-eval
eval('a = 2 + 3'); eval('b = a * 2;'); c = eval('a + b');
for k = 1:2, eval(sprintf('v%d = %d;', k, k * 7)); end
disp([c v1 v2]); eval('1 + 1')
%% ctl-evalin-assignin
1;
function poke(x)
  assignin('caller', 'made', evalin('caller', 'seed') + 1); disp(inputname(1));
end
seed = 4; poke(seed); disp(made)
%% ctl-recursion-deep
1;
function r = depth(n)
  if n == 0, r = 0; return; end
  r = 1 + depth(n - 1);
end
disp(depth(240))
%% ctl-script-return
disp('before')
if true, return; end
disp('after')
%% default-and-missing-outputs
1;
function varargout=vo(varargin), varargout=varargin; end
function [x,varargout]=vo2(), x=1; varargout={2,3}; end
function r=dflt(a=3,b=[1 2]), r={a,b}; end
function r=ign(~,b), r=[nargin b]; end
function nothing(), end
function [a,b]=half(), b=2; end
function r=uw(), r=1; unwind_protect, return; unwind_protect_cleanup, r=2; end_unwind_protect, r=3; end
dflt(), dflt(1), dflt(:,5)
clear
ign(1,2)
clear
try, [a,b]=half()
catch err, disp(err.message), end
clear
[~,b]=half()
clear
uw()
clear
try, [a,b,c,d]=vo2()
catch err, disp(err.message), end
clear
try, x=vo()
catch err, disp(err.message), end
clear
try, x={nothing()}
catch err, disp(err.message), end
%% anonymous-outputs
1;
function varargout=vo(varargin), varargout=varargin; end
function nothing(), end
f=@() nothing(); f()
clear
f=@(varargin) vo(varargin{:}); [a,b]=f(1,2)
clear
f=@(~,y) y; f(1,2)
clear
f=@() nargin; f()
clear
f=@(varargin) nargin; f(1,2)
clear
f=@() nargout; x=f()
clear
c={1,2}; f=@() c{:}; [a,b]=f()
clear
c={1,2}; f=@() c{:}; f()
clear
s=struct('a',{1,2}); f=@() s.a; x={f()}
clear
f=@(x) @(y) x+y; g=f(1); g(2), func2str(f), g
clear
f=@(x) x(end); f(1:3)
clear
f=@() [1, 2; 3, 4]'; f
%% handles-compared-and-indexed
1;
function [a,b,c]=three(), a=1;b=2;c=3; end
function [x,varargout]=vo2(), x=1; varargout={2,3}; end
function r=ign(~,b), r=[nargin b]; end
function r=fact(n), if n<2, r=1; else r=n*fact(n-1); end, end
f=@sin; g=@sin; f==g, isequal(f,g), h=@(x)x; isequal(h,h), isequal(h,@(x)x), h==h
clear
f=@(x)x; g=@(x)x; f==g, a=1; k=@()a; a=2; l=@()a; isequal(k,l), k==l
clear
try, f=@nosuch; f()
catch err, disp(err.message), end
clear
try, f=@sin; f.a
catch err, disp(err.message), end
clear
try, f=@sin; f{1}
catch err, disp(err.message), end
clear
f=@(x) x; f(1)(1)
clear
s.f=@(x) x+1; s.f(2), s.g=@() 5; s.g, s.g()
clear
c={@sin,@cos}; c{2}(0)
clear
f=@plus; f(1,2), nargin(@fact), nargout(@three), nargin(@ign), nargout(@vo2)
%% for-over-empties
for k=zeros(0,3), disp(size(k)), end, k
clear
for k=[], disp(1), end, k
clear
for k=zeros(3,0), disp(1), end, k
clear
for k=1:0, end, k
clear
for k={1,2;3,4}, k, end
clear
for k={}, end, k
%% for-over-containers
for k=struct('a',{1,2}), k, end
clear
s.a=1;s.b='x'; for [v,k]=s, k, v, end
clear
s=struct('a',{1,2}); for [v,k]=s, k, v, end
clear
try, for [v,k]=1, end
catch err, disp(err.message), end
clear
for s.a=1:2, end, s, for c{2}=1:2, end, c, for x(2)=1:3, end, x
clear
for k=eye(2), k, end, for k=5, k, end, for k=['ab';'cd'], k, end, for k=int8(1):int8(2), class(k), end, for k=[1i 2], k, end
clear
for k=1:Inf, if k>2, break, end, end, k
clear
for k=Inf:-1:1, k, break, end
clear
for k=-Inf:1, k, break, end
clear
for k=Inf:Inf, k, end, for k=1:NaN, k, end, for k=-Inf:-1:-Inf, k, end, for k=0:0:1, k, end
clear
parfor k=1:2, k, end, parfor (k=1:2,4), k, endparfor
%% conditions
if [], 1, else, 2, end, if [1 0], 1, else 2, end, if 'a', 1, end, if 1i, 1, end, if "", 1, end
clear
try, if {}, 1, end
catch err, disp(err.message), end
clear
try, if NaN, 1, end
catch err, disp(err.message), end
clear
[]||1, []&&1, [1 1]&&[1 1], zeros(1,0)||0
clear
try, {}||1
catch err, disp(err.message), end
clear
try, 'a'&&1, xor(1,0), NaN&&1
catch err, disp(err.message), end
clear
try, NaN|1
catch err, disp(err.message), end
%% switch-labels
switch [1 2], case 1, 1, case [1 2], 2, end, switch 'ab', case {'a','ab'}, 3, end, switch '', case [], 4, otherwise, 5, end, switch 1, end, switch 1, otherwise, 6, end
clear
try, switch {1}, case 1, 1, otherwise, 2, end
catch err, disp(err.message), end
clear
switch 1, case 1, case 2, 2, end, switch int8(1), case 1, 3, end, switch ['a';'b'], case ['a';'b'], 4, end
clear
try, eval('switch 1, otherwise, 1, case 1, 2, end')
catch err, disp(err.message), end
clear
k=0; while k<3, k++; switch k, case 1, continue, case 2, break, end, end, k
clear
k=0; while (k++<3), end, k, do k--; until k<0, k
%% catch-forms
try, error('x'); catch disp('a'), end
clear
try, error('x'); catch err
 disp(err.message), end
clear
try, error('x'); catch
 lasterr, end
clear
try error('x'); catch e; disp(e.message); end_try_catch
clear
try, try, error('a'); catch, error('b'); end, catch, lasterr, end
clear
try; catch; end; try, 1; catch, 2, end
%% cleanup-and-globals
1;
function gset(), global G1; G1=5; end
for k=1:2, unwind_protect, if k==1, continue, end, break, unwind_protect_cleanup, k, end_unwind_protect, end
clear
try, unwind_protect, error('a'); unwind_protect_cleanup, error('b'); end
catch err, disp(err.message), end
clear
global G1; G1, gset(); G1, isglobal('G1'), clear -global G1
clear
global G2=3 G3; global G2=4; G2, G3, clear -global G2 G3
clear
try, global G5; G5(3)=1; G5.a=1
catch err, disp(err.message), end
%% ignored-outputs
1;
function varargout=nout(), varargout=num2cell(repmat(nargout,1,max(nargout,1))); end
function [x,y]=ia(), x=isargout(1); y=isargout(2); printf('%d%d ',x,y); end
[~,y]=ia(); [x,~]=ia(); [~,~]=ia(); ia(); [~]=ia();
clear
[~,y]=deal(ia(),2);
clear
c=cell(1,0); [c{:}]=nout(), [a,c{:}]=nout()
%% argument-counts
1;
function [a,b]=two(), a=1; b=2; end
function r=nin(varargin), r=nargin; end
function r=rec(n), if n, r=rec(n-1)+1; else, r=0; end, end
function r=ev(), r=1; eval('return'); r=2; end
function r=pv(), persistent a=1 b; a++; r={a,b}; end
function f=mk(), a=3; f=@(x) a*x; end
function r=ex(a,b), r=[exist('a') exist('b') nargin]; end
function [varargout]=vv(), varargout=1; end
function [a,varargout]=av(), varargout={5}; end
function r=d2(x=nin(1,2)), r=x; end
function r=ein(), r=evalin('caller','nargin'); end
function r=ein2(a,b), r=ein(); end
function [x,x2]=same(x), x2=x; x++; end
c={}; nin(c{:}), nin(c{:},1), s=struct('a',{}); nin(s.a), nin([]), nin(:), nin(two())
clear
try, rec(250), rec(300)
catch err, disp(err.message), end
clear
ev, pv; pv, mk()(2), ex(1), d2(), ein2(1,2)
clear
try, vv()
catch err, disp(err.message), end
clear
[~,b]=av()
clear
try, [a,b]=av()
catch err, disp(err.message), end
clear
av()
clear
[a,b]=same(1)
