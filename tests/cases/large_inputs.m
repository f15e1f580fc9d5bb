%% struct_arrays_made_from_cells_share_nothing_visibly
c = {1, 'two'; [3 4], {5}};
s = struct('a', c, 'b', 7, 'c', {{8}});
c{1} = 99;
t = s; t(2).a(1) = 0; t(1).d = 1;
disp(size(s)); disp(s(1).a); disp(s(2).a); disp(t(2).a); disp([s.b]); disp(class(s(4).c));
u = rmfield(s, {'a', 'c'}); u(3).b = 1; disp([u.b, s.b]);
v = rmfield(u, 'b'); v(2).z = 1; disp(size(v)); disp(isempty(v(1).z));
disp(size(struct2cell(struct('a', cell(2, 1, 3), 'b', 1))));
disp(size(struct('a', {}, 'b', 1))); disp(size(struct('a', {1}, 'b', cell(1, 0))));
w = cell2struct({1, 2, 3; 4, 5, 6}, {'p', 'q'}); disp([w.q]); disp(size(w));
w = cell2struct(reshape(num2cell(1:12), 2, 3, 2), {'p', 'q', 'r'}, 2); disp([w.q]); disp(size(w));
try, struct('a', {1, 2}, 'b', 1, 'c', {1, 2, 3}); catch e, disp(e.message); end

%% long_permutations_follow_the_seed
rand('state', 3); p = randperm(5000); disp(p([1:3, end])); disp(isequal(sort(p), 1:5000));
p = randperm(1e5, 400); disp(p([1:3, end])); disp(numel(unique(p)));
p = randperm(1000, 400); disp(p([1:3, end])); disp(randperm(1e6, 3)); disp(size(randperm(0)));

%% any_and_all_of_long_columns
L = true(500, 20); L(500, 3) = false; L(1, 7) = false; disp(find(!all(L))); disp(find(any(!L)));
disp(find(!all(L(2:end, :)))); disp(find(any(!L, 2))'); disp(find(!all(L'))); disp(all(L(:, 1:12), 1));

%% a_large_array_against_a_scalar
X = repmat([1 NaN -3], 2000, 1); disp(sum(max(X, 0))); disp(sum(min(0.5, X))); disp(sum(max(X, NaN)));

%% comparing_a_long_cell_with_one_string
c = repmat({'ab1', 'AB1', 'ab', 'ab12', '', 'Ab!', 'xab1'}, 1, 200);
disp(find(strcmpi(c, 'aB1'), 3)); disp(sum(strcmpi(c, ''))); disp(sum(strncmp(c, 'ab1', 3))); disp(sum(strcmpi(c, 'ab!')));
disp(sum(strncmp(c, 'ab', 2))); disp(sum(strcmpi(c, ['ab', char(17)]))); disp(strcmpi(c, 'xab1')(end));
