% The 0/1 knapsack by dynamic programming.
items = 4000;
capacity = 20000;
weight = mod((1:items) * 37, 89) + 5; worth = mod((1:items) * 53, 97) + 1;
best = zeros(1, capacity + 1);
for i = 1:items
  for c = capacity:-1:weight(i)
    candidate = best(c - weight(i) + 1) + worth(i);
    if candidate > best(c + 1)
      best(c + 1) = candidate;
    end
  end
end
fprintf('%d\n', best(end));
