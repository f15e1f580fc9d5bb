%% named_variables_and_patterns
a = 1; ab = [1 2; 3 4]; c = 'hi';
save all.mat
save some.mat a*
disp(fieldnames(load('all.mat'))')
s = load('some.mat', 'a?')
clear; load all c; disp(c); disp(exist('a'))

%% fields_as_variables
s = struct('q', 1, 'p', 'two');
save('f.mat', '-struct', 's'); t = load('f.mat')
save('-v7', 'f.mat', '-struct', 's', 'p'); t = load('f.mat')
try, n = 1; save('f.mat', '-struct', 'n'); catch e, disp(e.message); end

%% text_on_the_screen
save_header_format_string('');
x = [pi -Inf; NaN NA]; r = 1:3; z = single(1.5 - 2i); t = {true, "a\nb"}; k = 2; f = @(v) v .^ k;
save('-', 'x', 'r', 'z', 't', 'f');
save_precision(4); disp(save('-', 'x'));

%% ascii
x = [1 -pi; NaN 1e100]; n = int8(3);
save -ascii a.txt x n; disp(fileread('a.txt'))
save -ascii -double -tabs b.txt x; disp(fileread('b.txt'))
save -ascii -append b.txt x; load b.txt; disp(size(b))

%% append
a = 1; b = 2;
for option = {'-text', '-binary', '-v6', '-v7', '-v4'}
  save(option{1}, 'f.mat', 'a'); save(option{1}, '-append', 'f.mat', 'b');
  s = load('f.mat'); printf('%d %d\n', s.a, s.b);
end

%% globals_stay_global
global g; g = 4; save f.mat g; clear -all
load f.mat; disp([isglobal('g') g])

%% load_inside_a_function
1;
function y = twice()
  load('f.mat'); y = 2 * x;
end
x = [1 2]; save -v7 f.mat x; clear x
disp(twice()); disp(exist('x'))

%% tables_are_named_after_their_files
for name = {'1 a-b.c.txt', 'for.dat', 'plain.csv'}
  csvwrite(name{1}, [1 2]); load(name{1});
end
disp([X1_a_b_c Xfor plain])
mkdir data; csvwrite('data/far.txt', 5); addpath data; x = load('far.txt')

%% tables_with_comments
fid = fopen('t.txt', 'w'); fputs(fid, "% made today\n# by hand\n1, 2; % first\n\n3e2\t-.5\nNaN Inf\n"); fclose(fid);
x = load('t.txt')

%% errors
try, load missing; catch e, disp(e.message); end
try, save -wrong f.mat; catch e, disp(e.message); end
try, load(1); catch e, disp(e.message); end
fclose(fopen('empty.txt', 'w'));
try, load empty.txt; catch e, disp(e.message); end

%% empty_ranges
x = 1:0; c = {5:-1:7};
for option = {'-text', '-binary'}
  save(option{1}, 'f.mat', 'x', 'c'); s = load('f.mat'); disp([size(s.x), size(s.c{1})])
end
text = save('-', 'x'); disp(text(index(text, '# name'):end))

%% local_settings
1;
function briefly()
  save_precision(4, 'local'); save_default_options('-v7', 'local'); confirm_recursive_rmdir(false, 'local');
  disp(save_precision)
end
briefly(); disp(save_precision); disp(save_default_options); disp(confirm_recursive_rmdir)
