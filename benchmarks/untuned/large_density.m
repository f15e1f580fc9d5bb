% A kernel density estimate of 5,000 points on a grid of 2,000, for several bandwidths.
widths = 16;
x = sin((1:5000)' .^ 1.1) + 0.5 * cos((1:5000)' / 7); grid = linspace(-2, 2, 2000); entropy = 0;
for h = linspace(0.02, 0.3, widths)
  density = mean(exp(-((grid - x) / h) .^ 2 / 2)) / (h * sqrt(2 * pi));
  entropy = entropy - trapz(grid, density .* log(density + eps));
end
fprintf('%.5f\n', entropy);
