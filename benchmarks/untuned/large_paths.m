% An Asian option on 400,000 paths, advanced together.
steps = 150;
paths = 400000; phase = (1:paths)' * 0.7548776662; price = 100 * ones(paths, 1); average = zeros(paths, 1); dt = 1 / steps;
for k = 1:steps
  u = mod(phase * k, 1) * 0.999998 + 1e-6; v = mod(phase * (k + 0.5) * 1.618, 1);
  z = sqrt(-2 * log(u)) .* cos(2 * pi * v);
  price = price .* exp((0.05 - 0.02) * dt + 0.2 * sqrt(dt) * z);
  average = average + price / steps;
end
fprintf('%.3f\n', exp(-0.05) * mean(max(average - 100, 0)));
