% A particle swarm on Rosenbrock's function.
rounds = 4000;
count = 30; dims = 10;
cost = @(x) sum(100 * (x(2:end) - x(1:end-1) .^ 2) .^ 2 + (1 - x(1:end-1)) .^ 2);
place = 2 * sin((1:count)' * (1:dims)); speed = zeros(count, dims); own = place; ownCost = inf(count, 1);
leader = place(1, :); leaderCost = Inf;
for k = 1:rounds
  for p = 1:count
    c = cost(place(p, :));
    if c < ownCost(p), ownCost(p) = c; own(p, :) = place(p, :); end
    if c < leaderCost, leaderCost = c; leader = place(p, :); end
    pull = abs(sin(k * p + (1:dims)));
    speed(p, :) = 0.7 * speed(p, :) + 1.4 * pull .* (own(p, :) - place(p, :)) + 1.4 * (1 - pull) .* (leader - place(p, :));
    place(p, :) = min(max(place(p, :) + speed(p, :), -3), 3);
  end
end
fprintf('%d\n', leaderCost < 10);
