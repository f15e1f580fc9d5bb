%% integer-arithmetic
int8(127)+1, int8(-128)/-1, -int8(-128), int8(5)/int8(2), uint8(3)-5, int8(2)^7, 2^int8(7), int8(2)^-1, int8(2)^0.5, abs(int8(-128)), int8(1)/0, int8(0)/0, int8(-2)^0.5
clear
intmax('int64')-1, intmax('uint64')/2, intmax('int64')*0.5, int64(9007199254740993)+0, intmax('uint64')-intmax('uint64')/3, int64(3)^39, intmin('int64')/int64(-1), mod(intmax('uint64'),10)
clear
try, int8([1 2;3 4])^2
catch err, disp(err.message), end
%% complex-and-special-matrices
1i<2, -1<1i, complex(-1,0)>1, complex(-1,-0)>=complex(-1,0), [1i -1i]>1, single(1i)==1i, max([1i 1]), sort([-1 1i -1i 1])
clear
x=[complex(-1,0),complex(-1,-0),i,-i,1]; sort(x), issorted(sort(x)), 1./imag(x)
clear
(1+i)*Inf, Inf*i, 1/(0i), (1+i)/0, complex(Inf,NaN)*2, (1+i)^2, i^i, (-8)^(1/3), 0^0, (0i)^0, 2^(1+i), [1+i 2].^[2 3], Inf+Inf*i
clear
P=eye(3)(:,[2 3 1]); typeinfo(P), typeinfo(P*P), typeinfo(P'), typeinfo(inv(P)), det(P), typeinfo(P^2), typeinfo(P^-1), typeinfo(P\P), typeinfo(2*P), typeinfo(P(:,[2 1 3])), P*[1;2;Inf], [1 2 Inf]/P, typeinfo(P*eye(3)), sizeof(P), find(P)', typeinfo(single(P))
clear
D=diag([1 2 0]); D\[1;2;3], [1 2 3]/D, D*[Inf;1;1], det(D), inv(D), pinv(D), D(2,2)=5; typeinfo(D), D(1,2)=1; typeinfo(D), sizeof(eye(3)), eye(2,3)*ones(3,1), eye(2,3)\[1;2], eye(3,2)'
clear
typeinfo(eye(3)([1 2 3],:)), typeinfo(eye(3)(:,:)), typeinfo(eye(3)(:,1:3)), typeinfo(eye(3)(1:2,:)), typeinfo(eye(3)(1:2,1:3)), typeinfo(eye(3)([2 1 3],[2 1 3]))
clear
[1 2;3 4]\[1;2], [1 2;2 4]\[1;2], [1 2 3]\1, zeros(0,2)\zeros(0,1), single([1 2;3 4])\[1;2], 2\[2 4], [1 2;3 4]'\[1;2], zeros(2,0)\[1;2]
clear
{1,2}', struct('a',{1,2})'(2).a, 'ab'', (1:2)'', true', int8([1 2])', [1i 2].', []'
%% eval-forms
1;
function [a,b]=two(), a=1; b=2; end
function g=gg(), global GG; g=GG; end
eval('x=1;','y=2'); eval('error("a:b","c")','[m,i]=lasterr')
clear
eval('eval("error(\"x\")","error(\"y\")")','disp(lasterr)')
clear
eval('1;'); ans
clear
x=eval('two'); [a,b]=eval('two()'), eval('two')
clear
eval(['x=1' char(10) 'y=2']); eval('z=3 % c'); eval('%c'); eval(';')
clear
eval('function r=zq(x), r=x+1; end'); zq(1), exist('zq'), clear zq, exist('zq')
clear
eval("x=1;\n", "2"); x=eval("1\n"), y=eval("2;"), z=eval("3,")
clear
eval('global GG'); eval('GG=4;'); gg(), clear -global GG
clear
for k=1:2, eval('if k==1, k, end'); end
clear
x=evalc('disp(1); x=2'), evalc('1;'), size(evalc(''))
clear
try, evalc('disp(1); error("x")'), catch, disp(lasterr), end
%% handles-and-text
1;
function r=id(x), r=x; end
f=@(x) x; g=f; isequal(f,g), func2str(str2func(func2str(f))), class(str2func('@sin')), str2func('@ (x) x')
clear
f=str2func('id'); f(1), functions(f).function, nargin(f), is_function_handle(f)
clear
f=@containers.Map; class(f()), func2str(f)
clear
f=@(varargin) varargin; f(), f(1,2)
clear
a=1; f=@() a; a=2; f(), g=@() f(); clear f; g()
clear
f=@(n,f) ifelse(n<1,1,n); f(2,f)
clear
try, eval('x=1; f=@() x++;')
catch err, disp(err.message), end
clear
f=@() eval('1+1'); f()
%% subsref-and-subsasgn
m=containers.Map(); m('a')=struct('b',1); m('a').b, s.m=m; s.m('c')=2; m.Count, subsref(m,substruct('()',{'c'})), subsref(m,substruct('.','keys')), subsref(m,substruct('.','isKey','()',{'a'}))
clear
try, subsasgn([],substruct('.','a','()',{2}),1), subsasgn({},substruct('{}',{2}),1), subsasgn(1:3,substruct('()',':'),0), subsref(magic(3),substruct('()',{':',1}))
catch err, disp(err.message), end
%% wide-integers
int64(9007199254740993), -int64(9007199254740993), int64(-9007199254740993), uint64(18446744073709551615)-1, uint64(18446744073709551616), int64(9223372036854775808), int64(-9223372036854775808), uint64(-9007199254740993), class(9007199254740993), double(9007199254740993)
clear
intmax('uint64')+(-1), uint64(1)-(-2^63), intmax('int64')+(-2^63), 2^64-intmax('uint64'), uint64(2)^63, uint64(2)^64, int64(-2)^63, intmax('int64')/-1, 1e19-intmax('int64'), intmin('int64')*-1, int64(7)/int64(2), bitshift(intmax('uint64'),-1)*2
clear
x=[complex(-1,0),complex(-1,-0),i,-i,1]; xs=sort(x); xf=single(x); issorted(xs), issorted(sort(xf)), double(sort(xf))==xs
clear
z=complex(-1,0); [z==-1, z<1, z>1, 1<z, z<=-1, z>=-1, z<i, -1<z, -1>z], [-1 1]<[i i], single(-1)<i
%% diagonal-and-permutation
D=diag([1 2 3]); P=eye(3)([2 3 1],:); A=magic(3); typeinfo(D*P), typeinfo(P*D), typeinfo(P+P), P*A, A*P, P\A, A/P, P', det(P), full(P^3), typeinfo(P([1 2 3],:)), P(2,:), P(4), typeinfo(P.'), typeinfo(D\P), typeinfo(-P), typeinfo(P(:,:))
%% operator-functions
plus(1,2,3), minus(5,[1 2]), times(2,3,4), mtimes([1 2],[1;2],3), rdivide(1,4), ldivide(4,1), mrdivide(1,4), mldivide(2,4), power([1 2],2), mpower([1 1;0 1],3)
clear
and(1,[1 0],1), or(0,0,[0 2]), not([1 0]), uminus(int8(-128)), uplus('a'), eq(1,1), ne(1,1), lt(1,2), le(2,2), gt(1,2), ge(1,2)
clear
transpose([1i 2]), ctranspose([1i 2]), colon(1,3), colon(5,-2,1), cellfun(@minus,{5},{2})
%% elementary-functions
sqrt(-4), log(-1), log2(8), log10([1 100]), exp(int8(1)), abs('a'), sign(-0.5), round([-2.5 2.5]), fix(-2.7), floor(1.5+2.5i), asin(2), acos([2 1i]), log1p(0.1i)
clear
[f,e]=log2([8 0 Inf -3]), [f,e]=log2(3+4i)
clear
mod(-1,3), mod(5,0), mod(0.3,0.1), rem(-5,3), mod(int8(-5),3), rem(300,int8([2 3])), atan2(int8(1),2), hypot(3,4,12), hypot(3i,int8(4))
clear
try, mod(int8(1),int16(2))
catch err, disp(err.message), end
clear
try, mod({1},2)
catch err, disp(err.message), end
clear
try, sqrt({1})
catch err, disp(err.message), end
%% cat-functions
try, cat(1,zeros(1,0),[1 2])
catch err, disp(err.message), end
clear
try, vertcat('ab','abc')
catch err, disp(err.message), end
clear
try, cat(0,1,2)
catch err, disp(err.message), end
%% range-counts
numel(1:0.3/0.1), numel(1.9:-0.2:1.7), numel(1.85:0.05:1.9), numel(1:eps:1+eps), numel(0:0.1:1), printf('%.17g\n',(1:0.3/0.1)(end))
clear
n=0; for k=1:0.3/0.1, n+=k; end, n
%% counting-arguments
1;
function nc(varargin), narginchk(1,2); disp('fine'); end
function [a,b,c]=noc(), nargoutchk(1,2); a=1; b=2; c=3; end
function names(varargin), for k=1:nargin, disp(['<' inputname(k) '>']); end, disp(inputname(2,false)); end
nc(1), nargchk(1,2,3), nargchk(1,2,0,'struct'), nargchk(1,2,1), nargin('nc'), nargout('noc')
clear
try, nc()
catch err, disp(err.message), end
clear
try, nc(1,2,3)
catch err, disp(err.message), end
clear
try, [a,b,c]=noc()
catch err, disp(err.message), end
clear
try, nargin('sin')
catch err, disp(err.message), end
clear
try, nargin('nosuch')
catch err, disp(err.message), end
clear
x=1; names(x,x+1,2)
%% evaluating-elsewhere
1;
function give(), assignin('caller','given',evalin('caller','seed')+1); end
seed=4; give(); given, feval('max',[1 5]), builtin('abs',-1), x=eval('error("x")','7'), t=evalc('y=1')
clear
try, assignin('base','for',1)
catch err, disp(err.message), end
clear
try, evalin('there','1')
catch err, disp(err.message), end
clear
try, feval('nosuch')
catch err, disp(err.message), end
%% names
1;
function nc(varargin), narginchk(1,2); disp('fine'); end
x=1; [exist('x') exist('sin') exist('nc') exist('nosuch') exist('x','file') exist('sin','builtin') exist('.','dir')]
clear
[isvarname('a') isvarname(1) isvarname('for') isvarname('_a')], numel(iskeyword()), iskeyword('end'), is_dq_string("a"), is_sq_string("a"), typeinfo(1:3), typeinfo(single(1i)), symvar('x*y+sin(z)+pi')
clear
try, exist('a','foo')
catch err, disp(err.message), end
%% clearing
a=1; ab=2; b=3; clear a*; [exist('a') exist('ab') exist('b')]
clear
a=1; ab=2; b=3; clear -x a*; [exist('a') exist('ab') exist('b')]
clear
a=1; ab=2; b=3; clear -regexp b$; [exist('a') exist('ab') exist('b')]
clear
a=1; ab=2; b=3; clearvars a* -except ab; [exist('a') exist('ab') exist('b')]
clear
global g; g=1; clear g; global g; g, clear -global g; global g; g
%% listing
a=1; b=[1 2]; c=who('a*','b'), s=whos('b'); s.size, s.bytes, s.class, who('zzz')
%% error-arguments
try, error('50% of %d')
catch err, disp(err.message), end
clear
try, error('a:b')
catch err, disp(err.message), end
clear
try, error('a:b c','x')
catch err, disp(err.message), end
clear
try, error('x:y','a\tb %d\n',3)
catch err, disp(err.message), end
clear
error(''); error('%s',''); error(struct('message','','identifier','a:b')); disp('none')
clear
try, error(struct('message','m','identifier','a:b','stack',struct('file','f','name','n','line',1,'column',2))); catch e, e.stack, end
clear
try, rethrow(struct('message','m'))
catch err, disp(err.message), end
clear
lasterr('a','b:c'); [m,i]=lasterr, lasterror('reset'); lasterror
%% warning-states
1;
function quiet(), warning('off','m:n','local'); warning('query','m:n'); end
s=warning('off','a:b'), warning('query','a:b'), warning(s); q=warning('query','a:b')
clear
quiet(); warning('query','m:n')
clear
try, warning('error','a:c'); warning('a:c','now %s','fatal')
catch err, disp(err.message), end
clear
saved=warning(); warning('off','all'); warning('a:d','unseen'); [m,i]=lastwarn, warning(saved); warning('query','a:c')
clear
try, warning('error','all')
catch err, disp(err.message), end
%% cleanup-objects
1;
function guarded(), g=onCleanup(@() disp('tidied')); error('stop'); end
try, guarded()
catch err, disp(err.message), end
clear
c=onCleanup(@() disp('first')); d=c; clear c; disp('kept'); d=1; disp('after')
clear
try, onCleanup(1)
catch err, disp(err.message), end
%% settings
1;
function deeper(), max_recursion_depth(10,'local'); disp(max_recursion_depth); end
deeper(); max_recursion_depth, old=PS2('? '), PS2(old); more off; page_screen_output, pause off; pause; pause('query'), pause on
clear
try, PS1(1)
catch err, disp(err.message), end
clear
try, more foo
catch err, disp(err.message), end
%% path-and-folders
1;
function put(name,text), fid=fopen(name,'w'); fputs(fid,text); fclose(fid); end
mkdir('lib'); mkdir('lib/sub'); mkdir('lib/private'); put('lib/sub/seven.m',"function y=seven()\ny=7;\nend"); genpath('lib'), addpath(genpath('lib')); seven, exist('seven'), rmpath(genpath('lib')); exist('seven')
clear
put('lib/here.m','[~,folder]=fileparts(pwd), mfilename'); run lib/here.m; folder, exist('lib','dir'), old=cd('lib'); here, cd(old); exist('here')
clear
try, cd nosuch
catch err, disp(err.message), end
clear
try, run nosuch
catch err, disp(err.message), end
%% usage-and-subfunctions
1;
function put(name,text), fid=fopen(name,'w'); fputs(fid,text); fclose(fid); end
put('outer.m',"function r=outer()\nr=localfunctions;\nend\nfunction inner()\nend"); h=outer(), functions(h{1}).type
%% versions
OCTAVE_VERSION, version, verLessThan('Octave','11'), compare_versions('1.2','1.2.0','=='), compare_versions('1.10','1.9','<'), compare_versions('1.2a','1.2b','<'), license('test','octave'), isieee

%% warning-words-in-any-case
warning('OFF', 'a:b'); warning('Query', 'a:b')
saved = warning('off', 'ALL'); warning('on', 'c:d'); warning
warning(saved);
warning('on', 'quiet'); shown = evalc('warning(''a %d\n'', 1)'); warning('off', 'quiet');
disp(isempty(shown)), disp(double(lastwarn))

%% evalc-with-outputs
[text, m, n] = evalc('size(ones(2, 3))')
try, evalin('base', 1); catch err, disp(err.message), end

%% exist-finds-folders-only-here
mkdir lib; mkdir lib/results; fclose(fopen('lib/job.m', 'w')); addpath lib
disp([exist('results', 'dir'), exist('results'), exist('lib/results'), exist('job'), exist('job.m'), exist('lib/job'), exist([])])

%% linked-folders
mkdir lib; mkdir other; symlink('../other', 'lib/linked');
disp(genpath('lib'))
cd lib/linked; [~, name] = fileparts(pwd); disp(name)

%% clear-forgets-private-functions
mkdir private
f = fopen('private/next.m', 'w'); fprintf(f, 'function n = next()\npersistent count = 0; n = ++count;\nend\n'); fclose(f);
f = fopen('ask.m', 'w'); fprintf(f, 'function n = ask()\nn = next();\nend\n'); fclose(f); rehash();
ask(); disp(ask()); clear functions; disp(ask())

%% cleanup-at-the-end
leave = onCleanup(@() exit(3)); clear leave
c = onCleanup(@() disp('c')); a = onCleanup(@() disp('a')); b = onCleanup(@() disp('b'));
echo off
disp(nargout)

%% where-help-comes-from
1;
function write(name, varargin), f = fopen([name '.m'], 'w'); fprintf(f, '%s\n', varargin{:}); fclose(f); rehash(); end
write('beside', 'function beside(a, ...', ' b) % on the header', '', '% later', 'a = 1;');
write('late', 'function late()', 'a = 1;', '% not help');
write('wordy', 'function wordy()', ['% ' repmat('abcdefghi ', 1, 9)], 'print_usage();');
write('styled', '## -*- texinfo -*-', '## @deftypefn {} {@var{y} =} styled (@var{x}, @dots{})', ...
      '## Double @var{x}.  More.', '## @end deftypefn', 'function y = styled(x)', 'print_usage();');
disp(get_help_text('beside')), disp(isempty(strfind(get_help_text('late'), 'not help')))
try, wordy(); catch err, disp(['<' err.message '>']), end
try, styled(); catch err, disp(err.message), end
[~, kind] = get_help_text('styled'), disp(get_first_help_sentence('styled'))

%% message-box-icon
msgbox('Too high', 'Rate', 'warn');
