%% struct-makes-arrays-from-cells
s = struct('a', {1, 2, 3}, 'b', 'x'); disp(size(s)); disp([s.a]); disp([s.b])
s = struct('c', {{1, 2}}); disp(size(s)); disp(class(s.c)); disp(size(struct('a', {}))); disp(size(struct([])))
try, struct('a'); catch err, disp(err.message); end
try, struct('a', {1, 2}, 'b', {1, 2, 3}); catch err, disp(err.message); end

%% fields
s = struct('b', 1, 'a', 2, 'c', 3);
names = fieldnames(rmfield(s, {'a'})); disp([names{:}]); disp(isfield(s, {'a', 'z'})); disp(numfields(s))
[t, p] = orderfields(s); names = fieldnames(t); disp([names{:}]); disp(p')
t = setfield(s, 'd', 'e', {2}, 5); disp(t.d.e); disp(getfield(t, 'd', 'e', {2})); disp(isfield(s, 'd'))
try, rmfield(s, 'z'); catch err, disp(err.message); end

%% between-structs-and-cells
s = cell2struct({1, 'x'; 2, 'y'}, {'n', 'name'}, 2); disp(size(s)); disp(s(2).name)
c = struct2cell(s); disp(size(c)); disp(c{2, 1})
try, cell2struct({1}, {'a', 'b'}); catch err, disp(err.message); end

%% isprop-asks-graphics-handles-too
disp([isprop(0, 'children'), isprop(0, 'nothing'), isprop(77.5, 'color')])
