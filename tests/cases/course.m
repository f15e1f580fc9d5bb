%% output_list_without_commas
A = ones(2, 3);
[r c] = size(A)
[t] = numel(A)
[_, k(2)] = min([4 2 9]);
[~,where] = max([4 2 9]);
disp([_ k where])
%% command_syntax_several_to_a_line
a = 1; b = 2;
clear ; close all; more off; format short
disp(exist('a'))
a = 3; clear all
disp(exist('a'))
%% space_before_parenthesis_is_a_call
v = [1 2 3];
y = sum (v)
disp (sprintf('%d', y))
%% statement_right_after_try_and_catch
words = {'one', 2, 'three'};
for k = 1:3
  s = words{k};
  try s = regexprep(s, 'e', 'E');
  catch s = ''; continue;
  end;
  disp(s)
end
%% body_right_after_condition
for a = [1 2 3],
  if isequal(a, 1) y = 10;
  elseif isequal(a, 2) y = 20; end;
  if a > 2, b=1; else b=2; end
  if (a), disp([y b]); end
  if a > 0;
    disp(a)
  end
end
while a < 5, a = a + 1; end
a
%% functions_without_end_that_share_a_global
f = fopen('vowels.m', 'w');
fputs(f, "function n = vowels(s)\nglobal j;\nj = 0;\ncount(s);\nn = j;\n\n");
fputs(f, "function count(s)\nglobal j;\nif isempty(s)\n  return\nend\n");
fputs(f, "switch(s(1))\n  case {'a','e'}\n    j = j + 1;\n  case 'y'\n    j = j + 0.5;\nend\ncount(s(2:end));");
fclose(f);
disp(vowels('yearly'))
disp(j)
%% continuation_lines
f = fopen('joined.m', 'w');
fputs(f, "function s = joined(a, ...\r\n  b)\r\n% no continuation ...\r\nif a > 0 && ...\r\n b > 0\r\n");
fputs(f, "s = sprintf(['a' ...\r\n 'b ...\\n']);\r\nend\r\nend");
fclose(f);
fprintf(joined(1, ...
               2))
%% white_space_in_brackets
p = [5 6]; q = [7 8]; v = [1; 2]; x = 3; m = 2; A = [1 2; 3 4];
disp([-4 3 -4 3]), disp([1 -0.5 0]), disp([p(1) q(1)]), disp([v' x]')
disp([ones(m, 1) A]), disp(double(['ab' char(10)])), disp([1 3, 10 30])
disp([0 (p*q')/m]), disp([A(:) ; v(:)]')
%% awkward_strings
disp(double([' %#{}''"' char(13)]))
disp('\theta_0')
disp("double quotes")
%% dots_and_signs
x = [1 2]; k = 3; s.X = [1 2]; z = 1;
disp(1./x), disp(10.^(-2:0)'), disp(0:.5:3)
disp(- ones(2)), disp((- k / 2)), disp(- 2 * x * s.X'), disp(e.^-z)
%% eval_passes_on_the_output_count
1;
function [J, grad] = cost(t, X)
  J = sum((X * t) .^ 2);
  grad = 2 * X' * X * t;
end
X = [1 2; 3 4];
h = @(t)(cost(t, X));
[a, b] = h([1; 0])
code = ['feval(h, x', ')'];
for x = eye(2)
  [f g] = eval(code);
  disp([f g'])
end
%% growth_and_end
M = [1; 2];
M(:, end+1) = [3; 4]
p = 1:7; a = 2; b = 2;
p(a*b+1:end)
fresh(3) = 5
%% deletion_with_an_empty_literal
s = 'abcdefg';
s(4:5) = ''
nothing = '';
try
  s(1:2) = nothing;
catch failure
  disp(failure.message)
end
%% chained_indexing
1;
function n = count(varargin)
  n = nargin;
end
c = {[4 5 6], 'two'};
s.X= [1 2; 3 4];
s.fn = @minus;
disp(c{1}(1:2)), disp(s.fn(1, 0)), disp(s.X(2,:)'), disp(count(0, c{:}))
A = magic(3); B = ones(3);
disp((A - B)(A > 6)'), disp(A(2,:)(:)), disp((A.^2)(:)'), disp(size(A)(1))
%% updating_and_chained_assignment
v = [2 4];
v(1) += 1; v -= 1; v *= 4; v /= 2; v ./= [2 3]
a = b = max(v)
%% for_goes_by_columns
for _c = [1 3 10], disp(_c), endfor
for column = [1; 2; 3], disp(size(column)), end
if !false, disp('not'), endif
%% exist_and_missing_parameters
1;
function show(a, b)
  disp([exist('a', 'var') exist('b', 'var') nargin])
end
show(1)
if exist('OCTAVE_VERSION'), fflush(stdout); end
disp(exist('OCTAVE_VERSION'))
%% func2str_chooses_the_kernel
s = 2;
disp(func2str(@linearKernel))
text = func2str(@(a, b) gaussianKernel(a, b, s))
if strfind(text, 'gaussianKernel'), disp('found'), end
if strfind(text, 'linear'), disp('wrong'), else, disp('not found'), end
%% fminunc_with_a_row_gradient
1;
function [J, grad] = bowl(t)
  J = sum((t - [1; 2]) .^ 2);
  grad = 2 * (t - [1; 2])';
end
options = optimset('gradobj', 'on', 'MAXITER', 400)
[x, f, flag] = fminunc(@(t) bowl(t), [0; 0], options);
fprintf('%.4f\n', x, f)
disp([size(x), flag > 0])
%% extremes_and_sorting
A = [3 9 9; NaN 2 1];
[v, k] = max(A, [], 2)
[v, k] = min(A, [], 1)
disp(max(A, 4))
[v, k] = sort([1 3 2 3], 'descend')
[r, c] = find(A == 9)
disp(sortrows([1 1 3; 2 2 1; 3 3 2], 3))
%% statistics_and_shapes
X = [1 2; 3 5; 8 11];
disp([std(X); var(X); var(X, 1)])
disp([sum(X, 2) sumsq(X, 2) norm(X, 2, 'rows')])
disp(cat(1, X(1, :), X(3, :))), disp(mod(1:5, 3)), disp(mean(zeros(0,2)))
[a, b] = meshgrid([1 2])
disp(bsxfun(@rdivide, bsxfun(@minus, X, [1 2]), [2 3]))
disp([size(rand()) size(rand(size(X))) size(randn(size(X))) size(randi(5, 1, 4))])
%% signs_of_singular_vectors
[U, S, V] = svd([0.98 0.72; 0.72 0.98]);
fprintf('%f %f\n', U(1, 1), U(2, 1))
S
%% strtok_with_many_delimiters
rest = sprintf('..one, [two]\r\nthree$ ?');
while ~isempty(rest)
  [word, rest] = strtok(rest, [' @$/#.-:&*+=[]?!(){},''">_<;%' char(10) char(13)]);
  fprintf('<%s> %d\n', word, length(rest));
end
%% regexprep_on_an_email
s = sprintf('<b>Win</b> $$ 100\nat https://example.org/x or me@example.org');
s = regexprep(s, '<[^<>]+>', ' ');
s = regexprep(s, '[0-9]+', 'number');
s = regexprep(s, '(http|https)://[^\s]*', 'address');
s = regexprep(s, '[^\s]+@[^\s]+', 'mail');
disp(regexprep(s, '[$]+', 'dollar'))
disp(size(regexprep('', '[^a-z]', '')))
%% looking_up_words
words = {'aa'; 'ab'; 'abc'};
disp(strcmp(words, 'ab')'), disp(strcmp('ab', words(2))), disp(strcmp('ab', 'abc'))
disp(strmatch('ab', words, 'exact')), disp(isempty(strmatch('zz', words, 'exact')))
disp([[1 2], zeros(0,1)])
%% reading_a_word_list
f = fopen('words.txt', 'w'); fprintf(f, '1\taa\n2\tab\n'); fclose(f);
f = fopen('words.txt');
for k = 1:2
  n = fscanf(f, '%d', 1)
  word = fscanf(f, '%s', 1)
end
fclose(f);
f = fopen('words.txt'); disp(double(fscanf(f, '%c', inf))); fclose(f);
disp(fopen('missing.txt'))
%% latin_1_titles
f = fopen('titles.txt', 'w'); fwrite(f, ['7 Caf' char(233) ' ' char(10)]); fclose(f);
f = fopen('titles.txt'); line = fgets(f); fclose(f);
[number, name] = strtok(line, ' ');
disp(double(line)), disp(double(strtrim(name)))
%% loading_data
f = fopen('data.txt', 'w'); fprintf(f, '6.1,17.5\n5.5,9.1\n'); fclose(f);
d = load ('data.txt')
disp(isequal(d, csvread('data.txt')))
R = d > 6;
save -v7 data.mat d R
clear
load('data.mat');
disp(class(R)), disp(d)
%% reading_a_colour_image
imwrite(uint8(reshape(1:12, 2, 2, 3) * 20), 'bird.png');
A = imread('bird.png');
disp(class(A)), disp(size(A)), disp(sum(double(A(:))))
%% fprintf_forms
fprintf('%f\t%d %s %g %e\n', 1, 1.5, 'ab', 1e-5, 12345);
fprintf('%4i|%4.6e|%.0f|%.1f|%.2f|%-15s|\n', 7, 0.5, 2.5, 0.25, 1 / 3, 'left');
fprintf(' %d %d\n', [1 2; 3 4]);
fprintf('%d %f %f %d\n', true, NaN, Inf, -Inf);
fprintf('Iteration %4i\r', 1:2);
fprintf('\n');
%% reals_turn_complex
z = sqrt(-4)
disp([isreal(z) isreal(z * z)])
disp(max(z, 1)), disp(min(z, -3)), disp(z > 1)
for k = 1:3, root = sqrt(2 - k); disp(isreal(root)); end
%% infinities_are_silent
disp([1/0, 0/0, log(0), 0*log(0)])
for zero = [0 0], disp(1 / zero), disp(zero * log(zero)), end
%% variables_hide_functions
1;
function r = pick(hide)
  if hide, length = [10 20]; end
  r = length(2);
end
disp([pick(false) pick(true) pick(false)])
diff = 1; line = 2; e = 3; i = 4; min = 5; error = 6; columns = 7; I = 8;
disp([diff line e i min error columns I])
%% range_limit_takes_its_first_element
v = [5; 6; 7];
disp(1:size(v)), disp(v(2:size(v))')
%% single_bar_short_circuits_in_conditions
if 1 | undefined_name, disp('or'), end
k = 0;
while k < 2 & k >= 0, k = k + 1; end
k
%% matrix_conditions
if [1 1; 1 1], disp('all'), end
if [1 0], disp('wrong'), else, disp('not all'), end
if [], disp('wrong'), else, disp('empty'), end
if '' == 'q', disp('wrong'), else, disp('only Enter'), end
%% array_habits
X = [1 2; 3 4; 5 6];
disp(X - mean(X)), disp([[]; 3]), disp([[]' 4]')
X(:, 1) = [7 8 9]
disp(X([3 1 1], :)), disp(sum(X(X > 6))), disp((X(:, 1) > 7) * 2 - true)
disp(reshape(1:12, 2, 3, 2)(:, :, 2))
%% a_thousand_steps
lo = 4.5e-36; hi = 0.0899;
step = (hi - lo) / 1000;
count = 0;
for epsilon = lo:step:hi, count = count + 1; end
r = lo:step:hi;
disp([count numel(r) r(501) == lo + 500 * step])
%% clear_keeps_random_state_and_path
mkdir('helpers');
f = fopen('helpers/seven.m', 'w'); fputs(f, "function y = seven()\ny = 7;\nend\n"); fclose(f);
addpath('helpers');
rand('twister', 42);
clear all
fprintf('%.16f\n', rand(1, 2))
disp(seven)
rand('twister', 42);
disp(randperm(10))
%% functions_follow_the_folder
for k = 1:2
  mkdir(sprintf('ex %d', k));
  f = fopen(sprintf('ex %d/predict.m', k), 'w'); fprintf(f, 'function p = predict()\np = %d;\nend\n', k); fclose(f);
  f = fopen(sprintf('ex %d/scratch.m', k), 'w'); fprintf(f, 'this is ( not Octave'); fclose(f);
end
cd('ex 1'); disp(predict()); cd('../ex 2'); disp(predict());
%% comments_in_gbk
f = fopen('commented.m', 'w'); fwrite(f, ['% ' char([180 250 188 219]) char(10) 'x = 1']); fclose(f);
commented
%% displays_that_students_see
eye(3)
J = 32.072733877455676
disp([-0.0092782523 -0.0092782524; 0 0; 0.3145 0.3145])
disp([-9.2783e-03 -9.2783e-03; 3.0498e-06 3.0498e-06; 0 0; 0.31454 0.31454])
%% diagonal_matrices
fprintf('%g\n', diag(pinv(diag([1 1e-20]))), diag(pinv(full(diag([1 1e-20])))));
results = eye(4, 3);
results(2, :) = [7 8 9]
%% colour_tables_without_a_figure
disp(size(gray))
palette = hsv(4);
disp(palette([1 3], :))
