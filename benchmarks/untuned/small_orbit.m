% Three bodies under gravity, by the leapfrog method.
steps = 100000;
place = [0 0 0; 1 0 0; 0 2.5 0.1]'; speed = [0 0 0; 0 1 0; -0.63 0 0]'; mass = [1 1e-3 1e-4]; dt = 1e-3;
for k = 1:steps
  pull = zeros(3, 3);
  for i = 1:3
    for j = [1:i - 1, i + 1:3]
      gap = place(:, j) - place(:, i);
      pull(:, i) = pull(:, i) + mass(j) * gap / norm(gap) ^ 3;
    end
  end
  speed = speed + dt * pull;
  place = place + dt * speed;
end
fprintf('%.4f\n', place(:, 3));
