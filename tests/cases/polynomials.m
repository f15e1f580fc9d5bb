%% values-and-fits
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(polyval([1 2 3], [0 1; 2 3])); show(polyval([], [1 2])); show(polyval([1; 2], 1i));
show(polyval(single([1 2]), 2)); show(polyval([1 2], 3, [], [1 2])); show(polyval(1, [])); show(polyval(5, [Inf NaN]))
try, polyval([1 2; 3 4], 1); catch err, disp(err.message); end
show(polyvalm([1 2 3], [1 2; 3 4])); show(polyvalm([], eye(2)))
[p, S, mu] = polyfit(1:5, [1 4 9 17 24], 2); show(p); show(S.R); show(S.C); show([S.df S.normr]); show(S.yf); show(mu);
[y, d] = polyval(p, [2 6], S, mu); show(y); show(d)
show(polyfit((1:4)', [1 4 9 17], 1)); show(polyfit([1 2; 3 4], [2 3; 5 9], 1)); show(polyfit(single(1:3), [1 2 4], 0))
[p, S] = polyfit(1:4, [1 4 9 17], logical([1 0 1])); show(p); show(S.R); show(S.C); show(S.X); show(S.df)
[p, S] = polyfit([1 2], [3 5], 3); show(p); show(S.df); show(S.R); disp(lastwarn())
try, polyfit([1 2], [1 2 3], 1); catch err, disp(err.message); end
%% roots
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(roots([1 -6 11 -6])); show(roots([1 0 1])); show(roots([0 0 1 2 0])); show(roots(5)); show(roots([]));
show(roots([0 0])); show(roots([1 0])); show(roots(single([1 -3 2])))
show(poly([1i -1i])); show(poly([])); show(poly([1i 2])); show(poly(single(2)))
try, roots([1 Inf]); catch err, disp(err.message); end
[V, z] = polyeig([1 2; 3 4], [1 0; 0 2], eye(2)); show(sort(abs(z))); show(size(V)); show(polyeig(8, 1));
show(polyeig(3))
%% calculus-and-division
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(polyder([1 2 3])); show(polyder(5)); show(polyder([1 2], [1 3])); [n, d] = polyder([1 2], [1 3]); show(n);
show(d); [n, d] = polyder([1 3 2], [2 2]); show(n); show(d); show(polyder([1; 2; 3]))
show(polyint([3 2 1])); show(polyint([3; 2], 5)); show(polyreduce([0 0 1 0])); show(polyreduce([0 0]));
show(polyaffine([1 2 3], [1 2]))
[q, r] = deconv([1 5 7], [1 2]); show(q); show(r); [q, r] = deconv([1; 5; 7], [2 2]); show(q); show(r);
[q, r] = deconv([1 2], [1 2 3]); show(q); show(r); [q, r] = deconv([3 6], [1; 2]); show(q); show(r)
show(polygcd(poly([1 2 3]), poly([2 3 5]))); show(polygcd([1 2], [1 3]))
polyout([1 -2 0 3.14159265], 'x'); polyout([-1 2]); polyout(5)
[n, d] = padecoef(2, 3); show(n); show(d); [n, d] = padecoef(1); show(n); show(d)
%% partial-fractions
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[r, p, k, e] = residue([1 1 1], [1 -5 8 -4]); show(r); show(p); show(k); show(e); [b, a] = residue(r, p, k, e);
show(b); show(a)
[r, p, k] = residue([2 5 3 6], [1 6 11 6]); show(r); show(p); show(k); [b, a] = residue(r, p, k); show(b); show(a)
[r, p, k] = residue([1 0], [1 2 5]); show(r); show(p); [r, p] = residue(1, [1 1 0]); show(r); show(p);
[r, p] = residue(1, [1 0 -1]); show(p)
[r, p, k, e] = residue([1 0 1], [1 0 18 0 81]); show(r); show(p); show(e)
[r, p, k, e] = residue([1 2], 2); show(r); show(p); show(k); show(e)
[m, k] = mpoles([2 3 1 1 2]); show(m); show(k); [m, k] = mpoles([2 3 1 1 2], [], false); show(m); show(k);
[m, k] = mpoles([-1 -3 2 0 0]); show(m); show(k)
%% piecewise
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
pp = mkpp([0 1 3], [1 2; 3 4]); show(ppval(pp, [-1 0 1; 2 3 4])); [b, c, n, k, d] = unmkpp(pp); show(b); show(c);
show([n k d]); show(ppder(pp).coefs); show(ppint(pp).coefs); show(ppjumps(pp))
pp = mkpp(1:3, reshape(1:12, 4, 3), 2); show(pp.coefs); show(ppval(pp, [1.5 2.5])); show(ppval(pp, [1 2; 3 4]));
show(ppval(pp, [1.5; 2.5])); show(ppint(pp).coefs); show(ppjumps(pp))
pp = mkpp(1:3, 1:24, [2 3]); show(pp.coefs); show(ppval(pp, 1.5)); show(ppval(pp, [1 2 3])); show(pp.dim)
mkpp([0 1], [1 2])
%% splines
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(spline(1:5, [1 4 2 8 5]).coefs); show(spline(1:3, [0 1 4 2 0], [1.5 2.5]));
show(spline([3 1 2 4], [9 1 4 17], 2.5)); show(spline(1:4, [1 4 9 17; 2 1 0 5], [1.5 2.5 5]))
pp = spline([1 2], [3 5]); show(pp.breaks); show(pp.coefs); pp = spline([1 2 4], [3 5 4]); show(pp.breaks);
show(pp.coefs); show(spline([1 2], [0 3 5 0]).coefs)
show(spline(1:5, [1 NaN 9 16 25], 2)); show(spline(1:4, [1i 2 3 5], 2.5))
show(pchip(1:5, [1 4 2 8 9]).coefs); show(pchip([4 2 1], [1 5 6], [1.5; 3]));
show(pchip(1:3, [1 4 9; 2 1 0], [1.5 2.5])); show(pchip([1 2], [1 3]).coefs)
x = 0:0.25:5; show(splinefit(x, sin(x), [0 2 5]).coefs);
show(splinefit(x, sin(x), [0 2 5], 'order', 2, 'periodic', true).coefs)
x = 0:0.25:5; show(splinefit(x, sin(x), 3).breaks); show(splinefit(x .^ 2, sin(x), 3).breaks)
x = 0:0.25:5;
show(splinefit(x, sin(x), [0 2 5], 'constraints', struct('xc', [0 5], 'yc', [1 0], 'cc', [1 0; 0 1])).coefs)
x = 0:0.25:5; y = x; y(4) = 9; show(splinefit(x, y, [0 5], 'order', 1, 'robust', true).coefs)
