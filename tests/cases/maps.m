%% a-map-with-text-keys
m = containers.Map();
m('b') = 2; m('a') = [1 2]; m('b') = m('b') + 1;
k = keys(m); v = values(m); disp([k{:}]); disp([v{:}]); disp(m.Count); disp(m.isKey('a')); disp(m('a')(2))
m
try, m('z'); catch err, disp(err.message); end
try, m(1) = 1; catch err, disp(err.message); end

%% a-map-with-number-keys
m = containers.Map([3 1 2], {'c', 'a', 'b'});
disp(m(2)); disp(cell2mat(keys(m))); disp(isKey(m, {1, 9})); disp(m.KeyType); disp(m.ValueType)
m = containers.Map('KeyType', 'int32', 'ValueType', 'double'); m(5) = true;
k = keys(m); disp(class(k{1})); disp(class(m(5)))

%% copies-of-a-map-share-its-entries
m = containers.Map({'a', 'b'}, [1 2]); n = m; n('c') = 3; remove(n, 'a');
k = m.keys(); disp([k{:}]); disp(length(m)); v = values(m, {'c'}); disp(v{1})

%% joining-maps
m = [containers.Map('a', 1); containers.Map({'a', 'b'}, [5 6])];
disp(cell2mat(values(m)))

%% memoize
f = memoize(@max); f.CacheSize = 2;
[m, k] = f([1 9]); [m, k] = f([1 9]); disp([m k]); m = f([1 9]); disp(m)
s = stats(f); disp([s.Cache.TotalHits s.Cache.TotalMisses]); disp(s.Cache.Nargout)
clearCache(f); s = f.stats(); disp(s.CacheOccupancyPercent)

%% a-map-counts-as-one-element-and-shows-missing-numbers-as-disp-does
m = containers.Map([1 2], [3 4]);
disp(cellfun(@numel, {m, 1:3})); disp(cellfun(@length, {m}))
try, m(2.5); catch err, disp(err.message); end
try, values(m, {7}); catch err, disp(err.message); end

%% count-takes-parentheses-without-a-warning
m = containers.Map({'a', 'b'}, {1, 2});
warning('error', 'Octave:empty-index'); disp(m.Count()); disp(m.Count(1))
