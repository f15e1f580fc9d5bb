% Gauss-Seidel iteration on many small systems.
systems = 600;
n = 20; sweeps = 0; total = 0;
for s = 1:systems
  A = sin((1:n)' * (1:n) + s) + 9 * eye(n); b = cos(s * (1:n))'; x = zeros(n, 1);
  for sweep = 1:100
    old = x;
    for i = 1:n
      x(i) = (b(i) - A(i, 1:i-1) * x(1:i-1) - A(i, i+1:n) * x(i+1:n)) / A(i, i);
    end
    sweeps = sweeps + 1;
    if norm(x - old, inf) < 1e-9, break; end
  end
  total = total + sum(x);
end
fprintf('%d %.6f\n', sweeps, total);
