% Value iteration on a chain of states with four actions.
sweeps = 2500;
states = 40; P = zeros(states, states, 4);
for a = 1:4
  T = exp(-((1:states)' + 2 * a - 5 - (1:states)) .^ 2 / 3);
  P(:, :, a) = T ./ sum(T, 2);
end
reward = sin((1:states)' * (1:4) / 5); value = zeros(states, 1); policy = ones(states, 1);
for sweep = 1:sweeps
  for s = 1:states
    q = zeros(1, 4);
    for a = 1:4
      q(a) = reward(s, a) + 0.99 * P(s, :, a) * value;
    end
    [value(s), policy(s)] = max(q);
  end
end
fprintf('%.4f %d\n', mean(value), sum(policy));
