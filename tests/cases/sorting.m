%% sort-is-stable-and-puts-NaN-at-the-top
[s, i] = sort([2 NaN 1 2]); disp([s; i])
[s, i] = sort([2 NaN 1 2], 'descend'); disp([s; i])
disp(sort([3 1; 2 4])); disp(sort([3 1; 2 4], 2, 'descend')); disp(sort('hello')); disp(sort([true false]))
try, sort(1, 'up'); catch err, disp(err.message); end

%% sort-long-vectors
x = mod((1:1000) * 37, 101); x(5) = NaN;
[s, i] = sort(x, 'descend'); disp([isequaln(s, sort(x, 'descend')) isequaln(s, x(i)) issorted(sort(x))]); disp(i(1:4))

%% sort-complex-numbers-and-strings
disp(sort([-1 2 1i 1]))
[s, i] = sort({'pear', 'Zoo', 'apple', ''}); printf('<%s>', s{:}); disp(i)
try, sort({1, 2}); catch err, disp(err.message); end

%% sortrows
A = [2 1; 1 9; 2 0; 1 9];
[s, i] = sortrows(A); disp([s i]); disp(sortrows(A, [-1 2])); disp(sortrows(['cb'; 'ab'; 'ca']))
c = sortrows({'b', 'x'; 'a', 'y'}); disp([c{1, :}])

%% issorted-and-nth_element
disp([issorted([1 1 2]) issorted([2 1]) issorted([2 1], 'either') issorted([1 2; 1 1], 'rows') issorted({'a', 'b'})])
disp(nth_element([5 3 9 1], 2)); disp(nth_element([5 3 9 1], 4:-1:3)); disp(nth_element([4 1; 2 8], 1))

%% lookup
disp(lookup([1 2 3], [0 1 2.5 9])); disp(lookup([3 2 1], [0 1 2.5 9])); disp(lookup([1 2 3], [0 1 2.5 9], 'lr'))
disp(lookup([1 2 3], [2 2.5], 'm')); disp(lookup([1 2 3], [2 2.5], 'b')); disp(lookup({'a', 'm'}, {'b', 'z'}))

%% bytes-above-127-sort-first-in-text-and-last-in-strings
disp(double(sort(['a' char(200) 'B']))); disp(double(unique(['a' char(200) 'B'])))
[~, order] = sort({'a', char(200), 'B'})

%% sort-refuses-a-fraction-as-its-dimension
try, sort([3 1 2], 1.5); catch err, disp(err.message); end
disp(sort([3 1 2], Inf))
