%% size-in-all-its-forms
A = zeros(2, 3, 4);
disp(size(A)); disp(size(A, 3)); disp(size(A, 5)); disp(size(A, [3 1])); disp(size(A, 1, 2))
[r, c] = size(A); disp([r c])
[r, c, p, q] = size(A); disp([r c p q])
disp([numel(A) length(A) ndims(A) rows(A) columns(A) numel(A, ':', [1 2])])
disp([isempty('') isempty(zeros(0, 3)) isempty(0) length(zeros(0, 3)) size_equal(A, A, A) size_equal(A, 1)])
try, size(A, 0); catch err, disp(err.message); end

%% questions-about-shape-and-class
for x = {1, [1 2], [1; 2], zeros(2), [], 'ab', {1}, true, int8(1), single(2i), struct(), @sin}
  v = x{1};
  printf('%-16s', class(v));
  printf('%d', isscalar(v), isvector(v), isrow(v), iscolumn(v), ismatrix(v), issquare(v));
  printf(' %d', isnumeric(v), ischar(v), islogical(v), isreal(v), isfloat(v), isinteger(v), iscomplex(v));
  printf(' | %d%d%d\n', isa(v, {'numeric', 'float', 'char'}));
end

%% conversions-round-and-saturate
disp(int8([-200 -2.5 0.5 200 NaN])); disp(uint8('a')); disp(double('AB')); disp(logical([2 0 -1]))
disp(class(cast(1, 'like', single(2)))); disp(cast(300, 'uint8')); disp(uint64(2^64))
try, logical(NaN); catch err, disp(err.message); end
try, double({}); catch err, disp(err.message); end
try, cast(1, 'real'); catch err, disp(err.message); end

%% bytes-and-bits
disp(typecast(single(1), 'uint8')); disp(typecast(uint8([0; 0; 128; 63]), 'single')); disp(typecast('ab', 'uint16'))
disp(bitpack(bitunpack(int16([-2 3])), 'int16')); disp(swapbytes(uint16([1 256]))); disp(sizeof({1, 'ab', int16(1)}))
try, typecast(uint8(1:3), 'single'); catch err, disp(err.message); end

%% constants
disp(pi(1, 2)); disp(class(e('single'))); disp(Inf(2, 1)'); disp(size(NaN(2, 0, 3))); disp(true(1, 2)); disp(i * j)
printf('%g ', eps, eps(1000), eps(single(1)), eps([0 Inf]), realmax('single'), realmin, flintmax); disp('')
disp(intmax('int8')); disp(intmin('int8')); disp(isna([NA NaN single(NA)]))

%% zeros-ones-and-eye
disp(size(zeros(-1, 2))); disp(size(ones([2 3 1 1]))); disp(class(ones(2, 'like', int8(1)))); disp(zeros())
I = eye(2, 3)
disp(eye(2, 'int8'))
try, zeros(1.5); catch err, disp(err.message); end

%% linspace-logspace-and-grids
disp(linspace(0, 1, 5)); disp(linspace([1; 2], 4, 3)); disp(linspace(0, 7, 1)); disp(size(linspace(0, 1, 0)))
x = linspace(-0.3, 0.3, 11); disp(isequal(x, -fliplr(x)))
printf('%.17g ', linspace(0.1, 2.3, 8)); disp('')
disp(logspace(0, 3, 4))
[X, Y] = meshgrid(1:3, 1:2); disp([X Y])
[X, Y, Z] = ndgrid(1:2, 1:3, 1:2); disp([size(Z) X(2) Y(5) Z(7)])

%% reshape-permute-and-squeeze
disp(reshape(1:6, [], 2)); disp(reshape('abcd', 2, 2)); disp(size(reshape({1 2 3 4}, [1 1 4])))
A = reshape(1:12, 2, 3, 2); B = permute(A, [3 1 2]); disp(B(:)'); disp(isequal(ipermute(B, [3 1 2]), A))
disp(size(squeeze(ones(1, 1, 3)))); disp(size(shiftdim(ones(1, 1, 3, 2)))); disp(size(shiftdim(A, -1)))
disp(vec(A(:, :, 1))')
try, reshape(1:6, 4, 2); catch err, disp(err.message); end
try, reshape(1:6, 4, []); catch err, disp(err.message); end

%% results-do-not-share-memory-with-their-source
A = [1 2; 3 4]; B = reshape(A, 1, 4); C = permute(A, [1 2]); v = [5 6]; D = diag(v);
A(1) = 9; B(2) = 8; v(1) = 0;
disp(A); disp(B); disp(C); disp(full(D))

%% resizing-and-padding
disp(resize([1 2; 3 4], 3, 1)'); disp(postpad(1:3, 2)); disp(prepad(1:3, 2)); disp(prepad('ab', 4, '-'))
disp(postpad([1 2], 2, 7, 1))

%% flipping-turning-and-shifting
A = [1 2 3; 4 5 6];
disp(fliplr(A)); disp(flipud(A)); disp(flip('abc')); disp(rot90(A)); disp(rot90(A, -2)); disp(rotdim(A, 3))
disp(circshift(A, 1)); disp(circshift(A, -1, 2)); disp(circshift(A, [1 1])); disp(circshift('abc', 7))
s = fliplr(struct('a', {1, 2})); disp([s.a])

%% repeating
disp(repmat([1; 2], 2, 2)); disp(repmat('ab', 1, 3)); disp(size(repmat({1}, [2 1 3]))); disp(size(repmat('a', 1, 0)))
disp(size(repmat(struct('a', 1), 2))); disp(repelem([1 2], 2)); disp(repelem([1 2; 3 4], [1 2], 2))
disp(repelems('abc', [3 1; 2 1]))

%% diagonals-and-triangles
D = diag([1 2])
disp(diag([1 2], -1)); disp(diag([1 2 3; 4 5 6], 1)'); disp(size(diag(ones(2), 4)))
A = reshape(1:12, 3, 4); disp(tril(A)); disp(triu(A, 2)); disp(tril(A, -1, 'pack')'); disp(blkdiag([1 2], [3; 4]))

%% find-keeps-the-shape-of-a-row
disp(find([0 1 1])); disp(find([0 1; 1 1])'); disp(find([1 1 1], 2, 'last')); disp(find([0 NaN 1], 1))
disp([size(find(0)) size(find([0 0])) size(find([0; 0])) size(find([])) size(find(zeros(2)))])
[r, c, v] = find([0 5; 7 0]); disp([r c v])
disp(nnz([1 0 2])); disp(nonzeros([0 4 0 6])')

%% subscripts-and-indices
disp(sub2ind([2 3], [1 2], [3 1])); disp(sub2ind([2 3 2], 2, 3, 2))
[r, c] = ind2sub([2 3 2], [3 12]); disp([r; c])
disp([isindex(1:3) isindex(0) isindex(4, 3)])
try, sub2ind([2 3], 3, 1); catch err, disp(err.message); end
try, sub2ind([2 3], 1, 1.5); catch err, disp(err.message); end

%% isequal
disp([isequal('a', 97) isequal([1 2], [1; 2]) isequal(NaN, NaN) isequaln(NaN, NaN) isequal(1, 1, 2)])
disp([isequal(struct('a', 1, 'b', {{2}}), struct('b', {{2}}, 'a', 1)) isequal({1}, 1) isequal(@sin, @sin)])
disp([isequal(int8(1:3), 1:3) isequal(containers.Map('a', 1), containers.Map('a', 2)) isequal({'a', 1}, {'a', 1})])

%% xor-merge-bsxfun-and-diff
disp(xor([1 0], [1; 0])); disp(merge([true false], [1 2], [3 4])); disp(ifelse(false, 1, 'no'))
disp(bsxfun(@minus, [1 2; 3 4], [1 1])); disp(bsxfun(@(a, b) a .* b + 1, [1; 2], [1 2 3]))
disp(diff([1 4 9 16], 2)); disp(diff([1 2; 4 8], 1, 2)'); disp(diff(uint8([5 1 3]))); disp(size(diff(1)))

%% accumarray-and-accumdim
disp(accumarray([1; 3; 1], [1 2 3])'); disp(accumarray([1 1; 2 2; 1 1], 1)); disp(accumarray([2; 2], [4 7], [3 1], @max)')
disp(accumarray([1; 1; 3], [2 4 9], [], @mean)')
c = accumarray([2; 1; 2], [5 6 7], [], @(v) {v}); disp(c{2}')
disp(accumdim([2 1 2], [1 2 3; 4 5 6], 2))

%% one-hot-labels-with-sparse
y = [2; 1; 3; 2];
disp(full(sparse(1:4, y, 1, 4, 3))); disp(full(sparse([1 1], [2 2], [3 4])))
disp(full(spdiags([1 2 3; 4 5 6; 7 8 9], -1:1, 3, 3)))

%% a-flipped-identity-is-a-permutation
P = fliplr(eye(2))

%% accumarray-spreads-one-value-only-to-the-places-named
disp(accumarray([1; 3], NaN)'); disp(accumarray([1; 3], Inf)'); disp(1 ./ accumarray([1; 3], -1)')
disp(accumarray([1; 3; 3], [1 2 3], [], @(v) int8(numel(v)), NaN)')
try, accumarray([1 1; 2 -1], [1 2]); catch err, disp(err.message); end

%% repmat-of-a-scalar-and-reshape-drop-fractions
disp(['[' repmat('-', 1, 5 / 2) ']']); disp(size(repmat({1}, [1 2.9]))); disp(size(repmat(' ', 1, 0.5)))
disp(reshape(1:4, [2.5 2])); disp(reshape(1:3, 1.5, []))
printf(repmat("a\\n", 1, 2))

%% sub2ind-checks-every-subscript-of-an-array
disp(sub2ind([3 4], [1 2; 3 1], [1 2; 3 4]))
try, sub2ind([3 4], [1 4], [1 1]); catch err, disp(err.message); end
try, sub2ind([3 4], [1 1], [1 0]); catch err, disp(err.message); end
try, sub2ind([3 4], [1 1.5], [1 1]); catch err, disp(err.message); end
try, sub2ind([3 4], [1 2], [1; 2]); catch err, disp(err.message); end

%% text-is-not-a-count-or-a-dimension
try, find([0 1 1], 'last'); catch err, disp(err.message); end
try, size(1, 'a'); catch err, disp(err.message); end
try, diag(1:3, 'a'); catch err, disp(err.message); end
try, linspace(0, 1, '5'); catch err, disp(err.message); end
