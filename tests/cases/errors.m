%% err-undefined-variable
try
  y = thetaa + 1;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-undefined-compound
try
  total += 1;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-python-true
try
  ok = True;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-matmul-shapes
X = ones(5, 2); theta = ones(1, 2);
try
  h = X * theta;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-subtract-shapes
try
  z = ones(3, 2) - ones(2, 3);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-rdivide-shapes
try
  z = [1 2 3] ./ [1 2];
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-compare-strings
name = 'bob';
try
  if name == 'alice', disp(1), end
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-compound-shapes
t = [1; 2];
try
  t -= [1; 2; 3];
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-power-of-vector
x = [1 2 3];
try
  y = x^2;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-zero
v = 1:3;
try
  v(0)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-negative
v = [1 2 3];
try
  v(-1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-past-end
v = [1 2 3];
try
  v(4)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-past-row
A = magic(3);
try
  A(4, 1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-empty
v = [];
try
  v(1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-numeric-mask
v = [4 5 6];
try
  v([1 0 1])
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-long-mask
v = [4 5];
try
  v([true false true])
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-index-cell-past-end
c = {1, 2};
try
  c{3}
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-assign-zero
v = [1 2];
try
  v(0) = 1;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-assign-vector-to-element
J = zeros(3, 1);
try
  J(1) = [1 2];
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-assign-grow-matrix-linear
A = eye(2);
try
  A(7) = 1;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-vertcat
try
  A = [1 2 3; 4 5];
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-horzcat
try
  X = [ones(3, 1), [1 2 3]];
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-brace-on-matrix
v = [1 2];
try
  v{1}
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-field-on-number
x = 5;
try
  x.value = 1;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-missing-field
s.a = 1;
try
  s.b
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-struct-arithmetic
s.a = 1;
try
  s * 2
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-mixed-integers
try
  int8(1) + int16(1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-reshape-count
try
  reshape(1:6, 4, 2)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-inverse-not-square
try
  inv(ones(2, 3))
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-transpose-nd
A = ones(2, 2, 2);
try
  A'
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-nan-condition
try
  if NaN, disp(1), end, z = !NaN;
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-cellfun-not-uniform
try
  cellfun(@(s) [s s], {'a', 'b'})
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-map-missing-key
m = containers.Map(); m('a') = 1;
try
  m('b')
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-load-missing
try
  load('no_such_data_file.txt')
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-fzero-bracket
try
  fzero(@(x) x^2 + 1, [0 1])
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-too-many-outputs
1;
function r = f(a), r = a; end
try
  [p, q] = f(1);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-output-not-set
1;
function J = cost(a), j = a; end
try
  v = cost(1);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-value-from-procedure
1;
function f(), end
try
  v = f();
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-endless-recursion
1;
function r = f(n), r = f(n + 1); end
try
  f(1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-narginchk
1;
function f(a, b), narginchk(2, 2); end
try
  f(1)
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-user-identifier
try
  error('model:badRate', 'rate %.2f is too high', 1.5);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-user-trailing-newline
try
  error("stop here\n");
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-user-struct
info.message = 'cannot read x.txt'; info.identifier = 'app:io';
try
  error(info);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-assert-message
try
  assert(false, 'need %d columns', 3);
catch err
  disp(err.message); disp(['[' err.identifier ']']);
end
%% err-singular-warning
x = inv([1 2; 2 4]);
[msg, id] = lastwarn()
%% err-parse-in-eval
try
  eval('x = (1 + 2;');
catch err
  disp(strtok(err.message, "\n")); disp(['[' err.identifier ']']);
end
%% lists-misused
try, c={1,2}; c{:}=3
catch err, disp(err.message), end
clear
try, s=struct('a',{1,2}); s.a=3
catch err, disp(err.message), end
clear
try, s=struct('a',{1,2}); s(:).a=3
catch err, disp(err.message), end
clear
try, s=struct('a',{1,2}); s.a.b
catch err, disp(err.message), end
clear
s=struct('a',{}); s(1).b=1
clear
try, s=struct('a',{}); s.a=1
catch err, disp(err.message), end
clear
s=struct('a',{}); [s.a]=deal(1); size(s)
%% fields-misused
try, s.a=1; s.(1)
catch err, disp(err.message), end
clear
try, s.a=1; s.({'a'})
catch err, disp(err.message), end
clear
try, s.a=1; s(2)
catch err, disp(err.message), end
clear
try, s.a=1; s{1}
catch err, disp(err.message), end
clear
s.a=1; s(1,1,1).a, s(:).a, s().a
clear
s.a={}; s.a{end+1}=1; s.a{end+1}.b=2; s.a
%% assignment-shapes
try, a=1:3; a(1:2)=1:3
catch err, disp(err.message), end
clear
try, a=magic(3); a(1:2,1:2)=1:4
catch err, disp(err.message), end
clear
a=magic(3); a(:,1)=1:3; a(1,:)=[1;2;3]
clear
try, a=ones(2,2,2); a(3,3)=1
catch err, disp(err.message), end
clear
try, a=ones(2,2,2); a(:,5)=1
catch err, disp(err.message), end
clear
try, a=ones(2,2,2); a(:,3), a(2,end), a(end), a(:,:,end,1,1), a(:,:,3)
catch err, disp(err.message), end
clear
try, a=1; a(2,2,2)=5; size(a), a(1,1,1,1), a(1,1,1,2)
catch err, disp(err.message), end
%% bad-subscripts
try, a=1:3; a(1.2)
catch err, disp(err.message), end
clear
try, a=1:3; a(2+1e-10)
catch err, disp(err.message), end
clear
try, a=1:3; a(NaN)
catch err, disp(err.message), end
clear
try, a=1:3; a(Inf)
catch err, disp(err.message), end
clear
try, a=1:3; a(-Inf)
catch err, disp(err.message), end
clear
try, a=1:3; a(1i)
catch err, disp(err.message), end
clear
try, a=1:3; a(complex(1,0))
catch err, disp(err.message), end
clear
try, a=1:3; a({1})
catch err, disp(err.message), end
clear
try, a=1:3; a(struct())
catch err, disp(err.message), end
clear
try, a=1:3; a(@sin)
catch err, disp(err.message), end
clear
try, a=1:3; a('a')
catch err, disp(err.message), end
clear
a=1:3; a(':'), a(":",':')
clear
try, a=1:3; a(2^53)
catch err, disp(err.message), end
clear
try, a=1:3; a(int8(0))
catch err, disp(err.message), end
clear
try, a=1:3; a(single(2)), a(uint8([1 2;3 1])), a(-1:1)
catch err, disp(err.message), end
%% subscript-places
try, a=1:3; a(0,1)
catch err, disp(err.message), end
clear
try, a=1:3; a(1,1,0,1,1)
catch err, disp(err.message), end
clear
try, a=1:3; a(1,1,1,1,1,1,2)
catch err, disp(err.message), end
clear
try, a=1:3; a(1,1,1,1,1,1,0,1,1)
catch err, disp(err.message), end
clear
try, [1 2 3](4)
catch err, disp(err.message), end
clear
try, sin(1)(2)
catch err, disp(err.message), end
%% anonymous-calls
try, f=@(x) x; f(1,2)
catch err, disp(err.message), end
clear
try, f=@() deal(1,2); [a,b]=f(), [a,b,c]=f()
catch err, disp(err.message), end
clear
f=@(x) x.a; s=struct('a',{1,2}); [p,q]=f(s), r=[f(s)]
clear
f=@() disp(1); x=f()
%% updates-need-a-variable
try, x.a=1; x.a(3)+=1
catch err, disp(err.message), end
clear
try, y+=1
catch err, disp(err.message), end
clear
try, y(1)+=1
catch err, disp(err.message), end
clear
try, y++
catch err, disp(err.message), end
%% struct-subscripts
try, a.b=1; a.b.c=1
catch err, disp(err.message), end
clear
try, a={1}; a{1}.b=1
catch err, disp(err.message), end
clear
a=struct('x',1); a(:).x=2, a(1,1).y=3, a(true).z=4
clear
try, a=struct('x',1); a(0).x=1
catch err, disp(err.message), end
clear
try, a=struct('x',{1,2}); a(3).x
catch err, disp(err.message), end
clear
try, a=struct('x',{1,2}); a.y
catch err, disp(err.message), end
clear
try, a=struct('x',{1,2}); a(:).x(1)
catch err, disp(err.message), end
clear
try, a=struct('x',{1,2}); a(1)=1
catch err, disp(err.message), end
clear
a=struct('x',{1,2}); a([]).x, {a([]).x}, b=a([]), a([])=[]; size(a)
clear
a=struct('x',{1,2}); a(1,2,1).x, a(:,:,2)=a; size(a), a(:,:,1)=[]; size(a)
clear
x=struct('a',1); x(2).a=2; y=[x;x]; size(y), z=[x,struct('a',3)]; z(3), [struct('a',1,'b',2),struct('b',3,'a',4)](2), [struct(),struct()]
%% raising-and-rethrowing
1;
function r=id(x), r=x; end
try, error('Octave:my-id','a %s b %d','x',3)
catch err, disp(err.message), end
clear
try, error('with newline\n')
catch err, disp(err.message), end
clear
try, error('%d items\n',3)
catch err, disp(err.message), end
clear
try, error('a:b','x'); catch e, try, error(e); catch f, f.identifier, end, end
clear
try, try, error('a:b','x'); catch e, e.message='y'; rethrow(e), end
catch err, disp(err.message), end
clear
warning('error','my:w'); try, warning('my:w','t'); catch e, e.identifier, end, warning('on','my:w');
clear
lastwarn(''); warning('off','my:q'); warning('my:q','t'); [m,i]=lastwarn
clear
s=warning('off','all'); lastwarn(''); warning('zz'); lastwarn, warning(s); numel(warning())
