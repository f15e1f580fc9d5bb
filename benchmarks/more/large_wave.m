% The wave equation on a grid, by whole-array differences.
steps = 400;
n = 600; [X, Y] = meshgrid(linspace(-1, 1, n)); u = exp(-60 * (X .^ 2 + Y .^ 2)); before = u; in = 2:n-1;
for k = 1:steps
  bend = u(in - 1, in) + u(in + 1, in) + u(in, in - 1) + u(in, in + 1) - 4 * u(in, in);
  after = u;
  after(in, in) = 2 * u(in, in) - before(in, in) + 0.25 * bend;
  before = u; u = after;
end
fprintf('%.6f\n', sum(u(:) .^ 2));
