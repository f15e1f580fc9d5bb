%% on-a-line
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
for m = {'nearest', 'previous', 'next', 'linear', 'pchip', 'cubic', 'spline'}, show(interp1([1 2 4 5], [1 4 2 8], [0 1 1.4 2 3.25 5 6], m{1}));
end
for m = {'nearest', 'previous', 'next', 'linear', 'pchip', 'cubic', 'spline'}, show(interp1([1 2 4 5], [1 4 2 8], [0; 6], m{1}, 'extrap'));
end
for m = {'nearest', 'previous', 'next', 'linear', '*linear', '*cubic'}, show(interp1([4 3 2 1], [1 4 2 8], [1 1.5 2 3.3 4], m{1}));
end
show(interp1([1 4 9], 2.5)); show(interp1(1:3, [1 4 9], [0 2], 'linear', -1)); show(interp1(1:3, [1 4 9], [0 2], 7));
show(interp1(1:3, [1 4 9], [])); show(interp1(1:3, single([1 4 9]), [1 2; 3 4])); show(interp1([3 1 2], [9 1 4], 2.5))
Y = [1 2; 4 5; 9 0]; show(interp1(1:3, Y, [1.5 2.5 4])); show(interp1(1:3, Y, [1 2; 3 1.5])); show(interp1(1:3, Y, 2));
show(interp1(1:2, [1i 3], 1.5))
show(interp1([1 2 2 3], [0 1 5 6], [1.5 2 2.5])); show(interp1([1 2 2 3], [0 1 5 6], [1.5 2 2.5], 'left'));
show(interp1([3 2 2 1], [0 1 5 6], [1.5 2 2.5])); show(interp1([3 2 2 1], [0 1 5 6], 2, 'right'))
pp = interp1(1:3, [1 2; 4 5; 9 0], 'linear', 'pp'); show(pp.coefs); show(ppval(pp, [1.5 2 2.5]));
show(ppval(interp1(1:3, [1 4 9], 'next', 'pp'), [1 1.5 3]))
try, interp1(1, 1, 1); catch err, disp(err.message); end
try, interp1(1:2, 1:2, 1, 'odd'); catch err, disp(err.message); end
%% on-grids
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
Z = [1 2 4 3; 3 7 5 1; 0 2 9 4]; show(interp2(Z, [1.5 2.2 4 5], [1.5 2.7 3 1], 'pchip'));
Z = [1 2 4; 3 7 5]; show(interp2(Z)); show(interp2(Z, 2));
show(interp2([0 1 3], [5 7], Z, [0.5 2], [5; 6; 8], 'linear', 0)); [X, Y] = meshgrid([0 1 3], [7 5]);
show(interp2(X, Y, Z, 2, 5.5))
Z = [1 2 4; 3 7 5]; show(interp2(Z, [1 2]', [1 1.5 2])); show(interp2(Z, [1 2]', [1 2]'));
show(interp2(single(Z), 1.5, 1.5)); show(interp2(Z, 'nearest'))
V = reshape((1:24) .^ 2, 2, 3, 4); show(interp3(V, 1.5, 1.2, 3.5)); show(interpn(V, 1.5, 1.2, 3.5));
show(interp3(1:3, 1:2, 1:4, V, [1 2], [1 2]', 2.5)); show(size(interp3(V)));
show(interpn(V, 1.5, 2.5, 9, 'nearest', 0))
Z = [1 2 4; 3 7 5]; show(interpn(Z, [1 1.5], [1 2.5])); show(interpn(1:2, 1:3, Z, [1 1.5], [1; 2.5; 3]));
show(interpn(Z)); show(interpn(magic(4), 1.5, 2.5, 'spline'))
show(interpft([1 4 2 8], 6)); show(interpft([1 4 2; 8 5 7; 1 1 0], 4)); show(interpft([1 4 2 8 5 7], 3));
show(interpft([1 4 2 8 5], 2))
%% scattered-points-and-polygons
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
x = [0 2 0 2.5 1]; y = [0 0 2 2 0.7]; show(griddata(x, y, x + 2 * y, [0.5 1 9], [0.5; 1]));
show(griddata(x, y, 1:5, 0.1, 0.1, 'nearest')); show(sortrows(sort(delaunay(x, y), 2))); show(convhull(x, y))
show(convhull([1 3 2 0 2], [1 0 4 2 2])); show(convhull([3 1 0 2 2], [1 0 4 5 2]));
show(polyarea([0 4 4], [0 0 3])); show(polyarea([0 0; 1 2; 1 2], [0 0; 0 0; 1 2]));
[in, on] = inpolygon([1 2 5 0], [1 2 5 0], [0 4 0], [0 0 4]); show(in); show(on);
show(rectint([0 0 2 2; 5 5 1 1], [1 1 2 2]))
%% sampled-integrals
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(trapz([1 2 4])); show(trapz([0 1 3], [1 2; 2 3; 4 9])); show(trapz(0.5, [1 2; 3 4], 2)); show(trapz(5));
show(trapz([0 1; 2 4], [1 2; 3 4])); show(trapz(ones(1, 3), 1)); show(trapz([]))
show(cumtrapz([1 2 4])); show(cumtrapz([0 1 3], [1 2; 2 3; 4 9])); show(cumtrapz(0.5, [1 2; 3 4], 2));
show(cumtrapz(5))
try, trapz([1 2], [1 2 3]); catch err, disp(err.message); end
%% sampled-derivatives
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show(gradient([1 4 9 16])); show(gradient([1; 4; 9], 2)); show(gradient([1 4 9], [0 1 3]));
[dx, dy] = gradient(magic(3), 2, [0 1 3]); show(dx); show(dy); show(gradient(@sin, [0 1], 0.1))
[a, b, c] = gradient(reshape((1:12) .^ 2, 2, 3, 2)); show(a); show(b); show(c);
[a, b] = gradient(@(x, y) x .* y .^ 2, [1 2; 3 4]); show(a); show(b)
show(del2(magic(4))); show(del2(magic(5), 2)); show(del2(magic(3))); show(del2(magic(4), 1, 2));
show(del2(magic(4), [0 1 3 4], [1 2 4 8]))
show(del2([1 4 9 17 30]))
show(del2(reshape((1:36) .^ 3, 3, 4, 3)))
[x, y] = meshgrid([0 1 3], 1:3); show(divergence(x, y, x .* y, y .^ 2)); [c, w] = curl(x, y, x .* y, x .^ 2); show(c);
show(w); show(curl(x .* y, x))
[x, y, z] = meshgrid(1:2); [a, b, c, w] = curl(y .* z, x .^ 2, x + y); show(a); show(b); show(c); show(w);
show(divergence(x .* y, y, z .* x))
%% pchip_next_to_nan
disp(pchip(0:7, [1 2 4 NaN 3 4 6 9], 0.5:7))
disp(pchip(0:7, [NaN 2 4 5 7 8 9 13], 0.5:7))
%% squares_of_a_grid_are_cut_alike
[x, y] = meshgrid(0:2);
disp(sortrows(sort(delaunay(x, y), 2)))
fprintf('%.3f\n', griddata(x, y, x .* y, [1.6 0.8], [1.1 1.7]));
disp(size(delaunay([0 1 0 1], [0 0 1 1])))
%% voronoi_borders
[vx, vy] = voronoi([0 1 0 1 0.5], [0 0 1 1 0.5]);
disp(sortrows(round(10 * [sort(vx); sort(vy)]') + 0))
[corners, regions] = voronoin([0 0; 1 0; 0 1; 1 1; 0.5 0.5]);
disp(corners(1, :)), disp(cellfun(@numel, regions)')
disp(sortrows(round(10 * corners(regions{5}, :)) + 0))
try, voronoi([0 1], [0 1 2]); catch err, disp(err.message); end
%% area_of_no_polygon
disp(polyarea([], []))
