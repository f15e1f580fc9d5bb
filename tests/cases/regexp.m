%% classes-sizes-and-values
1;
function show(varargin)
  for k = 1:nargin
    x = varargin{k};
    printf('%s %s ', class(x), sprintf('%dx', size(x))(1:end-1));
    if iscell(x), printf('{\n'); show(x{:}); printf('}\n');
    elseif isstruct(x), printf('%s ', fieldnames(x){:}); show(struct2cell(x){:});
    elseif ischar(x), printf('"%s"\n', undo_string_escapes(x(:)'));
    else printf('%.12g ', real(x), imag(x(imag(x) ~= 0))); printf('\n');
    end
  end
end

disp('-- regexp')
[s, e, extents, match, tokens, names, split] = regexp('ab ac','a(b)?(x)?(?<n>.)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(x)|(b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(a)|(b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','x'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','x','once'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','b','once'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(a)(x*)','once'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','x*','emptymatch'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','x*'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('','x'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(?<n>a)|(?<n>b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','((a)(b))'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(x)?(y)?(b)(z)?'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(x)?b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('a,,b,',','); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp(',a',','); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('éa','.'); show(s, e, extents, match, tokens, names, split)
show(regexp({'a','b'},{'a'}))
show(regexp('a',{'a','b'}))
show(regexp(1,'a'))
show(regexp(['a';'b'],'a'))
[s, e, extents, match, tokens, names, split] = regexp('abcd','(a)(x)?(b)(cd)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(x)?(b)(c)(d)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(a)(x)?(y)?(b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(a)(x)?'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(?<p>a)(?<q>x)?(?<r>b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(?<p>x)?(?<q>a)(?<r>b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(?<p>a)(?<q>x)?'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(x)|(y)|(b)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(x)|(b)(c)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','((a))'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(a)(x*)(y*)b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(x*)b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('abcd','(?<p>a)(b)','once'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(a)|b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','(x)*b|(a)'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('','x*','emptymatch'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','a*','emptymatch'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab',''); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('ab','x*|b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp('aab','(?<=a|aa)b'); show(s, e, extents, match, tokens, names, split)
[s, e, extents, match, tokens, names, split] = regexp("a\nb",'^b','lineanchors'); show(s, e, extents, match, tokens, names, split)
show(regexp("a\nb",'a.b'))
show(regexp("a\n",'a$'))
show(regexp('a b','\<b'))
show(regexp('a b','a\>'))
show(regexp('a b','\bb'))
show(regexp("a\bb",'\b'))
show(regexp('ab','[[:alpha:]]'))
show(regexp('A','\o101'))
show(regexp('A','\o{101}'))
show(regexp('A','\x{41}'))
show(regexp('éa','\w'))
show(regexpi('é','É'))
show(regexp('ab','(?i)A(?-i)b'))
show(regexp('ab','a(?i)B'))
show(regexp('a.','\Q.\E'))
show(regexp('a','\q'))
show(regexp('a{,2}','a{,2}','match'))
show(regexp('é','\p{L}'))
[a, b] = regexp('ab','a','match'); show(a, b)
[a, b, c] = regexp('ab','a','split','end'); show(a, b, c)
show(regexp('ab','a','ONCE','Match'))

disp('-- regexprep')
show(regexprep('abc','x*','-'))
show(regexprep('abc','x*','-','emptymatch'))
show(regexprep('a','a',''))
show(regexprep('ab','(x)?(b)','<$1|$2>'))
show(regexprep({'a','b'},{'a','b'},{'b','c'}))
show(regexptranslate('escape','a.b[]{}()^$*+?|\-'))
show(regexptranslate('wildcard','*.m?'))
show(regexprep('ab','(a)|(b)','<$1|$2>'))
show(regexprep('ab','(x)?(a)(b)','<$1|$2|$3>'))
show(regexprep('ab','a','\\$1'))
show(regexprep('ab','(a)','\\$1'))
show(regexprep('ab','(a)',"\\\\"))
show(regexprep('ab','(a)','\\'))
show(regexprep('ab','(a)','\'))
show(regexprep('ab','(a)','\.\(\t$'))
show(regexprep('ab','(a)',"\\n"))
show(regexprep('ab','(a)','$10'))
show(regexprep('ab','^','x'))
show(regexprep('ab','$','x','emptymatch'))
show(regexprep('aA','a','x','ignorecase','once'))
show(regexprep('','a','x'))
show(regexprep('baac','a*','x','emptymatch'))
show(regexprep('ab',{'a','b'},'x'))
show(regexptranslate('wildcard','a+(b)'))
show(regexptranslate('escape',{'a.'}))
%% regexp-errors
try, regexp('a','('); catch err, disp(err.message), end
try, regexp('a','a','foo'); catch err, disp(err.message), end
try, regexp('a','[a'); catch err, disp(err.message), end
try, regexp('a','*a'); catch err, disp(err.message), end
try, regexp('a','a)'); catch err, disp(err.message), end
try, regexp({'a','b'},{'a','b','c'}); catch err, disp(err.message), end
try, regexp('ab','a','tok'); catch err, disp(err.message), end
try, regexp('a', 'a', 1); catch err, disp(err.message), end
try, regexp('a', '[:alpha:]'); catch err, disp(err.message), end
%% regexprep-errors
try, regexprep('a',{'a','b'},{'b','c','d'}); catch err, disp(err.message), end
try, regexprep('aA','a','x','foo'); catch err, disp(err.message), end
try, regexprep('aA','a','x','preservecase'); catch err, disp(err.message), end
try, regexptranslate('foo','a'); catch err, disp(err.message), end
try, regexptranslate(1,'a'); catch err, disp(err.message), end
%% empty-matches
disp(regexprep('ab', '.*', '-', 'emptymatch')), disp(regexprep('a.b', '\w*', '-', 'emptymatch'))
disp(numel(regexp(',b', '(\w*),(\w*)', 'tokens', 'once')))
disp(regexp('to be', '\w+$', 'matches'){1})
%% hyphen-after-a-shorthand
disp(regexp('write to a-b.c@x.org', '[\w-.]+@', 'match', 'once'))
disp(regexprep('1-2 x,3', '[\d-x]', '#'))
disp(regexp('a\b-', '[\\w-z]'))
%% escapes
disp(regexp("a\vb\nc", '\v'))
disp(double(regexprep('ab', 'a', '\xe9')))
