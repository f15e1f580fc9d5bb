%% options
o = optimset('gradobj', 'on', 'MaxIter', 5), disp(optimget(o, 'maxiter')); disp(optimget(o, 'TolX', 3));
disp(optimset(o, 'MaxIter', 7).MaxIter)
o = optimset('Foo', 1), disp(lastwarn())
try, optimset('Tol', 1); catch err, disp(err.message); end
try, optimset('MaxIter'); catch err, disp(err.message); end
o = odeset('RelTol', 0.1); disp(odeget(o, 'RelTol')); disp(numel(fieldnames(o)))
%% fminunc
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, f, info, out, g, H] = fminunc(@banana, [-1.2; 1], optimset('GradObj', 'on', 'MaxIter', 8)); show(x);
show([f info]); disp(out); show(g); show(H)
[x, f, info, out] = fminunc(@(x) (x - 2)^2, 0); show([x f info]); disp(out)
[x, f, info, out] = fminunc(@(x) x^2, 0); show([x f info]); disp(out)
[x, f, info] = fminunc(@(x) x^2, 3, optimset('OutputFcn', @(x, v, state) v.iter > 2)); show([x f info])
[x, f, info] = fminunc(@(x) NaN, 3); show([x f info])
try, fminunc(@(x) NaN, 3, optimset('FunValCheck', 'on')); catch err, disp(err.message); end
%% fminsearch
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, f, info, out] = fminsearch(@banana, [-1.2 1]); show(x); show([f info]); disp(out)
[x, f, info, out] = fminsearch(@(x) sumsq(x - [1; 2; 3]), [0; 0; 0]); printf('%.7f\n', x); disp(out)
[x, f, info] = fminsearch(@banana, [-1.2 1], optimset('MaxIter', 12)); show(x); show([f info])
x = fminsearch(@(x) (x - 2)^2, 0, optimset('Display', 'iter', 'MaxFunEvals', 8));
x = fminsearch(@banana, [0 0], optimset('Display', 'iter', 'MaxIter', 8));
show(fminsearch(struct('objective', @cos, 'x0', 3, 'solver', 'fminsearch')))
%% fminbnd
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, f, info, out] = fminbnd(@cos, 0, 5); printf('%.10f\n', x, f, info); disp(out)
[x, f, info, out] = fminbnd(@(x) abs(x - 1), -3, 2); printf('%.10f\n', x, f, out.funcCount);
printf('%.10f\n', fminbnd(@(x) x, 1, 2), fminbnd(@humps, 0.3, 1))
x = fminbnd(@cos, 0, 5, optimset('Display', 'iter'));
x = fminbnd(@(x) 100*(x-12)^4, 0, 50, optimset('Display', 'iter', 'MaxIter', 5));
[x, f, info] = fminbnd(@cos, 0, 5, optimset('MaxIter', 2)); show([x f info])
try, fminbnd(@cos, 5, 0); catch err, disp(err.message); end
%% fzero
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, f, info, out] = fzero(@cos, [0 3]); show([x f info]); disp(out.funcCount)
show(fzero(@(x) x^2 - 2, 1)); show(fzero('sin', 3)); show(fzero(@(x) x, [0 1])); show(fzero(@(x) x^3, [-1 2]));
show(fzero(@humps, [1 2])); show(fzero(@(x) x - 1, 0))
[x, f, info] = fzero(@(x) 1 / (x - pi), [3 4]); show([x info])
x = fzero(@cos, [0 3], optimset('MaxIter', 2))
try, fzero(@(x) x^2 + 1, [0 1]); catch err, disp(err.message); end
%% fsolve
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, f, info, out, J] = fsolve(@(x) [x(1)^2 + x(2)^2 - 4; exp(x(1)) + x(2) - 1], [1; 1]); show(x); show(f); show(info);
disp(out); show(J)
[x, f, info, out] = fsolve(@(x) x^2 - 2, 1); printf('%.10f\n', x); show(info); disp(out)
[x, f, info] = fsolve(@(x) x^2 + 1, 1); show(info <= 0); show(fsolve(@(z) z^2 + 1, 1 + 1i))
%% quadratic-and-linear-programs
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, n, r, ~, ~, l] = lsqnonneg([1 2; 3 4; 5 7], [1; -2; 3]); show(x); show(n); show(r); show(l);
[x, v, ~, ~, l] = pqpnonneg([3 2; 2 2], [-6; 5]); show(x); show(v); show(l)
[x, v, info, l] = qp([0; 0], eye(2), [1; 1], [1 1], 1, [0; 0], [2; 2], 0, [1 -1], 5); show(x); show([v info.info]);
show(l)
[x, v, info, l] = qp([], [1 -1; -1 2], [-2; -6], [], [], [0; 0], [], [], [1 1; -1 2; 2 1], [2; 2; 3]); show(x);
show([v info.info]); show(l)
[x, v, info, l] = qp([0; 0], eye(2), [1; -5], [], [], [0; 0], [2; 2]); show(x); show(l)
[x, v, info] = qp(0, 1, 0, 1, 1, 2, 3); show(info.info); [x, v, info] = qp(0.5, -1); show(info.info)
[x, v, info] = qp(0, 0, 1); show(info.info)
[x, v, e, extra] = glpk([10; 6; 4], [1 1 1; 10 4 5; 2 2 6], [100; 600; 300], [0; 0; 0], [], 'UUU', 'CCC', -1); show(x);
show([v e extra.status]); show(extra.lambda); show(extra.redcosts)
[x, v] = glpk([10; 6; 4], [1 1 1; 10 4 5; 2 2 6], [100; 600; 300], [0; 0; 0], [], 'UUU', 'III', -1); show(x); show(v);
[x, v, e] = glpk(1, 1, -1, 0, [], 'U', 'C', -1); show([x v e])
[x, v, e, extra] = glpk([1; 2], [1 1; 1 -1], [4; -1], [], [3; 9], 'SL'); show(x); show(extra.lambda);
show(extra.redcosts)
[x, v, ~, ~, ~, l] = sqp([0; 0], @(x) sumsq(x - [1; 2]), @(x) x(1) + x(2) - 1, @(x) x(1) - 0.2); show(x); show(v);
show(l)
%% quadrature
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
show([quad(@(x) x^2, 0, 1) quadgk(@(x) 1 ./ sqrt(x), 0, 1) quadv(@sin, 0, pi) quadl(@exp, 0, 1) quadcc(@log, 0, 1) integral(@(x) exp(-x .^ 2), -Inf, Inf)])
show([integral(@(x) exp(-x), 0, Inf) integral(@exp, -Inf, 0) integral(@sin, 1, 0) integral(@(x) 1 ./ x .^ 2, Inf, 1) quad(@(x) exp(-x), 0, Inf) integral(@sin, 1, 1)])
show(integral(@(x) [1 x; x^2 x^3], 0, 1, 'ArrayValued', true)); show(quadv(@(x) [x 1], 0, 2));
show(quadgk(@(z) 1 ./ z, 1, 1, 'Waypoints', [1i -1 -1i])); show(integral(@(x) exp(1i * x), 0, 1));
show(quadl(@(x, a) a * x, 0, 1, [], [], 4))
[q, ier, n] = quad(@(x) x, 0, 1); show([q ier n]); show(quad('sin', 0, 1)); show(quadcc(@(x) abs(x), -1, 2, [], 0));
show(integral(@sin, single(0), 1)); show(quad('x + 1', 0, 1))
show([integral2(@(x, y) x .* y, 0, 1, 0, @(x) x) quad2d(@(x, y) exp(x + y), 0, 1, 0, 2) dblquad(@(x, y) x * y, 0, 1, 0, 2) integral2(@(x, y) exp(-x .^ 2 - y .^ 2), -Inf, 0, -Inf, 0)])
show([integral3(@(x, y, z) x .* y + z, 0, 1, 0, @(x) x, 0, @(x, y) x + y) triplequad(@(x, y, z) x + y * z, 0, 1, 0, 1, 0, 1)])
try, integral(@(x) x^2, 0, 1); catch err, disp(err.message); end
%% differential-equations
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
f = @(t, y) [y(2); (1 - y(1)^2) * y(2) - y(1)]; [t, y] = ode45(f, [0 20], [2 0]); show(size(y));
show(t([2 50 end - 1])); show(y([2 51 end], :))
f = @(t, y) [y(2); (1 - y(1)^2) * y(2) - y(1)]; [t, y] = ode23(f, [0 20], [2 0]); show(size(y));
show(t([2 50 end - 1])); show(y([2 51 end], :))
f = @(t, y) [y(2); (1 - y(1)^2) * y(2) - y(1)]; [t, y] = ode23s(f, [0 3], [2 0]); show(size(y)); show(t);
show(y(end, :))
[t, y] = ode45(@(t, y) -2 * t * y, 0:0.25:2, 1); show(t); printf('%.9f\n', y);
[t, y] = ode23(@(t, y) -2 * t * y, 0:0.5:2, 1); printf('%.9f\n', y)
r = ode45(@(t, y) -y, [1 0], 1); show(r.x); show(r.y); disp(r.solver); [t, y] = ode45(@(t, y) cos(t), [0 1], 0);
show(t(1:6)); [t, y] = ode45(@(t, y) t, [0 1], 0); show(size(t))
[t, y] = ode45(@(t, y, a) a * y, [0 1], 1, odeset('RelTol', 1e-8, 'AbsTol', 1e-9, 'Refine', 1), 2); show(t(1:4));
show(numel(t)); [t, y] = ode45(@(t, y) -y, [0 1], 1, odeset('InitialStep', 0.01, 'MaxStep', 0.5, 'Refine', 1)); show(t)
[t, y] = ode45(@(t, y) [y(2); -y(1)], [0 5], [1 0], odeset('NormControl', 'on', 'Refine', 1)); show(t)
[t, y, te, ye, ie] = ode45(@(t, y) [y(2); -y(1)], [0 9], [1 0], odeset('Events', @(t, y) deal(y, [0; 0], [0; 1])));
show(te); show(ye); show(ie)
[t, y, te] = ode45(@(t, y) [y(2); -9.8], [0 9], [10 0], odeset('Events', @(t, y) deal(y(1), 1, -1))); show(te);
show(t); show(y(end, :))
r = ode45(@(t, y) [y(2); -y(1)], [0 5], [1 0], odeset('Stats', 'on', 'Events', @(t, y) deal(y(1), 1, 0))); show(r.xe);
show(r.ye); show(r.x); disp(r.stats)
[t, y] = ode15s(@(t, y) 100 * (cos(t) - y), [0 0.5 1], 0, odeset('RelTol', 1e-7, 'AbsTol', 1e-8, 'InitialSlope', 100));
show(t); show(y)
[x, state, message] = lsode(@(x, t) [x(2); -x(1)], [1 0], 0:2); show(x); show(state); disp(message);
show(lsode({@(x, t) -x, @(x, t) -1}, 1, [0 1]))
%% more-programs
show = @(x) printf('%s %s %s\n', class(x), mat2str(size(x)), mat2str(round(1e4 * double(x(:).')) / 1e4 + 1i - 1i, 6));
[x, v] = sqp([-1.2; 1], @banana); show(round(100 * x));
[x, v] = sqp([0; 0], {@(x) sumsq(x - 1), @(x) 2 * (x - 1)}, {@(x) x(1) - 2 * x(2), @(x) [1 -2]}); show(x)
[x, f, info] = fsolve(@(x) x(1) + x(2) - 3, [0; 0]); show(x); show(info);
[x, f, info] = fsolve(@(x) 1 + 0 * x, [1; 2]); show(info)
[x, f, info] = fminsearch(@sin, 3, optimset('OutputFcn', @(x, v, state) v.iteration > 2)); show([x f info])
%% integrals_across_jumps
fprintf('%.5f\n', integral(@(x) double(x > 0.5005), 0, 1));
fprintf('%.4f\n', dblquad(@(x, y) (x + y < 1) .* x, 0, 1, 0, 1), dblquad(@(x, y) double(x > y), 0, 1, 0, 1));
fprintf('%.4f\n', integral2(@(x, y) abs(x - y), 0, 1, 0, 1));
%% integrals_near_overflow_and_poles
fprintf('%.4f\n', integral(@(x) x .^ 4 .* exp(x) ./ (exp(x) - 1) .^ 2, 0, Inf), integral(@(x) x .^ -0.9, 0, 1));
fprintf('%.3f\n', integral(@(x) (1 - x) .^ -0.6, 0, 1), integral(@(x) 1 ./ sqrt(abs(x)), -1, 1));
%% shapes_that_integrands_get
fprintf('%.4f\n', quadl(@(x) sum([1; 2] * x), 0, 1), dblquad(@(x, y, a) a * x * y^2, 0, 1, 0, 3, [], [], 2));
fprintf('%.4f\n', triplequad(@(x, y, z) x * y^2 * z^3, 0, 1, 0, 2, 0, 3));
%% limit_on_evaluations
for most = [1 3 7 10]
  options = optimset('MaxFunEvals', most);
  [x, ~, info, output] = fminunc(@(x) 100 * (x(2) - x(1)^2)^2 + (1 - x(1))^2, [-1.2; 1], options);
  fprintf('%.4f %.4f %d %d %d\n', x, info, output.iterations, output.funcCount);
  [x, ~, info, output] = fsolve(@(x) [10 * (x(2) - x(1)^2); 1 - x(1)], [-1.2; 1], options);
  fprintf('%.4f %.4f %d %d %d\n', x, info, output.iterations, output.funcCount);
end
%% fzero_shows_its_search
fzero(@(x) x + 3, -1, optimset('Display', 'iter'));
%% ode_until_an_event
1;
function [value, terminal, direction] = landed(t, y)
  value = y(1); terminal = 1; direction = -1;
end
[t, y, te] = ode45(@(t, y) [y(2); -9.8], [0 Inf], [10; 0], odeset('Events', @landed));
fprintf('%d %.4f %.4f\n', numel(t), te, y(end, 2));
try, [t, y] = ode45(@(t, y) y, 1, 1); catch err, disp(err.message); end
try, [t, y] = ode45(@(t, y) y, [0 0], 1); catch err, disp(err.message); end
%% implicit_equations
tight = odeset('RelTol', 1e-7, 'AbsTol', 1e-9);
kinetics = @(t, y) [-0.04 * y(1) + 1e4 * y(2) * y(3); 0.04 * y(1) - 1e4 * y(2) * y(3) - 3e7 * y(2)^2; sum(y) - 1];
implicit = @(t, y, yp) [yp(1:2); 0] - kinetics(t, y);
[y0, yp0] = decic(implicit, 0, [1; 0; 0], [1; 1; 0], [0; 0; 0], [0; 0; 0]);
fprintf('%.4f\n', yp0(1:2));
[t, y] = ode15i(implicit, [0 1 100], y0, yp0, tight);
fprintf('%g %.4f %.4f\n', [t, y(:, [1 3])]');
[t, y] = ode15s(kinetics, [0 1 100], y0, odeset(tight, 'Mass', diag([1 1 0]), 'MStateDependence', 'none'));
fprintf('%g %.4f %.4f\n', [t, y(:, [1 3])]');
solution = ode15i(@(t, y, yp) yp + y, [1 0.5 0], 1, -1, tight);
fprintf('%s %.4f %.4f %.4f\n', solution.solver, solution.y);
try, [t, y] = ode15i(@(t, y, yp) yp + y, [0 1], [1 2], -1); catch err, disp(err.message); end
try, decic(@(t, y, yp) yp + y, 0, 1, 1, 0, 1); catch err, disp(err.message); end
%% implicit_event_sees_the_slope
1;
function [value, terminal, direction] = at_top(t, y, yp)
  value = yp(1); terminal = 1; direction = 0;
end
[~, ~, te] = ode15i(@(t, y, yp) [yp(1) - y(2); yp(2) + 9.8], [0 5], [0; 10], [10; -9.8], odeset('Events', @at_top));
fprintf('%.3f\n', te);
