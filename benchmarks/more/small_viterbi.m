% The most likely path through a hidden Markov model.
steps = 40000;
states = 8;
A = 1 + sin((1:states)' * (1:states)) .^ 2; A = log(A ./ sum(A, 2));
B = 1.1 + cos((1:states)' * (1:5) / 1.7); B = log(B ./ sum(B, 2));
seen = mod(floor((1:steps) .^ 1.3), 5) + 1;
score = B(:, seen(1)); from = zeros(states, steps);
for t = 2:steps
  next = zeros(states, 1);
  for s = 1:states
    [top, from(s, t)] = max(score + A(:, s));
    next(s) = top + B(s, seen(t));
  end
  score = next;
end
[top, state] = max(score); visits = zeros(1, states);
for t = steps:-1:2
  visits(state) = visits(state) + 1;
  state = from(state, t);
end
fprintf('%.3f %d\n', top, max(visits));
