%% named tokens keep their fields without a match
s = regexp('b', '(?<key>a)(?<value>\d)', 'names');
disp(fieldnames(s)), disp(size([s.key]))

%% empty rows of text through splitting and replacing
none = 'a'(1:0);
c = strsplit(none, ',')
disp(size(ostrsplit(none, ',')))
disp(size(regexprep(none, 'a', 'b')))

%% strmatch without a match
warning('off', 'all');
strmatch('z', {'a', 'b'})
strmatch('z', ['a'; 'b'], 'exact')

%% str2num does not see variables
j = 7; x = 3;
str2num('1 - j')
[value, ok] = str2num('x')
str2num('pi 1e3; -Inf sqrt(4)')

%% integers as text
num2str(uint8([1 2]), 4)
num2str(int8([-5 100]), 10)
num2str([true false], 3)
int2str(uint64(2) ^ 63)
size(num2hex([1; 2; 3], 'cell'))

%% sscanf at the end of its text, and with discarded fields
[values, count, message] = sscanf('1 ', '%d %d')
[values, count, message] = sscanf('1 2 3', '%*s %d')
[a, unused, count] = sscanf('1 2', '%*d %d', 'C')

%% unique strings of limited length
matlab.lang.makeUniqueStrings({'abc', 'abc', 'abcdef'}, {}, 4)
matlab.lang.makeUniqueStrings({'a', 'a', 'a'}, logical([1 0 1]))

%% short diagonals
full(spdiags((1:3)', -1, 4, 4))
[~, d] = spdiags(magic(3), [-1 1])

%% empty arrays, NaN and zeros
size(nth_element(zeros(3, 0), 1))
size(setdiff([], [1 2], 'rows'))
lookup([3 2 1], [NaN 2])
printf('%g\n', bitshift(-6, -6))

%% lists of options
[plain, options] = parseparams({1, 2, 'a', 3})
[plain, options] = parseparams({1})
[~, a, b] = parseparams({'A', 3}, 'a', 1, 'b', 2)
namedargs2cell(struct('a', 1, 'b', 'x'))

%% old names and facts about the session
warning('off', 'all');
disp([isstr('a'), isstr(1)]), disp(setstr([72 105]))
disp([is_valid_file_id(1), is_valid_file_id(9), is_valid_file_id('a'), is_valid_file_id([1 2])])
disp([getpid > 0, ischar(gethostname), strcmp(matlabroot, OCTAVE_HOME), maxNumCompThreads == nproc])
disp([optimize_range, optimize_diagonal_matrix, optimize_permutation_matrix])
f = inline('x + y')

%% what lists code by kind
mkdir code; mkdir code/+tools; fclose(fopen('code/b.m', 'w')); fclose(fopen('code/a.m', 'w'));
rmfield(what('code'), 'path')
