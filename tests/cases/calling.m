%% a_list_keeps_its_length_however_deep_it_is_nested
c = {1, 2}; s = struct('v', {3, 4});
disp(abs(abs(abs(abs(abs(abs(abs(abs(abs(abs(sum(sum(sum(sum(plus(c{:}))))))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v)))))))))))));
disp(sum(sum(sum(sum(sum(sum(sum(sum(sum(sum(plus(s.v))))))))))));
t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a = {5, 6};
disp([t.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a{:}]);

%% joined_text_is_double_quoted_only_if_all_of_it_is
x = "q"; fprintf(['a' x '\n']); fprintf([sprintf("%d", 1) '\n']); fprintf([x "\\n" 10]); fprintf([x "\\n"]);
fprintf(horzcat(x, '\n')); fprintf([x "\\n" []]);

%% inputname_through_feval
1; function g(a, b), disp(inputname(2)); end
x = 1; y = 2; g(x, y); feval(@g, x, y); feval('g', y, x);

%% left_division_names_itself
try, {1} .\ 2, catch e, disp(e.message); end

%% empty_text_is_a_value_to_a_map
m = containers.Map(); m('a') = ''; m('b') = []; disp(class(m('a'))); disp(class(m('b')));
s.m = containers.Map('KeyType', 'char', 'ValueType', 'char'); s.m('k') = ""; disp(class(s.m('k')));
x = 'abc'; x(2) = ''; disp(x); c = {1, 2}; c(1) = ''; disp(c); s.t = 1:3; s.t(1) = ''; disp(s.t);

%% short_arrays_agree_with_scalars
disp(10 .^ -(1:6) == [1e-1 1e-2 1e-3 1e-4 1e-5 1e-6]);
x = (1:100) / 37;
for f = {@exp, @log, @log10, @tanh, @sinh, @(x) x .^ 2.5, @(x) atan2(x, 3)}
  disp(isequal(f{1}(x), arrayfun(f{1}, x)));
end
disp(exp([1 1000])); disp(log([0 1])); disp(acos([2 0.5]));

%% complex_elements_come_and_go
z = [1, 2i, 3]; z(2) = 5, z(3) = 1i; z(4) = 7, z(1:2), z([1 3]), z(:)', w = [z; z]; w(:, 1), w(end + 1, :) = z
(1:3) * 1i, z / 2, 2 ./ z(3), z .* [1 2 3 4], exp(1i * [0 0]), abs(3 + 4i), [1i 1i] - [1i 1i]

%% exist_tells_files_from_built_ins
disp([exist("sum"), exist("mean"), exist("mean", "file"), exist("sum", "file"), exist("mean", "builtin")]);
disp([exist("OCTAVE_VERSION", "builtin"), exist("mean", "dir"), exist("no_such_function", "file")]);

%% a_colon_on_a_new_variable_takes_a_struct
x(:) = struct("a", 1); s.t(:) = struct("b", 2); disp([size(x), x.a, s.t.b]);

%% an_update_reads_its_variable_after_the_right_side
1; function r = bump(), global z; z += 10; r = 1; end
global z; z = 1; for k = 1:3, z += bump(); end, disp(z)
