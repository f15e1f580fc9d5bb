% Metropolis sweeps of an Ising lattice, with a generator of its own.
sweeps = 2500;
n = 64; spin = ones(n, n); seed = 12345; beta = 0.42; magnet = 0;
for sweep = 1:sweeps
  for i = 1:n
    for j = 1:n
      up = mod(i - 2, n) + 1; down = mod(i, n) + 1; left = mod(j - 2, n) + 1; right = mod(j, n) + 1;
      change = 2 * spin(i, j) * (spin(up, j) + spin(down, j) + spin(i, left) + spin(i, right));
      seed = mod(seed * 16807, 2147483647);
      if change <= 0 || seed / 2147483647 < exp(-beta * change)
        spin(i, j) = -spin(i, j);
      end
    end
  end
  magnet = magnet + abs(sum(spin(:))) / n^2;
end
fprintf('%.5f\n', magnet / sweeps);
