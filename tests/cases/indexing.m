%% idx-column-major
A = [1 2 3; 4 5 6];
disp(A(2)); disp(A(:)'); disp(A(2:5)); disp(reshape(A, 3, 2))
%% idx-outer-not-paired
A = magic(4);
B = A([1 3], [2 4])
d = A(sub2ind(size(A), [1 3], [2 4]))
%% idx-empty-index
A = magic(3); v = 1:3;
a = A([]), b = A([], :), c = A(:, []), d = v(2:1), e = v(zeros(0, 1))
%% idx-colon-string
A = [1 2; 3 4]; k = {':', 2};
disp(A(':')'); disp(A(k{:}))
%% idx-grow-matrix
A = [1 2; 3 4];
A(3, 4) = 9
%% idx-grow-end
v = []; for k = 1:3, v(end+1) = k^2; end
A = []; A(end+1, :) = [1 2]; A(end+1, :) = [3 4]; A(:, end+1) = [5; 6];
v, A
%% idx-grow-concat
A = []; A = [A; 1 2]; A = [A; 3 4]; A = [A, zeros(2, 0)]
s = []; s = [s 'ab']; class(s)
%% idx-grow-nd
A = [1 2; 3 4]; A(:, :, 2) = [5 6; 7 8];
disp(size(A)); A(1, 1, 3) = 1; disp(A(:, :, 3))
%% idx-assign-colon-keeps-shape
A = zeros(2, 3); A(:) = 1:6
A(:) = 9
%% idx-assign-repeated
v = zeros(1, 3); v([1 1 2]) = [5 6 7]
v([3 3 3]) += 1
%% idx-assign-float-into-integers
v = 1:3; v(2) = 0.5
z = zeros(1, 2); z(1) = 1i
z(1) = 3; disp(isreal(z))
%% idx-delete-elements
v = 1:6; v([1 end]) = []
v(v > 3) = []
c = (1:3)'; c(2) = []
%% idx-delete-rows-columns
A = magic(4); A(2, :) = []; A(:, [1 3]) = []
A(:, :) = []
%% idx-delete-cell-struct
c = {1, 2, 3}; c(2) = []; disp(size(c)); c{1} = []; disp(size(c))
s = struct('a', {1, 2, 3}); s(1) = []; disp([s.a])
%% idx-mask-write
A = magic(3); A(A < 4) = 0
A(A > 7) = [-1 -2]
%% idx-mask-rows
X = [1 2; 3 4; 5 6]; y = [1; 0; 1];
disp(X(y == 1, :)); disp(X(y == 0, 2)); disp(size(X(y == 2, :)))
%% idx-mask-versus-numbers
v = [10 20 30]; m = [true true true];
disp(v(m)); disp(v(+m)); disp(v(m * 2))
%% idx-nd-folded
A = reshape(1:24, 2, 3, 4);
disp(A(2, 7)); disp(size(A(:, :))); disp(A(1, end)); disp(A(end, end, end))
[r, c] = size(A)
%% idx-nd-trailing-ones
disp(size(zeros(2, 3, 1, 1))); disp(ndims(ones(2, 1, 1))); disp(size(ones(2, 3), 5))
A = permute(reshape(1:6, 1, 2, 3), [3 2 1])
%% idx-unroll-parameters
T1 = [1 2 3; 4 5 6]; T2 = [7 8 9]; p = [T1(:); T2(:)];
U1 = reshape(p(1:6), 2, []), U2 = reshape(p(7:end), 1, 3)
%% idx-ind2sub
[r, c] = ind2sub([3 4], [2 7 12])
k = sub2ind([2 3 2], 2, 1, 2)
%% idx-typed-subscripts
v = 10:10:1000;
disp(v(uint8(3))); disp(v('a')); disp(v(single(2))); disp(v(6/3)); disp(v(int32([1 2])))
%% idx-cell-paren-brace
c = {1, 'two', [3 4]};
disp(class(c(2))); disp(class(c{2})); disp(c{3}(2)); disp(c{end}(end)); disp(size(c(2:3)))
%% idx-cell-fill
c = cell(1, 3); c(:) = {0}; c{2}(3) = 5; c(3) = 'text';
c
%% idx-cell-concat
a = {1, 2}; b = [a, {3}, 4]; c = {a, 3}; d = [a; a]; e = [a, []];
disp([numel(b) numel(c) size(d) numel(e)])
%% idx-cs-list-order
c = {1, 2; 3, 4};
disp([c{:}]); disp([c{2, :}]); e = {}; disp(size([e{:}])); disp(max(1, 2, e{:}))
%% idx-struct-array-fields
s = struct('n', {1, 2, 3});
disp([s.n]); [s.n] = deal(7, 8, 9); disp([s(2:end).n]); disp(numel(s([s.n] > 7)))
%% idx-struct-array-grow
s(3).x = 1; s(1).y = 'a';
disp(size(s)); disp(isempty(s(2).x)); s(end+1) = struct('x', 4, 'y', 'b'); disp(s(end).x)
%% idx-struct-dynamic-fields
s = struct();
for k = [3 1 2], s.(sprintf('f%d', k)) = k; end
s.('f1')(2) = 9; s = rmfield(s, 'f2');
disp(fieldnames(s)); disp(s.f1); disp(isfield(s, {'f1', 'f2'}))
%% idx-empty-becomes-container
s = []; s.a = 1; disp(class(s))
c = []; c{2} = 1; disp(class(c))
%% idx-nested-delete
s.v = 1:4; s.v(2) = []; c = {magic(3)}; c{1}(:, end) = [];
disp(s.v); disp(c{1})
%% idx-alias-views
A = [1 2; 3 4]; r = A(1, :); t = A'; f = A(:); g = reshape(A, 1, 4);
r(1) = 0; t(1) = -1; f(2) = -2; g(3) = -3; disp(A)
h = A(:, 2); A(1, 2) = 50; disp(h')
%% idx-alias-repmat
s = repmat(struct('v', [0 0]), 1, 2); s(1).v(1) = 5; disp([s.v])
c = repmat({[0 0]}, 1, 2); c{2}(2) = 3; disp([c{:}])
[a, b] = deal([0 0]); a(1) = 1; disp(b)
%% idx-alias-argument
1;
function v = bump(v)
  v(1) = v(1) + 1;
end
a = [1 2]; b = bump(a); bump(a);
disp([a b])
%% idx-alias-literal-in-loop
for k = 1:2
  v = [0 0 0]; v(k) = k;
  disp(v)
end
%% idx-map-is-reference
m = containers.Map(); m('b') = 1; n = m; n('a') = 2;
disp(keys(m)); disp(m.Count); disp(isKey(m, 'a'))
%% idx-multi-assign-targets
v = zeros(1, 2); [v(1), v(2)] = max([4 9 1])
[s.val, s.pos] = min([4 9 1]); disp([s.val s.pos])
%% lists-as-targets
1;
function [a,b,c]=three(), a=1;b=2;c=3; end
[a b]=size([1 2]); [a,b]
clear
[s.a,s.b]=deal(1,2)
clear
[c{1:3}]=three()
clear
[c{1:2},d]=three()
clear
[s(1:2).a]=deal(1,2); s(2)
clear
[s(1:2,1:2).a]=deal(1,2,3,4); size(s), [s.a]
clear
s=struct('a',{1,2}); [s.b]=deal(5); [s.a]=s([2 1]).a; [s.a s.b]
%% lists-as-values
c={1,2,3}; [a,b]=c{:}
clear
c={1,2,3}; a=c{:}
clear
try, c={1}; [a,b]=c{:}
catch err, disp(err.message), end
clear
try, c={}; a=c{:}
catch err, disp(err.message), end
clear
try, [a,b]=1
catch err, disp(err.message), end
clear
[a]=1
clear
[a,b]={1,2}{:}
clear
c=cell(2); [c{:}]=deal(1,2,3,4); c
clear
[a(1),a(2)]=deal(1,2)
clear
[a(1:2),b]=deal([1 2],3)
%% structs-grow
s(3).a=1; s(2), size(s)
clear
s(2,3).a.b(2).c=1; size(s), s(2,3).a.b(1)
clear
s.a.b.c=1; s.a.b.d=2; s.a
clear
s.("a b")=1; s.("1")=2; s
clear
s.a=1; s(2).a=2; s(1)=[]; s
clear
s.a=1; s(:,2)=s; size(s)
clear
try, s=struct('a',1); s(2)=struct('b',1)
catch err, disp(err.message), end
clear
s=struct('a',1,'b',2); s(2)=struct('b',3,'a',4); s(2)
clear
s=struct(); s(2).a=1; s(1)
clear
s=struct('a',{1,2,3}); s([1 3])=s([3 1]); [s.a], s(:)(2).a, s(end).a
%% empty-becomes-container
x=[]; x.a=1
clear
x=''; x.a=1
clear
x={}; x.a=1
clear
x={}; x(1).a=1
clear
x=[]; x(2).a=1
clear
x=[]; x{2}=1
clear
try, x=1; x{1}=1
catch err, disp(err.message), end
clear
x=zeros(0,3); x{2}=1
%% cells
c={}; c{3}.a=1; c{2}{2}=3
clear
c={1,2,3}; c(2)=[], c{1}=[], c(:)=[]
clear
c=cell(2,2); c(:,1)=[], c(1,:)=5
clear
try, c={1,2}; c(1)={}
catch err, disp(err.message), end
clear
c={1,2}; c(:)={7}
clear
try, c={1,2}; c{0}
catch err, disp(err.message), end
clear
try, c={1,2}; c{1.5}
catch err, disp(err.message), end
clear
try, c={1,2}; c{1,3}
catch err, disp(err.message), end
clear
try, c={1,2}; c{}
catch err, disp(err.message), end
clear
c={1,2}; c()
%% cell-lists
c={1,2}; [c{:}]=c{[2 1]}
clear
c={1,2}; c{:}
clear
try, c={1,2}; c{:}+1
catch err, disp(err.message), end
clear
c={1,2}; x=magic(3); x(c{:}), x(c{:})=0
clear
c={':',2}; x=magic(3); x(c{:})
clear
x={1,{}}, y={{},{}}, z={[],{1}}, w=[{},1], c={}; v={c{:}}, u={c{:},1;2}
clear
try, {1,2;3}
catch err, disp(err.message), end
clear
c={1,2}; {c{:};3,4}, {c;3}
%% deletion
a=1:5; a([])=[]; a(:)=[]
clear
a=magic(3); a(:,:)=[], a=magic(3); a(:,1:3)=[], a=magic(3); a(1:3,:)=[]
clear
try, a=magic(3); b=[]; a(1,:)=b
catch err, disp(err.message), end
clear
try, a=magic(3); a(1,:)=zeros(0,0)
catch err, disp(err.message), end
clear
a=magic(3); a(1,:)=''; a(:,1)=""
clear
a=magic(3); a(1,:)=[;]
clear
a=magic(3); a([],2)=[]; a(2,[])=[]; a(false,:)=[]
%% deletion-in-three-dimensions
a=ones(3,3,3); a(:,:,2)=[]; size(a), a(:,2)=[]; size(a)
clear
try, a=ones(3,3,3); a(:,5)=[]
catch err, disp(err.message), end
clear
a=ones(3,3); a(:,:,1)=[]; size(a)
clear
try, a=ones(3,3); a(:,:,2)=[]
catch err, disp(err.message), end
clear
try, a=ones(3,3); a(1:2,[],1)=[]; a(1,2,[])=[]; size(a)
catch err, disp(err.message), end
clear
try, a=ones(3,3); a(1:3,2)=[]
catch err, disp(err.message), end
clear
try, a=ones(3,3); a(1:2,1:2,[])=[]; a(1:3,:,1)=[]
catch err, disp(err.message), end
clear
try, a=ones(3,3,3); a(1:2,1:2,[])=[]; a(1,[],1:2)=[]; size(a)
catch err, disp(err.message), end
clear
a=ones(3,3); a([],5)=[], a(5,[])=[]
clear
try, a=[]; a(:,1)=[]
catch err, disp(err.message), end
clear
try, a=[]; a(1)=[]
catch err, disp(err.message), end
clear
try, x(1)=[]
catch err, disp(err.message), end
clear
s.a=1:3; s.a(2)=[]; s.b=[]; c={1:3}; c{1}(1)=[]; s, c
%% growth-by-colon
a=1:3; a(:,:,2)=4:6
clear
a=[]; a(:,1)=1:3, b=[]; b(1,:)=1:3, c=[]; c(:,:,2)=[1 2;3 4]
clear
try, a=[]; a(:)=1, a(:)=1:3
catch err, disp(err.message), end
clear
a=[]; a(:,:)=1:3, b=[]; b(1:2,:)=ones(2,3), d=[]; d(:,1:2)=5
clear
a=1:4; a(:)=[1 2;3 4], a([1 2;3 4])=5:8
%% masks-and-end
1;
function r=id(x), r=x; end
a=magic(3); a(logical([1 0;0 1])), a(a>5)', a(true), a(false), a(true(1,9)), a(true(3,1),[true false true])
clear
a=5; a(true), a(false), a([1 1;1 1]), a(:,[1 1]), a([]), a(zeros(0,3)), a(false(1,0))
clear
a=1:5; a(end/2+0.5), a(min(end,9)), a([1 end]), a(end:-2:1), a(a(end)), a(id(end)), a(numel(a(1:end-1)))
clear
try, id(end)
catch err, disp(err.message), end
clear
f=@(x)x; f(end)
clear
magic(3)(end), magic(3)(end,1)
clear
a={1:3,2:7}; a{end}(end), s.x=a; s.x{1}(end-1)
clear
a=1:3; a(end+1)=4; a(end+2)=6, a(end)=[]
clear
a=1:3; a()
clear
try, a=1:3; a()=1
catch err, disp(err.message), end
%% class-after-assignment
1;
function r=id(x), r=x; end
a='abc'; a(2)=65, a(5)='x'; double(a)
clear
a=1:3; a(2)='a'
clear
a=1:3; a(2)=int8(5); class(a), a=1:3; a(2)=single(5); class(a), a=int8(1:3); a(2)=300.5, a(1)=int16(500)
clear
a=[]; a(1)=true; class(a), a=[]; a(1)='a'; class(a), a=[]; a(1)=int8(1); class(a), a=[]; a(1)=single(1); class(a), a=''; a(1)=65; class(a)
clear
a=[1i 2]; a(1)=1; iscomplex(a), a=complex([1 2]); iscomplex(a(1)), iscomplex(a(:)), iscomplex([a]), iscomplex(+a), iscomplex(a'), iscomplex(id(a)), b=a; iscomplex(b)
%% struct-arrays
s=struct('a',{{1,2}}); s.a{:}, size(s), s=struct('a',{},'b',{}); size(s), isempty(s), s(2).b=1; s(1)
clear
s(2).a=1; s(2).b=2; s(1)=[]; s(3)=s(1); [s.a], numel(s(2).b)
clear
s=struct('a',{1,2;3,4}); s(:,1)=[]; [s.a], s(1,3).a=9; size(s), s(2,:).a
clear
s=struct('a',{1,2,3}); [s(2:3).a]=deal(7,8); [s.a], [s([true false true]).b]=deal('x'); {s.b}
clear
try, s=struct('a',{1,2,3}); s(2:3).a=5
catch err, disp(err.message), end
clear
s=struct('a',{1,2,3}); s(1:2)=struct('a',0); [s.a], s(:)=s(3); [s.a], s(5:6)=s(1); {s.a}
%% deep-targets
a.b(2).c(3).d=1; size(a.b), size(a.b(2).c), a.b(2).c(1), [a.b(2).c.d]
clear
a{2}.b{3}(2).c=1; a{2}.b{3}(2), [a{2}.b{3}.c]=deal(5,6); [a{2}.b{3}.c]
clear
c=cell(1,2); [c{:}]=deal(struct('a',1)); c{2}.a, [c{:}].a
clear
try, [a(1:2).b]=deal(1,2); [a(1:2).c.d]=deal(1,2)
catch err, disp(err.message), end
clear
[a.b{1:2}]=deal(1,2), [x{2,1:2}]=deal(3,4)
clear
a=struct('v',{1,2}); b=a; b(1).v=9; a(1).v, a(end+1).v=3; numel(b), a(end).v(end+1)=4; a(3)
clear
a=struct(); a(2)=struct(); size(a), b=struct([]); b(1).x=1, c=struct([]); c(3)=struct('y',1); size(c)
clear
a.b=[]; a.b.c=1; a.d=[]; a.d(2).e=1; a.f=[]; a.f{2}=1; a
%% linear-deletion-and-growth
a=1:5; a(logical([1 0 1]))=[], a([true false])=7, a(false)=1, a(true(1,5))=1
clear
a=magic(3); a(:,end+1)=1; a(end+1,:)=2; a(a>5)=[], b=magic(3); b(b>100)=[]; size(b), b([1 2 3])=[]
clear
a=magic(3); a(2:4)=[], a=magic(3); a(logical([0 1 1]))=[], a=magic(3); a(logical([1 1]))=[], a=magic(3); a(3:-1:1)=[]
clear
a=1; a(:,:)=2, a(:,:,:)=3, a(1,:)=[], a=1; a(:)=[], a=1; a(1)=[], a=1; a([1 1])=[], a=1; a(true)=[]
clear
try, a=(1:3)'; a(5)=1, a([1 2])=[], a=zeros(0,1); a(2)=1, a=zeros(0,3); a(2)=1, a=zeros(3,0); a(2)=1
catch err, disp(err.message), end
clear
try, a=ones(2,0); a(:,end+1)=[1 2], a=zeros(0,2); a(end+1,:)=[1;2], a=zeros(0,2); a(:,1)=1:3
catch err, disp(err.message), end
%% pages-and-overlaps
a=reshape(1:8,2,2,2); a(:,:), a(:,:,:,1)(:)', a(2,:), a(:,:,[2 1])(1), a([1 2;3 4]), a(ones(2,2,2))(:)', a(:,3)=0; a(:)'
clear
a=[]; a(1:0)=1, a([],[])=1, a(2,[])=1; size(a), a=[]; a([],3)=zeros(0,1); size(a), a=[]; a(:,:,:)=ones(2,2,2); size(a), a=[]; a(1,:,:)=ones(2,3); size(a), a=[]; a(:,1,:)=ones(2,3); size(a), a=[]; a(:,:,1)=1:3; size(a), a=[]; a(1,1,:)=1:3; size(a)
clear
x=1:3; x(end+1:end+2)=[4 5], x(:)=x(end:-1:1), x(x)=1:5, x(2:end)=x(1:end-1)
clear
x='abc'; x(:,:,2)='def'; size(x), x="a"; x(3)="c"; double(x), typeinfo(x), x(:)', x([])
clear
x=single(1:2); x(2)=1i; class(x), x=int8(1:2); x(1)=true, x(2)='a', x=1:2; x(1)=true; class(x)
clear
r=1:3; r(2)=5, r=1:3; r(end+1)=4, r=1:3; r(2)=[], r=0:2; r+=1, r(:,:,1), r([]), r(:)
clear
try, int8(1):NaN
catch err, disp(err.message), end
clear
try, int8(1):Inf
catch err, disp(err.message), end
clear
try, uint8(1):-1
catch err, disp(err.message), end
clear
for k=intmax('int8')-1:intmax('int8'), k, end, for k=single(1):2, class(k), end, for k='a':'b', k, end
clear
class(single(1):single(3)), numel(single(0):single(0.1):1), single(1):NaN, size(single(1):0), single(0):Inf:1
