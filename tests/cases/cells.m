%% cellfun
disp(cellfun(@(x) 2 * x, {1 2; 3 4})); disp(cellfun('isempty', {[], 1, ''})); disp(cellfun('size', {[1 2]}, 2))
disp(cellfun(@length, {'ab', 1:3, {}})); disp(cellfun(@plus, {1 2}, {10 20})); disp(cellfun(@(s) s(1), {'ab', 'cd'}))
[m, k] = cellfun(@max, {[1 9], [7 2]}); disp([m k])
c = cellfun(@(x) [x x], {1, 'a'}, 'UniformOutput', false); disp(c{2})
cellfun(@disp, {1, 2})

%% cellfun-and-errors
disp(cellfun(@(x) x(2), {[1 2], 3}, 'ErrorHandler', @(err, x) -err.index))
try, cellfun(@(x) [x x], {1}); catch err, disp(err.message); end
try, cellfun(@plus, {1 2}, {1 2 3}); catch err, disp(err.message); end
try, cellfun(@sin, 1); catch err, disp(err.message); end

%% arrayfun-and-structfun
disp(arrayfun(@(x, y) x * y, [1 2; 3 4], [1 1; 2 2])); disp(arrayfun(@(s) s.a, struct('a', {5, 6})))
c = arrayfun(@(n) 1:n, 1:3, 'UniformOutput', false); disp([c{:}]); disp(class(arrayfun(@(x) x, int8(1:2))))
s = structfun(@(x) -x, struct('a', 1, 'b', 2), 'UniformOutput', false); disp(s.b)

%% between-cells-and-arrays
disp(cell2mat({1, [2 3]; 4, [5 6]})); disp(cell2mat({'ab'; 'cd'})); disp(size(cell2mat({})))
c = num2cell([1 2; 3 4]); disp(c{2, 1}); c = num2cell([1 2; 3 4], 1); disp(c{2}')
c = mat2cell(reshape(1:12, 3, 4), [1 2], [3 1]); disp(size(c)); disp(c{2, 1})
c = cellslices('abcde', [1 4], [2 5]); disp(c{2})
try, cell2mat({1, 'a'}); catch err, disp(err.message); end

%% deal-and-nthargout
[a, b] = deal(7); disp([a b])
s = struct('x', {0, 0}); [s.x] = deal(1, 2); disp([s.x])
disp(nthargout(2, @sort, [3 1 2])); c = nthargout([1 2], @size, ones(2, 3)); disp([c{:}])

%% applying-to-nothing-still-gives-a-cell
cellfun(@(x) x, {}, 'UniformOutput', false)
arrayfun(@(x) x, [], 'UniformOutput', false)
try, structfun(@numel, struct('a', 1), 'Unknown', 1); catch err, disp(err.message); end
