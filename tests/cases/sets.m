%% unique
[u, i, j] = unique([3 1 3 2]); disp(u); disp(i'); disp(j')
[u, i] = unique([3 1 3 2], 'last'); disp(i')
disp(unique([3 1 3 2], 'stable')); disp(unique([NaN 1 NaN])); disp(unique([2 1; 2 2])'); disp(unique('banana'))
[u, i, j] = unique([1 2; 0 5; 1 2], 'rows'); disp([u i]); disp(j')
[u, ~, j] = unique({'b', 'a', 'b'}); disp([u{:}]); disp(j')

%% ismember
[found, where] = ismember([1 5; 2 2], [2 1 2]); disp([found where])
disp([ismember(3, 1:5) ismember('a', {'b', 'a'}) ismember('ab', {'a', 'b'}) ismember(NaN, NaN)])
disp(ismember({'x', 'y'}, {'y'})); disp(ismember('hello', 'lo')); disp(ismember([1 2; 3 4], [3 4], 'rows')')
disp(find(ismember(1:30, 2:3:40)))
try, ismember(1, {'a'}); catch err, disp(err.message); end

%% union-and-intersect
[c, ia, ib] = union([3 1], [1 2]); disp(c); disp([ia' ib'])
disp(size(union([1; 2], [3 4]))); disp(union([3 1], [2 1], 'stable')); disp(class(union(int8(1), 2)))
[c, ia, ib] = intersect([5 1 3], [3 5]); disp([c' ia ib])
c = intersect({'a', 'b'}, {'b', 'c'}); disp(c{1}); disp(intersect([1 2; 3 4], [3 4], 'rows')); disp(size(intersect([1 2], 3)))

%% setdiff-and-setxor
[c, i] = setdiff([4 1 4 2], 2); disp([c' i])
disp(setdiff([4 1 2], 2, 'stable')); disp(setdiff('hello', 'l')); c = setdiff({'a', 'b'}, 'a'); disp(c{1})
[c, ia, ib] = setxor([1 2 3], [3 0]); disp(c); disp([ia' ib'])
disp(setxor([1 2; 3 4], [3 4; 0 0], 'rows'))

%% powerset-and-tolerances
p = powerset([3 1 2]); disp(cellfun(@numel, p)); disp(p{6})
[u, i, j] = uniquetol([2 1 1.001 3], 0.01); disp(u); disp(i'); disp(j')
disp(ismembertol([0.3 1], [0.1 + 0.2, 2])); disp([isuniform(0:0.1:1) isuniform([1 2 4])])

%% singles-beside-doubles-are-compared-as-singles
[found, where] = ismember(single([0.1 0.2]), [1 0.1])
disp(ismember(0.1, single([0.1 1]))); disp(setdiff([0.1 0.2], single(0.1)))
disp(ismember(int8([1 2]), [2.2 1]))
