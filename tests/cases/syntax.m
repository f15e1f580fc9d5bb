%% syn-bracket-minus
a = 5; b = 2;
p = [a -b], q = [a - b], r = [a-b], s = [a- b]
%% syn-bracket-space-paren
v = [10 20 30];
a = [v (2)]
b = [v(2) (2)]
c = [(v (2)) 1]
%% syn-bracket-not
a = 1; b = 0;
disp([a ~b]); disp([a ~= b]); disp([a !b]); disp([a != b]); disp([a == b, ~ b])
%% syn-bracket-range
n = 3;
disp([1:n 7]); disp([1 : n + 1]); disp([1:n +1]); disp([n:-1:1 -1]); disp([0 1:2:5 9])
%% syn-bracket-newline-rows
A = [1 2 3
     4 5 6;

     7, 8, 9
    ]
%% syn-trailing-separators
a = [1, 2, 3,]
b = [1; 2;]
c = [1, 2,; 3, 4,;]
d = {1, 'x',};
disp(size(d))
%% syn-brace-whitespace
c = {1 -2, 3 - 4, 'a' 'b', [5 6] {7}};
disp(numel(c)); disp(c{3}); disp(class(c{end}))
%% syn-anon-in-cell
fs = {@(x) x + 1, @(x) x * 2, @sin, @() 42};
disp(numel(fs)); disp(fs{1}(1)); disp(fs{2}(4)); disp(fs{4}())
%% syn-quote-after-space
a = 'xy';
b = [a ' and ' a]
c = [a' a']
%% syn-transpose-double
a = [1 2 3];
b = a''
c = a'.'
d = a'*a''
%% syn-transpose-then-string
x = [1; 2];
fprintf('%d %d\n', x'); disp('it''s done'); y = x'; % don't read this as a string
disp(y)
%% syn-conjugate-transpose
z = [1+2i, 3-4i];
a = z'
b = z.'
%% syn-quote-escapes
a = 'tab\there', b = "tab\there"
c = 'say "hi"', d = "say \"hi\" and ""bye"""
e = '''', f = "it's"
%% syn-comment-chars-in-strings
s = '100% sure # really'; disp(s) % comment
t = "a ... b; c, d"; disp(t) # comment
u = ['[' '%' ']']; disp(u)
%% syn-block-comment-hash
x = 1;
#{
this isn't code (
#}
%{ text after the brace makes this a line comment
x = x + 1;
disp(x)
%% syn-continuation-expr
total = 1 + ... first term
        2 * ...
        3
%% syn-continuation-args
fprintf(['first part, ' ...
         'second part %d %d\n'], ...
        1, ... % one
        2);
%% syn-command-words
disp hello
disp 'two words'
strcat ab cd
%% syn-command-terminators
disp one; disp two, disp three % comment
upper abc;
disp(ans)
%% syn-command-clear
alpha = 1; beta1 = 2; beta2 = 3; keep = 4;
clear alpha beta*
disp([exist('alpha', 'var') exist('beta1', 'var') exist('keep', 'var')])
clear all
disp(exist('keep'))
%% syn-end-arithmetic
v = 10:10:60;
disp(v(end)); disp(v(end-1)); disp(v(end/2)); disp(v(end:-2:1)); disp(v([1 end])); disp(v([end -1+end]))
%% syn-end-in-call
v = [4 8 15 16 23];
disp(v(min(end, 9))); disp(v(floor(end/2)+1:end)); disp(v(mod(7, end)))
%% syn-end-inside-block
v = 1:4;
if v(end) == 4, disp(v(end-1)), end
for k = v(2:end) disp(k), end
%% syn-prec-power-unary
a = -2^2
b = 2^-1
c = 2^3^2
d = -2^-2
e = (-2)^2
%% syn-prec-not
x = 5;
a = !x == 0, b = ~(x == 0), c = -x', d = !0 + 1
%% syn-prec-colon-transpose
a = 1:3'
b = (1:3)'
%% syn-chained-comparison
x = 10;
a = 1 < x < 5
b = 3 > 2 > 1
%% syn-prec-divide
m = 4;
a = 1/2*m, b = 1/(2*m), c = 8/2/2, d = 2\8, e = [2 4].\[8 8]
%% syn-number-dot-operator
v = [1 2 4];
a = 1./v, b = 2.^v, c = 3.*v, d = 1.', e = 5.
%% syn-hex-binary-literals
a = 0xFF, class(a)
b = 0b101, class(b)
c = 0x1F0; class(c)
%% syn-endif-keywords
for k = 1:3
  if k == 1, disp('one'); elseif k == 2, disp('two'); else, disp('many'); endif
endfor
while k > 1, k--; endwhile
switch k, case 1, disp('back'); endswitch
try, error('x'); catch, disp('caught'); end_try_catch
%% syn-if-paren-no-comma
x = 3;
if (x > 2) disp('big'), end
if (x > 2) && (x < 5) y = 1; else y = 2; end
while (x > 0) x -= 1; end
disp([x y])
%% syn-for-parens
for (k = 1:2) disp(k); end
for (k = [5 6])
  disp(k)
endfor
%% syn-increment
k = 1; k++; k++; disp(k)
k--; disp(k)
++k; disp(k)
v = [1 2]; v(2)++; disp(v)
%% syn-compound-assign-indexed
A = zeros(2); A(1,:) += [1 2]; A(:,2) *= 3
s.n = 1; s.n += 2; c = {1}; c{1} -= 5;
disp([s.n c{1}])
%% syn-separators-and-ans
3 + 4;
ans * 2
x = 9; x;
ans
a = 1, b = 2; c = 3;;
%% syn-index-on-results
disp(magic(4)(2, 3)); disp([10 20 30](2)); disp({1, 'b'}{2}); disp('hello'(end:-1:1))
disp(size(ones(2, 5))(2)); disp((1:5)(end)); disp(struct('a', 7).a)
%% syn-multi-assign-forms
[r c] = size(ones(2, 3))
[~, k] = max([3 9 2])
[ a , b ] = deal(1, 2);
[n] = numel([a b])
%% syn-python-keyword-names
lambda = 0.1; def = 2; in = 3; is = 4; from = 5; None = 6; pass = 7; import_ = 8;
s.class = 1; s.lambda = 2; s.if = 3;
disp(lambda * (def + in + is + from + None + pass + import_)); disp(s.class + s.lambda + s.if)
%% syn-keyword-prefix-names
endpoint = 1; format_id = 2; iffy = 3; do_it = 4; end_time = 5; _tmp = 6;
disp(endpoint + format_id + iffy + do_it + end_time + _tmp)
%% update-operators
a=3; a+=2; a-=1; a*=3; a/=2; a^=2; a.^=2; a|=0; a&=1; a
clear
a=[1 2;3 4]; a\=[1;2], a.*=2, a./=2, a.\=1
%% increments
a=[3 5]; b=2.^a++, a
clear
a=[3 5]; a--', a
clear
a=0; b=a++-2, c=1:a++, a
clear
a=0; a++; ++a; a
clear
a=1; a++ + a++
clear
a=2; ++a*3, --a-2, !a-2
clear
a=2; [1:10](++a:5)
clear
a=0; ++a&1, --a|0, --a&&1, ++a||0
clear
a=[0 -1]; [1 1] & a++, [0 0] | a++
clear
a=5; b=2; b+=a++
clear
a=1; b=a+(a=5)
clear
a=[1 2]; a(1)++; a(2)--; a
clear
s.a=1; s.a++; s.a+=2; c={1}; c{1}++; s.a, c{1}
clear
a=2; 2^++a, 2^a++, a
%% chained-expressions
try, eval('1:2:5:9')
catch err, disp(err.message), end
clear
(1:3)(2), {1,2}{2}, [1 2 3](end), 'abc'(2), "abc"(end:-1:1), magic(3)(2,:)(2), 5(1)
clear
a=b=c=3
clear
(a=3)+1
clear
[a,b]=deal(1,2), c=([a,b]=deal(3,4))
%% range-limits
1:NaN, NaN:1, 1:NaN:3, Inf:Inf, -Inf:-Inf, Inf:1, 1:Inf:5, 1:-Inf:5, 0:Inf:Inf, Inf:Inf:Inf, Inf:-1:Inf, -Inf:Inf:Inf, 1:Inf:1
clear
try, size(1:Inf)
catch err, disp(err.message), end
clear
try, x=1:Inf
catch err, disp(err.message), end
clear
try, x=Inf:-1:1
catch err, disp(err.message), end
clear
try, x=-Inf:Inf
catch err, disp(err.message), end
clear
size(0:1e-3:1), size(1.8:0.05:1.9), size(1.85:0.05:1.9), size(0:0.1:1-eps), size(-1:0.1:0), size(0:pi/10:pi), size(1e15:1e15+10), size(0.1:0.3), size(0.1:0.2:0.3), size(1:3-2*eps), size(0:1-eps), size(0:0.1:0.1-eps/8),size(0:1:-eps)
clear
r=1:3; typeinfo(-r), typeinfo(r+1), typeinfo(r*2), typeinfo(+r), typeinfo([r]), typeinfo(r(:)'), typeinfo((r)), typeinfo(r(:,:)), typeinfo(r(1:2)), typeinfo(1:1), typeinfo(1:0)
clear
-(0:2), (0:2)*2, (0:2)+0.5, 0:5, -3:1, 0:0.5:1, 1e5:1e5+2
%% range-classes
try, int8(1):int8(5), int8(5):-2:0, uint8(5):-1:1, int8(120):10:127, int8(1):0.5:3
catch err, disp(err.message), end
clear
try, int8(1):300
catch err, disp(err.message), end
clear
try, int8(1):int16(3)
catch err, disp(err.message), end
clear
try, uint8(1):int8(1):5
catch err, disp(err.message), end
clear
intmax('int64')-2:intmax('int64'), intmin('int8'):127:intmax('int8'), uint8(5):-300:1
clear
[1 2]:[3 4], []:3, 1:[]:3, (1+i):3
clear
try, {1}:3
catch err, disp(err.message), end
clear
max(1:0), sum(1:0), sort(3:-1:1), numel(1:1e10), (1:1e10)(end), size(1:1e15)
%% literals
0x1F, 0b101, class(0xFFFF), 0xFFs8, 1_000, 1e1_0, 1d2, 1i, 2J, 1.e1, .5, 5., 1..^2, 1.', 0b1u16
clear
'a''b', "a""b", "\x41\101\a\0"+0, 'a\n', ["a" 'b'], "a\
b"
clear
[1 - 1], [1 -1], [1 - 1 -1], [1, - 1], [a=1 2], [1 ...
 2], [1 % c
 2], [1 # c
]
%% continuations
x=1 + ...  comment
 2
clear
x=[1,2,...
%c
3]
clear
x=(1+
2)
clear
x={1,
2}
%% commands
strcat a(1, 2) b% c
clear
disp -1, disp +a
clear
pi -1, e +1
clear
disp ==a
clear
%{
1
%}
2
clear
1;ans, a=2; a; ans, a(1); ans, s.a=3; s.a; ans, c={4}; c{1}; ans, (a); ans
clear
a=1; a, (a), a(1), s.x=1; s.x, s(1).x=2, c{2}=1
%% concatenation-sizes
try, size([zeros(0,3);1 2])
catch err, disp(err.message), end
clear
size([zeros(1,0),zeros(0,1)]), size([zeros(1,0);zeros(1,0)]), size([zeros(0,1),zeros(0,1)]), size([zeros(1,0),1;2]), size([[],zeros(0,3)])
%% blanks-and-comments-in-literals
1;
function r=id(x), r=x; end
try, eval('c={@() 1, @(x) x + 1 , @sin}; size(c), c={@() 1 2}')
catch err, disp(err.message), end
clear
c={@(x) x', 2}; size(c), d={@(x) x (1)}; size(d), e=[1, id(@() 1)()]
clear
[1 -...
2], [1 ...
-2], [1, ...
 ...
 2], ['a' ...
'b'], {1 ...
;2}
clear
x=[1 2 % a
 % b
 3 4 ... c
 ]
clear
if 1 ...
 && 0, 1, else, 2, end
%% keywords-as-fields
try, a.if=1; a.end=2; a.for, a.("end")
catch err, disp(err.message), end
clear
a.end=1:3; a.end(end), b=[a.end(end) a.end(1)]
clear
x=1;x(end+1)=2;if x(end) x, end
%% headers-without-separators
try, if (1) (2), end
catch err, disp(err.message), end
clear
if (1) [1 2], end
clear
while (0) endwhile, for (k=1:2) k, endfor, for k=(1:2) k; end, for (k=1) endfor
clear
switch 1
% c
case 1
% d
end
clear
try, eval('1e3i, 1e+3, 0e0, 1E-2j, 0xAi')
catch err, disp(err.message), end
clear
a=1; a += 1, a -= 1, a *= 2, a .*= 2
clear
try, eval('a={1,2}; a{1} += 1, [a{:}] += 1')
catch err, disp(err.message), end
%% precedence
a=[2 3]; -a', a'.^2, a.^a', 2.^a', a(1)^a(2), a.^-a, a.^!a, 2^-1^2, 2^+2^3
clear
b={1,2}; b{1}', -b{2}, b{2}^b{2}, b{1}++, ++b{2}, b
clear
a=1; b=a++ * 2, b=a-- - 1, b=- a ++, b=! a --
clear
a=2; b=(a+=1)*2, (a)++, a
clear
a=0; a|=1, a&=0, a=4; a^=0.5, a\=4
