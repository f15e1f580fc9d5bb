%% division
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show([1 2; 3 4] \ [5; 6]); show([5 6] / [1 2; 3 4]); show([1 1; 1 2; 1 3] \ [1; 2; 4]); show([1 2 3] \ 7)
show([2 1; 0 4] \ [1; 2]); show([2 0; 1 4] \ [1; 2]); show([4 1; 1 3] \ [1i; 2]); show(single([1 2; 3 4]) \ [5; 6])
show(zeros(0, 3) \ zeros(0, 2)); show(zeros(2, 0) \ ones(2, 1)); show(diag([2 0]) \ [1; 1])
warning('off', 'all'); show([1 2; 2 4] \ [1; 2]); show(zeros(2) \ [1; 2]); show([1 2; 0 0] \ [1; 1]);
warning('on', 'all');
x = [1 2; 2 4] \ [1; 2]; [m, id] = lastwarn(); disp(m); disp(id)
x = [1 2 3; 4 5 6; 7 8 9] \ [1; 2; 3]; [m, id] = lastwarn(); disp(id)
A = sin((1:120)' * (1:120)) + 20 * eye(120); b = ones(120, 1); show(sum(A \ b)); show(sum((A' * A) \ b));
show(trace(inv(A))); show(trace(pinv(A)))
try, [1 2; 3 4] \ [1 2 3]; catch err, disp(err.message); end
%% powers
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show([1 2; 3 4] ^ 2); show([1 2; 3 4] ^ -1); show([2 1; 1 2] ^ 0.5); show(2 ^ [1 2; 3 4]); show([1 2; 3 4] ^ 0);
show([1 2; 3 4] ^ 0.5)
%% inverses
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(inv([1 2; 3 4])); show(inv(single([1 2i; 3 4]))); show(inv([2 1; 0 4])); show(inv([])); show(inv(4))
[x, r] = inv([1 2; 2 4]); show(x); show(r); [x, r] = inv([1 2; 3 4]); show(r)
[x, r] = inv(0); show([x r]); [x, r] = inv(-0); show([x r]); [x, r] = inv(Inf); show([x r]); [x, r] = inv(NaN);
show([x r]);
[x, r] = inv([1 Inf; 2 3]); show(x); show(r); [x, r] = inv([1 NaN; 2 3]); show(x); show(r); [x, r] = inv([1 Inf; 0 1]);
show(x); show(r)
[x, r] = inv(diag([1 0 2])); show(x); show(r); [x, r] = inv(diag([1 Inf 2])); show(x); show(r)
[x, r] = inv(complex(Inf, 1)); show([x r]); [x, r] = inv(complex(0, 0)); show([x r]); [x, r] = inv([1i 0; 0 0]);
show(x); show(r)
try, [x, r] = inv(diag([0 0])); show(x); show(r); catch err, disp(err.message); end
[x, r] = inv(Inf(2)); show(x); show(r); [x, r] = inv(zeros(2)); show(x); show(r); [x, r] = inv([1 2; 0 0]); show(x);
show(r)
inv(diag([1 2]))
try, inv([1 2 3]); catch err, disp(err.message); end
try, inv('a'); catch err, disp(err.message); end
inv(int8([1 2; 3 4]))
try, inv({1}); catch err, disp(err.message); end
show(pinv([1 2; 2 4; 3 6])); show(pinv(zeros(2, 3))); show(pinv(0)); show(pinv(single([1 2])));
show(pinv([1 0; 0 0.01], 0.1)); show(pinv(zeros(0, 2)))
show(pinv(diag([3 2 1 0]), 1)); show(pinv(diag([3 2 1 0]), 2)); disp(typeinfo(pinv(eye(2, 3))))
%% determinants-and-conditions
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(det([1 2; 3 4])); show(det(single([1 2; 3 4]))); show(det([])); show(det([1i 2; 3 4]));
show(det(eye(3)(:, [2 1 3]))); show(det(2 * eye(3)))
try, det([1 2 3]); catch err, disp(err.message); end
show(cond([1 2; 3 4])); show(cond([1 2; 3 4], 1)); show(cond([1 2; 3 4], 'fro')); show(cond([1 0; 0 0]));
show(cond([])); show(cond([1 2 3; 4 5 7]))
show(rcond([1 2; 3 4])); show(rcond(eye(2))); show(rcond(ones(2))); show(rcond([])); show(rcond([Inf 1; 1 1]));
show(rcond([NaN 1; 1 1])); show(rcond(single([4 1; 1 3])))
show(rcond(Inf(2))); show(rcond(NaN(2))); show(rcond([Inf 0; 0 1])); show(rcond([1 2; 0 0]))
show(condest([1 2; 3 4])); show(condeig([1 2; 3 4])); show(normest(magic(3))); show(normest1(magic(3)))
show(trace([1 2; 3 4])); show(trace([])); show(trace(5))
trace([1 2 3])
%% norms
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
x = [1 -2 3]; show([norm(x) norm(x, 1) norm(x, Inf) norm(x, -Inf) norm(x, 0) norm(x, 3) norm(x, 'fro') norm(x, 'inf')])
A = [1 -2; 3 4]; show([norm(A) norm(A, 1) norm(A, Inf) norm(A, 'fro') norm(A, 3)]); show(norm(A, 'rows'));
show(norm(A, 1, 'columns')); show(norm(single(A)))
show(norm([1e200 1e200]) / 1e200); show(norm([])); show(norm([1 NaN])); show(norm([Inf NaN])); show(norm([3i 4]));
show(norm([1 Inf; 1 1])); show(norm(single([1e30 1e30])) / 1e30)
show(vecnorm([3 5; 4 12])); show(vecnorm([3 5; 4 12], 1, 2)); show(vecnorm(ones(2, 2, 2), Inf, 3)); show(vecnorm([]))
try, norm(ones(2, 2, 2)); catch err, disp(err.message); end
try, norm([1 2], 'big'); catch err, disp(err.message); end
%% singular-values
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[U, S, V] = svd([1 2; 3 4; 5 6]); show(U); show(S); show(V)
[U, S, V] = svd([1 2; 3 4; 5 6], 'econ'); show(U); S
[U, S, V] = svd([1 2 3; 4 5 6], 0); show(V); show(svd(single([1 2; 3 4]))); show(svd([]))
[U, S, V] = svd(zeros(0, 3)); show(U); show(S); show(V); [U, S, V] = svd(zeros(0, 3), 0); show(U); show(S); show(V);
show(svd(zeros(0, 3)))
[U, S] = svd([1 0.7; 0.7 1]); show(U); [U, S, V] = svd([1i 2; 3 4]); show(U); show(V)
X = sin((1:300)' * (1:150)); [U, S, V] = svd(X' * X); show(S(1:3, 1:3)); show(norm(U * S * V' - X' * X));
show(norm(U' * U - eye(150)))
try, svd([1 NaN]); catch err, disp(err.message); end
show(gsvd([1 2; 3 4; 5 7], [1 0; 1 2])); [U, V, X, C, S] = gsvd([1 2; 3 4; 5 7], [1 0; 1 2]); show(U * C * X');
show(V * S * X'); show(C' * C + S' * S)
%% eigenvalues
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[V, D] = eig([2 1; 1 3]); show(V); D
[V, D, W] = eig([1 2; 3 4]); show(V); show(D); show(W); [V, D, W] = eig([1 2; -1 1]); show(V); show(D); show(W)
[V, D] = eig([1 2; 3 8], [8 3; 3 4]); show(V); show(D); [V, D] = eig([1 2; 2 8], [8 3; 3 4]); show(V); show(D)
[V, d] = eig([1 2; 2 1], 'vector'); show(d); show(eig([1 2; 2 1], 'matrix')); show(eig(single([1 2i; 3 4])));
show(eig([])); show(eig([1 2; 3 4], [1 0; 0 0]))
[V, D] = eig([1 2; 3 4], 'nobalance'); show(V); [V, D] = eig([1 2; 2 8], [8 3; 3 4], 'qz'); show(V); show(D)
try, eig([1 2 3]); catch err, disp(err.message); end
try, eig([1 NaN; 1 1]); catch err, disp(err.message); end
try, eig([1 2; 3 4], 1); catch err, disp(err.message); end
A = diag(1:20) + diag(ones(19, 1), 1) + diag(ones(19, 1), -1); show(eigs(A, 3)); show(eigs(A, 3, 'sm'));
show(svds(A, 2));
A = diag(1:20) + diag(ones(19, 1), 1) + diag(ones(19, 1), -1); show(eigs(A, 3, 'la')); show(eigs(A, 3, 'sa'));
show(eigs(A, 3, 7.2)); show(eigs(A, 4, 'be'))
%% lu-and-cholesky
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[L, U, P] = lu([1 2; 3 4])
[L, U] = lu([1 2; 3 4; 5 6]); show(L); show(U); [L, U, p] = lu([1 2 3; 4 5 6], 'vector'); show(L); show(U); show(p);
show(lu(single([1 2; 3 4])))
show(chol([4 2; 2 5])); show(chol([4 2; 2 5], 'lower')); show(chol([4 2i; -2i 5])); show(chol([4 2; 100 5]));
show(chol([4 100; 2 5], 'lower')); show(chol([]))
[R, p] = chol([4 2 1; 2 5 9; 1 9 1]); show(R); show(p); [R, p] = chol(-1); show(R); show(p)
try, chol([1 2; 2 1]); catch err, disp(err.message); end
show(cholinv([4 2; 2 5])); show(chol2inv([2 1; 0 2])); R = chol([4 2; 2 5]); show(cholupdate(R, [1; 2]));
show(cholupdate(R, [1; 1], '-'))
R = chol([4 2; 2 5]); show(cholinsert(R, 2, [1; 9; 2])); show(choldelete(R, 1)); show(cholshift(R, 1, 2));
[~, e] = cholupdate(R, [9; 1], '-'); show(e)
%% qr
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[Q, R] = qr([1 2; 3 4; 5 6]); show(Q); show(R); [Q, R] = qr([1 2; 3 4; 5 6], 0); show(Q); show(R)
[Q, R, P] = qr([1 2 9; 3 4 1; 5 7 2]); show(R); show(P); disp(typeinfo(P)); [Q, R, p] = qr([1 2; 3 4; 5 6], 0); show(p)
[Q, R, p] = qr([1 2; 3 4; 5 6], 'vector'); show(R); show(p); [Q, R, p] = qr([1 2; 3 4; 5 6], 'econ'); show(R); show(p)
[C, R] = qr([1 2; 3 4; 5 6], [1; 2; 4]); show(C); [Q, R] = qr(single([1i 2; 3 4])); show(Q); show(R); [Q, R] = qr([]);
show(Q)
[Q, R] = qr([1 2; 3 4; 5 6]); [q, r] = qrupdate(Q, R, [1; 2; 3], [1; 1]); show(q * r);
[q, r] = qrinsert(Q, R, 2, [7 8], 'row'); show(q * r); [q, r] = qrdelete(Q, R, 1); show(q * r);
[q, r] = qrshift(Q, R, 1, 2); show(q * r)
%% schur-forms
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[U, T] = schur([1 2 3; 4 5 6; 7 8 10]); show(U); show(T); show(schur([1 2; -3 1])); show(schur([1 2; 3 -4], 'a'));
show(schur([3 2; 0 0.5], 'd'))
[U, T] = schur([1 2; -3 1], 'complex'); show(T); show(U)
[U, T] = schur([0 1 2; -3 1 1; 1 0 4]); [u, t] = rsf2csf(U, T); show(real(u * t * u')); show(abs(diag(t)));
show(ordeig(T))
[U, T] = ordschur(eye(2), [1 2; 0 3], [0 1]); show(U); show(T)
[P, H] = hess([1 2 3; 5 4 6; 8 7 9]); show(P); show(H)
[D, B] = balance([1 0 0; 0 1 1e-4; 0 1e4 1]); show(D); show(B); [c, p, B] = balance([1 100 0; 0.01 1 0; 3 4 5]);
show(c); show(p); show(B)
[AA, BB, Q, Z] = qz([1 2; 3 4], [5 6; 7 9]); show(Q * [1 2; 3 4] * Z - AA); show(sort(diag(AA) ./ diag(BB)))
[AA, BB, Q, Z] = qz([1 2; -3 1], eye(2)); show(abs(AA(2, 1)))
[aa, bb, q, z] = qzhess([1 2 1; 3 4 0; 2 2 7], [5 6 1; 7 8 2; 1 0 3]); show(abs(aa)); show(abs(bb)); show(q' * aa * z')
show(sylvester([1 2; 3 4], [5 6; 7 8], [9 10; 11 12]))
%% matrix-functions
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(expm([1 2; 3 4])); show(expm(zeros(2))); show(expm(single(1))); show(expm([0 1i; 1i 0]));
disp(typeinfo(expm(eye(2)))); show(expm([]))
show(logm([4 1; 2 3])); show(logm([0 1; -1 0])); show(logm(-1)); show(logm([1 2; 3 4]));
disp(typeinfo(logm(2 * eye(2))))
show(sqrtm([4 1; 2 3])); show(sqrtm([1 2; 3 4])); show(sqrtm([0 1; -1 0])); show(sqrtm(single([4 0; 1 9])));
show(sqrtm(-4))
%% products-and-elimination
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(kron([1 2; 3 4], [1 10])); show(kron([1 2], [1; 1i], single(2))); show(kron([], [1 2])); show(kron(int8(2), true))
disp(typeinfo(kron(eye(2), eye(2)))); show(kron(diag([1 2]), diag([3 4], 2, 3))); show(kron(eye(2), [1 2]));
disp(typeinfo(kron(diag([1 2]), 2)))
show(blkmm(reshape(1:8, 2, 2, 2), ones(2, 1, 2))); show(vech([1 2; 3 4]))
[R, k] = rref(magic(4)); show(R); show(k); [R, k] = rref(zeros(2)); show(k)
show(givens(1, 1)); [G, y] = planerot([3; 4]); show(G); show(y); show(givens(-1, 2)); show(givens(1i, 2));
[v, b, z] = housh([1; 2; 3], 1, 0); show(v); show(b); show(z)
[y, h] = mgorth([1; 2; 3], [1; 0; 0]); show(y); show(h)
[U, H, n] = krylov(magic(3), [1; 0; 0], 3); show(abs(U)); show(n)
show(linsolve([1 2; 3 4], [1; 2])); show(linsolve([1 2; 3 4], [1; 2], struct('UT', true, 'TRANSA', true)));
[~, r] = linsolve([1 2; 3 4], [1; 2]); show(r)
show(subspace([1; 0; 0], [1; 1; 0]))
%% regression
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
X = [1 1; 1 2; 1 3; 1 5]; y = [1; 3; 4; 9]; [b, v, r] = ols(y, X); show(b); show(v); show(r);
[b, v, r] = gls(y, X, diag(1:4)); show(b); show(r)
X = [1 1; 1 2; 1 3; 1 5]; y = [1; 3; 4; 9]; [b, e, m, S] = lscov(X, y, (1:4)'); show(b); show(e); show(m); show(S);
show(lscov(X, y, eye(4) + 1))
%% iterative-solvers
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
A = gallery('minij', 5); b = (1:5)' .^ 2; [x, f, r, n, v] = pcg(A, b); show(x); show([f n]); show(v);
[x, f, r, n] = gmres(A, b); show(x); show([f n])
A = gallery('minij', 5); b = (1:5)' .^ 2; [x, f] = bicgstab(A, b, 1e-9, 20); show([x; f]);
[x, f] = bicg(A, b, 1e-9, 20); show([x; f]); [x, f] = cgs(@(v) A * v, b, 1e-9, 20); show([x; f]);
[x, f] = qmr(A, b, 1e-9, 20); show([x; f]); [x, f] = tfqmr(A, b, 1e-9, 20); show([x; f])
A = gallery('minij', 5); b = (1:5)' .^ 2; R = chol(A); [x, f, r, n] = pcg(A, b, [], [], R', R); show([f n]);
[x, f] = pcg(A, b, [], 2); show(f)
%% structure
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
A = [1 2 0; 0 1 1; 0 0 1];
show([isdiag(A) istriu(A) istril(A) isbanded(A, 0, 1) issymmetric(A) ishermitian(A' * A) isdefinite(A' * A)]);
[l, u] = bandwidth(A); show([l u])
show([issymmetric([0 1; -1 0], 'skew') issymmetric([1 2; 2.1 1], 0.2) issymmetric('a') isdiag([]) isdiag('a') istriu([]) ishermitian([]) isdefinite([1 2; 2 1])])
disp(matrix_type([1 2; 0 4])); disp(matrix_type([2 1; 1 2])); disp(matrix_type([1 2; 3 4])); disp(matrix_type([1 2 3]))
%% special-matrices
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
for n = [0 1 2 3 4 5 6 8 10], show(magic(n)); end
try, show(magic(-1)); catch err, disp(err.message); end
show(hilb(3)); show(invhilb(4)); show(pascal(4)); show(pascal(3, -1)); show(pascal(3, 1)); show(pascal(3, 2));
show(pascal(4, 2)); show(wilkinson(4)); show(rosser()); show(wilkinson(0))
show(toeplitz([1 2 3])); show(toeplitz([1 2], [1 5 6])); show(toeplitz([1 2i])); show(hankel([1 2 3]));
show(hankel([1 2], [2 5 6])); show(vander([1 2 3])); show(compan([2 4 6]))
disp(toeplitz('abc')); toeplitz({1, 'a'}); show(toeplitz(int8([1 2]), [1 3])); show(toeplitz(1)); show(hankel(1))
show(hadamard(4)); for n = [12 20 28 24], H = hadamard(n); show(norm(H' * H - n * eye(n))); end
show(hadamard(12))
show(commutation_matrix(2, 3)); show(duplication_matrix(2))
%% gallery
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
for name = {'cauchy', 'chebspec', 'chebvand', 'chow', 'circul', 'clement', 'condex', 'dorr', 'dramadah', 'fiedler', 'forsythe'}, show(full(gallery(name{1}, 4)));
end
for name = {'frank', 'gcdmat', 'gearmat', 'grcar', 'hanowa', 'invhess', 'invol', 'ipjfact', 'jordbloc', 'kahan', 'kms', 'lauchli'}, show(full(gallery(name{1}, 4)));
end
for name = {'lehmer', 'lesp', 'lotkin', 'minij', 'moler', 'neumann', 'orthog', 'parter', 'pei', 'prolate', 'redheff', 'riemann'}, show(full(gallery(name{1}, 4)));
end
for name = {'ris', 'toeppen', 'tridiag', 'triw', 'wilk'}, show(full(gallery(name{1}, 4))); end
show(full(gallery('tridiag', 3, 1, 2, 3))); show(full(gallery('tridiag', [1 2], [3 4 5], [6 7])));
show(full(gallery('poisson', 2))); show(cond(gallery('randsvd', 4, 100)))
try, gallery('nosuch', 3); catch err, disp(err.message); end
%% tensor-products
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(tensorprod([1 2], [3; 4])); show(tensorprod([1 2; 3 4], [5 6; 7 8], 'all'));
show(tensorprod([1 2; 3 4], [5 6; 7 8], 2, 1)); show(tensorprod([1 2], [3 4], 'NumDimensionsA', 3))
show(rotx(30)); show(roty(30)); show(rotz(30))
%% balancing-a-pair
[C, D, AA, BB] = balance([1 100; 0.01 1], [1 1e3; 1e-3 2]); disp([C D AA BB])
[C, D, AA, BB] = balance([1 0 0; 1 2 1e4; 1 1e-2 3], eye(3)); disp(mat2str([D AA BB], 4))
[C, D, AA] = balance([1 100; 0.01 1], [1 1e3; 1e-3 2], 'P'); disp(AA)
try, [AA, BB] = balance(eye(3), eye(2)); catch err, disp(err.message); end
%% functions-of-diagonal-matrices
expm([1 0; 0 2]), expm(zeros(2)), logm([1 0; 0 2]), sqrtm([4 0; 0 9])
%% order-of-a-few-eigenvalues
A = diag(1:10); T = A + diag(ones(9, 1), 1);
show = @(x) disp(mat2str(x', 4));
show(eigs(A, 3, 'sm')); show(eigs(A, 5, 'sm')); show(eigs(T, 3, 'sm')); show(eigs(diag(-6.7:3), 3, 'sm'))
show(eigs(A, 4, 4.2)); show(eigs(A, 5, 4.2)); show(eigs(T, 3, 4.2))
%% preconditioners
A = gallery('poisson', 5); b = (1:25)';
L = ichol(A); [x, flag, ~, steps] = pcg(A, b, 1e-8, 50, L, L'); printf('%d %d %d %.5f\n', nnz(L), flag, steps, x(7))
[~, flag, ~, steps] = pcg(A, b, 1e-8, 50, A); disp([flag steps])
P = sparse([4 1 2; 1 5 0; 3 0 6]);
[L, U] = ilu(P); disp(full([L U])); disp(full(ichol(P, struct('diagcomp', 0.1))))
[x, flag] = bicg(P, [1; 2; 3], 1e-8, 9, L, U); printf('%.5f\n', x, flag)
try, ichol(sparse([1 2; 2 1])), catch err, disp(err.message); end
try, ilu(sparse([0 1; 1 1])), catch err, disp(err.message); end
try, ilu(sparse([1 1; 1 1])), catch err, disp(err.message); end
try, gmres(A, b, 0), catch err, disp(err.message); end
%% misused-arguments
disp(norm([3 4], [])); disp(linsolve(2, [2 4; 6 8]))
try, null(magic(4), 'r'), catch err, disp(err.message); end
try, norm([3 4], [1 2]), catch err, disp(err.message); end
try, chol([1 2 3]), catch err, disp(err.message); end
try, qr(magic(3), 'x'), catch err, disp(err.message); end
try, linsolve(magic(3), [1; 2]), catch err, disp(err.message); end
