% A normalised least-mean-squares filter.
samples = 300000;
taps = 16; x = sin((1:samples)' .^ 1.5 / 50); wanted = filter(cos(1:taps) ./ (1:taps), 1, x);
w = zeros(taps, 1); residual = zeros(samples, 1);
for n = taps:samples
  u = x(n:-1:n - taps + 1);
  residual(n) = wanted(n) - w' * u;
  w = w + 0.5 * residual(n) * u / (1e-6 + dot(u, u));
end
fprintf('%.5f %.5f\n', w(1), mean(residual .^ 2));
