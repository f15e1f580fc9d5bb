%% strings-of-a-large-cell
words = repmat({'ab', 'AB', 'abc', '', 'b', 'aB'}, 20, 20);
disp([nnz(strcmpi(words, 'Ab')), nnz(strcmpi('', words)), nnz(strncmp(words, 'abx', 2)), nnz(strncmp('abc', words, 3))])
disp(strcmpi(words, 'ab')(end, end - 5:end))
words{1} = "ab\0";
disp(nnz(strcmpi(words, 'ab')))
words{2} = 7;
disp(nnz(strcmpi(words, 'ab')))

%% extremes-of-long-rows
x = mod((1:300)' * (1:40) * 7919, 10007);
x(5, :) = NaN; x(7, 1) = NaN; x(9, [3 8]) = 1e5;
[m, k] = max(x, [], 2);
disp([m(5:9), k(5:9)]), disp(sum(k))
[m, k] = min(floor(x / 5000), [], 2);
disp(sum(k))
disp(sum(diff(x(10:end, :))(:, 1:3)))

%% long-masks
mask = true(2000, 4); mask(1, 1) = false; mask(end, 2) = false; mask(:, 4) = false;
disp([all(mask); any(mask); all(~mask); any(~mask)])

%% large-permutations
rand('state', 2);
p = randperm(5000);
disp([p([1 2 end]), p * (1:5000)'])
disp(randperm(1000, 4))

%% tiny-matrices
for a = {[2 1; 0 3], [2 0; 1 3], [2 1; 1 3], [1 2; 2 1], [0 1; 1 0], [4 1 2; 1 5 3; 2 3 6], [4 1 2; 1 5 3; 0 3 6]}
  printf('%s: %g %s\n', matrix_type(a{1}), det(a{1}), mat2str(inv(a{1}) + 0, 4));
end

%% short-arrays-pair-by-pair
a = [12 7; 9 0]; b = [8 2; 6 5];
disp([gcd(a, b), bitand(a, b), bitxor(a, 5), bitshift(a, -1), bitshift(a, b), mod(a, b), rem(-a, 4) + 0])
disp(mod([5 6], [0 4]))
try, gcd([1 2.5], 2), catch err, disp(err.message), end
