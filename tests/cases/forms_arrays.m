%% named_tokens_keep_their_fields_without_a_match
s = regexp('b', '(?<key>a)(?<value>\d)', 'names');
disp(fieldnames(s)), disp(size([s.key]))

%% empty_rows_of_text_through_splitting_and_replacing
none = 'a'(1:0);
c = strsplit(none, ',')
disp(size(ostrsplit(none, ',')))
disp(size(regexprep(none, 'a', 'b')))

%% strmatch_without_a_match
warning('off', 'all');
strmatch('z', {'a', 'b'})
strmatch('z', ['a'; 'b'], 'exact')

%% str2num_does_not_see_variables
j = 7; x = 3;
str2num('1 - j')
[value, ok] = str2num('x')
str2num('pi 1e3; -Inf sqrt(4)')

%% integers_as_text
num2str(uint8([1 2]), 4)
num2str(int8([-5 100]), 10)
num2str([true false], 3)
int2str(uint64(2) ^ 63)
size(num2hex([1; 2; 3], 'cell'))

%% sscanf_at_the_end_of_its_text_and_with_discarded_fields
[values, count, message] = sscanf('1 ', '%d %d')
[values, count, message] = sscanf('1 2 3', '%*s %d')
[a, unused, count] = sscanf('1 2', '%*d %d', 'C')

%% unique_strings_of_limited_length
matlab.lang.makeUniqueStrings({'abc', 'abc', 'abcdef'}, {}, 4)
matlab.lang.makeUniqueStrings({'a', 'a', 'a'}, logical([1 0 1]))

%% short_diagonals
full(spdiags((1:3)', -1, 4, 4))
[~, d] = spdiags(magic(3), [-1 1])

%% empty_arrays_NaN_and_zeros
size(nth_element(zeros(3, 0), 1))
size(setdiff([], [1 2], 'rows'))
lookup([3 2 1], [NaN 2])
printf('%g\n', bitshift(-6, -6))

%% lists_of_options
[plain, options] = parseparams({1, 2, 'a', 3})
[plain, options] = parseparams({1})
[~, a, b] = parseparams({'A', 3}, 'a', 1, 'b', 2)
namedargs2cell(struct('a', 1, 'b', 'x'))

%% old_names_and_facts_about_the_session
warning('off', 'all');
disp([isstr('a'), isstr(1)]), disp(setstr([72 105]))
disp([is_valid_file_id(1), is_valid_file_id(9), is_valid_file_id('a'), is_valid_file_id([1 2])])
disp([getpid > 0, ischar(gethostname), strcmp(matlabroot, OCTAVE_HOME), maxNumCompThreads == nproc])
disp([optimize_range, optimize_diagonal_matrix, optimize_permutation_matrix])
f = inline('x + y')

%% what_lists_code_by_kind
mkdir code; mkdir code/+tools; fclose(fopen('code/b.m', 'w')); fclose(fopen('code/a.m', 'w'));
rmfield(what('code'), 'path')

%% handle_classes
disp([isa(containers.Map(), 'handle'), isa(inputParser, 'handle'), isa(@sin, 'handle'), isa(1, 'handle')])
disp(isa(onCleanup(@() 1), 'handle'))
disp(rat(-0))

%% a_shortened_parameter_name_ends_the_optional_arguments
p = inputParser; p.addOptional('b', 1); p.addOptional('c', 1); p.addParameter('Color', 1);
p.parse('col', 5); disp(p.Results)

%% str2num_in_a_loop
total = 0;
for k = 1:3, total += str2num('pi') + numel(str2num('k')); end
disp(total)
text = '12';
for k = 1:20, x = str2num(text); total = total + numel(x); end
disp(total)
